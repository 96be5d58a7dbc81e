"""Real Chromium, and the outside judges that npm installs."""

import os
import re
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from publisher.site.joining import Sources
from tests.command import ON_WINDOWS, ROOT

NODE_MODULES = ROOT / "tests" / "node_modules"

_FEATURES_OFF = (
    # Each window would load the address bar's own pages, which nearly doubles what a tab costs.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton",
    "PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
    # Each load of a page would get a new frame and compositor.
    "RenderDocument",
    # Our flag replaces Playwright's, so these repeat what it turns off.
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades",
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,PaintHolding,OptimizationHints",
    "SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning,AimEnabled",
    "AvoidCorsURLLoaderRestartOnRedirect,NetworkTimeServiceQuerying,PreconnectToSearch",
)
CHROMIUM_FLAGS = ["--disable-gpu", f"--disable-features={','.join(_FEATURES_OFF)}"]


def need(found, advice):
    """Skip for want of a tool, except in CI, where nothing may be skipped but on Windows."""
    if ON_WINDOWS:
        pytest.skip("needs a browser or a Unix tool")
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)
    return found


def node_module(name):
    path = NODE_MODULES / name
    need(path.exists(), f"needs {name}: install Node.js, then run `make test` again")
    return path


def launch_chromium(playwright, whole=False):
    """Unless the `whole` browser is needed, its headless shell will do, for half the work."""
    shell = None if whole else "chromium-headless-shell"
    names = os.environ.get("CHROMIUM"), shell, "chromium", "chromium-browser", "google-chrome"
    found = next(filter(None, map(shutil.which, filter(None, names))), None)
    need(found, "needs a browser: `apt-get install chromium`, or set CHROMIUM to its path")
    return playwright.chromium.launch(executable_path=found, args=CHROMIUM_FLAGS)


def axe_violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate((node_module("axe-core") / "axe.min.js").read_text(encoding="utf-8"))
    # Every rule still runs. Describing each element that passes would take most of the time.
    found = page.evaluate("axe.run({resultTypes: ['violations']}).then(all => all.violations)")
    return [(fault["id"], [node["html"] for node in fault["nodes"][:3]]) for fault in found]


def our_sources(theirs=None):
    folder = ROOT / "templates"
    files = (path for path in sorted((folder / "static").rglob("*")) if path.is_file())
    return Sources({path.relative_to(folder).as_posix(): path for path in files}, theirs or {})


def expose(page, *modules):
    """Put the exports of some modules, such as `game/rules.js`, on the page's `window`.

    They are a second copy, which shares nothing in memory with the page's own.
    """
    sources = our_sources()
    for address in (f"static/{module}" for module in modules):
        text = (ROOT / "templates" / address).read_text(encoding="utf-8")
        names = ", ".join(
            re.findall(r"^export (?:async )?\w+ \[?([\w, ]+?)\]?(?: [={e]|\()", text, re.M)
        )
        script = sources.joined(address).removesuffix("})();\n")
        # The scripts find the site's root from their own address.
        script = script.replace("document.currentScript", "document.querySelector('[src*=play]')")
        page.evaluate(f"{script}Object.assign(window, {{ {names} }}); }})();")
    return page


class QuietHandler(SimpleHTTPRequestHandler):
    def send_head(self):
        # The header counts whole seconds, and a test may build two days within one.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def log_message(self, *arguments):
        pass


@contextmanager
def served(folder, handler=QuietHandler):
    """The address of a folder on loopback. Serve `output` to have the site under `/site/`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
