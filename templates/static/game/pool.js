// The pool of unlimited boards, as publisher/site/game/pages.py writes it, and a board's disguises.
import { SITE_ROOT } from "./store.js";
/** @import { Packed } from "./puzzle.js" */
/** @import { Kind } from "./words.js" */

const MOST_LOADING_MS = 10_000;

/** @param {Kind} kind @param {number} number @returns {Promise<Packed[]>} */
export function loadBatch({ size, level }, number) {
  const script = document.createElement("script");
  // The date keeps a cache from hiding last night's boards.
  const today = new Date().toISOString().slice(0, 10);
  const address = `${SITE.pool.folder}/${size}-${level}-${number}.js?on=${today}`;
  script.src = new URL(address, SITE_ROOT).href;
  return new Promise((resolve, reject) => {
    const giveUp = () => {
      script.remove();
      reject(new Error(script.src));
    };
    script.addEventListener("boards", (event) =>
      resolve(/** @type {CustomEvent} */ (event).detail),
    );
    // A script that loads without giving its boards has failed too.
    script.onload = script.onerror = giveUp;
    setTimeout(giveUp, MOST_LOADING_MS);
    document.head.append(script);
  });
}

/**
 * @param {Packed} packed
 * @param {number} turn From 0 to 7: its bits flip the rows, flip the columns and swap the two.
 * @param {number[]} names What the numbers 1, 2, 3… become.
 * @returns {Packed}
 */
export function disguised(packed, turn, names) {
  const size = names.length;
  const turned = (/** @type {number} */ square) => {
    const [down, across] = [Math.floor(square / size), square % size];
    const row = turn & 1 ? size - 1 - down : down;
    const column = turn & 2 ? size - 1 - across : across;
    return turn & 4 ? column * size + row : row * size + column;
  };
  const numbers = [...packed.numbers];
  packed.numbers.forEach((number, square) => (numbers[turned(square)] = names[number - 1]));
  const hints = packed.hints.map(([form, ...squares]) => [form, ...squares.map(turned)]);
  return { level: packed.level, numbers, shaded: packed.shaded.map(turned), forms: packed.forms, hints };
}
