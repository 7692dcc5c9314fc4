"""Finding rule sets by name: the bundled ones, and those that other packages add by entry point."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from game.errors import BadInput, did_you_mean
from game.plugin.ruleset import API_VERSION, RuleSet

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

DEFAULT_RULES = "honor"
BUNDLED = ("cards", "frames", "honor", "mercenary", "squads")  # packages of game.rules, each with a RULES
_GROUP = "defilade.rule_sets"
_loaded: dict[str, RuleSet[Any, Any]] = {}


@cache
def plug_ins(group: str) -> dict[str, "EntryPoint"]:
    """Return the installed entry points of a group, by their names in lower case."""
    from importlib.metadata import entry_points  # slow to import, and a bundled rule set needs none

    return {point.name.casefold(): point for point in entry_points(group=group)}


def load_plug_in(point: "EntryPoint") -> Any:
    """Return what an entry point names. Raises BadInput if its package fails to load."""
    try:
        return point.load()
    except Exception as error:  # another package's code may raise anything
        raise BadInput(f'The plug-in "{point.name}" ({point.value}) cannot be loaded: {error!r}.') from error


@contextmanager
def registered(rules: RuleSet[Any, Any]) -> Iterator[None]:
    """Make a rule set known by its name for a while, without an entry point."""
    if rules.name in BUNDLED:
        raise BadInput(f'The name "{rules.name}" is that of a bundled rule set. Choose another.')
    _loaded[rules.name] = rules
    try:
        yield
    finally:
        _loaded.pop(rules.name, None)


def rule_set_names() -> tuple[str, ...]:
    return tuple(sorted({*BUNDLED, *plug_ins(_GROUP), *_loaded}))


def is_installed(name: str) -> bool:
    return name in BUNDLED or name in rule_set_names()


def rule_sets() -> list[RuleSet[Any, Any]]:
    """Return every rule set that loads, so that one broken plug-in does not spoil a list of them."""
    found = []
    for name in rule_set_names():
        with suppress(BadInput):
            found.append(rule_set(name))
    return found


def rule_set(name: str) -> RuleSet[Any, Any]:
    """Return the rule set of this name, whatever its case. Raises BadInput."""
    wanted = name.strip().casefold()
    if wanted not in _loaded:
        is_bundled = wanted in BUNDLED
        _loaded[wanted] = import_module(f"game.rules.{wanted}").RULES if is_bundled else _plug_in(wanted)
    return _loaded[wanted]


def _plug_in(name: str) -> RuleSet[Any, Any]:
    if (point := plug_ins(_GROUP).get(name)) is None:
        raise BadInput(f'There is no rule set "{name}". {did_you_mean(name, rule_set_names())}')
    rules = load_plug_in(point)
    if not isinstance(rules, RuleSet) or rules.name != name:
        raise BadInput(f'The plug-in "{name}" ({point.value}) has to be a RuleSet with that name.')
    if rules.api_version > API_VERSION:
        raise BadInput(f'The plug-in "{name}" was written for a newer Defilade. Update Defilade to use it.')
    return rules
