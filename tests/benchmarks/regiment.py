"""Loading a regiment of 5,000 recruits: `python -m tests.benchmarks.regiment`."""

from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.files.forces import read_force
from tests.benchmarks.timing import best_of

RECRUITS = 5000
UNIT = """[[units]]
id = "{0}"
members = "{0}.csv"
weapons = [{{ name = "Assault rifle", damage = "3D", skill = "Gun Combat (slug rifles)" }}]
"""


def write_regiment(folder, sheets):
    random, text, parts = Random(1), "", [f"unit-{number}" for number in range(sheets)]
    for name in parts:
        rows = (
            f"Recruit {number},{random.randint(4, 12)},{random.randint(0, 3)},{random.randint(0, 2)},1\n"
            for number in range(RECRUITS // sheets)
        )
        (folder / f"{name}.csv").write_text(
            "Name,Endurance,Gun Combat (slug rifles),Melee,Recon\n" + "".join(rows)
        )
        text += UNIT.format(name)
    while len(parts) > 1:
        groups = {f"over-{parts[first]}": parts[first : first + 5] for first in range(0, len(parts), 5)}
        text += "".join(f'[[formations]]\nid = "{name}"\nof = {of}\n' for name, of in groups.items())
        parts = list(groups)
    (folder / "regiment.toml").write_text(text)
    return folder / "regiment.toml"


if __name__ == "__main__":
    for sheets in (1, 500):
        with TemporaryDirectory() as folder:
            load = partial(read_force, write_regiment(Path(folder), sheets))
            (top,) = load().tops
            print(f"{top.size:,} recruits in {sheets} file(s): {best_of(load) * 1e3:.0f} ms")
