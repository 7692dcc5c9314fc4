"""Campaigns in the driver's window."""

from game.client.main.local_campaign import LocalCampaign
from game.client.screens.referee.campaign_screen import refereed_screen
from game.hosting.campaign_host import CampaignHost
from tests.campaign.kit import carried, foe, own, write
from tests.client.driver import Driver
from tests.hosting.wire import Wire

FOES = [foe("raiders", (9, 1), name="Raiders")]


def road(folder, **terms):
    """Write a campaign whose first win offers two battles. Its guard starts hurt, and red has an army too."""
    guard = own("guard", (1, 1), name="Guard", force=4)
    first = {"title": "The ford", "units": [guard, own("scouts", (1, 3), name="Scouts"), *FOES]}
    veterans = [carried("guard", (1, 1)), carried("scouts", (1, 3)), foe("raiders", (9, 1), carried=True)]
    battles = [
        {"id": "ford", "holds": first, "next": ["pass", "city"], "reward": 500, "after": "The ford is ours."},
        {"id": "pass", "holds": {"title": "The pass", "units": veterans}},
        {"id": "city", "holds": {"title": "The city", "units": veterans}},
    ]
    return write(folder, battles, **terms)


def hosting(campaign, refereed=False):
    """Return a driver at a campaign in a new file, and its host."""
    host = CampaignHost.begin(campaign)
    if refereed:
        return Driver(lambda app: refereed_screen(app, host)), host
    return Driver(lambda app: LocalCampaign(app, host, Wire).screen()), host


def resign(driver):
    for label in ("Menu", "Resign…", "Resign"):
        driver.press(label)
