"""How the computer plays cards, and whole games with passengers and arrivals."""

from random import Random

import pytest

from game.ai.players import decide
from game.board.grid import Grid
from game.files.saves.format import Players, Saved, decode_save, encode_save
from game.simulate.run import play_out
from tests.kit import begin, scenario
from tests.rules.cards.company import BOTH, MOVE, Game, blue, group, red


def computer(game):
    """It makes the decision in hand, to its end."""
    decision, side, given = game.asking, game.battle.sides_to_act[0], []
    while game.battle.sides_to_act == [side] and game.asking == decision:
        for command in decide("normal", game.battle.view(side), 1):
            game.battle.submit(side, command)
            given.append(command)
    return given


def targets(game):
    return [command.target for command in computer(game) if command.verb == "fire"]


@pytest.mark.parametrize(("ground", "x", "fired_at"), [("grass", 6, ["a"]), ("forest", 1, [])])
def test_an_ambush_waits_for_a_good_shot(ground, x, fired_at):
    units = [blue("a", (x, 5)), *group(red, "x", (10, 5), (11, 4), (11, 5), (11, 6), hidden=True)]
    assert targets(Game(units, {(x, 5): ground}).idle(MOVE).draw(BOTH).stand()) == fired_at


def test_an_ambush_keeps_still():
    game = Game(group(blue, "a", (1, 1), (1, 2), hidden=True), objectives=[{"at": [12, 5]}]).draw(MOVE)
    computer(game)
    assert [(game[name].at, game[name].hidden) for name in ("a1", "a2")] == [((1, 1), True), ((1, 2), True)]


def test_it_concentrates_its_fire_on_one_group():
    units = [one for n, name in enumerate("abc") for one in group(blue, name, (1, 2 * n), (1, 2 * n + 1))]
    units += [one for n, name in enumerate("xyz") for one in group(red, name, (7, 2 * n), (7, 2 * n + 1))]
    chosen = targets(Game(units).draw(BOTH).stand())
    assert (len(chosen), len({name[0] for name in chosen})) == (3, 1)


@pytest.mark.parametrize("markers", [0, 1])
def test_it_rides_toward_the_objective_but_jumps_off_a_marked_carrier(markers):
    units = [blue("car", (1, 5), kind="carrier"), *group(blue, "a", "car", "car", "car")]
    game = Game(units, states={"car": {"markers": markers}}, objectives=[{"at": [28, 5]}]).draw(MOVE)
    computer(game)
    assert [bool(game[name].aboard) for name in ("a1", "a2", "a3")] == [not markers] * 3
    assert markers or game["car"].at[0] == 11


def mounted(seed):
    random, units = Random(seed), []
    for side, x in ((blue, 1), (red, 8)):
        car, late = f"car{x}", {"arrives": 2}
        units.append(
            side(
                car,
                (x, 3),
                kind="carrier",
                hidden=random.random() < 0.3,
                **late if random.random() < 0.5 else {},
            )
        )
        units += group(side, f"a{x}-", car, car, (x, 4), hidden=random.random() < 0.3)
        units += group(side, f"h{x}-", (x, 1), (x, 2), kind="heavy", hidden=random.random() < 0.5)
        units.append(side(f"late{x}", (x, 2), group=f"h{x}-", hidden=random.random() < 0.5, **late))
    terrain = {(random.randrange(3, 7), random.randrange(6)): "forest" for _ in range(4)}
    return scenario(
        "cards", units, terrain, (10, 6), list(Grid)[seed % len(Grid)], rounds=4, objectives=[{"at": [4, 3]}]
    )


@pytest.mark.parametrize("seed", range(4))
def test_games_with_passengers_and_arrivals_survive_saving_and_loading(seed):
    scene, players = mounted(seed), {"blue": "random", "red": ("random", "normal")[seed % 2]}
    battle, random = begin(scene, seed), Random(seed)
    while battle.state.result is None:
        side = battle.sides_to_act[0]
        for command in decide(players[side], battle.view(side), seed):
            battle.submit(side, command)
        if random.random() < 0.3:
            battle = decode_save(encode_save(Saved(battle, Players(players))).decode()).battle
        units = battle.state.units
        alive = [one for one in units.values() if one.in_play]
        assert all(bool(one.at) != bool(one.aboard and units[one.aboard].at) for one in alive)
        assert len({one.at or one.id for one in alive}) == len(alive)
        assert len({(one.group, one.crossed) for one in alive}) == len({one.group for one in alive})
        assert not any(one.markers for one in alive if not one.is_carrier)
    assert battle.journal == play_out(scene, players, seed).journal


@pytest.mark.parametrize(("goal", "boards"), [((28, 5), True), ((9, 5), False)])
def test_it_boards_for_a_long_way(goal, boards):
    units = [blue("car", (1, 5), kind="carrier"), *group(blue, "a", (0, 5), (0, 4), (1, 4))]
    game = Game(units, objectives=[{"at": list(goal)}, {"at": [0, 39], "owner": "blue"}]).draw(MOVE)
    computer(game)
    assert [bool(game[name].aboard) for name in ("a1", "a2", "a3")] == [boards] * 3


def test_a_hidden_carrier_lies_in_wait_with_its_passengers():
    units = [blue("car", (1, 5), kind="carrier", hidden=True), *group(blue, "a", "car", "car", "car")]
    game = Game(units, objectives=[{"at": [28, 5]}]).draw(MOVE)
    computer(game)
    assert (game["car"].hidden, game["a1"].aboard) == (True, "car")


@pytest.mark.parametrize(("x", "hidden"), [(5, True), (25, False)])
def test_late_in_the_battle_an_ambush_keeps_still_only_to_guard_its_sides_lead(x, hidden):
    objectives = [{"at": [x, 5], "owner": "blue", "points": 2}, {"at": [15, 20]}]
    game = Game(group(blue, "a", (1, 1), (1, 2), hidden=True), objectives=objectives, rounds=3).draw(MOVE)
    computer(game)
    assert game["a1"].hidden == hidden
