"""The sequence decks. A deck has no hidden order: each draw is a roll among the cards that are left."""

from typing import Annotated

from msgspec import Meta, Struct

from game.dice.pools import Total
from game.dice.sources import Roll
from game.engine.events import CardDrawn
from game.engine.log_redaction import Verb
from game.engine.state import PublicState
from game.rules.cards.tables import SequenceCard
from game.rules.cards.units import CardsContext, CardsPosition


class Decks(PublicState, Struct, frozen=True):
    """The state of every side's deck. A card is known by its place in the table."""

    spent: dict[str, tuple[int, ...]] = {}  # by side, since its deck was last shuffled
    drawn: Annotated[int, Meta(ge=0)] | None = None
    playing: str | None = None  # the side that drew it


def left_in_deck(position: CardsPosition, side: str) -> list[int]:
    spent = position.public(Decks).spent.get(side, ())
    return [place for place in range(len(position.tables.deck)) if place not in spent]


def drawn(position: CardsPosition) -> SequenceCard | None:
    place, deck = position.public(Decks).drawn, position.tables.deck
    return deck[place] if place is not None and place < len(deck) else None


def card_in_play(position: CardsPosition) -> SequenceCard:
    card = drawn(position)
    assert card is not None
    return card


def playing(position: CardsPosition) -> str:
    """Return the side whose card it is."""
    return position.public(Decks).playing or position.setup.side_ids[0]


def draw(context: CardsContext, side: str) -> SequenceCard:
    """Draw a side's next card, first reshuffling its deck if that is spent."""
    deck, spent = context.tables.deck, context.public(Decks).spent
    if not (left := left_in_deck(context, side)):
        left, spent = list(range(len(deck))), {**spent, side: ()}
        context.log(context.side_name(side), Verb(" [reshuffles] [its] deck."))
    names = tuple(f"{deck[place].name}; {deck[place].terms}" for place in left)
    roll = Roll(f"Card, of {len(left)} left", Total(1, len(left)), side, cards=names)
    place = left[context.dice.roll(roll) - 1] if len(left) > 1 else left[0]
    context.set_public(Decks({**spent, side: (*spent.get(side, ()), place)}, place, side))
    context.dice.take_throws()  # the die only stood in for the deck
    card = deck[place]
    event = CardDrawn(side, card.name, card.small_print)
    context.log(context.side_name(side), Verb(" [draws] "), f"“{card.name}”: {card.terms}.", event=event)
    return card
