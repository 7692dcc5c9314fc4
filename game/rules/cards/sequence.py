"""The round, in the order of the sequence of play."""

from game.engine.state import Step
from game.rulekit import hazards
from game.rulekit.rounds import begin_round, end_round, pause_for_events
from game.rulekit.victory import end_if_wiped_out
from game.rules.cards import casualties, deck, marches
from game.rules.cards.declarations import OWN_FIRE, REACTION_FIRE
from game.rules.cards.hiding import reveal_neighbours
from game.rules.cards.move_phase import MOVEMENT
from game.rules.cards.units import CardsContext


def start_round(context: CardsContext) -> None:
    begin_round(context)
    if context.is_over:
        return
    reveal_neighbours(context)
    if not end_if_wiped_out(context, casualties.is_squad):
        context.push(*(Step("card", side) for side in context.sides_playing), "hazards", "end of round")


def play_card(context: CardsContext) -> None:
    side = context.step.side
    if side not in context.sides_playing:
        return
    card = deck.draw(context, side)
    marches.review(context, side)
    context.push(Step("movement", side))
    for enemy in context.setup.opponents(side) if context.tables.reaction_fire else ():
        _offer_reaction_fire(context, enemy)
    if card.allows != "move":
        context.push(Step("fire", side), Step("roll fire", side), "casualties")
    context.push("vehicle damage", Step("end of card", side))


def _offer_reaction_fire(context: CardsContext, side: str) -> None:
    for unit in context.units_on_board(side):
        context.update_unit(unit, in_ambush=unit.hidden)
    # Asked even when the last is out of hiding, or the other side would learn that it was the last.
    if any(unit.began_hidden and unit.side == side for unit in context.units.values()):
        context.push(Step("first fire", side), Step("roll fire", side), "casualties")


def end_card(context: CardsContext) -> None:
    for unit in list(context.units.values()):
        if unit.in_play:
            shaken = max(unit.shaken - (unit.side == context.step.side), 0)
            context.update_unit(unit, moved="", in_ambush=False, shaken=shaken)
    pause_for_events(context, casualties.is_squad)


STEPS = {
    "start": start_round,
    "card": play_card,
    "roll fire": casualties.roll_fire,
    "casualties": casualties.settle_casualties,
    "vehicle damage": casualties.resolve_vehicle_damage,
    "end of card": end_card,
    "hazards": hazards.harm_units,
    "end of round": lambda context: end_round(context, "start", casualties.is_squad),
}
DECISIONS = {"movement": MOVEMENT, "first fire": REACTION_FIRE, "fire": OWN_FIRE}
RULE_IDS = {
    "hazards": hazards.RULE,
    "card": "cards",
    "movement": "cards",
    "roll fire": "fire-at-infantry",
    "casualties": "fire-at-infantry",
    "vehicle damage": "fire-at-vehicles",
    "start": "cards",
}
