"""The suite that every rule set has to pass, along with the random battles in `tests/soak`."""

import re
from collections import Counter
from math import sqrt
from pathlib import Path

import pytest

from defilade.testing import RuleSetSuite
from game.engine.events import Attacked, LogLine
from game.plugin.registry import BUNDLED, rule_set
from game.simulate.run import play_out
from tests.benchmarks.players import FIRST_SEED, Game, played
from tests.kit import begin, random_scenario, scenario, start_of
from tests.rules.duels import DUELS, HOUSE_RULES

PAGES = Path(__file__).parents[2] / "docs/rules"
every_rule_set = pytest.mark.parametrize("rules", BUNDLED)


class TestBundledRuleSets(RuleSetSuite):
    @pytest.fixture(autouse=True, params=BUNDLED)
    def _each(self, request):
        self.rules = request.param

    def _scenario(self, seed):
        return random_scenario(self.rules, seed)


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", (PAGES / f"{page}.md").read_text("utf-8"))
    return {re.sub(r"[^a-z -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@every_rule_set
def test_every_line_of_the_log_carries_the_id_of_a_rule(rules):
    known = anchors(rules) | {f"board#{anchor}" for anchor in anchors("board")}
    assert set(rule_set(rules).mechanics.rule_ids.values()) <= known
    for seed in range(3):
        journal = play_out(random_scenario(rules, seed), {"blue": "normal", "red": "random"}, seed).journal
        assert {event.rule for event in journal if isinstance(event, LogLine)} <= known
        assert any(isinstance(event, Attacked) for event in journal)


@every_rule_set
def test_rolled_results_agree_with_the_exact_odds(rules):
    units, attack = DUELS[rules]
    made, ruleset, games = (
        scenario(rules, units, rounds=1, house_rules=HOUSE_RULES.get(rules, {})),
        rule_set(rules),
        1000,
    )
    before = made.start.units
    forecast = ruleset.analysis.odds(start_of(made), before["attacker"], before["target"], [])
    destroyed = forecast.figures.get("destroyed")  # where the chart counts markers, and not losses
    odds = forecast.charts[0].odds if destroyed is None else {0: 1 - destroyed, 1: destroyed}
    rolled = Counter()
    for seed in range(games):
        attack(battle := begin(made, seed))
        rolled[
            ruleset.mechanics.strength(before["target"])
            - ruleset.mechanics.strength(battle.state.units["target"])
        ] += 1
    assert len(rolled) > 1
    for loss in odds.keys() | rolled.keys():
        chance = odds[loss]
        assert abs(rolled[loss] - games * chance) <= 4 * sqrt(games * chance * (1 - chance)) + 1


@every_rule_set
def test_the_normal_player_beats_the_random_one(rules):
    """Three even battles from both sides, which a coin sweeps once in 64 tries. The benchmark plays more."""
    games = [Game("short", rules, "normal", "random", FIRST_SEED, number) for number in range(6)]
    assert [played(game)[0] for game in games] == [1] * 6
