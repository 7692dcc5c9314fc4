from pathlib import Path

from defilade.testing import RuleSetSuite


class TestSkirmish(RuleSetSuite):
    scenario_file = Path(__file__).with_name("glade.toml")
