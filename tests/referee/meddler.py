"""Random edits of every kind, straight onto a editor."""

from contextlib import suppress
from functools import partial

from game.board.terrain import Stack
from game.engine.decisions import Refusal
from game.engine.state import Objective
from game.files.scenario.writer import entry_of, plain
from game.referee import edits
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
