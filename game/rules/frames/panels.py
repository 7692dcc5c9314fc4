"""What counters, cards and the strip say."""

from game.board.grid import Cell
from game.engine.display import Badge, Card, Chip, Counter, Row, Switch, Symbol, common_effects, counted
from game.rules.frames import scoring
from game.rules.frames.attacks import bands, defense_value, spot_dice
from game.rules.frames.building import as_built
from game.rules.frames.movement import move_dice
from game.rules.frames.order import waiting
from game.rules.frames.units import DEFENSE, SYSTEMS, Field, Squad

_LETTERS = {"defense": "D", "movement": "M", "spot": "S", "melee": "Me", "direct": "Di", "artillery": "Ar"}

OPTIONAL_RULES = (
    Switch("build", "Build your squads", "Choose each squad's frames and systems before the set-up."),
)

PRIMER = (
    (
        "Activation",
        "The squad with the fewest frames and systems is offered the turn, and may pass. Each squad goes "
        "once a round, and takes two different actions: move, attack, spot or Defense. An attack on a "
        "squad that has not gone draws it in: it may take Defense at once, and goes next.",
    ),
    (
        "Attacks",
        "Roll a d6 for each frame, a d6 for a weapon of that range and a d8 for a second. Each die that "
        "reaches the Defense Value destroys a frame. Melee is the next cell, direct fire 2 to 8 cells, and "
        "artillery beyond.",
    ),
    (
        "Spot",
        "Each die at or under the target's frames adds 1 spot. A spotted squad has no cover, attacks on it "
        "gain a d8, and artillery can fire on it unseen. Spot counts at once, and falls by 1 with "
        "each attack on the squad and each of its Move actions.",
    ),
    (
        "Cover and height",
        "With cover in its cell or on the line, or on higher ground, the dice must beat the Defense Value. "
        "Misses of 3 or more shoot cover away. Buildings block sight, and a squad with a movement system "
        "can stand on them.",
    ),
    (
        "Winning",
        "A station changes hands as soon as only one side is on or next to it. The clock drops by 1 each "
        "round, and each player may take off 1 more. At 0 the higher score wins.",
    ),
)


def measure(cells: int) -> str:
    return counted(cells, "ruler unit")


def clock(field: Field) -> str:
    return f"Clock at {scoring.clock(field)}"


def counter(field: Field, unit: Squad) -> Counter:
    unit = as_built(field, unit)
    badges = {
        Badge(str(unit.spot), "spot on it", "bad"): unit.spot,
        Badge("D", "has taken Defense", "good"): DEFENSE in unit.actions,
        Badge("!", "drawn in, and goes next"): unit.turn == "drawn in",
    }
    letters = " ".join(
        _LETTERS[system] + "²" * (unit.has(system) > 1) for system in SYSTEMS if unit.has(system)
    )
    symbol: Symbol = "artillery" if unit.has("artillery") else "frame"
    return Counter(
        symbol,
        letters,
        unit.frames,
        unit.full,
        tuple(badge for badge, shown in badges.items() if shown),
        spent=unit.turn == "gone",
    )


def card(field: Field, unit: Squad) -> Card:
    unit = as_built(field, unit)
    defense, steady = defense_value(field, unit), move_dice(field, unit, gamble=False)
    extra = " and ".join(f"{count}d{sides}" for sides in (6, 8) if (count := steady.dice.count(sides)))
    rows = [
        Row("Frames", f"{unit.frames} of {unit.full}", f"initiative {unit.initiative}"),
        Row("Defense", defense.written, defense.reasons()),
        Row(
            "Move",
            str(steady.at_least),
            f"or roll {extra}, and keep the best" if extra else "or gamble on a d6",
        ),
    ]
    for band in bands(field, unit):
        weapons = unit.systems.count(band.name)
        dice = f"{unit.frames + min(weapons, 1)}d6" + f" + {weapons - 1}d8" * (weapons > 1)
        spans = {"melee": "the next cell", "direct": f"{band.nearest} to {band.farthest} cells"}
        rows.append(
            Row(band.name.capitalize(), dice, spans.get(band.name, f"{band.nearest} or more, if spotted"))
        )
    reach = (
        "any distance"
        if unit.has("spot") > 1
        else f"{field.tables.spot.range} cells" + ", in sight" * (not unit.has("spot"))
    )
    rows.append(Row("Spotting", f"{spot_dice(unit).total}d6", reach))
    if unit.spot:
        rows.append(Row("Spot on it", str(unit.spot), "no cover; attacks on it gain a d8"))
    if unit.turn in ("active", "gone", "drawn in"):
        rows.append(Row("This round", _turn(unit), ", ".join(unit.actions)))
    return Card(", ".join(unit.systems).capitalize() or "No systems", tuple(rows))


def _turn(unit: Squad) -> str:
    return "has acted" if unit.turn == "gone" else unit.turn


def _before_battle(field: Field) -> list[Chip]:
    squads = [as_built(field, unit) for unit in field.units.values() if unit.in_play]
    deploying = any(unit.at is None for unit in squads)
    return [
        Chip(unit.name, "deployed", unit.side, "done", unit.id)
        if deploying and unit.at is not None
        else _chip(unit)
        for unit in squads
    ]


def _chip(unit: Squad) -> Chip:
    note = f"initiative {unit.initiative}" if unit.turn in ("", "offered") else _turn(unit)
    going = unit.turn in ("active", "offered")
    return Chip(
        unit.name, note, unit.side, "done" if unit.turn == "gone" else "now" if going else "waiting", unit.id
    )


def strip(field: Field) -> list[Chip]:
    """The activation order: who has gone, who is going, and who is still to go."""
    if not field.round:
        return _before_battle(field)
    started = sorted(
        (unit for unit in field.occupants.values() if not unit.can_be_drawn_in),
        key=lambda unit: unit.went or len(field.units) + 1,
    )
    return [_chip(unit) for group in (started, *waiting(field)) for unit in group]


def terrain_effects(field: Field, cell: Cell) -> list[Row]:
    ground, rows = field.land[cell], []
    for name in ground.terrain:
        row = field.tables.terrain[name]
        slow = f"costs {field.tables.going.slow} more without a movement system"
        effects = common_effects(ground, row, "for a target here or behind; can be shot away", slow)
        effects += [f"{row.raises} level higher; stepping up needs a movement system"] * (row.raises > 0)
        rows.append(
            Row(name, "solid" if row.raises > 0 else "cover" * row.cover, ", ".join(effects) or "no effect")
        )
    return rows
