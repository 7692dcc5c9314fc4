"""What the `hard` player needs beyond the tactics: units in round figures, its temper, and its reasons."""

from game.engine.ruleset import Hard
from game.engine.temper import Might, Temper
from game.rules.frames import activation, scoring
from game.rules.frames.attacks import (
    bands,
)
from game.rules.frames.movement import steady_move
from game.rules.frames.units import DEFENSE, MOVE, Field, Squad

# Why, for a hint, of what is neither a move nor an attack.
_REASONS = {
    DEFENSE: "that saves more frames than another action would win",
    activation.ROLL: "the dice are likely to take it somewhere better than its steady move",
    activation.PASS: "its guns have no target yet, and a spotter is still to go",
    activation.END: "nothing that it could still do would help",
    activation.STAY: "nowhere in reach is better, and any spot on it falls all the same",
    activation.TAKE_IT: "Defense would save less than the action is worth",
    scoring.RUN_DOWN: "you lead, so the sooner it ends the better",
    scoring.LEAVE: "you are not ahead, and need the time",
}


def _might(field: Field, unit: Squad) -> Might:
    pace = max(steady_move(field, unit), 3.5) + unit.has("movement")
    harms = tuple(
        (band.farthest, (0.5 if band.needs_sight else 0.3) * (unit.frames + 1)) for band in bands(field, unit)
    )
    return Might(pace, pace, harms, unit.turn == "gone" or MOVE in unit.actions)


HARD = Hard(
    _might,
    _REASONS,
    Temper(
        caution=0.7,
        foresight=0.56,
        zeal=5.5,
        focus=1.1,
        thrift=1.6,
        patience=0.62,
        haste=0.68,
        finish=1.5,
        grip=0.6,
        guard=0.5,
    ),
)
