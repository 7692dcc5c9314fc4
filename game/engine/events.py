"""Events: the facts of a battle. Applying one needs no rules, so a journal replays after they change."""

from typing import Any, Generic, Literal, TypeAlias

from msgspec import Struct, field
from msgspec.structs import replace

from game.board.grid import Cell
from game.board.terrain import Stack
from game.dice.sources import Throw
from game.engine.state import (
    Command,
    MapMarker,
    Objective,
    PrivateState,
    PublicState,
    Result,
    State,
    Step,
    Story,
    U,
)
from game.engine.wording import signed


class BaseEvent(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="is"):
    seen_by: tuple[str, ...] | None = None  # None: everyone
    redacted_copy: bool = field(default=False, name="retold")  # one side's share of another event

    def shown_to(self, side: str) -> bool:
        return self.seen_by is None or side in self.seen_by


class UnitSet(BaseEvent, Generic[U], frozen=True, tag="unit"):
    unit: U


class Moved(BaseEvent, frozen=True, tag="moved"):
    unit: str
    path: tuple[Cell, ...]  # the cells entered


class Glimpsed(BaseEvent, Generic[U], frozen=True, tag="glimpsed"):
    """A stretch of a move that is only partly seen. The unit stands where the stretch begins."""

    unit: U
    path: tuple[Cell, ...]  # the cells entered after that


class LastSeen(BaseEvent, Generic[U], frozen=True, tag="last seen"):
    team: str
    unit: str
    was: U | None = None  # None takes its marker away


class GroundSet(BaseEvent, frozen=True, tag="ground"):
    cell: Cell
    stack: Stack


class ObjectivesSet(BaseEvent, frozen=True, tag="objectives"):
    objectives: tuple[Objective, ...]


class MapMarkersSet(BaseEvent, frozen=True, tag="map markers"):
    markers: tuple[MapMarker, ...]


class NotesSet(BaseEvent, frozen=True, tag="notes"):
    notes: tuple[str, ...]


class PublicStateSet(BaseEvent, frozen=True, tag="public"):
    value: PublicState


class PrivateStateSet(BaseEvent, frozen=True, tag="private"):
    side: str
    value: PrivateState


class StartStrengthsSet(BaseEvent, frozen=True, tag="mustered"):
    """The sides' starting strengths, where they differ from the scenario's."""

    strengths: dict[str, int]


class Happened(BaseEvent, frozen=True, tag="happened"):
    """One of the scenario's events."""

    event: str


class Entered(BaseEvent, frozen=True, tag="entered"):
    """A unit ended a move in a place for the first time."""

    place: str
    unit: str


class Held(BaseEvent, frozen=True, tag="held"):
    place: str
    run: tuple[tuple[str, ...], ...]  # its holders at the end of each round running


class Sighted(BaseEvent, frozen=True, tag="sighted"):
    unit: str


class Scored(BaseEvent, frozen=True, tag="scored"):
    side: str
    points: int


class SideOut(BaseEvent, frozen=True, tag="side out"):
    side: str
    why: str


class RoundBegan(BaseEvent, frozen=True, tag="round"):
    round: int


ShotStyle: TypeAlias = Literal["direct", "arc", "clash", "look"]


class Fired(BaseEvent, frozen=True, tag="fired"):
    """A shot to be drawn on the map, or a spotter's look."""

    start: Cell
    end: Cell
    style: ShotStyle = "direct"


class TextSpan(Struct, frozen=True, array_like=True, omit_defaults=True):
    """Part of a line in the log. A unit's name carries its side, its id, and where it then stood."""

    text: str
    side: str = ""
    unit: str | None = None
    at: Cell | None = None


Tone: TypeAlias = Literal["note", "miss", "steady", "setback", "harm", "routed", "killed"]


class Callout(Struct, frozen=True, omit_defaults=True):
    """What befell a unit, in a word or two for the map, such as "Routs"."""

    unit: str
    word: str
    tone: Tone = "note"
    lost: int = 0  # the strength that the word counts, so that several can be added up

    @staticmethod
    def of_loss(unit: str, lost: int, if_none: str = "No harm") -> "Callout":
        return Callout(unit, signed(-lost), "harm", lost) if lost else Callout(unit, if_none, "miss")


class LogLine(BaseEvent, frozen=True, kw_only=True, tag="said"):
    """A line in the log, with the working and the dice behind it. Its subclasses also give the facts."""

    words: tuple[TextSpan, ...] = ()
    working: str = ""
    throws: tuple[Throw, ...] = ()
    rule: str = ""  # the anchor of a heading in the rule page, such as "morale", or "board#victory"
    callouts: tuple[Callout, ...] = ()  # the dice belong beside the first

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.words)


class Attacked(LogLine, frozen=True, tag="attacked"):
    """An attack and its result. A side is not told the ids of units that it does not see."""

    attackers: tuple[str, ...]  # the lead first
    target: str
    harm: int  # in the rule set's own terms: force, men, frames, markers or Endurance


class UnitNews(LogLine, frozen=True):
    """Something that befell one unit."""

    unit: str


class Arrived(UnitNews, frozen=True, tag="arrived"):
    """A unit came onto the board."""


class MoraleTested(UnitNews, frozen=True, tag="morale"):
    passed: bool


class Lost(UnitNews, frozen=True, tag="lost"):
    """A unit was put out of the battle."""


class Routed(Lost, frozen=True, tag="routed"):
    """A unit ran from the battle."""


class ObjectiveTaken(LogLine, frozen=True, tag="taken"):
    side: str
    at: Cell


class CardDrawn(LogLine, frozen=True, tag="card"):
    side: str
    name: str
    terms: tuple[str, ...] = ()  # the lines of small print


class Narrated(LogLine, frozen=True, tag="narrated"):
    """Words from the scenario or the referee."""


class Paused(BaseEvent, frozen=True, tag="paused"):
    """A decision at which the battle stood. Nobody is shown it: it lets a referee play on from there."""

    agenda: tuple[Step, ...]
    orders: dict[str, tuple[Command, ...]] = {}


class Ended(BaseEvent, frozen=True, tag="ended"):
    result: Result


Event: TypeAlias = (
    UnitSet[U]
    | Moved
    | Glimpsed[U]
    | LastSeen[U]
    | GroundSet
    | ObjectivesSet
    | MapMarkersSet
    | NotesSet
    | PublicStateSet
    | PrivateStateSet
    | StartStrengthsSet
    | Happened
    | Entered
    | Held
    | Sighted
    | Scored
    | SideOut
    | RoundBegan
    | Fired
    | LogLine
    | Attacked
    | Arrived
    | MoraleTested
    | Lost
    | Routed
    | ObjectiveTaken
    | CardDrawn
    | Narrated
    | Paused
    | Ended
)


def callouts_of(line: LogLine) -> tuple[Callout, ...]:
    """Return a line's words for the map. Where the rules gave none, they follow from its facts."""
    if line.callouts:
        return line.callouts
    match line:
        case Attacked(target=target, harm=harm) if target:
            return (Callout.of_loss(target, harm),)
        case Routed(unit=unit):
            return (Callout(unit, "Routs", "routed"),)
        case Lost(unit=unit):
            return (Callout(unit, "Destroyed", "killed"),)
        case MoraleTested(unit=unit, passed=passed):
            return (Callout(unit, "Holds", "steady") if passed else Callout(unit, "Shaken", "setback"),)
        case Arrived(unit=unit):
            return (Callout(unit, "Arrives"),)
    return ()


def apply(state: State[U], event: Event[Any]) -> State[U]:  # noqa: C901 - one flat case for each event
    """Return the state after an event."""
    if isinstance(event, (LogLine, Fired, Paused, Glimpsed)):  # these only tell of something
        return state
    match event:
        case UnitSet():
            return replace(state, units=state.units | {event.unit.id: event.unit})
        case Moved(unit=name, path=path):
            return replace(state, units={**state.units, name: replace(state.units[name], at=path[-1])})
        case LastSeen(team=team, unit=name, was=was):
            markers = dict(state.last_seen.get(team, {}))
            markers.pop(name, None)
            markers |= {} if was is None else {name: was}
            teams = {**state.last_seen, team: markers}
            return replace(state, last_seen={team: kept for team, kept in teams.items() if kept})
        case GroundSet(cell=cell, stack=stack):
            return replace(state, edits=tuple({**dict(state.edits), cell: stack}.items()))
        case ObjectivesSet(objectives=objectives):
            return replace(state, objectives=objectives)
        case PublicStateSet(value=public):
            return replace(state, public=public)
        case PrivateStateSet(side=side, value=private):
            return replace(state, private={**state.private, side: private})
        case StartStrengthsSet(strengths=strengths):
            return replace(state, start_strength=strengths)
        case RoundBegan(round=number):
            return replace(state, round=number)
        case Ended(result=result):
            return replace(state, result=result)
        case MapMarkersSet():
            return replace(state, map_markers=event.markers)
        case NotesSet():
            return replace(state, notes=event.notes)
    return replace(state, story=_story_after(state.story, event, state.round))


def _story_after(
    story: Story, event: Happened | Entered | Held | Sighted | Scored | SideOut, this_round: int
) -> Story:
    match event:
        case Happened(event=name):
            return replace(story, happened={**story.happened, name: this_round})
        case Entered(place=place, unit=unit):
            return replace(story, entered={**story.entered, place: (*story.entered.get(place, ()), unit)})
        case Held(place=place, run=run):
            return replace(story, held={**story.held, place: run})
        case Sighted(unit=unit):
            return replace(story, sighted=(*story.sighted, unit))
        case Scored(side=side, points=points):
            return replace(story, points={**story.points, side: story.points.get(side, 0) + points})
        case SideOut(side=side, why=why):
            return replace(story, out={**story.out, side: why})
