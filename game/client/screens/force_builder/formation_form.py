"""The form for a formation's own type, leader, marksmen and support, which replace those of its parts."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.client.screens.force_builder.document import ForceDocument
from game.client.screens.force_builder.form_rows import STEPPER, FormRows, Put
from game.client.screens.force_builder.shared_fields import draw_leader, draw_support
from game.client.ui.form import NumberRange
from game.rules.mercenary.force_file import FormationEntry
from game.rules.mercenary.formations import Element

_OF = "Formation"
_LEADER, _MARKSMEN, _SUPPORT = ("leadership", "tactics"), ("marksmen",), ("support",)


def draw_own_figures(rows: FormRows, document: ForceDocument, element: Element) -> None:
    entry = next(one for one in document.written.formations if one.id == element.id)
    first = document.selection.units[0]
    # A file may give only one of the leader's skills. The other is shown as its parts have it.
    shown = replace(entry, **{key: getattr(first, key) for key in _LEADER if getattr(entry, key) is None})

    def put(key: str) -> Put:
        return lambda value: document.describe(**{key: value})

    def put_support(key: str) -> Put:
        support = entry.support or first.support
        return lambda value: document.describe(support=replace(support, **{key: value}))

    def switch(name: str, keys: tuple[str, ...]) -> tuple[str, Callable[[], None]]:
        if _has(entry, keys):
            return f"Remove {name}", partial(document.describe, **dict.fromkeys(keys))
        return f"Add {name}", partial(document.describe, **{key: getattr(first, key) for key in keys})

    switches = switch("leader", _LEADER), switch("marksmen", _MARKSMEN), switch("support", _SUPPORT)
    rows.heading("Its own", *switches)
    kind, *marksmen = rows.row(0, STEPPER) if _has(entry, _MARKSMEN) else rows.row(0)
    rows.text(kind, "Type", entry.type or "", lambda text: put("type")(text or None), first.type, _OF)
    some = NumberRange(0, element.size)
    if entry.marksmen is not None:
        tip = "In the whole formation"
        rows.number(marksmen[0], "Marksmen", entry.marksmen, some, put("marksmen"), tip, _OF)
    if _has(entry, _LEADER):
        draw_leader(rows, rows.row(0, 0), shown, put, _OF)
    if entry.support is not None:
        draw_support(rows, entry.support, some, put_support, _OF)


def _has(entry: FormationEntry, keys: tuple[str, ...]) -> bool:
    return any(getattr(entry, key) is not None for key in keys)
