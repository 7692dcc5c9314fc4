import pytest
from msgspec.structs import replace

from game.campaign import progress
from game.campaign.fielding import field
from game.campaign.file import read_campaign
from game.files.locate import bundled_campaigns
from tests.campaign import kit


@pytest.mark.parametrize("name", bundled_campaigns())
def test_a_bundled_campaign_reads_cleanly_and_each_battle_can_be_fielded(name):
    plan, warnings = read_campaign(bundled_campaigns()[name])
    assert warnings == ()
    start = progress.begin(plan, dict.fromkeys(plan.side_names, "human"), seed=1)
    army = kit.fought(start, loser=plan.side).camp(plan.side).army
    for chapter in list(plan.chapters.values())[1:]:
        assert chapter.story and chapter.after
        for units in (army.units, army.units[:1]):
            scenario = field(chapter.battle, {plan.side: replace(army, units=units)}, plan.pictures)
            assert {one.id for one in units} <= set(scenario.start.units)
