"""A scenario's tips, with the names in them checked."""

from collections.abc import Iterable, Sequence
from typing import Any, get_args, get_type_hints

from msgspec.structs import replace

from game.engine.setup import Tip
from game.files.scenario.references import id_named
from game.plugin.ruleset import RuleSet


def read_tips(tips: Sequence[Tip], rules: RuleSet[Any, Any], sides: Sequence[str]) -> tuple[Tip, ...]:
    """Return the tips with each name spelt as the rules and the sides spell it. Raises FieldError."""
    return tuple(_checked(tip, number, rules, sides) for number, tip in enumerate(tips))


def _checked(tip: Tip, number: int, rules: RuleSet[Any, Any], sides: Sequence[str]) -> Tip:
    def named(key: str, known: Iterable[str], kind: str) -> str | None:
        typed = getattr(tip, key)
        return None if typed is None else id_named(typed, known, kind, ("tips", number, key))

    decision = id_named(tip.decision, rules.mechanics.decisions, "decision", ("tips", number, "decision"))
    can = named("can", rules.mechanics.decisions[decision].for_units, "order")
    condition = named("condition", _condition_keys(rules), "condition")
    return replace(tip, decision=decision, side=named("side", sides, "side"), can=can, condition=condition)


def _condition_keys(rules: RuleSet[Any, Any]) -> list[str]:
    kinds = get_args(get_type_hints(rules.schema.entry_type).get("condition"))
    return [key for kind in kinds for key in getattr(kind, "__struct_fields__", ())]
