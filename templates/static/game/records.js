// This browser's fastest solves, and what is said about a win.
import { isSolve, localDay } from "./solves.js";
import { store } from "./store.js";
import { countUnlimitedSolve } from "./totals.js";
import { say, sayTime } from "./words.js";
/** @import { Game } from "./game.js" */
/** @import { Solve } from "./solves.js" */
/** @import { Kind } from "./words.js" */

const MOST_TIMES = 10;

/** @param {any} times @returns {times is Solve[]} */
export function isTimes(times) {
  return Array.isArray(times) && times.every(isSolve);
}

/** @param {Kind} kind */
export function kindName({ size, level }) {
  return `${size}-${level}`;
}

/** @param {Kind} kind */
export function fastestSolves(kind) {
  return topTimes(store.read(`times:${kindName(kind)}`, isTimes) ?? []);
}

/** @param {Kind} kind */
export function expertMs({ size, level }) {
  return 1000 * (SITE.expertSeconds[size]?.[level] ?? 0);
}

/** The ten fastest. A board counts once. @param {Solve[]} solves */
export function topTimes(solves) {
  return [...solves]
    .sort((a, b) => a.ms - b.ms)
    .filter((solve, place, all) => all.findIndex(({ board }) => board === solve.board) === place)
    .slice(0, MOST_TIMES);
}

/** @param {Game} game */
export function recordWin(game) {
  const { id, date, puzzle, state, elapsed } = game;
  // An import can bring the record of a puzzle that is still open here.
  if (store.read(`solved:${id}`, isSolve)?.board === puzzle.signature) {
    state.replay = true;
    game.save();
  }
  if (state.replay) return;
  if (!date) countUnlimitedSolve();
  if (state.unranked) return;
  const solve = { board: puzzle.signature, on: localDay(), ms: Math.floor(elapsed) };
  if (date) store.write(`solved:${id}`, { ...solve, hints: state.hints, looked: state.looked });
  if (!state.hints && !state.looked) {
    store.write(`times:${kindName(puzzle)}`, topTimes([...fastestSolves(puzzle), solve]));
  }
}

/** The sentences about a win, headline first. @param {Game} game */
export function sayWin({ puzzle, state, elapsed }) {
  const time = sayTime(elapsed);
  const sentences = [say(`game.win.${state.hints ? "hinted" : "solved"}`, { time, count: state.hints })];
  if (state.looked) return [...sentences, say("game.win.looked")];
  if (state.hints) return [...sentences, say("game.win.no-record")];
  if (state.replay) return [...sentences, say("game.win.replay")];
  if (state.unranked)
    return [...sentences, say(`game.win.${state.unranked === "shared" ? "shared" : "repeat"}`)];
  const isThisSolve = (/** @type {Solve} */ { board, ms }) =>
    board === puzzle.signature && ms === Math.floor(elapsed);
  const place = fastestSolves(puzzle).findIndex(isThisSolve) + 1;
  if (place) sentences.push(say(place === 1 ? "game.win.best" : "game.win.placed", { place }));
  const expert = expertMs(puzzle);
  if (elapsed < expert) sentences.push(say("game.win.expert", { time: sayTime(expert) }));
  return sentences;
}
