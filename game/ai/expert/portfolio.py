"""The simple plans from which a search sets out. Unit by unit, it would miss what pays only if all do it."""

from collections.abc import Iterator, Mapping, Sequence

from game.ai.expert.lineup import Lineup
from game.aikit.fight_model import Stance

Plan = dict[str, Stance]  # by unit
Stances = Mapping[str, Sequence[Stance]]
_FAR_OFF = 1000  # steps


def staying(stances: Stances) -> Plan:
    return {unit: its[0] for unit, its in stances.items()}


def portfolio(lineup: Lineup, start: Plan, stances: Stances) -> Iterator[Plan]:
    """Yield staying put, and advancing: each unit on the nearest objective to be taken, or all on one.

    Each advance comes both at a pace that keeps the units' attacks, and at full speed.
    """
    yield start
    if not len(lineup.prizes.worth):
        return
    rows, cells = lineup.rows, lineup.start.cells[:, 0]
    to_go = {unit: lineup.prizes.to_go[rows[unit], :, cells[rows[unit]]] for unit in stances}
    nearest = {
        unit: int((steps + _FAR_OFF * lineup.prizes.owns[0]).argmin()) for unit, steps in to_go.items()
    }
    for goals in (nearest, *(dict.fromkeys(stances, goal) for goal in range(len(lineup.prizes.worth)))):
        foremost_first = {unit: goals[unit] for unit in sorted(stances, key=lambda u: to_go[u][goals[u]])}
        for keeps_attacks in (True, False):
            yield _advance(lineup, start, stances, foremost_first, keeps_attacks)


def _advance(
    lineup: Lineup, start: Plan, stances: Stances, goals: dict[str, int], keeps_attacks: bool
) -> Plan:
    plan = dict(start)
    for unit, goal in goals.items():
        taken = {one.cell for name, one in plan.items() if name != unit}
        to_go, place = lineup.prizes.to_go[lineup.rows[unit], goal], lineup.ground.place
        plan[unit] = min(
            (one for one in stances[unit] if one.cell not in taken),
            key=lambda one: (keeps_attacks and not one.attacks, to_go[place(one.cell)]),
            default=plan[unit],
        )
    return plan
