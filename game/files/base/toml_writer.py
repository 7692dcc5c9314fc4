"""Laying out TOML as a person would: `[[units]]` for lists of tables, with cells and small tables inline."""

from collections.abc import Mapping
from typing import Any

import tomlkit
from tomlkit.items import Array, Item, Table

_WIDEST = 110
Data = Mapping[str, Any]


def toml_text(data: Data) -> str:
    """Return plain data as a TOML file. A key whose value is None is left out."""
    document = tomlkit.document()
    for key, value in without_none(data).items():
        document[key] = top_level_item(key, value)
    return document.as_string().strip("\n") + "\n"


def toml_bytes(data: Data) -> bytes:
    return toml_text(data).encode(errors="replace")


def without_none(value: Any) -> Any:
    """Return the data as TOML would give it back: lists for tuples, and no key whose value is None."""
    if isinstance(value, Mapping):
        return {key: without_none(one) for key, one in value.items() if one is not None}
    return [without_none(one) for one in value] if isinstance(value, list | tuple) else value


def is_table_list(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(one, Mapping) for one in value)


def top_level_item(key: str, value: Any) -> Item:
    """Return the value of one of the file's own keys. There, every table gets a heading."""
    if is_table_list(value):
        tables = tomlkit.aot()
        tables.extend(map(listed_table, value))
        return tables
    return _headed_table(value) if isinstance(value, Mapping) else value_item(key, value)


def listed_table(data: Data) -> Table:
    """Return one table of a `[[list]]`, within which nothing has a heading."""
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
    """Return what follows `key =`. Only text with line breaks and long lists take several lines."""
    if isinstance(value, str) and "\n" in value and "\r" not in value:
        return tomlkit.string(value, multiline=True)
    item = inline_item(value)
    return item.multiline(True) if isinstance(item, Array) and _too_wide(key, item) else item


def _too_wide(key: str, item: Item) -> bool:
    return len(f"{key} = {item.as_string()}") > _WIDEST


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
