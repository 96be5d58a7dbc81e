// Sends what is waiting, and tries again until the server has it. A repeat changes nothing there.
import { followServer } from "./elsewhere.js";
import { ask } from "./requests.js";
import {
  keysToDelete,
  markNameRefused,
  savedPlayer,
  saveKeysToDelete,
  saveName,
  saveTime,
  sharedTime,
  waitingTimes,
} from "./saved.js";
/** @import { SharedTime } from "./saved.js" */

const FIRST_RETRY_MS = 5_000;
const LONGEST_RETRY_MS = 300_000;

export class Sender {
  /** The last try left something unsent. */
  isStuck = false;
  /** A time that waited was given up, as the server no longer knows its player. */
  hasDropped = false;
  /** Until its first try is over, a time is newer than any deletion. @type {(SharedTime & {name: string}) | null} */
  #justAdded = null;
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

  /** @param {Omit<SharedTime, "key" | "state"> | null} solve Null if only the name is new. @param {string} name */
  add(solve, name) {
    const player = savedPlayer();
    // A name that was only left standing in the field may have been changed in another browser.
    const [key] = (player?.name === name && !player.refused ? player : saveName(name, true)).keys;
    if (solve) saveTime({ ...solve, key, state: "waiting" });
    this.#justAdded = solve && { ...solve, key, state: "waiting", name };
    this.isStuck = this.hasDropped = false;
    this.sendWaiting();
  }

  followServer() {
    return followServer((dropped) => {
      const added = this.#justAdded;
      if (added && !sharedTime(added)) {
        const { name, ...time } = added;
        saveTime({ ...time, key: saveName(name, true).keys[0] });
      }
      this.hasDropped ||= dropped.some((time) => time.state === "waiting" && !sharedTime(time));
    });
  }

  sendWaiting() {
    if (this.#isQueued) return;
    this.#isQueued = true;
    this.#inTurn(async () => {
      this.#isQueued = false;
      clearTimeout(this.#timer);
      const before = this.#unsent();
      if (await this.#sendDeletions()) await this.#sendTimes();
      if (!this.#isQueued) this.#justAdded = null;
      this.isStuck = this.#unsent() > 0;
      if (this.isStuck) this.#timer = setTimeout(() => this.sendWaiting(), this.#retryMs);
      this.#retryMs = this.isStuck ? Math.min(2 * this.#retryMs, LONGEST_RETRY_MS) : FIRST_RETRY_MS;
      if (before) this.#onChange(this.#unsent() < before);
    });
  }

  /** @param {string} name @returns {Promise<"renamed" | "bad-name" | "unreachable">} */
  rename(name) {
    return this.#inTurn(async () => {
      let stored = name;
      for (const key of savedPlayer()?.keys ?? []) {
        const { status, body } = await ask("PUT", "player", key, { name });
        if (status === 422) return "bad-name";
        // A 404 means that the name is allowed, and that no time has been sent under this key.
        if (status !== 200 && status !== 404) return "unreachable";
        stored = body.name ?? stored;
      }
      if (savedPlayer()) saveName(stored);
      this.#onChange(true);
      this.sendWaiting();
      return "renamed";
    });
  }

  /** @template T @param {() => Promise<T>} change */
  #inTurn(change) {
    const done = this.#last.then(change, change);
    this.#last = done;
    return done;
  }

  #unsent() {
    return keysToDelete().length + (savedPlayer()?.refused ? 0 : waitingTimes().length);
  }

  /** Says whether they all went. */
  async #sendDeletions() {
    for (const key of keysToDelete()) {
      if ((await ask("DELETE", "player", key)).status !== 204) return false;
      saveKeysToDelete(keysToDelete().filter((other) => other !== key));
    }
    return true;
  }

  async #sendTimes() {
    // Nothing is sent under a key that the browser has not kept, since it could never be deleted.
    const names = this.#unsent() && !HITORI.store.isFailing() && (await this.followServer());
    if (!names) return;
    for (const time of waitingTimes()) {
      const player = savedPlayer();
      if (!player || player.refused) return;
      if (sharedTime(time)?.state !== "waiting") continue;
      const name = player.typed ? player.name : (names.get(time.key) ?? player.name);
      if (!(await this.#sendTime(time, name, player.name))) return;
      if (player.typed) names.delete(time.key);
    }
  }

  /** Says whether the next is worth trying. @param {SharedTime} time @param {string} name @param {string} savedName */
  async #sendTime(time, name, savedName) {
    const { key, date, size, ms, shaded } = time;
    const { status, body, field } = await ask("POST", "solves", key, { date, size, ms, shaded, name });
    if (!sharedTime(time)) {
      // The player left meanwhile, perhaps in another tab, whose deletion may have arrived first.
      saveKeysToDelete([...new Set([...keysToDelete(), key])]);
      return false;
    }
    if (body.rank && savedPlayer()?.name === name) saveName(name);
    if (field === "name") markNameRefused(savedName);
    else if (body.rank) saveTime({ ...time, shaded: [], state: "sent" });
    else if (status === 422) saveTime({ ...time, shaded: [], state: "refused" });
    // After a 404 the time waits, since a server's ledger can lag behind the site.
    return [200, 201, 404, 422].includes(status);
  }
}
