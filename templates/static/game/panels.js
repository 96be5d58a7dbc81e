// What lies beside the board: the result to share, the records, and export and import.
import { exportText, importBackup } from "./backup.js";
import { part } from "./board.js";
import { gameInterface, tellExtensions } from "./extensions.js";
import { expertMs, fastestSolves, kindName } from "./records.js";
import { share, shareLine } from "./sharing.js";
import { streaks } from "./solves.js";
import { SITE_ROOT, store } from "./store.js";
import { totals } from "./totals.js";
import { trimSaves } from "./upkeep.js";
import { say, sayDate, sayKind, saySentences, sayTime } from "./words.js";
/** @import { Game } from "./game.js" */
/** @import { Puzzle } from "./puzzle.js" */
/** @import { Table } from "./table.js" */

const MOST_IMPORT_BYTES = 20_000_000;

/** Put templates/play/panels.html on the page. @param {Table} table */
export function openPanels(table) {
  part("panels").innerHTML = SITE.panels;
  for (const link of part("panels").querySelectorAll("a")) {
    link.href = new URL(link.getAttribute("href") ?? "", SITE_ROOT).href;
  }
  // Under the status line it would be off a short screen.
  part("status").before(part("unsaved"));
  part("share").addEventListener("click", () => table.game && share(shareLine(table.game)));
  part("export").addEventListener("click", () => {
    // The clock has run on since the last move was saved. Another tab's moves come first.
    store.changed();
    if (!table.game?.solved) table.game?.save();
    downloadRecords();
  });

  const picker = /** @type {HTMLInputElement} */ (part("import-file"));
  part("import").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    const text = file.size <= MOST_IMPORT_BYTES ? await file.text().catch(() => "") : "";
    const report = importBackup(text, () => trimSaves(table.game?.id ?? ""));
    part("import-note").textContent = saySentences(report);
    picker.value = "";
    warnIfUnsaved();
  });
  Object.assign(window, { HITORI: gameInterface() });
}

export function warnIfUnsaved() {
  part("unsaved").hidden = !store.isFailing();
}

/** @param {Game} game */
export function drawPanels(game) {
  const { puzzle, solved } = game;
  part("result").hidden = !solved;
  part("share-line").textContent = solved ? shareLine(game) : "";
  part("share-note").textContent = "";
  /** @type {HTMLAnchorElement} */ (part("another")).hash = kindName(puzzle);
  drawFigures(puzzle);
  drawTimes(puzzle);
  tellExtensions(game);
}

/** @param {Puzzle} puzzle */
function drawFigures(puzzle) {
  const [best] = fastestSolves(puzzle);
  const [{ current, longest }, { daily, unlimited }] = [streaks(), totals()];
  const figures = {
    best: best ? sayTime(best.ms) : say("game.records.none"),
    expert: sayTime(expertMs(puzzle)),
    streak: current,
    "longest-streak": longest,
    "daily-total": daily,
    "unlimited-total": unlimited,
  };
  for (const [id, figure] of Object.entries(figures)) part(id).textContent = String(figure);
}

/** @param {Puzzle} puzzle */
function drawTimes(puzzle) {
  const [solves, kind] = [fastestSolves(puzzle), sayKind(puzzle)];
  part("no-times").textContent = say("game.records.empty", { kind });
  part("no-times").hidden = solves.length > 0;
  part("times").hidden = solves.length === 0;
  part("times-caption").textContent = say("game.records.fastest", { kind });
  const rows = /** @type {HTMLTableSectionElement} */ (part("times-rows"));
  rows.replaceChildren();
  solves.forEach(({ board, ms, on }, index) => {
    const row = rows.insertRow();
    row.toggleAttribute("data-best", index === 0);
    if (board === puzzle.signature) row.setAttribute("aria-current", "true");
    const place = index ? String(index + 1) : say("game.records.first-place");
    for (const text of [place, sayTime(ms), sayDate(on)]) row.insertCell().append(text);
  });
}

function downloadRecords() {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([exportText()], { type: "application/json" }));
  link.download = say("game.records.file");
  link.click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
