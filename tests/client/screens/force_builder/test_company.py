"""The force builder between the battles of a campaign."""

import pytest
import tomlkit

from game.campaign import interlude
from game.client.main.local_campaign import LocalCampaign
from game.client.screens.campaign.screen import CampaignScreen
from game.files.forces import read_force
from game.hosting.campaign_host import CampaignHost
from tests.campaign import kit
from tests.client.driver import Driver
from tests.client.screens.force_builder.test_builder import answer, drop, press
from tests.rules.mercenary.lances import GUNS, squad
from tests.rules.mercenary.test_interlude import SQUAD, road, value


def in_camp(campaign):
    return Driver(lambda app: LocalCampaign(app, CampaignHost.begin(campaign)).camp_screen("blue"))


@pytest.fixture
def driver(tmp_path):
    driver = in_camp(kit.fought(road(tmp_path)))
    press(driver, "Army", "Recruit and equip…")
    return driver


def fielded(army):
    return {one.id: one.entry["roster"] for one in army.units}


def test_the_accounts_follow_the_changes_and_done_buys_them(driver):
    funds = driver.screen.accounts.funds
    driver.press("scouts")
    driver.fill("Skill 1 level", "2")
    driver.fill("Pay", "50")
    trained = value(squad(skills={GUNS: 2}))
    assert driver.screen.accounts.cost == trained - SQUAD
    assert driver.screen.accounts.wages == pytest.approx(0.3 * SQUAD + 0.15 * trained, abs=2)
    driver.press("Done")
    assert isinstance(driver.screen, CampaignScreen)
    army = driver.screen.scene.army
    assert (army.funds, army.force["units"][3]["skills"]) == (funds - trained + SQUAD, {GUNS: 2})


@pytest.mark.parametrize(
    ("label", "typed", "words"), [("Size", "50", "and you have"), ("Protection", "40", "No dealer")]
)
def test_what_cannot_be_bought_is_refused_in_words(driver, label, typed, words):
    builder = driver.screen
    driver.fill(label, typed)
    driver.press("Done")
    assert driver.screen is builder and words in builder.accounts.refusal
    driver.press("Undo")
    assert builder.accounts.refusal is None


def test_wages_that_cannot_be_paid_draw_a_warning(driver):
    driver.fill("Size", "16")
    driver.fill("Pay", "100")
    assert driver.screen.accounts.refusal is None and "cannot pay" in driver.screen.accounts.warning


def test_the_player_says_which_rosters_take_the_field(driver):
    press(driver, "Page=In the field", "Field:a", "Field:scouts", "Done")
    assert fielded(driver.screen.scene.army) == {"platoon": "a", "blue/b": "b", "blue/c": "c"}
    assert len(driver.screen.scene.army.force["units"]) == 4


def test_a_new_unit_is_fielded_and_a_formation_forms_up_again_once_it_is_alike(driver):
    press(driver, "scouts", "Copy", "a")
    driver.fill("Protection", "6")
    assert list(fielded(driver.screen.army).values()) == ["a", "b", "c", "scouts", "hired-scouts-2"]
    driver.fill("Protection", "5")
    assert fielded(driver.screen.army) == {
        "platoon": "platoon",
        "scouts": "scouts",
        "blue/hired-scouts-2": "hired-scouts-2",
    }


def test_cancel_asks_and_buys_nothing(driver):
    funds = driver.screen.accounts.funds
    driver.fill("Size", "13")
    press(driver, "Cancel", "Discard changes")
    assert driver.screen.scene.army.funds == funds and not driver.screen.scene.view.can_undo


def test_recruits_from_a_spreadsheet_are_bought_like_any_others(driver, tmp_path):
    (tmp_path / "new.csv").write_text(f"Name,Endurance,{GUNS}\n" + "Ash,7,1\n" * 14)
    driver.press("scouts")
    drop(driver, tmp_path / "new.csv")
    driver.press("Done")
    assert driver.screen.scene.army.force["units"][3]["size"] == 14


def test_the_company_is_saved_as_a_force_file_while_it_is_built(driver, tmp_path):
    driver.fill("Size", "13")
    driver.press("Save as a force…")
    answer(driver, tmp_path / "kept")
    assert read_force(tmp_path / "kept.toml").elements["platoon"].size == 39


def test_and_when_the_campaign_is_over(tmp_path):
    road(tmp_path)
    data = tomlkit.parse((tmp_path / "road.toml").read_text())
    del data["battles"][1]["next"]
    (tmp_path / "road.toml").write_text(tomlkit.dumps(data))
    campaign = kit.fought(interlude.make_ready(kit.fought(kit.begun(tmp_path / "road.toml")), "blue"))
    driver = in_camp(campaign)
    driver.press("Save as a force…")
    answer(driver, tmp_path / "kept")
    assert read_force(tmp_path / "kept.toml").elements["platoon"].size == 36
