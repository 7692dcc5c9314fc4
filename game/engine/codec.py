"""Decoding JSON that holds a rule set's own types."""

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
