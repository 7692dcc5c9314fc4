"""The public names are those that the manual lists, and need no pygame."""

import re
import subprocess
import sys
from pathlib import Path

import defilade

ROOT = Path(__file__).parents[2]


def test_the_manual_lists_every_public_name_and_attribute():
    manual = (ROOT / "docs/python.md").read_text("utf-8")
    rows = dict(re.findall(r"^\| `(\w+)[^|]*\|(.*)", manual, re.MULTILINE))
    assert sorted(rows) == sorted(defilade.__all__)
    for name in rows.keys() - {"Player"}:
        thing = getattr(defilade, name)
        assert thing.__doc__, name
        if isinstance(thing, type) and name not in ("Command", "Refusal", "BadInput"):
            public = {one for one in (*vars(thing), *thing.__annotations__) if not one.startswith("_")}
            assert public <= set(re.findall(r"`(\w+)", rows[name])), name


def test_a_whole_study_imports_no_pygame(tmp_path):
    code = f"""
import sys, defilade
scenario = defilade.load_scenario("first-battle")
battle = defilade.Battle(scenario)
str(battle.view()), defilade.terrain(battle), defilade.simulate(scenario, 1)
battle.save({str(tmp_path / "a.defilade")!r})
defilade.load_battle({str(tmp_path / "a.defilade")!r})
print(*{{"pygame", "pytmx"}} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT).strip() == b""
