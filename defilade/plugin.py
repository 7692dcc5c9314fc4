"""What a rule set is written with. The source repository has a manual and an example."""

from game.aikit.evaluator import Evaluator
from game.aikit.weights import AiWeights, UnitSummary
from game.board.movement import MovementCosts
from game.board.sight import common_cover, sight_line
from game.board.terrain import Terrain
from game.dice.odds import tabulate
from game.dice.pools import Total
from game.dice.sources import Dice, Roll
from game.engine.decisions import Decision, Offer, Option, Refusal
from game.engine.events import Attacked, Callout, CardDrawn, Lost, MoraleTested, Routed
from game.engine.log_redaction import Verb
from game.engine.mechanics import Hazards, Mechanics, Toll
from game.engine.odds import AttackOdds, OddsChart
from game.engine.position import Position
from game.engine.setup import Setup, Tables
from game.engine.state import Command, PrivateState, PublicState, Step, Unit
from game.engine.step_context import StepContext
from game.engine.view import View
from game.plugin.ai_support import AiSupport, SearchProfile
from game.plugin.analysis import Analysis
from game.plugin.army_builder import ArmyBuilder, UnitChoice, UnitKind
from game.plugin.campaign_support import (
    Aftermath,
    Army,
    CampaignSupport,
    Casualty,
    Homecoming,
    InterludeOption,
    Veteran,
)
from game.plugin.display import CardRow, Counter, OptionalRule, RangeBand, UnitCard
from game.plugin.editor_support import EditorSupport
from game.plugin.force_support import ForceSupport
from game.plugin.presentation import Presentation
from game.plugin.rules_sheet import SheetChart, SheetRule, SheetSection, board_section, victory_section
from game.plugin.ruleset import RuleSet
from game.plugin.schema import BadEntry, Entry, Problem, ScenarioSchema
from game.rulekit.hazards import harm_units
from game.rulekit.moves import open_part
from game.rulekit.rounds import begin_round, end_round, pause_for_events
from game.rulekit.victory import end_if_wiped_out

__all__ = [
    "Aftermath",
    "AiSupport",
    "AiWeights",
    "Analysis",
    "Army",
    "ArmyBuilder",
    "AttackOdds",
    "Attacked",
    "BadEntry",
    "Callout",
    "CampaignSupport",
    "CardDrawn",
    "CardRow",
    "Casualty",
    "Command",
    "Counter",
    "Decision",
    "Dice",
    "EditorSupport",
    "Entry",
    "Evaluator",
    "ForceSupport",
    "Hazards",
    "Homecoming",
    "InterludeOption",
    "Lost",
    "Mechanics",
    "MoraleTested",
    "MovementCosts",
    "OddsChart",
    "Offer",
    "Option",
    "OptionalRule",
    "Position",
    "Presentation",
    "PrivateState",
    "Problem",
    "PublicState",
    "RangeBand",
    "Refusal",
    "Roll",
    "Routed",
    "RuleSet",
    "ScenarioSchema",
    "SearchProfile",
    "Setup",
    "SheetChart",
    "SheetRule",
    "SheetSection",
    "Step",
    "StepContext",
    "Tables",
    "Terrain",
    "Toll",
    "Total",
    "Unit",
    "UnitCard",
    "UnitChoice",
    "UnitKind",
    "UnitSummary",
    "Verb",
    "Veteran",
    "View",
    "begin_round",
    "board_section",
    "common_cover",
    "end_if_wiped_out",
    "end_round",
    "harm_units",
    "open_part",
    "pause_for_events",
    "sight_line",
    "tabulate",
    "victory_section",
]
