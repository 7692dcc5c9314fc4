"""What a finished battle leaves of each side: its survivors, their records, and its fallen."""

from collections.abc import Mapping
from functools import partial
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.campaign.state import Camp, Fallen, Service
from game.engine.battle import Battle
from game.engine.endings import has_resigned
from game.engine.history import History, witnessed
from game.engine.position import AnyPosition, Position
from game.engine.state import REFEREE, Result, Unit
from game.files.scenario.export import force_data
from game.files.scenario.writer import entry_of
from game.plugin.campaign_support import Aftermath, Army, Casualty, Homecoming, Verdict, Veteran
from game.plugin.ruleset import rules_of
from game.rulekit.deeds import Deeds, deeds_of

OF_ONE_BATTLE = "id", "side", "at", "arrives", "reserve", "hidden", "tags"  # keys that no veteran keeps


class Reward(NamedTuple):
    funds: int = 0
    is_aid: bool = False  # it is more than a win would have brought


def verdict_for(side: str, result: Result) -> Verdict:
    return "draw" if result.winner is None else "win" if side in result.winners else "lose"


def _veteran(position: AnyPosition, army: Army, unit: Unit) -> Veteran:
    entry = {key: value for key, value in entry_of(position, unit).items() if key not in OF_ONE_BATTLE}
    return replace(army.unit(unit.id) or Veteran(unit.id, {}), entry=entry)


def enlisted(start: AnyPosition, side: str, army: Army, carried: bool) -> Army:
    """Return an army with the units that a scenario has added. Each takes the place of any with its id."""
    own = [unit for unit in start.units.values() if unit.side == side]
    for unit in own:
        army = army.with_unit(_veteran(start, army, unit))
    if side not in start.setup.forces:
        return army
    # An army that sat this battle out has another force than the one that fought it, and gives way to that.
    units = army.units if carried else tuple(one for one in army.units if one.id in start.units)
    return replace(army, units=units, force=force_data(start, side))


def _as_it_stands(end: AnyPosition, side: str, before: Army) -> Homecoming:
    army, fallen = before, []
    for unit in (unit for unit in end.units.values() if unit.side == side):
        if not unit.is_lost:
            army = army.with_unit(_veteran(end, before, unit))
        else:
            army = army.without(unit.id)
            if unit.fate not in rules_of(end.setup).presentation.regrouped:
                fallen.append(Casualty(unit.name, unit.fate, unit.id))
    if side in end.setup.forces:
        army = replace(army, force=force_data(end, side) if army.units else None)
    return Homecoming(army, fallen=tuple(fallen))


def camps_after(
    battle: Battle[Any, Any],
    before: Mapping[str, Camp],
    carried: Mapping[str, bool],
    rewards: Mapping[str, Reward],
) -> dict[str, Camp]:
    """Return every side's camp after a battle. `carried` says whether each brought its army to it."""
    setup, rules, result = battle.setup, rules_of(battle.setup), battle.state.result
    assert result is not None
    start, end = Position(setup, battle.scenario.start), Position(setup, battle.state)
    states = [*History(battle.scenario, battle.journal).round_starts(), battle.state]
    log = [event for event in battle.journal if witnessed(event, REFEREE)]
    of_units = deeds_of(setup, states, log, lambda unit: [unit.id])
    of_champions = deeds_of(setup, states, log, rules.presentation.champions)
    camps = {side: Camp(camp.army, camp.records, camp.fallen) for side, camp in before.items()}
    for side in setup.side_ids:
        camp = camps.get(side, Camp())
        army = enlisted(start, side, camp.army, carried[side])
        resigned = has_resigned(battle.state, side)
        reward = Reward() if resigned else rewards.get(side, Reward())
        army = replace(army, funds=army.funds + reward.funds)
        aftermath = Aftermath(
            start=start,
            end=end,
            side=side,
            verdict=verdict_for(side, result),
            resigned=resigned,
            deeds={one.name: one for one in of_units if one.side == side},
            champions_deeds={one.name: one for one in of_champions if one.side == side},
            random=Random(f"aftermath {battle.state.dice.seed} {side}"),
            before=army,
            as_it_stands=_as_it_stands(end, side, army),
            veteran=partial(_veteran, end, army),
        )
        home = rules.campaign.come_home(aftermath)
        if reward.funds:
            home = home._replace(news=(_reward_news(reward, rules.campaign.funds_name), *home.news))
        served = {unit: did for unit, did in aftermath.deeds.items() if _came_on(end, unit)}
        camps[side] = _camp_after(camp, setup.title, served, home)
    return camps


def _reward_news(reward: Reward, funds_name: str) -> str:
    funds = f"{reward.funds:,} {funds_name}"
    return (
        f"Aid of {funds} comes in, to help the army recover." if reward.is_aid else f"The reward is {funds}."
    )


def _came_on(end: AnyPosition, unit: str) -> bool:
    return unit not in end.units or not end.units[unit].is_to_come


def _camp_after(camp: Camp, title: str, deeds: Mapping[str, Deeds], home: Homecoming) -> Camp:
    records = dict(camp.records)
    for unit, did in deeds.items():
        defeated, taken = (tuple(dict.fromkeys(names)) for names in (did.defeated, did.taken))
        records[unit] = *records.get(unit, ()), Service(title, did.attacks, did.harm, defeated, taken)
    fallen = (Fallen(one.name, one.fate, title, records.get(one.unit, ())) for one in home.fallen)
    kept = {one.id: records[one.id] for one in home.army.units if one.id in records}
    return Camp(home.army, kept, (*camp.fallen, *fallen), home.news)
