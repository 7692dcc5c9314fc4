"""The sequence decks. A deck has no hidden order: each draw is a roll among the cards that are left."""

from game.dice.pools import Total
from game.dice.sources import Roll
from game.rules.cards.tables import SequenceCard
from game.rules.cards.units import CardsContext, CardsPosition

_DRAWN, _SECOND_SIDE = "card drawn", "the second side is playing"


def _spent(side: str) -> str:
    """The track that has a bit for each of the side's cards."""
    return f"cards spent by {side}"


def left_in_deck(position: CardsPosition, side: str) -> list[int]:
    return [
        place for place in range(len(position.tables.deck)) if not position.track(_spent(side)) >> place & 1
    ]


def drawn(position: CardsPosition) -> SequenceCard | None:
    return (
        position.tables.deck[position.track(_DRAWN) - 1]
        if 0 < position.track(_DRAWN) <= len(position.tables.deck)
        else None
    )


def card_in_play(position: CardsPosition) -> SequenceCard:
    card = drawn(position)
    assert card is not None
    return card


def playing(position: CardsPosition) -> str:
    """The side whose card it is."""
    return position.setup.side_ids[position.track(_SECOND_SIDE) > 0]


def draw(context: CardsContext, side: str) -> SequenceCard:
    if not left_in_deck(context, side):
        context.set_track(_spent(side), 0)
        context.log("The deck of ", context.side_name(side), " is reshuffled.")
    left = left_in_deck(context, side)
    names = tuple(f"{card.name}; {card.terms}" for card in map(context.tables.deck.__getitem__, left))
    roll = Roll(f"Card, of {len(left)} left", Total(1, len(left)), side, cards=names)
    place = left[context.dice.roll(roll) - 1 if left[1:] else 0]
    context.set_track(_spent(side), context.track(_spent(side)) | 1 << place)
    context.set_track(_DRAWN, place + 1)
    context.set_track(_SECOND_SIDE, context.setup.side_ids.index(side))
    card = context.tables.deck[place]
    context.log("Card for ", context.side_name(side), f": {card.name}; {card.terms}.")
    return card
