"""Opening the army builder or, under rules with force files, the force builder."""

from collections.abc import Callable
from typing import Any

from game.board.board import Board
from game.board.grid import Grid
from game.client.screens.army_builder import ArmyDraft, ArmyScreen
from game.client.screens.force_builder import PointsBuilder, open_company
from game.client.shell.app import App
from game.engine.setup import Setup, Side
from game.files.base.house_rules import tables_for
from game.plugin.campaign_support import Army
from game.plugin.ruleset import RuleSet, rules_of


def build_army(
    app: App,
    setup: Setup[Any, Any],
    side: str,
    army: Army,
    cost_of: Callable[[Army], int],
    then: Callable[[Army], object],
) -> None:
    if rules_of(setup).schema.force_type:
        open_company(app, setup, side, army, cost_of, then)
    else:
        app.show(ArmyScreen(app, ArmyDraft(setup, side, army, army.funds, cost_of), then))


def buy_army(
    app: App, rules: RuleSet[Any, Any], army: Army, points: int, then: Callable[[Army], object]
) -> None:
    if rules.schema.force_type:
        app.show(PointsBuilder(app, army, points, then))
        return
    tables, sides = tables_for(rules), (Side("blue", "Your army"), Side("red"))
    setup: Setup[Any, Any] = Setup(rules, tables, Board.blank(Grid.SQUARE, 1, 1), sides, tables.rounds)
    app.show(ArmyScreen(app, ArmyDraft(setup, "blue", army, points), then))
