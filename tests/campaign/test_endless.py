import re

import pytest

from game.board.grid import Grid
from game.campaign import interlude, progress
from game.campaign.endless import begin_endless
from game.campaign.endless_battles import make_missions
from game.campaign.save import campaign_lines, decode_campaign
from game.campaign.summary import summary_of
from game.engine.commands import RESIGN
from game.engine.state import REMOVED
from game.hosting.campaign_host import CampaignHost
from game.hosting.processes import thinking_processes
from game.plugin.registry import rule_set, rule_set_names
from tests.campaign.kit import fought, killing


@pytest.mark.parametrize("rules", rule_set_names())
def test_each_battle_brings_a_choice_of_three_until_the_army_is_gone(rules):
    campaign = begin_endless(rule_set(rules), Grid.ODD_ROWS, {"red": "human"}, seed=2)
    army = [one.id for one in campaign.camp("blue").army.units]
    campaign = fought(interlude.pick_battle(campaign, "blue", campaign.interlude.offers[-1]))
    campaign = decode_campaign(campaign_lines(campaign)).campaign
    assert len({campaign.plan.chapters[name].title for name in campaign.interlude.offers}) == 3
    made = progress.next_scenario(campaign)
    assert [unit.id for unit in made.start.units.values() if unit.side == "blue"] == army
    assert made.setup.name_of("blue") == campaign.plan.endless.name != made.setup.name_of("red")
    # A squad is never destroyed with its men still standing, and they would come home.
    end = fought(campaign, "blue", killing(*army, fate=REMOVED if rules == "squads" else "destroyed"))
    assert end.is_over and "has no survivors" in summary_of(end).lines[0].replace("have", "has")


def test_the_odds_rise():
    campaign = begin_endless(rule_set("honor"), Grid.SQUARE, {}, seed=1)

    def enemy_points(number):
        offers = make_missions("honor", campaign.plan.endless, number, 1)
        return sum(int(re.sub(r"\D", "", one.story)) for one in offers) / 3 / campaign.plan.endless.points

    assert enemy_points(0) == pytest.approx(0.7, abs=0.2)
    assert enemy_points(10) == pytest.approx(1.5, abs=0.4)


def test_missions_made_in_another_process_during_the_battle_are_the_same(monkeypatch):
    start = begin_endless(rule_set("honor"), Grid.SQUARE, {}, seed=1)
    with thinking_processes():
        host = CampaignHost.begin(start)
        host.begin_battle()
        battle = host.host.battle
        battle.submit("red", RESIGN)
        expected = progress.after_battle(host.campaign, battle).plan
        monkeypatch.delattr(progress, "make_missions")
        host.finish_battle()
    assert host.campaign.plan == expected
