"""Restate any trained model as the template's numbers: a list of layers."""

import math
from typing import Any

from network import RELU, SIGMOID, TANH
from playground.learning.by_hand import ByHand
from playground.learning.examples import Columns, sizes_of
from playground.learning.linear import Linear, first_layer

Numbers = dict[str, Any]  # By their names in the template.
Neuron = tuple[list[float], float]


def numbers_of(model: Any, classes: list[Any]) -> Numbers:
    numbers = {"CLASSES": classes, "ACTIVATION": None, "TIE": 0}
    if not isinstance(model, Linear):
        layers = [neurons_of(first_layer(model))]  # It takes raw inputs.
        for layer in model.layers[1:]:
            layers.append(list(zip(layer.weights, layer.biases)))
        return {**numbers, "LAYERS": layers, "ACTIVATION": activation_of(model)}
    neurons = neurons_of(model)
    if isinstance(model, ByHand):
        neurons = in_whole_numbers(model) or neurons
    if len(neurons) == 1:  # The first class has no weights, and always scores 0.
        neurons.insert(0, ([], 0.0))
        if model.lines[0].activation(0) == 1:  # The class that wins a tie goes first.
            return {**numbers, "CLASSES": classes[::-1], "LAYERS": [neurons[::-1]]}
    return {**numbers, "LAYERS": [neurons]}


def neurons_of(model: Linear) -> list[Neuron]:
    return [
        ([float(w) for w in line.weights], float(line.bias)) for line in model.lines
    ]


def in_whole_numbers(model: ByHand) -> list[Neuron]:
    """Moving every decimal point changes no answer, and a board adds these exactly."""
    for places in range(7):
        lines = [[x * 10**places for x in line] for line in model.exact]
        if all([x == int(x) for line in lines for x in line]):
            return neurons_of(ByHand(lines, model.rule, model.fixed_bias))
    return []


def rounding_error(neurons: list[Neuron], columns: Columns) -> float:
    """More than floats can add to a score that is exactly 0 on paper."""
    sizes, largest = sizes_of(columns), 0.0
    for weights, bias in neurons:
        terms = [abs(weight) * size for weight, size in zip(weights, sizes)]
        largest = max(largest, sum(terms) + abs(bias))
    return float(f"{largest * 1e-14:.0e}")


def activation_of(network: Any) -> str:
    """A pasted lesson has functions of its own, so know them by what they do."""
    function = network.activation.function
    for name, known in [("tanh", TANH), ("sigmoid", SIGMOID), ("relu", RELU)]:
        if all(
            [math.isclose(function(x), known.function(x)) for x in [-9, -1, 0.5, 9]]
        ):
            return name
    raise ValueError("cannot export an activation other than the lesson's three")
