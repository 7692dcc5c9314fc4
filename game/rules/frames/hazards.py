"""What harmful ground does to a squad."""

from game.engine.mechanics import Hazards, Toll
from game.engine.wording import counted
from game.rules.frames.actions import lose_frames
from game.rules.frames.tables import FramesTables
from game.rules.frames.units import FramesPosition, Squad


def _toll(position: FramesPosition, unit: Squad, hits: int) -> Toll:
    lost = min(hits, unit.frames)
    return Toll(f"−{counted(lost, 'frame')}", lost)


HAZARDS = Hazards[Squad, FramesTables](each_hit="destroys a frame", toll=_toll, suffer=lose_frames)
