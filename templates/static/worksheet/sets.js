// The sets that were printed lately, each under the code on its pages, and one on its way to another language.
// docs/internals/stored-formats.md gives the format.
import { store } from "../game/store.js";
/** @import { SheetBoard } from "./boards.js" */
/** @import { SheetChoices } from "./pages.js" */

/** @typedef {{choices: SheetChoices, boards: SheetBoard[], printed: number}} PrintedSet */
/** @typedef {{choices: SheetChoices, byKind: Record<string, SheetBoard[]>}} SheetState */

const NAME = "sheets";
const FORMAT = 1;
const MOST_SETS = 30;
/** The games share the browser's storage. */
const MOST_CHARACTERS = 300_000;
/** None looks like another, and with no vowel they spell no word. */
const CODE_SIGNS = "34679CDFHJKMNPRTWX";
const CODE_LENGTH = 5;
const CARRIED = "sheet-carried";
const MOST_CARRYING_MS = 120_000;

/** It depends on every board, so a key with a sheet's code is that sheet's key. @param {SheetBoard[]} boards */
export function codeOf(boards) {
  let hash = 0x811c9dc5;
  for (const number of boards.flatMap((board) => board.numbers)) hash = Math.imul(hash ^ number, 0x1000193) >>> 0;
  const base = CODE_SIGNS.length;
  return Array.from({ length: CODE_LENGTH }, (_, place) => CODE_SIGNS[Math.floor(hash / base ** place) % base]).join("");
}

/** @param {any} saved @returns {saved is {sets: PrintedSet[]}} */
function isSets(saved) {
  const isSet = (/** @type {PrintedSet} */ { choices: { size, level, count }, boards, printed }) =>
    Number.isFinite(printed) &&
    Object.hasOwn(SITE.words["common.levels"], level) &&
    boards.length === count &&
    boards.every(({ numbers, shaded }) => numbers.length === size ** 2 && shaded.every(Number.isInteger));
  return saved.format === FORMAT && saved.sets.every(isSet);
}

/** Newest first. */
export function printedSets() {
  return store.read(NAME, isSets)?.sets ?? [];
}

/** Says whether the browser kept it. @param {SheetChoices} choices @param {SheetBoard[]} boards */
export function keepSet(choices, boards) {
  const earlier = printedSets();
  const same = earlier.find((set) => codeOf(set.boards) === codeOf(boards));
  const latest = { choices, boards, printed: same?.printed ?? Date.now() };
  const sets = [latest, ...earlier.filter((set) => set !== same)].slice(0, MOST_SETS);
  while (sets.length > 1 && JSON.stringify(sets).length > MOST_CHARACTERS) sets.pop();
  return store.write(NAME, { format: FORMAT, sets });
}

/** For this page in another language, in this tab or a new one. @param {SheetState} state */
export function carry(state) {
  store.write(CARRIED, { format: FORMAT, ...state, until: Date.now() + MOST_CARRYING_MS });
}

/** What was just carried here, if anything. It is given only once. */
export function takeCarried() {
  /** @param {any} carried @returns {carried is SheetState} */
  const isFresh = (carried) => carried.format === FORMAT && carried.until > Date.now();
  const state = store.read(CARRIED, isFresh);
  store.remove(CARRIED);
  return state;
}
