"""What a rule set does to a force between the battles of a campaign."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Literal, NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from game.engine.position import Position
from game.engine.setup import T
from game.engine.state import U
from game.rulekit.deeds import Deeds

Verdict: TypeAlias = Literal["win", "draw", "lose"]
ForceData: TypeAlias = dict[str, Any]  # as a force file has it
_Entries: TypeAlias = Iterable[Mapping[str, Any]]


class Veteran(Struct, frozen=True, omit_defaults=True):
    """A unit between battles."""

    id: str
    entry: dict[str, Any]  # as a scenario would write it, with its name but no id, side or place
    counts: dict[str, int] = {}  # what the rule set keeps track of, such as experience
    recruit: bool = False  # it joined between battles, so no scenario names it

    @property
    def name(self) -> str:
        return str(self.entry.get("name") or self.id)


class Army(Struct, frozen=True, omit_defaults=True):
    """All that one side takes from one battle to the next."""

    units: tuple[Veteran, ...] = ()
    funds: int = 0
    force: ForceData | None = None  # under rules that have force files
    counts: dict[str, int] = {}  # what the rule set keeps track of, such as each champion's fame

    def unit(self, unit_id: str) -> Veteran | None:
        return next((one for one in self.units if one.id == unit_id), None)

    def with_unit(self, unit: Veteran) -> "Army":
        """Return the army with this unit in place of the one with its id, or else added."""
        if self.unit(unit.id) is None:
            return replace(self, units=(*self.units, unit))
        return replace(self, units=tuple(unit if one.id == unit.id else one for one in self.units))

    def without(self, unit_id: str) -> "Army":
        return replace(self, units=tuple(one for one in self.units if one.id != unit_id))


class Casualty(Struct, frozen=True, omit_defaults=True):
    """A unit or a person for the roll of honour."""

    name: str
    fate: str
    unit: str = ""  # its id, if it was a whole unit


class Homecoming(NamedTuple):
    army: Army
    news: tuple[str, ...] = ()  # sentences for its player
    fallen: tuple[Casualty, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Aftermath(Generic[U, T]):
    """The end of a battle, for one side."""

    start: Position[U, T]
    end: Position[U, T]
    side: str
    verdict: Verdict
    resigned: bool
    """Whether the side gave up, and so has earned nothing."""
    deeds: Mapping[str, Deeds]  # by unit id
    champions_deeds: Mapping[str, Deeds]  # by name
    random: Random
    before: Army
    """The army as it went in, with the units that the scenario added and those that stayed behind."""
    as_it_stands: Homecoming
    """The survivors with all their wounds, and the lost as fallen. The campaign's reward is in the funds."""
    veteran: Callable[[U], Veteran]
    """Returns any unit of the battle, as it is given, with the counts that it went in with."""


class InterludeOption(NamedTuple):
    """Something that a player can do between battles."""

    key: str  # tells it from the others
    label: str
    effect: str  # in a few words, with the figures
    cost: int
    apply: Callable[[], Army]  # returns the army afterwards, with the cost still to be paid
    unit: str | None = None  # the id of the unit that it concerns; None for the whole army
    worth: float = 0  # how much stronger it makes the army. The computer buys the most for its funds
    why_not: str | None = None  # apart from the cost


@dataclass(frozen=True, kw_only=True)
class CampaignSupport(Generic[U, T]):
    """The interlude between battles. By default survivors go on as they stand, with nothing to buy."""

    funds_name: str = "supply"
    funds_a_point: Callable[[T], float] = lambda tables: 1
    """How much of its funds buys one point of a unit's price."""
    come_home: Callable[[Aftermath[U, T]], Homecoming] = lambda aftermath: aftermath.as_it_stands
    """Settles who comes back and in what state, and what the battle has earned."""
    options: Callable[[Army, T], Iterable[InterludeOption]] = lambda army, tables: ()
    set_out: Callable[[Army, T], Homecoming] = lambda army, tables: Homecoming(army)
    """Settles what is due as the interlude ends, such as wages. Its news is shown beforehand."""
    note: Callable[[Army, Veteran, T], str | None] = lambda army, unit, tables: None
    """A few words on what a unit's card does not show, such as its experience."""
    cost_of_change: Callable[[Army, Army, T], int] | None = None
    """What it costs to change an army in the builder. May raise Refusal. Without it there is no builder."""
    rider_key: str = "aboard"
    """The key of an entry that names the unit that it starts with."""
    joined_force: Callable[[ForceData, ForceData, _Entries], ForceData] = lambda own, named, entries: own
    """Returns an army's force, with what these new entries need of the force that a scenario names."""
