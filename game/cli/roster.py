"""`defilade roster`"""

from argparse import Namespace

from game.cli.output import print_json, print_table
from game.cli.streams import print_lines, warn
from game.files.base.file_kind import require_kind
from game.files.forces import read_force
from game.files.locate import find_force
from game.rules.mercenary.formations import Element


def run(args: Namespace) -> None:
    path = find_force(args.file)
    require_kind(path, "force")
    force = read_force(path)
    warn(force.warnings)
    if args.json:
        print_json({"name": force.name, "units": [_as_json(element) for element in force.elements.values()]})
        return
    for element in force.elements.values():
        print_table(("", "Figure", "Working"), element.rows(), f"{element.name} ({element.organisation})")
    print_lines(f"Organisation of {force.name}")
    for depth, element in force.chart():
        roster = element.roster
        figures = f"Morale {roster.morale}, {', '.join(map(str, roster.weapons))}" if roster else "no roster"
        indent = "  " * (depth + 1)
        print_lines(f"{indent}{element.name}: {element.organisation} of {element.size:,}; {figures}")
        print_lines(*(f"{indent}  ({difference})" for difference in element.differences))


def _as_json(element: Element) -> dict[str, object]:
    roster = element.roster
    return {
        "id": element.id,
        "organisation": element.organisation,
        "size": element.size,
        "morale": roster and roster.morale,
        "endurance": roster and roster.endurance,
        "attacks": roster and [str(weapon) for weapon in roster.weapons],
        "traits": roster and roster.traits,
    }
