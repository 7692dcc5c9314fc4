"""The computer players, as `import defilade` gives them."""

from functools import partial

from game.ai.players import PLAYERS, decide, plug_in_player
from game.ai.public_view import Player, PublicView, engine_view
from game.engine.state import Command


def player(name: str, seed: int = 0) -> Player:
    """Return `easy`, `normal`, `hard`, `expert`, `random` or a plug-in's player. Raises BadInput.

    With a battle's own seed, it plays as it does in the window and in `simulate`.
    """
    name = name.strip().casefold()
    if name not in PLAYERS:
        plug_in_player(name)  # to raise now, and not in the middle of a battle
    return partial(_commands, name, seed)


def _commands(name: str, seed: int, view: PublicView) -> list[Command]:
    return decide(name, engine_view(view), seed)
