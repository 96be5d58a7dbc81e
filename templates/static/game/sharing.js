// The line that tells a friend of a win, and sending it.
import { part } from "./board.js";
import { linkCode } from "./link.js";
import { kindName } from "./records.js";
import { SITE_ROOT } from "./store.js";
import { say, sayDate, sayKind, sayTime } from "./words.js";
/** @import { Game } from "./game.js" */
/** @import { Puzzle } from "./puzzle.js" */

/** The end of play.html's address for this very board. @param {Puzzle} puzzle */
export function boardFragment(puzzle) {
  return `#${kindName(puzzle)}-${linkCode(puzzle)}`;
}

/** Says nothing of any square. @param {Game} game */
export function shareLine({ date, puzzle, state, elapsed }) {
  const how = state.replay ? "replay" : state.looked ? "looked" : state.hints ? "hinted" : "clean";
  const line = say(date ? "game.share.daily" : "game.share.unlimited", {
    title: SITE.title,
    date: date ? sayDate(date) : "",
    kind: sayKind(puzzle),
    result: say(`game.share.${how}`, { time: sayTime(elapsed), count: state.hints }),
  });
  // A path on the player's own disk is no use to a friend.
  if (!location.protocol.startsWith("http")) return line;
  const { size } = puzzle;
  const address = date ? `daily/${date}/${size}x${size}.html` : `play.html${boardFragment(puzzle)}`;
  return `${line} ${new URL(address, SITE_ROOT)}`;
}

/**
 * By the phone's share sheet, or else the clipboard, or else by hand.
 * @param {string} text
 * @param {HTMLElement} [note] Where to say what was done.
 * @param {HTMLElement} [line] Where to show the text, if it must be copied by hand.
 */
export async function share(text, note = part("share-note"), line = part("share-line")) {
  try {
    if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
      return await navigator.share({ text });
    }
    await navigator.clipboard.writeText(text);
    note.textContent = say("game.share.copied");
  } catch (error) {
    // The player has closed the sheet, or tapped again while it is open.
    if (["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name)) return;
    line.textContent = text;
    getSelection()?.selectAllChildren(line);
    note.textContent = say("game.share.select");
  }
}
