// The fastest ten on this puzzle, and the best ever at its size and level.
import { element, setShown, setText } from "./elements.js";
import { ask } from "./requests.js";
/** @import { Standing } from "./own_time.js" */

/**
 * @typedef {{name: string, ms: number, date?: string}} Entry
 *
 * @typedef {object} Lists
 * @property {{count: number, median_ms: number, top: Entry[]} | null} puzzle Null if unlimited.
 * @property {Entry[]} best
 */

const LISTED = 10;
const MASKED_NAME = "***";

/** These requests carry no key. @param {GameView} view @returns {Promise<Lists | "unreachable">} */
export async function loadLists({ date, size, level }) {
  const [puzzle, best] = await Promise.all([
    date ? ask("GET", `puzzles/${date}/${size}`) : null,
    ask("GET", `best/${size}/${level}`),
  ]);
  if (![best, puzzle ?? best].every(({ body }) => Array.isArray(body.top))) return "unreachable";
  return { puzzle: puzzle?.body ?? null, best: best.body.top };
}

/**
 * @param {GameView} view
 * @param {Lists | "loading" | "unreachable"} lists
 * @param {Standing | null} standing
 */
export function drawLists(view, lists, standing) {
  const kind = HITORI.sayKind(view);
  const { puzzle, best } = typeof lists === "string" ? { puzzle: null, best: [] } : withOwnTime(lists, standing, view);
  let summary = "";
  if (typeof lists === "string") summary = HITORI.say(`scores.lists.${lists}`);
  else if (puzzle?.count) {
    const time = HITORI.sayTime(puzzle.median_ms);
    summary = HITORI.say("scores.lists.summary", { count: puzzle.count, time });
  } else if (puzzle) summary = HITORI.say("scores.lists.empty");
  else if (!best.length) summary = HITORI.say("scores.lists.no-best", { kind });
  setText("scores-summary", summary);
  setShown("scores-retry", lists === "unreachable", "scores-summary");

  /** @param {Entry} entry */
  const isOwn = ({ name, ms, date }) =>
    name === standing?.name && ms === standing.ms && (date ?? view.date) === view.date;
  drawTable("scores-top", HITORI.say("scores.lists.puzzle"), puzzle?.top ?? [], isOwn);
  drawTable("scores-best", HITORI.say("scores.lists.best", { kind }), best, isOwn);
}

/**
 * The lists must agree with the player's standing, though they leave out a player who is hidden.
 * @param {Lists} lists @param {Standing | null} standing @param {GameView} view @returns {Lists}
 */
function withOwnTime({ puzzle, best }, standing, { date }) {
  if (!puzzle || !standing || !date) return { puzzle, best };
  const { name, ms, count } = standing;
  /** @param {Entry[]} entries @param {Entry} own */
  const including = (entries, own) =>
    entries.some((entry) => entry.ms <= ms && [name, MASKED_NAME].includes(entry.name))
      ? entries
      : [...entries, own].sort((one, other) => one.ms - other.ms).slice(0, LISTED);
  if (count <= puzzle.count) return { puzzle: { ...puzzle, count }, best };
  const top = including(puzzle.top, { name, ms });
  const middle = count === top.length && (top[(count - 1) >> 1].ms + top[count >> 1].ms) / 2;
  return { puzzle: { count, median_ms: middle || puzzle.median_ms, top }, best: including(best, { name, ms, date }) };
}

/** @param {string} id @param {string} caption @param {Entry[]} entries @param {(entry: Entry) => boolean} isOwn */
function drawTable(id, caption, entries, isOwn) {
  const table = /** @type {HTMLTableElement} */ (element(id));
  table.hidden = !entries.length;
  table.createCaption().textContent = caption;
  table.tBodies[0].replaceChildren();
  for (const entry of entries) {
    const row = table.tBodies[0].insertRow();
    if (isOwn(entry)) row.setAttribute("aria-current", "true");
    // A name in Arabic or Hebrew must not reorder what is beside it.
    const name = document.createElement("bdi");
    name.textContent = entry.name;
    const rank = 1 + entries.findIndex(({ ms }) => ms === entry.ms);
    const cells = [String(rank), name, HITORI.sayTime(entry.ms)];
    if (entry.date) cells.push(HITORI.sayDate(entry.date));
    for (const content of cells) row.insertCell().append(content);
  }
}
