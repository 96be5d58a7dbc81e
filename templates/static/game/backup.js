// Export and import of the player's games and records. An import merges, and so loses nothing.
import { isChoices } from "./choices.js";
import { MOST_REMEMBERED } from "./dealing.js";
import { isFingerprints } from "./disguises.js";
import { isSave } from "./game.js";
import { keptSaves, nameInFormat2, preferIfFurther } from "./kept.js";
import { mergeLooks } from "./looks.js";
import { isTimes, topTimes } from "./records.js";
import { greaterSave, isSolvedSave, isTouched } from "./saves.js";
import { isSettings } from "./settings.js";
import { isSolve, mergeSolves } from "./solves.js";
import { store } from "./store.js";
import { isCount } from "./totals.js";
import { say } from "./words.js";
/** @import { Choices } from "./choices.js" */
/** @import { Save } from "./game.js" */
/** @import { Solve } from "./solves.js" */

/**
 * How one type of saved value travels.
 * @typedef {object} SavedType
 * @property {(value: any) => value is any} isSound
 * @property {(ours: any, theirs: any) => any} merge
 */

const BACKUP_KIND = "hitori-publisher records";
const BACKUP_FORMAT = 2;
/** A revision only adds what the format's earlier readers can pass over. */
const BACKUP_REVISION = 2;

/** By the first word of a name in the store. @type {Map<string, SavedType>} */
export const STORED = new Map(
  /** @type {[string, SavedType][]} */ ([
    ["game", { isSound: isSave, merge: mergeSaves }],
    ["solved", { isSound: isSolve, merge: mergeSolves }],
    ["times", { isSound: isTimes, merge: (ours, theirs) => topTimes([...ours, ...theirs]) }],
    ["total", { isSound: isCount, merge: Math.max }],
    ["met", { isSound: isFingerprints, merge: mergeMet }],
    ["looked", { isSound: isFingerprints, merge: mergeLooks }],
    ["choices", { isSound: isChoices, merge: mergeChoices }],
    ["settings", { isSound: isSettings, merge: (ours, theirs) => ({ ...theirs, ...ours }) }],
  ]),
);

export function exportText() {
  const entries = store.names().flatMap((name) => {
    const type = STORED.get(firstWord(name));
    const value = type && store.read(name, type.isSound);
    return value ? [[name, value]] : [];
  });
  const version = { format: BACKUP_FORMAT, revision: BACKUP_REVISION };
  return JSON.stringify({ kind: BACKUP_KIND, ...version, entries: Object.fromEntries(entries) });
}

/**
 * @param {string} text
 * @param {() => void} makeRoom Called once the entries are in.
 * @returns {string[]} Sentences that say what came in, or why nothing did.
 */
export function importBackup(text, makeRoom) {
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    return [say("game.records.not-ours")];
  }
  const isOurs = backup?.kind === BACKUP_KIND;
  if (isOurs && backup.format > BACKUP_FORMAT) return [say("game.records.newer")];
  if (!isOurs || ![1, 2].includes(backup.format) || !isChoices(backup.entries)) {
    return [say("game.records.not-ours")];
  }
  const known = Object.entries(backup.entries).filter(([name]) => STORED.has(firstWord(name)));
  const sound = known.filter(([name, value]) => STORED.get(firstWord(name))?.isSound(value));
  const count = known.length - sound.length;
  return [...importEntries(sound, makeRoom), ...(count ? [say("game.records.damaged", { count })] : [])];
}

/** @param {[string, any][]} entries @param {() => void} makeRoom */
function importEntries(entries, makeRoom) {
  const begun = entries.filter(([name, value]) => firstWord(name) !== "game" || isTouched(value));
  // Merely opening a page stores these.
  const isTrivial = (/** @type {[string, any]} */ [name, value]) =>
    ["choices", "met", "looked"].includes(firstWord(name)) || value.length === 0;
  if (begun.every(isTrivial)) return [say("game.records.empty-file")];

  /** By first word. @type {Record<string, number>} */
  const counts = {};
  for (const [name, value] of begun) {
    const count = importEntry(nameInFormat2(name, value), value);
    if (count && name !== "choices")
      counts[firstWord(name)] = (counts[firstWord(name)] ?? 0) + count;
  }
  dispatchEvent(new Event("hitori:imported"));
  store.changed();
  makeRoom();
  if (begun.some(([name, value]) => store.isUnsaved(nameInFormat2(name, value))))
    return [say("game.records.not-kept")];
  if (!Object.keys(counts).length) return [say("game.records.nothing-new")];
  const told = ["game", "solved", "times"].filter((word) => counts[word]);
  return [
    say("game.records.imported"),
    ...told.map((word) => say(`game.records.came-in.${word}`, { count: counts[word] })),
  ];
}

/** @param {string} name @param {any} theirs @returns {number} How many things are new here. */
function importEntry(name, theirs) {
  const { isSound, merge } = /** @type {SavedType} */ (STORED.get(firstWord(name)));
  const ours = store.read(name, isSound);
  const merged = merge(ours ?? theirs, theirs);
  if (JSON.stringify(merged) === JSON.stringify(ours)) return 0;
  store.write(name, merged);
  if (firstWord(name) === "game") preferIfFurther(merged);
  if (firstWord(name) !== "times") return 1;
  return merged.filter((/** @type {Solve} */ solve) => !ours?.includes(solve)).length;
}

/** A hint that was taken in either browser counts. @param {Save} ours @param {Save} theirs */
function mergeSaves(ours, theirs) {
  // Another publication has another board on the same day.
  if (ours.board !== theirs.board) return isTouched(ours) ? ours : theirs;
  const kept = greaterSave(ours, theirs);
  return isSolvedSave(kept) ? kept : { ...kept, hints: Math.max(ours.hints, theirs.hints) };
}

/**
 * This browser's choices come first, except for the level of a size at which it has begun nothing.
 * @param {Choices} ours
 * @param {Choices} theirs
 */
function mergeChoices(ours, theirs) {
  const begun = Object.entries(ours.levels ?? {}).filter(([size, level]) =>
    keptSaves({ size: Number(size), level }).some(isTouched),
  );
  return {
    ...theirs,
    ...ours,
    levels: { ...ours.levels, ...theirs.levels, ...Object.fromEntries(begun) },
  };
}

/** @param {string[]} ours @param {string[]} theirs */
function mergeMet(ours, theirs) {
  return [...theirs.filter((one) => !ours.includes(one)), ...ours].slice(-MOST_REMEMBERED);
}

/** @param {string} name */
function firstWord(name) {
  return name.split(":")[0];
}
