// One game: its marks, history and clock, saved at every change. It knows nothing of the page.
import { Puzzle } from "./puzzle.js";
import { breaksNoRule } from "./rules.js";
import { isSolve } from "./solves.js";
import { store } from "./store.js";
/** @import { Hint } from "./hints.js" */
/** @import { Packed } from "./puzzle.js" */

/**
 * A move that starts or ends a trial opens with a change of nothing, whose fourth member is the
 * marks from before the trial. So Undo passes through trials.
 * @typedef {[square: number, before: number, after: number, trial?: string][]} Move
 *
 * @typedef {object} Save
 * @property {string} board The puzzle's signature.
 * @property {string} marks A digit for each square.
 * @property {Move[]} undo
 * @property {Move[]} redo
 * @property {number} ms
 * @property {number} hints
 * @property {boolean} paused
 * @property {boolean} replay The board has been solved before.
 * @property {number} started
 * @property {number} changed
 * @property {Packed} [dealt] An unlimited board itself, since its place in the pool is renewed.
 * @property {boolean} [solved]
 * @property {boolean} [looked] The answer was opened before the first solve.
 * @property {Hint} [hint] The hint that is on show.
 * @property {string} [trial] During a trial, the marks from before it.
 * @property {number[]} [mended] The squares whose mark from before the trial a hint has shown wrong.
 * @property {Save} [result] The win that Restart cleared, for Undo to bring back.
 * @property {"shared" | "met" | "none-left" | "none-loaded"} [unranked] Why an unlimited board sets no record.
 */

export const [UNMARKED, SHADED, CIRCLED] = [0, 1, 2];
export const STATES = ["unmarked", "shaded", "circled"];
const MOST_UNDOS = 1000;

/** @param {any} save @returns {save is Save} */
export function isSave(save) {
  if (typeof save?.marks !== "string") return false;
  const squares = [...save.marks];
  const isMark = (/** @type {any} */ mark) => [UNMARKED, SHADED, CIRCLED].includes(mark);
  const isTrial = (/** @type {any} */ marks) =>
    marks === undefined || (marks?.length === squares.length && /^[012]+$/.test(marks));
  const isChange = (/** @type {any} */ change) =>
    Array.isArray(change) &&
    Number.isInteger(change[0]) &&
    change[0] in squares &&
    isMark(change[1]) &&
    isMark(change[2]) &&
    isTrial(change[3]);
  const isHistory = (/** @type {any} */ moves) =>
    Array.isArray(moves) && moves.every((move) => Array.isArray(move) && move.every(isChange));
  return (
    typeof save.board === "string" &&
    /^[012]+$/.test(save.marks) &&
    [save.ms, save.hints, save.started, save.changed].every((n) => Number.isFinite(n) && n >= 0) &&
    isHistory(save.undo) &&
    isHistory(save.redo) &&
    isTrial(save.trial) &&
    Array.isArray(save.mended ?? []) &&
    [undefined, "shared", "met", "none-left", "none-loaded"].includes(save.unranked) &&
    (!save.hint || isHint(save.hint, squares.length)) &&
    (!save.result || isResultOf(save, save.result))
  );
}

/** @param {Save} save @param {any} result */
function isResultOf({ board, marks }, result) {
  return (
    !result.result &&
    isSave(result) &&
    result.board === board &&
    result.marks.length === marks.length
  );
}

/** @param {any} hint @param {number} area */
function isHint({ square, also = [], text, steps }, area) {
  const areSquares = (/** @type {any} */ list) =>
    Array.isArray(list) && list.every((at) => Number.isInteger(at) && at >= 0 && at < area);
  const isStep = (/** @type {any} */ step) =>
    Object.hasOwn(SITE.lessons, step?.rung) &&
    [[step.square], step.because, step.chain, step.sealed].every(areSquares);
  return (
    typeof text === "string" &&
    [[square], also].every(areSquares) &&
    Array.isArray(steps) &&
    steps.every(isStep)
  );
}

/** The squares that a hint marks, names or rests on. @param {Hint} hint @param {Puzzle} puzzle */
function squaresOf({ square, also = [], steps }, { rules }) {
  const grounds = steps.flatMap((step) => [step.square, step.needs, step.because, step.chain, step.sealed]);
  // A hatched area's size depends on the shaded squares in it, as well as on its wall.
  const walls = steps.flatMap(({ sealed }) => sealed.flatMap((at) => rules.neighbours[at]));
  return [square, ...also, ...grounds.flat(), ...walls];
}

export class Game {
  /** When the clock last started, or null while it is stopped. @type {number | null} */
  #since = null;
  /** The save as this tab last read or wrote it. */
  #known = "";

  /** @param {string} id @param {Packed} packed @param {string | null} date Of a daily puzzle. */
  constructor(id, packed, date) {
    this.id = id;
    this.packed = packed;
    this.date = date;
    this.puzzle = new Puzzle(packed);
    this.state = this.#recorded() ?? this.#fresh();
    /** @type {number[]} */
    this.marks = [];
    this.solved = false;
    this.#take(this.state);
    this.catchUp();
  }

  get elapsed() {
    return this.state.ms + (this.#since === null ? 0 : performance.now() - this.#since);
  }

  get isUnderWay() {
    return !this.solved && this.marks.some((mark) => mark !== UNMARKED);
  }

  get canUndoRestart() {
    return Boolean(this.state.result) && !this.state.undo.length && !this.solved;
  }

  /** The marks that Drop would leave: those from before the trial, less any that a hint has shown wrong. */
  get marksWithoutTrial() {
    const { trial, marks, mended } = this.state;
    return [...(trial ?? marks)].map((mark, at) => (trial && mended?.includes(at) ? UNMARKED : Number(mark)));
  }

  /** @param {number} square @param {number} mark */
  isWrong(square, mark) {
    return mark === (this.puzzle.answer.has(square) ? CIRCLED : SHADED);
  }

  /** Take up what another tab has saved, and say whether there was any. */
  catchUp() {
    const save = store.read(`game:${this.id}`, isSave);
    if (save?.board !== this.puzzle.signature || save.marks.length !== this.marks.length)
      return false;
    const text = JSON.stringify(save);
    if (text === this.#known) return false;
    const ours = this.#known && save.started === this.state.started ? this.elapsed : 0;
    this.#known = text;
    this.#since = null;
    this.#take(save);
    if (!this.solved) this.state.ms = Math.max(save.ms, ours);
    return true;
  }

  /** Start or stop the clock, and say whether it now runs. @param {boolean} inView */
  runClock(inView) {
    const running = inView && !this.state.paused && !this.solved;
    if (running !== (this.#since !== null)) {
      this.state.ms = this.elapsed;
      this.#since = running ? performance.now() : null;
    }
    return running;
  }

  /** Stop the clock, and save it if it was running. */
  saveClock() {
    if (this.#since === null) return;
    this.runClock(false);
    this.save();
  }

  save() {
    const save = { ...this.state, ms: Math.floor(this.elapsed), solved: this.solved };
    this.#known = JSON.stringify(save);
    store.write(`game:${this.id}`, save);
  }

  /**
   * Give squares a mark, as one undo step. This and the moves below return the squares changed.
   * @param {number[]} squares
   * @param {number} mark
   */
  play(squares, mark) {
    const move = this.#changes(squares, () => mark);
    return move.length ? this.#make(move) : [];
  }

  startTrial() {
    if (this.state.trial) return [];
    this.state.mended = undefined;
    return this.#make(this.#trialSwitch());
  }

  /** @param {boolean} keep Otherwise every square goes back to what it was. */
  endTrial(keep) {
    if (!this.state.trial) return [];
    const before = this.marksWithoutTrial;
    const back = keep ? [] : this.#changes([...this.marks.keys()], (at) => before[at]);
    return this.#make([...this.#trialSwitch(), ...back]);
  }

  undo() {
    const move = this.state.undo.pop();
    if (move) this.state.redo.push(move);
    return move ? this.#apply(move, false) : [];
  }

  redo() {
    const move = this.state.redo.pop();
    if (move) this.state.undo.push(move);
    return move ? this.#apply(move, true) : [];
  }

  /** Clearing an unsolved board is a move like any other, so it cannot reset the clock or hints. */
  restart() {
    this.state.hint = undefined;
    if (this.state.trial && this.isUnderWay) {
      const clearing = this.#changes(this.puzzle.rules.squares, () => UNMARKED);
      return this.#make([...this.#trialSwitch(), ...clearing]);
    }
    if (!this.solved) return this.play(this.puzzle.rules.squares, UNMARKED);
    const result = { ...this.state, result: undefined };
    this.#take({ ...this.#fresh(), replay: true, unranked: result.unranked, result });
    this.save();
    return this.puzzle.rules.squares;
  }

  undoRestart() {
    this.runClock(false);
    this.#take(this.state.result ?? this.state);
    this.save();
  }

  /** @param {Hint} hint */
  takeHint(hint) {
    const { trial, mended = [] } = this.state;
    if (trial) {
      const settled = [hint.square, ...(hint.also ?? []), ...hint.steps.map(({ square }) => square)];
      this.state.mended = [...mended, ...settled.filter((at) => this.isWrong(at, Number(trial[at])))];
    }
    this.state.hints++;
    this.play([hint.square, ...(hint.also ?? [])], hint.mark);
    this.state.hint = { ...hint, language: SITE.language };
    this.save();
  }

  closeHint() {
    this.state.hint = undefined;
    this.save();
  }

  /** @param {boolean} paused */
  pause(paused) {
    this.state.paused = paused;
    this.runClock(false);
    this.save();
  }

  /** @param {number[]} squares @param {(square: number) => number} markFor @returns {Move} */
  #changes(squares, markFor) {
    const changing = squares.filter((square) => this.marks[square] !== markFor(square));
    return changing.map((square) => [square, this.marks[square], markFor(square)]);
  }

  /** @returns {Move} */
  #trialSwitch() {
    return [[0, this.marks[0], this.marks[0], this.state.trial ?? this.state.marks]];
  }

  /** @param {Move} move */
  #make(move) {
    this.state.undo = [...this.state.undo, move].slice(-MOST_UNDOS);
    this.state.redo = [];
    return this.#apply(move, true);
  }

  /** @param {Move} move @param {boolean} forwards */
  #apply(move, forwards) {
    for (const [square, before, after] of move) this.marks[square] = forwards ? after : before;
    const changed = move.filter(([, before, after]) => before !== after).map(([square]) => square);
    const [trial, hint] = [move[0]?.[3], this.state.hint];
    if (trial) this.state.trial = this.state.trial ? undefined : trial;
    const grounds = hint ? squaresOf(hint, this.puzzle) : [];
    if (changed.some((square) => trial || grounds.includes(square))) this.state.hint = undefined;
    this.#take({ ...this.state, marks: this.marks.join(""), changed: Date.now() });
    if (this.solved) {
      this.runClock(false);
      this.state.hint = undefined;
      this.state.undo = [];
      this.state.redo = [];
    }
    this.save();
    return changed;
  }

  /** @param {Save} state */
  #take(state) {
    this.state = state;
    this.marks = [...state.marks].map(Number);
    this.solved = breaksNoRule(this.puzzle.rules.breaches((at) => this.marks[at] === SHADED));
    state.paused &&= !this.solved;
    if (this.solved) state.trial = undefined;
  }

  /** A win from long ago, whose save has made room for others. @returns {Save | null} */
  #recorded() {
    const solve = store.read(`solved:${this.id}`, isSolve);
    if (solve?.board !== this.puzzle.signature) return null;
    const marks = this.puzzle.numbers.map((_, square) => Number(this.puzzle.answer.has(square)));
    const { ms, hints = 0, looked } = solve;
    return { ...this.#fresh(), marks: marks.join(""), ms, hints, looked };
  }

  /** @returns {Save} */
  #fresh() {
    const { signature, numbers } = this.puzzle;
    return {
      board: signature,
      marks: String(UNMARKED).repeat(numbers.length),
      undo: [],
      redo: [],
      ms: 0,
      hints: 0,
      paused: false,
      replay: false,
      started: Date.now(),
      changed: 0,
      dealt: this.date ? undefined : this.packed,
    };
  }
}
