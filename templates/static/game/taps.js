// The second half of a double tap is dropped if the first half put something else under the
// finger: a board where Resume was, or another page.

const [DOUBLE_TAP_MS, DOUBLE_TAP_PIXELS] = [500, 30];
const LAST_TAP_KEY = "hitori:last-tap";

/** The last tap on a link or a button. @type {{x: number, y: number, time: number} | null} */
let lastTap = null;
/** What it landed on, if that was on this page. @type {Element | null} */
let lastTapped = null;
/** The press under way is such a second half. */
let isStrayPress = false;

try {
  lastTap = JSON.parse(sessionStorage.getItem(LAST_TAP_KEY) ?? "null");
  sessionStorage.removeItem(LAST_TAP_KEY);
} catch {
  // With storage blocked, only the taps on this page are known.
}

/** When it happened, which on a busy phone is well before it is heard. @param {Event} event */
function timeOfTap({ timeStamp }) {
  return Date.now() - (performance.now() - timeStamp);
}

/** @param {MouseEvent} event */
function isStray(event) {
  const { target, clientX, clientY } = event;
  if (!lastTap || !(/** @type {Element} */ (target).closest("#board, #game button"))) return false;
  const { x, y, time } = lastTap;
  return (
    Math.abs(timeOfTap(event) - time) < DOUBLE_TAP_MS &&
    Math.hypot(clientX - x, clientY - y) < DOUBLE_TAP_PIXELS &&
    !lastTapped?.contains(document.elementFromPoint(x, y))
  );
}

/** @param {MouseEvent} event */
function dropIfStray(event) {
  if (event.type === "pointerdown") isStrayPress = isStray(event);
  // A click with no `detail` comes from the keyboard or from assistive technology.
  else if (!event.detail) return;
  if (isStrayPress) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === "click") rememberTap(event);
}

/** @param {MouseEvent} click */
function rememberTap(click) {
  const { target, clientX, clientY } = click;
  lastTapped = /** @type {Element} */ (target).closest("a, button");
  lastTap = lastTapped && { x: clientX, y: clientY, time: timeOfTap(click) };
  if (!lastTapped?.matches("a")) return;
  try {
    sessionStorage.setItem(LAST_TAP_KEY, JSON.stringify(lastTap));
  } catch {
    // As above.
  }
}

for (const type of /** @type {const} */ (["pointerdown", "mousedown", "click"])) {
  addEventListener(type, dropIfStray, { capture: true });
}
