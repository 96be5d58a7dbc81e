// Bring the copies in line with the plan: its pages, all that they load, and nothing else.
import { ROOT, addressOf, dropCopies, readCopy, updateCopy, worker } from "./copies.js";
import { fetchWhole, store } from "./storing.js";

/** Few, so that the page's own requests do not queue behind these. */
const REQUESTS_AT_ONCE = 3;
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
  const begun = /** @type {Map<string | null, Promise<void>>} */ (new Map());
  let hangsInARow = 0;

  /** Pages share files, and each is fetched once. @param {string} url */
  function copyOnce(url) {
    const copying = begun.get(addressOf(url)) ?? copy(url);
    begun.set(addressOf(url), copying);
    return copying;
  }

  /** @param {string} url */
  async function copy(url) {
    wanted.add(addressOf(url) ?? "");
    try {
      const reply = await fetchWhole(url).catch((error) => {
        if (error.name === "AbortError") hangsInARow++;
        throw error;
      });
      hangsInARow = 0;
      // Its fonts and pictures come before the other pages.
      queue.unshift(...(await store(url, reply, copyOnce)).filter((it) => !begun.has(addressOf(it))));
    } catch (error) {
      failed.push(url);
      throw error;
    }
  }

  const work = async () => {
    // A host that hangs is left for another visit.
    for (let url; hangsInARow < REQUESTS_AT_ONCE && (url = queue.shift()); ) {
      await copyOnce(url).catch(() => {});
    }
  };
  await Promise.all(Array.from({ length: REQUESTS_AT_ONCE }, work));
  const missed = [...queue, ...failed];
  if (missed.length) await updateCopy(MISSED, new Response(JSON.stringify(missed))).catch(() => {});
  else await dropCopies((address) => address === MISSED);
  return !missed.length;
}
