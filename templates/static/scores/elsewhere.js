// Take up what the player has done in another browser, so that this one does not undo it.
import { ask } from "./requests.js";
import { forgetTime, savedPlayer, saveName, sharedTime } from "./saved.js";
/** @import { SharedTime } from "./saved.js" */

/** @param {string} key */
function timesUnder(key) {
  return HITORI.store.names("scores:time:").flatMap((name) => {
    const [, , date, size] = name.split(/[:/]/);
    const time = sharedTime({ date, size: Number(size) });
    return time?.key === key ? [time] : [];
  });
}

/**
 * Follow a rename or a deletion, and give the server's name for each key; null if it did not answer.
 * @param {(dropped: SharedTime[]) => void} onDeleted
 * @returns {Promise<Map<string, string> | null>}
 */
export async function followServer(onDeleted) {
  const [player, names] = [savedPlayer(), new Map()];
  if (!player) return names;
  const deleted = /** @type {string[]} */ ([]);
  for (const key of player.keys) {
    // A key that is unknown there was deleted, unless its first time has yet to leave this browser.
    const hasLeft = timesUnder(key).some((time) => time.state === "sent" || time.imported);
    if (player.typed && !hasLeft) continue;
    const { status, body } = await ask("GET", "player", key);
    if (status !== 200) return null;
    if (body.name) names.set(key, body.name);
    else if (body.name === null && hasLeft) deleted.push(key);
  }
  if (JSON.stringify(player) !== JSON.stringify(savedPlayer())) return followServer(onDeleted);

  const dropped = deleted.flatMap(timesUnder);
  const keys = player.keys.filter((key) => !deleted.includes(key));
  dropped.forEach(forgetTime);
  if (!keys.length) HITORI.store.remove("scores:player");
  else if (deleted.length) HITORI.store.write("scores:player", { ...player, keys });
  const [name = player.name] = names.values();
  if (name !== player.name && !player.typed) saveName(name);
  if (deleted.length) onDeleted(dropped);
  return names;
}
