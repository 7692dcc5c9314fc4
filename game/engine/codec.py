"""A rule set's own types, to and from the data that JSON holds."""

from typing import Any

import msgspec

from game.engine.events import Event
from game.engine.mechanics import Mechanics
from game.engine.state import PublicState, State, U


def decode(mechanics: Mechanics[Any, Any], data: bytes | str | msgspec.Raw, kind: Any) -> Any:
    """Decode a value of a type such as `State[mechanics.unit_type]`. Raises msgspec.DecodeError."""

    def own_state(marker: type, value: object) -> object:
        struct = mechanics.public_type if marker is PublicState else mechanics.private_type
        if struct is None:
            raise ValueError("these rules keep no such state")
        return msgspec.convert(value, struct)

    return msgspec.json.decode(data, type=kind, dec_hook=own_state)


def decode_state(mechanics: Mechanics[U, Any], data: msgspec.Raw) -> State[U]:
    state: State[U] = decode(mechanics, data, State[mechanics.unit_type])  # type: ignore[name-defined]
    return state


def decode_events(mechanics: Mechanics[U, Any], data: msgspec.Raw) -> list[Event[U]]:
    events: list[Event[U]] = decode(mechanics, data, list[Event[mechanics.unit_type]])  # type: ignore[name-defined]
    return events


def as_raw(value: object) -> msgspec.Raw:
    """Return a value as JSON that is to be decoded later, once its type is known."""
    return msgspec.Raw(msgspec.json.encode(value))


def plain(value: object) -> Any:
    """Return a value as dicts and lists, which is how a file gives it."""
    return msgspec.json.decode(msgspec.json.encode(value))
