"""Odds on every target, the next unit, a whole side's fire, and buttons that stay put."""

from itertools import combinations

import pygame
import pytest

from game.client.map import marks
from game.client.screens.battle import work
from game.engine.commands import decision_of
from game.engine.events import Attacked, Moved
from game.engine.mechanics import score_of
from tests.client.driver import Driver
from tests.kit import scenario
from tests.rules.cards import company
from tests.rules.frames import yard
from tests.rules.honor import table
from tests.rules.mercenary import lances
from tests.rules.squads import field

BOTH = {"deck": [{"allows": "both", "infantry": 3, "vehicles": 6}]}
RIFLES = "9 Cloth, Rifle"


def firing_line(rules):
    """Two blue units, and two red ones in reach of both. `far` is listed first, and is the harder to hurt."""
    cover = {(6, 2): "fort"}
    if rules == "mercenary":
        blue = lances.force(*(lances.squad(name, tactics=15 - 11 * n) for n, name in enumerate("ab")))
        red = lances.force(*(lances.squad(name, size=200) for name in ("far", "near")))
        return lances.made(
            blue, red, {"a": (3, 2), "b": (3, 4), "far": (6, 2), "near": (6, 4)}, terrain=cover
        )
    if rules == "frames":
        blues = [yard.blue(name, at, 2, "direct") for name, at in (("a", (3, 2)), ("b", (3, 4)))]
        reds = [yard.red("far", (6, 2), 5, "defense defense"), yard.red("near", (6, 4), 5, "melee")]
        return yard.made([*blues, *reds], size=(12, 9))
    if rules == "honor":
        blues = [table.blue("a", (5, 3)), table.blue("b", (7, 3))]
        return scenario(rules, [*blues, table.red("far", (6, 2)), table.red("near", (6, 4))], cover)
    kit, more = (company, ()) if rules == "cards" else (field, ("9 hardened, Auto rifle",))
    units = [kit.blue("a", (3, 2), *more), kit.blue("b", (3, 4), *more)]
    units += [kit.red("far", (6, 2), *more), kit.red("near", (6, 4), *more)]
    return scenario(rules, units, cover, house_rules=BOTH if rules == "cards" else {})


def at_the_attacks(made):
    """Blue is about to attack, and nobody has moved."""
    driver = Driver.playing(made, red="human")
    for _ in range(12):
        view = driver.view
        if (
            view.side == "blue"
            and view.step
            and decision_of(view).attack
            and "I am ready" not in driver.labels
        ):
            return driver
        ways_on = ("I am ready", "Commit anyway", "Commit", "End movement")
        driver.press(next(one for one in ways_on if one in driver.labels))
    raise AssertionError("Blue never comes to attack.")


def attacks(driver, side="blue"):
    events = (event for event in driver.battle.journal if isinstance(event, Attacked))
    return {
        name: event.target
        for event in events
        for name in event.attackers
        if driver.view.units[name].side == side
    }


def aims(driver):
    return {order.unit: order.target for order in driver.view.draft}


def places(driver):
    return {area.label: tuple(area.rect) for area in driver.app.hit_areas if area.label}


def test_six_squads_stand_and_fire_in_three_clicks():
    units = [field.blue(name, (2, 1 + n), RIFLES) for n, name in enumerate("abcdef")]
    units += [field.red(name, (8, 2 + 2 * n), "9 Battle Dress, Rifle") for n, name in enumerate("xyz")]
    driver = Driver.playing(scenario("squads", units))
    for label in ("Commit", "All fire at best odds", "Commit"):
        driver.press(label)
    assert (driver.clicks, sorted(attacks(driver)), driver.view.round) == (3, list("abcdef"), 2)


def test_three_battalions_move_and_attack_in_seven_clicks():
    units = [table.blue(name, (3, 2 + 2 * n)) for n, name in enumerate("abc")]
    units += [table.red(name, (6, 2 + 2 * n), movement=0) for n, name in enumerate("xyz")]
    walls = {(7, y): "impassable" for y in range(9)} | {(6, y): "impassable" for y in (1, 3, 5, 7)}
    driver = Driver.playing(scenario("honor", units, walls))
    driver.click_on("a", (5, 2), (5, 4), (5, 6))
    for label in ("Commit", "All attack at best odds", "Commit"):
        driver.press(label)
    moved = {event.unit for event in driver.battle.journal if isinstance(event, Moved)}
    assert (driver.clicks, moved >= {*"abc"}, sorted(attacks(driver)), driver.view.round) == (
        7,
        True,
        [*"abc"],
        2,
    )


@pytest.mark.parametrize("rules", ["honor", "squads", "cards"])
def test_all_fire_takes_the_best_targets_and_is_one_step_to_undo(rules):
    driver = at_the_attacks(firing_line(rules))
    assert not driver.screen.map.selected
    driver.key("w")
    assert aims(driver) == {"a": "near", "b": "near"}
    driver.press("Undo")
    assert not aims(driver)
    driver.click_on("a", "far")
    driver.key("w")
    assert (aims(driver)["a"], len(aims(driver))) == ("far", 2)


@pytest.mark.parametrize("rules", ["frames", "mercenary"])
def test_where_units_take_turns_only_one_attacks_at_best_odds(rules):
    driver = at_the_attacks(firing_line(rules))
    driver.press("Attack at best odds")
    if "Keep both actions" in driver.labels:
        driver.press("Keep both actions")
    assert attacks(driver) == {"a": "near"}


def test_the_same_targets_again():
    units = [field.blue(name, (2, 2 + 2 * n), "9 Battle Dress, Rifle") for n, name in enumerate("ab")]
    units += [field.red(name, (8, 2 + 2 * n), "9 Battle Dress, Rifle") for n, name in enumerate("xy")]
    forts = {(x, y): "fort" for x in (2, 8) for y in (2, 4)}
    driver = Driver.playing(scenario("squads", units, forts, objectives=[{"at": [8, 3], "owner": "red"}]))
    driver.press("Commit")
    driver.press("Same targets again")
    assert driver.app.toast == "None of your units has attacked yet."
    driver.click_on("a", "y", "x")
    for label in ("Commit", "Commit", "Same targets again"):
        driver.press(label)
    assert (driver.view.round, aims(driver)) == (2, {"a": "y", "b": "x"})


@pytest.mark.parametrize("rules", ["honor", "squads", "cards", "frames", "mercenary"])
def test_every_target_shows_the_figure_of_its_own_odds(rules):
    driver = at_the_attacks(firing_line(rules))
    driver.select("a")
    selection, expected = driver.screen.orders.selection, {}
    for target in driver.view.enemies("blue"):
        odds = driver.view.setup.rules.analysis.preview(driver.view, selection.unit, target)
        mean = sum(lost * chance for lost, chance in odds.charts[0].odds.items())
        expected[target.at] = f"{odds.figures['destroyed']:.0%}" if rules == "cards" else f"−{mean:.1f}"
    assert {cell: label.text for cell, label in selection.labels.items()} == expected


def test_the_figures_in_a_crowd_come_over_several_frames_and_do_not_overlap(monkeypatch):
    crowd = [field.red(f"x{x}{y}", (x, y), RIFLES) for x in range(6, 9) for y in range(3, 6)]
    driver = at_the_attacks(scenario("squads", [field.blue("a", (2, 4), RIFLES), *crowd], size=(40, 24)))
    ticks = iter(range(10**6))
    monkeypatch.setattr(work, "perf_counter", lambda: next(ticks) / 1000)
    driver.click(driver.at("a"), settle=False)
    assert 0 < len(driver.screen.orders.selection.labels) < 9
    driver.settle()
    drawn = []
    monkeypatch.setattr(
        marks, "label", lambda surface, text, centre, pixels, *inks: drawn.append((text, centre, pixels))
    )
    driver.point((0, 0))
    boxes = [
        pygame.FRect(0, 0, 2.6 * pixels, 1.45 * pixels).move_to(center=centre)
        for _, centre, pixels in drawn[-9:]
    ]
    assert len({box.center for box in boxes}) == 9
    assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))


def test_the_next_unit_is_selected_after_an_order_and_undo_goes_back():
    units = [table.blue(name, (1, 1 + 2 * n), champions=table.COMMANDER) for n, name in enumerate("abc")]
    driver = Driver.playing(scenario("honor", [*units, table.red("x", (11, 4))]))
    pane = driver.screen.map
    assert not pane.selected
    driver.click_on("a")
    driver.press("+1 movement")
    assert pane.selected == "a"
    driver.click_on((2, 1))
    assert pane.selected == "b"
    driver.press("Hold")
    assert pane.selected == "c"
    driver.press("Undo")
    assert pane.selected == "b"
    driver.press("Commit")
    assert (driver.view.round, pane.selected) == (2, "")


def test_hold_turns_grey_and_all_jump_off_stays_where_it_was():
    units = [company.blue("car", (1, 1), kind="carrier"), *company.group(company.blue, "a", "car", "car")]
    driver = Driver.playing(scenario("cards", [*units, company.red("x", (9, 2))], house_rules=BOTH))
    driver.select("car")
    driver.point((1279, 0))
    before, watched = places(driver), ("Hold", "All jump off", "Select a1", "Select a2", "End movement")
    for label in ("Hold", "All jump off"):
        driver.press(label)
        assert [places(driver)[one] for one in watched] == [before[one] for one in watched]
    assert all(area.disabled_reason for area in driver.app.hit_areas if area.label in watched[:4])


@pytest.mark.parametrize(
    ("rules", "clicks"),
    [
        ("honor", ["near", "b", "near", "a"]),
        ("squads", ["near", "a"]),
        ("cards", ["near", "a"]),
        ("frames", [(3, 1)]),
        ("mercenary", [(3, 1)]),
    ],
)
def test_no_button_moves_or_vanishes_as_a_unit_gets_its_orders(rules, clicks):
    driver = at_the_attacks(firing_line(rules))
    driver.select("a")

    def buttons():
        driver.point((1279, 0))
        column = next(area.rect for area in driver.app.hit_areas if area.label == "Select several").inflate(
            400, 400
        )
        found = (area for area in driver.app.hit_areas if area.action and column.contains(area.rect))
        return {tuple(area.rect) for area in found if area.rect.height == 28}

    before = buttons()
    driver.click_on(*clicks)
    assert driver.screen.map.selected == "a"
    assert len(before) > 2 and before <= buttons()


def test_the_steppers_of_a_refit_stay_put_and_its_score_follows():
    units = [yard.blue("a", None, 3), yard.red("x", None, 4)]
    driver = Driver.playing(yard.made(units, size=(30, 20), house_rules={"setup": "assets", "build": True}))
    before = places(driver)["Direct weapon +"]
    # One squad and three stations. The smaller force scores 1 more for each, and the larger 1 less.
    for score in (24, 20, 16):
        assert f"would start on {score} points" in driver.screen.parts().prompt().text
        assert score_of(driver.view, "blue") == score
        driver.press("Direct weapon +")
        assert places(driver)["Direct weapon +"] == before


def test_where_units_can_be_hidden_a_move_is_shown_and_then_confirmed():
    units = [company.blue("a", (1, 1)), company.blue("b", (1, 5)), company.blue("c", (1, 7))]
    units += [company.red("x", (11, 8), hidden=True)]
    driver = Driver.playing(scenario("cards", units, house_rules=BOTH))

    def at(name):
        return driver.battle.state.units[name].at

    driver.click_on("a", (2, 2), (3, 1))
    assert at("a") == (1, 1)
    driver.key("escape")
    assert (driver.screen.map.selected, "Confirm" in driver.labels) == ("a", False)
    driver.click_on((3, 1), (3, 1), (2, 5))
    assert (at("a"), at("b")) == ((3, 1), (1, 5))
    driver.key("return")
    assert (at("b"), driver.view.round, driver.view.step.name) == ((2, 5), 1, "movement")
