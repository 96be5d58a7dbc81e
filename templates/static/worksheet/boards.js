// Which boards of the pool go on a worksheet: all different, and first those not printed before.
import { countTo, fingerprint, inRandomDisguise, isFingerprints, shuffled } from "../game/disguises.js";
import { loadBatch } from "../game/pool.js";
import { store } from "../game/store.js";
/** @import { Packed } from "../game/puzzle.js" */
/** @import { Kind } from "../game/words.js" */

/** @typedef {{numbers: number[], shaded: number[], fingerprint: string}} SheetBoard */

const MOST_PRINTS_REMEMBERED = 400;

/** The batches that have loaded. @type {Map<string, (Packed & SheetBoard)[]>} */
const loadedBatches = new Map();
/** The fingerprints of the boards that this page has shown, oldest first. @type {string[]} */
const shownBefore = [];

/**
 * `kept`, and enough boards after them to make `count`. If the pool has too few, boards come again
 * in other disguises, and if it has none that use the lesson's technique, there are none. Fails if
 * either is only because some of it could not be loaded.
 * @param {Kind & {lesson?: string}} kind
 * @param {SheetBoard[]} kept
 * @param {number} count
 */
export async function boardsFor(kind, kept, count) {
  const boards = [...kept];
  if (boards.length >= count) return boards;
  // A board's place here is the later, the more lately it was used; an unused one has none.
  const used = [...printedBefore(kind), ...shownBefore, ...kept.map((board) => board.fingerprint)];
  const lastUse = (/** @type {SheetBoard} */ board) => used.lastIndexOf(board.fingerprint);

  const { lesson } = kind;
  const pool = [];
  let isWhole = true;
  const batches = shuffled(countTo(SITE.pool.batches[kind.size] ?? 0));
  while (batches.length && pool.filter((board) => lastUse(board) < 0).length < count - kept.length) {
    // After a failure the rest are asked for together, so that a host that hangs is waited for once.
    const asked = batches.splice(0, isWhole ? 1 : batches.length);
    for (const loaded of await Promise.all(asked.map((batch) => batchOf(kind, batch)))) {
      if (loaded) pool.push(...loaded.filter(({ techniques }) => !lesson || techniques?.includes(lesson)));
      else isWhole = false;
    }
  }
  if (isWhole && lesson && !pool.length) return [];
  if (!pool.length || (!isWhole && pool.length < count)) throw new Error("The pool did not load.");

  const inOrder = shuffled(pool).sort((a, b) => lastUse(a) - lastUse(b));
  for (let place = 0; boards.length < count; place++) {
    const board = inOrder[place % inOrder.length];
    // Once turned, a harder board may solve in another order and skip the lesson's technique.
    const { numbers, shaded } = inRandomDisguise(board, lesson ? 0 : undefined);
    boards.push({ numbers, shaded, fingerprint: board.fingerprint });
    shownBefore.push(board.fingerprint);
  }
  return boards;
}

/** @param {Kind} kind @param {SheetBoard[]} boards */
export function rememberPrinting(kind, boards) {
  const latest = boards.map((board) => board.fingerprint);
  const earlier = printedBefore(kind).filter((printed) => !latest.includes(printed));
  store.write(printedName(kind), [...earlier, ...latest].slice(-MOST_PRINTS_REMEMBERED));
}

/** @param {Kind} kind */
function printedBefore(kind) {
  return store.read(printedName(kind), isFingerprints) ?? [];
}

/** @param {Kind} kind */
function printedName({ size, level }) {
  return `printed:${size}-${level}`;
}

/** Undefined if it cannot be loaded. @param {Kind} kind @param {number} batch */
async function batchOf(kind, batch) {
  const name = `${kind.size}-${kind.level}-${batch}`;
  const boards = loadedBatches.has(name) ? null : await loadBatch(kind, batch).catch(() => null);
  const marked = boards?.map((board) => ({ ...board, fingerprint: fingerprint(board.numbers) }));
  if (marked) loadedBatches.set(name, marked);
  return loadedBatches.get(name);
}
