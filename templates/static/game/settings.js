// What the player has chosen in the settings panel. Only what was changed is stored.
import { store } from "./store.js";

const USUAL_SETTINGS = {
  showClock: true,
  showErrors: true,
  showCopies: false,
  circleFirst: false,
  theme: "system",
};

/** @typedef {typeof USUAL_SETTINGS} Settings */

/** @param {any} settings @returns {settings is Partial<Settings>} */
export function isSettings(settings) {
  if (settings?.constructor !== Object) return false;
  const all = { ...USUAL_SETTINGS, ...settings };
  return (
    Object.entries(USUAL_SETTINGS).every(([name, usual]) => typeof all[name] === typeof usual) &&
    ["system", "light", "dark"].includes(all.theme)
  );
}

/** @returns {Settings} */
export function readSettings() {
  return { ...USUAL_SETTINGS, ...store.read("settings", isSettings) };
}

/** @param {Partial<Settings>} changes */
export function writeSettings(changes) {
  store.write("settings", { ...store.read("settings", isSettings), ...changes });
}
