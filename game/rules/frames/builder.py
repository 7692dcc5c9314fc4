"""What a squad of frames costs, and what a player can choose about one."""

from collections import Counter
from collections.abc import Sequence

from game.plugin.army_builder import ArmyBuilder, UnitChoice, UnitData, UnitKind, keyed
from game.plugin.campaign_support import ForceData
from game.plugin.schema import typed_entry
from game.rulekit.points import doublings, priced
from game.rules.frames.tables import FramesTables
from game.rules.frames.units import SYSTEMS, SquadEntry

_USUAL_FRAMES = 4
_ABOUT = {
    "defense": "Each adds 1 to its Defense Value.",
    "movement": "Each adds a d6 to its move, and lets it climb buildings.",
    "spot": "Each adds a d6 when it spots.",
    "melee": "A d6 more against a neighbour, and a d8 for a second.",
    "direct": "It can fire at what it sees, within direct range.",
    "artillery": "It can fire beyond direct range.",
}


def price(entry: UnitData, force: ForceData | None, tables: FramesTables) -> int:
    squad, points = typed_entry(entry, SquadEntry), tables.points
    systems = Counter(squad.systems)
    return priced(
        points.usual,
        [
            (points.frames, doublings(squad.frames, _USUAL_FRAMES)),
            *((points.first_system.get(system, 0), 1) for system in systems),
            *((points.further_system.get(system, 0), held - 1) for system, held in systems.items()),
        ],
    )


def _system(system: str, most: int) -> UnitChoice:
    def write(entry: UnitData, count: int) -> UnitData:
        held = Counter[str](entry.get("systems", ()))
        held[system] = count
        return entry | {"systems": [name for name in SYSTEMS for _ in range(held[name])]}

    return UnitChoice(
        f"{system.capitalize()} systems",
        range(most + 1),
        lambda entry: list(entry.get("systems", ())).count(system),
        write,
        _ABOUT[system],
    )


def _kinds(army: Sequence[UnitData], tables: FramesTables) -> list[UnitKind]:
    limits = tables.squad
    frames = UnitChoice(
        "Frames",
        range(1, limits.most_frames + 1),
        *keyed("frames", _USUAL_FRAMES),
        "More frames hit harder and last longer, but move more slowly.",
        for_veterans=False,
        why_not="Frames are repaired or bought on the campaign screen.",
    )
    return [
        UnitKind(
            "Squad",
            {"frames": min(_USUAL_FRAMES, limits.most_frames), "systems": ["direct"]},
            [frames, *(_system(system, limits.most_of_a_kind) for system in SYSTEMS)],
            about=f"Up to {limits.most_frames} frames, with up to {limits.most_systems} systems.",
        )
    ]


BUILDER = ArmyBuilder[FramesTables](price=price, kinds=_kinds)
