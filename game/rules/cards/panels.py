"""What counters, cards and the strip say."""

from collections import Counter as Tally

from game.board.grid import Cell
from game.engine.display import (
    Badge,
    Card,
    Chip,
    Counter,
    Row,
    Sheet,
    Switch,
    Symbol,
    common_effects,
    counted,
    percent,
)
from game.rules.cards import deck
from game.rules.cards.fire import range_of
from game.rules.cards.forecast import blows_up
from game.rules.cards.units import Field, Kind, Stand, column, group_of

_INCHES = 2
_SYMBOLS: dict[Kind, Symbol] = {"rifles": "infantry", "heavy": "support", "carrier": "armour"}

OPTIONAL_RULES = (
    Switch("reaction_fire", "Reaction fire", "Hidden squads may also fire just after the enemy's movement."),
)

PRIMER = (
    (
        "Cards",
        "The sides draw in turn from decks of six. A card says whether you may move, fire or both, and how "
        "far. It runs: movement, fire, casualties and morale, and vehicle damage.",
    ),
    (
        "Fire",
        "A group fires together at one target. Each squad with sight and range adds 25 to T, or 15 against "
        "cover. On percentage dice, under half of T puts 3 markers on the target, and under T one.",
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


def counter(field: Field, unit: Stand) -> Counter:
    badges = {
        Badge(str(unit.markers), "markers", "bad"): unit.markers,
        Badge("F", "fire aboard", "bad"): unit.burning,
        Badge("!", "has fallen back, and cannot fire", "bad"): unit.shaken,
        Badge("H", "hidden from the enemy", "good"): unit.hidden,
    }
    shown, spent = tuple(badge for badge, applies in badges.items() if applies), unit.has_moved
    if unit.is_carrier:
        aboard = field.riders(unit)
        return Counter(
            "armour",
            aboard[0].group_name if aboard else "empty",
            1,
            1,
            shown,
            spent,
            mark=f"+{len(aboard)}" if aboard else "–",
        )
    columns = len(field.tables.sheet)
    return Counter(
        _SYMBOLS[unit.kind],
        unit.kind,
        columns - unit.crossed,
        columns,
        shown,
        spent,
        mark=unit.group_name[:1],
    )


def card(field: Field, unit: Stand) -> Card:
    return _carrier_card(field, unit) if unit.is_carrier else _squad_card(field, unit)


def _carrier_card(field: Field, unit: Stand) -> Card:
    rows = [Row("Aboard", ", ".join(one.name for one in field.riders(unit)) or "nobody")]
    if unit.markers:
        when = "it tests again at the end of the next card" if unit.burning else "when a card resolves damage"
        rows.append(
            Row("Markers", str(unit.markers), f"T {unit.markers * field.tables.vehicles.per_marker}; {when}")
        )
        rows.append(Row("Blows up", percent(blows_up(field, unit.markers), 1), "counting any fire"))
    return Card("Carrier" + ", hidden" * unit.hidden, tuple(rows))


def _squad_card(field: Field, unit: Stand) -> Card:
    now, sheet = column(field, unit), field.tables.sheet
    rows = [
        Row("Group", unit.group_name, counted(len(group_of(field, unit)), "squad") + " known"),
        Row("Range", f"{range_of(field, unit)} cells", "can hit vehicles" * (unit.kind == "heavy")),
        Row("Prior Effect", str(now.prior_effect), "adds to a marked squad's risk"),
        Row("Morale", str(now.morale), f"holds {percent(min(now.morale / 10, 1))} of the time"),
    ]
    rows += [Row("State", "fallen back", "cannot fire until its next card is over")] * bool(unit.shaken)
    lines = (
        ("Prior", tuple(str(one.prior_effect) for one in sheet)),
        ("Morale", tuple(str(one.morale) for one in sheet)),
    )
    return Card(
        f"{'Heavy' if unit.kind == 'heavy' else 'Rifle'} squad" + ", hidden" * unit.hidden,
        tuple(rows),
        Sheet(lines, unit.crossed),
    )


def strip(field: Field) -> list[Chip]:
    """The card drawn, and what is left in each deck."""
    chips = []
    if card := deck.drawn(field):
        chips.append(Chip(f"Card drawn: {card.name}", card.terms, deck.playing(field), "now"))
    for side in field.setup.sides:
        left = [field.tables.deck[place] for place in deck.left_in_deck(field, side.id)]
        note = ", ".join(f"{count} {name.lower()}" for name, count in Tally(one.name for one in left).items())
        label = f"{side.name}: {counted(len(left), 'card')} left"
        label += f", {sum(one.damage for one in left)} with damage" * bool(left)
        tip = "\n".join(f"{one.name}: {one.terms}" for one in left)
        chips.append(Chip(label, note or "reshuffled at its next draw", side.id, "waiting", tip=tip))
    return chips


def terrain_effects(field: Field, cell: Cell) -> list[Row]:
    ground, tables, rows = field.land[cell], field.tables, []
    cover = (
        f"a squad adds {tables.infantry.cover} to T, not {tables.infantry.open}"
        + "; closed to carriers" * (not ground.paved)
    )
    for name in ground.terrain:
        effects = common_effects(ground, tables.terrain[name], cover, f"costs {tables.slow}")
        rows.append(Row(name, "cover" * tables.terrain[name].cover, ", ".join(effects) or "no effect"))
    return rows
