"""What reaches the terminal, and what happens when nothing can."""

import errno
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.cli import main
from tests.kit import board, write_map

ROOT = Path(__file__).parents[2]
NAME = r"A\u001b[2J\u009b\u202eB\nC\u2028D"  # as TOML spells it
SHOWN = r"A\x1b[2J\x9b\u202eB C D"
DUEL = f"""
title = "{NAME}"
rules = "honor"
map = "ground.tmx"
rounds = 1
sides = [{{ id = "blue", name = "{NAME}" }}, {{ id = "red" }}]
units = [
    {{ id = "a", side = "blue", at = [0, 1], name = "{NAME}" }},
    {{ id = "x", side = "red", at = [1, 1] }},
]
"""
FORCE = f'name = "{NAME}"\n[[units]]\nid = "a"\nname = "{NAME}"\nsize = 5\nskills = {{ Melee = 1 }}\n'
FORCE += 'weapons = [{ name = "Gun", damage = "3D", skill = "Gun Combat" }]'
PLOT = "simulate duel.toml -n 1 --plot plot.png"
posix_only = pytest.mark.skipif(os.name == "nt", reason="It redirects as a POSIX shell does.")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    write_map(board({}, (4, 3)), tmp_path / "ground.tmx")
    (tmp_path / "duel.toml").write_text(DUEL)
    (tmp_path / "force.toml").write_text(FORCE)
    (tmp_path / "wrong.toml").write_text(f'"{NAME}" = 1\n{DUEL}')
    (tmp_path / "warned.toml").write_text(f'{DUEL}[legend]\n"{NAME}" = "forest"')
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setenv("COLUMNS", "200")


def shell(line, **more):
    command = ["sh", "-c", f'"$0" -m game {line}', sys.executable]
    return subprocess.run(command, stderr=subprocess.PIPE, text=True, **more)


@pytest.mark.parametrize(
    "line",
    [
        "simulate duel.toml -n 1",
        "replay out/seed-1.defilade --text",
        "roster force.toml",
        "odds duel.toml a x",
        "reach duel.toml a",
        "check wrong.toml",
        "check warned.toml",
    ],
)
def test_a_name_is_printed_as_one_line_of_text(line, capsys):
    assert main(["simulate", "duel.toml", "-n", "1", "--seed", "1", "--save-dir", "out"]) == 0
    capsys.readouterr()
    assert main(line.split()) == (2 if "wrong" in line else 0)
    printed = "".join(capsys.readouterr())
    assert printed.replace("\n", "").isprintable()
    assert printed.count(SHOWN) == printed.count("[2J") > 0


@pytest.mark.parametrize("arguments", [["check", "\x1b[2J\n"], ["list", "\x1b[2J\n"]])
def test_an_argument_is_echoed_as_text(arguments, capsys):
    assert main(arguments) == 2
    assert r"\x1b[2J " in capsys.readouterr().err


def test_json_keeps_the_exact_text(capsys):
    assert main(["roster", "force.toml", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["name"] == "A\x1b[2J\x9b\u202eB\nC\u2028D"


@pytest.mark.parametrize("encoding", ["cp1252", "cp437", "ascii"])
def test_an_old_encoding_gets_plain_signs(encoding, monkeypatch):
    Path("duel.toml").write_text(DUEL.replace(NAME, "−1 → 2 ≤ 3 李"), "utf-8")
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding))
    assert main(["reach", "duel.toml", "a"]) == 0
    signs = "≤" if encoding == "cp437" else "<="
    assert rf"-1 -> 2 {signs} 3 \u674e" in sys.stdout.buffer.getvalue().decode(encoding)


@posix_only
@pytest.mark.parametrize("line", [PLOT, f"{PLOT} --json"])
def test_a_reader_that_has_gone_loses_no_plot(line):
    reader, writer = os.pipe()
    os.close(reader)
    done = shell(line, stdout=writer, env={**os.environ, "PYTHONUNBUFFERED": "1"})
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, "")
    assert pygame.image.load("plot.png").width > 100


@pytest.mark.parametrize(("number", "status"), [(errno.EPIPE, 0), (errno.EINVAL, 0), (errno.ENOSPC, 2)])
@pytest.mark.parametrize("line", [PLOT, "terrain duel.toml", "starter mine", "--help"])
def test_output_that_fails(line, number, status, monkeypatch, capsys):
    class Failing(io.StringIO):
        def write(self, text):
            raise OSError(number, os.strerror(number))

    monkeypatch.setattr(sys, "stdout", Failing())
    assert main(line.split()) == status
    complaint = f"defilade: The output cannot be written: {os.strerror(number)}.\n"
    assert capsys.readouterr().err == (complaint if status else "")
    assert Path("plot.png").exists() == (line == PLOT)


@posix_only
@pytest.mark.parametrize("redirect", [">&-", "1<duel.toml"])
def test_a_descriptor_that_takes_no_output_is_reported_once(redirect):
    done = shell(f"check duel.toml {redirect}")
    (line,) = done.stderr.splitlines()
    assert done.returncode == 2 and line.startswith("defilade: The output cannot be written")


@posix_only
@pytest.mark.parametrize("redirect", ["2>&-", "2<duel.toml"])
def test_a_warning_with_nowhere_to_go_spoils_nothing(redirect):
    done = shell(f"simulate warned.toml -n 1 --json {redirect}", stdout=subprocess.PIPE)
    assert (done.returncode, json.loads(done.stdout)["games"]) == (0, 1)


def test_a_command_that_prints_nothing_needs_no_output(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    assert main(["render", "duel.toml", "-o", "board.png"]) == 0


@pytest.mark.parametrize("line", ["", "play duel.toml", "referee", "render duel.toml -o a.png", PLOT])
def test_plain_pygame_is_named_with_the_commands_that_mend_it(line, monkeypatch, capsys):
    monkeypatch.delattr(pygame, "IS_CE")
    monkeypatch.setenv("SDL_VIDEODRIVER", "none")  # so that no window can wait for a player
    assert main(line.split()) == 2
    out, err = capsys.readouterr()
    assert not out and "plain pygame" in err
    assert "-m pip uninstall -y pygame pygame-ce" in err and "-m pip install pygame-ce" in err


@posix_only
def test_the_shell_that_removing_plain_pygame_leaves_is_named_too(tmp_path):
    (tmp_path / "pygame").mkdir()
    (tmp_path / "pygame/__init__.py").touch()
    assert shell("check duel.toml").returncode == 0
    done = shell("render duel.toml -o board.png")
    assert done.returncode == 2 and "-m pip install pygame-ce" in done.stderr
