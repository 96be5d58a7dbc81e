// Sends what is waiting, and tries again until the server has it. A repeat changes nothing there.
// The server keeps the player's name. Only a name that was typed is ever sent, and with its age.
import { ask } from "./requests.js";
import {
  forgetTime,
  hasNewsOfPlayer,
  keysToDelete,
  markKeysJoined,
  savedPlayer,
  saveKeysToDelete,
  savePlayer,
  saveTime,
  saveTypedName,
  sharedTime,
  sharedTimes,
  waitingTimes,
} from "./saved.js";
/** @import { SharedTime } from "./saved.js" */

const FIRST_RETRY_MS = 5_000;
const LONGEST_RETRY_MS = 300_000;
/** Any one of a player's joined keys will do, and their list must fit in a request. */
const MOST_JOINED_KEYS = 20;

export class Sender {
  /** The last try left something unsent. */
  isStuck = false;
  /** A time that waited was given up, as the server no longer knows its player. */
  hasDropped = false;
  /** One change at a time, so that a deletion never overtakes a time. @type {Promise<unknown>} */
  #last = Promise.resolve();
  #isQueued = false;
  #retryMs = FIRST_RETRY_MS;
  #timer = 0;
  #onChange;

  /** @param {(serverChanged: boolean) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * @param {Omit<SharedTime, "key" | "state"> | null} solve Null if only the name is new.
   * @param {string} typed Empty if the name was only left standing in its field.
   */
  add(solve, typed) {
    if (typed) saveTypedName(typed);
    const key = savedPlayer()?.keys[0];
    if (solve && key) saveTime({ ...solve, key, state: "waiting" });
    this.isStuck = this.hasDropped = false;
    this.sendWaiting();
  }

  /** Take up a rename or a deletion that was made in another browser. */
  async followServer() {
    const player = savedPlayer();
    if (!player || hasNewsOfPlayer()) return;
    const { status, body } = await ask("GET", "player", player.keys[0]);
    if (status === 200 && body.name !== player.name) await this.#inTurn(() => this.#sendPlayer());
  }

  sendWaiting() {
    if (this.#isQueued) return;
    this.#isQueued = true;
    this.#inTurn(async () => {
      this.#isQueued = false;
      clearTimeout(this.#timer);
      const before = this.#unsent();
      if (await this.#sendDeletions()) await this.#sendTimes();
      this.isStuck = this.#unsent() > 0;
      if (this.isStuck) this.#timer = setTimeout(() => this.sendWaiting(), this.#retryMs);
      this.#retryMs = this.isStuck ? Math.min(2 * this.#retryMs, LONGEST_RETRY_MS) : FIRST_RETRY_MS;
      if (before) this.#onChange(this.#unsent() < before);
    });
  }

  /** @param {string} typed As for `add`. */
  async rename(typed) {
    const outcome = await this.#inTurn(() => this.#sendPlayer(typed));
    if (outcome === "renamed") this.#onChange(true);
    this.sendWaiting();
    return outcome;
  }

  /** @template T @param {() => Promise<T>} change */
  #inTurn(change) {
    const done = this.#last.then(change, change);
    this.#last = done;
    return done;
  }

  #unsent() {
    const times = savedPlayer()?.refused ? [] : waitingTimes();
    return keysToDelete().length + Number(hasNewsOfPlayer()) + times.length;
  }

  /** Says whether they all went. */
  async #sendDeletions() {
    for (const key of keysToDelete()) {
      if ((await ask("DELETE", "player", key)).status !== 204) return false;
      saveKeysToDelete(keysToDelete().filter((other) => other !== key));
    }
    return true;
  }

  /**
   * Tell the server all this browser's keys and any new name, and keep what it replies.
   * @param {string} [typedNow]
   * @returns {Promise<"renamed" | "bad-name" | "unreachable">}
   */
  async #sendPlayer(typedNow) {
    // A key that waits to be deleted must not be joined to the others first.
    if (!(await this.#sendDeletions())) return "unreachable";
    const player = savedPlayer();
    if (!player) return "renamed";
    const { keys, joined, typed, refused } = player;
    const name = typedNow || (typed && !refused ? player.name : null);
    const named = typedNow ? Date.now() : player.named;
    const change = { keys, name, age_ms: Math.max(0, Math.round(Date.now() - named)) };
    const { body, field } = await ask("PUT", "player", keys[0], change);
    if (!body.deleted && field !== "name") return "unreachable";
    if (JSON.stringify(player) !== JSON.stringify(savedPlayer())) return this.#sendPlayer(typedNow);
    if (field === "name") {
      if (!typedNow) savePlayer({ ...player, refused: true });
      return "bad-name";
    }

    const live = keys.filter((key) => !body.deleted.includes(key));
    const kept = body.name ? live.slice(0, MOST_JOINED_KEYS) : live;
    const isHeld = refused && !typedNow;
    savePlayer({ ...(isHeld ? player : { joined, name: body.name ?? "", named }), keys: kept });
    markKeysJoined(kept);
    for (const time of sharedTimes()) {
      if (!live.includes(time.key) || !(body.name || isHeld)) {
        forgetTime(time);
        this.hasDropped ||= time.state === "waiting";
      } else if (!kept.includes(time.key)) saveTime({ ...time, key: kept[0] });
    }
    return isHeld ? "bad-name" : "renamed";
  }

  async #sendTimes() {
    // Nothing is sent under a key that the browser has not kept, since it could never be deleted.
    if (HITORI.store.isFailing()) return;
    if (hasNewsOfPlayer() && (await this.#sendPlayer()) === "unreachable") return;
    for (const time of waitingTimes()) {
      if (savedPlayer()?.refused || hasNewsOfPlayer()) return;
      if (sharedTime(time)?.state !== "waiting") continue;
      const { key, date, size, ms, shaded } = time;
      const { status, body } = await ask("POST", "solves", key, { date, size, ms, shaded });
      // The player may have left meanwhile, perhaps in another tab.
      if (sharedTime(time)?.key !== key) return;
      if (body.rank || status === 422) saveTime({ ...time, shaded: [], state: body.rank ? "sent" : "refused" });
      // Either the player was deleted, or the time must wait for a ledger that lags behind the site.
      else if (status !== 404 || (await this.#sendPlayer()) === "unreachable") return;
    }
  }
}
