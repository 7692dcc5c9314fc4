"""The table in its window, through real input events."""

import json

import pygame
import pytest

from game.cli import main
from game.client.screens.menu import Menu
from game.client.screens.referee.dice_tray import laid_out, roll_in_words
from game.client.screens.referee.screen import RefereeScreen
from game.engine.events import LogLine
from game.engine.state import REFEREE, Command
from game.engine.wording import percent
from game.files.locate import find, recent_saves
from game.files.saves.format import read_save
from game.files.scenario.reader import read_scenario
from game.hosting.host import Host
from game.plugin.registry import rule_set_names
from game.rules.mercenary.attacks import Damage
from tests.client.driver import Driver, battle_screen
from tests.client.screens.referee import monkey
from tests.client.screens.referee.hands import Referee
from tests.kit import begin, log, scenario, seal, unit

PAIR = [unit("a", "blue", (4, 4)), unit("x", "red", (5, 4))]
ATTACK = Command("attack", "a", target="x")


def test_painting_under_a_defender_moves_its_odds(home, capsys):
    referee = Referee.at_blank()
    referee.pin_two((4, 3), (5, 3))
    assert "Durability: 12 → 12" in referee.labels
    referee.press("Tab=Ground")
    for brush, durability in (("forest", 14), ("hills", 16), ("fort", 22)):
        referee.press(brush)
        referee.click_on((5, 3))
        assert f"Durability: 12 → {durability}" in referee.labels

    referee.key("ctrl+s")
    referee.answer("stacked")
    assert main(["odds", str(home / "scenarios" / "stacked.toml"), "blue-1", "red-1", "--json"]) == 0
    losses = json.loads(capsys.readouterr().out)["losses"]
    bars = [spot.tip for spot in referee.app.hit_areas if spot.tip[:1].isdigit()]
    assert bars[-len(losses) :] == [f"{loss}: {percent(chance, 2)}" for loss, chance in losses.items()]
    assert {
        str(loss): chance for loss, chance in referee.screen.compare.after.charts[0].odds.items()
    } == losses


def test_the_heat_map_replaces_another_overlay_and_agrees_with_the_odds():
    referee = Referee.at_blank()
    referee.pin_two((4, 3), (5, 3))
    chart = referee.screen.compare.after.charts[0]
    referee.presses("Tab=Ground", "forest")
    referee.click_on((3, 3))
    referee.presses("Tab=Compare", "Sight", "Heat map")
    heat = referee.screen.map.sight.overlay
    assert heat is referee.screen.compare.heat
    assert heat.loss((4, 2)) == pytest.approx(sum(loss * chance for loss, chance in chart.odds.items()))
    assert heat.loss((3, 3)) < heat.loss((4, 2))
    assert heat.loss((9, 3)) == heat.loss((4, 2))  # an attacker that must be adjacent follows it


def test_a_stroke_or_a_drag_is_one_thing_to_undo():
    referee = Referee.at_table(begin(scenario("honor", PAIR)))
    referee.presses("Tab=Ground", "road")
    referee.drag((0, 0), (3, 0), (6, 0))
    referee.press("Tab=Units")
    referee.drag((4, 4), (3, 3), (4, 4))  # back where it began
    referee.drag((4, 4), (3, 3), (2, 2), (5, 4))
    assert referee.toast == "x is there, and a cell holds one unit."
    done = ["The referee paints road on 7 cells.", "The referee puts a at 2,2."]
    assert log(referee.editor.battle) == done
    referee.presses("Tab=Play", "Undo", "Undo")
    assert (log(referee.editor.battle), referee.editor.can_undo) == ([], False)
    referee.presses("Redo", "Redo")
    assert log(referee.editor.battle) == done


def test_boarding_by_dragging_and_editing_a_list():
    ship = unit("ship", "blue", (1, 1), abilities=["vessel"])
    referee = Referee.at_table(scenario("honor", [*PAIR, ship], {(1, 1): "water"}))
    referee.drag((4, 4), (1, 1))
    assert referee.editor.position.units["a"].aboard == "ship"
    referee.press("Put down")
    referee.click_on((2, 1))
    referee.point((1100, 400))
    referee.post(pygame.MOUSEWHEEL, x=0, y=-9)
    referee.fill("abilities", "jets, climbers")
    moved = referee.editor.position.units["a"]
    assert (moved.at, moved.aboard, set(moved.abilities)) == ((2, 1), "", {"jets", "climbers"})


def test_real_dice_explode_can_be_corrected_and_the_rest_rolled():
    battle = begin(scenario("honor", PAIR))
    seal(battle, "orders")
    referee = Referee.at_table(battle)
    referee.presses("Tab=Table", "Dice of blue=Real", "Tab=Play")
    referee.click_on("a", "x")
    seal(battle, "attacks")
    referee.settle()
    assert roll_in_words(battle, referee.screen.map.view)[0] == "a attacks x · Offense"
    for key in ("6", "3", "4", "1", "backspace", "7"):
        referee.key(key)
    assert referee.toast == "Type a number from 1 to 6."
    referee.presses("Die 3", "2")
    referee.key("return")
    dice = next(e.throws[0].dice for e in battle.journal if isinstance(e, LogLine) and e.throws)
    assert ([die.faces for die in dice[:2]], len(dice)) == ([(6, 3), (2,)], 6)
    referee.key("ctrl+z")
    assert "Roll for me" in referee.labels


def test_a_reroll_is_asked_for_once_it_is_earned():
    pool = Damage(2, 1, 3)
    assert [len(laid_out(pool, faces)) for faces in ([], [5, 4], [5, 2])] == [2, 2, 3]


def test_a_real_card_is_picked_from_those_left():
    squads = [one | {"kind": "rifles", "group": "alpha"} for one in PAIR]
    referee = Referee.at_table(begin(scenario("cards", squads), typed=True))
    referee.key("return")  # past the warning that these groups are small
    referee.presses("Card 4", "Play it")
    assert "Blue draws “Move or fire”: infantry move 5, vehicles 10." in log(referee.editor.battle)


def shelling(**keys):
    """It stands at the call on whether the mine collapses."""
    units = [unit("a", "blue", (1, 4), abilities=["artillery"]), PAIR[1], unit("y", "red", (9, 8))]
    house = {"artillery": {"barrages_to_collapse": 1}}
    battle = begin(scenario("honor", units, {(5, 4): "mine"}, house_rules=house, **keys), refereed=True)
    seal(battle, "orders")
    seal(battle, "attacks", [ATTACK])
    return battle


def test_a_call_marks_its_default_and_a_save_made_at_it_opens_in_ordinary_play(home):
    referee = Referee.at_table(shelling())
    assert "It kills (default)" in referee.labels
    referee.press("It holds")
    assert referee.editor.position.units["x"].force == 10
    referee.presses("Undo", "Save")
    referee.answer("at the call")
    host = Host(*read_save(home / "saves" / "at the call.defilade"))
    player = Driver(lambda app: battle_screen(app, host))
    assert host.battle.state.units["x"].force == 3
    assert "I am ready" in player.labels


def test_one_sides_view_is_the_same_wherever_the_unseen_enemy_is():
    def frames(lurker):
        wood = {(6, y): "forest" for y in range(9)}
        referee = Referee.at_table(begin(scenario("honor", [*PAIR, lurker], wood, fog=True)))
        referee.press("Tab=Compare")
        referee.click_on("a", lurker["id"])
        referee.presses("Tab=Table", "Show=Blue")
        for tab in ("Table", "Compare", "Units", "Play"):
            referee.press(f"Tab={tab}")
            referee.point(referee.at((9, 4)))
            yield referee.pixels()

    assert list(frames(unit("one", "red", (9, 4)))) == list(frames(unit("other", "red", (10, 1), force=4)))


def test_a_roll_by_an_unseen_enemy_does_not_name_it():
    wood = {(6, y): "forest" for y in range(9)}
    units = [PAIR[0], unit("guns", "red", (8, 4), abilities=["artillery"]), unit("x", "red", (4, 2))]
    battle = begin(scenario("honor", units, wood, fog=True), typed=True)
    seal(battle, "orders")
    seal(battle, "attacks", red=[Command("attack", "guns", target="a")])
    words = [roll_in_words(battle, battle.view(side))[0] for side in (REFEREE, "blue")]
    assert words == ["guns shell a · Offense", "An unseen enemy shells a"]


def test_a_house_rule_in_mid_battle_reaches_the_autosave():
    referee = Referee.at_table(scenario("honor", PAIR))
    referee.presses("Start the battle", "Tab=Rules", "attack", "attack most loss -")
    battle, _ = read_save(recent_saves()[0])
    assert battle.setup.tables.attack.most_loss == 9
    assert log(battle) == ["The referee makes a house rule: attack most loss is now 9."]


def test_closing_dropping_and_rereading_lose_nothing_unasked(home):
    referee = Referee.at_table(scenario("honor", PAIR))
    path = home / "scenarios" / "mine.toml"
    referee.drag((4, 4), (1, 1))
    referee.key("ctrl+s")
    referee.answer("mine")
    drawn = path.with_suffix(".tmx")
    drawn.write_bytes(theirs := drawn.read_bytes() + b"<!-- edited in Tiled -->")

    referee.drag((1, 1), (2, 2))
    for kind, details in ((pygame.DROPFILE, {"file": str(path)}), (pygame.QUIT, {})):
        referee.post(kind, **details)
        referee.settle()
        assert referee.dialog == "Save this set-up first?"
        referee.key("escape")
    referee.key("f5")
    referee.press("Read it")
    assert referee.editor.position.units["a"].at == (1, 1)

    referee.presses("Tab=Ground", "forest")
    referee.click_on((0, 0))
    referee.press("Tab=Units")
    referee.drag((1, 1), (3, 3))
    referee.post(pygame.QUIT)
    referee.presses("Save…")
    referee.answer("mine")
    assert (referee.dialog, drawn.read_bytes(), referee.app.running) == (
        "Replace what is there?",
        theirs,
        True,
    )
    referee.press("Replace")
    assert (read_scenario(path).start.units["a"].at, referee.app.running) == ((3, 3), False)


def test_a_map_changed_since_the_table_saved_it_is_asked_about(home):
    referee = Referee.at_table(scenario("honor", PAIR))
    referee.key("ctrl+s")
    referee.answer("mine")
    referee.drag((4, 4), (1, 1))
    referee.key("ctrl+s")
    assert referee.dialog is None
    (home / "scenarios" / "mine.tmx").write_text("someone's work")
    referee.key("ctrl+s")
    assert referee.dialog == "Replace what is there?"


def test_from_the_menu_to_a_map_saved_without_units(home, monkeypatch):
    monkeypatch.setattr(
        "game.client.screens.menu.scenarios.bundled_scenarios", lambda: {"only": find("first-battle")}
    )
    referee = Referee(Menu)
    referee.presses("Referee", "A blank board…", "Grid=Hexes in rows", "Lay it out")
    assert isinstance(referee.screen, RefereeScreen)
    referee.click_on((2, 2))
    referee.presses("Save", "Save the map alone…")
    referee.answer("wood")
    assert main(["check", str(home / "scenarios" / "wood.tmx")]) == 0
    assert not referee.editor.unsaved


def test_exports(home):
    referee = Referee.at_table(scenario("honor", PAIR))
    referee.press("Tab=Compare")
    referee.click_on("a", "x")
    for labels in (
        ("Terrain table…", "forest", "fort", "Add this stack", "Save as CSV…"),
        ("Menu", "Export a picture…"),
    ):
        referee.presses(*labels)
        referee.answer("out")
    assert 'forest + fort,"2, rate −1"' in (home / "exports" / "out.csv").read_text("utf-8")
    assert (home / "exports" / "out.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(("seed", "rules"), list(enumerate(rule_set_names())))
def test_random_input(seed, rules):
    monkey.run(rules, seed, 20)
