"""A table at which a campaign is played through. Each guest goes from stage to stage when it is ready."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from game.campaign.art import map_file_of
from game.campaign.progress import awaited, earlier_battle
from game.campaign.save import SavedCampaign, campaign_lines, read_campaign_save
from game.campaign.sharing import with_plain_picture_names
from game.campaign.state import Campaign, Chapter
from game.engine.decisions import Refusal
from game.errors import BadInput
from game.files.base.file_kind import CAMPAIGN_SUFFIX
from game.files.saves.format import Saved
from game.hosting.campaign_host import CampaignFiles, CampaignHost
from game.hosting.host import Host
from game.hosting.network.battle_place import BattlePlace, ServedBattle
from game.hosting.network.camp_messages import GoOn
from game.hosting.network.camp_place import CampPlace
from game.hosting.network.guest import Guest
from game.hosting.network.parcels import Parcel, map_parcel
from game.hosting.network.place import Place
from game.hosting.network.protocol import WATCHER, SeatId, TableRequest, battle_stage
from game.hosting.network.seats import (
    campaign_seats,
    check_record,
    events_seen,
    is_awaited,
    new_record,
    players_of,
)
from game.hosting.network.table import Table
from game.hosting.network.table_files import TableFiles, TableRecord, UnseenEnd, read_record
from game.plugin.registry import rule_set


class _FilesAtTable(CampaignFiles):
    """Writes a campaign to its table's save, with the numbers of the requests that have made it so."""

    def __init__(self, files: TableFiles, record: TableRecord) -> None:
        super().__init__(files.save_path)
        self._files, self._acknowledged = files, record.acknowledged

    def write(self, campaign: Campaign, battle: Saved | None) -> None:
        self._files.set_head(campaign_lines(replace(campaign, acknowledged=self._acknowledged)))
        self._files.autosave(battle)

    def autosave(self, saved: Saved) -> None:
        self._files.autosave(saved)


class CampaignTable(Table):
    def __init__(self, saved: SavedCampaign, files: TableFiles, record: TableRecord) -> None:
        """Go on with a campaign from where it stands. Raises BadInput."""
        super().__init__(files, record)
        campaign, battle = saved
        plan = campaign.plan
        self.title, self.rules, self.side_names = plan.title, rule_set(plan.rules), plan.side_names
        record.take_in(campaign.acknowledged)
        record.take_in(battle.seating.acknowledged if battle else {})
        campaign = replace(campaign, players=players_of(record), acknowledged={})
        self.campaign_host = CampaignHost(SavedCampaign(campaign, battle), _FilesAtTable(files, record))
        self._under_way: ServedBattle | None = None
        self._past: ServedBattle | None = None  # the last that was wanted
        self._art: dict[str, Parcel | None] = {}  # by chapter
        self._settle()

    @classmethod
    def open(
        cls, saved: SavedCampaign, folder: Path, computers: Mapping[SeatId, str] = {}, origin: str = ""
    ) -> "CampaignTable":
        """Lay a new table. The computer keeps its sides, and has the commands in `computers`."""
        campaign = with_plain_picture_names(saved.campaign)
        record = new_record(campaign_seats(campaign), campaign.players, computers, origin)
        files = TableFiles.new(folder, campaign.plan.title, CAMPAIGN_SUFFIX)
        with files.closed_on_failure():
            return cls(saved._replace(campaign=campaign), files, record)

    @classmethod
    def in_files(cls, files: TableFiles) -> "CampaignTable":
        saved, record = read_campaign_save(files.save_path), read_record(files.record_path)
        plan = saved.campaign.plan
        check_record(record, plan.side_names, rule_set(plan.rules), files.record_path)
        return cls(saved, files, record)

    @property
    def campaign(self) -> Campaign:
        return self.campaign_host.campaign

    @property
    def host(self) -> Host | None:
        return self.campaign_host.host

    def _save(self) -> None:
        self.campaign_host.save()

    def _is_awaited(self, seat: SeatId) -> bool:
        return is_awaited(self.host, seat) if self.host else seat.side in awaited(self.campaign)

    def _tell_who_plays(self) -> None:
        try:
            self.campaign_host.set_players(players_of(self.record))
        except Refusal as refusal:
            self.stoppage = str(refusal)

    # Where each guest is

    def _place_for(self, seat: SeatId) -> Place:
        unseen = self.record.of(seat).unseen_end
        if unseen and unseen.battle < len(self.campaign.fought):
            with suppress(BadInput):  # a damaged record must not keep anyone from the rest
                return BattlePlace(self._past_battle(seat, unseen), seat)
        return BattlePlace(self._under_way, seat) if self._under_way else self._camp_for(seat)

    def _past_battle(self, seat: SeatId, unseen: UnseenEnd) -> ServedBattle:
        if self._past is None or self._past.stage != battle_stage(unseen.battle):
            host = Host(*earlier_battle(self.campaign, unseen.battle))
            self._past = ServedBattle(host, battle_stage(unseen.battle))
            self._past.is_past = True
        host = self._past.host
        host.seen.setdefault(str(seat), min(unseen.seen, len(host.battle.journal)))
        return self._past

    def _camp_for(self, seat: SeatId) -> CampPlace:
        return CampPlace(self.campaign_host, seat, self._art_of)

    def _art_of(self, chapter: Chapter) -> Parcel | None:
        if chapter.id not in self._art:
            self._art[chapter.id] = None
            with suppress(BadInput):  # the bundled art stands in
                setup = chapter.battle.setup.setup(map_file_of(self.campaign.plan, chapter))
                self._art[chapter.id] = map_parcel(setup)
        return self._art[chapter.id]

    def _carry_out(self, guest: Guest, request: TableRequest) -> None:
        if not isinstance(request, GoOn):
            super()._carry_out(guest, request)
        elif isinstance(guest.place, BattlePlace):
            self._go_to_camp(guest)
        elif self._under_way:
            guest.move_to(BattlePlace(self._under_way, guest.seat))
        else:
            raise Refusal("No battle is under way.")

    def _go_to_camp(self, guest: Guest) -> None:
        if (served := self._under_way) and served.stage == guest.place.stage:
            if served.host.battle.state.result is None:
                raise Refusal("The battle is not over.")
            if guest.seat == WATCHER:
                raise Refusal("The referee and the players have not yet gone on from this battle.")
            self._finish_battle(served)
        guest.move_to(self._camp_for(guest.seat))
        if (own := self.record.of(guest.seat)).unseen_end:
            own.unseen_end = None
            with suppress(BadInput):  # at worst, the end is shown once more
                self.files.write_record(self.record)

    # Where the campaign is

    def _settle(self) -> None:
        """Serve a battle that has begun, and go on from one that is over, unless its referee may yet rule."""
        while (host := self.host) is not None:
            if self._under_way is None:
                self._under_way = ServedBattle(host, battle_stage(len(self.campaign.fought)))
                host.acknowledged = self.record.acknowledged
            served = self._under_way
            if host.battle.state.result is None or self.files.trouble or self._has_referee_at(served.stage):
                return
            try:
                self._finish_battle(served)
            except Refusal as refusal:
                self.stoppage = str(refusal)
                return

    def _finish_battle(self, served: ServedBattle) -> None:
        """Go on from a battle that is over, noting who has yet to see its end. Raises Refusal."""
        host, number = served.host, len(self.campaign.fought)
        for one in self.record.player_seats:
            if one.seat.side in host.players and not one.computer:
                one.unseen_end = UnseenEnd(number, events_seen(host, one.seat))
        with suppress(BadInput):  # the save, which comes next, tells of a full disk
            self.files.write_record(self.record)
        self.campaign_host.finish_battle()
        self._under_way, self._past, served.is_past = None, served, True
        for guest in self.guests:
            if isinstance(guest.place, CampPlace):  # they never came to the battle
                guest.move_to(self._place_for(guest.seat))
