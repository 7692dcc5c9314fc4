"""What the computer does in the Build step."""

import pytest

from game.ai.hints import hint
from game.ai.players import decide
from game.engine.commands import COMMIT
from game.engine.state import Command
from tests.kit import begin, scenario, unit


def building(count=2, frames=2, **house_rules):
    ours = [unit(f"a{y}", "blue", (0, y), frames=frames, systems=["spot", "spot"]) for y in range(count)]
    units = [*ours, unit("x", "red", (11, 8), frames=1)]
    return begin(scenario("frames", units, house_rules={"build": True, **house_rules}))


def refitted(battle):
    for side, who in (("blue", "hard"), ("red", "normal")):
        for command in decide(who, battle.view(side), 1):
            battle.submit(side, command)
    return [one for one in battle.state.units.values() if one.side == "blue"]


def test_with_no_limit_hard_fills_every_squad():
    squads = refitted(building(setup="assets"))
    assert [(one.frames, one.has("defense"), one.has("direct")) for one in squads] == [(5, 2, 2)] * 2


def test_hard_spends_a_limit_on_weapons_for_its_unarmed_squads():
    squads = refitted(building(setup="assets", most_added=2))
    assert [(one.frames, one.has("direct")) for one in squads] == [(2, 1), (2, 1)]


def test_in_a_duel_hard_trades_what_it_has_for_something_better():
    squads = refitted(building(count=8))
    assert sum(one.size for one in squads) == 8 * 4
    assert any(one.has("direct") for one in squads)


def test_hard_starts_again_from_a_persons_draft():
    battle = building(setup="assets", most_added=2)
    battle.submit("blue", Command("melee", "a0", number=2))
    assert refitted(battle) == refitted(building(setup="assets", most_added=2))


def test_the_hints_lead_to_the_same_refit():
    battle = building()
    for _ in range(20):
        command, sentence = hint(battle.view("blue"))
        battle.submit("blue", command)
        if command == COMMIT:
            break
        assert "refit" in sentence
    battle.submit("red", COMMIT)
    assert battle.state.units["a0"] == refitted(building())[0]


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_other_levels_keep_their_squads(level):
    assert decide(level, building(setup="assets").view("blue"), 1) == [COMMIT]
