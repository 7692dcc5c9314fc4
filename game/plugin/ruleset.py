"""A rule set: a small required core, and optional parts."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, cast

from game.board.grid import Cell
from game.engine.mechanics import Mechanics
from game.engine.position import Position
from game.engine.setup import Setup, T
from game.engine.state import U, Unit
from game.errors import BadInput
from game.plugin.ai_support import AiSupport
from game.plugin.analysis import Analysis
from game.plugin.army_builder import ArmyBuilder
from game.plugin.campaign_support import CampaignSupport
from game.plugin.display import Badge, CardRow, Counter
from game.plugin.editor_support import EditorSupport
from game.plugin.force_support import ForceSupport
from game.plugin.presentation import Presentation
from game.plugin.schema import ScenarioSchema
from game.rulekit.hazards import harm_in_words

API_VERSION = 1


@dataclass(frozen=True, kw_only=True, eq=False)
class RuleSet(Generic[U, T]):
    """A set of tabletop rules. With the first five fields alone, it plays in the window against `random`."""

    name: str
    """The word that scenarios and saves know it by, in lower case."""
    title: str
    folder: Path
    """Where its rules.toml is; also its battles.toml and rules.md, if it has them."""
    mechanics: Mechanics[U, T]
    schema: ScenarioSchema[U, T]
    analysis: Analysis[U, T] = field(default_factory=Analysis)
    presentation: Presentation[U, T] = field(default_factory=Presentation)
    editor: EditorSupport[U, T] = field(default_factory=EditorSupport)
    ai: AiSupport[U, T] | None = None
    """Without it, only `random` and players from plug-ins can play for the computer."""
    forces: ForceSupport | None = None
    """Without it, there are no random battles."""
    campaign: CampaignSupport[U, T] = field(default_factory=CampaignSupport)
    api_version: int = API_VERSION
    """The version of this interface that it was written for."""


def rules_of(setup: Setup[U, T]) -> RuleSet[U, T]:
    """Return a set-up's whole rule set, of which the engine knows only the mechanics."""
    return cast("RuleSet[U, T]", setup.rules)


def ai_of(setup: Setup[U, T]) -> AiSupport[U, T]:
    """Return a rule set's support for the computer. Raises BadInput if it has none."""
    if (support := rules_of(setup).ai) is None:
        raise BadInput(f'The {setup.rules.name} rules have no computer player of their own. Choose "random".')
    return support


def forces_of(rules: RuleSet[U, T]) -> ForceSupport:
    """Return a rule set's support for random battles. Raises BadInput if it has none."""
    if rules.forces is None:
        raise BadInput(f"The {rules.name} rules cannot make random forces.")
    return rules.forces


def builder_of(rules: RuleSet[U, T]) -> ArmyBuilder[T]:
    """Return a rule set's army builder. Raises BadInput if it has none."""
    if rules.forces is None or rules.forces.builder is None:
        raise BadInput(f"The {rules.name} rules have no army builder.")
    return rules.forces.builder


def counter_for(position: Position[Any, Any], unit: Unit) -> Counter:
    """Return a unit's counter, with the badge that a hidden unit has under any rules."""
    counter = rules_of(position.setup).presentation.counter(position, unit)
    hidden = Badge("H", "hidden from the enemy", "good")
    return counter._replace(badges=(*counter.badges, hidden)) if unit.hidden else counter


def terrain_effects(position: Position[Any, Any], cell: Cell) -> list[CardRow]:
    """Return a row for each layer of a cell's stack, with its harm if the rules know of that."""
    rules, table = rules_of(position.setup), position.land.table
    rows, hazards = rules.presentation.terrain_effects(position, cell), rules.mechanics.hazards
    for number, row in enumerate(rows):
        if hazards and row.name in table and table[row.name].harm:
            harm = f"ending a round here: {harm_in_words(table[row.name])}. A hit {hazards.each_hit}"
            others = "" if row.detail == "no effect" else row.detail
            rows[number] = row._replace(detail=f"{others}; {harm}" if others else harm)
    return rows
