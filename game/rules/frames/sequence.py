"""The battle, in the order of the sequence of play."""

from game.engine.rounds import begin_round, settle_objectives
from game.engine.state import Step
from game.rules.frames import actions, activation, building, deployment, order, scoring
from game.rules.frames.units import FramesPlay


def start(play: FramesPlay) -> None:
    if play.tables.build:
        for side in play.setup.side_ids:  # naming a squad has the window select it
            play.then(Step("build", side, next((unit.id for unit in play.army(side)), "")))
        play.then("refit")
    play.then(*["price assets"] * (play.tables.setup == "assets"), "set up", "round")


def start_round(play: FramesPlay) -> None:
    for unit in list(play.units.values()):
        play.change(unit, turn="", went=0, actions=())
    begin_round(play)
    settle_objectives(play)
    play.then("next squad")


STEPS = {
    "start": start,
    "refit": building.refit,
    "price assets": scoring.price_assets,
    "set up": deployment.deploy,
    "next to deploy": deployment.next_to_deploy,
    "round": start_round,
    "next squad": order.next_squad,
    "attack": actions.resolve_attack,
    "carry on": order.carry_on,
    "clock": scoring.wind_clock,
    "offer the clock": scoring.offer_clock,
    "end of round": scoring.finish_round,
}
DECISIONS = {
    "build": building.BUILD,
    "place a station": deployment.PLACE_A_STATION,
    "deploy": deployment.DEPLOY,
    "activation": activation.ACTIVATION,
    "rolled move": activation.ROLLED_MOVE,
    "drawn in": activation.DRAWN_IN,
    "run the clock": scoring.RUN_THE_CLOCK,
}
