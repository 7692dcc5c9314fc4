"""The manual's examples work, and its links lead somewhere. Other tests run the lesson and the weapon."""

import ast
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main
from game.cli.arguments import parser
from game.client.shell.app import App
from game.files.scenario.reader import read_scenario
from game.generate.army_file import read_army
from tests.kit import board, write_map

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def commands(page):
    return re.findall(r"^defilade (.*)", "".join(blocks(page, "sh")), re.MULTILINE)


@pytest.mark.parametrize("page", [*filter(commands, PAGES)], ids=lambda page: page.name)
def test_commands(page, tmp_path, monkeypatch, capsys):
    """A window draws one frame, and a simulation plays two games. Network commands are only parsed."""
    frames = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(App, "run", lambda app: frames.append(app.frame([], 0)))
    monkeypatch.setattr("pygame.display.quit", lambda: None)
    for line in commands(page):
        frames.clear()
        words = shlex.split(re.sub(r"-n \d+", "-n 2 --jobs 1", line), comments=True)
        if parser().parse_args(words).command not in ("serve", "join"):  # which would reach beyond loopback
            assert main(words) == 0
            assert capsys.readouterr().out or frames


@pytest.mark.parametrize("example", blocks(DOCS / "python.md", "python"), ids=lambda text: str(len(text)))
def test_python_examples(example, tmp_path):
    script = tmp_path / "example.py"
    script.write_text(example, "utf-8")
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    assert subprocess.check_output([sys.executable, script], cwd=tmp_path, env=environment)


def write_scenario(folder, text):
    write_map(board(), folder / "ford.tmx")
    (folder / "ford.toml").write_text(text, "utf-8")
    return read_scenario(folder / "ford.toml")


def test_the_example_scenario(tmp_path):
    text = "\n".join(blocks(DOCS / "scenarios.md", "toml"))
    assert write_scenario(tmp_path, text).setup.tables.terrain["forest"].durability == 3


def test_the_example_army(tmp_path):
    (path := tmp_path / "army.toml").write_text(blocks(DOCS / "forces.md", "toml")[0], "utf-8")
    assert [unit.name for unit in read_army(path).army.units] == ["Lancers"]


def test_the_example_mission(tmp_path):
    made = write_scenario(tmp_path, blocks(DOCS / "missions.md", "toml")[0])
    assert (made.setup.teams["allies"], made.warnings) == (("blue", "green"), ())


def test_the_example_force_takes_the_field(tmp_path):
    force, fielding = blocks(DOCS / "rules" / "mercenary.md", "toml")
    (tmp_path / "lances.toml").write_text(force, "utf-8")
    enemy = (
        fielding.replace('"blue"', '"red"').replace('id = "first"', 'id = "foe"').replace("[3, 4]", "[9, 4]")
    )
    made = write_scenario(tmp_path, f'rules = "mercenary"\nmap = "ford.tmx"\n{fielding}{enemy}')
    assert made.start.units["first"].roster == "platoon"


def test_the_example_squad_and_character(tmp_path):
    squad, character, _ = blocks(DOCS / "rules" / "squads.md", "toml")
    units = [
        ("alpha", "blue", f"at = [1, 1]\n{squad}"),
        ("lt", "blue", character),
        ("foe", "red", f"at = [9, 1]\n{squad}"),
    ]
    text = 'rules = "squads"\nmap = "ford.tmx"\nsides = [{ id = "blue" }, { id = "red" }]\n' + "".join(
        f'[[units]]\nid = "{name}"\nside = "{side}"\n{keys}' for name, side, keys in units
    )
    assert write_scenario(tmp_path, text).start.units["lt"].aboard == "alpha"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {"", *(re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings)}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), anchor


@pytest.mark.parametrize("index", [ROOT / "README.md", DOCS / "README.md"], ids=["readme", "index"])
def test_every_page_is_listed(index):
    listed = {index.parent / name for name in re.findall(r"\]\(([^)#]*)", index.read_text("utf-8"))}
    assert {*DOCS.glob("*.md"), *DOCS.glob("rules/*.md")} - {index} <= listed


def test_no_message_names_a_page_that_an_installed_copy_lacks():
    """The wheel has only the rule pages, which F3 shows. Docstrings are read in a clone, so they may."""
    for path in (path for path in (ROOT / "game").rglob("*.py") if b"docs/" in path.read_bytes()):
        nodes = list(ast.walk(ast.parse(path.read_bytes())))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        texts = [
            str(node.value) for node in nodes if isinstance(node, ast.Constant) and node not in docstrings
        ]
        assert [text for text in texts if "docs/" in text] == [], path
