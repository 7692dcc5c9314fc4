"""The scores behind `normal`'s sealed orders, kept for when the same position comes up again.

Many games of one scenario pass through the same few positions. Only the draws that break ties differ, so
making those again over the kept scores gives the very orders that thinking afresh would.
"""

from collections.abc import Hashable, Sequence
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.json import encode

from game.engine.state import Command
from game.engine.view import View

TIE = 1e-3  # scores this close are level


class Ranking(Struct):
    """The orders for one slot, with their scores before ties were broken, and the one that was given."""

    commands: list[Command] = []
    scores: list[float] = []
    given: Command | None = None

    def pick(self, random: Random) -> Command | None:
        """Return the best order by new draws, if it is better than none."""
        draw = random.random
        scores = [score + draw() * TIE for score in self.scores]
        return self.commands[scores.index(best)] if (best := max(scores, default=0)) > TIE else None


class Recall:
    """The drafts that have been made in one position. They are kept with the map's other small answers."""

    def __init__(self, view: View[Any, Any]) -> None:
        asked = view.side, view.step, view.ahead, view.together, view.commander, view.shown_at_start
        self._land, self._position = view.land, (view.setup, encode((view.state, asked)))

    def _next(self, picks: Hashable) -> list[Ranking | tuple[Command, ...]]:
        """Return a list that holds what follows these picks, once known: a ranking, or the whole draft."""
        return self._land.remember(("draft", self._position, picks), list)

    def draft(self, random: Random) -> list[Command] | None:
        """Return the commands that the draws lead to; None, with nothing drawn, if that is somewhere new."""
        picks: tuple[Command | None, ...] = ()
        if not self._next(picks):
            return None
        before = random.getstate()
        while known := self._next(picks):
            if not isinstance(known[0], Ranking):
                return list(known[0])
            picks += (known[0].pick(random),)
        random.setstate(before)
        return None

    def keep(self, rankings: Sequence[Ranking], commands: Sequence[Command]) -> None:
        picks: tuple[Command | None, ...] = ()
        for ranking in rankings:
            self._next(picks)[:] = [ranking]
            picks += (ranking.given,)
        self._next(picks)[:] = [tuple(commands)]
