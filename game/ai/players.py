"""Computer players. Each gets a view and gives commands, as a human at the window would."""

from collections.abc import Callable
from random import Random
from typing import Any
from zlib import crc32

from msgspec.json import encode

from game.ai import greedy
from game.ai.crowded import options_of_one_unit
from game.ai.custom import custom_commands
from game.ai.easy import easy_player
from game.ai.expert.player import expert_player
from game.ai.hard import hard_player
from game.ai.public_view import Player
from game.aikit.neighbourhood import is_crowded
from game.engine.commands import COMMIT, decision_of, every_option, options, with_order
from game.engine.decisions import Option
from game.engine.deployment import TAKE_POSITIONS
from game.engine.state import Command
from game.engine.view import AnyView
from game.errors import BadInput, did_you_mean
from game.plugin.registry import load_plug_in, plug_ins
from game.plugin.ruleset import RuleSet, rules_of

HUMAN = "human"
_GROUP = "defilade.players"


def random_player(view: AnyView, random: Random) -> list[Command]:
    """Return any legal commands. It is the yardstick for the other players, and tests the rules."""
    if not decision_of(view).sealed:
        listed = options_of_one_unit(view) if is_crowded(view) else every_option(view)
        offered = [option for option in listed if option.available]
        # A march to a random cell may be refused, which would leave the decision unanswered.
        return [
            _any_command(view, random.choice([one for one in offered if not one.anywhere] or offered), random)
        ]
    commands = []
    for unit in ("", *view.units):
        for _ in range(random.randint(1, 3)):
            taken = view.others_slots
            if choices := [one for one in options(view, unit) if one.available and one.slot not in taken]:
                option = random.choice(choices)
                command = _any_command(view, option, random)
                if command.cell is None or command.cell in (option.cells or ()):
                    commands.append(command)
                    view = with_order(view, command)
    return [*commands, COMMIT]


def _any_command(view: AnyView, option: Option, random: Random) -> Command:
    if option.anywhere:
        return option.command(view.setup.board.random_cell(random))
    return random.choice(list(option.commands()))


PLAYERS: dict[str, Callable[[AnyView, Random], list[Command]]] = {
    "easy": easy_player,
    "normal": greedy.normal_player,
    "hard": hard_player,
    "expert": expert_player,
    "random": random_player,
}


def player_names(rules: RuleSet[Any, Any]) -> list[str]:
    """Return the computer players that can play a rule set: the bundled ones, then those of plug-ins."""
    added = sorted(plug_ins(_GROUP).keys() - {HUMAN, *PLAYERS})
    return [*(PLAYERS if rules.ai else ["random"]), *added]


def default_player(rules: RuleSet[Any, Any]) -> str:
    """Return the computer player for a side that nobody has chosen one for."""
    return "normal" if rules.ai else "random"


def why_cannot_play(who: str, rules: RuleSet[Any, Any]) -> str | None:
    """Return why a computer player cannot play a rule set, if it cannot."""
    if who in PLAYERS and (rules.ai or who == "random"):  # without the slow search for plug-ins
        return None
    names = player_names(rules)
    if who in PLAYERS:
        return f'The {rules.name} rules have no "{who}" player. Choose from: {", ".join(names)}.'
    return None if who in names else _missing(who, names)


def _missing(who: str, names: list[str]) -> str:
    return f'There is no player "{who}", and no installed plug-in adds one. {did_you_mean(who, names)}'


def plug_in_player(name: str) -> Player:
    """Return the player that another package adds under this name. Raises BadInput."""
    points = plug_ins(_GROUP)
    if name not in points:
        raise BadInput(_missing(name, [*PLAYERS, *points]))
    player: Player = load_plug_in(points[name])
    if not callable(player):
        raise BadInput(f'The plug-in "{name}" ({points[name].value}) has to be a function of a view.')
    return player


def name_of(who: str | Player) -> str:
    return who if isinstance(who, str) else getattr(who, "__name__", repr(who))


def decide(who: str | Player, view: AnyView, seed: int) -> list[Command]:
    """Return a computer player's commands for the decision in its view. Raises BadInput.

    A bundled player's random numbers depend only on the battle's seed and on the view, so they are apart
    from the dice, tell it nothing secret, and are the same after a save is loaded.
    """
    if not isinstance(who, str):
        return custom_commands(who, name_of(who), view)
    if why := why_cannot_play(who, rules_of(view.setup)):
        raise BadInput(why)
    if who not in PLAYERS:
        return custom_commands(plug_in_player(who), who, view)
    if view.asked.name == TAKE_POSITIONS and who != "random":
        return [COMMIT]
    units = list(view.occupants) if is_crowded(view) else view.units  # all of a crowd is slow to encode
    seen = crc32(encode((view.round, units, view.state.objectives, view.draft, view.step)))
    return PLAYERS[who](view, Random(f"computer {seed} {view.side} {seen}"))
