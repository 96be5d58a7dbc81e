// Speak for the game's scripts if they do not arrive. This one comes before them, with the styles.

const { text = "" } = document.currentScript?.dataset ?? {};

addEventListener("load", () => {
  const status = document.getElementById("status");
  if (!status || document.getElementById("panels")?.firstChild) return;
  status.textContent = text;
  status.dataset.tone = "broken";
  for (const control of document.querySelectorAll("#game button, #game select")) {
    control.setAttribute("disabled", "");
  }
});
