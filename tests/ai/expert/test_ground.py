"""The arrays agree with the rules, asked one line at a time."""

from random import Random

import pytest
from msgspec.structs import replace

from game.ai.expert.ground import UNSEEN, ground_of, harms_of
from game.board.sight import sight_line
from game.plugin.registry import BUNDLED
from tests.kit import random_scenario, scenario, start_of, unit


@pytest.mark.parametrize("seed", [0, 1, 3])
@pytest.mark.parametrize("rules", BUNDLED)
def test_each_line_has_its_sight_and_cover(rules, seed):
    position, random = start_of(random_scenario(rules, seed)), Random(seed)
    ground = ground_of(position, position.setup.rules.ai.fight_model)
    for _ in range(300):
        start, end = random.sample(list(position.setup.board), 2)
        line, kind = (
            sight_line(position.land, start, end),
            ground.lines[ground.place(start), ground.place(end)],
        )
        assert (kind < UNSEEN) == line.visible
        if line.visible and 1 < line.distance <= 8:
            length, grade = divmod(int(kind), 4)
            assert length == line.distance
            has_cover = grade >= (2 if rules == "squads" else 1)
            assert has_cover == position.setup.rules.analysis.cover.applies(position.land, line)


def test_a_move_finds_the_way_round_a_wall():
    wall = {(3, y): "impassable 9" for y in range(4)}
    position = start_of(
        scenario("cards", [unit("a", "blue", (2, 0)), unit("b", "red", (4, 0))], wall, size=(7, 6))
    )
    ground = ground_of(position, position.setup.rules.ai.fight_model)
    lines = ground.after_steps[:, ground.place((2, 0)), ground.place((4, 0))].tolist()
    assert [kind < UNSEEN for kind in lines[:6]] == [False] * 5 + [True]
    assert lines[7] // 4 == 1


@pytest.mark.parametrize(("house_rules", "hits"), [({}, 4 / 6), ({"attack": {"defense_value": 5}}, 2 / 6)])
def test_harm_comes_from_the_exact_odds_so_house_rules_reach_it(house_rules, hits):
    """One frame and its weapon roll two dice, which need the Defense Value."""
    units = [unit("a", "blue", (0, 0), frames=1, systems=["direct"]), unit("b", "red", (3, 0), frames=4)]
    position = start_of(scenario("frames", units, house_rules=house_rules))
    model = position.setup.rules.ai.fight_model
    ground, (ours, theirs) = (
        ground_of(position, model),
        (replace(one, at=None) for one in position.units.values()),
    )
    harms = harms_of(position, model).between(ours, theirs)[0, ground.lines[ground.place((0, 0))]]
    assert harms[ground.place((3, 0))] == pytest.approx(2 * hits)
    assert harms[ground.place((11, 0))] == 0
