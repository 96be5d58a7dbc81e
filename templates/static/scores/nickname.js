// A nickname is checked as it is typed, since the server may not be there to refuse it.
import { field, setText } from "./elements.js";

const MOST_CHARACTERS = 24;
/** Accents, joiners and the tags of a flag, which publisher/scores/names.py does not count. */
const UNCOUNTED = /\p{M}|\u200c|\u200d|(\u{1f3f4})[\u{e0061}-\u{e007a}]{5}\u{e007f}/gu;

/** A name that was only left standing may have been given up in another browser. @type {Set<string>} */
const typedIn = new Set();

/** @param {string} id @param {() => void} onInput */
export function listenToNickname(id, onInput) {
  field(id).addEventListener("input", () => {
    typedIn.add(id);
    onInput();
  });
}

/** Empty if the player has not touched the field. @param {string} id */
export function typedNickname(id) {
  return typedIn.has(id) ? field(id).value.trim() : "";
}

/** Drop what was typed, so that both fields follow the saved name. */
export function resetNicknames() {
  for (const id of typedIn) field(id).form?.reset();
  typedIn.clear();
}

/** @param {string} typed */
function isFit(typed) {
  const counted = typed.normalize().trim().replace(/\s+/g, " ").replace(UNCOUNTED, "$1");
  const isSeen = /[^\p{P} ]/u.test(counted) && !/[\p{Cc}\p{Cf}\p{Co}]/u.test(counted);
  return !typed.trim() || (isSeen && [...counted].length <= MOST_CHARACTERS);
}

/**
 * Write the note under a field, and say whether its name may be sent.
 * @param {string} id
 * @param {string} [otherFault] Said if the name looks fit.
 */
export function checkNickname(id, otherFault = "") {
  const fault = isFit(field(id).value) ? otherFault : HITORI.say("scores.player.bad-name");
  field(id).setAttribute("aria-invalid", String(Boolean(fault)));
  setText(`${id}-note`, fault);
  return !fault;
}
