// A look at a daily board's answer, before it is solved, means that the solve is not ranked.
import { fingerprint, isFingerprints } from "./disguises.js";
import { store } from "./store.js";
/** @import { Game } from "./game.js" */

/** About a year of every answer. */
const MOST_LOOKS = 1500;

/** @param {string[]} ours @param {string[]} theirs */
export function mergeLooks(ours, theirs) {
  return [...new Set([...ours, ...theirs])].slice(-MOST_LOOKS);
}

/** @param {string} look */
function rememberLook(look) {
  store.write("looked", mergeLooks(store.read("looked", isFingerprints) ?? [], [look]));
}

/** @param {number[]} numbers */
export function rememberLookAtBoard(numbers) {
  rememberLook(fingerprint(numbers));
}

/** @param {string} period The key's day or month, as in 2027-01-05 or 2027-01. */
export function rememberLookAtKey(period) {
  rememberLook(lookAtKey(period));
}

/** It has a fingerprint's form, but is too long to be one. @param {string} period */
function lookAtKey(period) {
  return `key${period.replaceAll("-", "")}`;
}

/** Note a look on a first solve that is not yet over, and say whether that is news. @param {Game} game */
export function noteLook({ date, puzzle, solved, state }) {
  if (!date || solved || state.replay || state.looked) return false;
  const ours = [fingerprint(puzzle.numbers), lookAtKey(date), lookAtKey(date.slice(0, 7))];
  if (!store.read("looked", isFingerprints)?.some((look) => ours.includes(look))) return false;
  state.looked = true;
  return true;
}
