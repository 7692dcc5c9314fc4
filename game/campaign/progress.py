"""Taking a campaign from one battle to the next. Each function returns a new campaign."""

import zlib
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from game.ai.players import HUMAN, default_player
from game.campaign.aftermath import Reward, camps_after, enlisted, verdict_for
from game.campaign.art import map_file_of, with_map_file
from game.campaign.computer import decide_for
from game.campaign.endless_battles import make_missions, offered_to
from game.campaign.fielding import field, sides_fielded
from game.campaign.interlude import setup_between, sides_in_camp
from game.campaign.state import (
    MOST_BATTLES,
    Camp,
    Campaign,
    Chapter,
    Fought,
    Interlude,
    Plan,
    for_ending,
    is_aid,
)
from game.engine.battle import Battle, new_seed
from game.engine.position import Position
from game.engine.wording import clause
from game.errors import BadInput, FieldError
from game.files.base.disk import MOST_BYTES
from game.files.saves.format import Players, Saved, decode_save, encode_save
from game.files.saves.map_art import map_name
from game.files.scenario.reader import AnyScenario
from game.plugin.campaign_support import Army
from game.plugin.registry import rule_set


def begin(
    plan: Plan, players: Mapping[str, str] = {}, seed: int | None = None, army: Army | None = None
) -> Campaign:
    """Return a campaign before its first battle. `army` is its side's, if it starts with one.

    Unless `players` says otherwise, a human has that side, and the computer the others.
    """
    usual = dict.fromkeys(plan.side_names, default_player(rule_set(plan.rules))) | {plan.side: HUMAN}
    camp = Camp(army or Army(funds=plan.funds))
    interlude = Interlude((next(iter(plan.chapters)),), {plan.side: camp})
    return Campaign(
        plan=plan,
        seed=new_seed() if seed is None else seed,
        players=usual | dict(players),
        interlude=interlude,
    )


def awaited(campaign: Campaign) -> list[str]:
    """Return the sides that are not yet ready for the next battle."""
    return [side for side in sides_in_camp(campaign) if not campaign.camp(side).ready]


def with_computers_ready(campaign: Campaign) -> Campaign:
    for side in awaited(campaign):
        if campaign.players[side] != HUMAN:
            campaign = decide_for(campaign, side)
    return campaign


def _armies_setting_out(campaign: Campaign) -> dict[str, Army]:
    setup, armies = setup_between(campaign), campaign.interlude.armies
    set_out = rule_set(campaign.plan.rules).campaign.set_out
    return armies | {
        side: set_out(armies[side], setup.tables).army
        for side in sides_in_camp(campaign)
        if armies[side].units
    }


def next_scenario(campaign: Campaign) -> AnyScenario:
    """Return the next battle, with the armies as they now are. Raises BadInput."""
    chapter = campaign.chapter
    template = replace(chapter.battle, map=map_name(map_file_of(campaign.plan, chapter)))
    try:
        return field(template, _armies_setting_out(campaign), campaign.plan.pictures)
    except FieldError as error:
        raise BadInput(f"{chapter.title} cannot begin. {error.cause}") from None


def first_army(campaign: Campaign, side: str) -> Army | None:
    """Return the units that the first battle gives a side with no army yet, less any that events bring on."""
    if campaign.fought or campaign.camp(side).army.units or side not in campaign.chapter.battle.side_ids:
        return None
    try:
        scenario = next_scenario(campaign)
    except BadInput:  # which is explained on setting out
        return None
    known = {name: unit for name, unit in scenario.start.units.items() if not unit.reserve}
    army = enlisted(
        Position(scenario.setup, replace(scenario.start, units=known)), side, Army(), carried=False
    )
    return army if army.units else None


def battle_seed(campaign: Campaign) -> int:
    return Random(f"battle {campaign.seed} {len(campaign.fought)}").randrange(10**18)


def next_battle(campaign: Campaign) -> Battle[Any, Any]:
    return Battle.begin(next_scenario(campaign), battle_seed(campaign))


def after_battle(campaign: Campaign, battle: Battle[Any, Any], missions: Sequence[Chapter] = ()) -> Campaign:
    """Return the campaign in the interlude that follows a finished battle, or at its end.

    An endless campaign makes its next `missions` here, unless they have been made beforehand.
    """
    plan, chapter, result = campaign.plan, campaign.chapter, battle.state.result
    assert result is not None
    verdict, armies = verdict_for(plan.side, result), _armies_setting_out(campaign)
    before = {side: replace(camp, army=armies[side]) for side, camp in campaign.interlude.camps.items()}
    carried = {side: chapter.battle.carries(side) for side in battle.setup.side_ids}
    funds = for_ending(chapter.reward, result.outcome, verdict) or 0
    reward = Reward(funds, is_aid(chapter.reward, verdict, funds))
    camps = camps_after(battle, before, carried, {plan.side: reward})
    players = Players({side: campaign.players.get(side, HUMAN) for side in battle.setup.side_ids})
    to_play_again = {
        side: replace(camp, earlier=camp.earlier[:1], since_ruling=None, ready=False)
        for side, camp in campaign.interlude.camps.items()
    }
    fought = Fought(
        chapter=chapter.id,
        verdict=verdict,
        outcome=result.outcome,
        reason=result.reason,
        rounds=battle.state.round,
        winners=result.winners,
        before=replace(campaign.interlude, camps=to_play_again, chosen=chapter.id),
        save=zlib.compress(encode_save(Saved(battle, players))),
    )
    campaign = replace(campaign, fought=(*campaign.fought, fought), interlude=Interlude((), camps))
    if plan.endless:
        made = missions or make_missions(plan.rules, plan.endless, len(campaign.fought), campaign.seed)
        return _with_new_battles(campaign, made)
    return with_offers(campaign, for_ending(chapter.next, result.outcome, verdict) or ())


def _with_new_battles(campaign: Campaign, missions: Sequence[Chapter]) -> Campaign:
    plan, camp = campaign.plan, campaign.camp(campaign.plan.side)
    offers = offered_to(camp.army, missions)
    plan = replace(plan, chapters=plan.chapters | offers)
    campaign = replace(campaign, plan=plan, interlude=Interlude((), {plan.side: camp}))  # each enemy is new
    return with_offers(campaign, tuple(offers))


def with_offers(campaign: Campaign, offers: tuple[str, ...]) -> Campaign:
    """Offer those of these battles that can still be fought. If none can, say why."""
    reasons = {name: _why_not_fought(campaign, campaign.plan.chapters[name]) for name in offers}
    possible = tuple(name for name, why in reasons.items() if why is None)
    why = None if possible else next(iter(reasons.values()), None)
    return replace(
        campaign, interlude=replace(campaign.interlude, offers=possible, chosen=None), cut_short=why
    )


def _why_not_fought(campaign: Campaign, chapter: Chapter) -> str | None:
    if len(campaign.fought) >= MOST_BATTLES:
        return f"A campaign has at most {MOST_BATTLES} battles."
    present = sides_fielded(chapter.battle, campaign.interlude.armies)
    sides, own = chapter.battle.setup.sides, campaign.plan.side
    if own in present and len({side.team or side.id for side in sides if side.id in present}) > 1:
        return None
    gone = own if own not in present else next(side.id for side in sides if side.id not in present)
    return clause(campaign.plan.side_names[gone], f"[has] no survivors to fight {chapter.title}.")


def earlier_battle(campaign: Campaign, number: int) -> Saved:
    """Return a battle that has been fought, counting from 0. Raises BadInput."""
    fought, plan = campaign.fought[number], campaign.plan
    try:
        battle, seating = decode_save(zlib.decompressobj().decompress(fought.save, MOST_BYTES).decode())
    except (zlib.error, UnicodeDecodeError):
        raise BadInput("The record of this battle is damaged.") from None
    return Saved(with_map_file(battle, map_file_of(plan, plan.chapters[fought.chapter])), seating)


def branch(campaign: Campaign, number: int) -> Campaign:
    """Return the campaign as it stood just before a battle, with new dice to come."""
    fought, interlude = campaign.fought[:number], campaign.fought[number].before
    return replace(campaign, seed=new_seed(), fought=fought, interlude=interlude, cut_short=None)
