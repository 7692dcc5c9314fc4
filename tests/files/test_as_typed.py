"""Every rule set's entries and house rules, in the spellings that people use."""

from unicodedata import normalize

import pytest

from game.campaign.file import read_campaign
from game.errors import BadInput, FieldError
from game.files.forces import force_from, read_force
from game.files.scenario.reader import read_scenario
from game.generate.army_file import read_army
from game.lessons.runner import read_lesson
from tests.files.tiled import maps
from tests.kit import scenario, unit

ENEMY = {"squads": {"squad": "8 grunts, SMG"}}


def made(rules, house_rules=None, **keys):
    units = [unit("a", "Blue", (1, 1), **keys), unit("b", "RED", (5, 5), **ENEMY.get(rules, {}))]
    return scenario(rules, units, house_rules=house_rules or {})


@pytest.mark.parametrize(
    ("rules", "typed", "exact"),
    [
        ("honor", {"Offence": "6d", "ARMOR": "4d6+1"}, {"offense": "6D", "durability": 13}),
        (
            "honor",
            {"offense": " 6D6 + 1", "abilities": "Jet, CLIMBER"},
            {"offense": "6D+1", "abilities": ["jets", "climbers"]},
        ),
        (
            "frames",
            {"systems": "Defence, spots", "frames": "3"},
            {"systems": ["defense", "spot"], "frames": 3},
        ),
        ("cards", {"kind": "Rifle", "hidden": "yes"}, {"kind": "rifles", "hidden": True}),
        ("cards", {"kind": "ＣＡＲＲＩＥＲＳ"}, {"kind": "carrier"}),
        (
            "squads",
            {"character": {"Armor": "cloth armor", "weapon": "rifles"}},
            {"character": {"armour": "Cloth", "weapon": "Rifle"}},
        ),
    ],
)
def test_a_unit(rules, typed, exact):
    assert made(rules, **typed).start.units == made(rules, **exact).start.units


def test_house_rules():
    assert made("frames", {"Attack": {"Defence value": 5}}).setup.tables.attack.defense_value == 5
    assert (
        made("honor", {"terrain": {"Forests": {"offence_dice": 2}}})
        .setup.tables.terrain["forest"]
        .offense_dice
        == 2
    )
    assert (
        made("cards", {"deck": [{"allows": "Both", "infantry": 1, "vehicles": 2}]})
        .setup.tables.deck[0]
        .allows
        == "both"
    )


def force(damage, skills=("GUN COMBAT", "gun combat"), **keys):
    return force_from(
        {
            "units": [
                {
                    "id": "a",
                    "size": 5,
                    "skills": {skills[0]: 1},
                    "weapons": [{"name": "Gun", "damage": damage, "skill": skills[1], **keys}],
                }
            ]
        }
    )


def test_a_force():
    assert force("3d6+1", Range="Pistols").elements == force("3D+1", range="pistol").elements


def test_accents_may_be_apart_from_their_letters(tmp_path):
    apart = normalize("NFD", "Fusil à éclair")
    assert force("3D", (apart, "Fusil à éclair")).elements["a"].roster.weapons[0].attack == 1
    loaded = maps.load(
        tmp_path, maps.tmx(maps.tileset(), maps.layer([1, *[0] * 5], name=apart)), {"fusil à éclair": "fort"}
    )
    assert maps.terrain(loaded) == {(0, 0): "fort"}


@pytest.mark.parametrize("read", [read_scenario, read_force, read_campaign, read_army, read_lesson])
def test_an_empty_file_is_called_so(read, tmp_path):
    (tmp_path / "lost.toml").write_text("\n")
    with pytest.raises(BadInput, match="is empty"):
        read(tmp_path / "lost.toml")


def test_what_is_ambiguous_gets_a_suggestion():
    with pytest.raises(FieldError, match='Did you mean "artillery"'):
        made("frames", systems=["artilery"])


@pytest.mark.parametrize(
    "build",
    [
        lambda: made("honor", offense="101D"),
        lambda: made("honor", armour="101D"),
        lambda: force("101D"),
        lambda: made("squads", {"weapons": {"SMG": {"damage": 101}}}, squad="8 grunts, SMG"),
        lambda: made("frames", {"squad": {"most_frames": 101}}),
    ],
)
def test_no_pool_can_be_written_with_more_than_100_dice(build):
    with pytest.raises(FieldError, match="101"):
        build()
