"""Squads of frames: as a scenario writes them, and as they stand in battle."""

from typing import Annotated, Any, Literal, TypeAlias, get_args

from msgspec import Meta
from msgspec.structs import asdict

from game.engine.position import Position
from game.engine.setup import Count, Positive, Setup
from game.engine.state import Unit
from game.engine.step_context import StepContext
from game.engine.view import View
from game.plugin.schema import BadEntry, Condition, Entry
from game.rules.frames.tables import Few, FramesTables

System = Literal["defense", "movement", "spot", "melee", "direct", "artillery"]
SYSTEMS: tuple[System, ...] = get_args(System)
DEFENSE, MOVE, ATTACK, SPOT = "defense", "move", "attack", "spot"  # the kinds of action
USUAL_FRAMES = 4


class Squad(Unit, frozen=True, kw_only=True):
    frames: Annotated[int, Meta(ge=0, le=20)]
    full: Few
    systems: tuple[System, ...] = ()
    spot: Annotated[int, Meta(ge=0)] = 0
    veteran: bool = False  # a campaign's interlude refits it, so a battle's Build step does not
    # This round
    turn: Literal["", "offered", "passed", "drawn in", "active", "gone"] = ""
    went: int = 0  # its place among those that have activated
    actions: tuple[str, ...] = ()

    def has(self, system: System) -> int:
        return self.systems.count(system)

    @property
    def initiative(self) -> int:
        return self.frames + len(self.systems)

    @property
    def size(self) -> int:
        """Its starting frames and systems."""
        return self.full + len(self.systems)

    @property
    def can_be_drawn_in(self) -> bool:
        return self.turn in ("", "offered", "passed")


FramesPosition: TypeAlias = Position[Squad, FramesTables]
FramesView: TypeAlias = View[Squad, FramesTables]
FramesContext: TypeAlias = StepContext[Squad, FramesTables]


def side_size(position: FramesPosition, side: str) -> int:
    return sum([unit.size for unit in position.units.values() if unit.side == side])


class SquadCondition(Condition, frozen=True):
    lost: Annotated[int, Meta(ge=0, le=19)] = 0  # frames, beyond those that it has
    veteran: bool = False


class SquadEntry(Entry, frozen=True, kw_only=True):
    frames: Positive = USUAL_FRAMES
    systems: tuple[System, ...] = ()
    spot: Count = 0
    condition: SquadCondition | None = None


def make_unit(entry: SquadEntry, common: Unit, setup: Setup[Any, FramesTables]) -> Squad:
    limits = setup.tables.squad
    if entry.frames > limits.most_frames:
        raise BadEntry(
            "frames", f"A squad has from 1 to {limits.most_frames} frames, and this has {entry.frames}."
        )
    if len(entry.systems) > limits.most_systems:
        raise BadEntry(
            "systems",
            f"A squad has at most {limits.most_systems} systems, and this has {len(entry.systems)}.",
        )
    for system in SYSTEMS:
        if (count := entry.systems.count(system)) > limits.most_of_a_kind:
            raise BadEntry(
                "systems",
                f"A squad has at most {limits.most_of_a_kind} of a kind, and this has {count} {system} "
                "systems.",
            )
    condition = entry.condition or SquadCondition()
    return Squad(
        **asdict(common),
        frames=entry.frames,
        full=min(entry.frames + condition.lost, limits.most_frames),
        systems=entry.systems,
        spot=entry.spot,
        veteran=condition.veteran,
    )
