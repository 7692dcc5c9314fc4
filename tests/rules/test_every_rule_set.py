"""The suite that every rule set has to pass, along with the random battles in `tests/soak`."""

import re
from collections import Counter
from math import sqrt
from random import Random

import pytest

from game.ai.players import decide
from game.board.sight import sight_line
from game.engine.battle import Battle
from game.engine.commands import COMMIT, decision_of
from game.engine.decisions import Refusal
from game.engine.events import LogLine, Moved
from game.engine.fog import known_units
from game.engine.history import History, witnessed
from game.engine.position import Position
from game.engine.state import Command
from game.files.saves.format import Players, Saved, decode_save, encode_save
from game.plugin.registry import rule_set, rule_set_names
from game.simulate.run import play_out
from tests.benchmarks.players import game
from tests.kit import begin, random_scenario, scenario, start_of
from tests.rules.duels import DUELS, HOUSE_RULES
from tests.soak.battles import RANDOM, offered, with_other_secrets

pytestmark = pytest.mark.parametrize("rules", rule_set_names())
once_each_way = pytest.mark.parametrize(("seed", "fog"), [(0, False), (1, True)], ids=["clear", "fog"])


def decisions(battle, players, seed):
    """Plays the battle, pausing before each decision."""
    for _ in range(3000):
        if battle.state.result:
            return
        side = battle.sides_to_act[-1]
        yield side
        for command in decide(players[side], battle.view(side), seed):
            battle.submit(side, command)
    pytest.fail("The battle does not end.")


@once_each_way
def test_the_panels_can_describe_every_moment(rules, seed, fog):
    battle = begin(random_scenario(rules, seed, fog=fog, rounds=3), seed)
    ruleset = battle.setup.rules
    for side in decisions(battle, {"blue": "normal", "red": "random"}, seed):
        view = battle.view(side)
        for unit in view.units.values():
            assert ruleset.presentation.card(view, unit).rows
            assert (
                ruleset.presentation.counter(view, unit).full_strength
                >= ruleset.presentation.counter(view, unit).strength
            )
        for marker in view.markers:
            assert ruleset.presentation.counter(view.with_units([marker]), marker).full_strength
        assert not ruleset.presentation.turn_order or {
            chip.unit for chip in ruleset.presentation.turn_order(view)
        } <= {"", *view.units}
        for unit in view.units_in_play(side)[:3]:
            for enemy in view.enemies(side)[:3]:
                forecast = ruleset.analysis.preview(view, unit, enemy)
                assert all(
                    sum(c.odds.values()) == pytest.approx(1) for c in (forecast.charts if forecast else ())
                )


@once_each_way
def test_saving_and_loading_at_every_command_changes_nothing(rules, seed, fog):
    made = random_scenario(rules, seed, fog=fog, rounds=2)
    straight, battle = play_out(made, RANDOM, seed), begin(made, seed)
    while battle.state.result is None:
        side = battle.sides_to_act[0]
        for command in decide("random", battle.view(side), seed):
            battle.submit(side, command)
            battle = decode_save(encode_save(Saved(battle, Players(RANDOM))).decode()).battle
    assert (battle.state, battle.journal) == (straight.state, straight.journal)


@once_each_way
def test_what_a_side_cannot_know_changes_nothing_for_it(rules, seed, fog):
    battle, random = begin(random_scenario(rules, seed, fog=fog, rounds=2), seed), Random(seed)
    for side in decisions(battle, RANDOM, seed):
        view, other = battle.view(side), with_other_secrets(battle, side, random).view(side)
        assert (view.state, view.step) == (other.state, other.step)
        assert offered(view) == offered(other)
        assert decide("normal", view, seed) == decide("normal", other, seed)


@pytest.mark.parametrize("seed", range(2))
def test_under_fog_a_side_is_told_only_of_what_it_has_seen(rules, seed):
    """Sight is worked out afresh here. What was in view earlier in the same step still counts."""
    battle = begin(random_scenario(rules, seed, fog=True), seed)
    setup, read = battle.setup, 0
    history = History(battle.scenario, battle.journal)

    def in_view(position, side, cell):
        return any(sight_line(position.land, own.at, cell).visible for own in position.units_on_board(side))

    for _ in decisions(battle, {"blue": "normal", "red": "random"}, seed):
        for side in setup.side_ids:
            truth, seen = Position(setup, battle.state), set()
            assert {unit.id for unit in battle.view(side).enemies(side)} == {
                unit.id
                for unit in truth.enemies(side)
                if not unit.hidden
                and (in_view(truth, side, unit.at) or setup.rules.mechanics.always_visible(unit))
            }
            for count, event in enumerate(battle.journal[read:], read):
                then = Position(setup, history.state_after(count))
                seen |= known_units(then, side).keys()
                if isinstance(event, LogLine) and witnessed(event, side):
                    words = " ".join([event.text, event.working, *(throw.label for throw in event.throws)])
                    assert set(re.findall(r"(?:blue|red)-\d+", words)) <= seen
                elif isinstance(event, Moved) and witnessed(event, side):
                    mover = then.units[event.unit]
                    plain = mover.side == side or setup.rules.mechanics.always_visible(mover)
                    assert plain or all(in_view(then, side, cell) for cell in (mover.at, *event.path))
        read = len(battle.journal)


@once_each_way
def test_a_nonsense_command_is_refused_or_legal(rules, seed, fog):
    battle, random = begin(random_scenario(rules, seed, fog=fog), seed), Random(seed)
    names, refused = ["", "nobody", *battle.state.units], 0
    for side in decisions(battle, RANDOM, seed):
        decision = decision_of(battle.view(side))
        for verb in ["cancel", "dance", *decision.for_units, *decision.for_side]:
            cell = random.choice([None, (99, 99), (random.randrange(-3, 7), random.randrange(-2, 6))])
            command = Command(
                verb, random.choice(names), "", cell, random.choice(names), random.choice([None, -1, 1])
            )
            trial = Battle(battle.scenario, battle.state)
            try:
                trial.submit(side, command)
                if decision.sealed:
                    trial.submit(side, COMMIT)
            except Refusal as refusal:
                refused += 1
                assert str(refusal)
                assert trial.state == battle.state
    assert refused


def test_rolled_results_agree_with_the_exact_odds(rules):
    if rules not in DUELS:
        pytest.skip("tests/rules/duels.py has no attack for this rule set yet.")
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


def test_the_normal_player_beats_the_random_one(rules):
    """Three even battles from both sides, which a coin sweeps once in 64 tries. The benchmark plays more."""
    assert [game(rules, "normal", "random", number)[0] for number in range(6)] == [1] * 6
