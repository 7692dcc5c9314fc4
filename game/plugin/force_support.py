"""What a rule set gives for buying forces, and for random battles along with its battles.toml."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from game.plugin.army_builder import ArmyBuilder


@dataclass(frozen=True, kw_only=True)
class ForceSupport:
    random_entries: Callable[[Random], list[dict[str, Any]]]
    """One side's units, as scenario entries without id, side or place."""
    random_force: Callable[[Random], dict[str, Any]] | None = None
    """A force file's data. Give it only if each side brings one."""
    sized_force: Callable[[Random, int], tuple[list[dict[str, Any]], dict[str, Any] | None]] | None = None
    """The entries of exactly so many land units, and their force file's data if they need one.

    Without it, a force of a given size is made by drawing `random_entries` until there are enough.
    """
    varied_force: Callable[[Random, int], tuple[list[dict[str, Any]], dict[str, Any] | None]] | None = None
    """As `sized_force`, for armies bought with points. Without it, the builder's choices vary those."""
    price: Callable[[dict[str, Any], dict[str, Any] | None, Any], int] | None = None
    """A unit's points as it stands, from its entry, any force file's data and the tables."""
    builder: ArmyBuilder[Any] | None = None
    """The units that a player can buy. Rules with force files have the force builder instead."""
