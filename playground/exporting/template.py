"""A model that needs nothing. An exported file is this one, with other numbers.

It must run on any board, so it has no f-strings and no math.tanh. As it stands, it
computes XOR:

>>> [predict(row) for row in [[0, 0], [0, 1], [1, 0], [1, 1]]]
[0, 1, 1, 0]
"""

import math

FEATURES = ["x1", "x2"]
CLASSES = [0, 1]
# A layer is a list of neurons, each (weights, bias). The last has one for each class.
LAYERS = [[([1.0, 1.0], 0.0), ([1.0, 1.0], -1.0)], [([], 0.0), ([1.0, -2.0], -0.5)]]
ACTIVATION = "relu"  # Between the layers.
TIE = 0.0  # Scores this close are equal, and then the first class wins.


def predict(row: "list[float]") -> object:
    scores = scores_of(row)
    return CLASSES[[score >= max(scores) - TIE for score in scores].index(True)]


def scores_of(row: "list[float]") -> "list[float]":
    is_list = not isinstance(row, (str, dict, set)) and not hasattr(row, "columns")
    if not is_list or len(row) != len(FEATURES):
        raise ValueError("expected a list of " + repr(FEATURES) + ", not " + repr(row))
    inputs = inputs_of(row)
    for layer in LAYERS[:-1]:
        inputs = [activation(weighted_sum(inputs, *neuron)) for neuron in layer]
    return [weighted_sum(inputs, *neuron) for neuron in LAYERS[-1]]


def weighted_sum(inputs: "list[float]", weights: "list[float]", bias: float) -> float:
    total = 0.0
    for x, weight in zip(inputs, weights):
        total += weight * x
    if not math.isfinite(total):
        raise ValueError("not finite, or too large: " + repr(inputs))
    return total + bias


def activation(score: float) -> float:
    if ACTIVATION == "tanh":  # exp overflows from 89 on a board.
        return 2 / (1 + math.exp(min(-2 * score, 80))) - 1
    if ACTIVATION == "sigmoid":
        return 1 / (1 + math.exp(min(-score, 80)))
    return max(0.0, score)


def probabilities(row: "list[float]") -> "list[float]":
    """How likely each class is, in the order of CLASSES."""
    scores = scores_of(row)
    powers = [math.exp(score - max(scores)) for score in scores]
    return [power / sum(powers) for power in powers]


def inputs_of(row: "list[float]") -> "list[float]":
    return [float(value) for value in row]
