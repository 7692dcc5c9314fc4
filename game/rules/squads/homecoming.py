"""Who comes back from a battle: the knocked-out, the bailed-out, prisoners and the wounded."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.state import REMOVED
from game.engine.wording import clause, counted
from game.plugin.campaign_kit import earnings, own_units, passes, pay_news, with_counts, with_entry
from game.plugin.campaign_support import Aftermath, Casualty, Homecoming, Veteran
from game.rules.squads.builder import price
from game.rules.squads.tables import SquadsTables
from game.rules.squads.units import BAILED_OUT, SURRENDERED, Troops
from game.rules.squads.wounds import DEAD

FULL, EXPERIENCE = "full", "experience"  # a squad's counts: its men at full strength, and towards promotion
SquadsAftermath = Aftermath[Troops, SquadsTables]


class _Return(NamedTuple):
    veteran: Veteran | None
    news: str = ""
    fate: str = ""  # if it is gone


def come_home(aftermath: SquadsAftermath) -> Homecoming:
    tables = aftermath.end.tables
    pay = earnings(aftermath, tables.campaign.pay, partial(price, force=None, tables=tables))
    army = replace(aftermath.before, funds=aftermath.as_it_stands.army.funds + pay)
    news, fallen = [pay_news(aftermath, pay)], []
    for unit in own_units(aftermath):
        if unit.fate == REMOVED:
            back = _Return(None, fate=REMOVED)
        else:
            back = (_character if unit.is_character else _squad)(aftermath, unit)
        army = army.with_unit(back.veteran) if back.veteran else army.without(unit.id)
        news += [back.news] if back.news else []
        fallen += [] if back.veteran else [Casualty(unit.name, back.fate, unit.id)]
    for one in army.units:
        if "leads" in one.entry and army.unit(one.entry["leads"]) is None:
            army = army.with_unit(with_entry(one, leads=None))
    return Homecoming(army, tuple(news), tuple(fallen))


def _squad(aftermath: SquadsAftermath, unit: Troops) -> _Return:
    table, verdict = aftermath.end.tables.campaign, aftermath.verdict
    if unit.afterwards == "captured" or (unit.fate == SURRENDERED and verdict != "win"):
        return _Return(None, clause(unit.name, "[is] in enemy hands."), "taken prisoner")
    down = max(aftermath.start.units.get(unit.id, unit).men - unit.men, 0)
    standing, story = unit.men, []
    if unit.afterwards == "missing":
        standing = passes(aftermath.random, unit.men, table.stragglers_on)
        story.append(f"of {counted(unit.men, 'man', 'men')} missing, {standing or 'none'} came in")
    elif unit.fate in (BAILED_OUT, SURRENDERED):
        how = "rejoined" if unit.fate == BAILED_OUT else "got free"
        story.append(f"{counted(standing, 'man', 'men')} {how}")
    recovered = passes(aftermath.random, down, table.returns_on[verdict])
    if down:
        story.append(f"of {counted(down, 'man', 'men')} knocked out, {recovered or 'none'} recovered")
    news = f"{unit.name}: {'; '.join(story)}." if story else ""
    if not (men := standing + recovered):
        return _Return(None, news, "missing" if unit.afterwards == "missing" else "wiped out")
    veteran = aftermath.veteran(unit)
    earned = 0 if aftermath.resigned or unit.is_to_come else table.experience[verdict]
    counts = {
        FULL: max(veteran.counts.get(FULL, 0), unit.full),
        EXPERIENCE: veteran.counts.get(EXPERIENCE, 0) + earned,
    }
    veteran = with_entry(veteran, squad=str(unit.shorthand._replace(men=men)), condition=None)
    return _Return(with_counts(veteran, **counts), news)


def _character(aftermath: SquadsAftermath, unit: Troops) -> _Return:
    assert unit.body is not None and unit.unhurt is not None
    table, fate = aftermath.end.tables.campaign, unit.body.fate
    if fate == DEAD:
        return _Return(None, f"{unit.name} is dead.", "killed")
    if fate and aftermath.verdict == "lose" and not passes(aftermath.random, 1, table.returns_on.lose):
        return _Return(None, f"{unit.name} was left on the field, {fate}.", "taken prisoner")
    wounds = [
        max(full - max(left + table.heals, 1), 0) for full, left in zip(unit.unhurt, unit.body, strict=True)
    ]
    # Leaving the field parts a character from the squad, which is no choice of the player's.
    leads = aftermath.start.units.get(unit.id, unit).aboard if unit.fate else unit.aboard
    veteran = with_entry(
        aftermath.veteran(unit), leads=leads, condition={"wounds": wounds} if any(wounds) else None
    )
    if unit.body == unit.unhurt:
        return _Return(veteran)
    health = f"still has {counted(sum(wounds), 'point')} of wounds" if any(wounds) else "is fit again"
    return _Return(veteran, f"{unit.name} was {fate or 'wounded'}, and {health}.")
