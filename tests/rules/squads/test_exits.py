"""The computer near an exit. A squad that wins an assault takes the ground."""

import pytest

from game.ai.players import decide
from game.engine.commands import passing_command
from game.rules.squads.assault import ASSAULT
from tests.kit import begin, scenario, unit


@pytest.mark.parametrize(("leavers", "assaults"), [(["red"], True), (["blue"], False)])
def test_it_does_not_assault_into_its_own_exit(leavers, assaults):
    units = [
        unit("a", "blue", (6, 1), squad="10 grunts, Cutlass, Battle dress"),
        unit("x", "red", (7, 1), squad="9 rabble, Blade"),
    ]
    places = [{"id": "road", "cells": [[7, 1]], "exit": leavers}]
    battle, verbs = begin(scenario("squads", units, places=places, rounds=1)), []
    while battle.state.result is None:
        view = battle.view(side := battle.sides_to_act[0])
        for command in decide("normal", view, 1) if side == "blue" else [passing_command(view)]:
            verbs.append(command.verb)
            battle.submit(side, command)
    assert (ASSAULT in verbs) == assaults
