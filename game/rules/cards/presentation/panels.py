"""What counters, cards and the strip say."""

from collections import Counter as Tally

from game.board.grid import Cell
from game.engine.wording import counted, percent
from game.plugin.display import (
    Badge,
    CardRow,
    Counter,
    DataSheet,
    OptionalRule,
    Symbol,
    TurnOrderItem,
    UnitCard,
)
from game.plugin.terrain_text import common_effects
from game.rules.cards import deck
from game.rules.cards.declarations import cannot_fire
from game.rules.cards.fire import range_of
from game.rules.cards.presentation.odds import blows_up
from game.rules.cards.units import CardsPosition, Kind, Stand, column, group_of

_INCHES = 2
_SYMBOLS: dict[Kind, Symbol] = {"rifles": "infantry", "heavy": "support", "carrier": "carrier"}

OPTIONAL_RULES = (
    OptionalRule(
        "reaction_fire", "Reaction fire", "Hidden squads may also fire just after the enemy's movement."
    ),
)

PRIMER = (
    (
        "Cards",
        "The sides draw in turn from decks of six. A card says whether you may move, fire or both, and how "
        "far. It runs: movement, fire, casualties and morale, and vehicle damage.",
    ),
    (
        "Fire",
        "A group fires together at one target. Each squad with sight and range adds 25% to hit, or 15% "
        "against cover. A hit puts one marker on the target, and a roll under half the chance puts three.",
    ),
    (
        "Casualties",
        "A marked squad is destroyed on 10% a marker plus its group's Prior Effect. Each marker crosses a "
        "column off the group's sheet, so that it grows frailer. Then it rolls a d10, and over its Morale "
        "it falls back.",
    ),
    (
        "Carriers",
        "Only heavy squads hurt them, and a hit only places a marker. When a card resolves damage, a "
        "marked carrier may blow up with all aboard, or catch fire. Jump off while you can.",
    ),
    (
        "Hidden squads",
        "They are not shown until they move or fire, or an enemy comes next to them. So they get "
        "the first shot, on their own side's card.",
    ),
    (
        "Winning",
        "End a round with a squad on foot on or next to an objective, and no enemy squad there, to take "
        "it. Most points after the last round wins.",
    ),
)


def measure(cells: int) -> str:
    return counted(cells * _INCHES, "inch", "inches")


def _can_still_fire(position: CardsPosition, unit: Stand) -> bool:
    card = deck.drawn(position)
    return card is not None and card.allows != "move" and not unit.aboard and not cannot_fire(position, unit)


def counter(position: CardsPosition, unit: Stand) -> Counter:
    badges = {
        Badge(str(unit.markers), "markers", "bad"): unit.markers,
        Badge("F", "fire aboard", "bad"): unit.burning,
        Badge("!", "has fallen back, and cannot fire", "bad"): unit.shaken,
    }
    shown = tuple(badge for badge, applies in badges.items() if applies)
    spent = unit.has_moved and not _can_still_fire(position, unit)
    if unit.is_carrier:
        aboard = position.riders(unit)
        mark = f"+{len(aboard)}" if aboard else "–"
        return Counter("carrier", aboard[0].group_name if aboard else "empty", 1, 1, shown, spent, mark=mark)
    columns = len(position.tables.sheet)
    return Counter(
        _SYMBOLS[unit.kind],
        unit.kind,
        columns - unit.crossed,
        columns,
        shown,
        spent,
    )


def card(position: CardsPosition, unit: Stand) -> UnitCard:
    return _carrier_card(position, unit) if unit.is_carrier else _squad_card(position, unit)


def _carrier_card(position: CardsPosition, unit: Stand) -> UnitCard:
    rows = [CardRow("Aboard", ", ".join(one.name for one in position.riders(unit)) or "nobody")]
    if unit.markers:
        when = "it tests again at the end of the next card" if unit.burning else "when a card resolves damage"
        rows.append(
            CardRow(
                "Markers",
                str(unit.markers),
                f"{min(unit.markers * position.tables.vehicles.per_marker, 100)}% to burn or blow up; {when}",
            )
        )
        rows.append(
            CardRow(
                "Blows up",
                percent(blows_up(position, unit.markers), 1),
                "chance, in the end, with any fire aboard",
            )
        )
    return UnitCard("Carrier" + (", hidden" if unit.hidden else ""), tuple(rows))


def _squad_card(position: CardsPosition, unit: Stand) -> UnitCard:
    now, sheet = column(position, unit), position.tables.sheet
    rows = [
        CardRow("Group", unit.group_name, counted(len(group_of(position, unit)), "squad") + " known"),
        CardRow(
            "Range", f"{range_of(position, unit)} cells", "can hit vehicles" if unit.kind == "heavy" else ""
        ),
        CardRow("Sheet", f"{len(sheet) - unit.crossed} of {len(sheet)}", "columns left, as on its counter"),
        CardRow("Prior Effect", str(now.prior_effect), "adds to a marked squad's risk"),
        CardRow("Morale", str(now.morale), f"holds {percent(min(now.morale / 10, 1))} of the time"),
    ]
    rows += (
        [CardRow("State", "fallen back", "cannot fire until its next card is over")] if unit.shaken else []
    )
    lines = (
        ("Prior", tuple(str(one.prior_effect) for one in sheet)),
        ("Morale", tuple(str(one.morale) for one in sheet)),
    )
    return UnitCard(
        f"{'Heavy' if unit.kind == 'heavy' else 'Rifle'} squad" + (", hidden" if unit.hidden else ""),
        tuple(rows),
        DataSheet(lines, unit.crossed),
    )


def turn_order(position: CardsPosition) -> list[TurnOrderItem]:
    """Return the card drawn, and what is left in each deck."""
    chips = []
    if card := deck.drawn(position):
        chips.append(TurnOrderItem(f"Card drawn: {card.name}", card.terms, deck.playing(position), "now"))
    for side in position.setup.sides:
        left = [position.tables.deck[place] for place in deck.left_in_deck(position, side.id)]
        note = ", ".join(f"{count} {name.lower()}" for name, count in Tally(one.name for one in left).items())
        label = f"{side.name}: {counted(len(left), 'card')} left"
        label += f", {sum(one.damage for one in left)} with damage" if left else ""
        tip = "\n".join(f"{one.name}: {one.terms}" for one in left)
        chips.append(TurnOrderItem(label, note or "reshuffled at its next draw", side.id, "waiting", tip=tip))
    return chips


def terrain_effects(position: CardsPosition, cell: Cell) -> list[CardRow]:
    ground, tables, rows = position.land[cell], position.tables, []
    cover = f"each firing squad has {tables.infantry.cover}%, not {tables.infantry.open}%" + (
        "; closed to carriers" if not ground.paved else ""
    )
    for name in ground.terrain:
        effects = common_effects(ground, tables.terrain[name], cover, f"costs {tables.slow}")
        rows.append(
            CardRow(name, "cover" if tables.terrain[name].cover else "", ", ".join(effects) or "no effect")
        )
    return rows
