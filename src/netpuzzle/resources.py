"""Finds assets/ and locales/: inside the installed package, or else beside src/ in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parents[1]

ASSETS = _ROOT / "assets"
LOCALES = _ROOT / "locales"
