// The reader's words, from the wording files by way of game/site.js.
// publisher/wording/phrases.py has the same rules for blanks.

/** @typedef {{size: number, level: string}} Kind */
/** @typedef {Record<string, string | number>} Blanks */

const BLANK = /\\([{}])|\{(\w+)(?::([a-z-]+))?\}/g;

/** The grammatical forms of the texts that `say` has given, for a later blank to ask for. */
const formsOf = /** @type {Map<string, Record<string, string>>} */ (new Map());

/**
 * The text under a key, with its {blanks} filled. `count` chooses a plural form.
 * @param {string} key
 * @param {Blanks} [blanks]
 * @returns {string}
 */
export function say(key, blanks = {}) {
  const [file, group, ...path] = key.split(".");
  let found = path.reduce((words, part) => words[part], SITE.words[`${file}.${group}`]);
  if (found.other !== undefined) {
    const count = Number(blanks[found.by ?? "count"]);
    found = found[count] ?? found[pluralForm(count)] ?? found.other;
  }
  if (typeof found === "string") return fill(found, blanks);
  const forms = Object.fromEntries(
    Object.entries(found).map(([form, text]) => [form, fill(text, blanks)]),
  );
  formsOf.set(forms.plain, forms);
  return forms.plain;
}

/** @param {string} text @param {Blanks} blanks */
function fill(text, blanks) {
  return text.replace(BLANK, (_, brace, name, form) => {
    if (brace) return brace;
    if (name in blanks) return inForm(String(blanks[name]), form);
    return capitalised(inForm(String(blanks[name[0].toLowerCase() + name.slice(1)]), form));
  });
}

/**
 * A text from `say` in another grammatical form, if it has that one.
 * @param {string} text
 * @param {string} [form]
 */
export function inForm(text, form = "plain") {
  return formsOf.get(text)?.[form] ?? (form === "lower" ? lowered(text) : text);
}

/**
 * A blank such as `p{0}`, which `Puzzle.fill` turns into a square's place, in any form that it has.
 * @param {number} position
 */
export function placeBlank(position) {
  const blank = `p{${position}}`;
  const place = SITE.words["steps.square"];
  const forms = typeof place === "string" ? [] : Object.keys(place);
  formsOf.set(blank, Object.fromEntries(forms.map((form) => [form, `p{${position}:${form}}`])));
  return blank;
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toLocaleUpperCase(SITE.language) + text.slice(1);
}

/** @param {string} text */
function lowered(text) {
  return text.charAt(0).toLocaleLowerCase(SITE.language) + text.slice(1);
}

/** Such as "one" or "few". @param {number} count */
export function pluralForm(count) {
  // For a language that it lacks, a browser would otherwise use the reader's own.
  return new Intl.PluralRules([SITE.language, "en"]).select(count);
}

/**
 * One after another, leaving out any that is empty.
 * @param {unknown[]} sentences
 */
export function saySentences(sentences) {
  return sentences.filter(Boolean).join(say("common.between_sentences"));
}

/** @param {number} size */
export function saySize(size) {
  return say("common.size", { width: size, height: size });
}

/** @param {Kind} kind */
export function sayKind({ size, level }) {
  return say("game.kind", { size: saySize(size), level: say(`common.levels.${level}`) });
}

/** @param {string} day Such as 2027-01-05. */
export function sayDate(day) {
  const date = new Date(day);
  if (SITE.usualDates && Intl.DateTimeFormat.supportedLocalesOf(SITE.language).length) {
    const asOnPages = { calendar: "gregory", numberingSystem: "latn", timeZone: "UTC" };
    return date.toLocaleDateString(SITE.language, { dateStyle: "long", ...asOnPages });
  }
  return say("common.dates.plain", {
    weekday: say(`common.weekdays.${(date.getUTCDay() + 6) % 7}`),
    day: date.getUTCDate(),
    month: say(`common.months.${date.getUTCMonth()}`),
    month_number: date.getUTCMonth() + 1,
    year: date.getUTCFullYear(),
  });
}

/** @param {number} milliseconds */
export function sayTime(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.floor(seconds / 60) % 60, seconds % 60];
  if (seconds >= 3600) parts.unshift(Math.floor(seconds / 3600));
  return parts.map((part, place) => String(part).padStart(place ? 2 : 1, "0")).join(":");
}
