// A trial on the page: its three buttons, and which squares it has marked.
import { part } from "./board.js";
import { say } from "./words.js";
/** @import { Game } from "./game.js" */
/** @import { Table } from "./table.js" */

/** @param {Table} table */
export function listenToTrialButtons(table) {
  part("trial").addEventListener("click", () => table.startTrial());
  part("trial-keep").addEventListener("click", () => table.keepTrial());
  part("trial-drop").addEventListener("click", () => table.dropTrial());
}

/** @param {Game} game */
export function drawTrialButtons(game) {
  const { trial, paused } = game.state;
  part("trial").hidden = false;
  part("trial").setAttribute("aria-pressed", String(Boolean(trial)));
  part("trial").setAttribute("aria-disabled", String(game.solved || paused));
  part("trial-end").hidden = !trial || paused;
}

/** The squares that Drop would change. @param {Game} game @param {number[]} marks */
export function triedSquares(game, marks) {
  const before = game.marksWithoutTrial;
  return game.state.trial ? [...marks.keys()].filter((square) => marks[square] !== before[square]) : [];
}

/** A trial that fails settles the square where it began, so that is named. @param {Game} game */
export function sayDropped(game) {
  const tried = triedSquares(game, game.marks);
  const changes = game.state.undo.flat();
  const sinceItBegan = changes.slice(changes.map((change) => change.length).lastIndexOf(4) + 1);
  const first = sinceItBegan.find(([square]) => tried.includes(square));
  return first ? say("game.trial.dropped", game.puzzle.named(first[0])) : say("game.trial.over");
}
