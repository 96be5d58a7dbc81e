// An unlimited board as the code in a shared link. The code holds the whole board, so it owes
// nothing to the pool or the generator. It can never change: see docs/internals/stored-formats.md.
import { SHADED, UNMARKED } from "./game.js";
import { shadingHint } from "./hints.js";
import { linkedBoard } from "./linked-hints.js";
import { isPacked } from "./puzzle.js";
/** @import { LinkedStep } from "./linked-hints.js" */
/** @import { Puzzle } from "./puzzle.js" */

const LINK_VERSION = "1";
const LINK_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const LINK_LEVELS = ["easy", "medium", "hard", "expert", "master"];
const LINK_RUNGS = [
  "printed-patterns",
  "corners-and-edges",
  "sealed-pockets",
  "cutting-the-board",
  "short-chains",
];
const [SMALLEST_SIZE, LARGEST_SIZE] = [4, 25];
const MOST_LINK_DIGITS = 8000;
const CHECK_PRIME = 238_321n;

/** @param {Puzzle} puzzle */
export function linkCode(puzzle) {
  const { size, level, numbers, answer } = puzzle;
  const area = numbers.length;
  /** Each value, and how many values it could have had. @type {number[][]} */
  const fields = [
    [size, LARGEST_SIZE + 1],
    [LINK_LEVELS.indexOf(level), LINK_LEVELS.length],
  ];
  numbers.forEach((number, square) =>
    fields.push([number - 1, size], [Number(answer.has(square)), 2]),
  );
  for (const { rung, square, needs, because, chain, sealed } of stepsToShare(puzzle)) {
    fields.push([LINK_RUNGS.indexOf(rung), LINK_RUNGS.length], [square, area]);
    const lit = because.filter((other) => !needs.includes(other) && !chain.includes(other));
    for (const list of [needs, lit, chain, chain.length ? [] : sealed.slice(0, 1)]) {
      fields.push(
        ...list.flatMap((member) => [
          [1, 2],
          [member, area],
        ]),
        [0, 2],
      );
    }
  }
  const whole = fields.reduceRight(
    (rest, [value, radix]) => rest * BigInt(radix) + BigInt(value),
    1n,
  );
  let code = LINK_VERSION;
  for (let rest = whole * CHECK_PRIME; rest; rest /= 62n) code += LINK_DIGITS[Number(rest % 62n)];
  return code;
}

/** The board in a code, or null if that is cut short, mistyped or made up. @param {string} code */
export function boardInLink(code) {
  if (code.length > MOST_LINK_DIGITS || code[0] !== LINK_VERSION || /[^0-9a-z]/i.test(code))
    return null;
  let rest = [...code.slice(1)].reduceRight(
    (sum, digit) => sum * 62n + BigInt(LINK_DIGITS.indexOf(digit)),
    0n,
  );
  if (rest % CHECK_PRIME) return null;
  rest /= CHECK_PRIME;
  const take = (/** @type {number} */ radix) => {
    const value = Number(rest % BigInt(radix));
    rest /= BigInt(radix);
    return value;
  };
  const [size, level] = [take(LARGEST_SIZE + 1), LINK_LEVELS[take(LINK_LEVELS.length)]];
  if (size < SMALLEST_SIZE) return null;
  const area = size * size;
  const numbers = [];
  const shaded = [];
  for (let square = 0; square < area; square++) {
    numbers.push(take(size) + 1);
    if (take(2)) shaded.push(square);
  }
  const takeList = () => {
    const list = [];
    while (take(2)) list.push(take(area));
    return list;
  };
  /** @type {LinkedStep[]} */
  const steps = [];
  while (rest > 1n && steps.length < area) {
    const [rung, square] = [LINK_RUNGS[take(LINK_RUNGS.length)], take(area)];
    const [needs, lit, chain, [inside]] = [takeList(), takeList(), takeList(), takeList()];
    steps.push({ rung, square, needs, lit, chain, inside });
  }
  const packed = rest === 1n && shaded.length > 0 && linkedBoard(level, numbers, shaded, steps);
  return isPacked(packed) ? packed : null;
}

/** The steps that hints take from an empty board, but for those that only follow through. @param {Puzzle} puzzle */
function stepsToShare(puzzle) {
  const marks = puzzle.numbers.map(() => UNMARKED);
  const steps = new Map();
  for (let hint; (hint = shadingHint({ puzzle, marks })); marks[hint.square] = SHADED) {
    const [step] = hint.steps;
    if (LINK_RUNGS.includes(step?.rung) && !steps.has(step.square)) steps.set(step.square, step);
  }
  return /** @type {Puzzle["steps"]} */ ([...steps.values()]);
}
