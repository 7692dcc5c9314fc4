"""Decoding JSON that holds a rule set's own types."""

from typing import Any

import msgspec

from game.engine.mechanics import Mechanics


def decode(mechanics: Mechanics[Any, Any], data: bytes | str | msgspec.Raw, kind: Any) -> Any:
    """Decode a value of a type such as `State[mechanics.unit_type]`. Raises msgspec.DecodeError."""
    return msgspec.json.decode(data, type=kind)
