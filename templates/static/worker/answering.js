// Answer a request from the host if it can be reached, and otherwise from a copy.
import { ROOT, addressOf, readCopy } from "./copies.js";
import { storeVisited, usableCopy } from "./storing.js";

/** Milliseconds to wait on a weak signal. A front page whose day is over is a last resort. */
const PATIENCE = { usual: 3000, frontPage: 15000 };
const OTHER_PAGES = /^(archive|daily|techniques|printable|walkthrough|worksheet)(\/|\.html$|$)/;
const planned = new Set([...PLAN.always, ...PLAN.onceUsed]);

/**
 * Only this site's own files are touched. The leaderboard, and anything else on the host, is not.
 * @param {FetchEvent} event
 */
export function answer(event) {
  const { url, method, mode } = event.request;
  const asked = addressOf(url);
  if (method !== "GET" || asked === null) return;
  const address = possibleAddresses(asked).find((it) => planned.has(it));
  if (address) event.respondWith(fromHostOrCopy(event, address));
  else if (/^(static|game)\//.test(asked)) event.respondWith(linkedFile(event, asked));
  else if (mode === "navigate" && OTHER_PAGES.test(asked)) {
    event.respondWith(unplannedPage(event, asked));
  } else if (mode === "navigate" && PLAN.translations.some((root) => asked.startsWith(root))) {
    // A translation has its own worker and copies, but only once it has been visited.
    event.respondWith(fetch(event.request).catch(notice));
  }
}

/** Hosts drop `.html` and `index.html`, and drop or add the last slash. @param {string} asked */
function possibleAddresses(asked) {
  const bare = asked.replace(/\/$/, "");
  return [bare || "index.html", `${bare}.html`, `${bare}/index.html`];
}

/**
 * A newer worker may have stored it, and been cut off before it could take charge.
 * @param {FetchEvent} event
 * @param {string} asked
 */
async function unplannedPage(event, asked) {
  for (const address of possibleAddresses(asked)) {
    if (await readCopy(address).catch(() => undefined)) return fromHostOrCopy(event, address);
  }
  return fetch(event.request).catch(notice);
}

/** A style, script, font or picture. @param {FetchEvent} event @param {string} address */
async function linkedFile(event, address) {
  const copy = await readCopy(address).catch(() => undefined);
  if (!copy) return fetch(event.request);
  // An address with a hash in it always has the same content.
  const isSame = copy.url === event.request.url && copy.url.includes("?v=");
  return isSame ? copy : fromHostOrCopy(event, address);
}

/** @param {FetchEvent} event @param {string} address */
async function fromHostOrCopy(event, address) {
  const { url, mode, redirect } = event.request;
  // Past the browser's own cache, which may hold yesterday's page.
  const fromHost = fetch(url, { cache: "no-cache", redirect }).catch(() => undefined);
  // A full disk costs the copy, and not the page.
  const kept = fromHost.then((reply) => reply && storeVisited(ROOT + address, reply.clone()));
  event.waitUntil(kept.catch(() => {}));

  const isOld = address === "index.html" && !(await isFrontPageTodays().catch(() => false));
  const patience = isOld ? PATIENCE.frontPage : PATIENCE.usual;
  /** @type {Promise<undefined>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, patience));
  const reply = await Promise.race([fromHost, tooLate]);
  if (reply && reply.status < 500) return reply;
  const copy = await usableCopy(address).catch(() => undefined);
  return copy ?? (await fromHost) ?? (mode === "navigate" ? notice() : Response.error());
}

/** parts/app.html says when the page's day ends. */
async function isFrontPageTodays() {
  const page = await (await readCopy("index.html"))?.text();
  return Date.now() < Number(page?.match(/data-ends="(\d+)"/)?.[1]);
}

/** It is shown at any depth, and its links start from the root. It offers only what is kept. */
async function notice() {
  let page = PLAN.notice.replace(/<head\b[^>]*>/, (head) => `${head}<base href="${ROOT}">`);
  for (const [button, address] of page.matchAll(/<a class="button[^>]*href="([^"]+)".*?<\/a>/g)) {
    const isKept = !planned.has(address) || (await usableCopy(address).catch(() => undefined));
    if (!isKept) page = page.replace(button, "");
  }
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return new Response(page, { status: 503, headers });
}
