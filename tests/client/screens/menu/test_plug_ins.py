"""The menu and the rulebook with rule sets that come from elsewhere, or lack the optional parts."""

import shutil
from dataclasses import replace
from importlib.metadata import EntryPoint
from itertools import combinations

import pytest

from game.ai import players
from game.client.rulebook.reader import RulebookDialog
from game.client.screens.menu import Menu
from game.client.setup.battle_options import BattleOptions
from game.client.ui import canvas
from game.plugin import registry
from game.plugin.registry import BUNDLED, rule_set
from tests.client.driver import Driver
from tests.kit import scenario, unit

HONOR = rule_set("honor")
UNITS = [unit("a", "blue", (0, 0)), unit("b", "red", (5, 5))]


@pytest.fixture
def install(monkeypatch, tmp_path):
    """Adds a copy of a bundled rule set under another name, beside a plug-in that cannot be loaded."""
    added = {}
    real_names, real_rule_set = registry.rule_set_names, registry.rule_set
    broken = {"broken": EntryPoint("broken", "no_such_package:RULES", "defilade.rule_sets")}
    monkeypatch.setattr(registry, "plug_ins", lambda group: broken)
    for module in ("game.plugin.registry", "game.client.rulebook.pages"):
        monkeypatch.setattr(f"{module}.rule_set_names", lambda: (*real_names(), *added))
        monkeypatch.setattr(f"{module}.rule_set", lambda name: added.get(name) or real_rule_set(name))

    def add(name, **parts):
        (folder := tmp_path / name).mkdir()
        for file in HONOR.folder.glob("*.toml"):
            shutil.copy(file, folder)
        added[name] = replace(HONOR, name=name, title=name.title(), folder=folder, **parts)
        return added[name]

    return add


def menu_on(rules):
    driver = Driver(Menu)
    driver.screen.offer(BattleOptions(scenario(rules, UNITS)))
    driver.key("up")
    driver.key("down")
    return driver


def offered(driver, prefix):
    return [label.removeprefix(prefix) for label in driver.labels if label.startswith(prefix)]


def overlaps(driver, *prefixes):
    rects = [area.rect for area in driver.app.hit_areas if area.label.startswith(prefixes)]
    return [pair for pair in combinations(rects, 2) if pair[0].colliderect(pair[1])]


@pytest.mark.parametrize("bots", [[], ["ann", "bob", "cy", "di", "eve"]])
def test_rules_with_no_ai_offer_random_and_the_plug_in_players(install, monkeypatch, bots):
    monkeypatch.setattr(players, "plug_ins", lambda group: dict.fromkeys(bots))
    driver = menu_on(install("bare", ai=None))
    assert sorted(offered(driver, "red=")) == sorted(["human", "random", *bots])
    assert driver.screen.list.chosen.players == {"blue": "human", "red": "random"}
    assert not overlaps(driver, "red=", "blue=", "Start battle")


def test_a_player_that_the_new_rules_lack_is_not_carried_over(install):
    options = BattleOptions(scenario(install("bare", ai=None), UNITS))
    options.carry_over(["hard", "human"], {})
    assert options.players == {"blue": "random", "red": "human"}


@pytest.mark.parametrize("button", ["Random battle", "Your own map…"])
def test_rows_of_rule_sets_fit_and_hold_only_those_that_make_forces(install, monkeypatch, button):
    added = ["napoleonics", "ancients", "starships", "wild west"]
    for name in added:
        install(name)
    driver = menu_on(install("bare", forces=None))
    cut, shortened = set(), canvas.shortened

    def watched(text, *how):
        if shortened(text, *how) != text:
            cut.add(text)
        return text

    monkeypatch.setattr(canvas, "shortened", watched)
    driver.press(button)
    names = [name.capitalize() for name in (*BUNDLED, *added)]
    assert offered(driver, "Rules=") == names
    assert not cut & set(names) and not overlaps(driver, "Rules=", "Grid=", "Roll again", "Back")
    driver.press("Rules=Wild west")
    assert driver.app.front.rules.name == "wild west"


@pytest.mark.parametrize(
    ("name", "text", "first_page", "index"),
    [
        ("paged", "\ufeff# Duels\n\n## Lunge\n\nRoll.", "paged", ["Duels", "Lunge", "The board"]),
        ("untitled", "Roll a die.", "untitled", ["The board"]),
        ("pageless", None, "board", ["The board"]),
    ],
)
def test_the_rulebook_shows_a_plug_ins_page_if_it_has_one(install, name, text, first_page, index):
    rules = install(name)
    if text:
        (rules.folder / "rules.md").write_text(text, "utf-8")
    driver = menu_on(rules)
    driver.key("f3")
    assert isinstance(driver.app.front, RulebookDialog) and driver.app.front.page == first_page
    assert [label for label in driver.labels if label in ("Duels", "Lunge", "The board")] == index
