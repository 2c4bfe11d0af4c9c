"""A model made of lines: lesson 2's perceptron, or one of them for each class."""

import copy
import math
from collections.abc import Sequence
from typing import Any, Union

from network import Network, Scale
from perceptron import Perceptron
from playground.learning.examples import Row

Moves = dict[int, int]  # line -> 1 if it was raised, or -1 if it was lowered


class Linear:
    """One line for two classes. With more, each has a line, and the top score wins."""

    def __init__(self, lines: list[Perceptron]) -> None:
        self.lines = lines

    def scores(self, inputs: Row) -> list[float]:
        return [line.score(inputs) for line in self.lines]

    def predict(self, inputs: Row) -> int:
        """A tie goes to the first class, and so does a score that is neither class."""
        if len(self.lines) == 1:
            return self.lines[0].predict(inputs) or 0
        scores = self.scores(inputs)
        return scores.index(max(scores))

    def learn(self, inputs: Row, label: int, rate: float) -> Moves:
        if len(self.lines) == 1:
            if self.lines[0].learn(inputs, label, rate):
                return {0: 1 if label == 1 else -1}
            return {}
        winner = self.predict(inputs)
        if winner == label:
            return {}
        self.move(label, inputs, rate)
        self.move(winner, inputs, -rate)
        return {label: 1, winner: -1}

    def move(self, line: int, inputs: Row, change: float) -> None:
        weights = self.lines[line].weights
        for i, x in enumerate(inputs):
            weights[i] += change * x
        self.lines[line].bias += change

    def numbers(self) -> list[list[float]]:
        """Each line's weights, and then its bias."""
        return [[*line.weights, line.bias] for line in self.lines]

    def with_numbers(self, numbers: Sequence[Row]) -> "Linear":
        lines = [copy.copy(line) for line in self.lines]
        for line, (*weights, bias) in zip(lines, numbers):
            line.weights, line.bias = weights, bias
        return Linear(lines)

    def copy(self) -> "Linear":
        return self.with_numbers(self.numbers())

    def unscaled(self, scales: Sequence[Scale]) -> "Linear":
        """The model that gives raw rows the scores that this one gives scaled rows."""
        numbers = []
        for line in self.lines:
            weights = [w / spread for w, (_, spread) in zip(line.weights, scales)]
            shift = math.fsum([w * mean for w, (mean, _) in zip(weights, scales)])
            numbers.append([*weights, line.bias - shift])
        return self.with_numbers(numbers)


def lone_line(model: object) -> list[Perceptron]:
    """The model's line if it has just one, and otherwise nothing."""
    if isinstance(model, Linear) and len(model.lines) == 1:
        return model.lines
    return []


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
