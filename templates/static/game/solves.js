// The daily puzzles that this player has solved, and the streaks that they make.
import { store } from "./store.js";

/**
 * @typedef {object} Solve
 * @property {string} board The puzzle's signature.
 * @property {string} on The date on the player's calendar.
 * @property {number} ms
 * @property {number} [hints]
 * @property {boolean} [looked] The answer was opened first.
 * @property {string[]} [alsoOn] Dates on which it was first solved in other browsers.
 */

const MS_IN_A_DAY = 86_400_000;

/** @param {any} day @returns {day is string} */
function isDay(day) {
  return typeof day === "string" && /^\d{4}-\d\d-\d\d$/.test(day) && !isNaN(Date.parse(day));
}

/** @param {any} solve @returns {solve is Solve} */
export function isSolve(solve) {
  const { on, ms, board, hints = 0, alsoOn = [] } = solve ?? {};
  return (
    typeof board === "string" &&
    [ms, hints].every((figure) => Number.isFinite(figure) && figure >= 0) &&
    Array.isArray(alsoOn) &&
    [on, ...alsoOn].every(isDay)
  );
}

/** The date on the player's own calendar. */
export function localDay() {
  const now = new Date();
  const day = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
  return day.toISOString().slice(0, 10);
}

/** Days since 1970. @param {string} day */
export function dayNumber(day) {
  return Math.round(Date.parse(day) / MS_IN_A_DAY);
}

/** The better solve, with the dates of both, so that no streak loses a day. @param {Solve} ours @param {Solve} theirs */
export function mergeSolves(ours, theirs) {
  const isBetter =
    Number(Boolean(theirs.looked)) - Number(Boolean(ours.looked)) ||
    (theirs.hints ?? 0) - (ours.hints ?? 0) ||
    theirs.ms - ours.ms;
  const better = isBetter < 0 && theirs.board === ours.board ? theirs : ours;
  const dates = new Set([ours, theirs].flatMap(({ on, alsoOn = [] }) => [on, ...alsoOn]));
  dates.delete(better.on);
  return dates.size ? { ...better, alsoOn: [...dates].sort() } : better;
}

export function dailySolves() {
  return store.names("solved:").flatMap((name) => {
    const [day, solve] = [name.split(/[:/]/)[1], store.read(name, isSolve)];
    return solve && isDay(day) ? [{ day, ...solve }] : [];
  });
}

/**
 * A streak counts the puzzles' own days. Solving one puzzle a day from the archive makes a streak
 * too, and so does a mixture of the two: whichever count is highest stands.
 */
export function streaks() {
  const today = dayNumber(localDay());
  const solves = dailySolves().flatMap(({ day, on, alsoOn = [] }) =>
    [on, ...alsoOn].map((date) => ({ own: dayNumber(day), on: dayNumber(date) })),
  );
  const isTimely = (/** @type {{own: number, on: number}} */ { own, on }) =>
    Math.abs(own - on) <= 1;
  const countings = [
    solves.map(({ own }) => own),
    solves.map(({ on }) => on),
    solves.map((solve) => (isTimely(solve) ? solve.own : solve.on)),
  ];
  // Far to the east of the publisher, the newest puzzle is often yesterday's.
  const recent = solves.filter((solve) => isTimely(solve) && solve.on >= today - 1);
  const oldestEnd = Math.min(today - 1, ...recent.map(({ own }) => own));
  const runs = countings.flatMap(runsOf);
  const longestOf = (/** @type {typeof runs} */ some) =>
    Math.max(0, ...some.map((run) => run.days));
  return {
    current: longestOf(runs.filter(({ end }) => end >= oldestEnd)),
    longest: longestOf(runs),
  };
}

/** Each run of days in a row. @param {number[]} dayNumbers */
function runsOf(dayNumbers) {
  const all = new Set(dayNumbers);
  return [...all]
    .filter((day) => !all.has(day + 1))
    .map((end) => {
      let days = 1;
      while (all.has(end - days)) days++;
      return { end, days };
    });
}
