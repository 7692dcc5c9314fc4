import pygame
import pytest

from game.campaign.save import read_campaign_save, recent_campaigns
from game.client.screens.battle.screen import BattleScreen
from game.client.screens.menu import Menu
from game.client.screens.menu.campaigns import Campaigns
from game.client.screens.replay.screen import ReplayScreen
from game.hosting.campaign_seat import PickBattle
from game.plugin.registry import rule_set_names
from tests.campaign.kit import begun, foe, fought, killing, own, two_battles, write
from tests.client.driver import Driver
from tests.client.screens.campaign.hands import hosting, resign, road


@pytest.fixture
def in_camp(tmp_path):
    """A campaign in its interlude, after a win."""
    return fought(begun(road(tmp_path), red="easy"))


def from_the_menu(driver, key):
    """Press a key in a new menu, without waiting for its pictures."""
    driver.app.show(Menu(driver.app))
    driver.key(key)


def a_choice_for(driver, unit):
    return next(
        one for one in driver.screen.scene.view.options if one.unit == unit and one.cost and not one.why_not
    )


def test_a_campaign_is_played_from_its_file_to_its_grade(tmp_path):
    driver = Driver(Campaigns)
    driver.post(pygame.DROPFILE, file=str(road(tmp_path)))
    driver.settle()
    for label in ("red=easy", "Start campaign", "To battle"):
        driver.press(label)
    assert driver.screen.controls.host.players == {"blue": "human", "red": "easy"}
    resign(driver)
    assert {"Rematch", "Swap sides"}.isdisjoint(driver.labels)
    for label in ("On with the campaign", "The city", "See to the army", "To battle"):
        driver.press(label)
    assert driver.view.setup.title == "The city"
    resign(driver)
    driver.press("On with the campaign")
    assert driver.screen.scene.view.summary.headline == "Defeat" and "The end" in driver.labels
    (label,) = recent_campaigns().values()
    assert (label.fought, label.over) == (2, True)


def test_a_battle_of_a_campaign_is_neither_saved_apart_nor_restarted(in_camp):
    driver, host = hosting(in_camp)
    driver.press("Army")
    driver.press("To battle")
    assert "Save" not in driver.labels
    driver.key("ctrl+s")
    assert "is saved" in driver.app.toast and not driver.app.dialogs
    driver.key("f5")
    assert "fought to its end" in driver.app.toast and not driver.app.dialogs
    driver.press("Menu")
    assert {"Save as…", "Restart…"}.isdisjoint(driver.labels)
    driver.press("The campaign so far")
    assert "Undo" not in driver.labels
    driver.press("To battle")
    assert driver.battle is host.host.battle


def test_a_choice_is_paid_for_and_undone(in_camp):
    driver, host = hosting(in_camp)
    before = host.campaign.camp("blue").army
    driver.press("See to the army")
    driver.press("Guard")
    option = a_choice_for(driver, "guard")
    driver.press(option.key)
    army = host.campaign.camp("blue").army
    assert army.funds == before.funds - option.cost and army.unit("guard") != before.unit("guard")
    driver.press("Undo")
    assert host.campaign.camp("blue").army == before


def test_what_is_bought_in_the_builder_joins_the_army(in_camp):
    driver, host = hosting(in_camp)
    before = host.campaign.camp("blue").army
    for label in ("Army", "Recruit and equip…"):
        driver.press(label)
    driver.press(next(label for label in driver.labels if label.startswith(("+", "Add"))))
    driver.press("Done")
    army = driver.screen.scene.army
    assert len(army.units) == len(before.units) + 1 and army.funds < before.funds


def test_continue_resumes_an_interlude_and_then_a_battle(in_camp):
    driver, host = hosting(in_camp)
    driver.press("Army")
    driver.press(a_choice_for(driver, "guard").key)
    from_the_menu(driver, "c")
    assert driver.screen.scene.army == host.campaign.camp("blue").army
    driver.press("Army")
    driver.press("To battle")
    driver.play_decision()
    before = driver.battle
    from_the_menu(driver, "c")
    assert driver.battle is not before and driver.battle.state == before.state


def test_the_screen_notices_a_view_that_changes_by_itself(in_camp):
    driver, host = hosting(in_camp)
    before = driver.pixels()
    host.answer("blue", PickBattle("city"))
    assert driver.frame() and driver.pixels() != before


def test_a_past_battle_is_replayed_or_played_again_in_another_file(in_camp):
    driver, host = hosting(in_camp)
    driver.press("Battle 1")
    driver.press("Replay")
    assert isinstance(driver.screen, ReplayScreen) and driver.view.setup.title == "The ford"
    for label in ("View…", "As Red saw it"):
        driver.press(label)
    assert driver.view.side == "red"
    for label in ("Back", "Battle 1", "Play again from here…", "Play it again"):
        driver.press(label)
    assert driver.screen.scene.view.past == () and driver.screen.scene.offer.id == "ford"
    assert sorted(label.fought for label in recent_campaigns().values()) == [0, 1]
    assert len(read_campaign_save(host.files.path).campaign.fought) == 1


def test_a_story_that_is_too_long_for_its_sheet_says_so(tmp_path):
    driver, _ = hosting(begun(road(tmp_path, story="A long way.\n\n" * 16)))
    driver.press("Read on")
    assert "Read on" not in driver.labels


def test_every_battle_of_a_long_campaign_can_be_reached(tmp_path):
    loop = {"id": "ford", "next": "ford", "holds": {"units": [own("guard", (1, 1)), foe("raiders", (9, 1))]}}
    campaign = begun(write(tmp_path, [loop]), red="easy")
    for _ in range(9):
        campaign = fought(campaign)
    driver, _ = hosting(campaign)
    assert "Battle 9" in driver.labels and "Battle 1" not in driver.labels
    driver.press("Earlier battles")
    assert "Battle 1" in driver.labels and "Earlier battles" not in driver.labels


def test_humans_take_the_interlude_in_turn_behind_a_hand_over(tmp_path):
    driver, host = hosting(fought(begun(road(tmp_path))))
    for side, way_on in (("blue", "Ready"), ("red", "To battle")):
        assert driver.labels == ["I am ready", "Menu"] and host.host is None
        driver.press("I am ready")
        assert driver.screen.scene.view.side == side
        driver.press("Army")
        assert ("Guard" in driver.labels, "Raiders" in driver.labels) == (side == "blue", side == "red")
        driver.press(way_on)
    assert isinstance(driver.screen, BattleScreen)


def test_a_side_with_no_survivors_is_told_so_on_every_page(tmp_path):
    driver, _ = hosting(fought(begun(road(tmp_path), red="easy"), edit=killing("guard", "scouts")))
    assert "no survivors" in driver.screen.scene.view.summary.lines[0]
    seen = set()
    for page in ("Army", "Roll of honour", "The end"):
        driver.press(page)
        seen.add(driver.pixels())
    assert len(seen) == 3 and "To battle" not in driver.labels


@pytest.mark.parametrize("rules", rule_set_names())
def test_units_are_clicked_dragged_and_exchanged_into_position(rules, tmp_path):
    driver, _ = hosting(fought(begun(two_battles(tmp_path, rules), red="easy")))
    driver.press("Army")
    driver.press("To battle")
    first, second = (unit.id for unit in driver.view.units_on_board("blue")[:2])

    def shown():
        return [driver.screen.map.view.units[name].at for name in (first, second)]

    driver.click_on(first, (0, 7))
    driver.drag(driver.at(second), driver.at((2, 7)))
    assert shown() == [(0, 7), (2, 7)]
    driver.click_on(first, second)
    assert shown() == [(2, 7), (0, 7)]
    driver.drag(driver.at(first), driver.at((5, 7)))
    assert "outside your deployment place" in driver.app.toast
    driver.drag(driver.at(first), driver.at((1, 0)))
    assert shown() == [(1, 0), (0, 7)]
    driver.press("Undo")
    driver.press("Commit")
    assert [driver.battle.state.units[name].at for name in (first, second)] == [(2, 7), (0, 7)]


def test_the_menu_begins_an_endless_campaign_under_the_chosen_rules():
    driver = Driver(Campaigns)
    for label in (
        "An endless campaign",
        "Rules=Cards",
        "Grid=Hexes",
        "red=easy",
        "Start campaign",
    ):
        driver.press(label)
    view = driver.screen.scene.view
    assert view.is_endless and view.setup.rules == "cards" and view.offers[0].setup.board.grid.is_hex
    driver.press(view.offers[-1].setup.title)
    assert driver.screen.scene.offer == view.offers[-1]
    (path,) = recent_campaigns()
    assert read_campaign_save(path).campaign.players == {"blue": "human", "red": "easy"}


def test_an_endless_campaign_begins_with_the_army_that_was_built():
    driver = Driver(Campaigns)
    for label in ("An endless campaign", "Build my army…"):
        driver.press(label)
    driver.fill("Name", "The Old Guard")
    for label in ("Done", "Start campaign", "Army"):
        driver.press(label)
    assert "The Old Guard" in driver.labels


def test_a_damaged_save_is_explained_and_left_alone(in_camp):
    driver, host = hosting(in_camp)
    path = host.files.path
    path.write_bytes(damaged := path.read_bytes().replace(b"Guard", b"Gourd"))
    from_the_menu(driver, "c")
    assert driver.dialog == "That did not work"
    from_the_menu(driver, "a")
    driver.press("Saved: Road")
    assert driver.screen.chosen.trouble and "Continue" not in driver.labels and path.read_bytes() == damaged


def test_a_double_click_does_not_buy_the_option_that_moves_up(in_camp):
    driver, host = hosting(in_camp)
    before = host.campaign.camp("blue").army
    driver.press("See to the army")
    driver.press("Guard")
    where = next(area.rect.center for area in driver.app.hit_areas if area.label == "rest guard")
    for _ in range(2):
        driver.click(where, settle=False)
        driver.frame(0.1)
    assert driver.app.area_under_pointer().label == "replace guard"
    army = host.campaign.camp("blue").army
    assert (army.unit("guard").entry["force"], army.funds) == (6, before.funds)
    driver.frame(1)
    driver.click(where)
    assert host.campaign.camp("blue").army.unit("guard").entry["force"] == 7


@pytest.mark.parametrize("refereed", [False, True])
def test_the_army_page_shows_the_units_of_the_first_battle(tmp_path, refereed):
    driver, host = hosting(begun(road(tmp_path), red="easy"), refereed)
    driver.press("Army")
    driver.press("Scouts")
    assert "Guard" in driver.labels and {"Raiders", "Recruit and equip…", "Remove"}.isdisjoint(driver.labels)
    assert not host.campaign.camp("blue").army.units
