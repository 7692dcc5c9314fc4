"""How `expert` makes a decision in which one command is given, and the enemy waits."""

from game.ai.expert.advice import leaning
from game.ai.expert.rivals import best_rival
from game.ai.expert.turn import Turn
from game.engine.commands import options
from game.engine.decisions import Option
from game.engine.state import Command

_GAIN = 0.01  # a score that is more than a tie with doing nothing


def open_command(turn: Turn) -> Command:
    view, model = turn.view, turn.model
    first = [
        one for verb in model.first_verbs for unit in ("", *view.units) for one in options(view, unit, verb)
    ]
    if any(one.available for one in first) and (best := turn.ranked(first)[0]).score > _GAIN:
        return best.command
    if not (stances := model.stances(view)):
        return best_rival(turn, turn.ranked()[0].command)
    unit = next(iter(stances))

    def stays(option: Option) -> bool:
        moves = option.cells is not None or option.verb in (*model.move_verbs, *model.first_verbs)
        return option.unit in ("", unit) and not moves

    ranked, leanings = turn.ranked() if turn.takes_advice else [], {}
    staying = [one for one in ranked if stays(one.option)]
    if staying:
        leanings[unit] = leaning(view, model, unit, stances[unit], ranked, staying[0].score)
    if command := turn.next_move(stances, leanings).stance.command:
        return command
    staying = staying or turn.ranked(filter(stays, (*options(view), *options(view, unit))))
    return best_rival(turn, staying[0].command)
