"""A battle, as `import defilade` gives it."""

import os
from pathlib import Path
from typing import Any

from game.ai.public_view import PublicView
from game.api.scenario import PublicScenario, engine_scenario
from game.engine.battle import Battle
from game.engine.decisions import Refusal
from game.engine.state import REFEREE, Command
from game.errors import BadInput, did_you_mean
from game.files.base.file_kind import require_kind
from game.files.locate import find
from game.files.saves.format import Players, Saved, read_save, write_save
from game.hosting.host import default_players
from game.simulate.run import seed_or_random


class PublicBattle:
    """A scenario being played. It always stands at a decision, or at its end."""

    def __init__(self, scenario: PublicScenario, seed: int | None = None) -> None:
        """Begin a battle. The same seed gives the same dice."""
        laid_out = engine_scenario(scenario)
        self._battle = Battle.begin(laid_out, seed_or_random(seed))
        self._players = Players(default_players(laid_out))  # for a save to open in the window

    @property
    def over(self) -> bool:
        """Whether it has ended."""
        return self._battle.state.result is not None

    @property
    def winners(self) -> list[str]:
        """The ids of the sides that have won. It is empty for a draw, and until the end."""
        result = self._battle.state.result
        return list(result.winners) if result else []

    @property
    def outcome(self) -> str | None:
        """The scenario's name for the way that it ended, if it has one."""
        result = self._battle.state.result
        return result.outcome if result and result.outcome else None

    @property
    def round(self) -> int:
        """The round, which is 0 while the sides deploy."""
        return self._battle.state.round

    @property
    def sides_to_act(self) -> list[str]:
        """The ids of the sides that have a decision to make. Several can make theirs in any order."""
        return self._battle.sides_to_act

    def view(self, side: str | None = None) -> PublicView:
        """Return what a side knows now, or with no side everything. Raises BadInput."""
        if side is not None and (why := why_no_side(side, self._battle.setup.side_ids)):
            raise BadInput(why)
        return PublicView(self._battle.view(side or REFEREE))

    def submit(self, side: str, command: Command) -> None:
        """Carry out a side's command, or raise Refusal and change nothing."""
        if why := why_no_side(side, self._battle.setup.side_ids):
            raise Refusal(why)
        if not isinstance(command, Command):
            raise Refusal(f"{command!r:.200} is not a command. Give one of view.commands() at a time.")
        self._battle.submit(side, command)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a save, which `load_battle`, `defilade play` and `defilade replay` open. Raises BadInput."""
        write_save(Path(path), Saved(self._battle, self._players))


def engine_battle(battle: PublicBattle) -> Battle[Any, Any]:
    return battle._battle


def why_no_side(side: str, sides: tuple[str, ...]) -> str | None:
    return None if side in sides else f'There is no side "{side}". {did_you_mean(str(side), sides)}'


def read_named_save(name: str | os.PathLike[str]) -> Saved:
    """Return the save in a file. Raises BadInput, which says what else the file is."""
    path = find(os.fspath(name))
    require_kind(path, "save")
    return read_save(path)


def load_battle(path: str | os.PathLike[str]) -> PublicBattle:
    """Return a saved battle, as it stood. Raises BadInput."""
    loaded = PublicBattle.__new__(PublicBattle)
    loaded._battle, loaded._players = read_named_save(path)
    loaded._battle.set_manual_dice((), False)  # nobody is here to type dice or make the referee's calls
    return loaded
