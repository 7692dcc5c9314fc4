import pytest

from game.bundle import MAPS
from game.errors import BadInput
from game.files.scenario.reader import read_scenario

TEXT = f"""\
rules = "honor"
map = "{(MAPS / "first-battle.tmx").as_posix()}"

[[sides]]
id = "blue"
name = "Armée du Nord"

[[sides]]
id = "red"

[[objectives]]
at = [9, 4]
owner = "red"

[[units]]
id = "first"
side = "blue"
at = [3, 4]
offense = "6D"

[[units]]
id = "second"
side = "red"
at = [4, 4]
durability = 13
"""


@pytest.fixture
def read(tmp_path):
    def read(text=TEXT, encoding="utf-8"):
        (tmp_path / "ford.toml").write_bytes(text.encode(encoding))
        return read_scenario(tmp_path / "ford.toml")

    return read


def test_defaults(read):
    made = read()
    first = made.start.units["first"]
    assert (made.setup.title, made.setup.rounds, made.setup.sides[1].name) == ("ford", 12, "Red")
    assert (first.force, first.durability, first.movement, made.start.objectives[0].points) == (10, 12, 4, 1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_as_windows_saves_it(read, encoding):
    made = read(TEXT.replace("\n", "\r\n"), encoding)
    assert made.setup.sides[0].name == "Armée du Nord"
    assert bool(made.warnings) == (encoding == "cp1252")


@pytest.mark.parametrize(
    ("plain", "typed"),
    [
        ('offense = "6D"', 'Offence = "6d6"'),
        ("durability = 13", 'armor = "4D+1"'),
        ("durability = 13", 'durability = "13"'),
        ("at = [3, 4]", 'at = ["3.0E+00", "0.4e1"]'),
        ('side = "red"', 'side = " RED "'),
        ('rules = "honor"', 'rules = "Honor"'),
        ("at = [3, 4]", 'at\xa0=\xa0"3,4"'),
    ],
)
def test_as_people_type_it(read, plain, typed):
    assert read(TEXT.replace(plain, typed)).start == read().start


@pytest.mark.parametrize(
    ("right", "wrong", "line", "words"),
    [
        ("durability = 13", "durabilty = 13", 25, 'Did you mean "durability"'),
        ("durability = 13", "force = 11", 25, "10 at most"),
        ("durability = 13", "force = 0", 25, "from 1"),
        ("durability = 13", "movement = true", 25, "whole number"),
        ("durability = 13", 'champions = [{ name = "A", role = "fite" }]', 25, 'Did you mean "fight"'),
        ("durability = 13", "[house_rules.terrain.forest]\ndurabilty = 1", 26, 'Did you mean "durability"'),
        ("durability = 13", '[legend]\nGround = "forrest"', 25, "forest"),
        ("durability = 13", 'abilities = ["vessel"]', 24, "only on water"),
        ("durability = 13", 'aboard = "first"', 24, "different sides"),
        ('offense = "6D"', "offense = 6D", 19, "Put text in quotes"),
        ('offense = "6D"', "offense = “6D”", 19, "straight quotes"),
        ('offense = "6D"', 'offense = "101D"', 19, "limit of 1 to 100"),
        ("at = [4, 4]", "at = [3, 4]", 24, "both at 3,4"),
        ("at = [4, 4]", "at = [12, 4]", 24, "0,0 to 11,7"),
        ("at = [4, 4]\n", "", 21, "no place"),
        ('id = "second"', 'id = "First"', 22, "id of its own"),
        ('side = "red"', 'side = "rde"', 23, 'Did you mean "red"'),
        ('owner = "red"', 'owner = "green"', 13, "no side"),
        ('rules = "honor"', 'rules = "honer"', 1, 'Did you mean "honor"'),
        ('rules = "honor"', "", None, '"rules" is missing'),
        ("first-battle.tmx", "gone.tmx", 2, "no map"),
    ],
)
def test_a_fault_is_named_with_its_line(read, right, wrong, line, words):
    with pytest.raises(BadInput) as refused:
        read(TEXT.replace(right, wrong))
    assert (refused.value.file.name, refused.value.line) == ("ford.toml", line)
    assert words in refused.value.cause


def test_too_many_units(read):
    with pytest.raises(BadInput, match="limit of 1,000"):
        read(TEXT + "[[units]]\n" * 1000)


def test_a_unit_without_a_place_takes_its_map_object_and_house_rules_invent_terrain(read, tmp_path):
    (tmp_path / "own.tmx").write_text(
        '<map orientation="orthogonal" width="10" height="6" tilewidth="10" tileheight="10"><objectgroup>'
        '<object name="Second" x="55" y="25"><point/></object>'
        '<object type="lava" x="0" y="0" width="10" height="10"/></objectgroup></map>'
    )
    text = TEXT.replace((MAPS / "first-battle.tmx").as_posix(), "own.tmx").replace("at = [4, 4]\n", "")
    made = read(text + "[house_rules.terrain.Lava]\nclosed = true\n")
    assert made.start.units["second"].at == (5, 2)
    assert made.setup.landscape()[0, 0].closed


def test_a_campaigns_battle_says_so_before_it_asks_for_a_force(read):
    text = TEXT.replace("honor", "mercenary").replace('offense = "6D"', "carried = true")
    with pytest.raises(BadInput, match='"first" is carried from an earlier battle, so open the campaign'):
        read(text.replace("durability = 13", ""))
