// Renaming, and deleting all that the server holds.
import { element, field, setShown, setText } from "./elements.js";
import { checkNickname, listenToNickname, resetNicknames, typedNickname } from "./nickname.js";
import { forgetPlayer, keysToDelete, savedPlayer } from "./saved.js";
/** @import { Sender } from "./sending.js" */

/** The player deleted their times, or tried to rename those deleted elsewhere. */
let hasLeft = false;

/** @param {Sender} sender @param {() => void} onForgotten @param {() => void} onUnreachable */
export function listenToPlayerControls(sender, onForgotten, onUnreachable) {
  listenToNickname("scores-new-name", () => checkNickname("scores-new-name"));
  element("scores-rename").addEventListener("submit", async (event) => {
    event.preventDefault();
    if (!checkNickname("scores-new-name")) return;
    const outcome = await sender.rename(typedNickname("scores-new-name"));
    field("scores-new-name").setAttribute("aria-invalid", String(outcome === "bad-name"));
    setText("scores-new-name-note", HITORI.say(`scores.player.${outcome}`));
    if (outcome === "renamed") resetNicknames();
    if (outcome === "unreachable") onUnreachable();
    hasLeft = !savedPlayer()?.name;
    drawPlayer(sender.hasDropped);
  });
  // The question opens below its button, so a double tap cannot answer it.
  element("scores-delete").addEventListener("click", () => showQuestion(true));
  element("scores-keep").addEventListener("click", () => showQuestion(false));
  element("scores-really").addEventListener("click", () => {
    hasLeft = true;
    showQuestion(false);
    setText("scores-new-name-note", "");
    forgetPlayer();
    resetNicknames();
    onForgotten();
  });
}

/** @param {boolean} [hasDropped] */
export function drawPlayer(hasDropped) {
  const player = savedPlayer();
  field("scores-new-name").defaultValue = player?.name ?? "";
  setShown("scores-player", Boolean(player?.name), "scores-notice");
  if (!player?.name) setText("scores-new-name-note", "");
  element("scores-who").hidden = Boolean(player?.name) || HITORI.store.isFailing();
  let note = "";
  if (player?.refused) note = HITORI.say("scores.player.held");
  else if (hasDropped) note = HITORI.say("scores.player.dropped");
  else if (keysToDelete().length) note = HITORI.say("scores.player.deleting");
  else if (hasLeft && !player?.name) note = HITORI.say("scores.player.deleted");
  else if (HITORI.store.isFailing()) note = HITORI.say("scores.player.no-storage");
  setText("scores-notice", note);
}

export function clearUnreachable() {
  const note = element("scores-new-name-note");
  if (note.textContent === HITORI.say("scores.player.unreachable")) note.textContent = "";
}

/** @param {boolean} shown */
function showQuestion(shown) {
  element("scores-delete").setAttribute("aria-expanded", String(shown));
  setShown("scores-confirm", shown, "scores-delete");
  if (shown) element("scores-confirm").scrollIntoView({ block: "nearest" });
}
