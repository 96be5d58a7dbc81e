// Bring the copies in line with the plan: its pages, all that they load, and nothing else.
import { ROOT, addressOf, dropCopies, readCopy, updateCopy, worker } from "./copies.js";

/** Few, so that the page's own requests do not queue behind these. */
const REQUESTS_AT_ONCE = 3;
const LINKS = /\b(?:href|src)="([^"]+)"|\burl\(["']?([^"')]+)/g;
/** Milliseconds for the host to begin its reply, and then to finish it. */
const TIME_ALLOWED = { toBegin: 10_000, toFinish: 60_000 };
/** The list of files that could not be fetched. It is kept among the copies, since a worker forgets. */
const MISSED = "missed.json";

let isCatchingUp = false;

/** No file that fails stops the others, or the worker's install. */
export async function renewCopies() {
  const wanted = new Set(PLAN.always);
  // Old and withdrawn days go first, in case the signal fails part way.
  await dropCopies((address) => address.startsWith("daily/") && !wanted.has(address));
  const urls = PLAN.always.map((address) => ROOT + address);
  // What a missed page loads is not known, so nothing more is dropped until the next plan.
  if (await fetchCopies(urls, wanted)) {
    await dropCopies((address) => !wanted.has(address) && !PLAN.onceUsed.includes(address));
  }
}

// Each visit tries again for what the last attempt missed. This listens before `answer` does, whose
// reply keeps the event from later listeners.
worker.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.waitUntil(fetchMissed().catch(() => {}));
});

async function fetchMissed() {
  const list = await readCopy(MISSED);
  if (!list || isCatchingUp) return;
  isCatchingUp = true;
  try {
    await fetchCopies(await list.json(), new Set());
  } finally {
    isCatchingUp = false;
  }
}

/**
 * Fetch these and all that they load, and say whether every file came.
 * @param {string[]} queue
 * @param {Set<string>} wanted Gains the address of each file that they load.
 */
async function fetchCopies(queue, wanted) {
  const failed = /** @type {string[]} */ ([]);
  let hangsInARow = 0;
  const work = async () => {
    // A host that hangs is left for another visit.
    for (let url; hangsInARow < REQUESTS_AT_ONCE && (url = queue.shift()); ) {
      try {
        for (const link of await fetchCopy(url)) {
          const address = addressOf(link);
          if (!address || !/^(static|game)\//.test(address) || wanted.has(address)) continue;
          wanted.add(address);
          // A page is of no use without these, so they come before the other pages.
          queue.unshift(link);
        }
        hangsInARow = 0;
      } catch (error) {
        failed.push(url);
        if (/** @type {Error} */ (error).name === "AbortError") hangsInARow++;
      }
    }
  };
  await Promise.all(Array.from({ length: REQUESTS_AT_ONCE }, work));
  const missed = [...queue, ...failed];
  if (missed.length) await updateCopy(MISSED, new Response(JSON.stringify(missed))).catch(() => {});
  else await dropCopies((address) => address === MISSED);
  return !missed.length;
}

/** Returns the file's links. @param {string} url */
async function fetchCopy(url) {
  const [address, request] = [addressOf(url) ?? "", new AbortController()];
  const tooLate = setTimeout(() => request.abort(), TIME_ALLOWED.toBegin);
  const reply = await fetch(url, { cache: "no-cache", signal: request.signal });
  clearTimeout(tooLate);
  setTimeout(() => request.abort(), TIME_ALLOWED.toFinish);
  if (reply.status === 429 || reply.status >= 500) throw new Error(`${url}: ${reply.status}`);
  const text = reply.ok && /\.(html|css)$/.test(address) ? await reply.clone().text() : "";
  await updateCopy(address, reply);
  const links = [...text.matchAll(LINKS)].map(([, inPage, inStyle]) => inPage ?? inStyle);
  return links.filter((link) => !/^(\w+:|\/\/)/.test(link)).map((link) => new URL(link, url).href);
}
