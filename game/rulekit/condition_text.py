"""A scenario's conditions in words."""

from collections.abc import Iterable, Sequence

from game.engine.script import SECRET_EVENT, Place, Trigger
from game.engine.setup import AnySetup
from game.engine.wording import clause, counted, inflected, is_plural, joined
from game.rulekit.conditions import Tally


def as_it_happened(setup: AnySetup, triggers: Iterable[Trigger]) -> str:
    """Return conditions as a clause, such as "Blue has held the Mill for 2 rounds"."""
    return ", and ".join(_clause(setup, trigger) for trigger in triggers)


def ending_reason(setup: AnySetup, triggers: Sequence[Trigger], winner: str | None) -> str:
    """Return why an event ends the battle, as a clause."""
    if winner and [trigger.kind for trigger in triggers] == ["round"]:
        return about_team(setup, winner, f"[it] [has] held out until round {triggers[0].number}")
    return as_it_happened(setup, triggers) or "the referee has so ruled"


def about_team(setup: AnySetup, side: str, text: str) -> str:
    """Return a text whose [bracketed] words agree with the name of a side, or with its team of several."""
    return inflected(text, len(setup.allies(side)) > 1 or is_plural(setup.name_of(side)))


def sides_clause(setup: AnySetup, sides: Sequence[str], predicate: str) -> str:
    """Return some sides' names, and a predicate whose [bracketed] words agree with them."""
    names = sides_text(setup, sides)
    return f"{names} {inflected(predicate, len(sides) > 1 or is_plural(names))}"


def progress_text(setup: AnySetup, trigger: Trigger, tally: Tally) -> str | None:
    """Return how far a condition has got, such as "1 of 3 off the east edge"; None if it has no steps."""
    share = f"{min(max(tally.done, 0), tally.needed)} of {tally.needed}"
    match trigger.kind:
        case "round":
            return f"round {share}"
        case "exited":
            return f"{share} {_way_out(setup, trigger)}"
        case "holds":
            return f"{share} rounds held" if tally.needed > 1 else "held" if tally.is_met else "not held"
        case "destroyed":
            return f"{share} destroyed" if tally.needed > 1 else "destroyed" if tally.is_met else None
        case "losses":
            return f"{tally.done}% of {tally.needed}% lost"
        case "after" if tally.needed and tally.done >= 0:
            return f"{share} rounds gone"
    return "done" if tally.is_met else None


def sides_text(setup: AnySetup, sides: Sequence[str]) -> str:
    return joined(map(setup.name_of, sides))


def _clause(setup: AnySetup, trigger: Trigger) -> str:
    number = trigger.number
    match trigger.kind:
        case "round":
            return f"the battle has reached round {number}"
        case "after":
            event = "a secret event" if trigger.target == SECRET_EVENT else f'"{trigger.target}"'
            gone = f"{counted(number, 'round')} {'has' if number == 1 else 'have'} passed"
            return f"{gone} since {event}" if number else f"{event} has happened"
        case "enters":
            place = setup.script.place(trigger.target)
            return f"{clause(_one_of(setup, trigger), '[has] reached')} {place.name}"
        case "seen":
            return clause(_one_of(setup, trigger), "[has] been seen")
        case "exited":
            units = _one_of(setup, trigger) if number == 1 else f"{number} {_kind(setup, trigger)}units"
            return (
                f"{units} {inflected('[has]', number > 1 or is_plural(units))} got {_way_out(setup, trigger)}"
            )
        case "holds":
            holder = _one_of(setup, trigger) if trigger.names else _either(setup, trigger.sides) or "one side"
            how_long = "at the end of a round" if number == 1 else f"for {number} rounds running"
            return f"{clause(holder, '[has]')} held {setup.script.place(trigger.target).name} {how_long}"
        case "destroyed":
            return clause(trigger.subject.name or f"every {_kind(setup, trigger)}unit", "[is] destroyed")
        case "losses":
            has_lost = f"[has] lost {number}% of [its] strength"
            if trigger.names:
                return clause(trigger.subject.name or f"the {_kind(setup, trigger)}force", has_lost)
            return (
                sides_clause(setup, trigger.sides, has_lost) if trigger.sides else clause("a side", has_lost)
            )


def _either(setup: AnySetup, sides: Sequence[str]) -> str:
    return " or ".join(map(setup.name_of, sides))


def _kind(setup: AnySetup, trigger: Trigger) -> str:
    """Return the words that go before "unit", such as "Blue convoy ", with a space after them."""
    return "".join(f"{word} " for word in (_either(setup, trigger.sides), *trigger.names) if word)


def _one_of(setup: AnySetup, trigger: Trigger) -> str:
    if trigger.names and trigger.subject.name:
        return trigger.subject.name
    if not trigger.sides:
        return f"any {_kind(setup, trigger)}unit"
    return f"a {' '.join((*trigger.names, 'unit'))} of {_either(setup, trigger.sides)}"


def exits_for(setup: AnySetup, trigger: Trigger) -> list[Place]:
    """Return the exits that a condition's units can use."""
    sides = trigger.subject.sides or trigger.sides or setup.side_ids
    return [place for place in setup.script.places if any(side in place.exit for side in sides)]


def _way_out(setup: AnySetup, trigger: Trigger) -> str:
    exits = exits_for(setup, trigger)
    if edges := [place.edge for place in exits if place.edge and all(one.edge for one in exits)]:
        return f"off the {' or '.join(edges)} edge"
    return f"away by {' or '.join(place.name for place in exits)}" if exits else "off the board"
