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

/** Only `#all` opens the answers themselves, since a look at one counts as a hint. */
function takePlace() {
  steppers.forEach((stepper, index) => {
    stepper.show(history.state?.frames?.[index] ?? (location.hash === "#all" ? stepper.usualFrame : 0));
  });
}

takePlace();
addEventListener("hashchange", takePlace);
addEventListener("pageshow", ({ persisted }) => persisted && takePlace());
