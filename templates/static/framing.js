// Dress a day's own puzzle page for a frame, if embed-day.js sent one here.

if (self !== top && location.hash === "#embed") {
  const { style, script } = document.currentScript?.dataset ?? {};
  const sheet = { rel: "stylesheet", href: style, blocking: "render" };
  document.head.append(
    Object.assign(document.createElement("link"), sheet),
    Object.assign(document.createElement("script"), { src: script }),
  );
}
