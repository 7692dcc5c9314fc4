"""A large battle's index starts from the last one, and must answer as a plain search would."""

from random import Random

from msgspec.structs import replace

from game.engine.position import Position
from tests.kit import scenario, start_of, unit

SIDES = "blue", "red"


def crowd(rules="honor"):
    cells = Random(1).sample([(x, y) for x in range(20) for y in range(20)], 80)
    units = [unit(f"u{number}", SIDES[number % 2], cell) for number, cell in enumerate(cells)]
    return start_of(scenario(rules, units, size=(20, 20)))


def check(position: Position, centre):
    units = list(position.units.values())
    placed = [one for one in units if one.at]
    assert list(position.occupants.items()) == [(one.at, one) for one in placed]
    for side in SIDES:
        assert position.units_on_board(side) == [one for one in placed if one.side == side]
        assert position.units_in_play(side) == [one for one in units if one.side == side and one.in_play]
    for reach in (1, 3, 8):
        near = [one for one in placed if position.grid.distance(centre, one.at) <= reach]
        assert position.units_within(centre, reach) == near
    assert position.riders(units[0]) == [one for one in units if one.aboard == "u0"]


def test_a_crowd_is_found_in_order_after_every_kind_of_change():
    position, random = crowd(), Random(2)
    for _ in range(150):
        free = [cell for cell in position.setup.board if cell not in position.occupants]
        changes = [
            {"name": str(random.random())},
            {"side": random.choice(SIDES)},
            {"at": random.choice(free), "aboard": "", "fate": ""},
            {"at": None, "aboard": "u0"},
            {"at": None, "aboard": "", "fate": "destroyed"},
        ]
        one = position.units[f"u{random.randrange(1, 80)}"]
        position = position.with_units([replace(one, **random.choices(changes, [6, 1, 3, 1, 1])[0])])
        check(position, random.choice(free))


def test_battles_under_different_rules_may_have_the_same_ids():
    assert crowd("honor").units_with(lambda one: one.merging_into, "u0") == []
    check(crowd("frames"), (5, 5))
