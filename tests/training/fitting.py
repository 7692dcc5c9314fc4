"""Fitting a value to games by temporal differences: each position learns from those that followed it."""

import numpy as np

from game.ai.expert.features import Features
from game.ai.expert.value import Value, chance_of
from tests.training.samples import joined

UNIT_WIDTH, OBJECTIVE_WIDTH, HIDDEN_WIDTH = 40, 24, 40
TRACE = 0.5  # how much of a position's target still comes from beyond the next round
BATCH, RATE, DECAY = 256, 2e-3, 0.5
SMOOTHING = 0.99  # the weights that are kept are a running mean


def blank_value(features, random):
    units, objectives, teams = (
        one.shape[-1] for one in (features.units, features.objectives, features.teams)
    )
    summary = 2 * UNIT_WIDTH + OBJECTIVE_WIDTH + 2 * teams
    arrays = []
    for inputs, width in ((units, UNIT_WIDTH), (objectives, OBJECTIVE_WIDTH), (summary, HIDDEN_WIDTH)):
        arrays += [random.normal(0, 0.5 / inputs**0.5, (inputs, width)), np.full(width, 0.1)]
    arrays += [random.normal(0, 0.05, HIDDEN_WIDTH), np.zeros(summary)]
    return Value(*(one.astype(np.float32) for one in arrays))


def widened(value, features):
    """A value that also takes the figures that these features have at their ends, and so far ignores them."""
    units, objectives, teams = (one.shape[-1] for one in features[::2])
    known = (len(value.hidden) - 2 * UNIT_WIDTH - OBJECTIVE_WIDTH) // 2
    ends = np.repeat([UNIT_WIDTH + OBJECTIVE_WIDTH + known, len(value.hidden)], teams - known)
    return value._replace(
        unit=np.pad(value.unit, ((0, units - len(value.unit)), (0, 0))),
        objective=np.pad(value.objective, ((0, objectives - len(value.objective)), (0, 0))),
        hidden=np.insert(value.hidden, ends, 0, axis=0),
        direct=np.insert(value.direct, ends, 0),
    )


def gradient(value, features, targets):
    """The slope of the mean cross-entropy, for each weight."""
    layers = value.layers(features)
    error = (chance_of(layers.log_odds) - targets) / len(targets)
    signed = np.stack([error, -error], 1)[:, :, None]
    hidden = signed * value.output * (layers.hidden > 0)
    summary = (flat(hidden) @ value.hidden.T).reshape(layers.summary.shape) + signed * value.direct
    width, ground = len(value.unit_bias), len(value.objective_bias)
    other = width + ground + features.teams.shape[-1]
    forces = summary[:, :, :width] + summary[:, ::-1, other : other + width]
    units = features.unit_shares.swapaxes(1, 2) @ forces * (layers.units > 0)
    objectives = summary[:, :, None, width : width + ground] * features.objective_shares[:, None, :, None]
    objectives *= layers.objectives > 0
    slopes = []
    for inputs, slope in (
        (features.units, units),
        (features.objectives, objectives),
        (layers.summary, hidden),
    ):
        slopes += [flat(inputs).T @ flat(slope), flat(slope).sum(axis=0)]
    return Value(*slopes, signed.ravel() @ flat(layers.hidden), signed.ravel() @ flat(layers.summary))


def flat(array):
    return array.reshape(-1, array.shape[-1])


class Shelf:
    """The positions of games with about as many units, which are padded to one size."""

    def __init__(self, games):
        self.games, self.features = games, joined([game.features for game in games])
        self.size = len(self.features.units)

    def rows(self, rows):
        return Features(*(one[rows] for one in self.features))

    def chances(self, value):
        return np.concatenate(
            [value.chances(self.rows(slice(at, at + 1024))) for at in range(0, self.size, 1024)]
        )

    def targets(self, value, trace=TRACE):
        chances, targets, row = (self.chances(value) - 0.5).tolist(), [], self.size
        for game in reversed(self.games):
            ahead, keep = game.merit - 0.5, trace ** min(game.rounds / len(game.signs), 1)
            for sign in game.signs[::-1].tolist():
                row -= 1
                targets.append(sign * ahead)
                ahead = keep * ahead + (1 - keep) * sign * chances[row]
        return np.array(targets[::-1], np.float32) + 0.5


def shelves_of(games):
    sizes = [game.features.units.shape[1] > 12 for game in games]
    return [
        Shelf([one for one, its in zip(games, sizes, strict=True) if its == size])
        for size in sorted({*sizes})
    ]


def error_on(games, value):
    """The mean squared error of a value, against how the games ended."""
    return np.concatenate(
        [(one.chances(value) - one.targets(value, 1)) ** 2 for one in shelves_of(games)]
    ).mean()


def fitted(games, value, steps, seed):
    """A value after about so many steps of Adam, from a blank one if there is none."""
    random, shelves = np.random.default_rng(seed), shelves_of(games)
    is_blank, value = value is None, value or blank_value(games[0].features, random)
    weights, kept = (Value(*(one.copy() for one in value)) for _ in range(2))
    means, squares = ([np.zeros_like(one) for one in value] for _ in range(2))
    step = 0
    while step < steps:
        targets = [shelf.targets(kept, 1 if is_blank and not step else TRACE) for shelf in shelves]
        batches = [
            (place, rows)
            for place, shelf in enumerate(shelves)
            for rows in np.array_split(random.permutation(shelf.size), max(shelf.size // BATCH, 1))
        ]
        for number in random.permutation(len(batches)):
            place, rows = batches[number]
            slopes, step = gradient(weights, shelves[place].rows(rows), targets[place][rows]), step + 1
            rate = RATE * min(step / 50, 1) * (1 - 0.999**step) ** 0.5
            for weight, slope, mean, square, smooth in zip(
                weights, slopes, means, squares, kept, strict=True
            ):
                mean += 0.1 * (slope - mean)
                square += 0.001 * (slope * slope - square)
                weight -= rate * (mean / (np.sqrt(square) + 1e-7) + DECAY * weight)
                smooth += (1 - SMOOTHING) * (weight - smooth)
    return kept
