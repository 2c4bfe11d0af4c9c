"""A model made of lines: lesson 2's perceptron, or one of them for each class."""

import copy
import math
from collections.abc import Sequence
from typing import Any, Union

from network import Network, Scale
from perceptron import Perceptron

Row = Sequence[float]


def always_wrong(score: float) -> int:
    """With this activation, `learn` moves a line whenever it is asked to."""
    return -1


class Pencil(Perceptron):
    """A perceptron that gets the numbers a person does: 0.1 + 0.2 - 0.3 is 0.

    On paper its numbers have only so many decimal places, so it rounds to those.
    """

    weight_places = score_places = 9

    def score(self, inputs: Row) -> float:
        return round(super().score(inputs), self.score_places) + 0.0  # Never -0.0.

    def learn(self, inputs: Row, label: int, rate: float) -> bool:
        if not super().learn(inputs, label, rate):
            return False
        self.weights = [
            round(weight, self.weight_places) + 0.0 for weight in self.weights
        ]
        self.bias = round(self.bias, self.weight_places) + 0.0
        return True


def copy_of(line: Perceptron) -> Perceptron:
    """A copy that keeps its class, and that later updates do not reach."""
    twin = copy.copy(line)
    twin.weights = list(line.weights)
    return twin


class Linear:
    """One line for two classes. With more, each has a line, and the top score wins."""

    def __init__(self, lines: list[Perceptron]) -> None:
        self.lines = lines

    def scores(self, inputs: Row) -> list[float]:
        return [line.score(inputs) for line in self.lines]

    def predict(self, inputs: Row) -> int:
        if len(self.lines) == 1:
            return self.lines[0].predict(inputs) or 0  # Neither class gives the first.
        scores = self.scores(inputs)
        return scores.index(max(scores))

    def learn(self, inputs: Row, label: int, rate: float) -> dict[int, int]:
        """Return the lines that moved: 1 for one that was raised, and -1 if lowered."""
        if len(self.lines) == 1:
            return (
                {0: 2 * label - 1} if self.lines[0].learn(inputs, label, rate) else {}
            )
        chosen = self.predict(inputs)
        if chosen == label:
            return {}
        self.lines[label].learn(inputs, 1, rate)
        self.lines[chosen].learn(inputs, 0, rate)
        return {label: 1, chosen: -1}

    def numbers(self) -> list[list[float]]:
        """Each line's weights, and then its bias."""
        return [[*line.weights, line.bias] for line in self.lines]

    def copy(self) -> "Linear":
        return Linear([copy_of(line) for line in self.lines])

    def with_numbers(self, numbers: Sequence[Row]) -> "Linear":
        lines = [copy.copy(line) for line in self.lines]
        for line, (*weights, bias) in zip(lines, numbers):
            line.weights, line.bias = weights, bias
        return Linear(lines)

    def unscaled(self, scales: Sequence[Scale]) -> "Linear":
        """The model that gives raw rows the scores that this one gives scaled rows."""
        numbers = []
        for line in self.lines:
            weights = [w / spread for w, (_, spread) in zip(line.weights, scales)]
            shift = math.fsum([w * mean for w, (mean, _) in zip(weights, scales)])
            numbers.append([*weights, line.bias - shift])
        return self.with_numbers(numbers)


def first_layer(network: Any) -> Linear:
    """The line of each neuron that sees the inputs, in the inputs' own units."""
    layer = network.layers[0]
    neurons = zip(layer.weights, layer.biases)
    lines = Linear([Perceptron.from_weights(*neuron) for neuron in neurons])
    return lines.unscaled(network.scales) if network.scales else lines


def simplest(network: Network) -> Union[Linear, Network]:
    """With no hidden layer, a network is logistic regression, and is just lines."""
    if len(network.layers) > 1:
        return network
    model = first_layer(network)
    if len(model.lines) > 2:
        return model
    # With two classes, only the difference between their scores matters.
    *weights, bias = [b - a for a, b in zip(*model.numbers())]
    return Linear([Perceptron.from_weights(weights, bias)])
