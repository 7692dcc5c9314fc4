"""The force builder, by mouse and keyboard. Expected figures are those of docs/rules/mercenary.md."""

import shutil
from random import Random

import pygame
import pytest

from game.client.screens.force_builder import open_builder
from game.client.screens.force_builder.document import ForceDocument, ForceSelection
from game.client.screens.force_builder.edits import ForceEdits
from game.client.screens.force_builder.roster_choice import RosterChoice
from game.client.screens.menu import Menu
from game.engine.decisions import Refusal
from game.files.forces import open_force, read_force
from game.files.locate import find_force, recent_saves
from game.files.saves.format import read_save
from tests.client.driver import Driver
from tests.kit import board, write_map

LANCES = find_force("grey-lances")
RECRUITS = "Name;Endurance;Gun Combat (slug rifles)\nAsh;9;3\nBrook;10;2\nCole;5;1\n"


def building(path=None):
    def first(app):
        open_builder(app, app.quit, path)
        return app.screen

    driver = Driver(first)
    if path is None:
        driver.press("A new force")
    return driver


def press(driver, *labels):
    for label in labels:
        driver.press(label)


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))
    driver.settle()


def answer(driver, text):
    driver.post(pygame.TEXTINPUT, text=str(text))
    driver.key("return")


def card(driver, name):
    return [row.value or row.detail for row, _ in driver.screen.card if row.name == name]


def marked(driver):
    changes = ((row.name, change) for row, change in driver.screen.card if change is not None)
    return {name: change for name, change in changes if name != "Points"}


def chart(driver):
    return ["-" * depth + element.name for depth, element in driver.screen.chart.lines]


def platoon():
    driver = building()
    press(driver, "Copy", "Copy", "First Squad", "Second Squad tick", "Third Squad tick", "Group")
    return driver


def test_the_menu_leads_there_and_back():
    driver = Driver(Menu)
    press(driver, "Forces", "Karsk Guard (bundled)")
    assert driver.screen.document.force.name == "Karsk Guard"
    driver.press("Menu")
    drop(driver, LANCES)
    assert driver.screen.document.force.name == "Grey Lances"


def test_the_card_follows_the_form_and_marks_what_changed():
    driver = building()
    assert [card(driver, name) for name in ("Morale", "Endurance", "Attack")] == [["7"], ["12"], ["+1/3D"]]
    press(driver, "Pay +", "Pay +")
    assert (card(driver, "Morale"), marked(driver)) == (["9"], {"Morale": "was 8"})
    press(driver, "Leadership -", "Skill 1 level +")
    assert (card(driver, "Morale"), card(driver, "Attack")) == (["7"], ["+2/3D"])  # 7 - 3 + 2 + 1
    for label, typed in {"Size": "20", "Member Endurance": "12", "Marksmen": "2", "How many": "4"}.items():
        driver.fill(label, typed)
    assert card(driver, "Trait") == ["Marksmen 2D", "Support +1D", "Tough +20%"]
    assert (card(driver, "Endurance"), marked(driver)) == (["24"], {"Trait": "new"})
    driver.key("ctrl+z")
    assert card(driver, "Lost") == ["Support +1D"]
    driver.key("ctrl+y")
    assert "Support +1D" in card(driver, "Trait")


def test_weapons_skills_armour_and_each_members_endurance():
    driver = building()
    driver.press("Add weapon")
    assert card(driver, "Attack") == ["+1/3D", "-3/3D+2"]
    driver.press("Add skill")
    driver.fill("Skill 2", "Melee (axe)")
    driver.fill("Weapon 2 Damage", "5d")
    press(driver, "Remove weapon 1", "Protection +")
    assert (card(driver, "Attack"), card(driver, "Armour")) == (["+0/5D"], ["6"])
    press(driver, "Remove skill 2", "Endurance for each")
    driver.fill("Size", "3")
    driver.fill("Each member's Endurance", "3, 3 9")
    assert (card(driver, "Attack"), card(driver, "Trait")) == (["-3/5D"], ["Weak -20%"])


@pytest.mark.parametrize(
    ("label", "typed"),
    [("Weapon 1 Damage", "lots"), ("Weapon 1", ""), ("Size", "0"), ("Force name", ""), ("Skill 1", "")],
)
def test_what_would_not_load_again_is_refused(label, typed):
    driver = building()
    driver.fill(label, typed)
    assert (driver.screen.document.unsaved, driver.screen.form.typing_in) == (False, label)


def test_like_squads_combine_and_the_card_says_why_unlike_ones_do_not():
    driver = platoon()
    assert (card(driver, "Size"), card(driver, "Attack")) == (["36"], ["+1/3D"])
    press(driver, "Pay +")
    assert card(driver, "Morale") == ["8"]
    press(driver, "Third Squad", "Pay -", "First Squad tick")
    assert card(driver, "Because") == ["They differ in Morale: Third Squad has 7, and First Squad has 8."]
    driver.press("First Platoon")
    assert card(driver, "No roster") == ["They differ in Morale: First Squad has 8, and Third Squad has 7."]


def test_a_change_to_a_formation_leaves_the_rest_of_each_unit_alone():
    driver = platoon()
    press(
        driver,
        "Third Squad",
        "Add weapon",
        "Add skill",
        "First Platoon",
        "Weapon 1 Auto +",
        "Skill 1 level +",
    )
    driver.press("Third Squad")
    assert card(driver, "Attack") == ["+2/3D", "+0/3D+2"]


def test_regrouping():
    driver = platoon()
    press(driver, "Copy", "Third Squad", "Move to…", "Second Platoon", "First Platoon", "Ungroup")
    assert chart(driver) == [
        "Second Platoon",
        "-Fourth Squad",
        "-Fifth Squad",
        "-Sixth Squad",
        "-Third Squad",
        "First Squad",
        "Second Squad",
    ]
    press(driver, "Group", "Second Platoon", "Move to…", "Second Platoon", "Cancel", "Remove")
    assert chart(driver) == ["First Platoon", "-First Squad", "-Second Squad"]
    press(
        driver,
        "First Squad",
        "First Platoon: a platoon usually has 3 to 5 × Squad, and this has 2 × Squad.",
        "Remove",
    )
    assert (card(driver, "Size"), len(chart(driver))) == (["24"], 3)  # the last units stay


@pytest.mark.parametrize("seed", range(4))
def test_any_run_of_changes_saves_loads_and_undoes(seed, tmp_path):
    random, (draft, _) = Random(seed), ForceDocument.open(LANCES)
    changes = [ForceEdits.add_unit, ForceEdits.copy, ForceEdits.remove, ForceEdits.group, ForceEdits.ungroup]
    changes.append(lambda organiser: organiser.move(random.choice([None, *draft.force.elements])))
    for _ in range(40):
        draft.select(*dict.fromkeys(random.choices(list(draft.force.elements), k=random.randint(1, 3))))
        units, change = draft.written.units, random.choice(changes)
        try:
            draft.organise(change)
        except Refusal:
            continue
        assert change in changes[:3] or draft.written.units == units
        assert sorted(one.id for _, one in draft.force.chart()) == sorted(draft.force.elements)
    draft.save(tmp_path / "f.toml")
    assert read_force(tmp_path / "f.toml").elements == draft.force.elements
    while draft.past:
        draft.undo()
    assert draft.force.elements == read_force(LANCES).elements


def test_a_spreadsheet_is_still_found_wherever_the_force_is_saved(tmp_path, home):
    (sheet := tmp_path / "новички.csv").write_text(RECRUITS)
    driver = building()
    drop(driver, sheet)
    assert [card(driver, name) for name in ("Size", "Attack", "Trait")] == [["3"], ["+2/3D"], ["Tough +10%"]]
    driver.fill("Name", '第一 "小隊" #1')
    driver.press("Save")
    answer(driver, "Волки")
    driver.press("Save as…")
    answer(driver, tmp_path / "wolves")
    for path, named in (
        (home / "forces" / "Волки.toml", "../../новички.csv"),
        (tmp_path / "wolves.toml", sheet.name),
    ):
        written, _, force = open_force(path)
        assert (written.units[0].members, force) == (named, driver.screen.document.force)
    sheet.write_text(RECRUITS + "Dune;9;2\n")
    press(driver, "Read again", "Type figures", "Size +", "Save")
    assert read_force(tmp_path / "wolves.toml").elements["first-squad"].size == 5


def test_a_bad_spreadsheet_changes_nothing(tmp_path):
    (tmp_path / "bad.csv").write_text(RECRUITS + "Dune;tough;2\n")
    driver = building()
    drop(driver, tmp_path / "bad.csv")
    assert "Row 5" in driver.app.front.text
    assert not driver.screen.document.unsaved


def test_a_bundled_force_is_saved_as_a_copy_with_its_own_spreadsheet(home):
    (home / "forces").mkdir(parents=True)
    (home / "forces" / "lances-scouts.csv").write_text("mine")
    driver = building(LANCES)
    driver.key("ctrl+s")
    driver.key("return")
    assert read_force(home / "forces" / "Grey Lances.toml") == read_force(LANCES)
    assert (home / "forces" / "lances-scouts.csv").read_text() == "mine"
    driver.press("Save as…")
    answer(driver, LANCES)
    assert "the game's own forces" in driver.app.front.text


def test_no_file_is_replaced_unasked(tmp_path):
    path = shutil.copytree(LANCES.parent, tmp_path / "own") / LANCES.name
    driver = building(path)
    press(driver, "Pay +", "Save as…")
    answer(driver, path.with_stem("karsk-guard"))
    driver.press("Cancel")
    assert read_force(path.with_stem("karsk-guard")).name == "Karsk Guard"
    assert path.read_bytes() == LANCES.read_bytes()
    press(driver, "Save", "Pay +", "Save")
    assert (driver.dialog, read_force(path)) == (None, driver.screen.document.force)
    path.write_text("theirs")
    driver.press("Save")
    assert (driver.dialog, path.read_text()) == ("Replace that file?", "theirs")
    driver.press("Replace")
    assert read_force(path) == driver.screen.document.force


def test_saving_changes_only_what_was_changed_and_keeps_comments(tmp_path):
    path = shutil.copytree(LANCES.parent, tmp_path / "own") / LANCES.name
    typed = LANCES.read_text().replace("pay = 10", "Pay = 10  # in per cent").replace("armour", "armor")
    path.write_text(typed)
    driver = building(path)
    driver.screen.document.select("first")
    driver.screen.document.put("pay", 15)
    driver.key("ctrl+s")
    assert (driver.dialog, path.read_text()) == (None, typed.replace("Pay = 10", "Pay = 15", 1))


def test_leaving_with_unsaved_changes_asks_first(home):
    driver = building()
    press(driver, "Size +", "Menu", "Cancel")
    drop(driver, LANCES)
    driver.press("Cancel")
    driver.post(pygame.QUIT)
    driver.settle()
    assert (driver.app.running, driver.dialog) == (True, "Save the force?")
    driver.press("Save")
    answer(driver, "kept")
    assert not driver.app.running
    assert read_force(home / "forces" / "kept.toml").elements["first-squad"].size == 13
    assert "support" not in (home / "forces" / "kept.toml").read_text()


def test_taking_the_field_on_a_map_of_ones_own(tmp_path):
    write_map(board(size=(14, 8)), tmp_path / "plain.tmx")
    driver = platoon()
    press(driver, "Take the field…", "Another force…", "Grey Lances (bundled)", "0=Squads", "red=human")
    drop(driver, tmp_path / "plain.tmx")
    press(driver, "1:First Battalion", "0:Third Squad", "Start battle", "Discard changes")
    battle = driver.battle
    assert {(unit.side, unit.name) for unit in battle.state.units.values()} == {
        ("blue", "First Squad"),
        ("blue", "Second Squad"),
        ("red", "First Platoon"),
        ("red", "Scouts"),
    }
    driver.play_until(lambda: driver.view.round > 1)
    saved = read_save(recent_saves()[0])
    assert (saved.battle.state, saved.seating.players) == (battle.state, {"blue": "human", "red": "human"})
    assert saved.battle.setup.board.width == 14


def test_a_side_with_nobody_cannot_start():
    driver = building()
    press(driver, "Take the field…", "0:First Squad")
    assert "nobody on the field" in driver.screen.problem
    assert "Start battle" not in driver.labels


def test_picking_a_part_brings_its_fellows_and_never_fields_troops_twice():
    muster = RosterChoice(read_force(LANCES))
    muster.toggle("second")
    muster.toggle("able-1")
    assert set(muster.rosters) == {
        "first",
        "second",
        "third",
        "scouts",
        "able-1",
        "able-2",
        "able-3",
        "baker",
        "guns",
    }
    muster.toggle("platoon")
    assert set(muster.rosters) == {"platoon", "scouts", "able-1", "able-2", "able-3", "baker", "guns"}


def test_a_formation_gets_a_leader_marksmen_and_support_of_its_own():
    driver = building(LANCES)
    draft = driver.screen.document
    platoon = next(one for one in draft.force.elements.values() if one.parts and one.roster)
    draft.selection, parts = ForceSelection(draft, [platoon.id]), draft.written.units
    press(driver, "Add leader", "Formation Leadership +", "Add marksmen", "Add support")
    driver.fill("Formation Marksmen", str(platoon.size))
    driver.fill("Formation Type", "Shock troops")
    roster = draft.force.elements[platoon.id].roster
    assert (roster.morale, roster.marksmen, roster.type) == (platoon.roster.morale + 1, 3, "Shock troops")
    assert draft.written.units == parts
    press(driver, "Remove leader")
    assert draft.force.elements[platoon.id].roster.morale == platoon.roster.morale
