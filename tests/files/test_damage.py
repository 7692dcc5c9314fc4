"""Whatever is done to a file, it opens and plays or is refused clearly."""

import json
import tracemalloc

import pytest

from game.errors import BadInput
from game.files.forces import read_force
from game.files.forces.recruits import read_recruits
from game.files.saves.format import decode_save
from game.files.scenario.reader import read_scenario
from tests.files.damage import TRIALS, outcome, sound_save
from tests.kit import resealed

TRIES = dict.fromkeys(TRIALS, 10) | {"map": 15, "scenario": 30, "house-rules": 25, "force": 20, "save": 60}
TRIES |= {"tiled": 30, "mission": 20, "lesson": 20, "user-file": 30}


@pytest.mark.parametrize("kind", TRIES)
def test_a_damaged_file_plays_or_is_refused(tmp_path, kind):
    assert {outcome(kind, seed, tmp_path) for seed in range(TRIES[kind])} == {"played", "refused"}


def first_unit(**changes):
    return lambda setup, state: next(iter(state["units"].values())).update(changes)


@pytest.mark.parametrize(
    ("rules", "spoil", "words"),
    [
        ("squads", first_unit(weapon="ray gun"), 'unknown weapon "ray gun"'),
        ("squads", first_unit(quality="heroes"), 'unknown quality "heroes"'),
        ("squads", first_unit(armour="Tin"), 'unknown armour "Tin"'),
        ("mercenary", first_unit(roster="nobody"), 'unknown roster "nobody"'),
        (
            "mercenary",
            lambda setup, state: setup["forces"]["red"]["elements"].pop("squad-11"),
            "do not add up",
        ),
        ("mercenary", lambda setup, state: setup["forces"].pop("red"), "a force is missing"),
        ("honor", first_unit(offense=[101, 0]), "Offense of 101D"),
        ("honor", first_unit(at=None, entry=None), "no place"),
        ("cards", first_unit(crossed=-20), "crossed"),
        ("frames", lambda setup, state: state["agenda"][0].update(target="ghost"), "a unit is missing"),
        ("squads", lambda setup, state: state["agenda"].insert(2, {"name": "escape"}), "cannot go on"),
    ],
)
def test_a_save_that_does_not_hang_together_is_refused(rules, spoil, words):
    label, setup, record = map(json.loads, sound_save(rules, 1).splitlines())
    spoil(setup, record["state"])
    with pytest.raises(BadInput, match=words):
        decode_save(resealed("\n".join(map(json.dumps, (label, setup, record)))))


@pytest.mark.parametrize(
    ("read", "piece", "times", "words"),
    [
        (read_scenario, '[[units]]\nid = "a"\n', 100_000, "limit of 1,000"),
        (read_scenario, '{ id = "a" },', 100_000, "limit of 1,000"),
        (read_scenario, "[[objectives]]\nat = [1, 1]\n", 90_000, "objectives is over the limit of 1,000"),
        (read_force, '[[units]]\nid = "a"\n', 100_000, "limit of 5,000"),
        (read_recruits, "\n", 2_000_000, "limit of 100,000 recruits"),
        (read_recruits, ",", 2_000_000, "limit of 100,000 characters"),
        (read_scenario, "\n", 2_000_000, "limit of 500,000"),
        (read_scenario, "1,", 1_000_000, "limit of 500,000"),
        (read_scenario, "a.", 100_000, "limit of 100 levels"),
    ],
)
def test_a_huge_file_is_refused_before_it_is_parsed(tmp_path, read, piece, times, words):
    (tmp_path / "huge.toml").write_text(piece * times)
    tracemalloc.start()
    try:
        with pytest.raises(BadInput, match=words):
            read(tmp_path / "huge.toml")
        assert tracemalloc.get_traced_memory()[1] < 8_000_000
    finally:
        tracemalloc.stop()
