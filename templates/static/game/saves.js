// What a saved game shows of its progress, and which of two to keep.
/** @import { Save } from "./game.js" */

/** A square takes about four times as long to shade as to circle. */
const SHADING_WORTH = 4;

/** A save with no `solved` is known by its history, which a win empties. @param {Save} save */
export function isSolvedSave({ solved, marks, undo, redo }) {
  return solved ?? (marks.includes("1") && !undo.length && !redo.length);
}

/** Whether the player has ever made a move or taken a hint. @param {Save} save */
export function isTouched({ marks, undo, redo, hints, result }) {
  return /[12]/.test(marks) || undo.length + redo.length + hints > 0 || Boolean(result);
}

/** The further on of two saves, and ours if they are level. @param {Save} ours @param {Save} theirs */
export function greaterSave(ours, theirs) {
  const [our, their] = [progressOf(ours), progressOf(theirs)];
  const first = our.findIndex((figure, index) => figure !== their[index]);
  return their[first] > our[first] ? theirs : ours;
}

/** Figures to compare in turn, where more is better. @param {Save} save */
function progressOf(save) {
  if (isSolvedSave(save)) return [2, -Number(save.replay), save.looked ? 0 : 1, -save.hints, -save.ms];
  const worth = (/** @type {number[]} */ marks) =>
    marks.reduce((sum, mark) => sum + [0, SHADING_WORTH, 1][mark], 0);
  // Marks that Restart has just cleared are one Undo away.
  const cleared = (save.undo.at(-1) ?? []).map(([, before]) => before);
  const marked = Math.max(worth([...save.marks].map(Number)), worth(cleared));
  return [Number(save.replay), marked, save.changed, save.ms];
}
