"""The sequence decks. A deck has no hidden order: each draw is a roll among the cards that are left."""

from game.dice.pools import Total
from game.dice.sources import Roll
from game.rules.cards.tables import SequenceCard
from game.rules.cards.units import CardsPlay, Field

_DRAWN, _SECOND_SIDE = "card drawn", "the second side is playing"


def _spent(side: str) -> str:
    """The track that has a bit for each of the side's cards."""
    return f"cards spent by {side}"


def left_in_deck(field: Field, side: str) -> list[int]:
    return [place for place in range(len(field.tables.deck)) if not field.track(_spent(side)) >> place & 1]


def drawn(field: Field) -> SequenceCard | None:
    return (
        field.tables.deck[field.track(_DRAWN) - 1]
        if 0 < field.track(_DRAWN) <= len(field.tables.deck)
        else None
    )


def card_in_play(field: Field) -> SequenceCard:
    card = drawn(field)
    assert card is not None
    return card


def playing(field: Field) -> str:
    """The side whose card it is."""
    return field.setup.side_ids[field.track(_SECOND_SIDE) > 0]


def draw(play: CardsPlay, side: str) -> SequenceCard:
    if not left_in_deck(play, side):
        play.set_track(_spent(side), 0)
        play.say("The deck of ", play.side_name(side), " is reshuffled.")
    left = left_in_deck(play, side)
    names = tuple(f"{card.name}; {card.terms}" for card in map(play.tables.deck.__getitem__, left))
    roll = Roll(f"Card, of {len(left)} left", Total(1, len(left)), side, cards=names)
    place = left[play.dice.roll(roll) - 1 if left[1:] else 0]
    play.set_track(_spent(side), play.track(_spent(side)) | 1 << place)
    play.set_track(_DRAWN, place + 1)
    play.set_track(_SECOND_SIDE, play.setup.side_ids.index(side))
    card = play.tables.deck[place]
    play.say("Card for ", play.side_name(side), f": {card.name}; {card.terms}.")
    return card
