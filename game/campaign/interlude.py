"""What a side does between battles. Each function returns the campaign afterwards, or raises Refusal."""

from typing import Any

from msgspec.structs import replace

from game.campaign.fielding import sides_fielded
from game.campaign.muster import parade
from game.campaign.state import Camp, Campaign
from game.engine.decisions import Refusal
from game.engine.setup import Setup
from game.errors import FieldError
from game.files.scenario.reader import MOST_UNITS
from game.plugin.campaign_support import Army, InterludeOption, Veteran
from game.plugin.ruleset import rules_of

_MOST_UNDOS = 50
_NOT_FOR_SALE = "at", "arrives", "reserve", "hidden", "tags", "carried", "commander", "picture"


def setup_between(campaign: Campaign) -> Setup[Any, Any]:
    """Return the set-up whose tables are in force: that of the last battle, or else of the first."""
    chapter = campaign.plan.chapters[campaign.fought[-1].chapter] if campaign.fought else campaign.chapter
    return chapter.battle.setup.setup(None, campaign.plan.pictures)


def sides_in_camp(campaign: Campaign) -> list[str]:
    """Return the sides with choices to make: the campaign's own, and any that bring an army next."""
    battles = [campaign.plan.chapters[name].battle for name in campaign.interlude.offers]
    carrying = (
        side
        for side, camp in campaign.interlude.camps.items()
        if camp.army.units and any(one.carries(side) for one in battles)
    )
    return list(dict.fromkeys((campaign.plan.side, *carrying))) if battles else []


def with_camp(campaign: Campaign, side: str, camp: Camp) -> Campaign:
    camps = campaign.interlude.camps | {side: camp}
    return replace(campaign, interlude=replace(campaign.interlude, camps=camps))


def options_of(campaign: Campaign, side: str) -> list[InterludeOption]:
    """Return what a side can do, and with a reason what it cannot."""
    setup, army = setup_between(campaign), campaign.camp(side).army
    if side not in sides_in_camp(campaign) or not army.units:
        return []
    support = rules_of(setup).campaign
    return [
        one._replace(why_not=one.why_not or _why_too_dear(one.cost, army, support.funds_name))
        for one in support.options(army, setup.tables)
    ]


def _why_too_dear(cost: int, army: Army, funds_name: str) -> str | None:
    if cost > max(army.funds, 0):
        return f"That costs {cost:,} {funds_name}, and you have {army.funds:,}."
    return None


def _deciding_camp(campaign: Campaign, side: str) -> Camp:
    """Return a side's camp. Raises Refusal unless it has choices still to make."""
    if side not in sides_in_camp(campaign):
        raise Refusal("This side has nothing to decide before the next battle.")
    if (camp := campaign.camp(side)).ready:
        raise Refusal("This side is ready for battle. Take that back to change anything.")
    return camp


def with_army(campaign: Campaign, side: str, army: Army) -> Campaign:
    """Give a side another army, as one step to undo. It must be one that the rules can field."""
    if len(army.units) > MOST_UNITS // len(campaign.plan.side_names):
        raise Refusal("That is more units than a battle can hold.")
    if not all(one.id for one in army.units):
        raise Refusal("Each unit needs an id.")
    try:
        position = parade(setup_between(campaign), side, army)
    except FieldError as error:
        raise Refusal(error.cause) from None
    if problem := next((one for one in rules_of(position.setup).schema.validate(position) if one.unit), None):
        raise Refusal(problem.text)
    camp = campaign.camp(side)
    for battle in (campaign.plan.chapters[name].battle for name in campaign.interlude.offers):
        if side in set(sides_fielded(battle, {side: camp.army})) - set(sides_fielded(battle, {side: army})):
            raise Refusal("That would leave nobody to fight the next battle.")
    earlier = (*camp.earlier, camp.army)[-_MOST_UNDOS:]
    since_ruling = None if camp.since_ruling is None else camp.since_ruling + 1
    return with_camp(campaign, side, replace(camp, army=army, earlier=earlier, since_ruling=since_ruling))


def with_ruled_army(campaign: Campaign, side: str, army: Army) -> Campaign:
    """Give a side another army, as a step that only a referee can undo."""
    campaign = with_army(campaign, side, army)
    return with_camp(campaign, side, replace(campaign.camp(side), since_ruling=0))


def choose(campaign: Campaign, side: str, key: str) -> Campaign:
    _deciding_camp(campaign, side)
    option = next((one for one in options_of(campaign, side) if one.key == key), None)
    if option is None or option.why_not:
        raise Refusal(option.why_not if option else "That cannot be done now.")
    army = option.apply()
    return with_army(campaign, side, replace(army, funds=army.funds - option.cost))


def rebuild(campaign: Campaign, side: str, wanted: Army) -> Campaign:
    """Buy the changes that a player has made in the builder. Funds and counts are not theirs to set."""
    old, setup = _deciding_camp(campaign, side).army, setup_between(campaign)
    support = rules_of(setup).campaign
    if support.cost_of_change is None:
        raise Refusal("These rules have no builder.")
    _check_unpriced_keys(old, wanted, support.rider_key)
    units = tuple(
        replace(old.unit(one.id) or Veteran(one.id, {}, recruit=True), entry=one.entry)
        for one in wanted.units
    )
    new = replace(old, units=units, force=wanted.force)
    with_army(campaign, side, new)  # so that only a sound army is priced
    cost = support.cost_of_change(old, new, setup.tables)
    if why := _why_too_dear(cost, old, support.funds_name):
        raise Refusal(why)
    return with_army(campaign, side, replace(new, funds=old.funds - cost))


def _check_unpriced_keys(old: Army, wanted: Army, rider_key: str) -> None:
    """Refuse the keys that no price covers, such as where a unit starts, unless the army has them already."""
    for key in (*_NOT_FOR_SALE, rider_key):
        allowed = [one.entry.get(key) for one in old.units]
        allowed += [one.id for one in wanted.units] if key == rider_key else []
        if any(one.entry.get(key) and one.entry[key] not in allowed for one in wanted.units):
            raise Refusal(f'A unit\'s "{key}" cannot be set to that in the builder.')


def take_back(campaign: Campaign, side: str) -> Campaign:
    """Take back a side's readiness, or else its last choice."""
    camp = campaign.camp(side)
    if camp.ready:
        return with_camp(campaign, side, replace(camp, ready=False))
    if camp.earlier and camp.since_ruling == 0:
        raise Refusal("The referee has changed this army, and only the referee can undo any further.")
    return with_earlier_army(campaign, side)


def with_earlier_army(campaign: Campaign, side: str) -> Campaign:
    """Take back the last change to a side's army."""
    if not (camp := campaign.camp(side)).earlier:
        raise Refusal("There is nothing to undo.")
    army, earlier = camp.earlier[-1], camp.earlier[:-1]
    since_ruling = camp.since_ruling and camp.since_ruling - 1
    return with_camp(campaign, side, replace(camp, army=army, earlier=earlier, since_ruling=since_ruling))


def pick_battle(campaign: Campaign, side: str, chapter: str) -> Campaign:
    _deciding_camp(campaign, side)
    if side != campaign.plan.side or chapter not in campaign.interlude.offers:
        raise Refusal("That battle is not yours to choose.")
    return replace(campaign, interlude=replace(campaign.interlude, chosen=chapter))


def make_ready(campaign: Campaign, side: str) -> Campaign:
    return with_camp(campaign, side, replace(_deciding_camp(campaign, side), ready=True))
