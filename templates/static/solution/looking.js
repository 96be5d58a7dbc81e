// On a day's page and its answers: tell the game which boards the reader has seen more of than their start.
import { rememberLook } from "../game/looks.js";

for (const board of document.querySelectorAll("[data-solution], [data-puzzle]")) {
  const numbers = [...(board.querySelector("svg")?.querySelectorAll(".number text") ?? [])];
  const look = () => rememberLook(numbers.map((text) => Number(text.textContent)));
  for (const key of document.querySelectorAll("a[href*='answers-'][href*='.pdf']")) {
    for (const type of ["click", "auxclick"]) key.addEventListener(type, look);
  }
  if (!board.matches("[data-solution]")) continue;
  // An address that names one board hides the others, though perhaps only after this has run.
  const lookIfShown = () => (location.hash === `#${board.id}` || !location.hash.startsWith("#size-")) && look();
  board.addEventListener("step", lookIfShown);
  board.querySelector("summary")?.addEventListener("click", look);
  addEventListener("beforeprint", lookIfShown);
}
