"""The host of a campaign: it holds the truth between battles, hosts each one, and saves all in one file."""

from collections.abc import Mapping
from concurrent.futures import Future
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.campaign import interlude, progress
from game.campaign.endless_battles import make_missions
from game.campaign.file import read_campaign
from game.campaign.save import SavedCampaign, campaign_lines, new_campaign_path, read_campaign_save
from game.campaign.state import Campaign, Chapter
from game.campaign.view import CampaignView, campaign_view
from game.engine.battle import Battle
from game.engine.decisions import Refusal
from game.errors import BadInput
from game.files.base.file_kind import kind_of
from game.files.saves.autosave import Autosave, WrittenElsewhere
from game.files.saves.format import Players, Saved
from game.hosting.campaign_seat import Choose, InterludeRequest, PickBattle, Ready, Rebuild, TakeBack
from game.hosting.host import Host
from game.hosting.save_files import SaveFiles
from game.hosting.thinkers import work_out
from game.plugin.campaign_support import Army


class CampaignFiles(SaveFiles):
    """A campaign's one file, which also takes each autosave of the battle that is under way."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path, self._file, self._head, self._title = path, Autosave(path), b"", ""

    def write(self, campaign: Campaign, battle: Saved | None) -> None:
        self._head, self._title = campaign_lines(campaign), campaign.plan.title
        self._file.set_head(self._head)
        self._write(battle)

    def autosave(self, saved: Saved) -> None:
        self._write(saved)

    def _write(self, battle: Saved | None) -> None:
        try:
            self._file.write(battle)
            self.trouble = None
        except WrittenElsewhere:  # a second window has played on in it, and keeps it
            self.path = self.branched_to = new_campaign_path(self._title)
            self._file = Autosave(self.path, self._head)
            self._write(battle)
        except BadInput as error:
            self.trouble = f"The campaign has not been saved. {error}"


class CampaignHost:
    def __init__(self, saved: SavedCampaign, files: CampaignFiles) -> None:
        """Go on with a campaign from where it stands, and save it. Raises BadInput."""
        self.campaign, self.files = saved.campaign, files
        self.host: Host | None = None  # of the battle that is under way
        self.as_opened: Saved | None = saved.battle  # with a referee's dice and view, which a Host drops
        self._missions: Future[list[Chapter]] | None = None  # an endless campaign's, after this battle
        if saved.battle:
            battle, seating = saved.battle
            self._host_battle(Battle(battle.scenario, battle.state, battle.journal), seating, is_new=False)
        try:
            self._go_on(self.campaign)
        except Refusal as refusal:  # all are ready for a battle that cannot begin
            raise BadInput(str(refusal)) from None

    @classmethod
    def begin(cls, campaign: Campaign) -> "CampaignHost":
        """Host a campaign in a new file of its own, among the user's campaigns."""
        return cls(SavedCampaign(campaign, None), CampaignFiles(new_campaign_path(campaign.plan.title)))

    @classmethod
    def open(cls, path: Path) -> "CampaignHost":
        return cls(read_campaign_save(path), CampaignFiles(path))

    @classmethod
    def of_file(cls, path: Path) -> "CampaignHost":
        """Host a campaign's save, or begin the campaign that a file describes, with its usual players."""
        if kind_of(path) != "campaign":
            return cls.open(path)
        return cls.begin(progress.begin(read_campaign(path).plan))

    def view(self, side: str) -> CampaignView:
        return campaign_view(self.campaign, side)

    def answer(self, side: str, request: InterludeRequest) -> None:
        """Carry out a side's request between battles. Raises Refusal."""
        campaign = self._between_battles()
        match request:
            case Choose(key):
                self._go_on(interlude.choose(campaign, side, key))
            case Rebuild(army):
                self._go_on(interlude.rebuild(campaign, side, army))
            case TakeBack():
                self._go_on(interlude.take_back(campaign, side))
            case PickBattle(name):
                self._go_on(interlude.pick_battle(campaign, side, name))
            case Ready():
                self._go_on(interlude.make_ready(campaign, side))

    def set_army(self, side: str, army: Army) -> None:
        """Give a side any army and funds, as a referee may. Raises Refusal."""
        self._go_on(interlude.with_ruled_army(self._between_battles(), side, army))

    def undo_army(self, side: str) -> None:
        """Take back the last change to a side's army, as a referee may, ready or not. Raises Refusal."""
        self._go_on(interlude.with_earlier_army(self._between_battles(), side))

    def begin_battle(self) -> None:
        """Make every side ready, as a referee may. Raises Refusal."""
        campaign = self.campaign
        for side in progress.awaited(campaign):
            campaign = interlude.make_ready(campaign, side)
        self._go_on(campaign)

    def set_players(self, players: Mapping[str, str]) -> None:
        """Hand sides to the computer or back, for the rest of the campaign. Raises Refusal."""
        self.campaign = replace(self.campaign, players=dict(players))
        if self.host:
            self.host.players |= {side: players[side] for side in self.host.players}
        self._go_on(self.campaign)

    def finish_battle(self, battle: Battle[Any, Any] | None = None) -> None:
        """Go on from a battle that is over: the host's own, or else this one, which a referee has run."""
        assert self.host is not None
        missions = self._missions.result() if self._missions else ()
        campaign = progress.after_battle(self.campaign, battle or self.host.battle, missions)
        finished, self.host, self.as_opened = self.host, None, None
        try:
            self._go_on(campaign)
        except Refusal:  # the next cannot begin
            self.host = finished
            raise

    def save(self) -> None:
        self.files.write(self.campaign, self.host.saved if self.host else None)

    def _between_battles(self) -> Campaign:
        if self.host is not None:
            raise Refusal("The battle has begun.")
        return self.campaign

    def _go_on(self, campaign: Campaign) -> None:
        """Let the computer make its choices, begin the battle if all are ready, and save."""
        if self.host is None:
            campaign = progress.with_computers_ready(campaign)
            if not (campaign.is_over or progress.awaited(campaign)):
                try:
                    battle = progress.next_battle(campaign)
                except BadInput as error:
                    raise Refusal(error.cause) from None
                self.campaign = campaign
                self._host_battle(battle, Players({}), is_new=True)
        self.campaign = campaign
        self.save()

    def _host_battle(self, battle: Battle[Any, Any], seating: Players, is_new: bool) -> None:
        players = {side: self.campaign.players[side] for side in battle.setup.side_ids}
        self.host = Host(battle, replace(seating, players=players))
        self.host.files, self.host.is_new = self.files, is_new
        plan, number = self.campaign.plan, len(self.campaign.fought) + 1
        if plan.endless:
            self._missions = work_out(make_missions, plan.rules, plan.endless, number, self.campaign.seed)
