// Draw a worksheet's pages at their true size. The preview only scales them down.
import { say, saySize } from "../game/words.js";
import { arrange, BOARD_GAP, FRAME_OVERHANG, leastSquare, NUMBER_SHARE } from "./arrangement.js";
import { codeOf } from "./sets.js";
/** @import { SheetBoard } from "./boards.js" */

/** @typedef {{size: number, level: string, count: number, isLarge: boolean, hasKey: boolean, isKeyOnly?: boolean}} SheetChoices */

const POINTS_A_PIXEL = 0.75;

/**
 * Returns the type size of the numbers on the first part.
 * @param {HTMLElement} holder
 * @param {SheetBoard[]} boards
 * @param {SheetChoices} choices
 */
export function drawPages(holder, boards, choices) {
  holder.replaceChildren();
  holder.classList.toggle("large", choices.isLarge);
  const square = drawPart(holder, boards, choices, Boolean(choices.isKeyOnly));
  if (choices.hasKey && !choices.isKeyOnly) drawPart(holder, boards, choices, true);
  return NUMBER_SHARE * square;
}

/**
 * The puzzles or the key, each with its own page numbers. Returns a square's side.
 * @param {HTMLElement} holder
 * @param {SheetBoard[]} boards
 * @param {SheetChoices} choices
 * @param {boolean} isKey
 */
function drawPart(holder, boards, choices, isKey) {
  const job = { ...choices, count: boards.length, isKey };
  const pages = [addPage(holder, isKey ? ["key"] : ["puzzles", "first"])];
  const nextPage = () => pages.push(addPage(holder, [isKey ? "key" : "puzzles"]));
  const set = say("worksheet.status.set", { code: codeOf(boards) });
  const number = (/** @type {HTMLElement} */ sheet, /** @type {{page: number, pages: number}} */ numbers) =>
    (inside(sheet, ".sheet-number").textContent = `${set} · ${say("print.page", numbers)}`);
  const measure = () => {
    // The footer wraps beside the page number, so that is first given the most room that it can need.
    number(pages[pages.length - 1], { page: 88, pages: 88 });
    return arrange(roomOn(pages[pages.length - 1], choices), job);
  };
  let arrangement = measure();
  if (!isKey && choices.isLarge && arrangement.square < leastSquare(false, true)) {
    // The rules keep a page to themselves, so that the numbers can be large.
    nextPage();
    arrangement = measure();
  }
  const { columns, rows, square } = arrangement;
  boards.forEach((board, place) => {
    if (place > 0 && place % (columns * rows) === 0) nextPage();
    const area = inside(pages[pages.length - 1], ".sheet-boards");
    area.style.gridTemplate = `repeat(${rows}, 1fr) / repeat(${columns}, 1fr)`;
    area.style.gap = `${BOARD_GAP}pt`;
    const figure = area.appendChild(captioned(place + 1, choices));
    figure.style.width = `${choices.size * square + 2 * FRAME_OVERHANG}pt`;
    figure.insertAdjacentHTML("beforeend", boardPicture(board, square, isKey));
  });
  pages.forEach((page, place) => number(page, { page: place + 1, pages: pages.length }));
  return square;
}

/** @param {HTMLElement} holder @param {string[]} roles A part with `data-on` stays if it names one. */
function addPage(holder, roles) {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("page"));
  const page = /** @type {HTMLElement} */ (template.content.firstElementChild?.cloneNode(true));
  for (const optional of page.querySelectorAll("[data-on]")) {
    if (!roles.includes(optional.getAttribute("data-on") ?? "")) optional.remove();
  }
  return holder.appendChild(page);
}

/** Measured, since titles, rules and fonts differ. @param {HTMLElement} page @param {SheetChoices} choices */
function roomOn(page, choices) {
  const area = inside(page, ".sheet-boards");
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

/**
 * SVG, because a browser prints its shading even with backgrounds turned off.
 * @param {SheetBoard} board
 * @param {number} square
 * @param {boolean} isKey
 */
function boardPicture({ numbers, shaded }, square, isKey) {
  const size = Math.sqrt(numbers.length);
  const [side, type] = [size * square, NUMBER_SHARE * square];
  let [shading, rules, text] = ["", "", ""];
  for (let line = 1; line < size; line++) {
    rules += `M${line * square} 0V${side}M0 ${line * square}H${side}`;
  }
  numbers.forEach((number, at) => {
    const [x, y] = [(at % size) * square, Math.floor(at / size) * square];
    const isShaded = isKey && shaded.includes(at);
    if (isShaded) shading += `M${x} ${y}h${square}v${square}h${-square}z`;
    // A digit is about 0.7 of its type size tall.
    const place = `x="${x + square / 2}" y="${y + square / 2 + 0.35 * type}"`;
    text += `<text ${place}${isShaded ? ' class="light"' : ""}>${Number(number)}</text>`;
  });
  const outside = side + 2 * FRAME_OVERHANG;
  return `<svg viewBox="${-FRAME_OVERHANG} ${-FRAME_OVERHANG} ${outside} ${outside}" aria-hidden="true">
    <path class="shading" d="${shading}"/><path class="lines" d="${rules}"/>
    <rect width="${side}" height="${side}"/><g font-size="${type}">${text}</g></svg>`;
}

/** @param {HTMLElement} parent @param {string} selector */
function inside(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}
