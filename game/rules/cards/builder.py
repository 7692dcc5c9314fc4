"""What squads and carriers cost, and the groups that a player can buy them in."""

from collections.abc import Iterator, Sequence

from game.plugin.army_builder import ArmyBuilder, UnitChoice, UnitData, UnitKind, keyed
from game.plugin.campaign_support import ForceData
from game.plugin.schema import typed_entry
from game.rulekit.points import priced
from game.rules.cards.random_forces import GROUP_NAMES
from game.rules.cards.tables import CardsTables
from game.rules.cards.units import StandEntry
from game.spelling import folded


def price(entry: UnitData, force: ForceData | None, tables: CardsTables) -> int:
    stand, points = typed_entry(entry, StandEntry), tables.points
    return priced(
        points.usual,
        [
            (points.heavy, stand.kind == "heavy"),
            (points.carrier, stand.kind == "carrier"),
            (points.hidden, stand.hidden),
            (points.crossed, _crossed(entry)),
        ],
    )


def _crossed(entry: UnitData) -> int:
    condition = typed_entry(entry, StandEntry).condition
    return condition.crossed if condition else 0


def _groups(army: Sequence[UnitData]) -> dict[str, list[UnitData]]:
    groups: dict[str, list[UnitData]] = {}
    for entry in army:
        if entry.get("group"):
            groups.setdefault(folded(entry["group"]), []).append(entry)
    return groups


def _kinds(army: Sequence[UnitData], tables: CardsTables) -> list[UnitKind]:
    groups = _groups(army)
    free = [name for name in GROUP_NAMES if name not in groups]
    choices = [
        UnitChoice(
            "Group",
            [*(squads[0]["group"] for squads in groups.values()), *free],
            *keyed("group", ""),
            "The squads of a group fire together, and share a data sheet.",
            for_veterans=False,
            why_not="A squad changes its group by regrouping.",
        ),
        UnitChoice(
            "Starts hidden",
            (False, True),
            *keyed("hidden", False),
            "The enemy is not shown it until it moves or fires.",
            for_recruits=[False],
            for_veterans=False,
            why_not="Each battle of a campaign says who starts hidden.",
        ),
    ]

    def group(name: str, kind: str, squads: int, about: str) -> UnitKind:
        entry = {"kind": kind, "group": free[0] if free else "reserve", "hidden": False}
        return UnitKind(name, entry, choices, lambda one: one.get("kind", "rifles") == kind, squads, about)

    return [
        group(
            "Rifle group",
            "rifles",
            3,
            f"Rifles fire {tables.range.rifles} cells. A group has three or four squads.",
        ),
        group(
            "Heavy group",
            "heavy",
            2,
            f"Heavy squads fire {tables.range.heavy} cells, and at vehicles. A group has two to four.",
        ),
        UnitKind(
            "Carrier",
            {"kind": "carrier"},
            includes=lambda entry: entry.get("kind") == "carrier",
            about="An unarmed vehicle, which carries one group.",
        ),
    ]


def _broken_limits(army: Sequence[UnitData], tables: CardsTables) -> Iterator[str]:
    groups, limits = _groups(army), tables.campaign
    if len(groups) > limits.most_groups:
        yield f"A company has at most {limits.most_groups} groups."
    if sum(entry.get("kind") == "carrier" for entry in army) > limits.most_groups:
        yield f"A company has at most {limits.most_groups} carriers."
    for name, squads in groups.items():
        if len(squads) > limits.most_squads:
            yield f"A group has at most {limits.most_squads} squads, so {name} has no room."
        if len(set(map(_crossed, squads))) > 1:
            yield f"A new squad cannot join {name} until its data sheet is restored."


BUILDER = ArmyBuilder[CardsTables](price=price, kinds=_kinds, broken_limits=_broken_limits)
