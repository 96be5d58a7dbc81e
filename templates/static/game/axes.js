// The numbers of the rows and columns, shown beside the board while a hint names them.
/** @import { BoardView } from "./board.js" */
/** @import { Hint } from "./hints.js" */

export class Axes {
  #board;
  #rows = document.createElement("div");
  #columns = document.createElement("div");

  /** @param {BoardView} board */
  constructor(board) {
    this.#board = board;
    this.#rows.className = "game-axis rows";
    this.#columns.className = "game-axis columns";
    for (const axis of [this.#rows, this.#columns]) axis.setAttribute("aria-hidden", "true");
    board.window.after(this.#rows, this.#columns);
    board.window.addEventListener("scroll", () => this.#followScrolling());
  }

  /** @param {Hint | null} hint */
  draw(hint) {
    const { size } = this.#board;
    const named = hint
      ? [hint.square, hint.also ?? [], ...hint.steps.map((step) => [step.square, ...step.chain])].flat()
      : [];
    /** @param {number[]} lines */
    const labels = (lines) =>
      Array.from({ length: hint ? size : 0 }, (_, line) => {
        const label = document.createElement(lines.includes(line) ? "b" : "span");
        label.textContent = String(line + 1);
        return label;
      });
    this.#rows.replaceChildren(...labels(named.map((square) => Math.floor(square / size))));
    this.#columns.replaceChildren(...labels(named.map((square) => square % size)));
    if (hint) this.#followScrolling();
  }

  #followScrolling() {
    this.#rows.scrollTop = this.#board.window.scrollTop;
    this.#columns.scrollLeft = this.#board.window.scrollLeft;
  }
}
