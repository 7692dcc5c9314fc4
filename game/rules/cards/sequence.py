"""The round, in the order of the sequence of play."""

from game.engine.rounds import begin_round, end_if_wiped_out, end_round
from game.engine.state import Step
from game.rules.cards import casualties, deck
from game.rules.cards.declarations import OWN_FIRE, REACTION_FIRE
from game.rules.cards.hiding import reveal_neighbours
from game.rules.cards.moves import MOVEMENT
from game.rules.cards.units import CardsPlay


def start_round(play: CardsPlay) -> None:
    begin_round(play)
    reveal_neighbours(play)
    if not end_if_wiped_out(play, casualties.is_squad):
        play.then(*(Step("card", side) for side in play.setup.side_ids), "end of round")


def play_card(play: CardsPlay) -> None:
    side = play.step.side
    card = deck.draw(play, side)
    play.then(Step("movement", side))
    if play.tables.reaction_fire:
        _offer_reaction_fire(play, play.setup.other(side))
    if card.allows != "move":
        play.then(Step("fire", side), Step("roll fire", side), "casualties")
    play.then("vehicle damage", Step("end of card", side))


def _offer_reaction_fire(play: CardsPlay, side: str) -> None:
    for unit in play.friends(side):
        play.change(unit, in_ambush=unit.hidden)
    # Asked even when the last is out of hiding, or the other side would learn that it was the last.
    if any(unit.began_hidden and unit.side == side for unit in play.units.values()):
        play.then(Step("first fire", side), Step("roll fire", side), "casualties")


def end_card(play: CardsPlay) -> None:
    for unit in list(play.units.values()):
        if unit.in_play:
            play.change(
                unit, moved="", in_ambush=False, shaken=max(unit.shaken - (unit.side == play.step.side), 0)
            )


STEPS = {
    "start": start_round,
    "card": play_card,
    "roll fire": casualties.roll_fire,
    "casualties": casualties.settle_casualties,
    "vehicle damage": casualties.resolve_vehicle_damage,
    "end of card": end_card,
    "end of round": lambda play: end_round(play, "start", casualties.is_squad),
}
DECISIONS = {"movement": MOVEMENT, "first fire": REACTION_FIRE, "fire": OWN_FIRE}
