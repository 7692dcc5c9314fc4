"""The manual's examples work, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

from game.board.grid import Grid
from game.cli import main
from game.files.map_writer import tileset_path, write_map
from game.files.scenario import read_scenario
from tests.kit import board

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.parametrize("line", re.findall(r"^defilade (.*)", PAGES[0].read_text("utf-8"), re.MULTILINE))
def test_the_readmes_commands(line, capsys):
    assert main(line.split()) == 0
    assert capsys.readouterr().out


def test_the_example_scenario(tmp_path):
    blocks = re.findall(r"```toml\n(.*?)```", (ROOT / "docs" / "scenarios.md").read_text("utf-8"), re.DOTALL)
    write_map(board(), tmp_path / "ford.tmx", tileset_path(Grid.SQUARE).as_posix())
    (tmp_path / "ford.toml").write_text("\n".join(blocks), "utf-8")
    assert read_scenario(tmp_path / "ford.toml").setup.tables.terrain["forest"].durability == 3


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
