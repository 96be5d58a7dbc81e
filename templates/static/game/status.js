// The line under the board: the win, a hint, or the rules that are broken.
import { part } from "./board.js";
import { CIRCLED, SHADED, UNMARKED } from "./game.js";
import { sayWin } from "./records.js";
import { readSettings } from "./settings.js";
import { SITE_ROOT } from "./store.js";
import { say } from "./words.js";
/** @import { Game } from "./game.js" */
/** @import { Hint } from "./hints.js" */

/** The most of the status line's height that a hint's conclusion may hold on to. */
const MOST_PINNED = 0.7;

/** A number that merely still repeats is no fault; two circled copies are. @param {Game} game */
export function brokenRules({ puzzle: { rules }, marks, solved }) {
  if (!readSettings().showErrors) return { touch: [], repeat: [], split: [] };
  const { touch, split } = rules.breaches((square) => marks[square] === SHADED);
  const repeat = solved ? [] : rules.repeats((square) => marks[square] === CIRCLED);
  return { touch, repeat, split };
}

/** @param {Game} game @param {string} message @param {Hint | null} hint */
export function showStatus(game, message, hint) {
  const broken = sayBroken(game);
  if (game.state.paused) return setStatus("plain", []);
  if (game.solved) {
    const [solved, ...more] = sayWin(game);
    const headline = document.createElement("strong");
    headline.textContent = solved;
    return setStatus("win", [headline, ...more, ...hintParts(hint, "small")]);
  }
  if (hint) {
    const faults = broken.map((text) =>
      Object.assign(document.createElement("b"), { textContent: text }),
    );
    setStatus("hint", [closeButton(), ...faults, ...hintParts(hint, "span")]);
    return pinConclusion();
  }
  if (broken.length) return setStatus(readSettings().showErrors ? "broken" : "plain", broken);
  return setStatus("plain", message ? [message] : []);
}

/** A reason too long for its place scrolls, and its conclusion stays in view under it. */
function pinConclusion() {
  const status = part("status");
  const conclusion = status.querySelector(".conclusion");
  if (!conclusion || status.scrollHeight <= status.clientHeight) return;
  conclusion.classList.add("pinned");
  if (conclusion.clientHeight <= MOST_PINNED * status.clientHeight) return;
  // It would hide the reason for good, so the line opens at it instead.
  conclusion.classList.remove("pinned");
  status.scrollTop += conclusion.getBoundingClientRect().top - status.getBoundingClientRect().top;
}

/** @param {Game} game */
function sayBroken(game) {
  const { puzzle, marks } = game;
  const { touch, repeat, split } = brokenRules(game);
  const sentences = Object.entries({ touch, repeat, split })
    .filter(([, squares]) => squares.length)
    .map(([rule]) => say(`game.status.broken.${rule}`));
  // A player who never circles has finished when no square is left that could be shaded.
  const isDecided = (/** @type {number} */ square) =>
    marks[square] !== UNMARKED ||
    puzzle.rules.neighbours[square].some((at) => marks[at] === SHADED);
  const [first] = puzzle.rules.repeats((square) => marks[square] !== SHADED);
  if (first === undefined || !puzzle.rules.squares.every(isDecided)) return sentences;

  const copy = Number(puzzle.rules.copies[first].find((square) => marks[square] !== SHADED));
  const place = puzzle.place(first);
  const line = say(place.row === puzzle.place(copy).row ? "steps.row" : "steps.column", place);
  const key = marks.includes(UNMARKED) ? "none-to-shade" : "all-marked";
  return [say(`game.status.${key}`, { number: puzzle.numbers[first], line }), ...sentences];
}

function closeButton() {
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    id: "close-hint",
  });
  button.setAttribute("aria-label", say("game.hints.close"));
  return button;
}

/** A hint's reason, with a link to its technique. @param {Hint | null} hint @param {string} tag */
function hintParts(hint, tag) {
  if (!hint) return [];
  const reason = document.createElement(tag);
  const sentences = hint.text.match(/[^.。]*[.。]\s*|[^.。]+/g) ?? [];
  // A chain that keeps a square ends with that, and then with the shading that follows.
  const ending = sentences.splice(hint.steps[0]?.chain.length ? -hint.steps.length : -1);
  const conclusion = Object.assign(document.createElement("span"), { className: "conclusion" });
  conclusion.append(ending.join(""));
  reason.append(sentences.join(""), conclusion);
  for (const { rung } of hint.steps.slice(0, 1)) {
    const link = document.createElement("a");
    link.href = new URL(SITE.lessons[rung], SITE_ROOT).href;
    link.textContent = say("game.hints.learn", { rung: say(`common.rungs.${rung}`) });
    reason.append(" ", link);
  }
  return [reason];
}

/** @param {string} tone @param {(HTMLElement | string)[]} parts */
export function setStatus(tone, parts) {
  const status = part("status");
  const next = document.createElement("p");
  const between = say("common.between_sentences");
  next.append(...parts.flatMap((words, index) => (index ? [between, words] : [words])));
  status.dataset.tone = parts.length ? tone : "plain";
  // A screen reader would say a standing fault again after every move.
  if (next.textContent === status.textContent) return;
  status.replaceChildren(...next.childNodes);
  status.scrollTop = 0;
}
