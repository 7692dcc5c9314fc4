"""The art of a campaign's maps, which its save holds so as to need no other file."""

import dataclasses
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.bundle import MAPS
from game.campaign.state import Chapter, Plan
from game.engine.battle import Battle
from game.engine.setup import Scenario
from game.errors import BadInput
from game.files.maps import art_cache
from game.files.maps.art_file import encode_art
from game.files.saves.map_art import map_named, map_to_draw

MOST_ART_BYTES = 24 * 2**20  # in all, which leaves a save room for its battles


def with_art_inside(plan: Plan) -> tuple[Plan, list[str]]:
    """Return a plan that holds the art of its own maps, and a warning for each whose art it cannot hold."""
    art: dict[str, bytes] = {}
    chapters, warnings = dict(plan.chapters), []
    for name, chapter in plan.chapters.items():
        path = map_named(chapter.battle.map)
        if path is None or path.is_relative_to(MAPS):
            continue
        try:
            drawn = map_to_draw(chapter.battle.setup.setup(path))
            content = encode_art(drawn) if drawn and drawn.art.layers else None
            digest = "" if content is None else art_cache.digest_of(content)
            if content and digest not in art and sum(map(len, [content, *art.values()])) > MOST_ART_BYTES:
                raise BadInput(f"The campaign's art is over the limit of {MOST_ART_BYTES >> 20} MB.", path)
        except BadInput as error:
            warnings.append(f"{error} Its save will need this map's files to show its art.")
        else:
            art |= {digest: content} if content else {}
            chapters[name] = replace(chapter, battle=replace(chapter.battle, map=digest))
    return replace(plan, chapters=chapters, art=art), warnings


def map_file_of(plan: Plan, chapter: Chapter) -> Path | None:
    """Return the file that has a battle's art on this machine, writing it out if need be."""
    if (content := plan.art.get(chapter.battle.map)) is None:
        return map_named(chapter.battle.map)
    digest = art_cache.digest_of(content)
    art_cache.content_of(digest, lambda: content)
    return art_cache.cached_path(digest)


def with_map_file(battle: Battle[Any, Any], path: Path | None) -> Battle[Any, Any]:
    scenario = Scenario(dataclasses.replace(battle.setup, map_file=path), battle.scenario.start)
    return Battle(scenario, battle.state, battle.journal)
