"""What holds of the interlude under each rule set that has no force files."""

from random import Random

import pytest

from game.campaign import interlude, progress
from game.campaign.computer import decide_for
from game.plugin.registry import rule_set
from game.simulate.run import play_out
from tests.campaign import kit
from tests.rules.interludes import CAMP

RULES = "honor", "squads", "frames", "cards"


def random_campaign(folder, rules, random, funds):
    """Return a campaign in which a random force fights another again and again, at close quarters."""
    own, foes = (rule_set(rules).forces.random_entries(random) for _ in range(2))
    own, foes = ([one for one in side if "vessel" not in one.get("abilities", ())] for side in (own, foes))
    red = [kit.foe(f"foe-{n}", (3 + n // 8, n % 8), **entry) for n, entry in enumerate(foes)]
    blue = [kit.own(f"own-{n}", (2 - n // 8, n % 8), **entry) for n, entry in enumerate(own)]
    battles = [
        {"id": "one", "next": "two", "holds": {"units": blue + red}},
        {"id": "two", "next": "two", "holds": {"units": red, "places": [CAMP]}},
    ]
    return kit.begun(kit.write(folder, battles, rules, funds=funds), random.randrange(1000))


def after_a_random_battle(campaign, random):
    players = dict.fromkeys(("blue", "red"), "random")
    battle = play_out(progress.next_scenario(campaign), players, random.randrange(1000))
    return progress.after_battle(campaign, battle)


def open_options(campaign):
    return [one for one in interlude.options_of(campaign, "blue") if not one.why_not]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("rules", RULES)
def test_random_battles_and_random_choices_leave_an_army_that_can_be_fielded(tmp_path, rules, seed):
    random = Random(seed)
    campaign = random_campaign(tmp_path, rules, random, funds=300)
    while len(campaign.fought) < 3 and not (campaign := after_a_random_battle(campaign, random)).is_over:
        for _ in range(8):
            keys = [one.key for one in interlude.options_of(campaign, "blue")]
            assert len(keys) == len(set(keys))
            if options := open_options(campaign):
                campaign = interlude.choose(campaign, "blue", random.choice(options).key)
        army, start = campaign.camp("blue").army, progress.next_scenario(campaign).start
        assert army.funds >= 0
        assert {one.id for one in army.units} == {u.id for u in start.units.values() if u.side == "blue"}


@pytest.mark.parametrize("rules", RULES)
def test_the_computer_spends_all_that_it_usefully_can_and_still_wants_more(tmp_path, rules):
    campaign = kit.fought(random_campaign(tmp_path, rules, Random(1), funds=100))
    spent = decide_for(campaign, "blue")
    assert spent.camp("blue").army.funds < campaign.camp("blue").army.funds
    assert not any(one.worth for one in open_options(spent))
    assert any("That costs" in (one.why_not or "") for one in interlude.options_of(spent, "blue"))
