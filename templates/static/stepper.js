// Plays each solution on a page one step at a time. The browser's history keeps the reader's place.
import { Stepper } from "./solution/controls.js";

const steppers = [...document.querySelectorAll("[data-solution]")].map(
  (solution) => new Stepper(solution, () => keepPlace()),
);

const frames = () => steppers.map(({ frame }) => frame);

/** @param {URL} [address] */
function keepPlace(address) {
  offerPlace();
  try {
    history.replaceState({ frames: frames() }, "", address);
  } catch {
    // Safari limits how often this may be done, and a held key passes the limit.
  }
}

/** Only `#all` opens the answers themselves, since a solve after a look is not ranked. */
function takePlace() {
  const address = new URL(location.href);
  const brought = address.searchParams.get("frames")?.match(/\d+/g)?.map(Number);
  const kept = brought ?? history.state?.frames;
  steppers.forEach((stepper, index) => {
    stepper.show(kept?.[index] ?? (location.hash === "#all" ? stepper.usualFrame : 0));
  });
  offerPlace();
  // An address that is copied from here must spoil nothing.
  address.searchParams.delete("frames");
  if (brought) keepPlace(address);
}

/** The same page in another language opens at the same steps. */
function offerPlace() {
  for (const link of document.querySelectorAll(".languages a")) {
    Object.assign(link, { search: frames().some(Boolean) ? `frames=${frames().join("-")}` : "" });
  }
}

takePlace();
addEventListener("hashchange", takePlace);
addEventListener("pageshow", ({ persisted }) => persisted && takePlace());
