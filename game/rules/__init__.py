"""The rule sets. Each is one folder here, whose package has a `RULES`."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from game.engine.ruleset import RuleSet
from game.errors import BadInput, did_you_mean

DEFAULT_RULES = "honor"


@cache
def rule_set_names() -> tuple[str, ...]:
    return tuple(sorted(module.name for module in iter_modules(__path__) if module.ispkg))


def rule_set(name: str) -> RuleSet[Any, Any]:
    wanted = name.strip().casefold()
    if wanted not in rule_set_names():
        raise BadInput(f'There is no rule set "{name}". {did_you_mean(wanted, rule_set_names())}')
    rules: RuleSet[Any, Any] = import_module(f"{__name__}.{wanted}").RULES
    return rules
