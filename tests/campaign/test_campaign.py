"""From one battle to the next."""

import json
import shutil

import pytest
from msgspec.structs import replace
from PIL import Image

from game.campaign import progress
from game.campaign.autoplay import MOST_REPEATS, play_campaign
from game.campaign.file import read_campaign
from game.campaign.save import SavedCampaign, campaign_lines, decode_campaign, read_campaign_save
from game.campaign.summary import summary_of
from game.campaign.view import campaign_view
from game.cli import main
from game.engine.commands import COMMIT, RESIGN, options
from game.engine.decisions import Refusal
from game.errors import BadInput
from game.files.saves.format import Players, Saved, encode_save, read_save
from game.files.saves.map_art import own_map
from game.hosting.campaign_host import CampaignHost
from game.hosting.campaign_seat import Ready
from game.plugin.registry import rule_set_names
from tests.campaign.kit import begun, carried, foe, fought, killing, own, two_battles, write

FORD = {"units": [own("a", (1, 1), name="Ashes"), own("b", (1, 3)), foe("x", (12, 4))]}
PASS = {"units": [carried("a", (2, 2)), carried("b", (2, 4)), foe("y", (12, 4))]}
BREAKOUT = {"when": {"destroyed": "b"}, "do": [{"win": "blue", "outcome": "Breakout"}]}


@pytest.fixture
def road(tmp_path):
    ways = {"win": "pass", "breakout": "city", "lose": "rearguard"}
    return write(
        tmp_path,
        [
            {"id": "ford", "next": ways, "holds": FORD | {"events": [BREAKOUT]}, "after": {"lose": "Alas."}},
            *({"id": name, "holds": PASS} for name in ("pass", "city", "rearguard")),
        ],
    )


def test_a_named_outcome_comes_before_the_verdict_and_with_no_entry_the_campaign_ends(road):
    start = begun(road)
    assert fought(start).interlude.offers == ("pass",)
    lost = fought(start, "blue")
    assert lost.interlude.offers == ("rearguard",)
    assert campaign_view(lost, "blue").past[0].after == "Alas."
    battle = progress.next_battle(start)
    battle.apply_edit(killing("b"))
    for side in ("blue", "red"):
        if battle.state.result is None:
            battle.submit(side, COMMIT)
    assert progress.after_battle(start, battle).interlude.offers == ("city",)
    end = fought(fought(start))
    assert end.is_over and end.is_won and summary_of(end)[:2] == ("Victory", "A")


def test_a_survivor_keeps_its_name_and_wounds_and_a_lost_unit_is_absent_and_honoured(tmp_path):
    def harm(context):
        context.update_unit(context.units["a"], force=3)
        killing("b")(context)

    path = write(tmp_path, [{"id": "ford", "next": "pass", "holds": FORD}, {"id": "pass", "holds": PASS}])
    campaign = fought(begun(path), edit=harm)
    units = progress.next_scenario(campaign).start.units
    assert list(units) == ["a", "y"] and (units["a"].name, units["a"].at) == ("Ashes", (2, 2))
    assert units["a"].force < 10
    assert [(one.name, one.fate, one.battle) for one in campaign.camp("blue").fallen] == [
        ("b", "destroyed", "ford")
    ]


def test_a_side_with_no_survivors_ends_the_campaign_in_words(tmp_path):
    path = write(tmp_path, [{"id": "ford", "next": "pass", "holds": FORD}, {"id": "pass", "holds": PASS}])
    campaign = fought(begun(path), "blue", killing("a", "b"))
    assert campaign.is_over and summary_of(campaign).lines[0] == "Blue has no survivors to fight pass."


def test_a_unit_can_sit_out_a_battle_and_events_do_without_the_dead(tmp_path):
    events = [
        {"when": {"destroyed": "b"}, "do": [{"win": "red"}]},
        {"when": {"exited": 2, "side": "blue"}, "do": [{"win": "blue"}]},
    ]
    last = PASS | {"events": events, "places": [{"id": "out", "edge": "east", "exit": ["blue"]}]}
    aside = {"units": [own("c", (1, 1)), foe("x", (12, 4))]}
    battles = [
        {"id": "ford", "next": "aside", "holds": FORD},
        {"id": "aside", "next": "last", "holds": aside},
    ]
    campaign = fought(
        fought(begun(write(tmp_path, [*battles, {"id": "last", "holds": last}])), edit=killing("b"))
    )
    made = progress.next_scenario(campaign)
    assert list(made.start.units) == ["a", "y"]
    assert [(one.when[0].kind, one.when[0].number) for one in made.setup.script.events] == [("exited", 1)]


@pytest.mark.parametrize("rules", rule_set_names())
def test_the_whole_army_comes_to_a_deployment_place_and_its_player_places_it(rules, tmp_path):
    campaign = fought(begun(two_battles(tmp_path, rules)))
    battle = progress.next_battle(campaign)
    first, second, *_ = army = battle.view("blue").units_in_play("blue")
    assert [one.id for one in army] == [one.id for one in campaign.camp("blue").army.units]
    assert battle.sides_to_act == ["blue"] and all(one.at[0] < 3 for one in army)
    (place,) = options(battle.view("blue"), first.id)
    with pytest.raises(Refusal, match="outside your deployment place"):
        battle.submit("blue", place.command((3, 0)))
    battle.submit("blue", place.command(second.at))
    battle.submit("blue", COMMIT)
    assert (battle.state.units[first.id].at, battle.state.units[second.id].at) == (second.at, first.at)


@pytest.mark.parametrize("rules", rule_set_names())
def test_the_computer_plays_a_whole_campaign_from_a_save_that_needs_no_other_file(rules, tmp_path):
    data = campaign_lines(begun(two_battles(tmp_path, rules)))
    for path in tmp_path.glob("*.*"):
        path.unlink()
    played = play_campaign(decode_campaign(data), {"blue": "normal", "red": "random"}, 1)
    assert [one.id for one in played.battles] == ["one", "two"] and played.grade


def test_a_campaign_is_one_file_at_every_moment_and_any_battle_can_be_replayed_or_branched(road):
    host = CampaignHost.begin(begun(road))
    path = host.files.path
    assert read_campaign_save(path).battle is None
    host.answer("blue", Ready())
    host.host.submit("blue", COMMIT)
    with path.open("ab") as file:
        file.write('{"keep":0,"events":["é'.encode()[:-1])  # as a kill in the middle of a write leaves it
    host = CampaignHost.open(path)
    assert host.host.battle.sides_to_act == ["red"]
    host.host.submit("red", RESIGN)
    journal = host.host.battle.journal
    host.finish_battle()
    campaign, battle = read_campaign_save(path)
    assert battle is None and campaign == host.campaign
    assert progress.earlier_battle(campaign, 0).battle.journal == journal
    assert fought(progress.branch(campaign, 0), "blue").interlude.offers == ("rearguard",)


@pytest.mark.parametrize(
    ("second", "words"),
    [
        ({"scenario": "gone.toml"}, r'road.toml, line \d+: There is no scenario "gone.toml"'),
        (
            {"holds": {"units": [carried("c", (2, 2)), foe("y", (9, 4))]}},
            r'pass.toml, line \d+: "c" is carried, but no earlier',
        ),
        (
            {"holds": {"units": [carried("x", (2, 2)), foe("y", (9, 4))]}},
            'fought for "red", and not for "blue"',
        ),
        ({"holds": PASS, "next": {"win": "fjord"}}, 'no battle "fjord". Did you mean "ford"'),
        (
            {
                "holds": {
                    "rules": "cards",
                    "units": [own("c", (1, 1), kind="carrier"), foe("y", (9, 4), kind="carrier")],
                }
            },
            "keeps to one",
        ),
    ],
)
def test_a_fault_on_any_branch_is_named(tmp_path, second, words):
    with pytest.raises(BadInput, match=words):
        read_campaign(
            write(
                tmp_path, [{"id": "ford", "next": {"lose": "pass"}, "holds": FORD}, {"id": "pass", **second}]
            )
        )


def test_check_names_a_battle_that_cannot_be_reached(tmp_path, capsys):
    path = write(
        tmp_path, [{"id": "ford", "next": {"wim": "pass"}, "holds": FORD}, {"id": "pass", "holds": PASS}]
    )
    assert main(["check", str(path), "--json"]) == 0
    misspelt, unreached = json.loads(capsys.readouterr().out)["warnings"]
    assert 'never ends in "wim". Did you mean "win"?' in misspelt and '"pass" cannot be reached' in unreached


def test_simulate_counts_each_battle_and_saves_it(road, tmp_path, capsys):
    assert (
        main(["simulate", str(road), "-n", "2", "--seed", "5", "--json", "--save-dir", str(tmp_path / "out")])
        == 0
    )
    report = json.loads(capsys.readouterr().out)
    ford = report["battles"]["ford"]
    assert report["games"] == ford["played"] == sum(ford["wins"].values()) + ford["draws"] == 2
    assert len(list((tmp_path / "out").iterdir())) == sum(one["played"] for one in report["battles"].values())
    assert read_save(tmp_path / "out" / "seed-6-ford.defilade").battle.state.result


def test_a_campaign_that_loops_is_stopped(tmp_path):
    path = write(tmp_path, [{"id": "ford", "next": "ford", "holds": FORD | {"rounds": 1}}])
    assert "never ends" in read_campaign(path).warnings[0]
    played = play_campaign(SavedCampaign(begun(path), None), {"blue": "random", "red": "random"}, 1)
    assert (len(played.battles), played.grade) == (MOST_REPEATS, None)


def test_a_save_holds_its_maps_own_art(tmp_path, monkeypatch):
    (folder := tmp_path / "road").mkdir()
    Image.new("RGB", (448, 256), "purple").save(folder / "scan.png")
    (folder / "map.tmx").write_text(
        '<map orientation="orthogonal" width="14" height="8" tilewidth="32" tileheight="32">'
        '<imagelayer name="scan"><image source="scan.png"/></imagelayer></map>'
    )
    host = CampaignHost.begin(begun(write(folder, [{"id": "ford", "holds": FORD}])))
    host.answer("blue", Ready())
    shutil.rmtree(folder)
    monkeypatch.setenv("DEFILADE_HOME", str(tmp_path / "another machine"))
    setup = read_campaign_save(host.files.path).battle.battle.setup
    assert setup.map_file.is_relative_to(tmp_path / "another machine") and len(own_map(setup).art.layers) == 1


def test_a_reward_is_paid_on_top_of_the_rules_and_announced(tmp_path):
    camps = []
    for reward in (0, 25):
        battles = [{"id": "ford", "next": "pass", "reward": {"win": reward}, "holds": FORD}]
        camps.append(fought(begun(write(tmp_path, [*battles, {"id": "pass", "holds": PASS}]))).camp("blue"))
    assert camps[1].army.funds - camps[0].army.funds == 25
    assert camps[1].news == ("The reward is 25 supply.", *camps[0].news)


def test_a_save_with_another_campaigns_battle_is_refused(tmp_path):
    campaign = begun(two_battles(tmp_path, "honor"))
    other = progress.next_battle(begun(two_battles(tmp_path, "frames")))
    with pytest.raises(BadInput, match="another campaign's"):
        decode_campaign(campaign_lines(campaign) + encode_save(Saved(other, Players(campaign.players))))


def test_opening_a_campaign_whose_battle_cannot_begin_is_bad_input(tmp_path):
    campaign = begun(write(tmp_path, [{"id": "ford", "holds": FORD}]), blue="normal")
    battle = campaign.chapter.battle
    twice = replace(campaign.chapter, battle=replace(battle, units=(*battle.units, battle.units[0])))
    with pytest.raises(BadInput, match="cannot begin"):
        CampaignHost.begin(replace(campaign, plan=replace(campaign.plan, chapters={"ford": twice})))
