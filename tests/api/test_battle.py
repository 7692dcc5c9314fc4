import pytest

import defilade
from defilade import BadInput, Battle, Command, Refusal, Unit, load_scenario
from game.cli import main
from game.files.locate import bundled_scenarios


def test_a_view_has_only_the_units_in_play_that_its_side_knows(duel):
    battle = Battle(load_scenario(duel), seed=1)
    blue, everything = battle.view("blue"), battle.view()
    assert blue.units == {"a": Unit("a", "blue", "a", (0, 1), 8), "x": Unit("x", "red", "x", (1, 1), 9)}
    assert (blue.side, blue.round, everything.side) == ("blue", 1, None)
    assert list(everything.units) == ["a", "x", "y"]
    assert str(blue).splitlines()[:5] == [
        r"Duel\x1b, round 1 of 2, as Blue sees it",
        "     0 1 2 3 4 5 6",
        "   0 . . . ! * . .",
        "   1 1 2 . . * . .",
        "   2 . . . . * . .",
    ]
    assert "y at 6,1" in str(everything) and "y at" not in str(blue)
    with pytest.raises(BadInput, match='no unit "y"'):
        defilade.reach(blue, "y")


def test_every_listed_command_is_legal_and_a_refusal_changes_nothing(duel, tmp_path):
    scenario = load_scenario(duel)
    battle = Battle(scenario, seed=1)
    commands = battle.view("blue").commands()
    for command in commands:
        Battle(scenario, seed=1).submit("blue", command)
    battle.save(tmp_path / "before")
    for side, command in [
        ("blue", Command("move", "x", cell=(2, 1))),
        ("green", commands[0]),
        ("blue", commands),
    ]:
        with pytest.raises(Refusal):
            battle.submit(side, command)
    battle.save(tmp_path / "after")
    assert (tmp_path / "before").read_bytes() == (tmp_path / "after").read_bytes()
    battle.submit("blue", commands[-1])
    assert (battle.sides_to_act, battle.view("blue").commands()) == (["red"], [])


def test_a_battle_saved_at_every_decision_ends_as_simulate_says(duel, tmp_path):
    scenario, save = load_scenario(duel), tmp_path / "duel.defilade"
    battle, think = Battle(scenario, seed=3), defilade.player("Normal", seed=3)
    while not battle.over:
        assert battle.winners == []
        side = battle.sides_to_act[0]
        for command in think(battle.view(side)):
            battle.submit(side, command)
        battle.save(save)
        battle = defilade.load_battle(save)
    results = defilade.simulate(scenario, games=1, seed=3)
    assert battle.winners == [side for side, wins in results.wins.items() if wins] != []
    assert battle.view().units["x"].strength == 9 - results.units["x"].lost
    assert main(["replay", str(save), "--text"]) == 0


def test_house_rules_are_laid_over_the_files_own(duel):
    scenario = load_scenario(duel, house_rules={"Terrain": {"Forest": {"durability": 3}}})
    modifiers = defilade.odds(scenario, "a", "x").modifiers
    assert {("fort", 5), ("forest", 3)} <= {(one.reason, one.value) for one in modifiers}
    with pytest.raises(BadInput, match=r"These house rules do not fit duel.toml.*durability"):
        load_scenario(duel, house_rules={"terrain": {"forest": {"durabilty": 3}}})


@pytest.mark.parametrize("house_rules", [None, {"rounds": 3}])
def test_a_bad_file_raises_what_the_command_line_prints(duel, house_rules, capsys):
    duel.write_text(duel.read_text().replace("[6, 1]", "[60, 1]"))
    with pytest.raises(BadInput) as raised:
        load_scenario(duel, house_rules)
    assert main(["check", str(duel)]) == 2
    assert capsys.readouterr().err == f"defilade: {raised.value}\n"


def test_questions_follow_the_battle_as_it_stands(duel):
    scenario = load_scenario(duel)
    battle = Battle(scenario, seed=1)
    battle.submit("red", Command("move", "y", cell=(6, 0)))
    while battle.round == 1:
        side = battle.sides_to_act[0]
        battle.submit(side, battle.view(side).commands()[-1])
    assert (6, 1) in set(defilade.reach(battle, "y")) - set(defilade.reach(scenario, "y"))
    assert defilade.sight(battle, (2, 1), [6, 1]).blocked_by == [(4, 1)]
    assert defilade.terrain(battle, (1, 1)).terrain == ("forest", "fort")
    assert sum(defilade.odds(battle, "a", "x").losses.values()) == pytest.approx(1)


def test_an_odds_error_names_arguments_and_not_flags(duel):
    with pytest.raises(BadInput, match=r'have no assault. Leave out kind="assault"'):
        defilade.odds(load_scenario(duel), "a", "x", kind="assault")
    squads = next(filter(lambda one: one.rules == "squads", map(load_scenario, bundled_scenarios())))
    unit, friend = [one.id for one in squads.units.values() if one.side == squads.sides[0]][:2]
    target = next(one.id for one in squads.units.values() if one.side == squads.sides[1])
    with pytest.raises(BadInput, match=r'^kind="assault" is for one unit. Leave out supporters'):
        defilade.odds(squads, unit, target, supporters=[friend], kind="assault")
