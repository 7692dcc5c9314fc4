"""Splitting a formation into its parts, and combining them again. Neither makes nor loses a soldier."""

from collections.abc import Iterator, Sequence

from game.board.grid import Cell
from game.engine.events import Callout
from game.engine.log_redaction import Verb
from game.engine.wording import clause, listed
from game.rulekit.conditions import tags_handed_on
from game.rules.mercenary.formations import Element
from game.rules.mercenary.move_costs import reach
from game.rules.mercenary.units import (
    COMBINED,
    SPLIT,
    FieldedRoster,
    MercenaryContext,
    MercenaryPosition,
    element_of,
    force_of,
    thresholds_at,
)


def shared_out(total: int, weights: Sequence[int]) -> list[int]:
    """Return shares in proportion. What rounding leaves goes to the largest remainders, earliest first."""
    shares = [divmod(total * weight, sum(weights)) for weight in weights]
    lucky = sorted(range(len(weights)), key=lambda place: -shares[place][1])[
        : total - sum(whole for whole, _ in shares)
    ]
    return [whole + (place in lucky) for place, (whole, _) in enumerate(shares)]


def _full(element: Element) -> int:
    return element.roster.endurance if element.roster else 0


def _shares(position: MercenaryPosition, unit: FieldedRoster) -> list[tuple[Element, int, int]]:
    """Return each part, with its Endurance and its troops."""
    parts = [force_of(position, unit.side).elements[name] for name in element_of(position, unit).parts]
    endurance = shared_out(unit.endurance, [_full(part) for part in parts])
    return list(zip(parts, endurance, shared_out(unit.troops, [part.size for part in parts]), strict=True))


def _room(position: MercenaryPosition, unit: FieldedRoster) -> list[Cell]:
    """Return its own cell, and the free ones within a move, nearest first."""
    cells = reach(position, unit)
    return [unit.cell, *sorted(cells, key=lambda cell: (position.grid.distance(unit.cell, cell), cell[::-1]))]


def cannot_split(position: MercenaryPosition, unit: FieldedRoster) -> str | None:
    shares = _shares(position, unit)
    if not all(endurance and troops for _, endurance, troops in shares):
        return f"{clause(unit.name, '[has]')} too few troops left to make up {len(shares)} parts."
    if len(_room(position, unit)) < len(shares):
        return "There are too few free cells nearby for its parts."
    return None


def _bring_on(
    context: MercenaryContext, side: str, element: Element, was: Sequence[FieldedRoster], **fields: object
) -> FieldedRoster:
    """Put a roster on the field, under the id and name that it had if it has been there before."""
    known = next(
        (unit for unit in context.units.values() if (unit.side, unit.roster) == (side, element.id)), None
    )
    name = known.id if known else f"{side}/{element.id}"
    while known is None and name in context.units:
        name += "'"
    return context.add_unit(
        FieldedRoster(
            id=name,
            side=side,
            name=known.name if known else element.name,
            commander=was[0].commander,
            tags=tags_handed_on(context, was),
            roster=element.id,
            initiative=max(unit.initiative for unit in was),
            turn="gone",
            attacked_from=tuple(dict.fromkeys(offset for unit in was for offset in unit.attacked_from)),
            **fields,  # type: ignore[arg-type]
        )
    )


def split(context: MercenaryContext, unit: FieldedRoster) -> None:
    shares = _shares(context, unit)
    cells = _room(context, unit)[: len(shares)]
    if len(cells) < len(shares):  # unseen enemies hold the rest
        context.log(unit, Verb(" [finds] no room to split."))
        return
    words = Verb(f" [splits] into [its] {len(shares)} parts.")
    context.log(unit, words, callouts=[Callout(unit.id, "Splits")])
    context.remove_unit(unit, SPLIT)
    for (element, endurance, troops), cell in zip(shares, cells, strict=True):
        passed = max(unit.thresholds, thresholds_at(endurance, _full(element)))
        _bring_on(
            context,
            unit.side,
            element,
            [unit],
            at=cell,
            endurance=endurance,
            troops=troops,
            thresholds=passed,
        )


def formations_of(position: MercenaryPosition, unit: FieldedRoster) -> Iterator[Element]:
    return (one for one in force_of(position, unit.side).elements.values() if unit.roster in one.parts)


def _parts_on_the_field(position: MercenaryPosition, side: str, formation: Element) -> list[FieldedRoster]:
    return [unit for unit in position.units_on_board(side) if unit.roster in formation.parts]


def cannot_combine(position: MercenaryPosition, unit: FieldedRoster, formation: Element) -> str | None:
    if formation.roster is None:
        return f"{formation.name} cannot fight as one. {formation.differences[0]}"
    parts = _parts_on_the_field(position, unit.side, formation)
    if missing := set(formation.parts) - {part.roster for part in parts}:
        name = force_of(position, unit.side).elements[min(missing)].name
        return f"Only a whole formation combines, and {clause(name, '[is]')} not on the field as one unit."
    if far := [part.name for part in parts if position.distance(unit, part) > 1]:
        return f"Every part must be next to {unit.name}, and {clause(far[0], '[is]')} not."
    acted = [part.name for part in parts if part.turn in ("moved", "gone")]
    return f"{clause(acted[0], '[has]')} already acted this round." if acted else None


def combine(context: MercenaryContext, unit: FieldedRoster, formation: Element) -> None:
    parts = _parts_on_the_field(context, unit.side, formation)
    for part in parts:
        context.remove_unit(part, COMBINED)
    endurance = sum(part.endurance for part in parts)
    passed = max(min(part.thresholds for part in parts), thresholds_at(endurance, _full(formation)))
    troops = sum(part.troops for part in parts)
    whole = _bring_on(
        context,
        unit.side,
        formation,
        parts,
        at=unit.cell,
        endurance=endurance,
        troops=troops,
        thresholds=passed,
    )
    context.log(
        *listed(parts),
        " combine as " if parts[1:] else Verb(" [forms] up as "),
        whole,
        ".",
        callouts=[Callout(whole.id, "Forms up")],
    )
