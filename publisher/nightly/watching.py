"""`serve --watch`: a draft of the site that follows the owner's files."""

import os
import secrets
import threading
import time
from collections.abc import Callable, Iterator
from datetime import date
from html import escape
from pathlib import Path

import watchfiles

from publisher.config.loading import read_settings
from publisher.config.publication import Publication, load_publication
from publisher.fonts.typefaces import Fonts
from publisher.nightly.draft import DraftSite
from publisher.nightly.preview import Mistake
from publisher.support import addresses
from publisher.support.errors import PublisherError

SCRIPT = ".preview/watch.js"
CHANGES = ".preview/changes"
"""The address at which a draft's pages hear that they should reload."""
QUIET_MS = 25
"""An editor saves in several steps, so a change is over once there has been none for this long."""
RETRY_SECONDS = 1
"""A mistake may be a missing file in any folder, so a draft that failed is tried this often."""

# A browser has only six connections to a host, so a hidden tab lets go of its own.
_SCRIPT = f"""{{
  const {{ version }} = document.currentScript.dataset;
  let changes;
  const listen = () => {{
    changes?.close();
    if (document.hidden) return;
    changes = new EventSource("/{CHANGES}");
    changes.onmessage = ({{ data }}) => data !== version && (changes.close(), location.reload());
  }};
  document.addEventListener("visibilitychange", listen);
  listen();
}}
"""
_MISTAKE = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>A mistake</title>
<body style="max-width: 48rem; margin: 2rem auto; padding: 0 1rem; font-family: sans-serif">
<h1>The site cannot be drawn</h1>
<pre role="alert" style="white-space: pre-wrap; overflow-wrap: anywhere">{}</pre>
<p>Mend that and save, and the page will come back.</p>
"""
_IDLE_WORKER = b"self.skipWaiting();\n"
"""The real service worker would ask for a hundred files after each change, and hide mistakes."""


class Watcher:
    """Keeps a draft of the site up to date. `today_in` gives the date in a time zone.

    With `shown`, the draft is of the site as it will be on that day.
    """

    def __init__(
        self,
        config: Path,
        output: Path | None,
        shown: date | None,
        today_in: Callable[[str], date],
        tell: Callable[[str], None],
    ) -> None:
        if not config.exists():
            read_settings(config)  # Refuses it, with advice.
        self._path, self._output, self._shown = config.absolute(), output, shown
        self._today_in, self._tell = today_in, tell
        self.config: Publication | None = None
        """The latest settings that could be read."""
        self._draft: DraftSite | str | None = None
        """The draft, or the message of the mistake that stopped it."""
        self._failed_at: str | None = None
        """The address of a file that the draft could not draw."""
        self._told: set[str] = set()
        self._version = ""
        self._changed = threading.Condition()
        self._reload()

    def file(self, address: str) -> bytes | Path | Iterator[str] | None:
        """What is at this address. A page gains the script that reloads it."""
        if address == CHANGES:
            return self._versions()
        if address == SCRIPT:
            return _SCRIPT.encode()
        # Each translation has a worker of its own.
        if address.rpartition("/")[2] == addresses.SERVICE_WORKER:
            return _IDLE_WORKER
        with self._changed:
            script = f'<script src="/{SCRIPT}" data-version="{self._version}"></script>\n'
            mistake = self._draft
            if isinstance(self._draft, DraftSite):
                try:
                    data = self._draft.file(address)
                    if data is None or not address.endswith(".html"):
                        return data
                    return (data.read_bytes() if isinstance(data, Path) else data) + script.encode()
                except Exception as error:  # The preview must outlive any mistake.
                    mistake, self._failed_at = self._report(error), address
            raise Mistake(_MISTAKE.format(escape(str(mistake))) + script)

    def _versions(self) -> Iterator[str]:
        """The draft's version now, at each change, and now and then to test the connection."""
        version = None
        while True:
            with self._changed:
                if version == self._version:
                    self._changed.wait(timeout=15)
                version = self._version
            yield version

    def watch(self, when_ready: Callable[[], None]) -> None:
        """This never returns. `when_ready` is called once, as soon as no change can be missed."""
        is_ready = False
        while True:
            # A file may have changed while its folder was not yet watched.
            folders, is_new = self._folders(), is_ready
            for changes in watchfiles.watch(
                *folders,
                watch_filter=self._matters,
                step=QUIET_MS,
                recursive=False,
                ignore_permission_denied=True,
                yield_on_timeout=True,
                rust_timeout=200,
            ):
                is_due = isinstance(self._draft, str) and time.monotonic() > self._retry_at
                if changes or is_new or is_due:
                    self._reload()
                    is_new = False
                    # A folder that is deleted and made again is no longer watched.
                    deleted = {Path(path) for kind, path in changes if kind == kind.deleted}
                    if deleted & folders or self._folders() != folders:
                        break
                if not is_ready:
                    is_ready = True
                    when_ready()

    def _reload(self) -> None:
        with self._changed:
            # A font's file may have changed under the same name.
            Fonts.load.cache_clear()
            before, told, self._told = self._draft, self._told, set()
            warnings: list[str] = []
            try:
                self.config = load_publication(self._path, self._output)
                today = self._today_in(self.config.timezone)
                self._draft = DraftSite(self.config, today, warnings.append, self._shown)
                if self._failed_at is not None:
                    self._draft.file(self._failed_at)
                if isinstance(before, str) or self._failed_at is not None:
                    self._tell("The mistake is mended.")
                self._failed_at = None
            except Exception as error:
                self._told = told
                self._draft = self._report(error)
            for line in (f"warning: {warning}" for warning in warnings):
                self._told.add(line)
                if line not in told:
                    self._tell(line)
            self._retry_at = time.monotonic() + RETRY_SECONDS
            # The same mistake again is no news to a page.
            if self._draft != before:
                self._version = secrets.token_hex(8)
                self._changed.notify_all()

    def _report(self, error: Exception) -> str:
        message = str(error) if isinstance(error, PublisherError | OSError) else repr(error)
        if message not in self._told:
            self._told.add(message)
            self._tell(f"error: {message}")
        return message

    def _matters(self, change: watchfiles.Change, path: str) -> bool:
        """The terminal's own messages may be going to a log beside the config."""
        is_noise = path.endswith((".log", ".out")) or Path(path) == self._output_folder()
        return watchfiles.DefaultFilter()(change, path) and not is_noise

    def _output_folder(self) -> Path | None:
        return self.config.output if self.config else None

    def _folders(self) -> set[Path]:
        """The folders to watch, each without those inside it, which may hold years of output."""
        beside = self._path.parent
        # These may get a file that the config names, but that is not there yet.
        folders = {beside, self._path.resolve().parent, *beside.glob("[!.]*/")}
        for site in self.config.sites if self.config else ():
            files = *site.pages, site.head_html, site.logo, site.font, site.bold_font
            files += tuple(day.boards for day in site.days)
            folders.update(file.parent for file in files if file)
            folders.update(inner for page in site.pages for inner in page.parent.glob("[!.]*/"))
            for top in filter(None, (site.templates, site.public)):
                folders.add(top)
                for folder, inner, _ in os.walk(top, followlinks=True):
                    inner[:] = [name for name in inner if not name.startswith(".")]
                    folders.add(Path(folder))
        if isinstance(self._draft, DraftSite):
            folders.update(file.parent for file in self._draft.linked_files())
        # A folder that is missing will first show itself in the nearest one above it.
        existing = (next(filter(Path.is_dir, (each, *each.parents)), beside) for each in folders)
        return set(existing) - {self._output_folder()}
