"""Lesson 5. Can layers of neurons learn what one neuron cannot?

In lesson 1 we built XOR from two layers, with weights chosen by hand. In lesson 2
one neuron learned its own weights, but failed on XOR. Here is a network with 2
inputs, a layer of 4 neurons, and a last layer with a neuron for each of 2 classes:

>>> network = Network([2, 4, 2])
>>> losses = network.train(XOR_ROWS, XOR_LABELS, epochs=500, rate=0.1)
>>> [network.predict(row) for row in XOR_ROWS]
[0, 1, 1, 0]

The layer of 4 is *hidden*: no label says what its neurons should answer, so the
perceptron trick cannot train them. What we do have is lesson 3's loss. For each
weight, ask how fast the loss would rise if that weight rose. That is its *slope*
(of the loss, not of the boundary), and all the slopes together are the *gradient*.
Move every weight a little way against its slope, and the loss falls. Repeating
this is *gradient descent*.

Copy this file together with perceptron.py, softmax.py and onehot.py.
Functions named `require_...` only refuse bad input, and you can skip them.
"""

import copy
import math
import random
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, Optional

from onehot import encode_all
from perceptron import (
    require_count,
    require_examples,
    require_floats,
    require_rate,
    weighted_sum,
)
from softmax import log_softmax, sigmoid, softmax

Row = Sequence[float]

XOR_ROWS = [[0, 0], [0, 1], [1, 0], [1, 1]]
XOR_LABELS = [0, 1, 1, 0]


def measured_slope(function: Callable[[float], float], x: float) -> float:
    """Nudge x both ways, and see how much the function changes per unit of x.

    The step function is flat wherever you stand, short of the jump itself, so it
    gives gradient descent nothing to follow. The sigmoid always leans:

    >>> from perceptron import step
    >>> [measured_slope(step, score) for score in [-2, -0.1, 0.1, 2]]
    [0.0, 0.0, 0.0, 0.0]
    >>> [round(measured_slope(sigmoid, score), 2) for score in [-2, -0.1, 0.1, 2]]
    [0.1, 0.25, 0.25, 0.1]
    """
    nudge = 0.000001
    return (function(x + nudge) - function(x - nudge)) / (2 * nudge)


class Activation(NamedTuple):
    """What a hidden neuron uses in place of the step, and a formula for its slope.

    It has to bend: with no activation, a weighted sum of weighted sums would be
    just another line. Three are common: the sigmoid, an S-shaped curve from 0 to 1;
    *tanh*, a steeper S from -1 to 1; and *relu*, which is 0 for a negative score and
    otherwise the score.

    The formulas come from calculus, and take the neuron's output, not its score.
    You can check them by measuring:

    >>> output = TANH.function(0.5)
    >>> round(TANH.slope(output), 4), round(measured_slope(TANH.function, 0.5), 4)
    (0.7864, 0.7864)
    """

    function: Callable[[float], float]
    slope: Callable[[float], float]


def sigmoid_slope(output: float) -> float:
    return output * (1 - output)


def tanh_slope(output: float) -> float:
    return 1 - output * output


def relu(score: float) -> float:
    return 0.0 if score <= 0 else score


def relu_slope(output: float) -> float:
    return 1.0 if output > 0 else 0.0


SIGMOID = Activation(sigmoid, sigmoid_slope)
TANH = Activation(math.tanh, tanh_slope)
RELU = Activation(relu, relu_slope)


class Layer:
    """Neurons side by side. Neuron n has the list weights[n], and biases[n].

    A neuron's *blame* is how fast the loss would rise if its score rose.
    """

    def __init__(self, weights: list[list[float]], biases: list[float]) -> None:
        self.weights = weights
        self.biases = biases

    def scores(self, inputs: Row) -> list[float]:
        neurons = zip(self.weights, self.biases)
        return [weighted_sum(inputs, weights, bias) for weights, bias in neurons]

    def descend(self, inputs: Row, blames: Row, rate: float) -> None:
        """Move each weight against its slope, which is blame * input.

        (Raise a weight by 1, and the score rises by that weight's input.)
        """
        for n, weights in enumerate(self.weights):
            change = -rate * blames[n]
            for i, x in enumerate(inputs):
                weights[i] += change * x
            self.biases[n] += change

    def pass_back(self, blames: Row) -> list[float]:
        """Blame each input for what it fed: add up blame * weight over the neurons.

        >>> Layer([[1, 2], [3, 4]], [0, 0]).pass_back([10, 1])  # 10*1 + 1*3, ...
        [13.0, 24.0]
        """
        return [weighted_sum(blames, outgoing, 0.0) for outgoing in zip(*self.weights)]


class Network:
    """Layers that feed one another, with softmax at the end.

    `sizes` is the number of inputs, the size of each hidden layer, and the number
    of classes. Weights start small and random, because neurons that start alike
    get the same blame and stay alike. The *seed* fixes the random draws, so the
    same seed gives the same network.
    """

    def __init__(
        self, sizes: Sequence[int], activation: Activation = TANH, seed: int = 0
    ) -> None:
        require_shape(sizes, activation)
        self.sizes = list(sizes)
        self.activation = activation
        self.targets = encode_all(range(sizes[-1]))  # A one-hot target for each class.
        self.random = random.Random(seed)
        self.layers = []
        for n_inputs, n_neurons in zip(self.sizes, self.sizes[1:]):
            limit = math.sqrt(6 / n_inputs)  # A rule of thumb to keep scores modest.
            weights = [self._draw(n_inputs, limit) for _ in range(n_neurons)]
            self.layers.append(Layer(weights, self._draw(n_neurons, 1)))

    def _draw(self, count: int, limit: float) -> list[float]:
        return [self.random.uniform(-limit, limit) for _ in range(count)]

    def _forward(self, inputs: Row) -> tuple[list[Row], list[float]]:
        """Return what each layer was fed, and the scores of the last layer."""
        fed = [inputs]
        for layer in self.layers[:-1]:
            scores = layer.scores(fed[-1])
            fed.append([self.activation.function(score) for score in scores])
        return fed, self.layers[-1].scores(fed[-1])

    def probabilities(self, inputs: Row) -> list[float]:
        _, scores = self._forward(require_floats(inputs, "inputs"))
        return softmax(scores)

    def predict(self, inputs: Row) -> int:
        """The most likely class. Classes are numbered from 0."""
        probabilities = self.probabilities(inputs)
        return probabilities.index(max(probabilities))

    def loss(self, rows: Sequence[Row], labels: Sequence[int]) -> float:
        """The mean cross-entropy of these rows."""
        rows, labels = require_examples(rows, labels, self.sizes[0], self.sizes[-1])
        total = 0.0
        for inputs, label in zip(rows, labels):
            _, scores = self._forward(inputs)
            total -= log_softmax(scores)[label]
        return total / len(rows)

    def _learn(self, inputs: Row, label: int, rate: float) -> float:
        """Make one update by gradient descent on one row, and return the row's loss.

        For the last layer, calculus gives a simple blame: probability - target.
        Check it on the first of two scores, when the target is (0, 1):

        >>> def loss_at(score):
        ...     return -log_softmax([score, 1])[1]
        >>> round(measured_slope(loss_at, 3), 4), round(softmax([3, 1])[0] - 0, 4)
        (0.8808, 0.8808)

        So with no hidden layer (this is *logistic regression*) the update is
        rate * (target - probability) * input: the perceptron trick, with a
        probability in place of the 0 or 1.

        >>> network = Network([2, 2])
        >>> network.layers = [Layer([[0.0, 0.0], [0.0, 0.0]], [0.0, 0.0])]
        >>> _ = network.train([[4, 5]], [1], epochs=1, rate=0.1)
        >>> network.layers[0].weights[1]  # 0.1 * (1 - 0.5) * [4, 5]
        [0.2, 0.25]

        A hidden neuron's blame is what the next layer passes back to it, times the
        slope of its activation. This is *backpropagation*. Try it with a pencil, on
        one relu neuron (weight 2, bias 0) that feeds two last neurons (weights 1
        and -1, biases -2 and 2). The input is 1, and so is the label.

            hidden output   relu(2 * 1 + 0)               = 2
            last scores     (1 * 2 - 2, -1 * 2 + 2)       = (0, 0)
            probabilities   softmax of those              = (.5, .5)
            last blames     (.5 - 0, .5 - 1)              = (.5, -.5)
            hidden blame    (.5 * 1 + -.5 * -1) * slope 1 = 1

        >>> network = Network([1, 1, 2], RELU)
        >>> hidden, last = Layer([[2.0]], [0.0]), Layer([[1.0], [-1.0]], [-2.0, 2.0])
        >>> network.layers = [hidden, last]
        >>> _ = network.train([[1]], [1], epochs=1, rate=0.25)
        >>> last.weights  # 1 - .25 * .5 * 2, and -1 - .25 * -.5 * 2
        [[0.75], [-0.75]]
        >>> hidden.weights  # 2 - .25 * 1 * 1
        [[1.75]]
        """
        fed, scores = self._forward(inputs)
        logs = log_softmax(scores)  # exp() turns these back into probabilities.
        blames = [math.exp(log) - hot for log, hot in zip(logs, self.targets[label])]
        for depth in range(len(self.layers) - 1, 0, -1):  # From the last layer back.
            layer = self.layers[depth]
            passed_back = layer.pass_back(blames)  # Before its weights move.
            layer.descend(fed[depth], blames, rate)
            blames = []  # Now for the layer before, whose outputs were fed to this one.
            for blame, output in zip(passed_back, fed[depth]):
                blames.append(blame * self.activation.slope(output))
        self.layers[0].descend(inputs, blames, rate)
        return -logs[label]

    def _epoch(
        self, rows: Sequence[Row], labels: list[int], rate: float, l1: float, l2: float
    ) -> float:
        """Learn from every row, in a new random order, and return the mean loss."""
        total = 0.0
        for i in self.random.sample(range(len(rows)), len(rows)):
            total += self._learn(rows[i], labels[i], rate)
            if l1 > 0 or l2 > 0:  # These are explained below, at `shrink`.
                for layer in self.layers:
                    shrink(layer, l1, l2, rate)
        return total / len(rows)

    def train(
        self,
        rows: Sequence[Row],
        labels: Sequence[int],
        epochs: Optional[int] = None,
        rate: float = 0.01,
        l1: float = 0.0,
        l2: float = 0.0,
    ) -> list[float]:
        """Run the epochs, and return the mean loss that was seen during each.

        A coin toss would cost 0.69, and the network soon does far better:

        >>> losses = Network([2, 4, 2]).train(XOR_ROWS, XOR_LABELS, 500, rate=0.1)
        >>> [round(losses[epoch], 1) for epoch in [0, 100, 499]]
        [1.1, 0.1, 0.0]

        The default rate suits inputs of about -1 to 1, so scale larger ones down.
        """
        rows, labels = require_examples(rows, labels, self.sizes[0], self.sizes[-1])
        epochs = usual_epochs(len(rows)) if epochs is None else epochs
        require_count(epochs, "epochs")
        rate = require_rate(rate)
        l1, l2 = require_penalties(l1, l2)
        losses = []
        with undo_on_blow_up(self):  # Too high a rate sends the weights to infinity.
            for _ in range(epochs):
                losses.append(self._epoch(rows, labels, rate, l1, l2))
                require_steady(losses[-1], self.layers)
        return losses


def shrink(layer: Layer, l1: float, l2: float, rate: float) -> None:
    """Pull the weights towards zero, as if each one added a *penalty* to the loss.

    Large weights let a network fit the accidents of its rows, and do badly on new
    ones. The *L1* penalty, of strength l1, is l1 * abs(weight). It takes the same
    amount from every weight, and so wipes out the small ones. The *L2* penalty,
    l2 * weight**2 / 2, takes the same fraction of every weight:

    >>> for l1, l2 in [(0.5, 0), (0, 0.5)]:
    ...     layer = Layer([[4.0, -2.0, 0.25]], [0.0])
    ...     shrink(layer, l1, l2, rate=1)
    ...     print(layer.weights)
    [[3.5, -1.5, 0.0]]
    [[2.0, -1.0, 0.125]]
    """
    for weights in layer.weights:
        for i, weight in enumerate(weights):
            size = abs(weight) - rate * (l1 + l2 * abs(weight))
            weights[i] = 0.0 if size <= 0 else math.copysign(size, weight)


# What training cannot do is explain a failure. Was the network too small, or did
# we stop too soon? For a single line there is an exact answer. Next: separable.py.
#
# The lesson ends here. The rest refuses bad input and runs the demonstration.


def usual_epochs(n_rows: int) -> int:
    """A rule of thumb: enough epochs for about 30,000 updates, and at least 10."""
    return max(10, 30_000 // n_rows)


def require_shape(sizes: Sequence[int], activation: Activation) -> None:
    for i, size in enumerate(sizes):
        require_count(size, f"sizes[{i}]")
    if len(sizes) < 2 or sizes[-1] < 2:
        raise ValueError(f"sizes {sizes} must run from the inputs to 2 or more classes")
    if not isinstance(activation, Activation):
        raise TypeError(f"activation is {activation!r}; use SIGMOID, TANH or RELU")


def require_penalties(l1: float, l2: float) -> list[float]:
    penalties = require_floats([l1, l2], "l1 and l2")
    if min(penalties) < 0:
        raise ValueError(f"penalties cannot be negative: l1 is {l1}, l2 is {l2}")
    return penalties


def require_steady(loss: float, layers: list[Layer]) -> None:
    require_floats([loss], "the loss")
    if loss > 1e6:  # Blind guessing costs about 1.
        raise ValueError(f"the loss reached {loss:.0e}")
    for layer in layers:
        for numbers in [*layer.weights, layer.biases]:
            require_floats(numbers, "a weight")


@contextmanager
def undo_on_blow_up(network: Network) -> Iterator[None]:
    before = copy.deepcopy(network.layers), network.random.getstate()
    try:
        yield
    except ValueError as error:
        network.layers = before[0]
        network.random.setstate(before[1])
        raise ValueError(
            "training blew up: lower the rate or scale the inputs"
        ) from error


def main() -> None:
    network = Network([2, 4, 2])
    losses = network.train(XOR_ROWS, XOR_LABELS, epochs=500, rate=0.1)
    print("Network([2, 4, 2]) learns XOR\n\nepoch   loss")
    for epoch in [1, 50, 100, 200, 500]:
        print(f"{epoch:5}{losses[epoch - 1]:7.3f}")
    print("\ninputs  probability of 1  prediction")
    for row in XOR_ROWS:
        print(f"{row}{network.probabilities(row)[1]:18.3f}{network.predict(row):12}")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        sys.exit("network.py takes no arguments; try: python -m playground --help")
    main()
