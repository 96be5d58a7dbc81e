// The settings panel.
import { part } from "./board.js";
import { CIRCLED, SHADED } from "./game.js";
import { readSettings, writeSettings } from "./settings.js";

const SWITCHES = /** @type {const} */ ([
  ["show-clock", "showClock"],
  ["show-errors", "showErrors"],
  ["show-copies", "showCopies"],
  ["circle-first", "circleFirst"],
]);

/** What a tap gives an unmarked square, and what a second tap or a long press gives. */
export function markOrder() {
  return readSettings().circleFirst ? [CIRCLED, SHADED] : [SHADED, CIRCLED];
}

/** @param {() => void} onChange */
export function listenToSettings(onChange) {
  const panel = part("settings-panel");
  panel.hidden = false;
  panel.addEventListener("change", ({ target }) => {
    const { id, checked, value } = /** @type {HTMLInputElement} */ (target);
    const name = new Map(SWITCHES).get(/** @type {any} */ (id));
    writeSettings(name ? { [name]: checked } : { theme: value });
    onChange();
  });
}

export function drawSettings() {
  const settings = readSettings();
  part("game").classList.toggle("no-clock", !settings.showClock);
  part("game").classList.toggle("circle-first", settings.circleFirst);
  dispatchEvent(new CustomEvent("hitori:theme", { detail: settings.theme }));
  for (const [id, name] of SWITCHES) Object.assign(part(id), { checked: settings[name] });
  Object.assign(part("theme"), { value: settings.theme });
  // A publisher's own base.html may not load scheme.js.
  part("theme-choice").hidden = !document.documentElement.dataset.theme;
}
