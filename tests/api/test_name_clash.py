"""`import defilade` beside a user's own game.py."""

import os
import subprocess
import sys
from pathlib import Path

THEIRS = 'print("their game runs")\nboard = "their board"\n'
PLAYS = """
import concurrent.futures, multiprocessing
import defilade, game

if __name__ == "__main__":
    with concurrent.futures.ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        print(defilade.simulate(defilade.load_scenario("first-battle"), games=2, executor=pool).games)
"""


def output(folder, *arguments):
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    command = [sys.executable, *arguments]
    return subprocess.check_output(command, cwd=folder, env=environment, text=True).splitlines()


def test_their_file_is_not_run_by_defilade_or_its_workers_and_is_still_theirs_to_import(tmp_path):
    (tmp_path / "game.py").write_text(THEIRS)
    (tmp_path / "study.py").write_text(f"{PLAYS}    print(game.board)")
    assert output(tmp_path, "study.py") == ["2", "their game runs", "their board"]


def test_their_file_may_be_imported_first(tmp_path):
    (tmp_path / "game.py").write_text(THEIRS)
    program = "import game, defilade, defilade.plugin; print(game.board)"
    assert output(tmp_path, "-c", program) == ["their game runs", "their board"]


def test_their_script_may_itself_be_called_game(tmp_path):
    (tmp_path / "game.py").write_text(PLAYS)
    assert output(tmp_path, "game.py") == ["2"]
