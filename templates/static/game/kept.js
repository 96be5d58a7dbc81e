// The unlimited games that are kept for each size and level. Each board has a save of its own, so
// no game is ever written over another.
import { TO_MAIN_SITE } from "../main-site.js";
import { MOST_REMEMBERED, boardsMet, rememberMeeting } from "./dealing.js";
import { fingerprint, isFingerprints } from "./disguises.js";
import { Game, isSave } from "./game.js";
import { boardInLink, linkCode } from "./link.js";
import { Puzzle, isPacked } from "./puzzle.js";
import { kindName } from "./records.js";
import { greaterSave, isSolvedSave, isTouched } from "./saves.js";
import { isSkipped, rememberSkipping } from "./skipped.js";
import { store } from "./store.js";
/** @import { Save } from "./game.js" */
/** @import { Packed } from "./puzzle.js" */
/** @import { Kind } from "./words.js" */

/** A board that has been looked at for this long is begun, though it has no mark. */
const THINKING_MS = 15_000;

/** The game on this board, as it was left if it is kept. @param {Packed} packed */
export function unlimitedGame(packed) {
  const puzzle = new Puzzle(packed);
  // A link's hints are in the page's words. Saves that name no language are the main site's.
  const isForeign = packed.language ? packed.language !== SITE.language : Boolean(TO_MAIN_SITE);
  const linked = isForeign && boardInLink(linkCode(puzzle));
  const worded = linked ? { ...linked, language: SITE.language } : packed;
  return new Game(`unlimited/${kindName(puzzle)}/${puzzle.signature}`, worded, null);
}

/** The saves of a kind, with the current game's last. @param {Kind} kind */
export function keptSaves(kind) {
  const order = store.read(`order:${kindName(kind)}`, Array.isArray) ?? [];
  const fits = (/** @type {any} */ dealt) =>
    isPacked(dealt) && dealt.level === kind.level && dealt.numbers.length === kind.size ** 2;
  return store
    .names(saveName(kind, ""))
    .flatMap((name) => {
      const save = store.read(name, isSave);
      const isSound = save && name === saveName(kind, save.board) && fits(save.dealt);
      return isSound ? [/** @type {Save & {dealt: Packed}} */ (save)] : [];
    })
    .sort((a, b) => order.indexOf(a.board) - order.indexOf(b.board) || a.changed - b.changed);
}

/** The signatures of the boards that were dealt here, which outlast their saves. @param {Kind} kind */
function ownBoards(kind) {
  return store.read(`dealt:${kindName(kind)}`, isFingerprints) ?? [];
}

/** @param {Puzzle} puzzle */
export function rememberAsOwn(puzzle) {
  const boards = new Set([...ownBoards(puzzle), puzzle.signature]);
  store.write(`dealt:${kindName(puzzle)}`, [...boards].slice(-MOST_REMEMBERED));
}

/** The player's game on this very board, even if its save is gone. Null for a friend's new board. @param {Packed} packed */
export function gameOn(packed) {
  const puzzle = new Puzzle(packed);
  const kept = keptSaves(puzzle).find(({ board }) => board === puzzle.signature);
  if (kept) return unlimitedGame(kept.dealt);
  if (!ownBoards(puzzle).includes(puzzle.signature)) return null;
  const game = unlimitedGame(packed);
  // A board that was skipped with no mark does not count as met.
  if (boardsMet(puzzle).includes(fingerprint(puzzle.numbers))) game.state.unranked = "met";
  return game;
}

/** @param {Kind} kind */
export function currentGame(kind) {
  const save = keptSaves(kind).at(-1);
  return save ? unlimitedGame(save.dealt) : null;
}

/** @param {Kind} kind @param {string} board A signature. */
export function makeCurrent(kind, board) {
  const others = keptSaves(kind).filter((save) => save.board !== board);
  store.write(`order:${kindName(kind)}`, [...others.map((save) => save.board), board]);
}

/** The current game goes to the far end, so going back again and again visits each. @param {Kind} kind */
export function goBack(kind) {
  const boards = keptSaves(kind).map(({ board }) => board);
  store.write(`order:${kindName(kind)}`, [...boards.slice(-1), ...boards.slice(0, -1)]);
  return currentGame(kind);
}

/** Forget the games that are solved or were never begun. @param {Kind} kind */
export function dropFinished(kind) {
  for (const save of keptSaves(kind)) {
    const isBegun = isTouched(save) || save.ms >= THINKING_MS;
    if (isSkipped(save)) rememberSkipping(kind, save.dealt.numbers);
    if (isSolvedSave(save) || !isBegun) store.remove(saveName(kind, save.board));
  }
}

/** After an import, go on with whichever is further on: ours, or this one. @param {Save} save */
export function preferIfFurther(save) {
  if (!isPacked(save.dealt) || isSolvedSave(save)) return;
  const kind = new Puzzle(save.dealt);
  const current = keptSaves(kind).at(-1);
  const stays = current && !isSolvedSave(current) && greaterSave(current, save) === current;
  makeCurrent(kind, (stays ? current : save).board);
  rememberMeeting(kind, kind.numbers);
}

/** Format 1 kept one game of a kind, under a name without its board. @param {string} name @param {any} value */
export function nameInFormat2(name, value) {
  return /^game:unlimited\/[^/]+$/.test(name) ? `${name}/${value?.board}` : name;
}

export function upgradeSaves() {
  for (const name of store.names("game:unlimited/")) {
    const save = nameInFormat2(name, null) === name ? null : store.read(name, isSave);
    if (!save || !isPacked(save.dealt)) continue;
    const [kind, newName] = [new Puzzle(save.dealt), nameInFormat2(name, save)];
    const kept = greaterSave(store.read(newName, isSave) ?? save, save);
    if (store.write(newName, kept)) store.remove(name);
    makeCurrent(kind, save.board);
    rememberMeeting(kind, kind.numbers);
  }
}

/** @param {Kind} kind @param {string} board */
function saveName(kind, board) {
  return `game:unlimited/${kindName(kind)}/${board}`;
}
