"""How `expert` makes a decision in which one command is given, and the enemy waits."""

from game.ai.expert.advice import leaning
from game.ai.expert.search import Leanings, Stances
from game.ai.expert.turn import Turn
from game.aikit.fight_model import Floats
from game.engine.commands import options
from game.engine.decisions import Option
from game.engine.state import Command

_GAIN = 0.01  # a score that is more than a tie with doing nothing
_FOLLOWERS = 4  # of the units that move next, whose moves are planned along with the first's


def open_command(turn: Turn) -> Command:
    view, model = turn.view, turn.model
    first = [
        one for verb in model.first_verbs for unit in ("", *view.units) for one in options(view, unit, verb)
    ]
    if any(one.available for one in first) and (best := turn.ranked(first)[0]).score > _GAIN:
        return best.command
    if not (stances := model.stances(view)):
        return turn.ranked()[0].command
    unit = next(iter(stances))

    def stays(option: Option) -> bool:
        moves = option.cells is not None or option.verb in (*model.move_verbs, *model.first_verbs)
        return option.unit in ("", unit) and not moves

    ranked, leanings = turn.ranked() if turn.takes_advice else [], {}
    staying = [one for one in ranked if stays(one.option)]
    if staying:
        leanings[unit] = leaning(view, model, unit, stances[unit], ranked, staying[0].score)
    if command := model.pick(view, stances[unit], _chances(turn, stances, leanings)).command:
        return command
    return (staying or turn.ranked(filter(stays, (*options(view), *options(view, unit)))))[0].command


def _chances(turn: Turn, stances: Stances, leanings: Leanings) -> Floats:
    """Return the chances of the first unit's stances, once some that follow it have been placed."""
    search, (unit, *others) = turn.search(turn.view.side, stances)._replace(leanings=leanings), stances
    choices = [stances]
    # Where one move costs a whole group its fire, nobody would be the first to go.
    if search.lineup.volleys and any(its[0].attacks for its in stances.values()):
        choices.append({name: [one._replace(attacks=False) for one in its] for name, its in stances.items()})
    plans = (
        search.improved({name: its[0] for name, its in one.items()}, one, others[:_FOLLOWERS])
        for one in choices
    )
    return max((search.chances(plan, unit, stances[unit]) for plan in plans), key=lambda each: each.max())
