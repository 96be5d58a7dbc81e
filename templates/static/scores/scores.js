// The shared leaderboard. It asks the server nothing until the player opens it or adds a time.
import { element } from "./elements.js";
import { drawLists, loadLists } from "./lists.js";
import { checkNickname, listenToNickname, resetNicknames, typedNickname } from "./nickname.js";
import { drawOwnTime, revealOffer } from "./own_time.js";
import { clearUnreachable, drawPlayer, listenToPlayerControls } from "./player.js";
import { ask } from "./requests.js";
import { forgetTime, hasNewsOfPlayer, keysToDelete, SAVED_SCORES, savedPlayer, sharedTime, waitingTimes } from "./saved.js";
import { Sender } from "./sending.js";
/** @import { Lists } from "./lists.js" */
/** @import { Standing } from "./own_time.js" */

const REFRESH_AGAIN_MS = 15_000;

class Leaderboard {
  /** @type {GameView | null} */
  #view = null;
  /** @type {Standing | null} */
  #standing = null;
  /** @type {Lists | "loading" | "unreachable"} */
  #lists = "loading";
  /** Counts the refreshes, so that a slow reply cannot overwrite a later one. */
  #refreshes = 0;
  /** The puzzle and the state of the times, when they were last fetched. */
  #fetchedFor = "";
  #timer = 0;
  #wasHeld = false;
  #panel = /** @type {HTMLDetailsElement} */ (element("scores"));
  #warning = element("scores-unsent");
  #sender = new Sender((serverChanged) => (serverChanged ? this.#refresh() : this.#draw()));

  start() {
    HITORI.addSaved("scores", SAVED_SCORES);
    HITORI.addToResult(element("scores-own"));
    HITORI.addPanel(this.#panel);
    document.getElementById("status")?.before(this.#warning);
    HITORI.onDraw((view) => this.#follow(view));

    element("scores-offer").addEventListener("submit", (event) => {
      event.preventDefault();
      if (checkNickname("scores-name")) this.#addTime(typedNickname("scores-name"));
    });
    listenToNickname("scores-name", () => this.#draw());
    this.#panel.addEventListener("toggle", () => this.#panel.open && this.#refresh());
    this.#warning.addEventListener("click", () => {
      this.#panel.open = true;
      element("scores-notice").focus({ preventScroll: true });
      element("scores-notice").scrollIntoView({ block: "center" });
    });
    element("scores-retry").addEventListener("click", () => this.#retry());
    listenToPlayerControls(this.#sender, () => this.#retry(), () => this.#refreshLater());
    addEventListener("online", () => this.#retry());
    document.addEventListener("visibilitychange", () => document.hidden || this.#retry());
    this.#sender.sendWaiting();
  }

  /** @param {GameView} view */
  #follow(view) {
    if (view.size !== this.#view?.size || view.level !== this.#view.level) this.#lists = "loading";
    if (view.firstSolve && this.#view?.solved === false) revealOffer();
    this.#view = view;
    if (this.#subject(view) === this.#fetchedFor) return this.#draw();
    this.#refresh();
    // An import may have brought a key to join, or a time that waits for any puzzle.
    this.#sender.sendWaiting();
  }

  /** @param {GameView} view */
  #subject(view) {
    const { date, size, level, firstSolve } = view;
    const unsent = [waitingTimes().length, hasNewsOfPlayer(), keysToDelete().length];
    return [date, size, level, Boolean(firstSolve), sharedTime(view)?.state, unsent].join();
  }

  /** @param {string} typed */
  #addTime(typed) {
    if (!this.#view?.date) return;
    const { date, size, firstSolve } = this.#view;
    this.#sender.add(firstSolve && !sharedTime(this.#view) ? { date, size, ...firstSolve } : null, typed);
    this.#panel.open = true;
    this.#draw();
    resetNicknames();
  }

  #retry() {
    if (this.#lists === "unreachable") this.#lists = "loading";
    this.#refresh();
    this.#sender.sendWaiting();
  }

  /** So that word of an outage does not outlast it. */
  #refreshLater() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => document.hidden || this.#refresh(), REFRESH_AGAIN_MS);
  }

  async #refresh() {
    const view = this.#view;
    if (!view) return;
    const turn = ++this.#refreshes;
    const time = sharedTime(view);
    this.#fetchedFor = this.#subject(view);
    if (time?.state !== "sent") this.#standing = null;
    this.#draw();
    const [own, lists] = await Promise.all([
      time?.state === "sent" ? ask("GET", `player/solves/${view.date}/${view.size}`, time.key) : null,
      this.#panel.open ? loadLists(view) : this.#lists,
      // The offer must not suggest a name that the player has since changed or deleted.
      (this.#panel.open || view.firstSolve || time?.state === "sent") && this.#sender.followServer(),
    ]);
    if (turn !== this.#refreshes) return;
    this.#lists = lists;
    if (this.#panel.open && lists === "unreachable") this.#refreshLater();
    else if (this.#panel.open) clearUnreachable();
    if (own?.body.spread) this.#standing = own.body;
    // Its board has been replaced or withdrawn, or the player has deleted it from another browser.
    if (own?.status === 404) {
      forgetTime(view);
      this.#standing = null;
    }
    this.#draw();
  }

  #draw() {
    if (!this.#view) return;
    drawOwnTime(this.#view, this.#standing, this.#sender.isStuck);
    drawLists(this.#view, this.#lists, this.#standing);
    drawPlayer(this.#sender.hasDropped);
    // Whichever page the player is on by now, they must learn that a time was not sent.
    const isHeld = this.#sender.hasDropped || Boolean(savedPlayer()?.refused);
    if (isHeld && !this.#wasHeld) this.#panel.open = true;
    this.#wasHeld = isHeld;
    // The offer gives the reason itself.
    const isOffered = !element("scores-own").hidden && !element("scores-offer").hidden;
    this.#warning.hidden = !isHeld || isOffered;
  }
}

// In another site's frame the key may not be kept, and without it a player could delete nothing.
if (typeof HITORI === "object" && SITE.scores && window === top) new Leaderboard().start();
