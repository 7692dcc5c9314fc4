"""One seeded battle of each bundled scenario, with and without fog, as its text log.

After a deliberate change to the rules or the computer player, record them again with
`python -m tests.golden.playthroughs`, and read the difference.
"""

import dataclasses
from pathlib import Path

from game.engine.history import log_lines
from game.engine.state import REFEREE
from game.files.locate import bundled_scenarios
from game.files.scenario.reader import read_scenario
from game.simulate.run import play_out

CASES = [(name, fog) for name in bundled_scenarios() for fog in (False, True)]


def log_file(name, fog):
    return Path(__file__).with_name("logs") / f"{name}{'-fog' if fog else ''}.log"


def played(name, fog):
    """The whole log; under fog, the log as each side is told it."""
    scenario = read_scenario(bundled_scenarios()[name])
    scenario = dataclasses.replace(scenario, setup=dataclasses.replace(scenario.setup, fog=fog))
    sides = scenario.setup.side_ids
    players = {**dict.fromkeys(sides, "easy" if fog else "normal"), sides[0]: "normal"}
    battle = play_out(scenario, players, 1)
    viewers = sides if fog else [REFEREE]
    return [line for viewer in viewers for line in (f"Seen by {viewer}", *log_lines(battle.journal, viewer))]


if __name__ == "__main__":
    for case in CASES:
        log_file(*case).write_text("\n".join(played(*case)) + "\n", "utf-8")
