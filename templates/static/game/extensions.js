// The global `HITORI`, through which a script that is loaded after the game adds to it.
import { STORED } from "./backup.js";
import { part } from "./board.js";
import { SITE_ROOT, store } from "./store.js";
import { say, sayDate, sayKind, sayTime } from "./words.js";
/** @import { SavedType } from "./backup.js" */
/** @import { Game } from "./game.js" */

/**
 * @typedef {object} GameView
 * @property {string | null} date Of a daily puzzle.
 * @property {number} size
 * @property {string} level
 * @property {boolean} solved
 * @property {{ms: number, shaded: number[][]} | null} firstSolve Of a daily puzzle, with no hint and no look.
 */

/** @type {GameView | null} */
let latestView = null;
/** As events, so that a listener's mistake does not stop the game. */
const drawings = new EventTarget();

/** @param {Game} game */
export function tellExtensions({ date, puzzle: { size, level, answer }, solved, state, elapsed }) {
  const shaded = [...answer].map((square) => [Math.floor(square / size), square % size]);
  const isFirst = date && solved && !state.replay && !state.hints && !state.looked;
  const firstSolve = isFirst ? { ms: Math.floor(elapsed), shaded } : null;
  latestView = { date, size, level, solved, firstSolve };
  drawings.dispatchEvent(new Event("draw"));
}

export function gameInterface() {
  return {
    root: SITE_ROOT,
    store,
    say,
    sayDate,
    sayKind,
    sayTime,
    /** @param {(view: GameView) => void} listener Called at once, and whenever the panels are drawn. */
    onDraw(listener) {
      const tell = () => latestView && listener(latestView);
      drawings.addEventListener("draw", tell);
      tell();
    },
    addPanel: (/** @type {Element} */ element) => part("how").before(element),
    addToResult: (/** @type {Element} */ element) => part("result").append(element),
    addToRecords: (/** @type {Element} */ element) => part("records").append(element),
    /** Values whose names start with this word travel in export and import. @param {string} word @param {SavedType} type */
    addSaved(word, type) {
      STORED.set(word, type);
    },
  };
}
