"""Plain data as the lines of a form, read off its type, so that no rule set needs a form of its own."""

from collections.abc import Callable, Container, Iterator
from functools import partial
from typing import Any, Literal, NamedTuple

from msgspec import NODEFAULT, inspect

from game.engine.codec import plain
from game.engine.wording import capitalised
from game.errors import KeyPath
from game.files.base.validate import comma_separated

Put = Callable[[Any], Any]  # given a new value for one part, the whole data with it


class FormField(NamedTuple):
    place: KeyPath
    kind: Literal["number", "switch", "choice", "text", "group"]
    value: Any
    put: Put
    span: tuple[int, int] = (0, 0)
    choices: tuple[Any, ...] = ()
    add: Callable[[str], Any] | None = None  # for a group: the whole data with one more item, of that name
    needs_name: bool = False
    unset: bool = False  # whether it may have no figure
    remove: Callable[[], Any] | None = None

    @property
    def label(self) -> str:
        key = self.place[-1]
        return f"No. {key + 1}" if isinstance(key, int) else capitalised(key).replace("_", " ")

    @property
    def full_label(self) -> str:
        return " ".join(str(key + 1) if isinstance(key, int) else key.replace("_", " ") for key in self.place)


def fields_of(kind: type, data: dict[str, Any], opened: Container[KeyPath]) -> list[FormField]:
    """Return the fields of a form for the data. Those of a group follow it, if its place is `opened`."""
    return list(_fields_inside(inspect.type_info(kind), data, (), lambda whole: whole, opened))


def _alternative_for(shape: inspect.Type, value: Any) -> inspect.Type:
    if not isinstance(shape, inspect.UnionType):
        return shape
    kinds = [one for one in shape.types if not isinstance(one, inspect.NoneType)]
    kinds.sort(key=lambda one: isinstance(one, inspect.VarTupleType) != isinstance(value, list))
    fitting = (one for one in kinds if isinstance(one, inspect.StrType) == isinstance(value, str))
    return next(fitting, kinds[0])


def _blank(shape: inspect.Type) -> Any:
    match _alternative_for(shape, None):
        case inspect.StructType(fields=fields):
            return {field.encode_name: _blank(field.type) for field in fields if field.required}
        case inspect.IntType(ge=low):
            return max(low or 0, 0)
        case inspect.LiteralType(values=values):
            return values[0]
        case inspect.StrType():
            return "New"
    return []


def _fields_inside(
    shape: inspect.Type, data: Any, place: KeyPath, put: Put, opened: Container[KeyPath]
) -> Iterator[FormField]:
    def with_key(key: str, value: Any) -> Any:
        return put({**data, key: value})

    def with_item(number: int, *value: Any) -> Any:
        return put([*data[:number], *value, *data[number + 1 :]])

    match shape:
        case inspect.StructType(fields=fields):
            for field in fields:
                key, default = field.encode_name, None if field.default is NODEFAULT else plain(field.default)
                value = data.get(key, default)
                yield from _fields_for(field.type, value, (*place, key), partial(with_key, key), opened)
        case inspect.DictType(value_type=values):
            for key, value in data.items():
                yield from _fields_for(values, value, (*place, key), partial(with_key, key), opened)
        case inspect.VarTupleType(item_type=inspect.LiteralType(values=words)):
            for word in map(str, words):
                put_count = partial(_repeated, put, [one for one in data if one != word], word)
                yield FormField((*place, word), "number", data.count(word), put_count, (0, 9))
        case inspect.VarTupleType(item_type=items):
            for number, value in enumerate(data):
                item_fields = _fields_for(items, value, (*place, number), partial(with_item, number), opened)
                yield next(item_fields)._replace(remove=partial(with_item, number))
                yield from item_fields


def _repeated(put: Put, others: list[str], word: str, times: int) -> Any:
    return put([*others, *[word] * times])


def _fields_for(
    shape: inspect.Type, value: Any, place: KeyPath, put: Put, opened: Container[KeyPath]
) -> Iterator[FormField]:
    optional = isinstance(shape, inspect.UnionType) and shape.includes_none
    match shape := _alternative_for(shape, value):
        case inspect.IntType(ge=low, le=high):
            span = -9999 if low is None else low, 9999 if high is None else high
            yield FormField(place, "number", value, put, span, unset=optional)
        case _ if value is None or isinstance(shape, inspect.TupleType):
            return
        case inspect.BoolType():
            yield FormField(place, "switch", value, put)
        case inspect.LiteralType(values=values):
            yield FormField(place, "choice", value, put, choices=values)
        case inspect.StrType():
            yield FormField(place, "text", value, put)
        case inspect.VarTupleType(item_type=inspect.StrType()):
            yield FormField(place, "text", ", ".join(value), lambda text: put(comma_separated(text)))
        case _:
            yield _group(shape, value, place, put)
            if place in opened:
                yield from _fields_inside(shape, value, place, put, opened)


def _group(shape: inspect.Type, value: Any, place: KeyPath, put: Put) -> FormField:
    group = FormField(place, "group", value, put)
    if isinstance(shape, inspect.DictType):
        blank = _blank(shape.value_type)
        return group._replace(add=lambda name: put({**value, name: value.get(name, blank)}), needs_name=True)
    if isinstance(shape, inspect.VarTupleType) and not isinstance(shape.item_type, inspect.LiteralType):
        return group._replace(add=lambda name: put([*value, _blank(shape.item_type)]))
    return group
