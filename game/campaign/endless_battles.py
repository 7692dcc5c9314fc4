"""Making the next battles of an endless campaign."""

import re
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.campaign.muster import deployment_near
from game.campaign.state import Chapter, Endless
from game.campaign.template import Template, template_of
from game.engine.script import Place, Script
from game.files.base.house_rules import tables_for
from game.generate.armies import SIDE_IDS
from game.generate.battle import random_battle
from game.generate.buying import price_under, random_army
from game.generate.plan import ATTACK, BREAKTHROUGH, MEETING, RAID, BattlePlan
from game.generate.recipes import recipe_for
from game.plugin.campaign_support import Army
from game.plugin.registry import rule_set

OWN_SIDE, ENEMY = SIDE_IDS[:2]
_MISSIONS = MEETING, ATTACK, BREAKTHROUGH, RAID
# The enemy's points, as a share of those that the campaign began with.
_FIRST_ODDS, _RISE_A_BATTLE = 0.7, 0.08


class _Risk(NamedTuple):
    words: str
    odds: float  # multiplies the enemy's points
    reward: float  # for a win, as a share of the points that the campaign began with


_RISKS = _Risk("A safe mission", 0.8, 0), _Risk("A fair fight", 1, 0.1), _Risk("A hard mission", 1.25, 0.25)


def make_missions(rules_name: str, terms: Endless, number: int, seed: int) -> list[Chapter]:
    """Return the missions after so many battles: a safe one, a fair one and a hard one.

    This is slow, but does not depend on the army, so it can be done during the battle before.
    """
    rules = rule_set(rules_name)
    random, tables, price = Random(f"endless {seed} {number}"), tables_for(rules), price_under(rules)
    chapters, (fewest, most) = [], recipe_for(rules).force_sizes
    for risk, mission in zip(_RISKS, random.sample(_MISSIONS, len(_RISKS)), strict=True):
        points = round(terms.points * (_FIRST_ODDS + _RISE_A_BATTLE * number) * risk.odds)
        size = min(max(len(random_army(rules, tables, points, random).units), fewest), most)
        plan = BattlePlan(mission, force_size=size)
        made = template_of(random_battle(rules, terms.grid, None, random.randrange(10**9), plan=plan))
        battle = _named(made, terms.name)
        enemy = sum(
            price(one, battle.forces.get(ENEMY), tables) for one in battle.units if one["side"] == ENEMY
        )
        story = f"{risk.words}. The enemy has about {enemy:,} points in the field."
        funds = round(terms.points * risk.reward * rules.campaign.funds_a_point(tables))
        reward = {"win": funds} if risk.reward else {}
        chapters.append(Chapter(id=f"{number + 1}-{mission}", battle=battle, story=story, reward=reward))
    return chapters


def offered_to(army: Army, missions: Iterable[Chapter]) -> dict[str, Chapter]:
    """Return missions by id, each with room for an army in place of the units that it was made with."""
    return {one.id: replace(one, battle=_for_any_army(one.battle, len(army.units))) for one in missions}


def _for_any_army(battle: Template, units: int) -> Template:
    """Return a battle with a deployment place where the campaign's side had its units."""
    setup = battle.setup
    posts = [(one["at"][0], one["at"][1]) for one in battle.units if one["side"] == OWN_SIDE and "at" in one]
    camp = Place(
        "deployment", "Deployment", deployment_near(setup.board.board(), posts, units), deploy=(OWN_SIDE,)
    )
    return replace(
        battle,
        setup=replace(setup, script=Script((*setup.script.places, camp), setup.script.events)),
        units=tuple(one for one in battle.units if one["side"] != OWN_SIDE),
        forces={side: force for side, force in battle.forces.items() if side != OWN_SIDE},
    )


def _named(battle: Template, name: str) -> Template:
    """Return a battle in which the campaign's side has its own name. An enemy that had it takes the other."""
    setup = battle.setup
    swapped = {setup.sides[0].name: name, name: setup.sides[0].name}

    def renamed(text: str) -> str:
        return re.sub("|".join(map(re.escape, swapped)), lambda found: swapped[found[0]], text)

    sides = tuple(
        replace(side, name=renamed(side.name), briefing=renamed(side.briefing)) for side in setup.sides
    )
    return replace(battle, setup=replace(setup, sides=sides, briefing=renamed(setup.briefing)))
