"""A rule set's own types, to and from the data that JSON holds."""

from typing import Any

import msgspec

from game.engine.mechanics import Mechanics
from game.engine.state import PublicState


def decode(mechanics: Mechanics[Any, Any], data: bytes | str | msgspec.Raw, kind: Any) -> Any:
    """Decode a value of a type such as `State[mechanics.unit_type]`. Raises msgspec.DecodeError."""

    def own_state(marker: type, value: object) -> object:
        struct = mechanics.public_type if marker is PublicState else mechanics.private_type
        if struct is None:
            raise ValueError("these rules keep no such state")
        return msgspec.convert(value, struct)

    return msgspec.json.decode(data, type=kind, dec_hook=own_state)


def plain(value: object) -> Any:
    """Return a value as dicts and lists, which is how a file gives it."""
    return msgspec.json.decode(msgspec.json.encode(value))
