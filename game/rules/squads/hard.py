"""What the `hard` player needs beyond the tactics: units in round figures, its temper, and its reasons."""

from statistics import fmean

from game.dice.odds import average
from game.engine.ruleset import Hard
from game.engine.temper import Might, Temper
from game.rules.squads.declarations import EVADE
from game.rules.squads.fire import bands, loss_odds, shot_at_range
from game.rules.squads.moves import JOIN
from game.rules.squads.openings import SEIZE, WAIT
from game.rules.squads.units import Field, Troops

# Why, for a hint, of what is neither a move nor an attack.
_REASONS = {
    JOIN: "the squad gains a leader, and the character is safer with it",
    SEIZE: "that gives you two turns running",
    WAIT: "the last move of the battle settles the objectives",
    EVADE: "that spares it more harm than its fire would do",
}


def harms(field: Field, unit: Troops) -> tuple[tuple[int, float], ...]:
    """At each range, against the usual enemy in some cover."""
    enemies = [enemy for enemy in field.enemies(unit.side) if not enemy.is_character][:3] or [unit]
    half_cover = [("", field.tables.fire.cover // 2)]

    def harm(band: str) -> float:
        shots = (shot_at_range(field, unit, e, band, half_cover) for e in enemies)
        return 1.3 * fmean(average(loss_odds(one.target, one.volley)) for one in shots)

    fire = tuple((band.farthest, harm(band.name)) for band in bands(field, unit))
    return fire or ((field.tables.assault.range, 0.05 * unit.men),)


def _might(field: Field, unit: Troops) -> Might | None:
    move = field.tables.move
    return None if unit.aboard or unit.broken else Might(0.75 * move.run, move.walk, harms(field, unit))


HARD = Hard(
    _might,
    _REASONS,
    Temper(
        caution=1.7,
        foresight=0.2,
        shelter=1.1,
        zeal=1.2,
        teamwork=True,
        contest=2,
        focus=1.7,
        haste=1.1,
        finish=4,
        massing=0.6,
        drive=24,
        plans_for=3,
    ),
)
