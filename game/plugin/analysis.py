"""What a rule set can say about a position without playing it: reach, ranges, cover and odds."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from game.board.grid import Cell
from game.board.sight import SightLine, common_cover
from game.board.terrain_map import TerrainMap
from game.engine.decisions import Refusal
from game.engine.odds import AttackOdds
from game.engine.position import Position
from game.engine.setup import T
from game.engine.state import U
from game.engine.view import View
from game.plugin.display import RangeBand


class CoverModel(NamedTuple):
    """What cover means under a rule set. The default is that of the board's rules."""

    applies: Callable[[TerrainMap, SightLine], bool] = common_cover
    is_local: bool = True  # only the target's stack and grazing decide it, so like cells are alike
    worth: Callable[[TerrainMap, Cell], int] = lambda land, cell: 0  # where cover has degrees
    name: str | None = None  # what that worth is added to


def _no_odds(position: Position[Any, Any], *units: object) -> AttackOdds:
    raise Refusal(f"The {position.setup.rules.name} rules give no odds.")


@dataclass(frozen=True, kw_only=True)
class Analysis(Generic[U, T]):
    """Answers for the overlays, the referee's comparisons, and the `reach` and `odds` commands."""

    reach: Callable[[Position[U, T], U], Iterable[Cell]] = lambda position, unit: ()
    """Where a unit can end its longest ordinary move."""
    can_fly: Callable[[U], bool] = lambda unit: False
    """Whether a unit can cross cells that are closed to it."""
    ranges: Callable[[Position[U, T], U], Sequence[RangeBand]] = lambda position, unit: ()
    """The distances at which a unit can attack, nearest first."""
    cover: CoverModel = field(default_factory=CoverModel)
    odds: Callable[[Position[U, T], U, U, Sequence[U]], AttackOdds] = _no_odds
    """The odds of a unit's attack on a target, with any others joining in. May raise Refusal."""
    other_odds: Mapping[str, Callable[[Position[U, T], U, U], AttackOdds]] = field(default_factory=dict)
    """The odds of other things done to a target, by the flag that asks for them."""
    preview: Callable[[View[U, T], U, U], AttackOdds | None] = lambda view, unit, target: None
    """The odds to show when a player points at a target."""
