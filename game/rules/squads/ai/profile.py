"""What `hard` and `expert` need besides the evaluator: unit summaries, its weights, and its reasons."""

from statistics import fmean

from game.aikit.weights import AiWeights, UnitSummary
from game.dice.odds import average
from game.plugin.ai_support import SearchProfile
from game.rules.squads.declarations import EVADE
from game.rules.squads.fire import bands, loss_odds, shot_at_range
from game.rules.squads.initiative import SEIZE, WAIT
from game.rules.squads.move_phase import JOIN
from game.rules.squads.units import SquadsPosition, Troops

# Why, for a hint, of what is neither a move nor an attack.
_REASONS = {
    JOIN: "the squad gains a leader, and the character is safer with it",
    SEIZE: "that gives you two turns running",
    WAIT: "the last move of the battle settles the objectives",
    EVADE: "that spares it more harm than its fire would do",
}


def harms(position: SquadsPosition, unit: Troops) -> tuple[tuple[int, float], ...]:
    """Return the men that it would knock out at each range, against the usual enemy in some cover."""
    enemies = [enemy for enemy in position.enemies(unit.side) if not enemy.is_character][:3] or [unit]
    half_cover = [("", position.tables.fire.cover // 2)]

    def harm(band: str) -> float:
        shots = (shot_at_range(position, unit, e, band, half_cover) for e in enemies)
        return 1.3 * fmean(average(loss_odds(one.target, one.volley)) for one in shots)

    fire = tuple((band.farthest, harm(band.name)) for band in bands(position, unit))
    return fire or ((position.tables.assault.range, 0.05 * unit.men),)


def _summarise(position: SquadsPosition, unit: Troops) -> UnitSummary | None:
    if unit.aboard or unit.broken:
        return None
    return UnitSummary(0.75 * position.tables.move.run, position.tables.move.walk, harms(position, unit))


_WEIGHTS = AiWeights(
    caution=1.7,
    foresight=0.2,
    shelter=1.1,
    attack=1.2,
    teamwork=True,
    contest=2,
    focus=1.7,
    advance=1.1,
    endgame=4,
    concentration=0.6,
    drive=24,
    plans_for=3,
)
SEARCH_PROFILE = SearchProfile(_summarise, _REASONS, _WEIGHTS)
