// For 404.html, which a server shows at any depth. It points the page's links at the site's root:
// base_url, or else the nearest folder above the missing address with our favicon.

const lostScript = /** @type {HTMLScriptElement} */ (document.currentScript);
// See 404.html. A script inside a page must not hold a comment's opening as it is.
if (lostScript.src) document.write("<!" + "--");

/** @param {URL} address */
const isPicture = (address) =>
  new Promise((resolve) => {
    const picture = new Image();
    picture.onload = () => resolve(true);
    picture.onerror = () => resolve(false);
    picture.src = address.href;
  });

/** @param {DOMStringMap} settings */
async function findRoot({ base = "", translated }) {
  if (base && translated === undefined && location.href.startsWith(base)) return new URL(base);
  let root = new URL(".", location.href);
  while (!(await isPicture(new URL("static/favicon.png", root)))) {
    if (root.pathname === "/") return null;
    root = new URL("..", root);
  }
  return root;
}

/**
 * Most hosts show one 404 page for every language, so fetch the one at this root.
 * @param {URL} root
 * @returns {Promise<DOMStringMap>} Its settings.
 */
async function translate(root) {
  const text = await (await fetch(new URL("404.html", root))).text();
  const page = new DOMParser().parseFromString(text, "text/html");
  const script = /** @type {HTMLElement | null} */ (page.querySelector("script[data-base]"));
  if (!script || page.documentElement.lang === document.documentElement.lang) {
    return lostScript.dataset;
  }
  document.documentElement.lang = page.documentElement.lang;
  document.title = page.title;
  document.body.replaceWith(page.body);
  return script.dataset;
}

findRoot(lostScript.dataset).then(async (root) => {
  if (!root) return;
  let settings = lostScript.dataset;
  if ("translated" in settings) settings = await translate(root).catch(() => settings);
  const { base, styles = "", logo = "" } = settings;
  /** @param {string} address */
  const fromRoot = (address) => new URL(address, root).href;

  // Without base_url, our links start at the host's root, and are marked with a dot.
  const ours = base || "/./";
  for (const link of document.querySelectorAll("a")) {
    const address = link.getAttribute("href") ?? "";
    if (address.startsWith(ours)) link.href = fromRoot(address.slice(ours.length) || "index.html");
  }
  document.querySelector("link[rel=icon]")?.setAttribute("href", fromRoot("static/favicon.png"));
  for (const sheet of root.pathname === lostScript.dataset.path ? [] : styles.split(" ")) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet" });
    document.head.appendChild(link).href = fromRoot(sheet);
  }
  if (logo) {
    const picture = Object.assign(new Image(), { src: fromRoot(logo), alt: "" });
    document.querySelector(".brand")?.prepend(picture);
  }
});
