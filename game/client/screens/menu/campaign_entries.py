"""The campaigns that the menu lists. Each is read or made on another thread, when it is first wanted."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.board.grid import Grid
from game.campaign import progress
from game.campaign.art import map_file_of
from game.campaign.endless import begin_endless
from game.campaign.file import ReadCampaign, read_campaign
from game.campaign.save import Label, SavedCampaign, read_campaign_save
from game.campaign.state import Campaign
from game.client.screens.menu.save_summary import when_saved
from game.engine.setup import Scenario, Setup
from game.engine.state import PUBLIC, State
from game.engine.wording import counted
from game.errors import BadInput
from game.hosting.background import in_the_background
from game.hosting.campaign_host import CampaignFiles, CampaignHost
from game.plugin.campaign_support import Army
from game.plugin.ruleset import RuleSet


class OpenedCampaign(NamedTuple):
    campaign: Campaign
    ground: Scenario[Any, Any]  # of the battle that comes next, or else of the last
    setups: dict[str, Setup[Any, Any]]  # by side: of the first battle that has it


def _opened(read: Callable[[], Campaign]) -> OpenedCampaign:
    campaign = read()
    chapter = campaign.plan.chapters[campaign.fought[-1].chapter] if campaign.is_over else campaign.chapter
    setup = chapter.battle.setup.setup(map_file_of(campaign.plan, chapter)).known_to(PUBLIC)
    setups: dict[str, Setup[Any, Any]] = {}
    for battle in (one.battle for one in campaign.plan.chapters.values()):
        if new := [side for side in battle.side_ids if side not in setups]:
            setups |= dict.fromkeys(new, battle.setup.setup(None))
    return OpenedCampaign(
        campaign, Scenario(setup, State(units={}, objectives=chapter.battle.objectives)), setups
    )


class CampaignEntry:
    def __init__(
        self,
        read: Callable[[], Campaign],
        title: str | None = None,
        facts: str | None = None,
        save: Path | None = None,
    ) -> None:
        """List a campaign. Without a title and facts, its own are shown once it has been read."""
        self._read, self._title, self._facts, self.save = read, title, facts, save
        self.chosen_players: dict[str, str] = {}

    @cached_property
    def reading(self) -> Future[OpenedCampaign]:
        return in_the_background(_opened, self._read)

    @property
    def opened(self) -> OpenedCampaign | None:
        return self.reading.result() if self.reading.done() and not self.trouble else None

    @property
    def trouble(self) -> str | None:
        error = self.reading.exception() if self.reading.done() else None
        return str(error) if isinstance(error, BadInput) else None

    @property
    def title(self) -> str:
        return self._title or (self.opened.campaign.plan.title if self.opened else "…")

    @property
    def facts(self) -> str:
        if self._facts or not self.opened:
            return self._facts or ""
        plan = self.opened.campaign.plan
        forks = any(len(set(chain(*one.next.values()))) > 1 for one in plan.chapters.values())
        battles = counted(len(plan.chapters), "battle")
        return f"{plan.rules.capitalize()} · {f'one path among {battles}' if forks else battles}"

    def host(self) -> CampaignHost:
        """Begin the campaign, or go on with it as its file now has it."""
        campaign, battle = (
            read_campaign_save(self.save) if self.save else (self.reading.result().campaign, None)
        )
        campaign = replace(campaign, players=campaign.players | self.chosen_players)
        if self.save is None:
            return CampaignHost.begin(campaign)
        return CampaignHost(SavedCampaign(campaign, battle), CampaignFiles(self.save))


def saved_entry(path: Path, label: Label) -> CampaignEntry:
    facts = f"{label.rules.capitalize()} · {label.progress} · {when_saved(path)}"
    return CampaignEntry(lambda: read_campaign_save(path).campaign, path.stem, facts, path)


def bundled_entry(path: Path) -> CampaignEntry:
    return CampaignEntry(lambda: progress.begin(read_campaign(path).plan))


def own_entry(read: ReadCampaign) -> CampaignEntry:
    return CampaignEntry(partial(progress.begin, read.plan), read.plan.title)


def endless_entry(rules: RuleSet[Any, Any], grid: Grid, seed: int, army: Army | None = None) -> CampaignEntry:
    make = partial(begin_endless, rules, grid, {}, seed, army)
    return CampaignEntry(make, "An endless campaign", "Any rules · for as long as your army lasts")
