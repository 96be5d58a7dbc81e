// Start a daily puzzle's page.
import { part } from "./board.js";
import { Game } from "./game.js";
import { noteLook } from "./looks.js";
import { Table } from "./table.js";
import { say } from "./words.js";
/** @import { Packed } from "./puzzle.js" */

if (document.getElementById("puzzle")) {
  const { textContent, dataset } = part("puzzle");
  /** @type {Packed} */
  const packed = JSON.parse(textContent);
  const date = String(dataset.date);
  const game = new Game(`${date}/${Math.sqrt(packed.numbers.length)}`, packed, date);
  noteLook(game);
  new Table().open(game, game.isUnderWay || game.state.looked ? "" : say("game.status.welcome"));
  // Many sizes scroll in their row.
  const tab = /** @type {HTMLElement | null} */ (
    document.querySelector(".game-sizes [aria-current]")
  );
  tab?.parentElement?.scrollTo(tab.offsetLeft + tab.offsetWidth - tab.parentElement.offsetWidth, 0);
}
