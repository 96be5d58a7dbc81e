// The keyboard. It plays while the focus is in the game or nowhere, and never in a field.
import { part } from "./board.js";
import { CIRCLED, SHADED, UNMARKED } from "./game.js";
/** @import { BoardView } from "./board.js" */
/** @import { Table } from "./table.js" */

/** Rows down and columns right. @type {Record<string, [number, number] | undefined>} */
const CURSOR_KEYS = {
  arrowup: [-1, 0],
  w: [-1, 0],
  arrowleft: [0, -1],
  a: [0, -1],
  arrowdown: [1, 0],
  s: [1, 0],
  arrowright: [0, 1],
  d: [0, 1],
  home: [0, -Infinity],
  end: [0, Infinity],
};

/** @param {Table} table */
export function listenToKeys(table) {
  const { board } = table;
  /** @type {Record<string, ((square: number) => void) | undefined>} */
  const onSquare = {
    " ": (square) => table.cycle(square),
    enter: (square) => table.cycle(square),
    x: (square) => table.toggle(square, SHADED),
    o: (square) => table.toggle(square, CIRCLED),
    backspace: (square) => table.mark([square], UNMARKED),
    delete: (square) => table.mark([square], UNMARKED),
  };
  /** @type {Record<string, (() => void) | undefined>} */
  const onGame = {
    r: () => table.toggleRepeats(),
    h: () => table.giveHint(),
    p: () => table.togglePause(),
    t: () => table.startTrial(),
    k: () => table.keepTrial(),
    q: () => table.dropTrial(),
    escape: () => table.closeHint(),
  };

  document.addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const inGame = target.matches("body, main") || part("game").contains(target);
    const inField = target.matches("input:not([type=checkbox]), select");
    if (!table.game || !inGame || inField || event.altKey) return;
    const key = keyName(event);
    const move = CURSOR_KEYS[key];
    const onBoard = board.squareOf(target) >= 0;

    if (key === "z" || key === "y") {
      if (key === "y" || event.shiftKey) table.redo();
      else table.undo();
    } else if (event.ctrlKey || event.metaKey) return;
    else if (onGame[key]) {
      if (!event.repeat) onGame[key]();
    } else if (table.game.state.paused || (!onBoard && belongsToPage(key, target, board))) return;
    else if (move) board.focus(moved(board, move), "keys");
    else if (onSquare[key]) {
      board.focus(board.cursor, "keys");
      if (!event.repeat) onSquare[key](board.cursor);
    } else return;
    event.preventDefault();
  });

  // Arriving by Tab shows the cursor again.
  board.grid.addEventListener(
    "keyup",
    ({ key }) => key === "Tab" && board.focus(board.cursor, "keys"),
  );
}

/**
 * A keyboard with no Latin letters plays by the keys' places. In Hebrew, W's place has an apostrophe.
 * @param {KeyboardEvent} event
 */
function keyName({ key, code }) {
  return (code.startsWith("Key") && !/^[a-z]+$/i.test(key) ? code.replace("Key", "") : key).toLowerCase();
}

/**
 * Away from the board, keys keep their usual work: pressing a button, or scrolling on.
 * @param {string} key
 * @param {HTMLElement} target
 * @param {BoardView} board
 */
function belongsToPage(key, target, board) {
  const { top, bottom } = board.window.getBoundingClientRect();
  if (bottom < 0 || top > innerHeight || key === "home" || key === "end") return true;
  return (key === " " || key === "enter") && !target.matches("body, main");
}

/** @param {BoardView} board @param {[number, number]} move */
function moved({ cursor, size }, [down, right]) {
  const within = (/** @type {number} */ index) => Math.min(Math.max(index, 0), size - 1);
  return within(Math.floor(cursor / size) + down) * size + within((cursor % size) + right);
}
