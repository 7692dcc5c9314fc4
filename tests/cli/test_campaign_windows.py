import pytest

from game.campaign.save import read_campaign_save, recent_campaigns
from game.cli import main
from game.client.screens.campaign.screen import CampaignScreen
from game.client.screens.referee.campaign_screen import RefereeCampaignScreen
from game.client.shell.app import App
from tests.client.screens.campaign.hands import road


@pytest.mark.parametrize(
    ("command", "screen"), [("play", CampaignScreen), ("referee", RefereeCampaignScreen)]
)
def test_a_campaign_and_then_its_save_open_with_the_players_named(command, screen, tmp_path, monkeypatch):
    shown = []
    monkeypatch.setattr(App, "run", lambda app: shown.append(type(app.screen)))
    monkeypatch.setattr("pygame.display.quit", lambda: None)
    assert main([command, str(road(tmp_path)), "--player", "red=easy", "--seed", "7"]) == 0
    (save,) = recent_campaigns()
    assert read_campaign_save(save).campaign.players == {"blue": "human", "red": "easy"}
    assert main([command, str(save), "--player", "red=human"]) == 0
    campaign = read_campaign_save(save).campaign
    assert (campaign.seed, campaign.players["red"], list(recent_campaigns())) == (7, "human", [save])
    assert shown == [screen, screen]


def test_the_referee_is_told_that_only_a_campaign_takes_players(capsys):
    assert main(["referee", "first-battle", "--player", "red=easy"]) != 0
    assert "for a campaign" in capsys.readouterr().err
