"""Exact odds for 6D with three bonus dice against Durability 12: `python -m tests.benchmarks.odds`."""

from game.dice.odds import cases
from game.dice.pools import Wild, sum_of
from game.rules.honor.attacks import OffenseRoll, offense_odds
from tests.benchmarks.timing import best_of
from tests.dice.oracle import losses, wild_pool

# Six explosions take any total past the last threshold, so this is the least depth that is exact.
DEPTH = 6


def ours():
    for cached in (offense_odds, cases, sum_of):
        cached.cache_clear()
    return offense_odds(OffenseRoll(Wild(6, ("a", "b", "c")), 0, 12, Wild(0), 3, 10))


def theirs():
    return losses(wild_pool(6, 3, DEPTH) - 12)


if __name__ == "__main__":
    mine, rival = best_of(ours, calls=50), best_of(theirs, calls=5)
    gap = max(abs(chance - theirs()[loss]) for loss, chance in ours().items())
    print(f"Defilade, caches cleared: {mine * 1e3:.3f} ms\nicepool, warm: {rival * 1e3:.2f} ms")
    print(f"{rival / mine:.1f} times faster; the largest difference is {gap:.1e}")
