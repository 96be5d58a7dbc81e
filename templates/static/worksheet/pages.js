// Draw a worksheet's pages at their true size. The preview only scales them down.
import { say, saySize } from "../game/words.js";
import { arrangePages, BOARD_GAP, NUMBER_SHARE, smallestSquare } from "./arrangement.js";
import { boardPicture } from "./picture.js";
import { codeOf } from "./sets.js";
/** @import { SheetBoard } from "./boards.js" */

/**
 * @typedef {object} SheetChoices A set that an earlier release kept lacks the optional ones.
 * @property {number} size
 * @property {string} level
 * @property {number} count
 * @property {boolean} isLarge
 * @property {boolean} hasKey
 * @property {boolean} [isKeyOnly]
 * @property {string} [title] In place of the site's.
 * @property {number} [perPage] 0 leaves it to us.
 * @property {string} [symbols]
 * @property {string} [lesson] A technique.
 */

const POINTS_A_PIXEL = 0.75;
/** The squares to try for a lesson's pictures, in points. Large type has its own. */
const LESSON_SQUARES = [29, 26, 23, 21, 19, 17];

/**
 * Returns the first part's smallest type for a board, and the most boards on one of its pages.
 * @param {HTMLElement} holder
 * @param {SheetBoard[]} boards
 * @param {SheetChoices} choices
 */
export function drawSet(holder, boards, choices) {
  holder.replaceChildren();
  holder.classList.toggle("large", choices.isLarge);
  const pages = drawPart(holder, boards, choices, Boolean(choices.isKeyOnly));
  if (choices.hasKey && !choices.isKeyOnly) drawPart(holder, boards, choices, true);
  return {
    points: Math.floor(NUMBER_SHARE * smallestSquare(pages)),
    perPage: Math.max(...pages.map((page) => page.boards)),
  };
}

/**
 * The puzzles or the key, each with its own page numbers.
 * @param {HTMLElement} holder
 * @param {SheetBoard[]} boards
 * @param {SheetChoices} choices
 * @param {boolean} isKey
 */
function drawPart(holder, boards, choices, isKey) {
  const set = say("worksheet.status.set", { code: codeOf(boards) });
  const number = (/** @type {HTMLElement} */ sheet, /** @type {{page: number, pages: number}} */ numbers) =>
    (inside(sheet, ".sheet-number").textContent = `${set} · ${say("print.page", numbers)}`);
  /** @type {HTMLElement[]} */
  const pages = [];
  const nextPage = () => {
    const page = holder.appendChild(blankPage(isKey ? ["key"] : ["puzzles", pages.length ? "" : "first"], choices));
    // The footer wraps beside the page number, so that is first given the most room that it can need.
    number(page, { page: 88, pages: 88 });
    pages.push(page);
    return inside(page, ".sheet-boards");
  };

  if (choices.lesson && !isKey) drawLesson(choices.lesson, nextPage);
  const first = nextPage();
  const [firstRoom, laterRoom] = [roomOn(first, choices), roomOn(nextPage(), choices)];
  pages.pop()?.remove();
  const job = { ...choices, count: boards.length, isKey, perPage: isKey ? 0 : choices.perPage };
  const arrangements = arrangePages(firstRoom, laterRoom, job);
  let drawn = 0;
  arrangements.forEach(({ columns, rows, square, boards: count }, place) => {
    const area = place ? nextPage() : first;
    area.style.gridTemplate = `repeat(${rows}, 1fr) / repeat(${columns}, 1fr)`;
    area.style.gap = `${BOARD_GAP}pt`;
    for (const { numbers, shaded } of boards.slice(drawn, drawn + count)) {
      const picture = boardPicture({ numbers, shaded: isKey ? shaded : [] }, square, choices.symbols);
      area.appendChild(captioned(++drawn, choices)).insertAdjacentHTML("beforeend", picture);
    }
  });
  pages.forEach((page, place) => number(page, { page: place + 1, pages: pages.length }));
  return arrangements;
}

/** @param {string[]} roles A part with `data-on` stays if it names one. @param {SheetChoices} choices */
function blankPage(roles, { title, symbols }) {
  const page = copyOf("page")[0];
  if (title?.trim()) inside(page, ".sheet-title b").textContent = title;
  if (symbols === "letters" || symbols === "shapes") {
    inside(page, ".sheet-rules li").textContent = say(`print.worksheet.repeat_rule.${symbols}`);
  }
  for (const optional of page.querySelectorAll("[data-on]")) {
    if (!roles.includes(optional.getAttribute("data-on") ?? "")) optional.remove();
  }
  return page;
}

/**
 * On one page, with pictures as large as that allows; or else on several, where a passage is parted
 * only if no page could hold it.
 * @param {string} technique
 * @param {() => HTMLElement} nextPage
 */
function drawLesson(technique, nextPage) {
  const lessonPage = () => Object.assign(nextPage(), { className: "sheet-lesson" });
  let area = lessonPage();
  const overflows = () => area.scrollHeight > area.clientHeight;
  /** @param {Element} passage */
  const pour = (passage) => {
    area.append(passage);
    if (overflows() && area.childElementCount > 1) (area = lessonPage()).append(passage);
    if (!overflows() || !passage.matches("div")) return;
    passage.remove();
    [...passage.children].forEach(pour);
  };
  const passages = copyOf(`lesson-${technique}`);
  for (const figure of passages.flatMap((passage) => [...passage.querySelectorAll("figure")])) {
    figure.style.setProperty("--squares", figure.dataset.squares ?? "");
  }
  area.append(...passages);
  for (const square of LESSON_SQUARES) {
    area.style.setProperty("--lesson-square", `${square}pt`);
    if (!overflows()) return;
  }
  area.style.removeProperty("--lesson-square");
  area.replaceChildren();
  passages.forEach(pour);
}

/** The elements of a template. @param {string} id */
function copyOf(id) {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById(id));
  return /** @type {HTMLElement[]} */ ([...document.importNode(template.content, true).children]);
}

/** Measured, since titles, rules and fonts differ. @param {HTMLElement} area @param {SheetChoices} choices */
function roomOn(area, choices) {
  const sample = area.appendChild(captioned(choices.count, choices));
  // A browser rounds these to the nearest pixel.
  const room = {
    width: (area.clientWidth - 1) * POINTS_A_PIXEL,
    height: (area.clientHeight - 1) * POINTS_A_PIXEL,
    captionWidth: (sample.offsetWidth + 1) * POINTS_A_PIXEL,
    captionHeight: (sample.offsetHeight + 1) * POINTS_A_PIXEL,
  };
  sample.remove();
  return room;
}

/** @param {number} number @param {SheetChoices} choices */
function captioned(number, { size, level }) {
  const figure = document.createElement("figure");
  const caption = figure.appendChild(document.createElement("figcaption"));
  const name = caption.appendChild(document.createElement("b"));
  name.textContent = say("print.worksheet.puzzle", { number });
  const kind = { size: saySize(size), level: say(`common.levels.${level}`) };
  caption.appendChild(document.createElement("span")).textContent = say("print.worksheet.detail", kind);
  return figure;
}

/** @param {HTMLElement} parent @param {string} selector */
function inside(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}
