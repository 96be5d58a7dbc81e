"""Where the templates and sample configuration are, in a wheel or in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"
SAMPLE_CONFIG = _ROOT / "config"
