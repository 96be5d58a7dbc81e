// Store a page only after all that it needs, so that no copy is ever half a page.
import { ROOT, addressOf, readCopy, updateCopy } from "./copies.js";

const LINKS = /\b(?:href|src)="([^"]+)"|\burl\(["']?([^"')]+)/g;
const PUZZLES = /<a href="([^"]+)" data-puzzle=/g;
const LOADED = /^(static|game)\//;
const STYLE_OR_SCRIPT = /\.(css|js)(\?|$)/;
/** Milliseconds for the host to begin its reply, and then to finish it. */
const TIME_ALLOWED = { toBegin: 10_000, toFinish: 60_000 };

/** The host's reply, once all of it has come. @param {string} url */
export async function fetchWhole(url) {
  const request = new AbortController();
  let tooLate = setTimeout(() => request.abort(), TIME_ALLOWED.toBegin);
  const reply = await fetch(url, { cache: "no-cache", signal: request.signal });
  clearTimeout(tooLate);
  if (reply.status === 429 || reply.status >= 500) throw new Error(`${url}: ${reply.status}`);
  tooLate = setTimeout(() => request.abort(), TIME_ALLOWED.toFinish);
  await reply.clone().blob();
  clearTimeout(tooLate);
  return reply;
}

/**
 * Store a reply after its styles, scripts and puzzles. Returns all the files that it loads.
 * @param {string} url
 * @param {Response} reply
 * @param {(url: string) => Promise<void>} storeNeeded If this fails, any earlier copy stays.
 */
export async function store(url, reply, storeNeeded) {
  const address = addressOf(url) ?? "";
  const text = reply.ok && /\.(html|css)$/.test(address) ? await reply.clone().text() : "";
  const files = linksIn(text, LINKS, url).filter((it) => LOADED.test(addressOf(it) ?? ""));
  if (address.endsWith(".html")) {
    const needed = files.filter((file) => STYLE_OR_SCRIPT.test(file));
    for (const link of [...needed, ...puzzlesOffered(address, text)]) await storeNeeded(link);
  }
  await updateCopy(address, reply);
  return files;
}

/** Store what the reader has just been sent. @param {string} url @param {Response} reply */
export async function storeVisited(url, reply) {
  await store(url, reply, async (needed) => {
    const copy = await readCopy(addressOf(needed) ?? "");
    const isCurrent = needed.includes("?v=") ? copy?.url === needed : copy;
    if (!isCurrent) await storeVisited(needed, await fetchWhole(needed));
  });
}

/** A page's copy is of no use once a puzzle that it offers has been dropped. @param {string} address */
export async function usableCopy(address) {
  const copy = await readCopy(address);
  const text = copy && address.endsWith(".html") ? await copy.clone().text() : "";
  for (const puzzle of puzzlesOffered(address, text)) {
    if (!(await readCopy(addressOf(puzzle) ?? ""))) return undefined;
  }
  return copy;
}

/** Only the front page and a day's page count, since puzzles link to each other. @param {string} address @param {string} text */
function puzzlesOffered(address, text) {
  return address.endsWith("index.html") ? linksIn(text, PUZZLES, ROOT + address) : [];
}

/** @param {string} text @param {RegExp} pattern @param {string} url */
function linksIn(text, pattern, url) {
  const links = [...text.matchAll(pattern)].map(([, inPage, inStyle]) => inPage ?? inStyle);
  return links.filter((link) => !/^(\w+:|\/\/)/.test(link)).map((link) => new URL(link, url).href);
}
