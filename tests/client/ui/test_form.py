import pygame
import pytest
from pygame import FRect

from game.client.ui.form import Form, NumberRange, choice_row
from game.client.ui.screen import Screen
from tests.client.driver import Driver


class Sheet(Screen):
    def __init__(self, app):
        self.form, self.values, self.keys = Form(), {"Name": "Ash", "Pay": 0, "Range": "rifle"}, []

    def draw(self, canvas):
        def put(key):
            return lambda value: self.values.update({key: value})

        self.form.text(canvas, FRect(20, 20, 200, 30), "Name", self.values["Name"], put("Name"))
        self.form.number(
            canvas,
            FRect(20, 60, 200, 30),
            "Pay",
            self.values["Pay"],
            NumberRange(-50, 99, (0, 10, 25)),
            put("Pay"),
        )
        choices = {"rifle": "Rifle", "melee": "Melee"}
        choice_row(canvas, FRect(20, 100, 200, 30), "Range", choices, self.values["Range"], put("Range"))

    def intercept(self, event):
        return self.form.intercept(event)

    def update(self, seconds):
        self.form.update(seconds)

    def on_key(self, key):
        self.keys.append(key)


@pytest.fixture
def driver():
    return Driver(Sheet)


@pytest.mark.parametrize(
    "name", ["Волки", "Λόχος", "第一小隊", "الفصيلة", "दस्ता", "<b>A&amp;B</b>", "🐺 Pack", ""]
)
def test_any_script_can_be_typed(driver, name):
    driver.fill("Name", name)
    assert driver.screen.values["Name"] == name


def test_a_stepper_goes_from_stop_to_stop_and_takes_any_number(driver):
    driver.fill("Pay", "12%")
    assert driver.screen.values["Pay"] == 12
    driver.press("Pay +")
    driver.press("Pay +")
    assert driver.screen.values["Pay"] == 25
    driver.press("Pay -")
    assert driver.screen.values["Pay"] == 10


@pytest.mark.parametrize("typed", ["100", "lots", "1.5", ""])
def test_a_bad_number_stays_to_be_put_right(driver, typed):
    driver.fill("Pay", typed)
    assert (driver.screen.values["Pay"], driver.screen.form.typing_in) == (0, "Pay")
    driver.key("escape")
    assert (driver.screen.form.typing_in, driver.screen.keys) == (None, [])


def test_tab_and_a_click_elsewhere_both_accept(driver):
    driver.press("Name")
    driver.post(pygame.TEXTINPUT, text="Dune")
    driver.key("tab")
    driver.post(pygame.TEXTINPUT, text="7")
    driver.press("Range=Melee")
    assert driver.screen.values == {"Name": "Dune", "Pay": 7, "Range": "melee"}
