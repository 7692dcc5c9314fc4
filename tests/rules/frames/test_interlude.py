from math import ceil

import pytest

from game.campaign import progress
from game.engine.commands import COMMIT, every_option
from tests.rules.interludes import Camp

LINE = {"frames": 4, "systems": ["direct", "direct", "defense"]}
TWO = {"a": LINE, "b": LINE}


def camp(folder, units, changes=None, house=None, **terms):
    return Camp(folder, "frames", units, changes, house=house, **terms)


def salvage_on(number, **more):
    return {"campaign": {"salvage_on": {"win": number}, **more}}


def test_losses_carry_over_and_spot_does_not(tmp_path):
    after = camp(tmp_path, TWO, {"a": {"frames": 2, "spot": 3}, "b": {"fate": "destroyed", "frames": 0}})
    assert [(unit.frames, unit.size, unit.spot) for unit in after.units.values()] == [(2, 5, 0)]
    assert after.fallen == {"b": "destroyed"}


@pytest.mark.parametrize(("won", "chance"), [(True, 5 / 6), (False, 3 / 6)])
def test_each_lost_frame_is_rolled_for(tmp_path, won, chance):
    units = {f"s{number}": {"frames": 5} for number in range(50)}
    after = camp(tmp_path, units, {name: {"frames": 1} for name in units}, won=won)
    wrecks = sum(one.counts.get("wrecks", 0) for one in after.army.units)
    assert wrecks / 200 == pytest.approx(chance, abs=0.1)  # three standard deviations


@pytest.mark.parametrize(("house", "percent"), [({}, 40), ({"repair_percent": 10}, 10)])
def test_a_wreck_keeps_and_is_cheaper_than_a_new_frame(tmp_path, house, percent):
    after = camp(tmp_path, TWO, {"a": {"frames": 3}}, salvage_on(1, **house))
    after.fight()
    three, four, five = (after.price(**LINE | {"frames": frames}) for frames in (3, 4, 5))
    assert after.choose("repair a") == ceil((four - three) * percent / 100)
    assert after.choose("replace a") == five - four
    assert after.units["a"].frames == 5
    assert not {"repair a", "replace a"} & set(after.options)


def test_with_no_salvage_there_is_nothing_to_repair(tmp_path):
    after = camp(tmp_path, TWO, {"a": {"frames": 1}}, salvage_on(7))
    assert "repair a" not in after.options
    assert "a lost 3 frames, and none can be repaired." in after.camp.news


def test_a_refit_keeps_to_the_limits(tmp_path):
    after = camp(tmp_path, TWO)
    assert "fit direct a" not in after.options
    gain = after.price(frames=4, systems=[*LINE["systems"], "spot"]) - after.price(**LINE)
    assert after.choose("fit spot a") == gain
    assert "fit melee a" not in after.options
    assert after.choose("strip direct a") == 0
    assert after.units["a"].systems == ("direct", "defense", "spot")


@pytest.mark.parametrize("setup", ["duel", "assets"])
def test_the_build_step_is_closed_to_a_campaigns_army(tmp_path, setup):
    after = camp(tmp_path, TWO, {"a": {"frames": 1}}, {"build": True, "setup": setup})
    after.choose("recruit Scouts")
    battle = progress.next_battle(after.campaign)
    battle.submit("blue", COMMIT)  # its positions
    assert [step.side for step in battle.state.agenda if step.name == "build"] == ["red"]


def test_a_new_squad_can_be_built_but_not_from_a_veterans_frames(tmp_path):
    after = camp(
        tmp_path, TWO | {"a": LINE | {"condition": {"veteran": True, "lost": 1}}}, house={"build": True}
    )
    view = progress.next_battle(progress.branch(after.campaign, 0)).view("blue")
    assert [(one.unit, one.most) for one in every_option(view) if one.verb == "frames"] == [("b", 4)]
