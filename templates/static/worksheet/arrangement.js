// How many boards go on a page, and how large. Lengths are in points.

/**
 * @typedef {object} Room What a page leaves for its boards.
 * @property {number} width
 * @property {number} height
 * @property {number} captionWidth Of the words above a board.
 * @property {number} captionHeight
 *
 * @typedef {{size: number, count: number, isKey: boolean, isLarge: boolean, perPage?: number}} Job
 * @typedef {{columns: number, rows: number, square: number, boards: number}} Arrangement
 */

const POINTS_A_MM = 72 / 25.4;
/** A number's type size over its square's side. */
export const NUMBER_SHARE = 0.6;
export const LARGE_TYPE = 18;
export const BOARD_GAP = 7 * POINTS_A_MM;
/** Half of the frame's line lies outside the squares. */
export const FRAME_OVERHANG = 1;
const LARGEST_SQUARE = 24 * POINTS_A_MM;
const SQUARE_FOR_A_PENCIL = 9 * POINTS_A_MM;
const SQUARE_FOR_A_KEY = 5 * POINTS_A_MM;
const SMALLEST_TYPE = 6;

/** Columns and rows, fewest boards first. */
const PUZZLE_GRIDS = [[1, 1], [1, 2], [2, 1], [2, 2], [2, 3]];
const KEY_GRIDS = [[1, 1], [1, 2], [2, 2], [2, 3], [3, 3], [3, 4], [4, 4], [4, 5]];

/**
 * As few pages as keep squares large enough, and then boards as large as those pages allow. With
 * `perPage`, as near to that many as can be read. A board too big for either has a page to itself.
 * @param {Room} first The room on the first page, where the rules may leave it fewer boards, or none.
 * @param {Room} later
 * @param {Job} job
 * @returns {Arrangement[]} One for each page.
 */
export function arrangePages(first, later, job) {
  const { isLarge, perPage } = job;
  const counts = [...new Set(gridsFor(job).map(([columns, rows]) => columns * rows))].reverse();
  /** @param {number} onFirst @param {number} onLater */
  const shared = (onFirst, onLater) => {
    const pages = [];
    for (let left = job.count; left > 0; left -= pages[pages.length - 1].boards) {
      /** @type {[Room, number]} */
      const [room, places] = pages.length ? [later, onLater] : [first, onFirst];
      const boards = Math.min(places, left);
      // In large type, boards grow into the places that their page leaves empty.
      pages.push({ ...bestGrid(room, isLarge ? boards : places, job), boards });
    }
    return pages;
  };
  const least = leastSquare(later, job);
  const fits = (/** @type {Arrangement[]} */ pages) => smallestSquare(pages) >= least;

  const ways = counts
    .filter((count) => !perPage || count <= perPage)
    .flatMap((count) => {
      const onFirst = isLarge || perPage ? [...counts.filter((fewer) => fewer <= count), 0] : [count];
      return onFirst.map((places) => shared(places, count));
    });
  if (!perPage) ways.sort((a, b) => a.length - b.length || smallestSquare(b) - smallestSquare(a));
  return ways.find(fits) ?? shared(isLarge && first.height < later.height ? 0 : 1, 1);
}

/** @param {Arrangement[]} pages */
export function smallestSquare(pages) {
  return Math.min(...pages.filter(({ boards }) => boards).map(({ square }) => square));
}

/** @param {Room} room @param {Job} job */
function leastSquare(room, { size, isKey, isLarge, perPage }) {
  // With a little to spare, since a browser rounds a type size down.
  const legible = (isLarge ? LARGE_TYPE : SMALLEST_TYPE) / NUMBER_SHARE + 0.1;
  const roomy = isKey ? SQUARE_FOR_A_KEY : SQUARE_FOR_A_PENCIL;
  return perPage ? legible : Math.max(legible, roomy, room.captionWidth / size);
}

/** @param {Job} job */
function gridsFor({ isKey }) {
  return isKey ? KEY_GRIDS : PUZZLE_GRIDS;
}

/** The grid with so many places that has the largest squares. @param {Room} room @param {number} places @param {Job} job */
function bestGrid(room, places, job) {
  const grids = gridsFor(job).filter(([columns, rows]) => columns * rows >= places);
  const measured = grids.map(([columns, rows]) => {
    const width = (room.width - (columns - 1) * BOARD_GAP) / columns;
    const height = (room.height - (rows - 1) * BOARD_GAP) / rows - room.captionHeight;
    const square = (Math.min(width, height) - 2 * FRAME_OVERHANG) / job.size;
    const captionsCollide = columns > 1 && room.captionWidth > width;
    return { columns, rows, square: captionsCollide ? 0 : Math.min(square, LARGEST_SQUARE) };
  });
  return measured.sort((a, b) => b.square - a.square)[0];
}
