"""Checks that hold at every moment of any battle, under any rule set. Each raises AssertionError."""

import re
from collections.abc import Iterator
from math import isclose
from random import Random
from typing import Any

from msgspec.structs import replace

from game.ai.players import random_player
from game.board.sight import sight_line
from game.engine.advance import only_answer
from game.engine.battle import AnyBattle, Battle
from game.engine.commands import decision_of, every_option, with_order
from game.engine.events import Attacked, LogLine, Lost, Moved, UnitNews
from game.engine.fog import known_units, knows
from game.engine.history import History, witnessed
from game.engine.position import Position
from game.engine.state import Command, DiceState, Unit
from game.engine.view import View
from game.files.saves.format import Players, Saved, decode_save, encode_save
from game.plugin.ruleset import rules_of


def reloaded(battle: AnyBattle) -> AnyBattle:
    """Return a battle as it opens from its save."""
    players = Players(dict.fromkeys(battle.setup.side_ids, "random"))
    return decode_save(encode_save(Saved(battle, players)).decode()).battle


def check_decision(battle: AnyBattle, side: str) -> None:
    """Check that a side has a real choice, and that every unit stands where it may."""
    view, why_blocked = battle.view(side), battle.setup.rules.mechanics.why_blocked
    assert decision_of(view).sealed or any(option.available for option in every_option(view)), "A dead end"
    assert battle.hides_units or only_answer(view) is None, "A decision with one option"
    assert decision_of(view).prompt(view), "A decision with no prompt"
    fielded = [unit for unit in battle.state.units.values() if unit.at is not None]
    assert len({unit.at for unit in fielded}) == len(fielded), "Two units in a cell"
    for unit in fielded:
        assert not unit.fate, f"{unit.id} is out of the battle, and still on the board"
        assert not why_blocked(view.land, unit, unit.at), f"{unit.id} stands where it cannot"


def check_presentation(view: View[Any, Any]) -> None:
    """Check that the window can describe every unit and marker, and that odds add up to 1."""
    rules = rules_of(view.setup)
    shown = rules.presentation
    for unit in view.units.values():
        assert shown.card(view, unit).rows, f"The card of {unit.id} is empty"
        counter = shown.counter(view, unit)
        assert counter.full_strength >= counter.strength, f"{unit.id} is over its full strength"
    for marker in view.markers:
        assert shown.counter(view.with_units([marker]), marker).full_strength, "A marker has no strength"
    listed = {item.unit for item in shown.turn_order(view)} if shown.turn_order else set()
    assert listed <= {"", *view.units}, "The turn order names an unknown unit"
    for unit in view.units_in_play(view.side)[:3]:
        for enemy in view.enemies(view.side)[:3]:
            odds = rules.analysis.preview(view, unit, enemy)
            for chart in odds.charts if odds else ():
                assert isclose(sum(chart.odds.values()), 1, rel_tol=1e-6), f"{chart.title} does not add up"


def with_other_secrets(battle: AnyBattle, side: str, random: Random) -> AnyBattle:
    """Return the same battle as far as a side knows: other dice and orders, and unseen units elsewhere."""
    state, orders = battle.state, dict(battle.state.orders)
    for other in (one for one in battle.setup.side_ids if one != side):
        orders[other] = (Command("secret", cell=(0, 0)),)
        if other in battle.sides_to_act and decision_of(view := battle.view(other)).sealed:
            for command in random_player(view, random)[:-1]:
                view = with_order(view, command)
            orders[other] = view.draft
    truth, units = Position(battle.setup, state), dict(state.units)
    for unit in state.units.values():
        if unit.at is not None and not knows(truth, side, unit):
            taken = {other.at for other in units.values()}
            elsewhere = [replace(unit, at=cell) for cell in battle.setup.board if cell not in taken]
            unseen = [one for one in elsewhere if not knows(truth, side, one)]
            units[unit.id] = random.choice(unseen or [unit])
    private = {owner: kept for owner, kept in state.private.items() if owner == side}
    dice = DiceState(random.randrange(99), 7)
    other_state = replace(state, units=units, orders=orders, private=private, dice=dice)
    return Battle(battle.scenario, other_state, battle.journal)


def check_secrets(battle: AnyBattle, side: str, random: Random) -> None:
    """Check that what a side cannot know changes neither its view nor its options."""

    def told(view: View[Any, Any]) -> object:
        options = every_option(view)
        offers = [(one.offer.label, one.disabled_reason, one.targets, [*one.commands()]) for one in options]
        return view.state, view.step, offers

    other = with_other_secrets(battle, side, random)
    assert told(battle.view(side)) == told(other.view(side)), "A secret leaks"


def check_fog(battle: AnyBattle, side: str, since: int) -> None:
    """Check that a side is shown, and has been told since an event, only what it has seen.

    Sight is worked out afresh here. What was in view earlier since that event still counts.
    """
    setup, history, seen = battle.setup, History(battle.scenario, battle.journal), set[str]()

    def in_sight(position: Position[Any, Any], unit: Unit, *cells: Any) -> bool:
        posts = [own.cell for own in position.friends(side)]
        lines = (any(sight_line(position.land, post, cell).visible for post in posts) for cell in cells)
        return unit.side in setup.allies(side) or setup.rules.mechanics.always_visible(unit) or all(lines)

    truth = Position(setup, battle.state)
    visible = {unit.id for unit in truth.enemies(side) if not unit.hidden and in_sight(truth, unit, unit.at)}
    assert {unit.id for unit in battle.view(side).enemies(side)} == visible, "The wrong enemies are shown"
    then = None
    for count, event in enumerate(battle.journal[since:], since):
        state = history.state_after(count)
        if then is None or then.state is not state:
            then = Position(setup, state)
            seen |= known_units(then, side).keys()
        if isinstance(event, LogLine) and witnessed(event, side):
            assert set(_mentioned(event, then, seen)) <= seen, f"An unseen unit is named in: {event.text}"
        elif isinstance(event, Moved) and witnessed(event, side):
            mover = then.units[event.unit]
            assert in_sight(then, mover, mover.at, *event.path), f"An unseen move of {mover.id} is shown"


def _mentioned(line: LogLine, position: Position[Any, Any], seen: set[str]) -> Iterator[str]:
    """Yield the units that a line gives by id, or by a name that is in no seen unit's."""
    if isinstance(line, Attacked):
        yield from filter(None, (*line.attackers, line.target))
    elif isinstance(line, UnitNews):
        yield line.unit
    yield from filter(None, [span.unit for span in line.words] + [one.unit for one in line.callouts])
    words = " ".join([line.text, line.working, *(throw.label for throw in line.throws)])
    known = [unit.name for unit in position.units.values() if unit.id in seen]
    for unit in position.units.values():
        name = re.compile(rf"(?<![\w/]){re.escape(unit.name)}(?![\w/])")
        if name.search(words) and not any(map(name.search, known)):
            yield unit.id


def check_end(battle: AnyBattle) -> None:
    """Check a finished battle's length, its journal and its save."""
    end = battle.state
    assert end.round <= battle.setup.rounds, "The battle went past its last round"
    replayed = History(battle.scenario, battle.journal).state_after(len(battle.journal))
    played = replace(end, agenda=(), orders={}, dice=DiceState(), had_hidden_units=False)
    assert replayed == played, "The state was changed without an event"
    no_loss = rules_of(battle.setup).presentation.regrouped
    reported = {event.unit for event in battle.journal if isinstance(event, Lost)}
    lost = {unit.id for unit in end.units.values() if unit.is_lost and unit.fate not in no_loss}
    assert reported == lost, "A loss has no Lost event"
    assert reloaded(battle).state == end, "The save differs"


def check_rule_ids(battle: AnyBattle) -> None:
    """Check that each rule id in the log is a heading of the rule set's own page, if it brings one."""
    page = rules_of(battle.setup).folder / "rules.md"
    if not page.is_file():
        return
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    anchors = {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}
    used = {event.rule for event in battle.journal if isinstance(event, LogLine) and "#" not in event.rule}
    assert used <= {"", *anchors}, f"These rule ids are not headings in rules.md: {used - {'', *anchors}}"
