"""The fitted value: a small neural network, from a position's features to the chance of winning.

One layer reads each unit and another each objective, so any number of them will do. Their sums go with the
team's own figures through a last layer, once for each team, and the difference is the log of the odds.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.ai.expert.features import Features
from game.ai.expert.ground import AnyModel
from game.aikit.fight_model import Floats


class Layers(NamedTuple):
    """What the network works out on the way. Fitting needs them all."""

    units: Floats
    objectives: Floats
    summary: Floats
    hidden: Floats
    log_odds: Floats


class Value(NamedTuple):
    """The network's weights."""

    unit: Floats
    unit_bias: Floats
    objective: Floats
    objective_bias: Floats
    hidden: Floats
    hidden_bias: Floats
    output: Floats
    direct: Floats  # from the summary, past the last layer

    def layers(self, features: Features) -> Layers:
        units = _layer(features.units, self.unit, self.unit_bias)
        objectives = _layer(features.objectives, self.objective, self.objective_bias)
        forces = features.unit_shares @ units
        ground = (features.objective_shares[:, None, None] @ objectives)[:, :, 0]
        summary = np.concatenate(
            [forces, ground, features.teams, forces[:, ::-1], features.teams[:, ::-1]], 2
        )
        hidden = _layer(summary, self.hidden, self.hidden_bias)
        log_odds = (hidden[:, 0] - hidden[:, 1]) @ self.output + (summary[:, 0] - summary[:, 1]) @ self.direct
        return Layers(units, objectives, summary, hidden, log_odds)

    def chances(self, features: Features) -> Floats:
        """Return the first team's chance of winning from each placing."""
        return chance_of(self.layers(features).log_odds)


def chance_of(log_odds: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(log_odds / 2), np.float32)


def _layer(inputs: Floats, weights: Floats, bias: Floats) -> Floats:
    sums: Floats = inputs.reshape(-1, len(weights)) @ weights  # one product is far quicker than a stack
    sums += bias
    return np.maximum(sums, 0, out=sums).reshape(*inputs.shape[:-1], len(bias))


def weights_file(model: AnyModel, for_missions: bool) -> Path:
    return model.weights_folder / ("mission_value.npz" if for_missions else "value.npz")


@cache
def value_in(file: Path) -> Value:
    with np.load(file, allow_pickle=False) as arrays:
        return Value(*(arrays[name].astype(np.float32) for name in Value._fields))
