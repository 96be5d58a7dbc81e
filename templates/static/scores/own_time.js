// After a win: the offer to add the time, and then where it falls among all.
import { element, field, scrollDownTo, setShown, setText } from "./elements.js";
import { checkNickname } from "./nickname.js";
import { savedPlayer, sharedTime } from "./saved.js";

/**
 * @typedef {object} Standing
 * @property {number} rank
 * @property {number} count
 * @property {number} slower
 * @property {string} name
 * @property {number} ms
 * @property {{step_ms: number, counts: number[]}} spread
 */

/** With fewer times than this, the list shows them all. */
const FEWEST_FOR_A_CHART = 11;
/** Time to see the finished board, and for a stray second tap to land where it was aimed. */
const PAUSE_AFTER_WIN_MS = 1000;

/** On a short screen the offer is out of sight. A player who has begun to scroll is left alone. */
export function revealOffer() {
  const scrolledTo = scrollY;
  setTimeout(() => scrollY === scrolledTo && scrollDownTo("scores-own"), PAUSE_AFTER_WIN_MS);
}

/** @param {GameView} view @param {Standing | null} standing @param {boolean} isStuck */
export function drawOwnTime(view, standing, isStuck) {
  const [player, time] = [savedPlayer(), sharedTime(view)];
  const nameRefused = Boolean(player?.refused);
  // Without a key that lasts, the player could not delete the time later.
  const canKeepKey = !HITORI.store.isFailing();
  const offered = canKeepKey && (time ? time.state === "waiting" && nameRefused : Boolean(view.firstSolve));
  element("scores-own").hidden = !offered && !time;

  const input = field("scores-name");
  const hadFocus = document.activeElement === element("scores-place");
  input.defaultValue = player?.name ?? "";
  const isStillRefused = nameRefused && input.value === player?.name;
  checkNickname("scores-name", isStillRefused ? HITORI.say("scores.player.held") : "");
  setShown("scores-offer", offered, "scores-place");
  if (offered && hadFocus) input.focus();

  let sentences = "";
  if (standing && time) sentences = sayStanding(standing, standing.ms !== (view.firstSolve ?? time).ms);
  else if (time && !offered) {
    const isSending = time.state === "waiting" && !isStuck;
    sentences = HITORI.say(`scores.time.${isSending ? "sending" : time.state}`);
    if (time.state === "waiting" && !canKeepKey) sentences = HITORI.say("scores.player.no-storage");
  }
  setText("scores-place", sentences);
  element("scores-place").classList.toggle("ranked", Boolean(standing));

  const charted = standing && standing.count >= FEWEST_FOR_A_CHART;
  const chartIsNew = charted && element("scores-spread").hidden;
  element("scores-spread").hidden = !charted;
  if (charted) drawSpread(standing);
  if (chartIsNew && hadFocus) scrollDownTo("scores-own");
}

/** A sentence a line. @param {Standing} standing @param {boolean} isSecond Another time counts, not this one. */
function sayStanding({ rank, count, slower, ms }, isSecond) {
  const place = HITORI.say("scores.time.rank", { rank, count });
  if (isSecond) return `${place}\n${HITORI.say("scores.time.second", { time: HITORI.sayTime(ms) })}`;
  if (count === 1) return HITORI.say("scores.time.first");
  const percent = Math.floor((100 * slower) / (count - 1));
  return percent ? `${place}\n${HITORI.say("scores.time.faster", { percent })}` : place;
}

/** @param {Standing} standing */
function drawSpread({ ms, spread: { step_ms: step, counts } }) {
  const last = counts.length - 1;
  const own = Math.min(Math.floor(ms / step), last);
  const tallest = Math.max(...counts, 1);
  const bars = document.createElement("div");
  counts.forEach((count, place) => {
    const bar = bars.appendChild(document.createElement("span"));
    bar.style.setProperty("--height", count ? `max(2px, ${(100 * count) / tallest}%)` : "0%");
    if (place === own) bar.dataset.you = HITORI.say("scores.time.you");
  });
  const axis = document.createElement("p");
  const slowest = HITORI.say("scores.time.slowest", { time: HITORI.sayTime(step * last) });
  for (const label of [HITORI.sayTime(0), HITORI.sayTime((step * counts.length) / 2), slowest]) {
    axis.appendChild(document.createElement("span")).textContent = label;
  }
  const chart = element("scores-spread");
  chart.setAttribute("aria-label", HITORI.say("scores.time.chart", { time: HITORI.sayTime(ms) }));
  chart.replaceChildren(bars, axis);
}
