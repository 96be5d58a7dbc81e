// A board as SVG, because a browser prints its shading even with backgrounds turned off.
import { FRAME_OVERHANG, NUMBER_SHARE } from "./arrangement.js";

/** The shapes that worksheet.html has, each about the centre of a square of side 1. */
export function shapeOutlines() {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("shapes"));
  return [...template.content.querySelectorAll("polygon")].map((shape) => shape.getAttribute("points"));
}

/**
 * @param {{numbers: number[], shaded: number[]}} board
 * @param {number} square Its side, in points.
 * @param {string} [symbols] "letters" or "shapes", in place of numbers.
 */
export function boardPicture({ numbers, shaded }, square, symbols) {
  const size = Math.sqrt(numbers.length);
  const [side, type] = [size * square, NUMBER_SHARE * square];
  const shapes = symbols === "shapes" && shapeOutlines();
  let [shading, rules, signs] = ["", "", ""];
  for (let line = 1; line < size; line++) {
    rules += `M${line * square} 0V${side}M0 ${line * square}H${side}`;
  }
  numbers.map(Number).forEach((number, at) => {
    const [x, y] = [(at % size) * square, Math.floor(at / size) * square];
    const [across, down] = [x + square / 2, y + square / 2];
    const ink = shaded.includes(at) ? ' class="light"' : "";
    if (ink) shading += `M${x} ${y}h${square}v${square}h${-square}z`;
    const name = symbols === "letters" ? (number + 9).toString(36).toUpperCase() : number;
    // A digit or a capital is about 0.7 of its type size tall.
    signs += shapes
      ? `<polygon${ink} points="${shapes[number - 1]}" transform="translate(${across} ${down}) scale(${square})"/>`
      : `<text${ink} x="${across}" y="${down + 0.35 * type}">${name}</text>`;
  });
  const outside = side + 2 * FRAME_OVERHANG;
  return `<svg class="sheet-board" width="${outside}pt" viewBox="${-FRAME_OVERHANG} ${-FRAME_OVERHANG} ${outside} ${outside}" aria-hidden="true">
    <path class="shading" d="${shading}"/><path class="lines" d="${rules}"/>
    <rect width="${side}" height="${side}"/><g font-size="${type}">${signs}</g></svg>`;
}
