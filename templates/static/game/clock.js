// The clock on the page. It runs only while the page is in view, and in a frame the board too.
import { part } from "./board.js";
import { store } from "./store.js";
import { sayTime } from "./words.js";
/** @import { Game } from "./game.js" */

/** In another site's page, the reader may be far from the board. */
let isScrolledTo = parent === window;

function isInView() {
  return !document.hidden && isScrolledTo;
}

export class ClockView {
  /** @type {Game | null} */
  #game = null;
  #tick = 0;

  constructor() {
    document.addEventListener("visibilitychange", () => this.#leaveOrReturn(isInView()));
    addEventListener("pagehide", () => this.#leaveOrReturn(false));
    addEventListener("pageshow", () => this.#leaveOrReturn(isInView()));
    if (parent === window) return;
    new IntersectionObserver((changes) => {
      isScrolledTo = changes[changes.length - 1].isIntersecting;
      this.#leaveOrReturn(isInView());
    }).observe(part("window"));
  }

  /** @param {Game} game */
  follow(game) {
    this.#game = game;
    this.#run(isInView());
  }

  /** @param {boolean} inView */
  #run(inView) {
    const game = this.#game;
    clearTimeout(this.#tick);
    if (!game) return;
    const running = game.runClock(inView);
    part("clock").textContent = sayTime(game.elapsed);
    if (running) this.#tick = setTimeout(() => this.#run(true), 1000 - (game.elapsed % 1000));
  }

  /** A hidden page may be discarded, so it saves its clock. @param {boolean} inView */
  #leaveOrReturn(inView) {
    // A tab that was frozen has not heard what the others did.
    store.changed();
    if (!inView) this.#game?.saveClock();
    this.#run(inView);
  }
}
