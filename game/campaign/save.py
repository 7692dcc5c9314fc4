"""A campaign's save: a label, the campaign, and then the save of any battle that is under way."""

import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from game.campaign.art import map_file_of, with_map_file
from game.campaign.interlude import setup_between
from game.campaign.muster import parade
from game.campaign.state import Campaign
from game.engine.wording import counted
from game.errors import BadInput, FieldError
from game.files.base.disk import cannot_read, files_in, is_missing, numbered_names, read_bytes
from game.files.base.file_kind import CAMPAIGN_FORMAT, CAMPAIGN_SUFFIX
from game.files.locate import campaigns_folder, safe_name
from game.files.saves.checksums import check_lines, with_checksum
from game.files.saves.format import Saved, decode_save
from game.files.scenario.pictures import check_kept
from game.plugin.registry import is_installed

VERSION = 1


class Label(Struct, frozen=True):
    """The first line, which is all that a list of campaigns needs."""

    format: str
    version: int
    title: str = ""
    rules: str = ""
    fought: int = 0
    over: bool = False

    @property
    def progress(self) -> str:
        return f"Over, after {counted(self.fought, 'battle')}" if self.over else f"Battle {self.fought + 1}"


class SavedCampaign(NamedTuple):
    campaign: Campaign
    battle: Saved | None  # None between battles


def new_campaign_path(title: str) -> Path:
    paths = (campaigns_folder() / f"{name}{CAMPAIGN_SUFFIX}" for name in numbered_names(safe_name(title)))
    return next(filter(is_missing, paths))


def recent_campaigns() -> dict[Path, Label]:
    """Return the campaigns in the user's folder, newest first."""
    found = []
    for path in files_in(campaigns_folder(), f"*{CAMPAIGN_SUFFIX}"):
        with suppress(OSError, BadInput):
            found.append((path.stat().st_mtime, path, read_label(path)))
    return {path: label for _, path, label in sorted(found, key=lambda one: one[:2], reverse=True)}


def read_label(path: Path) -> Label:
    try:
        with path.open("rb") as file:
            return _label(file.readline(2**20))
    except OSError as error:
        raise cannot_read(path, error) from None


def campaign_lines(campaign: Campaign) -> bytes:
    plan = campaign.plan
    label = Label(CAMPAIGN_FORMAT, VERSION, plan.title, plan.rules, len(campaign.fought), campaign.is_over)
    return b"".join(with_checksum(msgspec.json.encode(value)) + b"\n" for value in (label, campaign))


def read_campaign_save(path: Path) -> SavedCampaign:
    try:
        return decode_campaign(read_bytes(path))
    except BadInput as error:
        raise BadInput(error.cause, path, error.line) from None


def decode_campaign(data: bytes) -> SavedCampaign:
    first, second, rest = [*data.lstrip().split(b"\n", 2), b"", b""][:3]
    label = _label(first)
    if not is_installed(label.rules):
        raise BadInput(
            f'This campaign needs the plug-in for the "{label.rules}" rules. Install it, and try again.'
        )
    check_lines(enumerate((line.decode("utf-8-sig", "replace") for line in (first, second)), 1))
    try:
        campaign = msgspec.json.decode(second, type=Campaign)
        _check(campaign)
    except (ValueError, LookupError, TypeError, FieldError, zlib.error, RecursionError) as error:
        raise BadInput(f"This campaign's save is damaged, and cannot be opened: {error}") from None
    if campaign.is_over or not rest.strip():
        return SavedCampaign(campaign, None)
    try:
        # An unfinished write may end in the middle of a letter, in a line that does not count yet.
        battle, seating = decode_save(rest.decode(errors="replace"))
    except BadInput as error:
        raise BadInput(error.cause, line=error.line and error.line + 2) from None
    setup, expected = battle.setup, campaign.chapter.battle
    if setup.rules.name != campaign.plan.rules or not set(setup.side_ids) <= set(expected.side_ids):
        raise BadInput("This campaign's save is damaged: the battle in it is another campaign's.", line=3)
    battle = with_map_file(battle, map_file_of(campaign.plan, campaign.chapter))
    return SavedCampaign(campaign, Saved(battle, seating))


def _label(line: bytes) -> Label:
    try:
        label = msgspec.json.decode(line.decode("utf-8-sig"), type=Label)
    except (ValueError, RecursionError):
        label = None
    if label is None or label.format != CAMPAIGN_FORMAT:
        raise BadInput("This is not a Defilade campaign's save, or its beginning is missing.")
    if label.version > VERSION:
        advice = f"This one reads up to format {VERSION}: update it to open the campaign."
        raise BadInput(f"This campaign is in format {label.version}, from a newer Defilade. {advice}")
    return label


def _check(campaign: Campaign) -> None:
    """Raise ValueError or FieldError if a campaign that has decoded does not hang together."""
    plan, interludes = campaign.plan, [campaign.interlude, *(one.before for one in campaign.fought)]
    named = [name for one in interludes for name in (*one.offers, one.chosen) if name is not None]
    named += [one.chapter for one in campaign.fought]
    named += [name for one in plan.chapters.values() for ways in one.next.values() for name in ways]
    if not set(named) <= plan.chapters.keys() or not (campaign.fought or campaign.interlude.offers):
        raise ValueError("a battle is missing")
    if not {plan.side, *campaign.interlude.camps} <= plan.side_names.keys() <= campaign.players.keys():
        raise ValueError("a side is unknown")
    for chapter in plan.chapters.values():
        if chapter.battle.setup.rules != plan.rules:
            raise ValueError("a battle is under other rules")
        if not all(
            isinstance(one["id"], str) and one["side"] in chapter.battle.side_ids
            for one in chapter.battle.units
        ):
            raise ValueError("a unit has no id or side")
        chapter.battle.setup.setup(None)
    for picture in plan.pictures.values():
        check_kept(picture)
    setup = setup_between(campaign)
    for side, camp in campaign.interlude.camps.items():
        parade(setup, side, camp.army)
