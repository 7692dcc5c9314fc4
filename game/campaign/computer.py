"""The computer's choices between battles."""

from collections.abc import Collection, Iterable, Sequence
from random import Random
from typing import Protocol, TypeVar

from game.campaign.interlude import choose, make_ready, options_of, pick_battle
from game.campaign.state import Campaign
from game.engine.decisions import Refusal

Offer = TypeVar("Offer")
MOST_CHOICES = 500  # in one interlude


class Priced(Protocol):
    """An option, as the rules or a view have it."""

    @property
    def key(self) -> str: ...
    @property
    def cost(self) -> int: ...
    @property
    def worth(self) -> float: ...
    @property
    def why_not(self) -> str | None: ...


def best_buy(options: Iterable[Priced], refused: Collection[str]) -> str | None:
    """Return the key of the option that gives the most strength for its cost, if any gives some."""
    useful = [one for one in options if one.worth > 0 and not one.why_not and one.key not in refused]
    return max(useful, key=lambda one: one.worth / max(one.cost, 0.01)).key if useful else None


def any_battle(offers: Sequence[Offer], seed: int, fought: int) -> Offer:
    """Return the battle that the computer picks from those on offer, after so many have been fought."""
    return Random(f"choice {seed} {fought}").choice(offers)


def decide_for(campaign: Campaign, side: str) -> Campaign:
    """Make a side's choices as the computer does: always the best buy, and any battle."""
    refused = set[str]()
    for _ in range(MOST_CHOICES):
        if (key := best_buy(options_of(campaign, side), refused)) is None:
            break
        try:
            campaign = choose(campaign, side, key)
        except Refusal:
            refused.add(key)
    if side == campaign.plan.side:
        chapter = any_battle(campaign.interlude.offers, campaign.seed, len(campaign.fought))
        campaign = pick_battle(campaign, side, chapter)
    return make_ready(campaign, side)
