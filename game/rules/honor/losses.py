"""Taking force off a battalion."""

from game.rules.honor.units import Battalion, HonorPlay


def lose_force(play: HonorPlay, unit: Battalion, loss: int) -> None:
    if loss < unit.force:
        play.change(unit, force=unit.force - loss)
        return
    play.say(unit, " is destroyed.")
    for rider in play.riders(unit):
        play.say(rider, " is lost with it.")
        play.remove(rider, "lost with its vessel", force=0)
    play.remove(unit, "destroyed", force=0)
