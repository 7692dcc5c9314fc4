"""A campaign in its second battle, and the record of the table that served it, in each format."""

import shutil
from pathlib import Path

import pytest

from game.campaign import progress
from game.campaign.save import VERSION, read_campaign_save
from game.engine.history import log_lines
from game.engine.state import REFEREE
from game.hosting.network.resume import resume_table
from game.plugin.registry import rule_set_names
from game.simulate.run import play_out

FOLDER = Path(__file__).with_name("released") / "campaigns"
NAMES = [f"format-{version}-{rules}" for version in range(1, VERSION + 1) for rules in rule_set_names()]


@pytest.mark.parametrize("name", NAMES)
def test_a_campaign_opens_whole_and_plays_to_its_end(name):
    campaign, (battle, _) = read_campaign_save(FOLDER / f"{name}.campaign")
    log = (FOLDER / f"{name}.log").read_text("utf-8").splitlines()
    assert list(log_lines(battle.journal, REFEREE)) == log
    assert [one.chapter for one in campaign.fought] == ["one"] and not campaign.is_over
    finished = play_out(battle, {"blue": "random", "red": "random"}, 1)
    assert progress.after_battle(campaign, finished).is_over


@pytest.mark.parametrize("name", NAMES)
def test_a_table_resumes_with_its_links_its_computer_and_its_chat(name, tmp_path):
    for file in FOLDER.glob(f"{name}.*"):
        shutil.copy(file, tmp_path)
    table = resume_table(tmp_path / f"{name}.table")
    table.files.close()
    assert [int(one.token) for one in table.record.seats] == [1, 2, 3, 4]
    assert [one.computer for one in table.record.player_seats] == [None, "easy"]
    assert [line.text for line in table.record.chat] == ["Ready when you are."]
    assert table.host.battle.state.round == 2
