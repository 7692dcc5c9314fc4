"""An event summed up in words, for its referee."""

from collections.abc import Iterator, Mapping, Sequence

from game.engine.position import AnyPosition
from game.engine.script import Action, ScriptedEvent
from game.engine.wording import counted, joined
from game.rulekit.condition_text import as_it_happened, sides_text


def summary(position: AnyPosition, event: ScriptedEvent) -> str:
    """Return a sentence such as "When the battle has reached round 3: bring on Relief."."""
    when = f"When {as_it_happened(position.setup, event.when)}" if event.when else "When you set it off"
    does = "; ".join(part for action in event.do for part in _parts(position, action))
    return f"{when}: {does}" if does.endswith("”") else f"{when}: {does}."


def event_status(event: ScriptedEvent, happened: Mapping[str, int]) -> str | None:
    """Return when an event happened, or else whether it is secret or in the missions, if it is either."""
    if event.id in happened:
        return f"happened in round {happened[event.id]}"
    return "secret" if event.secret else "in the missions" if event.is_in_missions else None


def _parts(position: AnyPosition, action: Action) -> Iterator[str]:
    setup, outcome = position.setup, f" ({action.outcome})" if action.outcome else ""
    if action.say:
        yield f"tell {setup.name_of(action.to) if action.to else 'everyone'} “{' '.join(action.say.split())}”"
    if action.arrive:
        yield f"bring on {_units(position, action.arrive)}"
    if action.withdraw:
        yield f"withdraw {_units(position, action.withdraw)}"
    if action.terrain:
        yield f"turn {setup.script.place(action.place).name} to {' and '.join(action.terrain)}"
    if action.points:
        points, side = counted(abs(action.points), "point"), setup.name_of(action.side)
        yield f"give {side} {points}" if action.points > 0 else f"take {points} from {side}"
    if action.win:
        yield f"victory for {sides_text(setup, setup.allies(action.win))}{outcome}"
    if action.draw:
        yield f"the battle is drawn{outcome}"


def _units(position: AnyPosition, names: Sequence[str]) -> str:
    units = [unit.name for unit in position.units.values() if any(map(unit.answers_to, names))]
    return joined(units or names)
