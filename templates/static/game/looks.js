// A look at a daily board's answer, before it is solved, counts as a hint.
import { fingerprint, isFingerprints } from "./disguises.js";
import { store } from "./store.js";
/** @import { Game } from "./game.js" */

/** About a year of every answer. */
const MOST_LOOKS = 1500;

/** @param {string[]} ours @param {string[]} theirs */
export function mergeLooks(ours, theirs) {
  return [...new Set([...ours, ...theirs])].slice(-MOST_LOOKS);
}

/** @param {number[]} numbers */
export function rememberLook(numbers) {
  store.write("looked", mergeLooks(store.read("looked", isFingerprints) ?? [], [fingerprint(numbers)]));
}

/** @param {Game} game It has just been won for the first time. */
export function countLook(game) {
  if (!store.read("looked", isFingerprints)?.includes(fingerprint(game.puzzle.numbers))) return;
  game.state.hints++;
  game.save();
}
