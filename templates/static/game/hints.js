// Choose a hint from the engine's steps. These come easiest first, each with the marks it needs.
import { SHADED, STATES, UNMARKED } from "./game.js";
import { pluralForm, say, saySentences } from "./words.js";
/** @import { Game } from "./game.js" */
/** @import { Step } from "./puzzle.js" */

/**
 * @typedef {object} Hint
 * @property {number} square
 * @property {number[]} [also] The other squares that its sentence says to shade.
 * @property {number} mark
 * @property {string} text
 * @property {Step[]} steps
 * @property {string} [language] That of its text, once it is saved.
 */

/** @param {Game} game @returns {Hint | null} */
export function nextHint(game) {
  return mendingHint(game) ?? shadingHint(game) ?? bareHint(game);
}

/** Clear the oldest wrong mark, since later ones may follow from it. @param {Game} game */
function mendingHint(game) {
  const { puzzle, marks, state } = game;
  const wrong = puzzle.rules.squares.filter((square) => game.isWrong(square, marks[square]));
  if (!wrong.length) return null;
  const marked = state.undo.flat().map(([square, before, after]) => (before === after ? -1 : square));
  const [square] = wrong.sort((a, b) => marked.lastIndexOf(a) - marked.lastIndexOf(b));
  const text = say(`game.hints.wrong-${STATES[marks[square]]}`, puzzle.named(square));
  return { square, mark: UNMARKED, text, steps: [] };
}

/**
 * Shade what one step shades. A step that only keeps a square comes with a shading that follows,
 * so a player who never circles is not handed circles.
 * @param {Pick<Game, "puzzle" | "marks">} game
 * @returns {Hint | null}
 */
export function shadingHint({ puzzle, marks }) {
  const isMarked = (/** @type {number} */ square) => marks[square] !== UNMARKED;
  const open = puzzle.steps.filter((step) => !isMarked(step.square));
  const shading = open.filter((step) => puzzle.answer.has(step.square));
  for (const ready of open.filter(({ needs }) => needs.every(isMarked))) {
    const shades = puzzle.answer.has(ready.square);
    const sequel = shading.find(({ needs }) => needs.length === 1 && needs[0] === ready.square);
    const square = shades ? ready.square : sequel?.square;
    if (square === undefined) continue;
    const step = asSeen(
      ready,
      puzzle,
      (at) => marks[at] === SHADED || (at === square && !ready.chain.includes(at)),
    );
    if (shades || !sequel) {
      // The page has a step that shades several squares once for each, with the same sentence.
      const twins = shading.filter((other) => other.text === ready.text && other.square !== square);
      const also = twins.map((other) => other.square);
      return { square, also, mark: SHADED, text: step.text, steps: [step] };
    }
    const text = saySentences([step.text, say("game.hints.then", puzzle.named(square))]);
    return { square, mark: SHADED, text, steps: [step, sequel] };
  }
  return null;
}

/** For a board from a link whose steps run out. @param {Game} game */
function bareHint({ puzzle, marks }) {
  const square = [...puzzle.answer].find((square) => marks[square] !== SHADED);
  if (square === undefined) return null;
  return { square, mark: SHADED, text: say("game.hints.bare", puzzle.named(square)), steps: [] };
}

/**
 * What a step would seal off is counted on the board as the player sees it after the hint.
 * @param {Step} step
 * @param {Game["puzzle"]} puzzle
 * @param {(square: number) => boolean} isShaded
 */
function asSeen(step, puzzle, isShaded) {
  const open = step.sealed.filter((square) => !isShaded(square));
  if (open.length === 1 && step.sealed.length > 1 && !step.chain.length) {
    // The step's own sentence speaks of several squares.
    return { ...step, sealed: open, text: say("game.hints.wall", puzzle.named(step.square)) };
  }
  const sealed = open.length > 1 ? open : step.sealed;
  const text = step.plurals[pluralForm(sealed.length)] ?? step.text;
  return { ...step, sealed, text: text.replaceAll("c{}", String(sealed.length)) };
}
