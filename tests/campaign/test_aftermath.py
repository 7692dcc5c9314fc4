"""What a battle earns, and who is counted as having fought it."""

import pytest

from game.campaign.summary import summary_of
from game.campaign.view import campaign_view
from game.engine.state import PUBLIC
from game.plugin.registry import rule_set_names
from tests.campaign.kit import begun, foe, fought, own, two_battles, write

FOE = foe("x", (12, 4))


def one_battle(folder, *units, events=(), **terms):
    holds = {"units": [own("a", (1, 1)), *units, FOE], "events": list(events)}
    return begun(write(folder, [{"id": "ford", "holds": holds, **terms}]))


@pytest.mark.parametrize("rules", rule_set_names())
def test_a_side_that_resigns_is_not_paid(rules, tmp_path):
    start = begun(two_battles(tmp_path, rules))
    assert fought(start, "blue").camp("blue").army.funds > 0
    camp = fought(start, "blue", resigns=True).camp("blue")
    assert camp.army.funds == 0 and "has resigned" in camp.news[0]


def test_resigning_earns_no_reward_and_no_fame(tmp_path):
    start = one_battle(tmp_path, own("b", (1, 3), champions=[{"name": "Vale"}]), reward=60)
    camp = fought(start, "blue", resigns=True).camp("blue")
    assert (camp.army.funds, camp.army.counts["fame of Vale"]) == (0, 0)
    assert not any("fame" in line for line in camp.news)


@pytest.mark.parametrize(
    ("reward", "loser", "news"),
    [
        ({"win": 40, "lose": 80}, "red", "The reward is 40 supply."),
        ({"win": 40, "lose": 80}, "blue", "Aid of 80 supply comes in, to help the army recover."),
        (60, "blue", "The reward is 60 supply."),
    ],
)
def test_more_for_a_loss_than_for_a_win_is_called_aid(reward, loser, news, tmp_path):
    assert fought(one_battle(tmp_path, reward=reward), loser).camp("blue").news[0] == news


@pytest.fixture
def with_reserves(tmp_path):
    relief = {"when": {"round": 3}, "do": [{"arrive": ["secret"]}]}
    late = own("late", (0, 3), arrives=3), own("secret", (0, 5), reserve=True)
    return one_battle(tmp_path, *late, events=[relief])


def test_units_that_never_came_on_have_no_record_and_are_not_counted_at_the_end(with_reserves):
    end = fought(with_reserves)
    assert list(end.camp("blue").records) == ["a"]
    assert summary_of(end).lines[1].startswith("1 unit came home")


def test_before_the_first_battle_a_side_is_shown_its_units_but_none_that_an_event_brings(with_reserves):
    assert [one.id for one in campaign_view(with_reserves, "blue").first_army.units] == ["a", "late"]
    assert campaign_view(with_reserves, PUBLIC).first_army is None
    assert campaign_view(fought(with_reserves), "blue").first_army is None
