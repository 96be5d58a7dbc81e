// Start a daily puzzle's page.
"use strict";

{
  const { textContent, dataset } = part("puzzle");
  /** @type {Packed} */
  const packed = JSON.parse(textContent);
  const date = String(dataset.date);
  const game = new Game(`${date}/${Math.sqrt(packed.numbers.length)}`, packed, date);
  new Table().open(game, game.isUnderWay ? "" : say("game.status.welcome"));
}
