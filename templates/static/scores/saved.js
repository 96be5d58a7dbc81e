// What this browser keeps for the leaderboard. docs/internals/stored-formats.md lists it.

/**
 * @typedef {object} Player
 * @property {string[]} keys New times go under the first. An import can bring others.
 * @property {number} joined When the first key was made.
 * @property {string} name
 * @property {number} named When the name was chosen.
 * @property {boolean} [refused] The server did not take the name, so nothing is sent under it.
 * @property {boolean} [typed] The name was typed here, and the server has yet to hear it.
 *
 * @typedef {object} SharedTime A time that the player chose to send.
 * @property {string} key Fixed, so that a second browser cannot send it as another player's.
 * @property {string} date
 * @property {number} size
 * @property {number} ms
 * @property {number[][]} shaded Emptied once it is sent.
 * @property {"waiting" | "sent" | "refused"} state
 * @property {boolean} [imported] It was waiting in an export, which may be older than a deletion.
 *
 * @typedef {{date: string | null, size: number}} Daily
 */

const PLAYER = "scores:player";
const TIME = "scores:time:";
const KEYS_TO_DELETE = "scores:delete";
const KEY_BYTES = 16;

/** @param {any} keys @returns {keys is string[]} */
function isKeys(keys) {
  const isKey = (/** @type {any} */ key) => typeof key === "string" && /^[0-9a-f]{32,}$/.test(key);
  return Array.isArray(keys) && keys.length > 0 && keys.every(isKey);
}

/** @param {any} player @returns {player is Player} */
function isPlayer(player) {
  return (
    isKeys(player?.keys) &&
    typeof player.name === "string" &&
    [player.joined, player.named].every(Number.isFinite)
  );
}

/** @param {any} time @returns {time is SharedTime} */
function isSharedTime(time) {
  return (
    isKeys([time?.key]) &&
    /^\d{4}-\d\d-\d\d$/.test(time.date) &&
    [time.size, time.ms].every(Number.isInteger) &&
    Array.isArray(time.shaded) &&
    ["waiting", "sent", "refused"].includes(time.state)
  );
}

/**
 * No key is dropped, since only its holder can delete what was sent under it.
 * A value that this browser lacks is merged with itself.
 */
export const SAVED_SCORES = {
  /** @param {any} value @returns {value is any} */
  isSound: (value) => isPlayer(value) || isSharedTime(value) || isKeys(value),

  /** @param {any} ours @param {any} theirs */
  merge(ours, theirs) {
    if (isKeys(ours) && isKeys(theirs)) return [...new Set([...ours, ...theirs])];
    if (isPlayer(ours) && isPlayer(theirs)) {
      const [older, newer] = theirs.joined < ours.joined ? [theirs, ours] : [ours, theirs];
      const keys = [...new Set([...older.keys, ...newer.keys])];
      const isTheirName = ours === theirs || theirs.named > ours.named;
      return { ...(isTheirName ? { ...theirs, typed: undefined } : ours), keys, joined: older.joined };
    }
    if (ours === theirs && theirs.state === "waiting") return { ...theirs, imported: true };
    return isSharedTime(theirs) && theirs.state === "sent" && ours.state !== "sent" ? theirs : ours;
  },
};

export function savedPlayer() {
  return HITORI.store.read(PLAYER, isPlayer);
}

/** The first name makes the key. @param {string} name @param {true} [typed] */
export function saveName(name, typed) {
  const { keys, joined } = savedPlayer() ?? { keys: [newKey()], joined: Date.now() };
  /** @type {Player} */
  const player = { keys, joined, name, named: Date.now(), typed };
  HITORI.store.write(PLAYER, player);
  return player;
}

/** @param {string} name */
export function markNameRefused(name) {
  const player = savedPlayer();
  if (player?.name === name) HITORI.store.write(PLAYER, { ...player, refused: true });
}

/** @param {Daily} puzzle */
export function sharedTime({ date, size }) {
  return HITORI.store.read(`${TIME}${date}/${size}`, isSharedTime);
}

/** @param {SharedTime} time */
export function saveTime(time) {
  HITORI.store.write(`${TIME}${time.date}/${time.size}`, time);
}

/** @param {Daily} puzzle */
export function forgetTime({ date, size }) {
  HITORI.store.remove(`${TIME}${date}/${size}`);
}

/** Newest first. */
export function waitingTimes() {
  const times = HITORI.store.names(TIME).map((name) => HITORI.store.read(name, isSharedTime));
  return times.flatMap((time) => (time?.state === "waiting" ? [time] : [])).reverse();
}

export function keysToDelete() {
  return HITORI.store.read(KEYS_TO_DELETE, isKeys) ?? [];
}

/** @param {string[]} keys */
export function saveKeysToDelete(keys) {
  if (keys.length) HITORI.store.write(KEYS_TO_DELETE, keys);
  else HITORI.store.remove(KEYS_TO_DELETE);
}

/** Keeps only the keys, and those only until the server has deleted what it holds under them. */
export function forgetPlayer() {
  saveKeysToDelete([...keysToDelete(), ...(savedPlayer()?.keys ?? [])]);
  for (const name of [PLAYER, ...HITORI.store.names(TIME)]) HITORI.store.remove(name);
}

function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(KEY_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
