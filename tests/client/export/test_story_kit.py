"""The kit and the picture of a battle with a story, for the referee and for one side."""

import dataclasses
from io import BytesIO

import pytest
from pypdf import PdfReader

import defilade
from game.cli import main
from game.client.export.pdf import kit_bytes
from game.engine.position import Position
from game.files.base.disk import write_all
from game.files.scenario.export import scenario_files
from game.plugin.registry import rule_set
from tests import kit
from tests.client.export.test_pdf import read, words
from tests.files.scenario.test_export import RULES
from tests.soak.stories import random_story


def story(secret="Zebra", cell=(9, 1), round_due=3):
    """Blue and Green against Red. All that Blue may not know depends on the arguments."""
    wood = dict.fromkeys([(6, y) for y in range(6)], "forest")
    sides = [
        {"id": "blue", "team": "allies", "briefing": "Hold the mill."},
        {"id": "red", "briefing": f"{secret} plan."},
        {"id": "green", "team": "allies", "briefing": f"{secret} doubts."},
    ]
    units = [
        {"id": "b", "side": "blue", "name": "Able", "at": [1, 1], "commander": "Ash"},
        {"id": "late", "side": "blue", "name": "Baker", "at": [0, 3], "reserve": True},
        {"id": "g", "side": "green", "name": "Friend", "at": [1, 4]},
        {"id": "gr", "side": "green", "name": f"{secret} friend", "at": [0, cell[1]], "reserve": True},
        {"id": "r", "side": "red", "name": "Picket", "at": [5, 1]},
        {"id": "h", "side": "red", "name": f"{secret} ambush", "at": [4, cell[1] + 2], "hidden": True},
        {"id": "f", "side": "red", "name": f"{secret} fogged", "at": list(cell)},
        {"id": "v", "side": "red", "name": f"{secret} reserve", "at": [3, cell[1]], "reserve": True},
    ]
    places = [
        {"id": "mill", "name": "Old Mill", "cells": [[2, 2], [3, 2]]},
        {"id": "east", "name": "Coast Road", "edge": "east", "exit": ["blue"]},
    ]
    alarm = [{"say": f"{secret} bell.", "to": "red"}, {"arrive": ["v", "late", "gr"]}]
    trap = [{"terrain": "rubble", "place": "mill"}, {"withdraw": "r"}, {"points": 2, "side": "red"}]
    events = [
        {"id": f"{secret} alarm", "when": {"round": round_due}, "do": alarm},
        {"id": f"{secret} trap", "when": {"enters": "mill"}, "do": trap, "secret": True},
        {"id": "out", "when": {"exited": 1, "side": "blue"}, "do": {"win": "blue", "outcome": "breakout"}},
        {"id": "truce", "do": {"draw": True}},
    ]
    return kit.scenario(
        "cards",
        units,
        wood,
        (11, 6),
        sides=sides,
        places=places,
        events=events,
        fog=True,
        rounds=2,
        title="Mill",
    )


def written(made, folder):
    write_all(scenario_files(kit.start_of(made), folder / "battle.toml"))
    return folder / "battle.toml"


def saved(made, folder):
    defilade.Battle(defilade.load_scenario(written(made, folder)), seed=1).save(folder / "battle.defilade")
    return folder / "battle.defilade"


def rendered(file, ending, *flags):
    output = file.with_suffix(ending)
    assert main(["render", str(file), "-o", str(output), *flags]) == 0
    return output.read_bytes()


def test_the_referee_has_every_briefing_reserve_commander_and_event():
    text = words(read(kit.start_of(story())))
    for expected in (
        "For the referee",
        "Hold the mill.",
        "Zebra plan.",
        "allied with Green",
        "Commander: Ash",
        "in reserve; comes on at 3,1",
        "When the battle has reached round 3: tell Red “Zebra bell.”",
        "bring on Baker, Zebra friend and Zebra reserve",
        "turn Old Mill to rubble; withdraw Picket; give Red 2 points.",
        "victory for Blue and Green (breakout).",
        "When you set it off: the battle is drawn.",
    ):
        assert expected in text


def test_places_are_named_on_the_map_sheets():
    pages = [page.extract_text() for page in read(kit.start_of(story())).pages]
    sheets = " ".join(page for page in pages if "Map A1" in page or "Map B1" in page)
    assert all(label in sheets for label in ("Old Mill", "Coast Road", "exit for Blue"))


@pytest.mark.parametrize("file_of", [written, saved])
def test_a_sides_kit_has_what_it_knows_and_no_secret(file_of, tmp_path):
    text = words(PdfReader(BytesIO(rendered(file_of(story(), tmp_path), ".pdf", "--side", "Blue"))))
    assert all(known in text for known in ("Hold the mill.", "Baker", "Friend", "Picket", "You win when"))
    assert not any(secret in text.casefold() for secret in ("zebra", "for the referee", "2 points"))


@pytest.mark.parametrize("ending", [".pdf", ".png"])
@pytest.mark.parametrize("file_of", [written, saved])
def test_battles_that_differ_only_in_secrets_look_the_same_to_a_side(file_of, ending, tmp_path, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "0")  # so that the PDFs have one date
    one, other = file_of(story(), tmp_path / "a"), file_of(story("Okapi", (10, 2), 2), tmp_path / "b")
    assert rendered(one, ending, "--side", "blue") == rendered(other, ending, "--side", "blue")
    assert rendered(one, ending, "--side", "red") != rendered(other, ending, "--side", "red")


def test_an_unknown_side_is_refused(tmp_path, capsys):
    assert main(["render", "first-battle", "--side", "bleu", "-o", str(tmp_path / "a.png")]) == 2
    assert 'Did you mean "blue"?' in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def rules_sheet(position):
    """Return the text of the sheet, which must be followed at once by the terrain chart."""
    pages = [
        " ".join(page.extract_text().split())
        for page in PdfReader(BytesIO(kit_bytes(position, "letter"))).pages
    ]
    (number,) = (n for n, page in enumerate(pages) if "Rules sheet" in page)
    assert "Terrain chart" in pages[number + 1]
    return pages[number]


@pytest.mark.parametrize("rules", RULES)
def test_a_random_story_has_a_set_up_for_each_side_and_one_page_of_rules(rules):
    made = random_story(rules, 4)
    text = words(read(kit.start_of(made))).casefold()
    assert all(f"set-up: {side.name}".casefold() in text for side in made.setup.sides)
    assert all(part in rules_sheet(kit.start_of(made)) for part in ("Sequence of play", "Victory"))


@pytest.mark.parametrize(
    ("rules", "house_rules", "standard", "changed"),
    [
        ("honor", {"attack": {"points_per_loss": 4}}, "1+ 4+ 7+ 10+", "1+ 5+ 9+ 13+"),
        ("squads", {"fire": {"needs": 9}}, "hits on 8+", "hits on 9+"),
        ("squads", {"initiative": True}, "All sides act at once", "all five steps in its turn"),
        ("cards", {"infantry": {"open": 30}}, "3 under 75, under 37", "3 under 90, under 45"),
        ("mercenary", {"attack": {"troops_per_loss": 12}}, "24 troops 1 2 3 4", "24 troops 2 4 6 8"),
        ("frames", {"attack": {"direct_range": 6}}, "Direct 2 to 8", "Direct 2 to 6"),
    ],
)
def test_the_sheet_is_made_from_the_tables_in_force(rules, house_rules, standard, changed):
    assert standard in rules_sheet(kit.start_of(kit.random_scenario(rules, 0)))
    text = rules_sheet(kit.start_of(kit.random_scenario(rules, 0, house_rules=house_rules)))
    assert changed in text
    assert standard not in text


def test_a_rule_set_with_no_sheet_gets_its_primer_and_its_tables():
    rules, made = rule_set("honor"), kit.random_scenario("honor", 0, house_rules={"jets": {"charges": 7}})
    presentation = dataclasses.replace(
        rules.presentation, rules_sheet=None, primer=(("Orders", "Shout them."),)
    )
    setup = dataclasses.replace(made.setup, rules=dataclasses.replace(rules, presentation=presentation))
    text = rules_sheet(Position(setup, made.start))
    assert all(part in text for part in ("Shout them.", "jets, charges 7", "Victory"))


@pytest.mark.parametrize("mission", ["free-for-all", "raid"])
def test_a_simulation_of_six_sides_is_charted(mission, tmp_path):
    plan = ["--mission", mission, "--sides", "6", "--force-size", "1", "--seed", "1"]
    assert main(["generate", "--rules", "honor", *plan, "-o", str(tmp_path)]) == 0
    chart = tmp_path / "chart.png"
    assert (
        main(["simulate", str(tmp_path / "scenario.toml"), "-n", "1", "--jobs", "1", "--plot", str(chart)])
        == 0
    )
    assert chart.read_bytes().startswith(b"\x89PNG")
