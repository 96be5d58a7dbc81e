// Lets the reader answer a lesson's exercise by choosing a square. The answers are in the page.

(() => {
  const exercise = document.querySelector("[data-exercise]");
  const svg = exercise?.querySelector("svg");
  const paper = svg?.querySelector("path");
  const status = exercise?.querySelector("[role=status]");
  if (!(exercise instanceof HTMLElement) || !svg || !paper || !status) return;
  const words = exercise.dataset;
  const numbers = [...svg.querySelectorAll(".number text")];
  const width = new Set(numbers.map((text) => text.getAttribute("x"))).size;
  const textOf = (/** @type {string} */ selector) =>
    /** @type {HTMLTemplateElement | null} */ (exercise.querySelector(selector))?.content.textContent;

  // The buttons lie exactly over the squares, inside the numbers of the rows and columns.
  const squares = document.createElement("div");
  const view = svg.viewBox.baseVal;
  const before = (-100 * view.x) / view.width;
  const after = 100 - before - (100 * paper.getBBox().width) / view.width;
  squares.style.inset = `${before}% ${after}% ${after}% ${before}%`;
  squares.style.gridTemplateColumns = `repeat(${width}, 1fr)`;

  numbers.forEach((text, square) => {
    const row = Math.floor(square / width);
    const column = square % width;
    const reason = textOf(`[data-row="${row}"][data-column="${column}"]`);
    const miss = textOf(`[data-miss="${row} ${column}"]`) ?? words.wrong ?? "";
    const isIdle = exercise.querySelector(`[data-idle][data-miss="${row} ${column}"]`);
    const button = squares.appendChild(document.createElement("button"));
    button.type = "button";
    const label = (words.square ?? "")
      .replace("{number}", text.textContent ?? "")
      .replace("{row}", String(row + 1))
      .replace("{column}", String(column + 1));
    button.setAttribute("aria-label", label);
    button.addEventListener("click", () => {
      squares.querySelector("[data-verdict]")?.removeAttribute("data-verdict");
      button.dataset.verdict = reason || isIdle ? "right" : "wrong";
      status.textContent = reason ? `${words.right} ${reason}` : miss;
    });
  });
  svg.after(squares);
  status.removeAttribute("hidden");
})();
