"""Changing someone's TOML file in place, so that its comments, spelling and layout stay."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Callable, Mapping, MutableMapping
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Array, InlineTable

from game.errors import FieldError
from game.files.base.disk import read_bytes
from game.files.base.toml_reader import TomlFile
from game.files.base.toml_writer import (
    Data,
    inline_item,
    is_table_list,
    listed_table,
    toml_text,
    top_level_item,
    value_item,
    without_none,
)
from game.files.base.validate import normalise_key

_TELLING_KEYS = "name", "at", "text"  # by which a changed objective, weapon or tip is still known
_HEADING = re.compile(r"\s*\[\[?[^][,]+\]\]?\s*(#.*)?")
_COMMENT = re.compile(r"""\s*(#(?!.*("{3}|'{3})).*)?""")  # a blank line or a comment, and no end of a text
_TAG = " #<heading {}>"
_TAGGED = re.compile(r"^(.*) #<heading (\d+)>$", re.MULTILINE)


def updated_file(source: TomlFile, wanted: Data, meaning: Callable[[Data], Data], was: Data) -> bytes:
    """Return the file with as few changes as make it say `wanted`.

    `meaning` turns a file's data into the form that `wanted` has, with the defaults filled in and the
    spelling made plain, or raises FieldError. `was` is what the file meant, in that form.
    """
    text = _updated_text(source, without_none(wanted), meaning, without_none(was))
    crlf = b"\r\n" in read_bytes(source.path)
    return (text.replace("\n", "\r\n") if crlf else text).encode(errors="replace")


def _updated_text(source: TomlFile, wanted: Data, meaning: Callable[[Data], Data], was: Data) -> str:
    def meaning_of(text: str) -> Any:
        return without_none(meaning(tomllib.loads(text)))

    with suppress(TOMLKitError, tomllib.TOMLDecodeError):
        target, text = without_none(meaning(wanted)), _changed(source.text, was, wanted)
        with suppress(FieldError):
            if (meant := meaning_of(text)) == target:
                return text
            # What the file leaves unsaid may have moved, as a figure does when its house rule changes.
            if meaning_of(text := _changed(text, meant, target)) == target:
                return text
        with suppress(FieldError):
            text = _changed(source.text, source.data, wanted)  # every key, spelt out
            if meaning_of(text) == target:
                return text
    comments = [line for line in source.text.split("\n") if line.lstrip().startswith("#")]
    return "\n".join([*comments, toml_text(wanted)])


def _changed(text: str, was: Data, wanted: Data) -> str:
    if was == wanted:
        return text
    tagged, comments = _lift_comments(text)
    document = tomlkit.parse(tagged)
    _update_table(document, was, wanted, is_top=True)
    return _restore_comments(document.as_string(), comments)


# tomlkit counts the comments over a heading as the end of the table before, and would remove or move them
# with that one. So they are kept aside while it works.


def _lift_comments(text: str) -> tuple[str, list[str]]:
    """Return the text with its headings numbered; and the lines over each, and those at the end."""
    kept, comments, waiting = list[str](), list[str](), ""
    for line in text.removesuffix("\n").split("\n"):
        if _COMMENT.fullmatch(line):
            waiting += f"{line}\n"
            continue
        if _HEADING.fullmatch(line):
            kept.append(f"{line}{_TAG.format(len(comments))}\n")
            comments.append(waiting)
        else:
            kept.append(f"{waiting}{line}\n")
        waiting = ""
    return "".join(kept), [*comments, waiting]


def _restore_comments(text: str, comments: list[str]) -> str:
    """Return the text with its comments. Those over a deleted table may speak of more, so they stay."""
    left = {int(number) for _, number in _TAGGED.findall(text)}
    over, orphans = {}, ""
    for number, comment in enumerate(comments[:-1]):
        if number in left:
            over[number], orphans = orphans + comment, ""
        elif comment.strip():
            orphans += comment
    text = re.sub(r"\n+(?=\n.* #<heading \d+>$)", "", text, flags=re.MULTILINE)  # tomlkit's own spacing
    text = _TAGGED.sub(lambda heading: over[int(heading[2])] + heading[1], text)
    return text.rstrip("\n") + "\n" + orphans + comments[-1]


def _update_table(table: MutableMapping[str, Any], was: Data, wanted: Data, is_top: bool = False) -> None:
    for key in [key for key in was if key not in wanted]:
        if (typed := _as_typed(key, table)) is None:
            continue
        if was[key] is True:
            table[typed] = False  # which keeps the line's comment
        else:
            del table[typed]
    for key, value in wanted.items():
        if key in was and was[key] == value:
            continue
        typed = _as_typed(key, table, taken=wanted)
        if typed is None:
            table[key] = top_level_item(key, value) if is_top else value_item(key, value)
        elif not _has_lines_for(table[typed], value):
            table[typed] = value_item(key, _merged(table[typed], was.get(key), value))
        elif isinstance(value, Mapping):
            _update_table(table[typed], was.get(key) or {}, value)
        else:
            _update_list(table[typed], was.get(key), value)


def _as_typed(key: str, table: Data, taken: Data | None = None) -> str | None:
    """Return the key as the file spells it. Those that are `taken` stand for themselves."""
    if key in table:
        return key
    alike = (one for one in table if normalise_key(one) == normalise_key(key) and one not in (taken or ()))
    return next(alike, None)


def _has_lines_for(item: object, wanted: object) -> bool:
    """Return whether the item is of the wanted kind and takes several lines, so may hold comments."""
    if isinstance(item, AoT):
        return is_table_list(wanted)
    if isinstance(item, Array):
        return isinstance(wanted, list) and "\n" in item.as_string()
    return isinstance(item, Mapping) and isinstance(wanted, Mapping) and not isinstance(item, InlineTable)


def _merged(item: Any, was: Any, wanted: Any) -> Any:
    """Return a one-line value, changed, as plain data. It is written afresh, so its spacing is even."""
    if isinstance(item, InlineTable) and isinstance(wanted, Mapping):
        table = inline_item(item.unwrap())
        assert isinstance(table, InlineTable)
        _update_table(table, was or {}, wanted)
        return table.unwrap()
    if is_table_list(wanted) and is_table_list(was) and isinstance(item, Array) and len(item) == len(was):
        pairs = zip(_sources(was, wanted), wanted, strict=True)
        return [one if source is None else _merged(item[source], was[source], one) for source, one in pairs]
    return wanted


def _update_list(items: Any, was: Any, wanted: list[Any]) -> None:
    """Change a `[[list]]`, or a list of several lines, item by item."""
    if not is_table_list(was) or len(was) != len(items):
        was = items.unwrap()
    sources = _sources(was, wanted)
    order: list[int | None] = list(range(len(was)))  # where each of the items first stood
    for gone in sorted(set(range(len(was))) - set(sources), reverse=True):
        del items[gone], order[gone]
    for place, (source, one) in enumerate(zip(sources, wanted, strict=True)):
        if source is None:
            items.insert(place, listed_table(one) if isinstance(items, AoT) else inline_item(one))
            order.insert(place, None)
            continue
        if (stands := order.index(source, place)) != place:
            items.insert(place, items.pop(stands))
            order.insert(place, order.pop(stands))
        if was[source] == one:
            continue
        if isinstance(items, AoT):
            _update_table(items[place], was[source], one)
        else:
            items[place] = inline_item(_merged(items[place], was[source], one))


def _sources(was: list[Any], wanted: list[Any]) -> list[int | None]:
    """Returns, for each wanted item, the place of the old one that it stands for; None if it is new."""
    places = defaultdict(list)
    for place, one in enumerate(was):
        for identity in _identities(one):
            places[identity].append(place)
    sources: dict[int, int] = {}
    used = set()
    for kind in ("all", "id", *_TELLING_KEYS):
        for number, one in enumerate(wanted):
            alike = (place for key in _identities(one) if key[0] == kind for place in places[key])
            source = next((place for place in alike if place not in used), None)
            if number not in sources and source is not None:
                sources[number] = source
                used.add(source)
    return [sources.get(number) for number in range(len(wanted))]


def _identities(item: Any) -> list[tuple[str, str]]:
    """Return what an item of a list is known by: its id, or else all of it or some telling part."""
    table = item if isinstance(item, Mapping) else {}
    if "id" in table:
        return [("id", repr(table["id"]))]
    return [("all", repr(item)), *((key, repr(table[key])) for key in _TELLING_KEYS if table.get(key))]
