"""Checking what a server sends of a campaign. Each function raises what `damage_in_words` explains."""

import dataclasses
from pathlib import Path
from typing import Any, NamedTuple

from game.campaign.muster import parade
from game.campaign.view import CampaignView
from game.engine.setup import Picture, Setup
from game.engine.state import PUBLIC, REFEREE, State
from game.files.base.soundness import Mentions, check_forces, raise_first
from game.files.scenario.pictures import check_kept
from game.files.scenario.reader import MOST_UNITS
from game.hosting.messages import Pictures, Recording
from game.hosting.network.battle_inspector import BattleInspector, checked_setup
from game.hosting.network.protocol import PastReplay


class Replay(NamedTuple):
    setup: Setup[Any, Any]
    recording: Recording[Any]


def check_view(view: CampaignView, side: str, rules: str) -> None:
    """Check that a view is this side's, under these rules, and that all in it can be shown."""
    offers, army = [one.id for one in view.offers], view.army_shown
    raise_first(
        {
            "the view is another seat's": side not in (view.side, REFEREE),
            "a side is unknown": not {view.own_side, *view.awaited} <= view.side_names.keys(),
            "the next battle is missing": view.summary is None and view.chosen not in offers,
            "the last battle is missing": view.summary is not None and not view.past,
            "the rules have changed": {view.setup.rules, *(one.setup.rules for one in view.offers)}
            != {rules},
            "there are two armies": view.first_army is not None and bool(view.camp.army.units),
            "the army is too large": len(army.units) > MOST_UNITS,
        }
    )
    for picture in view.pictures.values():
        check_kept(picture)
    for offer in view.offers:
        Mentions([State(units={}, objectives=offer.objectives)], []).check(checked_setup(offer.setup, {}))
    setup = dataclasses.replace(checked_setup(view.setup, {}), pictures=view.pictures)
    check_forces(setup, parade(setup, view.side, army).setup.forces.values())


def replay_in(sent: PastReplay, map_file: Path | None) -> Replay:
    inspector = BattleInspector(sent.setup, PUBLIC)
    *before, recording = inspector.checked(sent.replies)
    if not isinstance(recording, Recording):
        raise ValueError("a replay is missing")
    pngs = {key: png for one in before if isinstance(one, Pictures) for key, png in one.pngs.items()}
    pictures = {key: Picture(png) for key, png in pngs.items()}
    return Replay(dataclasses.replace(inspector.setup, map_file=map_file, pictures=pictures), recording)
