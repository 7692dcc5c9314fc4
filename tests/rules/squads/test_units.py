"""The shorthand, and how squads and characters are written in a scenario."""

import pytest

from game.errors import FieldError
from game.rules.squads.shorthand import read_shorthand
from tests.rules.squads.field import RIFLES, blue, made, position

TABLES = made([]).setup.tables
FULL = "8 grunts, Cloth, SMG, Leader-1, Tactics-2"


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        (FULL, FULL),
        ("8 GRUNTS CLOTH smg leader 1 tactics 2", FULL),
        ("  8grunts,cloth,submachinegun,leader1,tactics2. ", FULL),
        ("Tactics–2; Leader−1; sub-machine guns; cloth armor; 8\u00a0grunts", FULL),
        ("squad of 8 grunts in cloth, armed with SMGs, Ldr-1 and Tac 2", FULL),
        ("Leader, 6 grunts, Rifle", "6 grunts, None, Rifle, Leader-1"),
        ("4 hardened, battledress, gauss rifles", "4 hardened, Battle dress, Gauss rifle"),
        ("4 hardened troops, Battle-Dress, plasma gun", "4 hardened, Battle dress, Plasma gun"),
        ("20 rabble, no armour, cutlasses", "20 rabble, None, Cutlass"),
        ("1 grunt combat armour laser carbine", "1 grunts, Combat, Laser carbine"),
        ("bayonet, LMG, autorifle, mesh", "8 grunts, Mesh, Auto rifle, LMG, bayonets"),
        ("3 grunts w/ light machine gun", "3 grunts, None, LMG"),
        ("5 x grunts, advanced combat rifle, Leader-0", "5 grunts, None, ACR"),
        ("12 rabble, Jack, knives", "12 rabble, Jack, Blade"),
    ],
)
def test_the_shorthand_is_read_as_people_type_it(typed, written):
    squad = read_shorthand(typed, TABLES)
    assert str(squad) == written
    assert read_shorthand(written, TABLES) == squad


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "names no weapon"),
        ("8 grunts, Cloth", "names no weapon"),
        ("0 grunts, Rifle", "from 1 to 20"),
        ("21 grunts, Rifle", "from 1 to 20"),
        ("-3 grunts, Rifle", "negative"),
        ("8 grunts, Rifle, Leader--1", "negative"),
        ("8 grunts, Clth, Rifle", "Cloth"),
        ("8 grunts, Rifle, SMG", "twice"),
        ("8 grunts, 6 rabble, Rifle", "twice"),
        ("8 grunts, Rifle, Leader-99", "at most"),
    ],
)
def test_bad_shorthand_names_its_cause(typed, cause):
    with pytest.raises(FieldError, match=cause):
        made([blue("a", (1, 1), typed)])


def test_a_leading_character_has_defaults_and_is_not_one_of_the_squad():
    field = position([blue("a", (1, 1)), blue("c", None, {}, leads="a")])
    leader = field.units["c"]
    assert (leader.body, leader.skill, leader.leader, leader.tactics) == ((7, 7, 7), 0, 0, 0)
    assert (field.cell_of(leader), field.units["a"].men, field.setup.rounds) == ((1, 1), 8, 20)


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (blue("b", None, RIFLES, leads="a"), "Only a character"),
        (blue("b", None, {}, leads="c"), "only a squad"),
        (blue("b", (3, 3), {"weapon": "Riffle"}), "Rifle"),
        (blue("b", (3, 3), {"armour": "tweed"}), "no armour"),
        ({"id": "b", "side": "blue", "at": [3, 3]}, "either a squad"),
    ],
)
def test_bad_entries_name_their_cause(entry, cause):
    with pytest.raises(FieldError, match=cause):
        made([blue("a", (1, 1)), blue("c", (2, 2), {}), entry])
