"""Computer players. Each gets a view and gives commands, as a human at the window would."""

from collections.abc import Callable
from random import Random
from zlib import crc32

from msgspec.json import encode

from game.ai import greedy
from game.ai.easy import easy_player
from game.ai.greedy import AnyView
from game.ai.hard import hard_player
from game.engine.commands import COMMIT, decision_of, every_option, options, with_order
from game.engine.decisions import Option
from game.engine.state import Command

Player = Callable[[AnyView, Random], list[Command]]
HUMAN = "human"


def random_player(view: AnyView, random: Random) -> list[Command]:
    """Any legal thing at all: the yardstick for the others, and a tester of the rules."""
    if not decision_of(view).sealed:
        return [_any_command(view, random.choice([o for o in every_option(view) if o.available]), random)]
    commands = []
    for unit in ("", *view.units):
        for _ in range(random.randint(1, 3)):
            if choices := [option for option in options(view, unit) if option.available]:
                option = random.choice(choices)
                command = _any_command(view, option, random)
                if command.cell is None or command.cell in (option.cells or ()):
                    commands.append(command)
                    view = with_order(view, command)
    return [*commands, COMMIT]


def _any_command(view: AnyView, option: Option, random: Random) -> Command:
    if option.anywhere:
        board = view.setup.board
        return option.command(
            (board.left + random.randrange(board.width), board.top + random.randrange(board.height))
        )
    return random.choice(list(option.commands()))


PLAYERS: dict[str, Player] = {
    "easy": easy_player,
    "normal": greedy.normal_player,
    "hard": hard_player,
    "random": random_player,
}


def decide(who: str, view: AnyView, seed: int) -> list[Command]:
    """A computer player's commands for the decision in its view.

    Its stream depends only on the battle's seed and on the view, so it is apart from the dice, learns
    nothing secret, and is the same after a save is loaded.
    """
    seen = crc32(encode((view.round, view.units, view.state.objectives, view.draft, view.step)))
    return PLAYERS[who](view, Random(f"computer {seed} {view.side} {seen}"))
