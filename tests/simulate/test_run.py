from dataclasses import replace

import pytest

from game.engine.decisions import Decision, Offer, Option
from game.engine.mechanics import FIRST_STEP
from game.engine.state import Step
from game.errors import BadInput
from game.plugin.registry import rule_set
from game.simulate.run import play_out
from tests.kit import scenario, unit


def test_a_player_that_keeps_a_round_going_for_ever_is_stopped():
    def ask(context, command=None):
        context.push(Step("dither", "blue"))

    def choices(view):
        return [Option("wait", Offer(choice), choice=choice) for choice in ("this", "that")]

    honor = rule_set("honor")
    dither = Decision(title="Dither", prompt=lambda view: "", for_side={"wait": choices}, resolve=ask)
    mechanics = replace(honor.mechanics, steps={FIRST_STEP: ask}, decisions={"dither": dither})
    made = scenario(
        replace(honor, mechanics=mechanics), [unit("a", "blue", (0, 0)), unit("b", "red", (5, 5))]
    )
    with pytest.raises(BadInput, match="for blue, never finishes round 0"):
        play_out(made, {"blue": lambda view: view.commands()[:1]}, 1)
