// Start worksheet.html: keep the pages in step with the form.
import { say, sayDate, sayKind, saySize } from "../game/words.js";
import { LARGE_TYPE } from "./arrangement.js";
import { boardsFor, rememberPrinting } from "./boards.js";
import { drawSet } from "./pages.js";
import { shapeOutlines } from "./picture.js";
import { carry, codeOf, keepSet, printedSets, takeCarried } from "./sets.js";
/** @import { SheetBoard } from "./boards.js" */
/** @import { SheetChoices } from "./pages.js" */

/** @param {string} id */
function control(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

class Worksheet {
  /** What is on the pages. @type {{choices: SheetChoices, boards: SheetBoard[]} | null} */
  #shown = null;
  /** The latest boards of each size, level and lesson; perhaps more than are asked for. @type {Record<string, SheetBoard[]>} */
  #byKind = {};
  /** Only the latest request is answered, however slowly the others load. */
  #requests = 0;
  /** @type {Promise<void>} */
  #drawn = Promise.resolve();

  start() {
    const form = control("choices");
    form.hidden = false;
    form.addEventListener("input", ({ target }) => {
      if (target === control("recent")) this.#reopen(control("recent").value);
      if (target === control("key-only") && control("key-only").checked) control("key").checked = true;
      if (target === control("lesson")) control("level").value = lessonOption().dataset.level ?? chosen().level;
      if (target === control("key")) control("key-only").checked = false;
      this.#update();
    });
    form.addEventListener("submit", (event) => event.preventDefault());
    control("number").addEventListener("change", () => (control("number").value = `${chosen().count}`));
    control("new").addEventListener("click", () => this.#update(true));
    control("print").addEventListener("click", async () => {
      await this.#drawn;
      if (!this.#shown) return;
      this.#remember();
      print();
    });
    addEventListener("beforeprint", () => this.#remember());
    addEventListener("storage", () => this.#listSets());
    new ResizeObserver(scalePreview).observe(control("pages"));

    const leave = () => carry({ choices: chosen(), byKind: this.#byKind });
    for (const link of document.querySelectorAll(".languages a")) {
      for (const opening of ["click", "auxclick", "contextmenu"]) link.addEventListener(opening, leave);
    }

    // After a reload or a change of language, the key must still belong to the sheets that were printed.
    const state = history.state?.byKind ? history.state : takeCarried();
    if (state) {
      this.#byKind = state.byKind;
      showChoices(state.choices);
    }
    this.#update();
  }

  #remember() {
    if (!this.#shown) return;
    const { choices, boards } = this.#shown;
    rememberPrinting(choices, boards);
    if (!keepSet(choices, boards)) report([say("worksheet.status.not-kept")]);
    this.#listSets();
  }

  /** @param {string} code */
  #reopen(code) {
    const set = printedSets().find(({ boards }) => codeOf(boards) === code);
    if (!set) return;
    this.#byKind[kindOf(set.choices)] = set.boards;
    showChoices({ ...set.choices, hasKey: true, isKeyOnly: chosen().isKeyOnly });
  }

  #listSets() {
    const list = control("recent");
    const shownCode = this.#shown && codeOf(this.#shown.boards);
    const options = printedSets().map(({ choices, boards, printed }) => {
      const code = codeOf(boards);
      const day = new Date(printed - 60_000 * new Date(printed).getTimezoneOffset()).toISOString().slice(0, 10);
      return new Option([code, sayKind(choices), sayDate(day)].join(" · "), code, false, code === shownCode);
    });
    list.replaceChildren(list.children[0], ...options);
    if (!options.some(({ value }) => value === shownCode)) list.value = "";
    control("printed").hidden = !options.length && !chosen().isKeyOnly;
  }

  #update(withNewBoards = false) {
    this.#drawn = this.#draw(chosen(), withNewBoards);
  }

  /** @param {SheetChoices} choices @param {boolean} withNewBoards */
  async #draw(choices, withNewBoards) {
    const request = ++this.#requests;
    const kept = (!withNewBoards && this.#byKind[kindOf(choices)]) || [];
    if (kept.length < choices.count) {
      // However long the host takes, the pages never disagree with the form.
      this.#shown = null;
      control("pages").replaceChildren();
      report([say("worksheet.status.loading")]);
    }
    const boards = await boardsFor(choices, kept, choices.count).catch(() => null);
    if (request !== this.#requests) return;
    if (boards?.length) this.#byKind[kindOf(choices)] = boards;
    history.replaceState({ choices, byKind: this.#byKind }, "");
    this.#shown = boards?.length ? { choices, boards: boards.slice(0, choices.count) } : null;
    this.#listSets();
    if (!boards) return report([say("worksheet.status.failed")]);
    if (!boards.length) {
      return report([say("worksheet.status.no-boards", { kind: sayKind(choices), technique: lessonOption().text })]);
    }
    drawAndReport(boards.slice(0, choices.count), choices);
    // A font that arrives late can change how much room the words take.
    if (document.fonts.status === "loading") {
      await document.fonts.ready;
      if (request === this.#requests) drawAndReport(boards.slice(0, choices.count), choices);
    }
  }
}

/** @param {SheetChoices} choices */
function kindOf({ size, level, lesson }) {
  return [size, level, lesson].filter(Boolean).join("-");
}

function lessonOption() {
  return /** @type {HTMLOptionElement} */ (control("lesson").querySelector(":checked"));
}

/** @returns {SheetChoices} */
function chosen() {
  const number = control("number");
  const count = Math.floor(Number(number.value || number.defaultValue));
  return {
    size: Number(control("size").value),
    level: control("level").value,
    count: Math.min(Math.max(count, Number(number.min)), Number(number.max)),
    isLarge: control("large").checked,
    hasKey: control("key").checked,
    isKeyOnly: control("key-only").checked,
    title: control("sheet-title").value,
    perPage: Number(control("per-page").value),
    symbols: control("symbols").value,
    lesson: control("lesson").value,
  };
}

/** @param {SheetChoices} choices */
function showChoices({ size, level, count, isLarge, hasKey, isKeyOnly = false, title, perPage, symbols, lesson }) {
  // The site may have dropped a size since its sheets were printed.
  if (!control("size").querySelector(`[value="${size}"]`)) control("size").append(new Option(saySize(size), `${size}`));
  control("size").value = String(size);
  control("level").value = level;
  control("number").value = String(count);
  control("large").checked = isLarge;
  control("key").checked = hasKey;
  control("key-only").checked = isKeyOnly;
  control("sheet-title").value = title ?? "";
  control("per-page").value = String(perPage || "");
  control("symbols").value = symbols ?? "numbers";
  control("lesson").value = lesson ?? "";
}

/** The symbols that can be printed, and a sentence if those are not the chosen ones. @param {SheetChoices} choices */
function printableSymbols({ symbols, lesson, size }) {
  if (lesson && symbols !== "numbers") return ["numbers", say("worksheet.status.lesson-numbers")];
  const most = shapeOutlines().length;
  if (symbols === "shapes" && size > most) return ["letters", say("worksheet.status.few-shapes", { size: saySize(most) })];
  return [symbols];
}

/** @param {SheetBoard[]} boards @param {SheetChoices} choices */
function drawAndReport(boards, choices) {
  const [symbols, whyOthers] = printableSymbols(choices);
  const { points, perPage } = drawSet(control("pages"), boards, { ...choices, symbols });
  scalePreview();
  const sentences = [say("worksheet.status.ready", { count: control("pages").childElementCount })];
  if (whyOthers) sentences.push(whyOthers);
  if (!choices.isKeyOnly && perPage < Math.min(choices.perPage ?? 0, boards.length)) {
    sentences.push(say("worksheet.status.fewer", { count: perPage }));
  }
  const different = new Set(boards.map((board) => board.fingerprint)).size;
  if (different < boards.length) sentences.push(say("worksheet.status.repeats", { count: different }));
  if (choices.isLarge && points < LARGE_TYPE) {
    sentences.push(say("worksheet.status.too-big", { size: saySize(choices.size), points }));
  }
  report(sentences);
}

/** @param {string[]} sentences */
function report(sentences) {
  control("status").textContent = sentences.join("\n");
}

function scalePreview() {
  const paper = control("pages").querySelector(".sheet-paper");
  const sheet = /** @type {HTMLElement | null} */ (paper?.firstElementChild);
  if (!paper || !sheet) return;
  const scale = paper.clientWidth / (sheet.offsetWidth + 2 * sheet.offsetLeft);
  control("pages").style.setProperty("--scale", String(scale));
}

new Worksheet().start();
