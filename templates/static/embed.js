// For another site's page: fit each of this site's frames to the height of its puzzle.
// It is published as embed.js at the site's root. framed.js is the other side.

const MOST_HEIGHT = 10_000;
/** A frame's address after the site's root. It may be a translation's, or have lost `.html`. */
const EMBEDDED_PAGE = /^([a-z]{2,3}(-\w+)*\/)?embed\/\d+x\d+/;
/** The origin that each frame first spoke from. @type {WeakMap<Element, {src: string, origin: string}>} */
const firstHeard = new WeakMap();

/**
 * Those inside shadow roots too.
 * @template {"iframe" | "script"} Tag
 * @param {Tag} tag
 * @param {ParentNode} within
 * @returns {HTMLElementTagNameMap[Tag][]}
 */
function everyElement(tag, within = document) {
  const roots = [...within.querySelectorAll("*")].flatMap(({ shadowRoot }) => shadowRoot ?? []);
  return [...within.querySelectorAll(tag), ...roots.flatMap((root) => everyElement(tag, root))];
}

// A script inside a shadow root is not told which it is.
const ownScripts = document.currentScript
  ? [/** @type {HTMLScriptElement} */ (document.currentScript)]
  : everyElement("script").filter(({ src }) => /\/embed\.js(\?|$)/.test(src));
const siteRoots = ownScripts.map(({ src }) => new URL(".", src).href);

/** The page may add frames at any time. */
const ourFrames = () =>
  everyElement("iframe").filter(({ src }) =>
    siteRoots.some((root) => src.startsWith(root) && EMBEDDED_PAGE.test(src.slice(root.length))),
  );

/**
 * A site that has moved redirects its frames, and a sandboxed frame has no origin. So a frame may
 * speak from any origin at first, but not from another that it is sent to afterwards.
 * @param {HTMLIFrameElement} frame
 * @param {string} origin
 */
function showsOurPage(frame, origin) {
  const { src } = frame;
  if (firstHeard.get(frame)?.src !== src) firstHeard.set(frame, { src, origin });
  return origin === firstHeard.get(frame)?.origin || origin === new URL(src).origin;
}

addEventListener("message", ({ source, origin, data }) => {
  if (data?.type !== "hitori:height" || !(Number.isFinite(data.height) && data.height > 0)) return;
  const frame = ourFrames().find(({ contentWindow }) => source && contentWindow === source);
  if (!frame || !showsOurPage(frame, origin)) return;
  const isBorderBox = getComputedStyle(frame).boxSizing === "border-box";
  const borders = isBorderBox ? frame.offsetHeight - frame.clientHeight : 0;
  frame.style.height = `${Math.min(data.height, MOST_HEIGHT) + borders}px`;
});

// A frame that loaded before this script has already spoken.
for (const frame of ourFrames()) frame.contentWindow?.postMessage({ type: "hitori:measure" }, "*");
