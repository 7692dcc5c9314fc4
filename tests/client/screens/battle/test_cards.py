"""Cards in the window, through real mouse and key events."""

from game.engine.commands import COMMIT
from tests.client.driver import Driver
from tests.kit import log, scenario
from tests.rules.cards.company import blue, group, red

UNITS = [
    blue("car", (1, 1), kind="carrier"),
    blue("van", (1, 4), kind="carrier"),
    blue("bus", (1, 7), kind="carrier"),
    *group(blue, "a", "car", "car"),
    *group(blue, "b", "van", "van"),
    *group(blue, "c", (0, 7), (0, 8)),
    *group(blue, "d", (4, 7), (4, 8)),
    red("x", (9, 2)),
    *group(red, "y", (9, 5), (9, 6), hidden=True),
]
RULES = {"reaction_fire": True, "deck": [{"allows": "both", "infantry": 3, "vehicles": 6}]}


def test_every_order_can_be_given_with_the_mouse_and_the_battle_played_to_its_end():
    driver = Driver.playing(scenario("cards", UNITS, rounds=1, house_rules=RULES), red="human")

    def ready(side, decision):
        if "I am ready" in driver.labels:
            driver.press("I am ready")
        assert (driver.view.side, driver.view.step.name) == (side, decision)

    def orders():
        return [(order.unit, order.target) for order in driver.view.draft]

    ready("blue", "movement")
    driver.select("car")
    driver.press("Select a1")
    driver.click_on((2, 1), (2, 1))  # with hidden squads about, a second click confirms
    driver.select("van")
    driver.press("All jump off")
    driver.select("c1")
    driver.press("Board…")
    driver.click_on("bus", "d1")
    driver.press("Gather at…")
    driver.click_on((6, 7), (6, 7))
    units = driver.view.units
    assert [units[name].aboard for name in ("a1", "a2", "b1", "b2", "c1", "c2")] == [
        "",
        "car",
        "",
        "",
        "bus",
        "bus",
    ]
    assert (units["a1"].at, units["d1"].at, units["d2"].has_moved) == ((2, 1), (6, 7), True)
    driver.press("End movement")

    ready("red", "first fire")
    driver.click_on("y1", "a1")
    driver.give(COMMIT)
    assert any(line.startswith("y1 and y2 fire first at a1") for line in log(driver.battle))

    ready("blue", "fire")
    driver.click_on("b1", "x", "b2")
    assert (orders(), driver.screen.orders.selection.declared_target.id) == ([("b1", "x")], "x")
    driver.press("Cancel")
    assert not orders()
    driver.play_until()
    assert driver.battle.state.result
