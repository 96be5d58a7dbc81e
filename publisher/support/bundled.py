"""Where the program, its templates and its samples are, in a wheel or in a checkout."""

import sys
import zlib
from functools import cache
from pathlib import Path

from publisher.support.files import digest, digest_files

PACKAGE = Path(__file__).parents[1]
_ROOT = PACKAGE / "_bundled" if (PACKAGE / "_bundled").is_dir() else PACKAGE.parent

TEMPLATES = _ROOT / "templates"
SAMPLE_CONFIG = _ROOT / "config"


@cache
def code_digest() -> str:
    """Any change to the program, not only a new version number, redraws everything."""
    return digest_files(sorted(PACKAGE.rglob("*.py")))


@cache
def drawing_digest() -> str:
    """Names the program and all that it runs on, since a new library may draw other bytes."""
    # An installed library has a folder such as `pillow-11.0.0.dist-info`.
    libraries = {found.name for folder in sys.path for found in Path(folder).glob("*-[0-9]*-info")}
    python = sys.version_info[:2], zlib.ZLIB_RUNTIME_VERSION
    return digest(code_digest(), repr((python, sorted(libraries))))
