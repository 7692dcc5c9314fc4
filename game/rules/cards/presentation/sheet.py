"""The printed kit's page of rules."""

from game.engine.wording import counted
from game.plugin.rules_sheet import SheetChart, SheetPart, SheetRule, SheetSection, closing_sections
from game.rules.cards.tables import CardsTables
from game.rules.cards.units import CardsPosition


def rules_sheet(position: CardsPosition) -> list[SheetSection]:
    own = _sequence, _movement, _fire_at_infantry, _fire_at_vehicles, _hidden_squads
    closing = closing_sections(position, "Carriers and their passengers do not count.")
    return [*(section(position.tables) for section in own), *closing]


def _sequence(tables: CardsTables) -> SheetSection:
    cards = [
        (str(number), card.name, str(card.infantry), str(card.vehicles), "yes" if card.damage else "")
        for number, card in enumerate(tables.deck, 1)
    ]
    parts: list[SheetPart] = [
        f"Each side has this deck: use playing cards numbered 1 to {len(cards)}, and reshuffle when it is "
        "spent. In a round, each side in order draws a card and plays it through.",
        SheetChart([("Card", "Allows", "Infantry", "Vehicles", "Damage"), *cards]),
        SheetRule("1. Move", "up to the card's distances."),
        SheetRule("2. Fire,", "if the card allows. On “or”, a group that has moved at all cannot."),
        SheetRule("3. Casualties,", "then morale."),
        SheetRule("4. Vehicle damage,", "for every side, if the card says so."),
    ]
    return SheetSection("Sequence of play", parts)


def _movement(tables: CardsTables) -> SheetSection:
    costs = f"A cell costs 1, and a slow one {tables.slow}. A group's squads may spread out."
    carriers = (
        "are unarmed, carry one group, and enter cover only by road. Boarding from the next cells, or "
        "jumping off into them, is the group's move, before or after the carrier's. Squads aboard "
        "neither fire nor are fired at. A side with only empty carriers has lost."
    )
    return SheetSection("Movement", [costs, SheetRule("Carriers", carriers)])


def _fire_at_infantry(tables: CardsTables) -> SheetSection:
    fire, sheet = tables.infantry, tables.sheet
    totals = [(str(n), _needs(n * fire.open), _needs(n * fire.cover)) for n in range(1, 5)]
    effects = ("Prior Effect", *(str(column.prior_effect) for column in sheet))
    morale = ("Morale", *(str(column.morale) for column in sheet))
    parts: list[SheetPart] = [
        "A group fires together at one squad. Each of its squads with sight and range "
        f"({tables.range.rifles} cells, or {tables.range.heavy} if heavy) adds {fire.open} to T, or "
        f"{fire.cover} against cover. Roll 00 to 99: under T puts {counted(fire.ordinary, 'marker')} on the "
        f"target, and under half of T (rounded down) {fire.severe}.",
        SheetChart([("Squads", "Open: hit, severe", "Cover: hit, severe"), *totals]),
        SheetRule(
            "Casualties.",
            f"A marked squad is destroyed on a roll under {fire.per_marker} for each marker, plus its "
            "group's Prior Effect. When all have rolled, cross off a column of the group's sheet for each "
            "marker, but never the last, and take the markers off. The first column left applies.",
        ),
        SheetChart([effects, morale]),
        SheetRule(
            "Morale.",
            "The group then rolls a d10. On more than its Morale, its squads on foot fall back "
            f"{fire.fall_back} from the nearest enemy, and it cannot fire until its next card is over.",
        ),
    ]
    return SheetSection("Fire at infantry", parts)


def _needs(total: int) -> str:
    return f"under {total}, under {total // 2}"


def _fire_at_vehicles(tables: CardsTables) -> SheetSection:
    fire = tables.vehicles
    text = (
        "Only heavy squads can. The group names one vehicle, and each squad places a marker on a roll "
        f"under {fire.open}, or under {fire.cover} against cover. When a card resolves damage, each marked "
        f"vehicle rolls against a T of {fire.per_marker} for each marker."
    )
    results = [
        ("Roll", "Result"),
        ("Under half of T", "It blows up, with all aboard"),
        ("Under T", "Fire: add a marker, and roll after the next card"),
        ("T or more", "Its markers go"),
    ]
    return SheetSection("Fire at vehicles", [text, SheetChart(results)])


def _hidden_squads(tables: CardsTables) -> SheetSection:
    parts: list[SheetPart] = [
        "Note a hidden squad's cell in secret. It is revealed when it fires or moves, or when an enemy "
        "comes next to it, and until then cannot be a target."
    ]
    if tables.reaction_fire:
        reaction = "After an enemy's movement, squads that were hidden when its card was drawn may fire."
        parts.append(SheetRule("Reaction fire.", f"{reaction} Settle their casualties before it shoots."))
    return SheetSection("Hidden squads", parts)
