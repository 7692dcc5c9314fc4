"""Turning what a person typed into typed data: forgiving about spelling, exact about what is wrong."""

import re
from functools import cache, lru_cache
from typing import Any, TypeVar
from unicodedata import normalize

import msgspec
from msgspec import inspect

from game.errors import FieldError, KeyPath, did_you_mean

S = TypeVar("S")

_SPELLINGS = {
    "armor": "armour",
    "color": "colour",
    "honour": "honor",
    "defence": "defense",
    "offence": "offense",
    "organization": "organisation",
}
_YES_OR_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NUMBER = re.compile(r"[+-]?\d{1,9}(\.\d{0,30})?([eE][+-]?0*\d)?")
LONGEST_TEXT = 100_000
_TYPE_WORDS = {str: "text in quotes", bool: "true or false", list: "a list in [brackets]", dict: "a table"}
_NATURAL_SHAPES: dict[type, type] = {list: inspect.VarTupleType, str: inspect.StrType}
_shape_of = cache(inspect.type_info)


@lru_cache(maxsize=1024)
def normalise_key(text: str) -> str:
    """Return one spelling of a key or keyword, whatever its case or spacing, British or American."""
    words = re.split(r"[\s_-]+", normalize("NFKC", text).strip().casefold(), maxsplit=20)
    return "_".join(_SPELLINGS.get(word, word) for word in words)


def comma_separated(text: str) -> list[str]:
    return [part for part in map(str.strip, text.split(",")) if part]


def whole_number_in(text: str) -> int | None:
    """Return a whole number written as 10, or as a spreadsheet may save it: 10.0 or 1.0E+01. Else None."""
    if not _NUMBER.fullmatch(text := text.strip()):
        return None
    return int(number) if (number := float(text)).is_integer() else None


def hex_colour(typed: str, place: KeyPath) -> str:
    from PIL import ImageColor  # slow to import

    try:
        red, green, blue, *_ = ImageColor.getrgb(typed.replace(" ", ""))
        return f"#{bytes((red, green, blue)).hex()}"
    except ValueError:
        raise FieldError(place, f'"{typed}" is not a colour. Write one as "#3f8f4f" or "green".') from None


def convert(data: object, kind: type[S], place: KeyPath = ()) -> S:
    """Return the data as an instance of `kind`. Raises FieldError, placed under `place`."""
    tidy = _tidied(data, _shape_of(kind), place)  # type: ignore[arg-type]
    try:
        return msgspec.convert(tidy, kind, strict=False)
    except msgspec.ValidationError as error:
        raise FieldError(place, f"{error}.") from None


def _tidied(data: Any, shape: inspect.Type, place: KeyPath) -> Any:
    """Return the data with its keys and keywords spelt as the types have them, checked value by value."""
    match shape:
        case inspect.UnionType(types=types):
            return _one_of(data, [one for one in types if not isinstance(one, inspect.NoneType)], place)
        case inspect.StructType():
            return _struct(_expect(data, dict, place), shape, place)
        case inspect.DictType(value_type=values):
            table = _expect(data, dict, place)
            return {key: _tidied(value, values, (*place, key)) for key, value in table.items()}
        case inspect.TupleType(item_types=items):
            return _cell(data, items, place)
        case inspect.VarTupleType() | inspect.ListType():
            return _list(data, shape, place)
        case inspect.LiteralType(values=values):
            return _keyword(data, values, place)
        case inspect.IntType():
            return _number(data, shape, place)
        case inspect.StrType():
            return _text(data, shape, place)
        case inspect.BoolType():
            answer = _YES_OR_NO.get(normalise_key(data), data) if isinstance(data, str) else data
            return _expect(answer, bool, place)
    return data


def _error(place: KeyPath, complaint: str) -> FieldError:
    """Return an error that begins with the value's key."""
    return FieldError(place, f"{_name(place)} {complaint}")


def _name(place: KeyPath) -> str:
    return next((f'"{key}"' for key in reversed(place) if isinstance(key, str)), "This")


def _shown(data: object) -> str:
    if isinstance(data, dict | list):
        return _TYPE_WORDS[dict if isinstance(data, dict) else list]
    return msgspec.json.encode(data).decode()[:60]


def _expect(data: Any, kind: type, place: KeyPath) -> Any:
    if not isinstance(data, kind):
        raise _error(place, f"should be {_TYPE_WORDS[kind]}, but is {_shown(data)}.")
    return data


def _one_of(data: Any, shapes: list[inspect.Type], place: KeyPath) -> Any:
    if data is None or data is False:  # TOML has no null, so false strikes a figure out
        return None
    # The alternative of the data's own kind goes first, so that its complaint is the one reported.
    natural = _NATURAL_SHAPES.get(type(data), ())
    errors = []
    for shape in sorted(shapes, key=lambda one: not isinstance(one, natural)):
        try:
            return _tidied(data, shape, place)
        except FieldError as error:
            if isinstance(data, int) and isinstance(shape, inspect.IntType):
                raise
            errors.append(error)
    raise errors[0]


def _struct(data: dict[str, Any], shape: inspect.StructType, place: KeyPath) -> dict[str, Any]:
    fields = {field.encode_name: field for field in shape.fields}
    tidy = {}
    for typed, value in data.items():
        key = normalise_key(typed)
        if key not in fields:
            raise FieldError((*place, typed), f'Unknown key "{typed}". {did_you_mean(key, fields)}')
        if key in tidy:
            raise FieldError((*place, typed), f'"{key}" is given twice. Keep one.')
        tidy[key] = _tidied(value, fields[key].type, (*place, typed))
    for key, field in fields.items():
        if field.required and key not in tidy:
            where = f" from {_name(place)}" if place else ""
            raise FieldError(place, f'The key "{key}" is missing{where}.')
    return tidy


def _cell(data: Any, items: tuple[inspect.Type, ...], place: KeyPath) -> list[Any]:
    parts = data.strip("()[] ").split(",") if isinstance(data, str) else data
    if not isinstance(parts, list | tuple) or len(parts) != len(items):
        raise _error(place, f"should be {len(items)} numbers, as in [3, 4].")
    return [_tidied(part, item, place) for part, item in zip(parts, items, strict=True)]


def _list(data: Any, shape: inspect.VarTupleType | inspect.ListType, place: KeyPath) -> list[Any]:
    if isinstance(data, str) and isinstance(shape.item_type, inspect.StrType | inspect.LiteralType):
        data = comma_separated(data)
    if isinstance(data, dict):
        raise _error(place, f"should be a list. Head each with double brackets: [[{place[-1]}]].")
    items = _expect(list(data) if isinstance(data, tuple) else data, list, place)
    if shape.max_length is not None and len(items) > shape.max_length:
        raise _error(place, f"has {len(items):,} entries, over the limit of {shape.max_length:,}.")
    if shape.min_length is not None and len(items) < shape.min_length:
        raise _error(place, f"needs at least {shape.min_length}.")
    return [_tidied(item, shape.item_type, (*place, number)) for number, item in enumerate(items)]


def _keyword(data: Any, values: tuple[Any, ...], place: KeyPath) -> Any:
    known = {normalise_key(str(value)): value for value in values}
    word = normalise_key(str(data)[:100])
    for form in (word, f"{word}s", word.removesuffix("s")):
        if form in known:
            return known[form]
    raise _error(place, f"cannot be {_shown(data)}. {did_you_mean(word, known)}")


def _number(data: Any, shape: inspect.IntType, place: KeyPath) -> int:
    if isinstance(data, str) and (typed := whole_number_in(data.strip().removesuffix("%"))) is not None:
        data = typed
    if isinstance(data, float) and data.is_integer():
        data = int(data)
    if not isinstance(data, int) or isinstance(data, bool):
        raise _error(place, f"should be a whole number, but is {_shown(data)}.")
    low, high = -(10**9) if shape.ge is None else shape.ge, 10**9 if shape.le is None else shape.le
    if not low <= data <= high:
        raise _error(place, f"should be from {low:,} to {high:,}, but is {data:,}.")
    return data


def _text(data: Any, shape: inspect.StrType, place: KeyPath) -> str:
    text: str = _expect(str(data) if type(data) is int else data, str, place).strip()
    if shape.min_length and not text:
        raise _error(place, "cannot be empty.")
    if len(text) > LONGEST_TEXT:
        raise _error(place, f"is over the limit of {LONGEST_TEXT:,} characters. Shorten it.")
    return text
