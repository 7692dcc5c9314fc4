import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pygame
import pytest

from game.cli import main
from game.files.saves.format import read_save

ROOT = Path(__file__).parents[2]
BRIEF = ["simulate", "first-battle", "--seed", "1", "--json"]


def test_generate_writes_a_sound_scenario_and_replaces_nothing_unasked(tmp_path, capsys):
    line = ["generate", "--rules", "Mercenary", "--grid", "hex", "--size", "12X9", "-o", str(tmp_path)]
    assert main([*line, "--seed", "1"]) == main([*line, "--seed", "1"]) == 0
    assert main(["check", str(tmp_path / "scenario.toml")]) == 0
    before = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert {"map.tmx", "scenario.toml", "map-tiles.png"} <= set(before)
    assert main([*line, "--seed", "2"]) == 2
    assert "--force" in capsys.readouterr().err
    assert before == {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert main([*line, "--seed", "2", "--force"]) == 0
    assert (tmp_path / "map.tmx").read_bytes() != before["map.tmx"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("generate --rules honour -o out", 'Did you mean "honor"'),
        ("generate --rules honor --size 513x9 -o out", "from 4 to 512"),
        ("generate --rules honor --size 3x9 -o out", "from 4 to 512"),
        ("generate --rules honor --size big -o out", "as in 24x16"),
        ("generate --rules honor -o file", "This is a file"),
        ("generate --rules honor -o file/out", "cannot be written"),
        ("simulate first-battle --plot plot.jpg", "End the name with .png"),
        ("simulate first-battle --plot file/plot.png", "cannot be written"),
    ],
)
def test_bad_input(line, words, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").touch()
    assert main(line.split()) == 2
    assert words in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


def test_the_report_agrees_with_the_saved_battles_and_the_plot_is_drawn(tmp_path, capsys):
    assert main([*BRIEF, "-n", "4", "--save-dir", str(tmp_path), "--plot", str(tmp_path / "plot.png")]) == 0
    out, err = capsys.readouterr()
    told, battles = json.loads(out), [read_save(path).battle for path in tmp_path.glob("*.defilade")]
    assert not err  # no bar, as this is no terminal
    assert told["rounds"]["mean"] == sum(battle.state.round for battle in battles) / 4
    for row in told["units"]:
        ends = [battle.state.units[row["id"]] for battle in battles]
        assert row["fell"] == sum(unit.fate == "destroyed" for unit in ends) / 4
    for side, row in told["losses"].items():
        left = sum(u.force for battle in battles for u in battle.state.units.values() if u.side == side)
        assert row["strength"] - row["lost"] == left / 4
    assert sum(fall["count"] for fall in told["falls"]) == 4 * sum(row["fell"] for row in told["units"]) > 0
    plot = pygame.image.load(tmp_path / "plot.png")
    assert pygame.mask.from_threshold(plot, (204, 104, 24), (4, 4, 4)).count() > 2000


def test_a_worker_needs_neither_the_window_nor_the_map_reader():
    code = "import sys, game.cli.simulate; print(*{'pygame', 'pytmx', 'scipy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT).strip() == b""


@pytest.mark.skipif(os.name == "nt", reason="It signals a process group, as a POSIX terminal does.")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_reports_the_games_that_finished(jobs, tmp_path):
    process = subprocess.Popen(
        [sys.executable, "-m", "game", *BRIEF, "-n", "999999", "--jobs", jobs, "--save-dir", tmp_path],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    )
    try:
        deadline = time.monotonic() + 60
        while len(list(tmp_path.glob("*.defilade"))) < 3 and time.monotonic() < deadline:
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=30)  # which also waits for the workers, who share the pipes
    finally:
        process.kill()
    told = json.loads(out)
    assert (process.returncode, told["interrupted"]) == (130, True)
    assert told["games"] == sum(told["wins"].values()) + told["draws"] >= 2
    assert err == f"Stopped after {told['games']} of 999999 games.\n"
