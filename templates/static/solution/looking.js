// On pages with answers or keys: tell the game which boards the reader has seen more of than their start.
import { rememberLookAtBoard, rememberLookAtKey } from "../game/looks.js";

for (const link of document.querySelectorAll("a")) {
  const period = /\/(\d{4}-\d\d(?:-\d\d)?)\/answers-[^/]+\.pdf/.exec(link.href)?.[1];
  if (!period) continue;
  for (const type of ["click", "auxclick"]) link.addEventListener(type, () => rememberLookAtKey(period));
}

for (const board of document.querySelectorAll("[data-solution]")) {
  const numbers = [...(board.querySelector("svg")?.querySelectorAll(".number text") ?? [])];
  const look = () => rememberLookAtBoard(numbers.map((text) => Number(text.textContent)));
  // An address that names one board hides the others, though perhaps only after this has run.
  const lookIfShown = () => (location.hash === `#${board.id}` || !location.hash.startsWith("#size-")) && look();
  board.addEventListener("step", lookIfShown);
  board.querySelector("summary")?.addEventListener("click", look);
  addEventListener("beforeprint", lookIfShown);
}
