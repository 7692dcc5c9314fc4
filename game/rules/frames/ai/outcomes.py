"""Where the choices that are not moves may lead, for `expert` to value."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.aikit.fight_model import Outcomes, at_each_target
from game.engine.state import Command, Step
from game.engine.view import View
from game.rules.frames.activation import TAKE_IT
from game.rules.frames.attacks import defending
from game.rules.frames.presentation.odds import losses
from game.rules.frames.scoring import LEAVE, RUN_DOWN, Scoreboard, clock
from game.rules.frames.units import DEFENSE, FramesView, Squad


def of_answers(view: FramesView) -> dict[Command, Outcomes]:
    """Return the survivors' turn after an attack, with Defense and with both actions kept."""
    if (attacker := view.units.get(view.asked.target)) is None:
        return {}
    unit = replace(view.units[view.asked.unit], turn="active")
    its_turn = Step("activation", unit.side, unit.id)
    return {
        Command(verb): [
            (chance, view.as_if([left], its_turn)) for chance, left in _attacked(view, attacker, target)
        ]
        for verb, target in ((DEFENSE, defending(unit)), (TAKE_IT, unit))
    }


def of_targets(view: FramesView, attack: Command) -> dict[Command, Outcomes]:
    """Return what an attack may leave of each target. One that can take Defense does."""
    unit, found = view.units[attack.unit], dict[Command, Outcomes]()
    for command, target in at_each_target(view, attack).items():
        attacked = _attacked(view, unit, defending(target) if target.can_be_drawn_in else target)
        found[command] = [(chance, view.as_if([left])) for chance, left in attacked]
    return found


def of_the_clock(view: FramesView) -> dict[Command, Outcomes]:
    """Return the battle with a round less, and as it is. Whether to end it at once needs no guess."""
    if clock(view) == 1:
        return {}
    board = view.public(Scoreboard)
    sooner = replace(view.state, public=replace(board, run_down=board.run_down + 1))
    return {
        Command(verb): [(1, View(view.setup, state, view.side))]
        for verb, state in ((RUN_DOWN, sooner), (LEAVE, view.state))
    }


def _attacked(view: FramesView, attacker: Squad, target: Squad) -> Iterator[tuple[float, Squad]]:
    """Yield what may be left of a target, after its chance."""
    spot = max(target.spot - view.tables.spot.fades, 0)
    for lost, chance in losses(view, attacker, target).items():
        left = replace(target, frames=target.frames - lost, spot=spot)
        yield chance, left if left.frames else replace(left, at=None, fate="destroyed")
