"""Names in scripts that the bundled fonts lack."""

import pygame
import pytest

from game.client.ui import font_fallback
from game.client.ui.font_fallback import runs
from game.client.ui.style import NARROW, REGULAR, WHITE
from game.client.ui.text import render_text, shortened, width_of


def test_the_bundled_scripts_never_ask_the_system(monkeypatch):
    monkeypatch.setattr(font_fallback, "_system_names", pytest.fail)
    assert [run.file for run in runs("Čelik Первый λ → 2×3", NARROW)] == [NARROW, REGULAR, NARROW]


def test_words_that_run_backwards_are_set_from_the_right():
    drawn = [run.text.strip() for run in runs("Blue גדוד 12 צפון fires", REGULAR)]
    assert drawn == ["Blue", "צפון", "12", "גדוד", "fires"]


@pytest.mark.parametrize("letters", ["第隊", "بك", "पल"])
def test_a_system_font_draws_what_the_bundled_ones_cannot(letters):
    if runs(letters, NARROW)[0].file == NARROW:
        pytest.skip("This system has no font for that script.")
    # The box that stands in for a missing letter is the same for all of them.
    one, other = (pygame.image.tobytes(render_text(letter, NARROW, 20, WHITE), "RGBA") for letter in letters)
    assert one != other


def test_mixed_scripts_are_measured_as_they_are_drawn():
    text = shortened("1st 第一大隊 الكتيبة الأولى \U0010fffd" * 3, REGULAR, 15, 200)
    assert (
        text.endswith("…")
        and 170 < render_text(text, REGULAR, 15, WHITE).width == width_of(text, REGULAR, 15) <= 200
    )
