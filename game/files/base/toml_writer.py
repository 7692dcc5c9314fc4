"""Laying out TOML as a person would: `[[units]]` for lists of tables, with cells and small tables inline."""

from collections.abc import Mapping, Sequence
from typing import Any

import tomlkit
from tomlkit.items import Array, Item, Table

_WIDEST, _INDENT = 110, "    "
Data = Mapping[str, Any]


def toml_text(data: Data) -> str:
    """Returns plain data as a TOML file. A key whose value is None is left out."""
    document = tomlkit.document()
    for key, value in without_none(data).items():
        document[key] = top_level_item(key, value)
    return document.as_string().strip("\n") + "\n"


def without_none(value: Any) -> Any:
    """Returns the data as TOML would give it back: lists for tuples, and no key whose value is None."""
    if isinstance(value, Mapping):
        return {key: without_none(one) for key, one in value.items() if one is not None}
    return [without_none(one) for one in value] if isinstance(value, list | tuple) else value


def is_table_list(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(one, Mapping) for one in value)


def top_level_item(key: str, value: Any) -> Item:
    """Returns the value of one of the file's own keys. There, every table gets a heading."""
    if is_table_list(value):
        tables = tomlkit.aot()
        tables.extend(map(listed_table, value))
        return tables
    return _headed_table(value) if isinstance(value, Mapping) else value_item(key, value)


def listed_table(data: Data) -> Table:
    """Returns one table of a `[[list]]`, within which nothing has a heading."""
    table = tomlkit.table(is_super_table=False)
    for key, value in data.items():
        table[key] = value_item(key, value)
    table.trivia.indent = "\n"
    return table


def _headed_table(data: Data) -> Table:
    table = tomlkit.table()
    for key, value in data.items():
        item = value_item(key, value)
        table[key] = _headed_table(value) if isinstance(value, Mapping) and _too_wide(key, item) else item
    return table


def value_item(key: str, value: Any) -> Item:
    """Returns what follows `key =`. Only text with line breaks and long lists take several lines."""
    if isinstance(value, str) and "\n" in value and "\r" not in value:
        return tomlkit.string(value, multiline=True)
    item = inline_item(value)
    return _wrapped(value) if isinstance(value, list) and _too_wide(key, item) else item


def _too_wide(key: str, item: Item) -> bool:
    return len(f"{key} = {item.as_string()}") > _WIDEST


def _wrapped(values: Sequence[Any]) -> Array:
    """Returns a list with each table on a line of its own, and as many other values to a line as fit."""
    rows: list[list[Item]] = []
    room = 0
    for item in map(inline_item, values):
        width = len(f"{item.as_string()}, ")
        if width > room or isinstance(item, Mapping):
            rows.append([])
            room = _WIDEST - len(_INDENT)
        rows[-1].append(item)
        room -= width
    array = tomlkit.array()
    for row in rows:
        array.add_line(*row, indent=_INDENT)
    array.add_line(indent="")
    return array


def inline_item(value: Any) -> Item:
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(inline_item, value))
        return array
    if not isinstance(value, Mapping):
        scalar: Item = tomlkit.item(value)
        return scalar
    table = tomlkit.inline_table()
    if value:
        table.add(tomlkit.ws(" "))
        for key, one in value.items():
            table[key] = inline_item(one)
        table.add(tomlkit.ws(" "))
    return table
