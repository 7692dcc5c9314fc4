"""Questions about a position: its terrain, what can be seen, where a unit can go, and an attack's odds."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import overload

from game.ai.public_view import PublicView, engine_view
from game.api.battle import PublicBattle, engine_battle
from game.api.scenario import PublicScenario, engine_scenario
from game.board.grid import Cell
from game.board.sight import sight_line
from game.board.viewshed import seen_from
from game.dice.odds import average
from game.engine.decisions import Refusal
from game.engine.odds import AttackOdds
from game.engine.position import AnyPosition, Position
from game.engine.state import Unit
from game.engine.wording import clause, inflected, is_plural
from game.errors import BadInput, did_you_mean
from game.files.scenario.references import why_off_board
from game.plugin.ruleset import rules_of, terrain_effects
from game.plugin.sight_text import sight_reason
from game.spelling import folded

Subject = PublicScenario | PublicBattle | PublicView


@dataclass(frozen=True)
class TerrainCell:
    """A cell's stack of terrain and its level, with what they do in words."""

    at: Cell
    terrain: tuple[str, ...]
    elevation: int
    effects: str


@dataclass(frozen=True)
class Sight:
    """One sight line. `blocked_by` has the nearest cell first, and `reason` says why in words."""

    visible: bool
    grazed: bool
    cover: bool
    distance: int
    blocked_by: list[Cell]
    reason: str


@dataclass(frozen=True)
class OddsModifier:
    """One term of a number that an attack uses. `to` names that number."""

    reason: str
    value: int
    to: str


@dataclass(frozen=True)
class Odds:
    """The exact odds of an attack: the chance of each loss to the target, and of any named outcomes."""

    modifiers: list[OddsModifier]
    losses: dict[int, float]
    outcomes: dict[str, float]

    @property
    def mean_loss(self) -> float:
        """The target's average loss."""
        return average(self.losses)


@overload
def terrain(subject: Subject) -> list[TerrainCell]: ...
@overload
def terrain(subject: Subject, cell: Cell) -> TerrainCell: ...
def terrain(subject: Subject, cell: Cell | None = None) -> TerrainCell | list[TerrainCell]:
    """Return one cell's terrain, or that of every cell, row by row. Raises BadInput."""
    position = position_of(subject)
    land = position.land
    effects: dict[int, str] = {}  # by stack, as a board has few

    def answer(at: Cell) -> TerrainCell:
        if (entry := land.board.entry(at)) not in effects:
            layers = terrain_effects(position, at)
            effects[entry] = "; ".join(f"{row.name}: {', '.join(filter(None, row[1:]))}" for row in layers)
        return TerrainCell(at, land[at].terrain, land[at].elevation, effects[entry])

    return list(map(answer, land.board)) if cell is None else answer(_on_board(position, cell))


@overload
def sight(subject: Subject, viewer: Cell) -> list[Cell]: ...
@overload
def sight(subject: Subject, viewer: Cell, target: Cell) -> Sight: ...
def sight(subject: Subject, viewer: Cell, target: Cell | None = None) -> Sight | list[Cell]:
    """Return the sight line between two cells, or every cell that one sees. Raises BadInput."""
    position = position_of(subject)
    land, viewer = position.land, _on_board(position, viewer)
    if target is None:
        return land.board.cells_where(seen_from(land, viewer))
    line = sight_line(land, viewer, _on_board(position, target))
    cover = rules_of(position.setup).analysis.cover.applies(land, line)
    return Sight(line.visible, line.grazed, cover, line.distance, line.blocked_by, sight_reason(land, line))


def reach(subject: Subject, unit: str) -> list[Cell]:
    """Return the cells where a unit, given by id or name, can end its longest ordinary move."""
    position = position_of(subject)
    cells = rules_of(position.setup).analysis.reach(position, unit_named(position, unit))
    return sorted(cells, key=lambda cell: cell[::-1])


def odds(
    subject: Subject, unit: str, target: str, *, supporters: Sequence[str] = (), kind: str | None = None
) -> Odds:
    """Return the odds of a unit's attack on a target. Raises BadInput if the rules do not allow it.

    `kind` asks for something else: "assault" under `squads`, or "spot" under `frames`.
    """
    arguments = f'kind="{kind}"', "supporters"
    return odds_figures(explained_odds(position_of(subject), (unit, target, *supporters), kind, arguments))


def explained_odds(
    position: AnyPosition, names: Sequence[str], kind: str | None, arguments: tuple[str, str]
) -> AttackOdds:
    """Return `odds` with the rule set's own titles and notes, given the unit, its target and any supporters.

    `arguments` says how the caller asked for the kind and the supporters, so that an error can name them.
    """
    units = [unit_named(position, name) for name in names]
    attacker, defender, *others = units
    if len({one.id for one in units}) != len(units):
        raise BadInput("A unit is named twice. Each takes part once.")
    for one in (attacker, *others):
        if one.side == defender.side:
            raise BadInput(f"{one.name} and {defender.name} are on the same side.")
        if not position.is_enemy(one, defender):
            raise BadInput(f"{one.name} and {defender.name} are allies, and a team never fights itself.")
        if one.side != attacker.side:
            raise BadInput(
                f"{clause(one.name, '[is]')} not on {attacker.name}'s side, and cannot join its attack."
            )
    rules = rules_of(position.setup)
    if kind and kind not in rules.analysis.other_odds:
        raise BadInput(f"The {rules.name} rules have no {kind}. Leave out {arguments[0]}.")
    if kind and others:
        raise BadInput(f"{arguments[0]} is for one unit. Leave out {arguments[1]}.")
    try:
        if kind:
            return rules.analysis.other_odds[kind](position, attacker, defender)
        return rules.analysis.odds(position, attacker, defender, others)
    except Refusal as refusal:
        raise BadInput(f"That attack is not allowed. {refusal}") from None


def odds_figures(attack: AttackOdds) -> Odds:
    modifiers = [OddsModifier(*term, number.name) for number in attack.sums for term in number.modifiers]
    losses = next((chart.odds for chart in attack.charts if chart.average is not None), dict[int, float]())
    named = (chart.odds for chart in attack.charts if chart.average is None)
    outcomes = {str(name): chance for chart in named for name, chance in chart.items()}
    by_loss = {int(loss): chance for loss, chance in losses.items()}
    return Odds(modifiers, by_loss, {**outcomes, **attack.figures})


def position_of(subject: Subject) -> AnyPosition:
    """Return a scenario at its start, a battle as it stands, or what a view shows."""
    if isinstance(subject, PublicView):
        return engine_view(subject)
    if isinstance(subject, PublicBattle):
        battle = engine_battle(subject)
        return Position(battle.setup, battle.state)
    scenario = engine_scenario(subject)
    return Position(scenario.setup, scenario.start)


def unit_named(position: AnyPosition, typed: str) -> Unit:
    """Return the unit on the board with this id, or else this name, in any case. Raises BadInput."""
    units: list[Unit] = list(position.units.values())
    wanted = folded(typed)
    found = [unit for unit in units if folded(unit.id) == wanted]
    found = found or [unit for unit in units if folded(unit.name) == wanted]
    if len(found) != 1:
        cause = f'Several units are named "{typed}".' if found else f'There is no unit "{typed}".'
        raise BadInput(f"{cause} {did_you_mean(typed, (unit.id for unit in found or units))}")
    if position.cell_or_none(found[0]) is None:
        raise BadInput(_why_absent(position, found[0]))
    return found[0]


def _why_absent(position: AnyPosition, unit: Unit) -> str:
    absent = clause(unit.name, f"[is] not on the board{'' if position.round else ' at the start'}.")
    if unit.fate:
        return absent
    if not unit.is_to_come:
        advice = "Add at = [x, y] in the scenario, or ask about a save from after the deployment."
        return f"{clause(unit.name, '[has]')} not been deployed. {advice}"
    return absent + inflected(" Ask about a save from after [it] [has] come on.", is_plural(unit.name))


def _on_board(position: AnyPosition, cell: Cell) -> Cell:
    x, y = cell  # which may be a list, as in JSON
    if why := why_off_board(position.setup.board, (x, y)):
        raise BadInput(why)
    return x, y
