"""Sharing the name `game` with a `game.py` in the user's folder."""

import pkgutil
import sys
from importlib import import_module
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from types import ModuleType

_NAME, _FOLDER = "game", Path(__file__).resolve().parent.parent


class _TheirModule(ModuleType):
    """Stands for the user's module, which is run only if they use it: pickle imports the name too."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules[_NAME] is self:
            del sys.modules[_NAME]
        return getattr(import_module(_NAME), name)


def _is_taken() -> bool:
    if _NAME in sys.modules:
        origin = getattr(sys.modules[_NAME], "__file__", None)
    else:
        origin = spec.origin if (spec := find_spec(_NAME)) else None
    return origin is None or Path(origin).resolve().parent != _FOLDER / _NAME


def _import_our_packages() -> None:
    """Import each part of our `game`, and give the name back. Later imports start from those parts."""
    theirs, spec = sys.modules.get(_NAME), PathFinder.find_spec(_NAME, [str(_FOLDER)])
    assert spec and spec.loader
    sys.modules[_NAME] = ours = module_from_spec(spec)
    try:
        spec.loader.exec_module(ours)
        for part in pkgutil.iter_modules(ours.__path__):
            import_module(f"{_NAME}.{part.name}")
    finally:
        sys.modules[_NAME] = theirs or _TheirModule(_NAME)


if _is_taken():
    _import_our_packages()
