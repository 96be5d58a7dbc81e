// Choose the next unlimited board: one that this player has not met, in any disguise.
import { countTo, fingerprint, inRandomDisguise, isFingerprints, shuffled } from "./disguises.js";
import { loadBatch } from "./pool.js";
import { kindName } from "./records.js";
import { boardsSkipped } from "./skipped.js";
import { store } from "./store.js";
/** @import { Packed } from "./puzzle.js" */
/** @import { Kind } from "./words.js" */

/** Five times the largest pool. */
export const MOST_REMEMBERED = 1000;

/** The fingerprints of the boards that the player has met, oldest first. @param {Kind} kind */
export function boardsMet(kind) {
  return store.read(`met:${kindName(kind)}`, isFingerprints) ?? [];
}

/** @param {Kind} kind @param {number[]} numbers */
export function rememberMeeting(kind, numbers) {
  const newest = fingerprint(numbers);
  const others = boardsMet(kind).filter((other) => other !== newest);
  store.write(`met:${kindName(kind)}`, [...others, newest].slice(-MOST_REMEMBERED));
}

/**
 * A board, and why it is one that the player has met, if it is: the pool has no other, or the
 * rest of the pool could not be loaded. Null if none of it could.
 * @param {Kind} kind
 * @param {number[][]} [skipping] The numbers of the boards that this one puts aside unbegun.
 * @returns {Promise<{packed: Packed, repeat: "none-left" | "none-loaded" | null} | null>}
 */
export async function dealBoard(kind, skipping = []) {
  const batches = countTo(SITE.pool.batches[kind.size] ?? 0);
  const last = (store.read(`slot:${kindName(kind)}`, isPlace) ?? 0) % batches.length;
  let loaded = await loadBoards(kind, [last], skipping);
  if (!loaded.boards.some(({ seen }) => seen < 0)) {
    const rest = await loadBoards(
      kind,
      batches.filter((batch) => batch !== last),
      skipping,
    );
    loaded = { boards: [...loaded.boards, ...rest.boards], whole: loaded.whole && rest.whole };
  }
  const [next] = shuffled(loaded.boards).sort((a, b) => a.seen - b.seen);
  if (!next) return null;
  store.write(`slot:${kindName(kind)}`, next.batch);
  return {
    packed: inRandomDisguise(next.packed),
    repeat: !next.isMet ? null : loaded.whole ? "none-left" : "none-loaded",
  };
}

/**
 * `seen` is a board's turn: -1 if it was never dealt, then those skipped, then those met, each oldest first.
 * @param {Kind} kind
 * @param {number[]} batches
 * @param {number[][]} skipping
 */
async function loadBoards(kind, batches, skipping) {
  const loaded = await Promise.all(
    batches.map((batch) => loadBatch(kind, batch).catch(() => null)),
  );
  const aside = skipping.map(fingerprint);
  const met = boardsMet(kind).filter((board) => !aside.includes(board));
  const seen = [...boardsSkipped(kind), ...aside, ...met];
  const boards = batches.flatMap((batch, index) =>
    (loaded[index] ?? []).map((packed) => {
      const board = fingerprint(packed.numbers);
      return { packed, batch, seen: seen.lastIndexOf(board), isMet: met.includes(board) };
    }),
  );
  return { boards, whole: !loaded.includes(null) };
}

/** @param {any} place @returns {place is number} */
function isPlace(place) {
  return Number.isInteger(place) && place >= 0;
}
