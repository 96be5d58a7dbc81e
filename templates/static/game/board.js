// The board on the page: its squares, what each shows and says, and the cursor.
import { STATES } from "./game.js";
import { say, saySize } from "./words.js";
/** @import { Hint } from "./hints.js" */
/** @import { Puzzle } from "./puzzle.js" */

/**
 * @typedef {object} Look
 * @property {number[]} marks
 * @property {Set<number>} wrong The squares that break a rule.
 * @property {Set<number>} repeats
 * @property {Hint | null} hint
 * @property {number[]} [tried] The squares that a trial has changed.
 * @property {number[]} [copies] Of the chosen number.
 */

/** @param {string} id */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export class BoardView {
  /** @type {HTMLElement[]} */
  cells = [];
  size = 0;
  cursor = 0;
  grid = part("board");
  window = part("window");

  /** @param {Puzzle} puzzle */
  lay({ size, numbers }) {
    this.size = size;
    this.cells = numbers.map((number, square) => {
      const cell = document.createElement("div");
      cell.setAttribute("role", "gridcell");
      cell.textContent = String(number);
      cell.classList.toggle("long", number > 99);
      // A browser's translation would spell a number out, or redraw the square.
      cell.translate = false;
      cell.tabIndex = -1;
      // The win sweeps across the board from corner to corner.
      cell.style.setProperty(
        "--sweep",
        String((Math.floor(square / size) + (square % size)) / size),
      );
      cell.addEventListener("focus", () => this.#point(square));
      return cell;
    });
    const rows = numbers.slice(0, size).map((_, index) => {
      const row = document.createElement("div");
      row.setAttribute("role", "row");
      row.append(...this.cells.slice(index * size, (index + 1) * size));
      return row;
    });
    this.grid.replaceChildren(...rows);
    this.grid.setAttribute("aria-label", say("game.board.name", { size: saySize(size) }));
    this.grid.hidden = false;
    this.window.classList.toggle("large", size > 12);
    part("game").style.setProperty("--size", String(size));
    this.cursor = 0;
    this.#point(0);
  }

  /** @param {Puzzle} puzzle @param {Look} look */
  draw(puzzle, { marks, wrong, repeats, hint, tried = [], copies = [] }) {
    const lit = hintRoles(hint);
    const chain = hint?.steps[0]?.chain ?? [];
    this.cells.forEach((cell, square) => {
      const state = STATES[marks[square]];
      const shown = {
        "data-state": state,
        "data-wrong": wrong.has(square) ? "" : null,
        "data-repeats": repeats.has(square) ? "" : null,
        "data-trial": tried.includes(square) ? "" : null,
        "data-copy": copies.includes(square) ? "" : null,
        "data-hint": lit.get(square) ?? null,
        "data-settled": hint?.square === square || hint?.also?.includes(square) ? "" : null,
        "data-link": chain.includes(square) ? String(chain.indexOf(square) + 1) : null,
      };
      const changes = Object.entries(shown).filter(
        ([name, value]) => cell.getAttribute(name) !== value,
      );
      if (!changes.length) return;
      for (const [name, value] of changes) {
        if (value === null) cell.removeAttribute(name);
        else cell.setAttribute(name, value);
      }
      const blanks = { ...puzzle.place(square), number: puzzle.numbers[square] };
      let label = say("game.board.square", { ...blanks, state: say(`game.board.states.${state}`) });
      if (tried.includes(square)) label = say("game.board.tried", { square: label });
      if (wrong.has(square)) label = say("game.board.wrong", { square: label });
      else if (repeats.has(square)) label = say("game.board.repeats", { square: label });
      cell.setAttribute("aria-label", label);
    });
  }

  /** @param {EventTarget | null} target @returns {number} The square, or -1. */
  squareOf(target) {
    return this.cells.indexOf(/** @type {HTMLElement} */ (target));
  }

  /** @param {number} square @param {"pointer" | "keys"} by The cursor shows only for the keys. */
  focus(square, by) {
    this.grid.classList.toggle("pointed", by === "pointer");
    this.#point(square);
    this.cells[square].focus({ preventScroll: true });
    if (by === "keys") this.reveal(square);
  }

  /** @param {number} square */
  reveal(square) {
    this.cells[square].scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** A square's width in pixels. */
  get pitch() {
    return this.grid.getBoundingClientRect().width / this.size;
  }

  /** @param {number} square */
  #point(square) {
    this.cells[this.cursor].tabIndex = -1;
    this.cells[square].tabIndex = 0;
    this.cursor = square;
  }
}

/** What each lit square is to a hint. @param {Hint | null} hint */
function hintRoles(hint) {
  /** @type {Map<number, string>} */
  const roles = new Map();
  if (!hint) return roles;
  for (const square of hint.steps.flatMap((step) => step.because)) roles.set(square, "because");
  for (const step of hint.steps) roles.set(step.square, "kept");
  for (const square of [hint.square, ...(hint.also ?? [])]) roles.set(square, "settled");
  // Last, so that every square that the sentence counts is hatched.
  for (const square of hint.steps.flatMap((step) => step.sealed)) roles.set(square, "sealed");
  return roles;
}
