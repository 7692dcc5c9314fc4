"""What a player is asked, offered and refused agrees in number with the units' names."""

import dataclasses
import re

import pytest
from msgspec.structs import replace

from game.ai.players import decide
from game.engine.commands import decision_of, every_option
from game.plugin.registry import BUNDLED
from tests.kit import begin, random_scenario

SINGULAR_VERB = re.compile(r"Marines (?!cells)(is|has|was|\w+[^s\W]s)\b.*")


def words_of(view):
    decision = decision_of(view)
    yield decision.prompt(view)
    yield decision.warning and decision.warning(view)
    for option in every_option(view):
        yield from (
            option.offer.label,
            option.offer.hint,
            option.disabled_reason,
            *(option.targets or {}).values(),
        )
        yield from map(option.why_not, list(view.occupants)[:2]) if option.why_not else ()
    for unit, enemy in zip(view.units_on_board(view.side), view.enemies(view.side)[:2], strict=False):
        if odds := view.setup.rules.analysis.preview(view, unit, enemy):
            yield from (odds.title, odds.note, *(chart.title for chart in odds.charts))


@pytest.mark.parametrize("rules", BUNDLED)
def test_marines_take_plural_verbs(rules):
    made = random_scenario(rules, 2, rounds=2)
    units = {name: replace(unit, name="Marines") for name, unit in made.start.units.items()}
    battle, said = begin(dataclasses.replace(made, start=replace(made.start, units=units))), set()
    while not battle.state.result:
        view = battle.view(battle.sides_to_act[0])
        said.update(filter(None, words_of(view)))
        for command in decide("random", view, 0):
            battle.submit(view.side, command)
    assert sum("Marines" in words for words in said) > 5
    assert not [words for words in said if SINGULAR_VERB.search(words)]
