// Plays a solution one step at a time on its diagram. The steps and all the words are in the page.
"use strict";

(() => {
  /** @typedef {{shade: number[], keep: number[], lit: number[], reason: Element}} SolutionStep */

  /**
   * @param {Element} item
   * @returns {SolutionStep}
   */
  function readStep(item) {
    const [shade = [], keep = [], lit = []] = (item.getAttribute("data-step") ?? "")
      .split(",")
      .map((squares) => squares.split(" ").filter(Boolean).map(Number));
    return { shade, keep, lit, reason: item.querySelector(".reason") ?? item };
  }

  /**
   * Take over a solved diagram's marks.
   * @param {SVGSVGElement} svg
   */
  function easel(svg) {
    const numbers = [...svg.querySelectorAll(".number text")];
    const answer = numbers.flatMap((text, square) => (text.matches(".light") ? [square] : []));
    const side = 2 * Number(numbers[0]?.getAttribute("x"));
    const width = new Set(numbers.map((text) => text.getAttribute("x"))).size;
    const radius = 0.39 * side;
    const arc = `a${radius} ${radius} 0 1 0`;
    const box = `h${side}v${side}h${-side}z`;
    const ring = `m${side / 2 - radius} ${side / 2}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0`;

    /**
     * @param {string} name
     * @param {string} shape
     * @param {string} under
     */
    function layer(name, shape, under) {
      const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
      path.classList.add(name);
      svg.querySelector(under)?.before(path);
      return (/** @type {number[]} */ squares) => {
        const corners = squares.map((at) => `M${(at % width) * side} ${Math.floor(at / width) * side}`);
        path.setAttribute("d", corners.map((corner) => corner + shape).join(""));
      };
    }

    svg.querySelector(".shade")?.remove();
    const light = layer("lit", box, ".rule");
    const fill = layer("shade", box, ".rule");
    const shade = (/** @type {number[]} */ squares) => {
      fill(squares);
      numbers.forEach((text, square) => text.classList.toggle("light", squares.includes(square)));
    };
    const circle = layer("circle", ring, ".number");
    const focus = layer("focus", box, ".number");
    return { answer, light, shade, circle, focus };
  }

  /** @param {Element} solution */
  function play(solution) {
    const svg = solution.querySelector("svg");
    const panel = solution.querySelector(".stepper");
    const slider = panel?.querySelector("input");
    const [heading, reason] = panel?.querySelectorAll("[aria-live] p") ?? [];
    if (!svg || !(panel instanceof HTMLElement) || !slider || !heading || !reason) return;
    const words = panel.dataset;
    const steps = [...solution.querySelectorAll("[data-step]")].map(readStep);
    const board = easel(svg);
    // Frame 0 is the bare board, then comes one for each step, and then the answer.
    const last = steps.length + 1;

    /** @param {string | null} way */
    const destination = (way) => {
      const frame = way === "first" ? 0 : slider.valueAsNumber + (way === "next" ? 1 : -1);
      return Math.max(0, Math.min(last, frame));
    };

    /** @param {number} frame */
    const show = (frame) => {
      const taken = frame === last ? [] : steps.slice(0, frame);
      const step = taken.at(-1);
      board.shade(frame === last ? board.answer : taken.flatMap((each) => each.shade));
      board.circle(taken.flatMap((each) => each.keep));
      board.light(step?.lit ?? []);
      board.focus(step ? [...step.shade, ...step.keep] : []);
      if (step) {
        heading.textContent = (words.count ?? "")
          .replace("{step}", String(frame))
          .replace("{count}", String(steps.length));
        reason.replaceChildren(...step.reason.cloneNode(true).childNodes);
      } else {
        heading.textContent = (frame ? words.endName : words.startName) ?? "";
        reason.textContent = (frame ? words.end : words.start) ?? "";
      }
      slider.valueAsNumber = frame;
      slider.setAttribute("aria-valuetext", heading.textContent);
      // Not `disabled`, which would drop the keyboard's focus at either end.
      for (const button of panel.querySelectorAll("[data-go]")) {
        const stays = destination(button.getAttribute("data-go")) === frame;
        button.setAttribute("aria-disabled", String(stays));
      }
    };

    slider.max = String(last);
    slider.addEventListener("input", () => show(slider.valueAsNumber));
    for (const button of panel.querySelectorAll("button")) {
      button.addEventListener("click", () => show(destination(button.getAttribute("data-go"))));
      button.addEventListener("keydown", (event) => {
        const way = { ArrowLeft: "back", ArrowRight: "next" }[event.key];
        if (way && !event.altKey && !event.metaKey) show(destination(way));
      });
    }
    show(words.opens === "last" ? last : 0);
    panel.hidden = false;
    solution.querySelector("[data-with-script]")?.removeAttribute("hidden");
    solution.classList.add("stepping");
  }

  document.querySelectorAll("[data-solution]").forEach(play);
})();
