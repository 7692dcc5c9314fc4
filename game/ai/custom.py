"""Running a player that someone else wrote, and saying what is wrong with its commands."""

from collections import Counter
from collections.abc import Iterable

from game.ai.public_view import Player, PublicView
from game.engine.commands import COMMIT, RESIGN, check, decision_of, with_order
from game.engine.decisions import Refusal
from game.engine.state import Command
from game.engine.view import AnyView
from game.errors import BadInput

# A player that picks among its commands at random reaches the commit well within both of these.
_MOST_REPEATS = 100  # of one draft
_MOST_ASKS_PER_COMMAND = 30


def custom_commands(player: Player, name: str, view: AnyView) -> list[Command]:
    """Return a player's commands up to the one that ends its decision, asking again until it gives that.

    Raises BadInput if it gives one that is illegal, or never ends the decision.
    """
    decision = decision_of(view)
    culprit = f'The player "{name}", for {view.side} in round {view.round},'
    given: list[Command] = []
    drafts = Counter[tuple[Command, ...]]()
    for _ in range(_MOST_ASKS_PER_COMMAND * len(PublicView(view).commands())):
        answer = player(PublicView(view))
        commands = list(answer) if isinstance(answer, Iterable) else None
        if commands is None or not all(isinstance(command, Command) for command in commands):
            raise BadInput(f"{culprit} returned {answer!r}. It has to return a list of commands.")
        for command in commands:
            given.append(command)
            if command == RESIGN:
                return given
            try:
                if not decision.sealed:
                    check(view, command)
                if not decision.sealed or command == COMMIT:
                    return given
                view = with_order(view, command)
            except Refusal as refusal:
                raise BadInput(f"{culprit} gave the illegal command {command}. {refusal}") from None
        drafts[view.draft] += 1
        if drafts[view.draft] > _MOST_REPEATS:
            break
    cure = "End its commands with the commit" if decision.sealed else "Return one of view.commands()"
    raise BadInput(f'{culprit} never finishes the decision "{decision.title}". {cure}.')
