"""What counters, cards and the strip say."""

from game.board.grid import Cell
from game.engine.wording import counted
from game.plugin.display import Badge, CardRow, Counter, OptionalRule, Symbol, TurnOrderItem, UnitCard
from game.plugin.terrain_text import common_effects
from game.rules.frames import scoring
from game.rules.frames.attacks import bands, defense_value, spot_dice
from game.rules.frames.move_costs import move_dice
from game.rules.frames.refit import SYSTEM_NAMES, as_built
from game.rules.frames.turn_order import waiting
from game.rules.frames.units import DEFENSE, SYSTEMS, FramesPosition, Squad

_LETTERS = {"defense": "D", "movement": "M", "spot": "S", "melee": "Me", "direct": "Di", "artillery": "Ar"}

OPTIONAL_RULES = (
    OptionalRule("build", "Build your squads", "Choose each squad's frames and systems before the set-up."),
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


def clock(position: FramesPosition) -> str:
    return f"Clock at {scoring.clock(position)}"


def counter(position: FramesPosition, unit: Squad) -> Counter:
    unit = as_built(position, unit)
    badges = {
        Badge(str(unit.spot), "spot on it", "bad"): unit.spot,
        Badge("D", "has taken Defense", "good"): DEFENSE in unit.actions,
        Badge("!", "drawn in, and goes next"): unit.turn == "drawn in",
    }
    letters = " ".join(
        _LETTERS[system] + ("²" if unit.has(system) > 1 else "") for system in SYSTEMS if unit.has(system)
    )
    symbol: Symbol = "gun frame" if unit.has("artillery") else "frame"
    return Counter(
        symbol,
        letters,
        unit.frames,
        unit.full,
        tuple(badge for badge, shown in badges.items() if shown),
        spent=unit.turn == "gone",
    )


def card(position: FramesPosition, unit: Squad) -> UnitCard:
    unit = as_built(position, unit)
    defense, steady = defense_value(position, unit), move_dice(position, unit, gamble=False)
    extra = " and ".join(f"{count}d{sides}" for sides in (6, 8) if (count := steady.dice.count(sides)))
    rows = [
        CardRow("Frames", f"{unit.frames} of {unit.full}", f"initiative {unit.initiative}"),
        CardRow("Defense", defense.written, defense.reasons()),
        CardRow(
            "Move",
            str(steady.at_least),
            f"or roll {extra}, and keep the best" if extra else "or gamble on a d6",
        ),
    ]
    for band in bands(position, unit):
        weapons = unit.systems.count(band.name)
        dice = f"{unit.frames + min(weapons, 1)}d6" + (f" + {weapons - 1}d8" if weapons > 1 else "")
        spans = {"melee": "the next cell", "direct": f"{band.nearest} to {band.farthest} cells"}
        rows.append(
            CardRow(band.name.capitalize(), dice, spans.get(band.name, f"{band.nearest} or more, if spotted"))
        )
    reach = (
        "any distance"
        if unit.has("spot") > 1
        else f"{position.tables.spot.range} cells" + (", in sight" if not unit.has("spot") else "")
    )
    rows.append(CardRow("Spotting", f"{spot_dice(unit).total}d6", reach))
    if unit.spot:
        rows.append(CardRow("Spot on it", str(unit.spot), "no cover; attacks on it gain a d8"))
    if unit.turn in ("active", "gone", "drawn in"):
        rows.append(CardRow("This round", _turn(unit), " and ".join(unit.actions).capitalize()))
    fitted = (counted(unit.has(one), SYSTEM_NAMES[one].lower()) for one in SYSTEMS if unit.has(one))
    return UnitCard(", ".join(fitted).capitalize() or "No systems", tuple(rows))


def _turn(unit: Squad) -> str:
    return "has acted" if unit.turn == "gone" else unit.turn


def _before_battle(position: FramesPosition) -> list[TurnOrderItem]:
    squads = [as_built(position, unit) for unit in position.units.values() if unit.in_play]
    deploying = any(unit.at is None for unit in squads)
    return [
        TurnOrderItem(unit.name, "deployed", unit.side, "done", unit.id)
        if deploying and unit.at is not None
        else _chip(unit)
        for unit in squads
    ]


def _chip(unit: Squad) -> TurnOrderItem:
    note = f"initiative {unit.initiative}" if unit.turn in ("", "offered") else _turn(unit)
    going = unit.turn in ("active", "offered")
    return TurnOrderItem(
        unit.name, note, unit.side, "done" if unit.turn == "gone" else "now" if going else "waiting", unit.id
    )


def turn_order(position: FramesPosition) -> list[TurnOrderItem]:
    """Return the activation order: who has gone, who is going, and who is still to go."""
    if not position.round:
        return _before_battle(position)
    started = sorted(
        (unit for unit in position.occupants.values() if not unit.can_be_drawn_in),
        key=lambda unit: unit.went or len(position.units) + 1,
    )
    return [_chip(unit) for group in (started, *waiting(position)) for unit in group]


def terrain_effects(position: FramesPosition, cell: Cell) -> list[CardRow]:
    ground, rows = position.land[cell], []
    for name in ground.terrain:
        row = position.tables.terrain[name]
        slow = f"costs {position.tables.going.slow} more without a movement system"
        effects = common_effects(ground, row, "for a target here or behind; can be shot away", slow)
        effects += (
            [f"{row.raises} level higher; stepping up needs a movement system"] if row.raises > 0 else []
        )
        rows.append(
            CardRow(
                name,
                "solid" if row.raises > 0 else ("cover" if row.cover else ""),
                ", ".join(effects) or "no effect",
            )
        )
    return rows
