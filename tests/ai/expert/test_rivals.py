"""What each rule set says may come of an attack."""

import pytest

from game.engine.commands import passing_command
from game.engine.state import Command
from game.rules.mercenary.attacks import attack, loss_odds
from game.rules.mercenary.presentation.odds import best_weapon, giving_way
from tests.kit import begin, scenario, unit


def rivals_of(view, command):
    return view.setup.rules.ai.fight_model.rivals(view, command)


def test_a_squad_that_takes_defense_is_hit_on_four_and_has_an_action_less():
    units = [unit("a", "blue", (0, 0), frames=1, systems=["direct"]), unit("b", "red", (3, 0), frames=2)]
    battle = begin(scenario("frames", units))
    battle.submit("blue", Command("attack", "a", target="b"))
    rivals = rivals_of(battle.view("red"), Command("defense"))
    for verb, hits, actions in (("defense", 3 / 6, ("defense",)), ("take it", 4 / 6, ())):
        left = {view.units["b"].frames: chance for chance, view in rivals[Command(verb)]}
        assert left == pytest.approx({2: (1 - hits) ** 2, 1: 2 * hits * (1 - hits), 0: hits**2})
        assert {view.units["b"].actions for _, view in rivals[Command(verb)]} == {actions}


def test_each_target_of_a_mercenary_attack_holds_falls_back_or_is_out():
    red = [unit("b", "red", (3, 0), roster="squad-11"), unit("c", "red", (3, 2), roster="squad-12")]
    battle = begin(scenario("mercenary", [unit("a", "blue", (0, 1), roster="squad-11"), *red]))
    while (side := battle.sides_to_act[0]) != "blue":
        battle.submit(side, passing_command(battle.view(side)))
    view = battle.view("blue")
    rivals = rivals_of(view, Command("attack", "a", target="b"))
    assert [command.target for command in rivals] == ["b", "c"]
    for command, outcomes in rivals.items():
        ours, target = view.units["a"], view.units[command.target]
        blow = attack(view, ours, best_weapon(view, ours, target), target).blow
        driven, _ = giving_way(view, target, loss_odds(blow))
        left = [(chance, after.units[target.id]) for chance, after in outcomes]
        assert sum(chance for chance, _ in left) == pytest.approx(1)
        assert [(chance, one.at[0]) for chance, one in left if one.shaken] == [(pytest.approx(driven), 5)]
