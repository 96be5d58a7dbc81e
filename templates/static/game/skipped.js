// Unlimited boards that were dealt and left with no mark. They go back to the pool, behind the unseen ones.
import { fingerprint, isFingerprints } from "./disguises.js";
import { kindName } from "./records.js";
import { isTouched } from "./saves.js";
import { store } from "./store.js";
/** @import { Save } from "./game.js" */
/** @import { Kind } from "./words.js" */

/** The largest pool. */
const MOST_SKIPPED = 200;

/** A shared board or a repeat was not new to begin with. @param {Save} save */
export function isSkipped(save) {
  return !isTouched(save) && !save.unranked;
}

/** Their fingerprints, oldest first. @param {Kind} kind */
export function boardsSkipped(kind) {
  return store.read(`skipped:${kindName(kind)}`, isFingerprints) ?? [];
}

/** @param {Kind} kind @param {number[]} numbers */
export function rememberSkipping(kind, numbers) {
  const [name, newest] = [kindName(kind), fingerprint(numbers)];
  const others = (/** @type {string[]} */ boards) => boards.filter((other) => other !== newest);
  store.write(`met:${name}`, others(store.read(`met:${name}`, isFingerprints) ?? []));
  store.write(`skipped:${name}`, [...others(boardsSkipped(kind)), newest].slice(-MOST_SKIPPED));
}
