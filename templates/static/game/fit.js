// Fit the game to the screen.
import { part } from "./board.js";
import { readChoices, writeChoices } from "./choices.js";
/** @import { BoardView } from "./board.js" */

/** The least side of a square, in pixels, when text has its usual size. */
const USUAL_SQUARE = 26;

/** board.css pads the window's scrolling by one such square, which gives it in pixels. */
const leastSquare = () => parseFloat(getComputedStyle(part("window")).scrollPaddingTop);
const hasLargeText = () => leastSquare() > USUAL_SQUARE;

/** A board too large for the screen scrolls in its window, unless the player wants it whole. @param {BoardView} board */
export function fitBoard({ window, size }) {
  const isLarge = window.classList.contains("large");
  const tight = (isLarge || hasLargeText()) && window.offsetWidth < size * leastSquare() - 1;
  const fitted = readChoices().fitted ?? !isLarge;
  window.classList.toggle("fitted", fitted);
  window.classList.toggle("scrolls", tight && !fitted);
  part("zoom").hidden = !tight;
  part("zoom").setAttribute("aria-pressed", String(!fitted));
}

/** @param {BoardView} board */
export function toggleZoom(board) {
  writeChoices({ fitted: !board.window.classList.contains("fitted") });
  fitBoard(board);
}

/** Scroll no further than it takes to show the board, its tools and the line under them. */
export function scrollToGame() {
  // In a frame, this would scroll someone else's page.
  if (parent !== window) return;
  const [game, clock, board, status] = ["game", "pause", "window", "status"].map((id) =>
    part(id).getBoundingClientRect(),
  );
  if (hasLargeText()) {
    // The heading gives way to a few lines of the status. The columns' numbers hang above the board.
    const hidden = status.top + 5 * leastSquare() - innerHeight;
    return scrollBy(0, Math.min(board.top - 14, Math.max(hidden, 0)));
  }
  // A note or a credit above the board takes room that the board has not left for it.
  const hasNotes = part("game").querySelector(".day-note, .credit");
  const line = parseFloat(getComputedStyle(part("game")).getPropertyValue("--status-height")) || 0;
  const hiddenBelow = Math.max(board.bottom + 4, status.top + line) - innerHeight;
  scrollBy(0, Math.min(hasNotes ? Math.min(clock.top, board.top) : game.top, Math.max(Math.ceil(hiddenBelow), 0)));
}

/** Scroll a large board's window to a square, and leave the page still. @param {BoardView} board @param {number} square */
export function scrollToSquare({ window, cells }, square) {
  const [frame, cell] = [window, cells[square]].map((element) => element.getBoundingClientRect());
  const beyond = (/** @type {number} */ before, /** @type {number} */ after) =>
    Math.min(before - cell.width, 0) || Math.max(after + cell.width, 0);
  window.scrollBy(
    beyond(cell.left - frame.left, cell.right - frame.right),
    beyond(cell.top - frame.top, cell.bottom - frame.bottom),
  );
}
