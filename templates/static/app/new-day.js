// Never call an old day today, and offer the new one to a page that was left open.

/** @typedef {{date: string, ends: number, words: Record<string, string>}} Latest From latest.json. */

const CHECK_EVERY_MS = 60_000;

/**
 * @param {URL} root
 * @param {DOMStringMap} page One that stands for today has its `date`, when that `ends`, and what
 *   it is called `now` and `afterwards`.
 * @param {() => void} onChange
 */
export function watchForNewDay(root, page, onChange) {
  const standsForToday = page.date !== undefined;
  const shown = document.querySelector("h1 time")?.getAttribute("datetime");
  if (!standsForToday && (!shown || self !== top)) return;
  // Any other day's page learns the latest day from the host. Failing that, its own will do.
  let date = page.date;
  let ends = Number(page.ends ?? 0);
  const isOver = () => Date.now() >= ends;

  async function check(isArriving = false) {
    if (standsForToday && isOver()) rename(page);
    if (document.hidden && !isArriving) return;
    const latest = await fetchLatest(root);
    const known = date ?? latest?.date ?? shown ?? "";
    date = latest?.date ?? known;
    ends = latest?.ends ?? ends;
    if (!latest || latest.date === known) return;
    onChange();
    rename(page);
    // This page came from some cache. If a reload has not helped, another would not.
    if (isArriving && !wasReloaded()) location.reload();
    else if (latest.date > known && isWanted(latest.date)) offer(latest, root);
  }

  check(true);
  setInterval(() => isOver() && check(), CHECK_EVERY_MS);
  document.addEventListener("visibilitychange", () => check());
  addEventListener("online", () => check());
  addEventListener("focus", () => check());
}

/** @param {URL} root @returns {Promise<Latest | null>} */
async function fetchLatest(root) {
  // Neither a page from disk nor a sandboxed frame may fetch.
  if (location.protocol === "file:" || origin === "null") return null;
  try {
    const latest = await (await fetch(new URL("latest.json", root), { cache: "no-store" })).json();
    return typeof latest.date === "string" ? latest : null;
  } catch {
    return null;
  }
}

/** A frame that was given a date waits for that day, and no other. @param {string} date */
function isWanted(date) {
  const { otherDay, why = "notOut" } = document.documentElement.dataset;
  return !otherDay || (why === "notOut" && otherDay <= date);
}

function wasReloaded() {
  const [arrival] = performance.getEntriesByType("navigation");
  return /** @type {PerformanceNavigationTiming | undefined} */ (arrival)?.type === "reload";
}

/** @param {DOMStringMap} page */
function rename({ now, afterwards = "" }) {
  if (!now) return;
  for (const name of document.querySelectorAll("title, main .kicker")) {
    if (name.textContent.startsWith(now)) {
      name.textContent = afterwards + name.textContent.slice(now.length);
    }
  }
}

/** It floats, so that nothing moves under a player's finger. @param {Latest} latest @param {URL} root */
function offer({ words }, root) {
  /** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, settings: object) => HTMLElementTagNameMap[Tag]} */
  const make = (tag, settings) => Object.assign(document.createElement(tag), settings);
  const bar = make("aside", { className: "new-day" });
  const text = make("p", { textContent: words.text });
  const open = make("a", { className: "button primary", textContent: words.open });
  const close = make("button", { className: "button", type: "button", textContent: words.close });
  text.setAttribute("role", "alert");
  open.href = new URL("index.html", root).href;
  // An embedded puzzle stays in its frame. A link to its own address, with a #date, would not load.
  if (self !== top) {
    open.addEventListener("click", (click) => {
      click.preventDefault();
      location.reload();
    });
  }
  close.addEventListener("click", () => {
    /** @type {HTMLElement | null} */ (document.querySelector("[tabindex='0'], .brand"))?.focus({
      preventScroll: true,
    });
    bar.remove();
  });
  bar.append(text, open, close);
  document.querySelector(".new-day")?.remove();
  (document.querySelector(".masthead") ?? document.querySelector("main"))?.before(bar);
}
