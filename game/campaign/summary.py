"""The end of a campaign in words, with its grade."""

from typing import NamedTuple

from game.campaign.state import Campaign, Service
from game.engine.wording import counted, joined

_GRADES = (("A", 0.85), ("B", 0.7), ("C", 0.5), ("D", 0.3), ("E", 0.0))
# The shares of the grade: the ending, the battles won, and the units brought home.
_ENDING, _BATTLES, _SURVIVORS = 0.4, 0.35, 0.25
_ENDINGS = {"Victory": 1, "Stalemate": 0.5, "Defeat": 0}
_ENDLESS_WINS = 8  # that count as much as a won ending


class Summary(NamedTuple):
    headline: str
    grade: str
    lines: tuple[str, ...]


def record_text(record: tuple[Service, ...]) -> str:
    """Return all of a unit's service in one line."""
    if not record:
        return "Has not yet fought."
    return f"{counted(len(record), 'battle')}; {deeds_text(*record)}."


def deeds_text(*record: Service) -> str:
    """Return what a unit did in these battles together."""
    attacks, harm = sum(one.attacks for one in record), sum(one.harm for one in record)
    parts = [f"{counted(attacks, 'attack')}, for {harm} harm" if attacks else "no attacks"]
    for verb, names in (
        ("defeated", [name for one in record for name in one.defeated]),
        ("took", [name for one in record for name in one.taken]),
    ):
        if names:
            parts.append(f"{verb} {joined(dict.fromkeys(names))}")
    return "; ".join(parts)


def summary_of(campaign: Campaign) -> Summary:
    """Return how a campaign that is over went for its side."""
    camp, verdicts = campaign.camp(campaign.plan.side), [one.verdict for one in campaign.fought]
    wins, draws, losses = (verdicts.count(verdict) for verdict in ("win", "draw", "lose"))
    served = [one for one in camp.army.units if one.id in camp.records]
    alive, fallen = len(served), len(camp.fallen)
    headline = "Victory" if campaign.is_won else "Stalemate" if verdicts[-1] == "draw" else "Defeat"
    ending = min(wins / _ENDLESS_WINS, 1) if campaign.plan.endless else _ENDINGS[headline]
    score = (
        _ENDING * ending
        + _BATTLES * (wins + draws / 2) / len(verdicts)
        + _SURVIVORS * alive / max(alive + fallen, 1)
    )
    lines = [
        *filter(None, [campaign.cut_short]),
        f"{counted(len(verdicts), 'battle')}: {wins} won, {draws} drawn and {losses} lost.",
        f"{counted(alive, 'unit')} came home, and the roll of honour has {counted(fallen, 'name')}.",
    ]
    harm = {unit: sum(service.harm for service in record) for unit, record in camp.records.items()}
    if best := max(served, key=lambda one: harm[one.id], default=None):
        lines.append(f"Foremost was {best.name}: {record_text(camp.records[best.id])}")
    return Summary(headline, next(grade for grade, least in _GRADES if score >= least), tuple(lines))
