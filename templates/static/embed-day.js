// With a date after its address, an embedded page goes to that day's puzzle, or says why it cannot.

const { ranges = "[]", latest = "", page = "" } = document.currentScript?.dataset ?? {};
const asked = location.hash.slice(1) || new URLSearchParams(location.search).get("date");

/** @param {string} date */
function whyNotShown(date) {
  if (new Date(date).toJSON()?.slice(0, 10) !== date) return "noDate";
  if (date > latest) return "notOut";
  const ran = /** @type {string[][]} */ (JSON.parse(ranges));
  return ran.some(([first, last]) => first <= date && date <= last) ? "" : "neverRan";
}

if (asked) {
  const why = whyNotShown(asked);
  if (!why) location.replace(page.replace("DATE", asked));
  Object.assign(document.documentElement.dataset, { otherDay: asked, why });
  addEventListener("DOMContentLoaded", () => {
    const note = document.getElementById("why");
    if (note?.dataset[why]) note.textContent = note.dataset[why];
  });
}
addEventListener("hashchange", () => location.reload());
