"""Where the monkey's sittings begin. Between them, they reach every screen and dialog."""

import dataclasses
from pathlib import Path
from random import Random

from msgspec.structs import replace

from game.campaign.save import SavedCampaign
from game.client.main.local_campaign import LocalCampaign
from game.client.main.remote_table import table_screen
from game.client.screens.legend.screen import LegendScreen
from game.client.screens.menu import Menu
from game.client.screens.picture.screen import FitScreen
from game.client.screens.referee.campaign_screen import refereed_screen
from game.client.screens.referee.screen import RefereeScreen
from game.engine.commands import RESIGN
from game.generate.picture.reader import read_picture
from game.hosting.campaign_host import CampaignHost
from game.hosting.host import Host
from game.hosting.network.battle_table import BattleTable
from game.hosting.network.campaign_table import CampaignTable
from game.hosting.network.client import RemoteConnection
from game.hosting.network.links import Address
from game.hosting.network.protocol import REFEREE_SEAT, WATCHER, SeatId
from game.hosting.referee_seat import RefereeSeat
from game.lessons.courses import bundled_lessons
from game.plugin.registry import rule_set_names
from game.referee.editor import PositionEditor
from game.simulate.run import play_out
from tests.campaign.kit import begun, fought, two_battles
from tests.client.driver import battle_screen, replay_screen
from tests.client.screens.legend.maps import their_map
from tests.generate.picture.drawn import WOOD, drawn_map
from tests.hosting.wire import Wire
from tests.kit import random_scenario, scenario, unit
from tests.soak.stories import random_story

BLUE, RED = SeatId("blue"), SeatId("red")
HUMANS = {"blue": "human", "red": "human"}


class Sitting:
    """Makes the first screen of a seed's sitting. Its files go in the current folder."""

    def __init__(self, seed, tables):
        self.seed, self.tables, self.random = seed, tables, Random(seed)
        self.rules, self.fog = self.random.choice(rule_set_names()), self.random.random() < 0.5
        self.clipboard = ""

    def _scenario(self):
        return random_scenario(self.rules, self.seed, fog=self.fog)

    def _host(self, red="human"):
        return Host.begin(self._scenario(), HUMANS | {"red": red}, self.seed)

    def _interlude(self, red="easy", rules=None):
        """A campaign that has reached its first interlude, with funds to spend."""
        return fought(begun(two_battles(Path.cwd(), rules or self.rules, funds=5000), self.seed, red=red))

    def menu(self, app):
        return Menu(app)

    def solo(self, app):
        return battle_screen(app, self._host("easy"))

    def hot_seat(self, app):
        return battle_screen(app, self._host())

    def won(self, app):
        host = Host.begin(random_scenario(self.rules, self.seed), HUMANS, self.seed)
        host.submit("red", RESIGN)
        return battle_screen(app, host)

    def story(self, app):
        """Many sides, of which the first two are human, and share their units among commanders."""
        made = random_story(self.rules, self.seed, fog=self.fog)
        units = {
            name: replace(one, commander=self.random.choice(["", "Ash", "Bo"]))
            for name, one in made.start.units.items()
        }
        players = dict.fromkeys(made.setup.side_ids, "easy") | HUMANS
        made = dataclasses.replace(made, start=replace(made.start, units=units))
        return battle_screen(app, Host.begin(made, players, self.seed))

    def replay(self, app):
        return replay_screen(
            app, play_out(self._scenario(), dict.fromkeys(HUMANS, "random"), self.seed), "blue"
        )

    def campaign(self, app):
        return LocalCampaign(app, CampaignHost.begin(self._interlude()), Wire).screen()

    def campaign_for_two(self, app):
        return LocalCampaign(app, CampaignHost.begin(self._interlude("human")), Wire).screen()

    def company(self, app):
        return LocalCampaign(app, CampaignHost.begin(self._interlude(rules="mercenary")), Wire).screen()

    def refereed_campaign(self, app):
        return refereed_screen(app, CampaignHost.begin(self._interlude()))

    def referee(self, app):
        return RefereeScreen(app, RefereeSeat(PositionEditor(self._scenario())))

    def refereed_battle(self, app):
        return RefereeScreen(app, RefereeSeat.taking_over(self._host()))

    def duel(self, app):
        made = scenario("honor", [unit("a", "blue", (4, 3)), unit("x", "red", (5, 3))])
        return RefereeScreen(app, RefereeSeat(PositionEditor(made)))

    def picture(self, app):
        kind, path = self.random.choice(["square", "even-columns", "odd-rows"]), Path("scan.png").absolute()
        woods = dict.fromkeys([(3, 1), (4, 1), (6, 4)], WOOD)
        drawn_map(kind, (9, 6), 30.4, (40, 46), (330, 260), woods, lined=self.random.random() < 0.8).save(
            path
        )
        return FitScreen(app, read_picture(path))

    def legend(self, app):
        return LegendScreen(app, their_map(Path.cwd()))

    def _battle_table(self):
        return self.tables.serve([BattleTable.open(self._host(), Path("served"), {RED: "easy"})], Address())

    def _campaign_table(self):
        saved = SavedCampaign(self._interlude("human"), None)
        return self.tables.serve([CampaignTable.open(saved, Path("served"), {RED: "easy"})], Address())

    def invited(self, app):
        self.clipboard = self._battle_table().link(self.random.choice([BLUE, BLUE, WATCHER]))
        return Menu(app)

    def guest(self, app):
        return table_screen(app, RemoteConnection(self._battle_table().link(BLUE)))

    def remote_referee(self, app):
        return table_screen(app, RemoteConnection(self._battle_table().link(REFEREE_SEAT)))

    def campaign_guest(self, app):
        return table_screen(app, RemoteConnection(self._campaign_table().link(BLUE)))

    def remote_campaign_referee(self, app):
        return table_screen(app, RemoteConnection(self._campaign_table().link(REFEREE_SEAT)))


# Each is a first screen, and then the controls and cells to click before chance takes over.
STARTS = [
    (Sitting.solo, "Help", "The full rules"),
    (Sitting.hot_seat,),
    (Sitting.story,),
    (Sitting.won, "Next battle with these survivors"),
    (Sitting.replay,),
    (Sitting.menu, "Settings", "Close", "Your own map…"),
    (Sitting.menu, "Load…", "Another file…", "Type a path…"),
    (Sitting.menu, "Learn", "First battle"),
    (Sitting.menu, "Forces", "Grey Lances (bundled)", "Take the field…"),
    (Sitting.menu, "Random battle", "Rules=Squads", "Forces=My own army", "Build my army…"),
    (Sitting.menu, "Random battle", "Rules=Mercenary", "Forces=My own army", "Build my army…"),
    (Sitting.menu, "Referee", "A blank board…"),
    (Sitting.menu, "Referee", "Lessons…", next(iter(bundled_lessons()))),
    (Sitting.menu, "Campaigns"),
    (Sitting.solo, "Menu", "Briefing and mission"),
    (Sitting.campaign, "Battle 1"),
    (Sitting.campaign_for_two,),
    (Sitting.company, "Army", "Recruit and equip…"),
    (Sitting.refereed_campaign,),
    (Sitting.referee, "Tab=Ground", "Invent a terrain…"),
    (Sitting.referee, "Tab=Events", "+ Event", "+ Condition"),
    (Sitting.duel, "Tab=Compare", (4, 3), (5, 3), "Terrain table…"),
    (Sitting.refereed_battle, "Projector", "Projector…"),
    (Sitting.picture,),
    (Sitting.legend,),
    (Sitting.menu, "Host…", "Earlier tables…", "Close", "red=computer", "Easy", "Open the table"),
    (Sitting.invited, "Join…", "Paste", "Join"),
    (Sitting.guest,),
    (Sitting.remote_referee,),
    (Sitting.campaign_guest,),
    (Sitting.remote_campaign_referee,),
]
