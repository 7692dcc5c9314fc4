"""A campaign at a table on a network, as its players and its referee meet it."""

from contextlib import closing

import pytest

from game.campaign.save import read_campaign_save, recent_campaigns
from game.client.screens.campaign.screen import CampaignScreen
from game.client.screens.menu import Menu
from game.client.screens.replay.screen import ReplayScreen
from game.engine.commands import RESIGN
from game.hosting.campaign_seat import Ready
from game.hosting.messages import Submit
from game.hosting.network.client import RemoteConnection
from game.hosting.network.links import Address
from game.hosting.network.protocol import REFEREE_SEAT
from tests.campaign.kit import fought
from tests.client.screens.remote.guests import seated, window
from tests.hosting.network.tables import BLUE, RED, ask, serving, until
from tests.hosting.network.test_campaign_table import GREEN, after_one, lay, road


@pytest.fixture
def table(tmp_path):
    return lay(tmp_path, after_one(tmp_path))


@pytest.fixture
def server(table):
    with serving(table) as server:
        yield server


def tell(server, table, seat, request):
    assert server.change(table, lambda: ask(table, table.join(seat), request)).result() is None


def in_camp(guest):
    return isinstance(guest.screen, CampaignScreen)


def test_a_player_goes_from_an_interlude_through_a_battle_to_the_next(server, table):
    with (
        seated(server.link(table, BLUE)) as blue,
        closing(RemoteConnection(server.link(table, GREEN))) as green,
    ):
        assert blue.title.startswith("Your turn · Blue · Road")
        blue.press("Chat")
        blue.type("Ready when you are")
        blue.key("return")
        blue.key("escape")
        assert until(lambda: green.chat)[0].text == "Ready when you are"
        blue.press("Battle 1")
        blue.press("Replay")
        blue.until(lambda: isinstance(blue.screen, ReplayScreen))
        blue.key("escape")
        blue.press("See to the army")
        blue.press("Ready")
        blue.until(lambda: "Waiting…" in blue.labels)
        tell(server, table, RED, Ready())
        blue.until(lambda: not in_camp(blue))
        if "To battle" in blue.labels:
            blue.press("To battle")
        tell(server, table, RED, Submit((RESIGN,)))
        blue.until(lambda: "On with the campaign" in blue.labels)
        blue.press("On with the campaign")
        blue.until(lambda: in_camp(blue))
        assert blue.screen.scene.view.chosen == "three" and len(blue.app.visit.chat) == 1


def test_the_referee_edits_any_army_and_begins_the_battle(server, table):
    with seated(server.link(table, REFEREE_SEAT)) as referee:
        referee.press("Army")
        referee.press("Side=Red")
        referee.until(lambda: referee.screen.scene.view.side == "red")
        referee.press("Remove")
        referee.until(lambda: len(table.campaign.camp("red").army.units) == 1)
        referee.press("Undo")
        referee.until(lambda: len(referee.screen.scene.army.units) == 2)
        referee.press("To the table")
        referee.until(lambda: not in_camp(referee))
        tell(server, table, RED, Submit((RESIGN,)))
        referee.until(lambda: "On with the campaign" in referee.labels)
        assert len(table.campaign.fought) == 1
        referee.press("On with the campaign")
        referee.until(lambda: in_camp(referee))
        assert len(table.campaign.fought) == 2


def test_anyone_can_save_the_campaign_at_its_end(tmp_path):
    table = lay(tmp_path, fought(fought(after_one(tmp_path)), loser="green"))
    with serving(table) as server, seated(server.link(table, RED)) as red:
        red.press("Army")  # which sat the last battle out
        red.press("Save the campaign")
        red.until(recent_campaigns)
    (path,) = recent_campaigns()
    assert [one.verdict for one in read_campaign_save(path).campaign.fought] == ["win"] * 3


def test_the_list_of_campaigns_leads_to_hosting():
    with window(Menu) as host:
        host.press("Campaigns")
        host.until(lambda: "Host…" in host.labels)
        host.press("blue=hard")
        host.press("red=human")
        host.press("Host…")
        plan = host.app.front.plan
        assert plan.title == host.screen.chosen.title and plan.own_seat.side == "red"
        assert {str(seat): who for seat, who in plan.computers.items()} == {"blue": "hard", "red": None}


def test_the_window_hosts_a_campaign_and_resumes_it_under_the_same_links(tmp_path):
    with window(Menu) as host:
        host.press("Host…")
        host.press("Campaign…")
        host.press("Seed corn")
        assert host.app.front.plan.title == "Seed corn"
        host.app.front.take_file(road(tmp_path))
        host.app.front.plan.address = Address(port=0)
        host.settle()
        host.press("Open the table")
        link = host.app.visit.keeper.link(GREEN)
        host.press("To the campaign")
        host.press("To battle")
        host.until(lambda: not in_camp(host))
        host.app.navigator.show_menu()
        host.settle()
        for label in "Host…", "Earlier tables…", "0001 Road", "Open the table":
            host.press(label)
        assert host.app.visit.keeper.link(GREEN) == link and not in_camp(host)
