"""Taking force off a battalion."""

from game.engine.events import Lost
from game.engine.log_redaction import Verb
from game.rules.honor.units import Battalion, HonorContext


def lose_force(context: HonorContext, unit: Battalion, loss: int) -> None:
    if loss < unit.force:
        context.update_unit(unit, force=unit.force - loss)
        return
    context.log(unit, Verb(" [is] destroyed."), event=Lost(unit.id))
    for rider in context.riders(unit):
        context.log(rider, Verb(" [goes] down with "), unit, ".", event=Lost(rider.id))
        context.remove_unit(rider, "lost with its vessel", force=0)
    context.remove_unit(unit, "destroyed", force=0)
