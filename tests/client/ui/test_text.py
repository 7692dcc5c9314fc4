"""Names in scripts that the bundled fonts lack."""

import pygame
import pytest

from game.client.ui.font_fallback import runs
from game.client.ui.style import NARROW, REGULAR, WHITE
from game.client.ui.text import render_text, shortened, width_of


def test_the_bundled_scripts_never_ask_the_system(monkeypatch):
    for query in ("get_fonts", "match_font"):
        monkeypatch.setattr(pygame.font, query, pytest.fail)
    assert [run.file for run in runs("Čelik Первый λ → 2×3", NARROW)] == [NARROW, REGULAR, NARROW]


def test_words_that_run_backwards_are_set_from_the_right():
    drawn = [run.text.strip() for run in runs("Blue גדוד 12 צפון fires", REGULAR)]
    assert drawn == ["Blue", "צפון", "12", "גדוד", "fires"]


@pytest.mark.parametrize(
    ("text", "left_to_right"),
    [
        ("גדוד 12 fires", "12 גדוד fires"),
        ("גדוד (צפון) שני", "שני (צפון) גדוד"),
        ("(a) גדוד [(12)]", "(a) [(12)] גדוד"),
        ("גדוד צפ…", "…צפ גדוד"),
        ("x می\u200cرود ١٢", "x ١٢ می\u200cرود"),
    ],
)
def test_numbers_brackets_and_an_ellipsis_go_with_their_right_to_left_words(text, left_to_right):
    assert "".join(run.text for run in runs(text, REGULAR)) == left_to_right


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
