"""For each rule set, one attack that the common suite rolls many times: the units, and how to make it."""

from game.engine.state import Command
from tests.kit import seal, unit


def _honor(battle):
    seal(battle, "orders")
    seal(battle, "attacks", [Command("attack", "attacker", target="target")])


def _squads(battle):
    seal(battle, "moves")
    seal(battle, "attacks", [Command("fire", "attacker", target="target")])


DUELS = {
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
