"""Defilade from Python: load a scenario, play it, ask about it, and simulate it.

The names in `__all__` are stable. Their code is in game/api, and their manual is in the source repository.
"""

from defilade import _name_clash  # noqa: F401 - before anything imports `game`
from game.ai.public_view import Player
from game.ai.public_view import PublicMissionLine as MissionLine
from game.ai.public_view import PublicObjective as Objective
from game.ai.public_view import PublicPlace as Place
from game.ai.public_view import PublicUnit as Unit
from game.ai.public_view import PublicView as View
from game.api.battle import PublicBattle as Battle
from game.api.battle import load_battle
from game.api.players import player
from game.api.questions import Odds, OddsModifier, Sight, TerrainCell, odds, reach, sight, terrain
from game.api.scenario import PublicScenario as Scenario
from game.api.scenario import load_scenario
from game.api.simulation import PublicResults as Results
from game.api.simulation import SideLosses, UnitLosses, simulate
from game.engine.decisions import Refusal
from game.engine.state import Command
from game.errors import BadInput

__all__ = [
    "BadInput",
    "Battle",
    "Command",
    "MissionLine",
    "Objective",
    "Odds",
    "OddsModifier",
    "Place",
    "Player",
    "Refusal",
    "Results",
    "Scenario",
    "SideLosses",
    "Sight",
    "TerrainCell",
    "Unit",
    "UnitLosses",
    "View",
    "load_battle",
    "load_scenario",
    "odds",
    "player",
    "reach",
    "sight",
    "simulate",
    "terrain",
]
