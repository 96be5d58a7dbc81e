// Plays each solution on a page one step at a time. The browser's history keeps the reader's place.
import { Stepper } from "./solution/controls.js";

const steppers = [...document.querySelectorAll("[data-solution]")].map(
  (solution) => new Stepper(solution, keepPlace),
);

function keepPlace() {
  try {
    history.replaceState({ frames: steppers.map(({ frame }) => frame) }, "");
  } catch {
    // Safari limits how often this may be done, and a held key passes the limit.
  }
}

/** A board that the address names opens at its start, and site.css hides the others. `#start` names all. */
function takePlace() {
  steppers.forEach((stepper, index) => {
    const isNamed = ["#start", `#${stepper.solution.id}`].includes(location.hash);
    stepper.show(history.state?.frames?.[index] ?? (isNamed ? 0 : stepper.usualFrame));
  });
}

takePlace();
addEventListener("hashchange", takePlace);
addEventListener("pageshow", ({ persisted }) => persisted && takePlace());
