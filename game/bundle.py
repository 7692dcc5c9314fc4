"""The version, and the bundled art, maps and rule pages: in the package in a wheel, beside it in a clone."""

from pathlib import Path

VERSION = "0.2.0"

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
MAPS = _ROOT / "maps"
RULE_PAGES = _ROOT / "docs" / "rules"
