"""Position to scenario to position: every unit comes back as the fighting left it."""

from pathlib import Path

import pytest
from msgspec.structs import asdict

from game.ai.players import decide
from game.engine.position import Position
from game.files.base.disk import write_all
from game.files.saves.format import read_save
from game.files.scenario.export import scenario_files, why_unplayable
from game.files.scenario.reader import read_scenario
from game.plugin.registry import rule_set_names
from tests.kit import begin, random_scenario, start_of
from tests.rules.mercenary.lances import force, made, squad

# A scenario starts a new round, so whatever lasts only to the end of one is left behind.
WITHIN_A_ROUND = {
    "cards": {"moved", "in_ambush", "began_hidden"},
    "frames": {"turn", "went", "actions"},
    "honor": {"merging_into", "rescuers"},
    "mercenary": {"initiative", "turn", "attacked_from"},
    "squads": {"pace", "heading", "evading"},
}


def again(position, folder):
    write_all(scenario_files(position, folder / "kept.toml"))
    return start_of(read_scenario(folder / "kept.toml"))


def lasting(position, unit):
    """Its fields, with rounds counted from the present one."""
    fields = {k: v for k, v in asdict(unit).items() if k not in WITHIN_A_ROUND[position.setup.rules.name]}
    for key in {"arrives", "mourns_until"} & fields.keys():
        fields[key] = max(fields[key] - max(position.round - 1, 0), 0)
    if "champions" in fields:
        fields["champions"] = [{**asdict(one), "travelling": None} for one in unit.champions]
    return fields


@pytest.mark.parametrize("rules", rule_set_names())
@pytest.mark.parametrize("seed", range(3))
def test_every_unit_comes_back_as_it_stood(rules, seed, tmp_path):
    battle, players, seen = (
        begin(random_scenario(rules, seed), seed),
        {"blue": "normal", "red": "random"},
        set(),
    )
    while battle.state.result is None:
        position = Position(battle.setup, battle.state)
        if (moment := (position.round, battle.state.agenda[0].name)) not in seen and not why_unplayable(
            position
        ):
            seen.add(moment)
            back = again(position, tmp_path)
            standing = {
                name: lasting(position, unit) for name, unit in position.units.items() if not unit.fate
            }
            assert {name: lasting(back, unit) for name, unit in back.units.items()} == standing
            assert back.state.objectives == position.state.objectives
            assert back.land.board.same_terrain(position.land.board)
        side = battle.sides_to_act[0]
        for command in decide(players[side], battle.view(side), seed):
            battle.submit(side, command)
    assert len(seen) > 1


def test_the_dead_leave_the_force_file_and_those_never_fielded_stay(tmp_path):
    blue = force(squad("a"), squad("b"), squad("c"), platoon="ab")
    states = {"a": {"at": None, "fate": "destroyed", "endurance": 0}, "b": {"endurance": 5, "troops": 5}}
    scene = made(blue, force(squad("x")), {"a": (0, 0), "b": (0, 1), "x": (9, 1)}, states=states)
    back = again(start_of(scene), tmp_path)
    assert list(back.setup.forces["blue"].elements) == ["b", "c"]
    assert (back.units["b"].endurance, back.units["b"].troops) == (5, 5)


def test_the_weapons_of_a_released_save_keep_their_auto_and_range(tmp_path):
    battle = read_save(
        Path(__file__).with_name("released") / "mid-step/format-1-mercenary-sword.defilade"
    ).battle
    back = again(Position(battle.setup, battle.state), tmp_path)
    assert back.setup.forces["blue"].elements == battle.setup.forces["blue"].elements
