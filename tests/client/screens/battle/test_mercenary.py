"""Mercenary in the window, through real mouse and key events."""

from game.client.ui.canvas import Canvas
from tests.client.driver import Driver
from tests.kit import log
from tests.rules.mercenary.lances import GUNS, force, made, squad


def test_a_battle_with_a_split_and_a_combination_is_played_to_its_report(monkeypatch):
    written, text = [], Canvas.text

    def noting(canvas, words, *more, **keys):
        written.append(words)
        return text(canvas, words, *more, **keys)

    monkeypatch.setattr(Canvas, "text", noting)
    # Blue always goes first and hits, and Red is too far off to use its fists.
    blue = force(*(squad(name, tactics=15, skills={GUNS: 8}) for name in "abcdef"), left="abc", right="def")
    red = force(
        squad("x", size=90, weapons=[{"name": "Fist", "damage": "1D", "skill": "Melee", "range": "melee"}])
    )
    at = {"left": (1, 1), "d": (1, 6), "e": (1, 7), "f": (2, 7), "x": (15, 4)}
    driver = Driver.playing(made(blue, red, at, size=(16, 9), rounds=2))
    scenes = []
    driver.screen.map.animator.on_scene = scenes.append
    for _ in range(2):
        driver.press("Split" if driver.view.step.unit == "left" else "Combine as right")
    assert {"left splits into its 3 parts.", "d, e and f combine as right."} <= set(log(driver.battle))
    assert scenes
    assert not any(word.lost for scene in scenes for word in scene.words)

    while not driver.battle.state.result:
        written.clear()
        driver.click_on("x")
    left = driver.battle.state.units["x"].troops
    assert sum(word.lost for scene in scenes for word in scene.words) == 90 - left > 0
    report = written[len(written) - written[::-1].index(driver.dialog) :]
    assert sorted(words for words in report if words in {*"abcdefx", "left", "right"}) == [
        *"abc",
        "right",
        "x",
    ]
    assert [words for words in report if "lost" in words][:5] == ["no troops lost"] * 4 + [
        f"lost {90 - left} of 90 troops"
    ]
