// Mouse, pen and finger: tap, long-press, right-click and drag.
import { CIRCLED, UNMARKED } from "./game.js";
import { markOrder } from "./settings-panel.js";
/** @import { BoardView } from "./board.js" */
/** @import { Table } from "./table.js" */

const LONG_PRESS_MS = 450;
/** A press is a drag once it has travelled both this share of a square and this many pixels. */
const [DRAG_SHARE, DRAG_PIXELS] = [0.6, 14];

/**
 * @typedef {object} Press
 * @property {PointerEvent} down
 * @property {number} square
 * @property {number} timer
 * @property {boolean} held
 * @property {number[] | null} run The squares dragged over, once it is a drag.
 */

/** @param {Table} table */
export function listenToPointer(table) {
  const { board } = table;
  /** @type {Press | null} */
  let press = null;
  /** The kind of pointer behind the next click or menu; none for assistive technology's own. */
  let pointerType = "";

  function hold() {
    if (!press || press.run || press.held) return;
    press.held = true;
    table.preview([press.square], table.toggled(press.square, markOrder()[1]));
  }

  /** @param {boolean} released Otherwise the browser has taken the press, to scroll or zoom. */
  function end(released) {
    if (!press) return;
    const { square, timer, held, run } = press;
    clearTimeout(timer);
    press = null;
    table.preview([], UNMARKED);
    if (run) {
      if (released && run.length > 1) table.circleRun(run);
    } else if (held) table.toggle(square, markOrder()[1]);
    else if (released) table.cycle(square);
  }

  board.grid.addEventListener("pointerdown", (down) => {
    const square = board.squareOf(down.target);
    pointerType = down.pointerType;
    end(false);
    // Ctrl+click is a Mac's right-click, and a second finger starts a pinch.
    if (square < 0 || down.button !== 0 || down.ctrlKey || !down.isPrimary) return;
    if (table.game?.solved) return;
    press = { down, square, timer: setTimeout(hold, LONG_PRESS_MS), held: false, run: null };
    board.focus(square, "pointer");
  });

  addEventListener("pointermove", (move) => {
    if (press?.down.pointerId !== move.pointerId) return;
    const travel = Math.hypot(move.clientX - press.down.clientX, move.clientY - press.down.clientY);
    if (!press.run && travel < Math.max(DRAG_PIXELS, DRAG_SHARE * board.pitch)) return;
    const run = runTowards(board, press.square, move);
    if (!press.run && run.length === 1) return;
    // A finger that sets off at once in a direction that scrolls is not circling.
    const scrolls = board.window.classList.contains("scrolls") || Math.abs(run[1] - run[0]) > 1;
    if (isSwipe(press) && scrolls) return press.run ? undefined : end(false);
    press.run = run;
    table.preview(run.length > 1 ? table.unshaded(run) : [], CIRCLED);
  });

  addEventListener("pointerup", (up) => press?.down.pointerId === up.pointerId && end(true));
  addEventListener("pointercancel", () => end(false));

  // Left to the browser, a quick drag ends in a fling that swallows the next tap. But a swipe up
  // or down must scroll, and so must any swipe on a board that scrolls.
  const claimDrag = (/** @type {TouchEvent} */ move) => {
    if (!move.cancelable || !press) return;
    const [{ clientX, clientY }, { down, held, run }] = [move.touches[0], press];
    const isAcross = Math.abs(clientX - down.clientX) > Math.abs(clientY - down.clientY);
    if (held || run || (isAcross && !board.window.classList.contains("scrolls")))
      move.preventDefault();
  };
  board.grid.addEventListener("touchmove", claimDrag, { passive: false });

  board.grid.addEventListener("contextmenu", (menu) => {
    const square = board.squareOf(menu.target);
    menu.preventDefault();
    // A phone asks for the menu on a long press, which may come before or after our own timer.
    if (press || pointerType === "touch") return hold();
    if (square < 0) return;
    board.focus(square, "pointer");
    table.toggle(square, markOrder()[1]);
  });

  board.grid.addEventListener("click", (click) => {
    const square = board.squareOf(click.target);
    if (square >= 0 && (!pointerType || click.detail === 0)) table.cycle(square);
    pointerType = "";
  });
}

/** @param {Press} press */
function isSwipe({ down, held }) {
  return down.pointerType !== "mouse" && !held;
}

/**
 * The squares from `start` towards a point, along its row or its column, whichever is nearer.
 * @param {BoardView} board
 * @param {number} start
 * @param {{clientX: number, clientY: number}} point
 */
function runTowards({ cells, size, pitch }, start, { clientX, clientY }) {
  const box = cells[start].getBoundingClientRect();
  const [right, down] = [clientX - box.x - box.width / 2, clientY - box.y - box.height / 2];
  const [distance, stride, from] =
    Math.abs(right) >= Math.abs(down)
      ? [right, 1, start % size]
      : [down, size, Math.floor(start / size)];
  const reach = Math.min(Math.max(Math.round(distance / pitch), -from), size - 1 - from);
  return Array.from(
    { length: Math.abs(reach) + 1 },
    (_, step) => start + step * stride * Math.sign(reach),
  );
}
