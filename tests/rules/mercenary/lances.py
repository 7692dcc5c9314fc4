"""Shorthand for the tests of mercenary."""

from game.engine.state import Command
from game.files.forces import force_from
from tests.kit import begin, scenario, start_of, throw, unit
from tests.rules.squads.field import altered, roll

GUNS = "Gun Combat (slug rifles)"
RIFLE = {"name": "Assault rifle", "damage": "3D", "auto": 4, "skill": GUNS}
CLOTH = {"name": "Cloth TL10", "protection": 5}
END, PASS, FAIL = Command("end"), (6, 6), (1, 1)


def squad(name="first", **keys):
    """The rule page's squad."""
    return {"id": name, "size": 12, "skills": {GUNS: 1}, "weapons": [RIFLE], "armour": CLOTH, **keys}


def force(*units, **formations):
    return {
        "units": list(units),
        "formations": [{"id": name, "of": list(of)} for name, of in formations.items()],
    }


def roster(**keys):
    return force_from(force(squad(**keys))).elements["first"].roster


def made(blue, red, at, terrain=None, states=None, **keys):
    """`at` gives the cell of each roster that takes the field. No id is in both forces."""
    blues = {entry["id"] for entry in (*blue["units"], *blue["formations"])}
    units = [unit(name, "blue" if name in blues else "red", cell) for name, cell in at.items()]
    scene = scenario("mercenary", units, terrain, **{"size": (24, 9), "forces": [blue, red], **keys})
    return altered(scene, states or {})


def pair(ours=None, theirs=None, cells=3, **keys):
    """Blue's "a" and red's "x", this far apart along row 4."""
    blue, red = force(squad("a", **ours or {})), force(squad("x", **theirs or {}))
    return made(blue, red, {"a": (0, 4), "x": (cells, 4)}, **keys)


def forecast(scene, attacker="a", target="x", others=()):
    field = start_of(scene)
    units = field.units
    return field.setup.rules.analysis.odds(
        field, units[attacker], units[target], [units[name] for name in others]
    )


def fight(scene):
    """With typed-in dice, and initiative level, so that units act as they are listed."""
    battle = begin(scene, typed=True)
    level_initiative(battle)
    return battle


def level_initiative(battle):
    throw(battle, *[3, 3] * len(on_field(battle)))


def on_field(battle):
    return {one.roster: one for one in battle.state.units.values() if one.at}


def up(battle):
    """The unit whose turn it is."""
    return battle.state.units[battle.state.agenda[0].unit]


def order(battle, verb, *dice, **keys):
    one = up(battle)
    battle.submit(one.side, END if verb == "end" else Command(verb, one.id, **keys))
    if dice:
        roll(battle, *dice)
