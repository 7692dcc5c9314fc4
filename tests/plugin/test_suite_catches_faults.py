"""`defilade.testing` fails a rule set that has each fault that it looks for."""

import dataclasses
import importlib
from pathlib import Path

import pytest
from msgspec import Struct
from msgspec.structs import replace

from defilade.testing import RuleSetSuite
from game.cli import main
from game.engine.mechanics import FIRST_STEP
from game.engine.state import PublicState
from game.errors import BadInput
from game.files.saves.format import Players, Saved, decode_save, encode_save
from game.files.scenario.reader import read_scenario
from game.plugin.registry import is_installed, registered
from game.simulate.run import game_task
from tests.kit import begin

EXAMPLE = Path(__file__).parents[2] / "docs/example-plugin"


@pytest.fixture
def skirmish(monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLE)
    return importlib.import_module("skirmish")


def with_resolve(skirmish, extra):
    def resolve(context, command):
        skirmish.resolve_turn(context, command)
        extra(context)

    turn = dataclasses.replace(skirmish.TURN, resolve=resolve)
    mechanics = dataclasses.replace(skirmish.RULES.mechanics, decisions={"turn": turn})
    return dataclasses.replace(skirmish.RULES, mechanics=mechanics)


def run(rules, test):
    suite = RuleSetSuite()
    suite.scenario_file = EXAMPLE / "glade.toml"
    with registered(rules):
        getattr(suite, test)()


@pytest.mark.parametrize("test", [name for name in vars(RuleSetSuite) if name.startswith("test_")])
def test_the_example_passes(skirmish, test):
    run(skirmish.RULES, test)


def changes_the_state_directly(context):
    context.state = replace(context.state, objectives=())


def removes_in_silence(context):
    context.remove_unit(context.units["crow"], "gone")


def names_every_unit(context):
    context.log(" ".join(unit.name for unit in context.units.values()))


@pytest.mark.parametrize(
    ("fault", "test", "message"),
    [
        (changes_the_state_directly, "test_a_battle_stays_sound_to_its_end", "without an event"),
        (removes_in_silence, "test_a_battle_stays_sound_to_its_end", "no Lost event"),
        (names_every_unit, "test_under_fog_a_side_is_told_only_of_what_it_has_seen", "unseen unit is named"),
    ],
)
def test_a_fault_is_caught(skirmish, fault, test, message):
    with pytest.raises(AssertionError, match=message):
        run(with_resolve(skirmish, fault), test)


def test_a_sides_private_state_is_in_no_other_view(skirmish):
    with registered(skirmish.RULES):
        battle = begin(read_scenario(EXAMPLE / "glade.toml"))
    battle.submit("blue", skirmish.p.Command("shoot", "birch", "lucky", target="crow"))
    assert [battle.view(side).state.private for side in ("blue", "red")] == [{"blue": skirmish.Luck(1)}, {}]


def test_a_save_whose_plug_in_is_missing_says_which(skirmish):
    rules = dataclasses.replace(skirmish.RULES, name="gone")
    with registered(skirmish.RULES):
        scenario = read_scenario(EXAMPLE / "glade.toml")
    battle = begin(dataclasses.replace(scenario, setup=dataclasses.replace(scenario.setup, rules=rules)))
    assert not is_installed("gone")
    with pytest.raises(BadInput, match='plug-in for the "gone" rules'):
        decode_save(encode_save(Saved(battle, Players({"blue": "human", "red": "human"}))).decode())


def test_a_rule_id_must_be_a_heading(skirmish):
    with pytest.raises(AssertionError, match="nope"):
        rules = with_resolve(skirmish, lambda context: context.log("Hm.", rule="nope"))
        run(rules, "test_a_battle_stays_sound_to_its_end")


class Weather(PublicState, Struct):
    is_wet: bool = False


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (lambda context: context.push("end of rund"), 'no step "end of rund". Did you mean "end of round"'),
        (lambda context: context.push("turn"), r"as Step\(name, side\)"),
        (lambda context: context.set_public(Weather(True)), "Mechanics.public_type"),
        (lambda context: setattr(context, "state", replace(context.state, agenda=())), "no next step"),
    ],
)
def test_simulating_names_a_slip_in_the_rules(skirmish, slip, words):
    with registered(with_resolve(skirmish, slip)), pytest.raises(BadInput, match=words):
        made = read_scenario(EXAMPLE / "glade.toml")
        made = dataclasses.replace(made, setup=dataclasses.replace(made.setup, title=words))  # past the cache
        game_task(made, dict.fromkeys(made.setup.side_ids, "random"))(1)


def test_a_fault_in_the_rule_sets_own_tables_is_not_blamed_on_the_scenario(skirmish, tmp_path):
    (tmp_path / "rules.toml").write_text("rounds = 3")
    with registered(dataclasses.replace(skirmish.RULES, folder=tmp_path)), pytest.raises(BadInput) as caught:
        read_scenario(EXAMPLE / "glade.toml")
    assert (caught.value.file, "house_rules" in caught.value.cause) == (tmp_path / "rules.toml", False)


@pytest.mark.parametrize(
    ("first_step", "words"),
    [
        (lambda context: context.push("strat"), 'no step "strat"'),
        (lambda context: None, "no next step"),
        (lambda context: context.units["nobody"], "KeyError('nobody'), at line"),
    ],
)
def test_check_names_a_slip_at_the_start_of_the_battle(skirmish, first_step, words, capsys):
    mechanics = skirmish.RULES.mechanics
    slipping = dataclasses.replace(mechanics, steps={**mechanics.steps, FIRST_STEP: first_step})
    for each, status in ((mechanics, 0), (slipping, 2)):
        with registered(dataclasses.replace(skirmish.RULES, mechanics=each)):
            assert main(["check", str(EXAMPLE / "glade.toml")]) == status
    assert words in capsys.readouterr().err
