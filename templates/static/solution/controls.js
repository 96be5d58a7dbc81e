// One solution's buttons, slider and caption. The steps and all the words are in the page.
import { LiveDiagram } from "./diagram.js";

/** @param {Element} item */
function readStep(item) {
  const [shade = [], keep = [], lit = []] = (item.getAttribute("data-step") ?? "")
    .split(",")
    .map((squares) => squares.split(" ").filter(Boolean).map(Number));
  return {
    shade,
    keep,
    lit,
    reason: item.querySelector(".reason") ?? item,
    stall: item.querySelector(".stall")?.textContent,
    chain: item.querySelector(".chain"),
  };
}

/** Frame 0 is the bare board, then comes one for each step, and then the answer. */
export class Stepper {
  frame = 0;

  /** @param {Element} solution @param {() => void} onMove */
  constructor(solution, onMove) {
    this.solution = solution;
    this.panel = /** @type {HTMLElement} */ (solution.querySelector(".stepper"));
    this.slider = /** @type {HTMLInputElement} */ (this.panel.querySelector("input"));
    this.diagram = new LiveDiagram(/** @type {SVGSVGElement} */ (solution.querySelector("svg")));
    this.steps = [...solution.querySelectorAll("[data-step]")].map(readStep);
    this.last = this.steps.length + 1;

    const stalls = solution.querySelector(".stalls");
    stalls?.removeAttribute("hidden");
    this.slider.after(stalls ?? "");
    this.buttons = [...this.panel.querySelectorAll("button")];

    const go = (/** @type {string | undefined} */ way) => {
      this.show(this.#destination(way));
      onMove();
    };
    // Otherwise Back in the browser restores the slider, and nothing else.
    this.slider.autocomplete = "off";
    this.slider.max = String(this.last);
    this.slider.addEventListener("input", () => this.show(this.slider.valueAsNumber));
    this.slider.addEventListener("change", onMove);
    for (const button of this.buttons) {
      button.addEventListener("click", () => go(button.dataset.go));
      const isStall = stalls?.contains(button);
      button.addEventListener("click", () => (isStall ? this.#revealStep() : this.#makeRoom()));
      button.addEventListener("keydown", (event) => {
        const way = { ArrowLeft: "back", ArrowRight: "next" }[event.key];
        if (way && !event.altKey && !event.metaKey) go(way);
      });
    }
    this.panel.hidden = false;
    solution.querySelector("[data-with-script]")?.removeAttribute("hidden");
    solution.classList.add("stepping");
  }

  /** Where it starts when every answer is asked for. */
  get usualFrame() {
    return this.panel.dataset.opens === "last" ? this.last : 0;
  }

  /** @param {number} frame */
  show(frame) {
    this.frame = this.slider.valueAsNumber = this.#within(frame);
    // WebKit resets the slider to this when the page comes back from its history.
    this.slider.defaultValue = String(this.frame);
    this.#draw();
    this.#describe();
    if (this.frame) this.solution.dispatchEvent(new Event("step"));
    for (const button of this.buttons) {
      const isHere = this.#destination(button.dataset.go) === this.frame;
      // Not `disabled`, which would drop the keyboard's focus at either end.
      const state = button.closest(".stalls") ? "aria-pressed" : "aria-disabled";
      button.setAttribute(state, String(isHere));
    }
  }

  /** A stall's reason is shown to its end, however long. */
  #revealStep() {
    const { top, hiddenBelow } = this.#place();
    scrollBy(0, Math.max(hiddenBelow, Math.min(top, 0)));
  }

  /** Next is pressed again and again, so the page moves only once: to the top of the board. */
  #makeRoom() {
    const { top, hiddenBelow } = this.#place();
    if (hiddenBelow > 0 && top > 0) scrollBy(0, top);
  }

  #place() {
    const top = this.diagram.svg.parentElement?.getBoundingClientRect().top ?? 0;
    const bottom = this.panel.querySelector(".reason")?.getBoundingClientRect().bottom ?? 0;
    return { top, hiddenBelow: Math.ceil(bottom - innerHeight) };
  }

  /** @param {string} [way] A name, or a frame's number. */
  #destination(way = "") {
    const named = { first: 0, back: this.frame - 1, next: this.frame + 1, last: this.last };
    return this.#within(named[/** @type {keyof named} */ (way)] ?? Number(way));
  }

  /** @param {number} frame */
  #within(frame) {
    return Math.max(0, Math.min(this.last, frame));
  }

  #draw() {
    const step = this.steps[this.frame - 1];
    if (step?.chain) return this.diagram.copy(step.chain);
    const taken = step ? this.steps.slice(0, this.frame) : [];
    this.diagram.show({
      shade: this.frame === this.last ? this.diagram.answer : taken.flatMap(({ shade }) => shade),
      circle: taken.flatMap(({ keep }) => keep),
      lit: step?.lit ?? [],
      focus: step ? [...step.shade, ...step.keep] : [],
    });
  }

  #describe() {
    const [heading, reason, note] = this.panel.querySelectorAll("[aria-live] p");
    const [step, words] = [this.steps[this.frame - 1], this.panel.dataset];
    if (step) {
      const count = (words.count ?? "")
        .replace("{step}", String(this.frame))
        .replace("{count}", String(this.steps.length));
      heading.textContent = step.stall ? `${count} · ${step.stall}` : count;
      reason.replaceChildren(...step.reason.cloneNode(true).childNodes);
    } else {
      heading.textContent = (this.frame ? words.endName : words.startName) ?? "";
      reason.textContent = (this.frame ? words.end : words.start) ?? "";
    }
    note?.replaceChildren(step?.chain?.querySelector("figcaption")?.textContent ?? "");
    this.slider.setAttribute("aria-valuetext", heading.textContent);
  }
}
