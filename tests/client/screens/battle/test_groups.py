"""Selecting several units, and moving them together."""

import pygame
import pytest

from game.board.grid import Grid
from tests.client.driver import Driver
from tests.kit import scenario
from tests.rules.cards import company
from tests.rules.frames import yard
from tests.rules.honor import table
from tests.rules.mercenary import lances
from tests.rules.squads import field

WEDGE = {"a": (2, 2), "b": (3, 3), "c": (2, 4)}
WALL = {(13, y): "impassable forest" for y in range(9)}  # which keeps the enemy out of sight and reach
MOVE_ONLY = {"deck": [{"allows": "move", "infantry": 3, "vehicles": 6}]}


def wedge(rules, terrain=None, **keys):
    keys |= {"size": (16, 9), "terrain": WALL | (terrain or {})}
    if rules == "mercenary":
        blue = lances.force(*(lances.squad(name, tactics=15) for n, name in enumerate(WEDGE)))
        made = lances.made(blue, lances.force(lances.squad("x")), WEDGE | {"x": (15, 4)}, **keys)
    else:
        kit = {"honor": table, "squads": field, "cards": company, "frames": yard}[rules]
        more = {"group": "alpha"} if rules == "cards" else {}
        units = [*(kit.blue(name, at, **more) for name, at in WEDGE.items()), kit.red("x", (15, 4))]
        made = scenario(rules, units, house_rules=MOVE_ONLY if rules == "cards" else {}, **keys)
    return Driver.playing(made)


def box_them(driver):
    pygame.key.set_mods(pygame.KMOD_LSHIFT)
    try:
        driver.drag(driver.at((1, 1)), driver.at((4, 5)))
    finally:
        pygame.key.set_mods(0)


def cells(driver):
    return [driver.battle.state.units[name].at for name in WEDGE]


def goals(driver):
    return {order.unit: order.cell for order in driver.view.draft}


@pytest.mark.parametrize("rules", ["honor", "squads", "cards"])
def test_a_box_of_units_moves_in_its_shape_and_is_one_step_to_undo(rules):
    driver = wedge(rules)
    origin = driver.screen.map.camera.origin
    box_them(driver)
    assert (driver.screen.map.group, driver.screen.map.camera.origin) == (("a", "b", "c"), origin)
    driver.click_on((5, 3))
    ends = cells(driver) if rules == "cards" else [goals(driver)[name] for name in WEDGE]
    assert ends == [(4, 2), (5, 3), (4, 4)]
    if rules != "cards":  # where no unit is left to move, the card is over
        driver.press("Undo")
        assert (goals(driver), driver.screen.map.group) == ({}, ("a", "b", "c"))


@pytest.mark.parametrize("rules", ["honor", "squads", "cards", "mercenary", "frames"])
def test_a_group_marches_over_several_rounds_and_arrives_in_its_shape(rules):
    driver = wedge(rules)
    box_them(driver)
    driver.click_on((11, 3))
    for _ in range(40):
        if cells(driver) == [(10, 2), (11, 3), (10, 4)]:
            break
        ways_on = ("Go", "Finish", "Commit", "End movement", "End turn", "Sit this round out")
        labels = [area.label for area in driver.app.hit_areas if not area.disabled_reason]
        wanted = [one for one in ways_on if one in labels and (one != "Go" or rules == "frames")]
        driver.press(wanted[0]) if wanted else driver.key("e")
    assert cells(driver) == [(10, 2), (11, 3), (10, 4)]
    assert driver.view.round > 1


def test_the_mouse_alone_selects_several_by_a_box_or_by_clicks():
    driver = wedge("honor")
    driver.click_on("a")
    driver.press("Select several")
    driver.click_on("c")
    assert driver.screen.map.group == ("a", "c")
    driver.drag(driver.at((1, 3)), driver.at((4, 5)))
    assert driver.screen.map.group == ("b", "c")
    driver.press("Hold")
    assert ([order.unit for order in driver.view.draft], driver.screen.map.selected) == (["b", "c"], "a")


def test_a_rule_sets_group_is_selected_by_its_button_and_goes_round_what_is_in_the_way():
    driver = wedge("cards", {(4, 2): "impassable"})
    driver.click_on("a")
    driver.press("Select group")
    driver.click_on((5, 3))
    assert cells(driver) == [(3, 2), (5, 3), (4, 4)]


def test_a_groups_name_in_the_roster_selects_it():
    driver = wedge("cards")
    if "Group Alpha" not in driver.labels:
        driver.press("Roster")
    driver.press("Group Alpha")
    assert [unit.id for unit in driver.screen.orders.selection.group] == list(WEDGE)


def test_a_shape_is_kept_on_hexes_when_it_changes_rows():
    driver = wedge("honor", grid=Grid.ODD_ROWS)
    box_them(driver)
    driver.click_on((4, 4))
    grid, ends = driver.view.grid, goals(driver)
    assert len({grid.offset(start, ends[name]) for name, start in WEDGE.items()}) == 1


def test_a_group_attacks_one_target_together():
    units = [*(field.blue(name, at, "9 Cloth, Rifle") for name, at in WEDGE.items()), field.red("x", (9, 3))]
    driver = Driver.playing(scenario("squads", units))
    driver.press("Commit")
    box_them(driver)
    driver.click_on("x")
    assert {order.unit: order.target for order in driver.view.draft} == dict.fromkeys(WEDGE, "x")


def test_a_group_that_has_moved_is_given_a_march_only_by_its_button():
    units = [
        *(company.blue(name, at) for name, at in WEDGE.items()),
        company.blue("d", (0, 8)),
        company.red("x", (11, 8)),
    ]
    driver = Driver.playing(scenario("cards", units, house_rules=MOVE_ONLY))
    box_them(driver)
    driver.click_on((4, 3))
    box_them(driver)
    driver.click_on((8, 3))
    assert (goals(driver), driver.app.toast) == ({}, "None of these units can move that way now.")
    driver.press("March…")
    driver.click_on((8, 3))
    assert goals(driver) == {"a": (7, 2), "b": (8, 3), "c": (7, 4)}
