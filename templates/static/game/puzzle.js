// A puzzle as publisher/site/game/packing.py packs it, and its hints' sentences.
import { Rules, breaksNoRule } from "./rules.js";
import { capitalised, inForm, say } from "./words.js";

/**
 * @typedef {object} Step
 * @property {number} square The one that it settles.
 * @property {string} rung
 * @property {string} text
 * @property {Record<string, string>} plurals By plural form, other texts for the count of `sealed`.
 * @property {number[]} needs The squares that must be marked first.
 * @property {number[]} because The squares that it rests on.
 * @property {number[]} chain A supposition, then what would follow.
 * @property {number[]} sealed The area that would be walled off, shaded squares included.
 *
 * @typedef {object} Packed
 * @property {string} level
 * @property {number[]} numbers
 * @property {number[]} shaded
 * @property {(Partial<Step> & {rung: string, text: string})[]} forms
 * @property {number[][]} hints
 * @property {string[]} [techniques] Those that its solve uses. A dealt board lacks them.
 * @property {string} [language] That of its sentences, in a save.
 */

export class Puzzle {
  /** @param {Packed} packed */
  constructor({ level, numbers, shaded, forms, hints }) {
    this.level = level;
    this.numbers = numbers;
    this.size = Math.sqrt(numbers.length);
    this.answer = new Set(shaded);
    this.rules = new Rules(numbers);
    /** Ties a save to these very numbers. */
    this.signature = numbers
      .reduce((hash, number) => Math.imul(hash ^ number, 16777619) >>> 0, 2166136261)
      .toString(36);
    /** @type {Step[]} */
    this.steps = hints.map(([index, ...squares]) => {
      const form = forms[index];
      const pick = (/** @type {number[]} */ positions = []) => positions.map((at) => squares[at]);
      return {
        square: squares[0],
        rung: form.rung,
        text: this.fill(form.text, squares),
        plurals: Object.fromEntries(
          Object.entries(form.plurals ?? {}).map(([name, text]) => [name, this.fill(text, squares)]),
        ),
        needs: pick(form.needs),
        because: pick(form.because),
        chain: pick(form.chain),
        sealed: pick(form.sealed),
      };
    });
  }

  /** Counted from 1, as sentences count. @param {number} square */
  place(square) {
    return { row: Math.floor(square / this.size) + 1, column: (square % this.size) + 1 };
  }

  /** The blanks that name a square in a sentence. @param {number} square */
  named(square) {
    return { number: this.numbers[square], square: say("steps.square", this.place(square)) };
  }

  /** @param {string} text @param {number[]} squares */
  fill(text, squares) {
    const blank = /([pnl])\{(\d+)(?:,(\d+))?(?::([a-z-]+))?\}/gi;
    return text.replace(blank, (_, letter, first, second, form) => {
      const words = inForm(this.blank(letter.toLowerCase(), squares[first], squares[second]), form);
      return letter === letter.toLowerCase() ? words : capitalised(words);
    });
  }

  /** @param {string} letter @param {number} square @param {number} other */
  blank(letter, square, other) {
    if (letter === "n") return String(this.numbers[square]);
    const place = this.place(square);
    if (letter === "p") return say("steps.square", place);
    return say(place.row === this.place(other).row ? "steps.row" : "steps.column", place);
  }
}

/** Whether a stored board can be played. @param {any} packed @returns {packed is Packed} */
export function isPacked(packed) {
  try {
    const { level, numbers, size, answer, rules, steps } = new Puzzle(packed);
    const isSquare = (/** @type {number} */ square) =>
      Number.isInteger(square) && square in numbers;
    return (
      Object.hasOwn(SITE.words["common.levels"], level) &&
      numbers.every((number) => Number.isInteger(number) && number >= 1 && number <= size) &&
      breaksNoRule(rules.breaches((square) => answer.has(square))) &&
      steps.every(
        ({ square, rung, needs, because, chain, sealed }) =>
          Object.hasOwn(SITE.lessons, rung) &&
          [square, needs, because, chain, sealed].flat().every(isSquare),
      )
    );
  } catch {
    return false;
  }
}
