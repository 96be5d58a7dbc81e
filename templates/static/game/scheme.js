// Light, dark or the system's. Every page runs this in its head, so none shows in the wrong one first.
import { readSettings } from "./settings.js";
import { store } from "./store.js";

/** Each rule that asks for the system's scheme, with its query as written. @type {Map<MediaList, string>} */
const schemeQueries = new Map();

/** @param {string} theme */
function showTheme(theme) {
  document.documentElement.dataset.theme = theme;
  // A publisher's own styles know nothing of `data-theme`, so their queries are answered here.
  for (const sheet of document.styleSheets) noteSchemeQueries(sheet);
  for (const [media, query] of schemeQueries) {
    media.mediaText = query.replace(/prefers-color-scheme: (\w+)/g, (question, scheme) => {
      if (theme === "system") return question;
      return scheme === theme ? "min-width: 0px" : "max-width: 0px";
    });
  }
}

/** @param {CSSStyleSheet} sheet */
function noteSchemeQueries(sheet) {
  try {
    for (const rule of sheet.cssRules) {
      if (!(rule instanceof CSSMediaRule) || schemeQueries.has(rule.media)) continue;
      const query = rule.media.mediaText;
      if (query.includes("prefers-color-scheme")) schemeQueries.set(rule.media, query);
    }
  } catch {
    // A style from disk or from another host cannot be read.
  }
}

showTheme(readSettings().theme);
store.watch(() => showTheme(readSettings().theme));
// From the settings panel, whose script has another `store`.
addEventListener("hitori:theme", (event) => showTheme(/** @type {CustomEvent} */ (event).detail));
