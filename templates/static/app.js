// On every page: start the service worker, watch for a new day, and keep a place across languages.
import { watchForNewDay } from "./app/new-day.js";

const appScript = /** @type {HTMLScriptElement} */ (document.currentScript);
const appRoot = new URL("..", appScript.src);

async function registerWorker() {
  if (self !== top || location.protocol === "file:") return undefined;
  return navigator.serviceWorker?.register(new URL("service-worker.js", appRoot));
}

// A browser may refuse a worker. The site then works as ever, but not offline.
const ignore = () => {};
addEventListener("load", () => registerWorker().catch(ignore));
watchForNewDay(appRoot, appScript.dataset, () =>
  registerWorker()
    .then((registration) => registration?.update())
    .catch(ignore),
);

// Such as which answer is open, or which unlimited board.
for (const link of document.querySelectorAll(".languages a")) {
  link.addEventListener("click", () => Object.assign(link, { hash: location.hash }));
}
