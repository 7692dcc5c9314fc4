"""The large answers that a guest can ask for: a replay, the report, and the whole battle."""

import dataclasses
from pathlib import PurePath
from typing import Any, TypeAlias

from msgspec.structs import replace

from game.bundle import MAPS
from game.engine.battle import Battle
from game.engine.decisions import Refusal
from game.engine.setup import Picture, Scenario
from game.files.saves.format import Players, Saved, encode_save
from game.hosting.feed import replay_of, summary_of
from game.hosting.messages import AskReplay, AskSummary, Refused
from game.hosting.network.guest import Downloaded, Guest
from game.hosting.network.protocol import Ask, AskSave, WholeBattle

Download: TypeAlias = AskReplay | AskSummary | AskSave


def answer(guest: Guest, ask: Ask, battle: Battle[Any, Any], players: dict[str, str]) -> Downloaded:
    """Return the answer. Given a copy of the battle, it can run while the table plays on."""
    try:
        if not guest.downloads.spend():
            raise Refusal("That is too many replays and saves at once. Try again in a moment.")
        match ask.request:
            case AskReplay(viewer):
                return Downloaded(ask.number, replay_of(battle, [guest.seat.side], viewer))
            case AskSummary():
                return Downloaded(ask.number, summary_of(battle))
        return Downloaded(ask.number, _whole_battle(battle, players))
    except Refusal as refusal:
        return Downloaded(ask.number, Refused(str(refusal)))


def _whole_battle(battle: Battle[Any, Any], players: dict[str, str]) -> WholeBattle:
    """Return a finished battle's save, with no path of the server's in it."""
    if battle.state.result is None:
        raise Refusal("The battle can be saved once it is over. Until then the server keeps it.")
    setup = battle.setup
    setup = dataclasses.replace(
        setup,
        map_file=setup.map_file if setup.map_file and setup.map_file.parent == MAPS else None,
        sides=tuple(replace(side, force=PurePath(side.force).name) for side in setup.sides),
        pictures={key: Picture(one.png, PurePath(one.file).name) for key, one in setup.pictures.items()},
    )
    copy = Battle(Scenario(setup, battle.scenario.start), battle.state, battle.journal)
    return WholeBattle(encode_save(Saved(copy, Players(players))).decode())
