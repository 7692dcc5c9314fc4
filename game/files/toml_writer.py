"""Writing TOML as a person would: `[[units]]` for lists of tables, with cells and small tables inline."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import tomli_w

from game.files.text import write_atomically

_WIDEST = 110


def toml_text(data: Mapping[str, Any]) -> str:
    """From plain data. A key whose value is None is left out."""
    return "\n".join(_table(data, ())).strip("\n") + "\n"


def write_toml(path: Path, data: Mapping[str, Any]) -> None:
    write_atomically(path, toml_text(data).encode(errors="replace"))


def _given(table: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in table.items() if value is not None}


def _table(table: Mapping[str, Any], place: tuple[str, ...], listed: bool = False) -> Iterator[str]:
    """Its own lines, and then the tables that get a heading. Within a `[[list]]`, none does."""
    headed = {}
    for key, value in _given(table).items():
        large = isinstance(value, Mapping) and (not place or len(_pair(key, value)) > _WIDEST)
        tables = _is_list(value) and value and all(isinstance(one, Mapping) for one in value)
        if (large and not listed) or (tables and not place):
            headed[key] = value
        else:
            yield _line(key, value)
    for key, value in headed.items():
        heading = ".".join(map(_key, (*place, key)))
        for one in value if _is_list(value) else [value]:
            yield f"\n[[{heading}]]" if _is_list(value) else f"\n[{heading}]"
            yield from _table(one, (*place, key), _is_list(value))


def _is_list(value: object) -> bool:
    return isinstance(value, list | tuple)


def _line(key: str, value: Any) -> str:
    if isinstance(value, str) and "\n" in value and "\r" not in value:
        return tomli_w.dumps({key: value}, multiline_strings=True).removesuffix("\n")
    if len(line := _pair(key, value)) <= _WIDEST or not _is_list(value):
        return line
    rows: list[str] = []
    for item in value:
        text = f" {_inline(item)},"
        if not rows or isinstance(item, Mapping) or len(rows[-1] + text) > _WIDEST:
            rows.append("   ")
        rows[-1] += text
    return "\n".join([f"{_key(key)} = [", *rows, "]"])


def _key(key: str) -> str:
    return tomli_w.dumps({key: 0}).removesuffix(" = 0\n")


def _pair(key: str, value: object) -> str:
    return f"{_key(key)} = {_inline(value)}"


def _inline(value: Any) -> str:
    if isinstance(value, Mapping):
        pairs = ", ".join(_pair(key, one) for key, one in _given(value).items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if _is_list(value):
        return f"[{', '.join(map(_inline, value))}]"
    return tomli_w.dumps({"v": value}).removeprefix("v = ").removesuffix("\n")
