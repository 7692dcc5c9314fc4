"""Computer players. Each gets a view and gives commands, as a human at the window would."""

from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import Any
from zlib import crc32

from msgspec.json import encode

from game.engine.options import CANCEL, COMMIT, Option, decision_of, drafted, every_option, options
from game.engine.ruleset import Selective
from game.engine.state import Command
from game.engine.view import View

AnyView = View[Any, Any]
Player = Callable[[AnyView, Random], list[Command]]
HUMAN = "human"
_MOST_WEIGHED = 1000  # of one option's commands; deploying on a huge map offers tens of thousands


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
                    view = drafted(view, command)
    return [*commands, COMMIT]


def _any_command(view: AnyView, option: Option, random: Random) -> Command:
    if option.anywhere:
        board = view.setup.board
        return option.command(
            (board.left + random.randrange(board.width), board.top + random.randrange(board.height))
        )
    return random.choice(list(option.commands()))


def _shortlist(option: Option, random: Random) -> Iterable[Command]:
    if option.barred or option.cells is None or len(option.cells) <= _MOST_WEIGHED:
        return option.commands()
    return map(option.command, random.sample(list(option.cells), _MOST_WEIGHED))


def normal_player(view: AnyView, random: Random) -> list[Command]:
    """Takes whatever the rule set's tactics value most, one unit at a time, without looking ahead."""
    tactics = view.setup.rules.tactics(view)

    def best(among: Iterator[Option]) -> tuple[float, Command | None]:
        commands = (command for option in among for command in _shortlist(option, random))
        scored = ((tactics.worth(view, command) + random.random() * 1e-3, command) for command in commands)
        return max(scored, key=lambda pair: pair[0], default=(0.0, None))

    decision = decision_of(view)
    if not decision.sealed:
        choice = best(tactics.shortlist() if isinstance(tactics, Selective) else every_option(view))[1]
        assert choice is not None
        return [choice]

    # Standing orders are a convenience for people; the computer thinks each round through afresh.
    commands = [
        Command(CANCEL, choice=order.slot) for order in reversed(view.draft) if order.verb in decision.verbs
    ]
    for command in commands:
        view = drafted(view, command)
    for unit in ("", *view.units):
        settled: set[str] = set()
        offered = list(options(view, unit))
        while slot := next((o.slot for o in offered if o.slot not in settled), None):
            settled.add(slot)
            worth, choice = best(option for option in offered if option.slot == slot)
            if choice is not None and worth > 1e-3:
                commands.append(choice)
                view = drafted(view, choice)
                offered = list(options(view, unit))
    return [*commands, COMMIT]


PLAYERS: dict[str, Player] = {"random": random_player, "normal": normal_player}


def decide(who: str, view: AnyView, seed: int) -> list[Command]:
    """A computer player's commands for the decision in its view.

    Its stream depends only on the battle's seed and on the view, so it is apart from the dice, learns
    nothing secret, and is the same after a save is loaded.
    """
    return PLAYERS[who](view, Random(f"computer {seed} {view.side} {crc32(encode((view.state, view.step)))}"))
