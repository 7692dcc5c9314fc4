"""For each rule set, one attack that the common suite rolls many times: the units, and how to make it."""

from game.engine.state import Command
from tests.kit import seal, unit

HOUSE_RULES = {"cards": {"deck": [{"allows": "both", "infantry": 3, "vehicles": 6}]}}  # no "Move only"


def _honor(battle):
    seal(battle, "orders")
    seal(battle, "attacks", [Command("attack", "attacker", target="target")])


def _squads(battle):
    seal(battle, "moves")
    seal(battle, "attacks", [Command("fire", "attacker", target="target")])


def _frames(battle):
    battle.submit("blue", Command("attack", "attacker", target="target"))
    battle.submit("red", Command("take it"))


def _cards(battle):
    battle.submit("blue", Command("done"))
    seal(battle, "fire", [Command("fire", "attacker", target="target")])


def _mercenary(battle):
    if battle.sides_to_act == ["red"]:
        battle.submit("red", Command("end"))
    battle.submit("blue", Command("attack", "attacker", target="target"))


DUELS = {
    "mercenary": (
        [
            unit("attacker", "blue", (2, 2), roster="squad-11"),
            unit("target", "red", (6, 2), roster="platoon-1"),
        ],
        _mercenary,
    ),
    "cards": (
        [
            unit("attacker", "blue", (2, 2), group="a"),
            unit("mate", "blue", (2, 3), group="a"),
            unit("target", "red", (6, 2)),
        ],
        _cards,
    ),
    "frames": (
        [
            unit("attacker", "blue", (2, 2), frames=2, systems=["direct", "direct"]),
            unit("target", "red", (6, 2), frames=5, systems=["defense"], spot=1),
        ],
        _frames,
    ),
    "squads": (
        [
            unit("attacker", "blue", (2, 2), squad="8 grunts, Cloth, SMG"),
            unit("target", "red", (4, 2), squad="8 grunts, Cloth, SMG"),
        ],
        _squads,
    ),
    "honor": (
        [
            unit("attacker", "blue", (2, 2), champions=[{"name": "Ash"}]),
            unit("target", "red", (3, 2), force=7, champions=[{"name": "Vale", "role": "aid"}]),
        ],
        _honor,
    ),
}
