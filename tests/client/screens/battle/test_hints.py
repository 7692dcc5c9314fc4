from tests.client.driver import Driver
from tests.kit import scenario, unit


def test_a_hint_is_shown_and_can_be_taken():
    units = [unit("Guards", "blue", (0, 4)), unit("b", "red", (11, 0), movement=0)]
    driver = Driver.playing(scenario("honor", units, objectives=[{"at": [5, 4], "name": "the ford"}]))
    driver.key("i")
    assert driver.screen.hint.answer.sentence.startswith("Guards: Move to 4,")
    assert "the ford" in driver.screen.hint.answer.sentence
    assert driver.view.draft == ()
    driver.press("Do it")
    assert driver.view.draft[0].cell[0] == 4
    assert "Do it" not in driver.labels


def test_enter_takes_an_open_hint_and_does_not_commit():
    units = [unit("Guards", "blue", (0, 4)), unit("b", "red", (11, 0), movement=0)]
    driver = Driver.playing(scenario("honor", units, objectives=[{"at": [5, 4]}]))
    driver.key("i")
    advised = driver.screen.hint.answer.command
    driver.key("return")
    assert [order.cell for order in driver.view.draft] == [advised.cell]
    assert driver.view.round == 1 and driver.view.units["Guards"].at == (0, 4)
