"""Making a random battle a little at a time, so that the menu stays alive."""

from collections.abc import Iterator
from concurrent.futures import CancelledError, wait
from threading import Event
from time import perf_counter
from typing import NamedTuple

from game.board.theme import Theme
from game.client.map.art import BoardArt
from game.client.screens.menu.rules_choice import AnyRules
from game.files.scenario.reader import AnyScenario
from game.generate import LAYOUTS, BattlePlan, random_battle
from game.generate.progress import Report, no_report, part_of
from game.hosting.background import in_the_background

_TURN = 0.03  # seconds of work between frames
_LONGEST_PAUSE = 0.1  # so that the work ends even if no more frames come
_DRAWING = 0.85  # the share of the wait that is over when drawing begins


class WantedBattle(NamedTuple):
    rules: AnyRules
    grid: str
    size: tuple[int, int]
    seed: int
    plan: BattlePlan
    theme: Theme | None

    def make(self, report: Report = no_report) -> AnyScenario:
        grid = LAYOUTS[self.grid]
        return random_battle(
            self.rules, grid, self.size, self.seed, plan=self.plan, theme=self.theme, report=report
        )


class MadeBattle(NamedTuple):
    scenario: AnyScenario
    art: BoardArt


class BattleMaker:
    """Makes a battle on a thread that takes turns with the window, or every blit would wait for it."""

    def __init__(self, wanted: WantedBattle) -> None:
        self.wanted, self.doing, self.share = wanted, "Raising the forces", 0.0
        self._began, self._turn, self._cancelled = perf_counter(), Event(), False
        self._sketching: Iterator[float] | None = None
        self._work = in_the_background(self._make)

    @property
    def seconds(self) -> float:
        return perf_counter() - self._began

    def cancel(self) -> None:
        self._cancelled = True
        self._turn.set()

    def advance(self) -> MadeBattle | None:
        """Work for a moment, and return the battle if it is ready. Raises BadInput if it cannot be made."""
        deadline = perf_counter() + _TURN
        self._turn.set()
        wait([self._work], _TURN)
        self._turn.clear()
        if not self._work.done():
            return None
        made = self._work.result()
        if made.art.sketch_shrink > 2:  # a smaller map is drawn in no time
            self._sketching = self._sketching or made.art.sketch_in_stages()
            for share in self._sketching:
                self.doing, self.share = "Drawing the map", _DRAWING + (1 - _DRAWING) * share
                if perf_counter() > deadline:
                    return None
        return made

    def _make(self) -> MadeBattle:
        scenario = self.wanted.make(part_of(self._report, 0, _DRAWING))
        self._report("Drawing the map", _DRAWING)
        return MadeBattle(scenario, BoardArt(scenario.setup))

    def _report(self, doing: str, share: float) -> None:
        self._turn.wait(_LONGEST_PAUSE)
        if self._cancelled:
            raise CancelledError
        self.doing, self.share = doing, max(share, self.share)
