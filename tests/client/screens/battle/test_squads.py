"""Squads in the window, through real mouse and key events."""

from game.engine.commands import COMMIT
from tests.client.driver import Driver
from tests.kit import log, scenario
from tests.rules.squads.field import SMGS, blue, red

UNITS = [
    blue("a", (3, 3), "8 hardened, Cloth, SMG, Tactics-2"),
    blue("lt", None, {"leader": 2, "armour": "Combat"}, leads="a"),
    blue("b", (3, 5), SMGS),
    blue("sgt", (2, 5), {"leader": 1, "armour": "Combat"}),
    blue("late", (0, 8), "8 Cutlass"),
    red("x", (5, 3)),
    red("chief", None, {"armour": "Cloth"}, leads="x"),
]


def test_every_order_can_be_given_with_the_mouse_and_the_battle_played_to_its_end():
    driver = Driver.playing(scenario("squads", UNITS, {(5, 3): "wall"}, rounds=3), red="human")

    def given():
        return [(order.verb, order.unit, order.target or order.cell) for order in driver.view.draft]

    def ready():
        if "I am ready" in driver.labels:
            driver.press("I am ready")

    ready()
    driver.click_on("sgt")
    driver.press("Join a squad…")
    driver.click_on("b")
    driver.select("a")
    driver.press("Select lt")
    driver.click_on((2, 3), "late", (10, 8))
    assert given() == [("join", "sgt", "b"), ("move", "lt", (2, 3)), ("march", "late", (10, 8))]
    driver.select("late")
    assert (
        driver.screen.orders.selection.intent((10, 8))
        .option.offer.explain((10, 8))
        .startswith("Runs, and does nothing else. Marches")
    )
    while (driver.view.side, driver.view.step.name) != ("blue", "attacks"):
        driver.give(COMMIT)
        ready()

    driver.select("a")
    driver.press("Assault…")
    selection = driver.screen.orders.selection
    assert selection.odds(selection.unit, driver.view.units["x"]).charts[0].title == "How it ends"
    driver.click_on("x", "b")
    driver.press("Aim at chief…")
    driver.click_on("x")
    driver.select("sgt")
    driver.press("Evade")
    driver.click_on("lt", "x")
    assert given()[1:] == [
        ("assault", "a", "x"),
        ("fire", "b", "chief"),
        ("evade", "sgt", None),
        ("fire", "lt", "x"),
    ]
    driver.give(COMMIT)

    driver.play_until()
    story = " ".join(log(driver.battle))
    assert all(
        words in story
        for words in ("sgt joins b", "lt leaves a", "sgt evades", "b fires at chief", "Victory for ")
    )
