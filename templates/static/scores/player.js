// Renaming, and deleting all that the server holds.
import { element, field, setShown, setText } from "./elements.js";
import { checkNickname } from "./nickname.js";
import { forgetPlayer, keysToDelete, savedPlayer } from "./saved.js";
/** @import { Sender } from "./sending.js" */

let askedToDelete = false;

/** @param {Sender} sender @param {() => void} onForgotten */
export function listenToPlayerControls(sender, onForgotten) {
  field("scores-new-name").addEventListener("input", () => checkNickname("scores-new-name"));
  element("scores-rename").addEventListener("submit", async (event) => {
    event.preventDefault();
    if (!checkNickname("scores-new-name")) return;
    const outcome = await sender.rename(field("scores-new-name").value.trim());
    field("scores-new-name").setAttribute("aria-invalid", String(outcome === "bad-name"));
    setText("scores-new-name-note", HITORI.say(`scores.player.${outcome}`));
    if (outcome === "renamed") resetNicknames();
  });
  // The question opens below its button, so a double tap cannot answer it.
  element("scores-delete").addEventListener("click", () => showQuestion(true));
  element("scores-keep").addEventListener("click", () => showQuestion(false));
  element("scores-really").addEventListener("click", () => {
    askedToDelete = true;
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
  setShown("scores-player", Boolean(player), "scores-notice");
  element("scores-who").hidden = Boolean(player) || HITORI.store.isFailing();
  let note = "";
  if (player?.refused) note = HITORI.say("scores.player.held");
  else if (hasDropped) note = HITORI.say("scores.player.dropped");
  else if (keysToDelete().length) note = HITORI.say("scores.player.deleting");
  else if (askedToDelete && !player) note = HITORI.say("scores.player.deleted");
  else if (HITORI.store.isFailing()) note = HITORI.say("scores.player.no-storage");
  setText("scores-notice", note);
}

/** Drop what was typed, so that both fields follow the saved name. */
export function resetNicknames() {
  for (const id of ["scores-name", "scores-new-name"]) field(id).form?.reset();
}

/** @param {boolean} shown */
function showQuestion(shown) {
  element("scores-delete").setAttribute("aria-expanded", String(shown));
  setShown("scores-confirm", shown, "scores-delete");
  if (shown) element("scores-confirm").scrollIntoView({ block: "nearest" });
}
