// A board turned and renumbered at random, and knowing it again in any such disguise.
import { disguised } from "./pool.js";
/** @import { Packed } from "./puzzle.js" */

/** The largest with eight digits in base 36. */
const FINGERPRINT_PRIME = 2821109907437;

/** @param {any} met @returns {met is string[]} */
export function isFingerprints(met) {
  return Array.isArray(met) && met.every((one) => /^[0-9a-z]{1,12}$/.test(one));
}

/** The same text for a board however it is turned, mirrored or renumbered. @param {number[]} numbers */
export function fingerprint(numbers) {
  const bare = { level: "", numbers, shaded: [], forms: [], hints: [] };
  const names = countTo(Math.sqrt(numbers.length)).map((index) => index + 1);
  const hashes = countTo(8).map((turn) => {
    const turned = disguised(bare, turn, names).numbers;
    const firstSeen = [...new Set(turned)];
    return turned.reduce(
      (hash, number) => (hash * 31 + firstSeen.indexOf(number)) % FINGERPRINT_PRIME,
      1,
    );
  });
  return Math.min(...hashes).toString(36);
}

/** @param {Packed} packed @param {number} turn 0 keeps it upright. */
export function inRandomDisguise(packed, turn = randomBelow(8)) {
  const names = shuffled(countTo(Math.sqrt(packed.numbers.length)).map((index) => index + 1));
  return disguised(packed, turn, names);
}

/** From 0, and short of `limit`. @param {number} limit */
export function countTo(limit) {
  return [...Array(limit).keys()];
}

/** @param {number} limit */
function randomBelow(limit) {
  return Math.floor(Math.random() * limit);
}

/** @template T @param {T[]} things */
export function shuffled(things) {
  const left = [...things];
  return things.map(() => left.splice(randomBelow(left.length), 1)[0]);
}
