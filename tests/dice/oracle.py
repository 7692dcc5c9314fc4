"""The wild die and bonus dice, written independently in icepool."""

import icepool


def wild_pool(count, bonus=0, depth=14):
    exploding = icepool.d6.explode(depth=depth)
    others = icepool.d6.pool(count - 1)
    kept, fumbled = others.sum(), others.lowest(max(count - 2, 0)).sum()
    total = exploding.map(lambda wild: fumbled if wild == 1 else kept + wild)
    return total + bonus @ exploding if bonus else total


def losses(margin):
    """The rule page's table: 1 force for every 3 points, or part, at most 10."""
    table = margin.map(lambda points: min(max(-(-points // 3), 0), 10))
    return {loss: float(table.probability(loss)) for loss in table}
