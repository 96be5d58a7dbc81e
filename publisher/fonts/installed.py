"""Noto's CJK fonts, where the system has them. They are too large to come with the program."""

import os
from functools import cache
from pathlib import Path

REGIONS = {"ja": "JP", "ko": "KR", "zh": "SC", "zh-hant": "TC", "zh-tw": "TC", "zh-hk": "HK"}
"""The languages that need these fonts, and the name of each one's face."""
INSTALL_STEP = (
    "install Noto Sans CJK with `sudo apt-get install fonts-noto-cjk` (on macOS, "
    "`brew install font-noto-sans-cjk`; on Windows, install Noto Sans JP)"
)
FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    "/Library/Fonts",
    "~/Library/Fonts",
    "$WINDIR/Fonts",
    "$LOCALAPPDATA/Microsoft/Windows/Fonts",
)


def region_of(language: str) -> str | None:
    parts = language.lower().split("-")
    return REGIONS.get("-".join(parts[:2])) or REGIONS.get(parts[0])


def find_noto(family: str, weight: str, region: str) -> Path | None:
    """`family` is Sans or Serif, and `weight` Regular or Bold."""
    names = (
        f"Noto{family}CJK-{weight}.ttc",
        f"Noto{family}CJK.ttc",
        f"Noto{family}CJK{region}-{weight}.otf",
        f"Noto{family}CJK-VF.ttc",
        f"Noto{family}{region}-{weight}.otf",
        f"Noto{family}{region}-{weight}.ttf",
        f"Noto{family}{region}-VF.ttf",
        f"Noto{family}{region}-VariableFont_wght.ttf",
        f"Noto{family}{region}[wght].ttf",
    )
    installed = _installed(FOLDERS)
    return next(filter(None, (installed.get(name.lower()) for name in names)), None)


@cache
def _installed(folders: tuple[str, ...]) -> dict[str, Path]:
    """By its name in lower case, each Noto file. An earlier folder wins."""
    found: dict[str, Path] = {}
    for name in folders:
        folder = Path(os.path.expanduser(os.path.expandvars(name)))  # noqa: PTH111
        if folder.is_absolute():
            for path in sorted(folder.rglob("Noto*")):
                found.setdefault(path.name.lower(), path)
    return found
