"""What harmful ground does to a squad, or to a character on their own."""

from collections.abc import Mapping

from game.engine.log_redaction import Verb
from game.engine.mechanics import Hazards, Toll
from game.engine.wording import counted
from game.rules.squads.casualties import lose_men, wound_character, wounds_in_words
from game.rules.squads.morale_effects import take_casualty_tests
from game.rules.squads.tables import SquadsTables
from game.rules.squads.units import SquadsContext, SquadsPosition, Troops
from game.rules.squads.wounds import wound

_HITS_TO_FELL = 3  # a character, roughly


def _toll(position: SquadsPosition, unit: Troops, hits: int) -> Toll:
    if unit.is_character:
        return Toll(f"a {hits}D wound", min(hits / _HITS_TO_FELL, 1))
    lost = min(hits, unit.men)
    return Toll(f"−{counted(lost, 'man', 'men')}", lost)


def _suffer(context: SquadsContext, hits: Mapping[str, int]) -> None:
    for name, count in hits.items():
        unit = context.units[name]
        if unit.body is not None and unit.unhurt is not None:
            context.rolls_for(unit)
            body = wound(unit.body, unit.unhurt, 1, count, unit.side, context.dice)
            context.log(unit, Verb(f" [is] hurt: {wounds_in_words(unit.body, body)}."))
            wound_character(context, unit, body)
    squads = {name: count for name, count in hits.items() if not context.units[name].is_character}
    for name, tests in lose_men(context, squads).items():
        take_casualty_tests(context, context.units[name], tests)


HAZARDS = Hazards[Troops, SquadsTables](
    each_hit="knocks out a man, or does a character 1D", toll=_toll, suffer=_suffer
)
