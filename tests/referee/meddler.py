"""Random edits of every kind, straight onto a editor."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from game.ai.players import decide
from game.board.terrain import Stack
from game.engine.codec import plain
from game.engine.decisions import Refusal
from game.engine.state import MapMarker, Objective
from game.files.scenario.writer import entry_of
from game.referee import edits, rulings, sides, story
from game.referee.event_draft import ACTIONS, CONDITIONS, EventDraft, new_action, new_condition
from game.referee.form_schema import fields_of
from game.referee.unit_entries import edited_unit, new_unit


class Everywhere:
    """Opens every group of a form."""

    def __contains__(self, place):
        return True


def _altered(kind, data, random, hidden):
    fields = [f for f in fields_of(kind, data, Everywhere()) if f.place[0] not in hidden]
    field = random.choice([f for f in fields if f.kind in ("number", "switch", "choice")] or fields[:1])
    if field.kind == "number":
        low, high = field.span
        return field.put(min(max(random.choice([0, 1, (field.value or 0) + 1, 12]), low), high))
    return field.put(not field.value if field.kind == "switch" else random.choice(field.choices or ["Other"]))


def meddle(editor, random):
    position, rules = editor.position, editor.setup.rules
    cell, side = random.choice(list(editor.setup.board)), random.choice(editor.setup.side_ids)
    units = [unit for unit in position.units.values() if not unit.fate]
    kind = random.choice(
        ["paint", "add", "flag", "rule", *["move", "change", "dial", "board", "remove"] * bool(units)]
    )
    unit, other = (random.choice(units or [None]) for _ in range(2))
    with suppress(Refusal):
        if kind == "paint":
            stack = Stack.of(random.sample(sorted(position.tables.terrain), 2))
            editor.edit(partial(edits.paint, stacks={cell: stack}, did="paints on"))
        elif kind == "add" and (samples := rules.editor.samples(position, side)):
            new = new_unit(position, side, *random.choice(list(samples.items())), cell)
            editor.edit(partial(edits.add_unit, unit=new))
        elif kind == "flag":
            editor.edit(
                partial(edits.set_objectives, objectives=[Objective(cell)], did="moves the objectives")
            )
        elif kind == "rule":
            editor.change_tables(
                _altered(rules.mechanics.tables_type, plain(position.tables), random, ["rounds"]), "any"
            )
        elif kind == "move":
            editor.edit(partial(edits.move_unit, unit=unit, cell=cell))
        elif kind == "change":
            hidden = ["id", "side", *["arrives"] * (editor.begun and not unit.entry)]
            entry = _altered(rules.schema.entry_type, entry_of(position, unit), random, hidden)
            editor.edit(partial(edits.change_unit, unit=edited_unit(position, unit, entry), what="any"))
        elif kind == "dial" and editor.begun and (dials := rules.editor.editable_stats(position, unit)):
            dial = random.choice(dials)
            editor.edit(
                partial(
                    edits.change_unit, unit=dial.with_value(random.randint(dial.least, dial.most)), what="any"
                )
            )
        elif kind == "board":
            editor.edit(partial(edits.put_aboard, unit=unit, carrier=other))
        elif kind == "remove":
            editor.edit(partial(edits.remove_unit, unit=unit))


def _random_event(position, random):
    """A draft with any choices that its form offers."""
    setup, units = position.setup, position.units.values()
    names = [name for unit in units for name in (unit.id, *unit.tags)] or [""]
    places = [place.id for place in setup.script.places] or [""]
    choices = {
        **dict.fromkeys(("enters", "holds", "place"), places),
        **dict.fromkeys(("destroyed", "seen"), names),
        **{key: [(name,) for name in names] for key in ("arrive", "withdraw")},
        **{key: [1, 2, 3] for key in ("round", "rounds", "exited", "points")},
        **dict.fromkeys(("win", "to"), setup.side_ids),
        "losses": [10, 50],
        "after": [event.id for event in setup.script.events] or [""],
        "side": [*setup.side_ids, *setup.teams],
        "unit": [None] * 3 * len(names) + names,
        "tag": [None],
        "say": ["Hold fast."],
        "outcome": ["", "truce"],
        "terrain": [("water",), ("forest", "hills")],
    }

    def line(kinds, new):
        made = new(position, random.choice(list(kinds)))
        values = {key: random.choice(choices[key]) for key in kinds[made.kind].keys}
        return made._replace(values=replace(made.values, **values))

    draft = EventDraft.blank(position)
    draft.conditions = [line(CONDITIONS, new_condition) for _ in range(random.randint(0, 2))]
    draft.actions = [line(ACTIONS, new_action) for _ in range(random.randint(1, 2))]
    return draft.entry()


def meddle_with_story(editor, random):
    """One random change of sides, places, events or tags, or one ruling."""
    position, setup = editor.position, editor.setup
    cell, side, other = random.choice(list(setup.board)), *random.sample(setup.side_ids, 2)
    units = [unit for unit in position.units.values() if not unit.fate]
    unit, event, place = (
        random.choice(some or [None]) for some in (units, setup.script.events, setup.script.places)
    )

    def change(function, *details, **keys):
        editor.change_story(lambda now: function(now, *details, **keys), "meddles")

    def rule(function, *details):
        editor.edit(lambda context: function(context, *details))

    def set_keys(**keys):
        rule(edits.change_unit, edited_unit(position, unit, entry_of(position, unit) | keys), "any")

    ways = [
        lambda: change(sides.add_side, "green"),
        lambda: change(sides.remove_side, side),
        lambda: change(sides.ally, side, random.choice([other, None])),
        lambda: change(sides.rename_team, setup.team_of(side), f"Team {random.randrange(9)}"),
        lambda: change(story.add_place, [cell, *setup.board.neighbours(cell)]),
        *[lambda: change(story.put_event, _random_event(position, random))] * 3,
        lambda: editor.annotate(partial(rulings.narrate, text="Dust rises.", side=side)),
        lambda: editor.annotate(
            partial(rulings.set_markers, markers=[MapMarker(cell, "Smoke")], did="marks")
        ),
        lambda: editor.annotate(partial(rulings.set_notes, notes=[f"Watch {cell}"])),
    ]
    if place:
        ways += [
            lambda: change(story.remove_place, place),
            lambda: change(story.change_place, place, exit=(side,)),
        ]
    if event:
        ways += [lambda: rule(rulings.fire_event, event)] * 3 + [lambda: change(story.remove_event, event.id)]
        ways += [lambda: change(story.put_event, EventDraft.of(position, event).entry(), event.id)]
    if unit:
        ways += [lambda: set_keys(hidden=not unit.hidden)] * 3
        ways += [
            lambda: set_keys(tags=random.choice([[], ["Convoy"]])),
            lambda: rule(edits.remove_unit, unit),
        ]
        ways += [lambda: rule(rulings.bring_on, unit) if unit.is_to_come else set_keys(reserve=True)]
    with suppress(Refusal):
        random.choice(ways)()


def play_on(editor, random):
    if not editor.begun and not editor.why_unplayable and random.random() < 0.3:
        editor.begin(1)
    elif editor.battle.faces_needed:
        editor.finish_roll([])
    elif sides := editor.battle.sides_to_act:
        for command in decide("random", editor.battle.view(sides[0]), random.randrange(99)):
            editor.submit(sides[0], command)
