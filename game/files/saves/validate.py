"""Whether a save that has decoded also hangs together, so that damage shows on opening and not in play."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from game.engine.battle import Battle
from game.engine.commands import passing_command
from game.engine.events import Event, Moved, UnitSet
from game.engine.setup import Scenario
from game.engine.state import PUBLIC, REFEREE, Command, DiceState, State, Step, Unit
from game.errors import SLIPS
from game.files.base.soundness import Mentions, check_forces, check_setup, raise_first
from game.plugin.ruleset import rules_of

_REHEARSED, _REHEARSED_UNITS = 8, 400  # decisions, and fewer in a large battle so that it still opens at once


def check_battle(
    scenario: Scenario[Any, Any],
    state: State[Any],
    journal: Sequence[Event[Any]],
    players: Mapping[str, str],
    table_view: str | None,
) -> None:
    """Check that a decoded save hangs together. Raises ValueError."""
    setup, sides = scenario.setup, set(scenario.setup.side_ids)
    check_parts(scenario, state, journal)
    is_seated = set(players) == sides and table_view in {*sides, REFEREE, PUBLIC, None}
    raise_first({"a side is unknown": not is_seated})
    try:
        _rehearse(scenario, state)
    except SLIPS as error:
        raise ValueError(f"the {setup.rules.name} rules cannot go on from where it stands") from error


def check_parts(scenario: Scenario[Any, Any], state: State[Any], journal: Sequence[Event[Any]]) -> None:
    """Make all the checks of a battle that need no play. Raises ValueError."""
    setup, schema = scenario.setup, rules_of(scenario.setup).schema
    sides, story = set(setup.side_ids), state.story
    both, players_deploy = (scenario.start, state), bool(schema.check_deployment)
    check_setup(setup)
    raise_first({"a force is missing": set(setup.forces) != (sides if schema.force_type else set())})
    check_forces(setup, setup.forces.values())
    mentions = Mentions(both, journal)
    mentions.check(setup)

    aimed: list[Command | Step] = [*mentions.orders, *mentions.steps]
    named = [name for unit in (*mentions.units, *mentions.markers) for name in (unit.id, unit.aboard)]
    named += [name for one in aimed for name in (one.unit, one.target)]
    placed = {unit for run in (story.entered.values(), *story.held.values()) for some in run for unit in some}
    raise_first(
        {
            "a unit is missing": any(name and name not in state.units for name in named)
            or _moves_a_stranger(scenario.start, journal),
            "a unit has no place, or shares one": any(_misplaced(one, players_deploy) for one in both),
            "a side is unknown": set(state.start_strength) != sides,
            "an event names something that is missing": not placed <= state.units.keys(),
            "its next step is unknown": not (state.agenda or state.result),
        }
    )


def _moves_a_stranger(start: State[Any], journal: Sequence[Event[Any]]) -> bool:
    known = set(start.units)
    for event in journal:
        if isinstance(event, UnitSet):
            known.add(event.unit.id)
        elif isinstance(event, Moved) and event.unit not in known:
            return True
    return False


def _misplaced(state: State[Any], players_deploy: bool) -> bool:
    units: list[Unit] = [unit for unit in state.units.values() if not unit.fate]
    cells = [unit.at for unit in units if unit.at]
    placeless = any(not (unit.aboard or (unit.entry if unit.is_to_come else unit.at)) for unit in units)
    carriers = [state.units.get(unit.aboard) for unit in units if unit.aboard]
    adrift = any(carrier is None or carrier.aboard for carrier in carriers)
    return len(set(cells)) < len(cells) or adrift or (placeless and not (players_deploy and state.round == 0))


def _rehearse(scenario: Scenario[Any, Any], state: State[Any]) -> None:
    """Play a copy of the battle through its next few decisions, since only a step knows what it needs."""
    battle = Battle(scenario, replace(state, dice=DiceState(state.dice.seed)))
    for _ in range(min(_REHEARSED, _REHEARSED_UNITS // max(len(state.units), 1))):
        if not battle.sides_to_act or battle.state.round > state.round + 1:
            return
        view = battle.view(battle.sides_to_act[0])
        battle.submit(view.side, passing_command(view))
