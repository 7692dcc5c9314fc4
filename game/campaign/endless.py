"""Beginning a campaign that makes its own battles, each harder than the last, until its army is gone."""

from collections.abc import Mapping
from random import Random
from typing import Any

from game.board.grid import Grid
from game.campaign import progress
from game.campaign.endless_battles import OWN_SIDE, make_missions, offered_to
from game.campaign.state import Campaign, Endless, Plan
from game.engine.battle import new_seed
from game.files.base.house_rules import tables_for
from game.generate.buying import points_of, price_under, random_army
from game.generate.recipes import recipe_for
from game.generate.recruiter import Recruiter
from game.plugin.campaign_support import Army
from game.plugin.ruleset import RuleSet

_STORY = (
    "The war has no end in sight. Choose each mission: a harder one pays more, and the enemy grows stronger "
    "with every battle. The campaign lasts as long as your army does."
)


def starting_army(rules: RuleSet[Any, Any], seed: int) -> Army:
    """Return a random army of the usual size for these rules. Raises BadInput if they cannot make one."""
    tables, random, price = tables_for(rules), Random(f"army {seed}"), price_under(rules)
    entries, force = Recruiter(rules, tables, Random(0)).sized(recipe_for(rules).usual_force)
    return random_army(rules, tables, sum(price(entry, force, tables) for entry in entries), random)


def begin_endless(
    rules: RuleSet[Any, Any],
    grid: Grid,
    players: Mapping[str, str],
    seed: int | None = None,
    army: Army | None = None,
) -> Campaign:
    """Return an endless campaign before its first battle. Its sides are blue and red. Raises BadInput."""
    seed = new_seed() if seed is None else seed
    army = army or starting_army(rules, seed)
    name = Random(f"name {seed}").choice(recipe_for(rules).armies)
    terms = Endless(grid, points_of(rules, tables_for(rules), army), name)
    chapters = offered_to(army, make_missions(rules.name, terms, 0, seed))
    plan = Plan(
        title=f"The long war of the {name.removeprefix('The ')}",
        rules=rules.name,
        side=OWN_SIDE,
        story=_STORY,
        chapters=chapters,
        endless=terms,
    )
    campaign = progress.begin(plan, players, seed, army)
    return progress.with_offers(campaign, tuple(chapters))
