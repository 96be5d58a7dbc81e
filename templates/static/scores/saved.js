// What this browser keeps for the leaderboard. docs/internals/stored-formats.md lists it.

/**
 * @typedef {object} Player
 * @property {string[]} keys The server joins them into one player.
 * @property {number} joined When the first key was made.
 * @property {string} name Only for show, unless it is `typed`. Empty if the server has none.
 * @property {number} named When the name was typed.
 * @property {boolean} [refused] The server did not take the name, so no time is sent.
 * @property {boolean} [typed] The name was typed here, and the server has yet to hear it.
 *
 * @typedef {object} SharedTime A time that the player chose to send.
 * @property {string} key If this key is deleted, the time goes with it.
 * @property {string} date
 * @property {number} size
 * @property {number} ms
 * @property {number[][]} shaded Emptied once it is sent.
 * @property {"waiting" | "sent" | "refused"} state
 *
 * @typedef {{date: string | null, size: number}} Daily
 */

const PLAYER = "scores:player";
const TIME = "scores:time:";
const KEYS_TO_DELETE = "scores:delete";
const JOINED_KEYS = "scores:joined";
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
 * An import drops no key, since only its holder can delete what was sent under it.
 * A value that this browser lacks is merged with itself.
 */
export const SAVED_SCORES = {
  /** @param {any} value @returns {value is any} */
  isSound: (value) => isPlayer(value) || isSharedTime(value) || isKeys(value),

  /** @param {any} ours @param {any} theirs */
  merge(ours, theirs) {
    if (isKeys(ours) && isKeys(theirs)) return [...new Set([...ours, ...theirs])];
    if (!isPlayer(ours) || !isPlayer(theirs)) return ours;
    // An export may be older than a rename or a deletion, so its name is never sent.
    const shown = { ...theirs, typed: undefined, refused: undefined };
    const isTheirs = ours === theirs || (theirs.named > ours.named && !ours.typed && !ours.refused);
    const [later, earlier] = isTheirs ? [shown, ours] : [ours, shown];
    // Between names from before it noted their age, the server takes the first key's.
    return { ...later, keys: [...new Set([...later.keys, ...earlier.keys])] };
  },
};

export function savedPlayer() {
  return HITORI.store.read(PLAYER, isPlayer);
}

/** @param {Player} player */
export function savePlayer(player) {
  if (player.keys.length) HITORI.store.write(PLAYER, player);
  else HITORI.store.remove(PLAYER);
}

/** It comes with a new key, since the others may have been deleted elsewhere. @param {string} name */
export function saveTypedName(name) {
  const { keys = [], joined = Date.now() } = savedPlayer() ?? {};
  savePlayer({ keys: [newKey(), ...keys], joined, name, named: Date.now(), typed: true });
}

/** Whether the server has yet to hear a name, or to join a key. */
export function hasNewsOfPlayer() {
  const { keys = [], typed, refused } = savedPlayer() ?? {};
  const joined = HITORI.store.read(JOINED_KEYS, (value) => typeof value === "string");
  return Boolean(typed && !refused) || (keys.length > 1 && keys.some((key) => !joined?.includes(key)));
}

/** As text, which is not exported. @param {string[]} keys */
export function markKeysJoined(keys) {
  if (keys.length > 1) HITORI.store.write(JOINED_KEYS, keys.join());
  else HITORI.store.remove(JOINED_KEYS);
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
export function sharedTimes() {
  return HITORI.store.names(TIME).flatMap((name) => HITORI.store.read(name, isSharedTime) ?? []).reverse();
}

export function waitingTimes() {
  return sharedTimes().filter((time) => time.state === "waiting");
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
  for (const name of [PLAYER, JOINED_KEYS, ...HITORI.store.names(TIME)]) HITORI.store.remove(name);
}

function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(KEY_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
