// This site's corner of localStorage. docs/internals/stored-formats.md lists what is kept there.
import { TO_MAIN_SITE } from "../main-site.js";

/** The root of the site in this page's language. */
export const SITE_ROOT = new URL(
  "../../",
  /** @type {HTMLScriptElement} */ (document.currentScript).src,
);

export const store = (() => {
  // The path tells publications on one host apart, and is the same for all of one's languages.
  const prefix = `hitori:1:${new URL(TO_MAIN_SITE, SITE_ROOT).pathname}#`;
  /** What the browser refused to keep, held for as long as the page is open. */
  const unsaved = /** @type {Map<string, string>} */ (new Map());
  const listeners = /** @type {(() => void)[]} */ ([]);
  const changed = () => listeners.forEach((listener) => listener());

  /** @param {string} name @param {string} text */
  function put(name, text) {
    try {
      localStorage.setItem(prefix + name, text);
      unsaved.delete(name);
    } catch {
      unsaved.set(name, text);
    }
    return !unsaved.has(name);
  }

  addEventListener("storage", ({ key }) => (key === null || key.startsWith(prefix)) && changed());
  // A page that comes back from the browser's history has missed those events.
  addEventListener("pageshow", ({ persisted }) => persisted && changed());

  return {
    changed,

    /**
     * The value under a name, or null if there is none or it is garbled.
     * @template T
     * @param {string} name
     * @param {(value: any) => value is T} isSound
     * @returns {T | null}
     */
    read(name, isSound) {
      try {
        const value = JSON.parse(unsaved.get(name) ?? localStorage.getItem(prefix + name) ?? "");
        return isSound(value) ? value : null;
      } catch {
        return null;
      }
    },

    /** Say whether the browser kept it. @param {string} name @param {unknown} value */
    write: (name, value) => put(name, JSON.stringify(value)),

    /** Offer the browser again what it refused. */
    retry: () => unsaved.forEach((text, name) => put(name, text)),

    /** @param {string} name */
    remove(name) {
      unsaved.delete(name);
      try {
        localStorage.removeItem(prefix + name);
      } catch {
        // Storage is blocked, so it was only in memory.
      }
    },

    /** The characters that a value takes in the browser's storage. @param {string} name */
    lengthOf(name) {
      try {
        const text = localStorage.getItem(prefix + name);
        return text === null ? 0 : (prefix + name + text).length;
      } catch {
        return 0;
      }
    },

    /** @param {string} [start] */
    names(start = "") {
      const names = new Set(unsaved.keys());
      try {
        for (const key of Object.keys(localStorage)) {
          if (key.startsWith(prefix)) names.add(key.slice(prefix.length));
        }
      } catch {
        // Storage is blocked, so what is in memory is all there is.
      }
      return [...names].filter((name) => name.startsWith(start)).sort();
    },

    isFailing: () => unsaved.size > 0,

    /** @param {string} name */
    isUnsaved: (name) => unsaved.has(name),

    /** @param {() => void} listener Told of changes made elsewhere, such as in another tab. */
    watch(listener) {
      listeners.push(listener);
    },
  };
})();
