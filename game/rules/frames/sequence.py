"""The battle, in the order of the sequence of play."""

from game.engine.state import Step
from game.rulekit import hazards
from game.rulekit.rounds import begin_round
from game.rulekit.victory import settle_objectives
from game.rules.frames import actions, activation, deployment, refit, scoring, turn_order
from game.rules.frames.units import FramesContext


def start(context: FramesContext) -> None:
    if context.tables.build:
        for side in context.setup.side_ids:
            if not all(unit.veteran for unit in context.units.values() if unit.side == side):
                first = next((unit.id for unit in refit.unbuilt(context, side)), "")
                context.push(Step("build", side, first))  # naming a squad has the window select it
        context.push("refit")
    context.push(*(["price assets"] if context.tables.setup == "assets" else []), "set up", "round")


def start_round(context: FramesContext) -> None:
    for unit in list(context.units.values()):
        context.update_unit(unit, turn="", went=0, actions=())
    begin_round(context)
    if not context.is_over:
        settle_objectives(context)
        context.push("next squad")


STEPS = {
    "start": start,
    "refit": refit.refit,
    "price assets": scoring.price_assets,
    "set up": deployment.deploy,
    "next to deploy": deployment.next_to_deploy,
    "round": start_round,
    "next squad": turn_order.next_squad,
    "attack": actions.resolve_attack,
    "carry on": turn_order.carry_on,
    "clock": scoring.wind_clock,
    "offer the clock": scoring.offer_clock,
    "hazards": hazards.harm_units,
    "end of round": scoring.finish_round,
}
DECISIONS = {
    "build": refit.BUILD,
    "place a station": deployment.PLACE_A_STATION,
    "deploy": deployment.DEPLOY,
    "activation": activation.ACTIVATION,
    "rolled move": activation.ROLLED_MOVE,
    "drawn in": activation.DRAWN_IN,
    "run the clock": scoring.RUN_THE_CLOCK,
}
RULE_IDS = {
    "hazards": hazards.RULE,
    "refit": "units",
    **dict.fromkeys(
        ("price assets", "set up", "place a station", "deploy", "clock", "run the clock"),
        "set-up-and-the-end",
    ),
    **dict.fromkeys(("activation", "rolled move", "drawn in", "attack"), "activation"),
}
