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
"""

import math
import random
from collections.abc import Callable, Sequence
from typing import NamedTuple, Optional

try:
    from onehot import encode_all
    from perceptron import (
        require_examples,
        require_ordered,
        require_row,
        require_update,
        weighted_sum,
    )
    from softmax import log_softmax, sigmoid, softmax
except ImportError:  # No matter, if they were pasted into earlier cells of a notebook.
    if not {"encode_all", "weighted_sum", "softmax"} <= set(globals()):
        raise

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
    x, nudge = float(x), 0.000001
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

    A neuron's *blame* (books say its delta, or error) is how fast the loss would
    rise if its score rose. Once we know the blames, the rest is multiplication.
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
        for n, (weights, blame) in enumerate(zip(self.weights, blames)):
            change = -rate * blame
            for i, x in enumerate(inputs):
                weights[i] += change * x
            self.biases[n] += change

    def pass_back(self, blames: Row) -> list[float]:
        """Blame each input for what it fed: add up blame * weight over the neurons.

        >>> Layer([[1, 2], [3, 4]], [0, 0]).pass_back([10, 1])  # 10*1 + 1*3, ...
        [13.0, 24.0]
        """
        passed_back = [0.0] * len(self.weights[0])
        for weights, blame in zip(self.weights, blames):
            for i, weight in enumerate(weights):
                passed_back[i] += blame * weight
        return passed_back


def last_blames(scores: Row, target: Row) -> list[float]:
    """For the last layer, calculus gives a simple blame: probability - target.

    Check it by measuring, on the first of two scores, when the target is (0, 1):

    >>> def loss_at(score):
    ...     return -math.log(softmax([score, 1])[1])
    >>> round(last_blames([3, 1], [0, 1])[0], 4), round(measured_slope(loss_at, 3), 4)
    (0.8808, 0.8808)

    So a last neuron's weight moves by rate * (target - probability) * input. That is
    the perceptron trick, with a probability in place of the 0 or 1. A network with
    no hidden layer does only this, and is called *logistic regression*:

    >>> network = Network([2, 2])
    >>> network.layers = [Layer([[0.0, 0.0], [0.0, 0.0]], [0.0, 0.0])]
    >>> loss = network.learn([4, 5], label=1, rate=0.1)
    >>> network.layers[0].weights[1]  # 0.1 * (1 - 0.5) * [4, 5]
    [0.2, 0.25]
    """
    return [probability - hot for probability, hot in zip(softmax(scores), target)]


class Network:
    """Layers that feed one another, with softmax at the end.

    `sizes` is the number of inputs, the size of each hidden layer, and the number
    of classes. Weights start small and random, or hidden neurons would learn alike
    and stay copies of each other. The *seed* fixes the random draws, so the
    same seed gives the same network. `scales` is for inputs that are large or tiny:
    see `scales_of`, below.
    """

    def __init__(
        self,
        sizes: Sequence[int],
        activation: Activation = TANH,
        seed: int = 0,
        scales: Sequence["Scale"] = (),
    ) -> None:
        require_shape(sizes, activation, scales)
        self.sizes = list(sizes)
        self.n_inputs, self.n_classes = self.sizes[0], self.sizes[-1]
        self.activation = activation
        self.targets = encode_all(range(self.n_classes))  # One-hot, for each class.
        self.scales = list(scales)
        self.random = random.Random(seed)
        self.layers = []
        for n_inputs, n_neurons in zip(self.sizes, self.sizes[1:]):
            limit = math.sqrt(6 / n_inputs)  # A rule of thumb to keep scores modest.
            weights = [self.draw(n_inputs, limit) for _ in range(n_neurons)]
            self.layers.append(Layer(weights, self.draw(n_neurons, 1)))

    def draw(self, count: int, limit: float) -> list[float]:
        return [self.random.uniform(-limit, limit) for _ in range(count)]

    def forward(self, inputs: Row) -> tuple[list[Row], list[float]]:
        """Return what each layer was fed, and the scores of the last layer."""
        require_row(inputs, self.n_inputs)
        fed: list[Row] = [scaled(inputs, self.scales)]
        for layer in self.layers[:-1]:
            scores = layer.scores(fed[-1])
            fed.append([self.activation.function(score) for score in scores])
        scores = self.layers[-1].scores(fed[-1])
        require_finite(inputs, scores)
        return fed, scores

    def probabilities(self, inputs: Row) -> list[float]:
        _, scores = self.forward(inputs)
        return softmax(scores)

    def predict(self, inputs: Row) -> int:
        """The most likely class. Classes are numbered from 0."""
        probabilities = self.probabilities(inputs)
        return probabilities.index(max(probabilities))

    def learn(self, inputs: Row, label: int, rate: float) -> float:
        """Make one update by *backpropagation*, and return this row's loss.

        Blame starts at the last layer and travels back. A hidden neuron's blame is
        what the next layer passes back to it, times the slope of its activation.
        (Slopes multiply: if the output rises 2 times as fast as the score, and the
        loss 3 times as fast as the output, that is 6 times. This is the *chain rule*.)

        Try it with a pencil, on input 1 with label 1. One relu neuron (weight 2,
        bias 0) feeds two last neurons (weights 1 and -1, biases -2 and 2).

            hidden output   relu(2 * 1)                   = 2
            last scores     (1 * 2 - 2, -1 * 2 + 2)       = (0, 0)
            last blames     (.5 - 0, .5 - 1)              = (.5, -.5)
            hidden blame    (.5 * 1 + -.5 * -1) * slope 1 = 1

        >>> network = Network([1, 1, 2], RELU)
        >>> hidden, last = Layer([[2.0]], [0.0]), Layer([[1.0], [-1.0]], [-2.0, 2.0])
        >>> network.layers = [hidden, last]
        >>> loss = network.learn([1], label=1, rate=0.25)
        >>> last.weights, hidden.weights  # 1 - .25 * .5 * 2, ...; 2 - .25 * 1 * 1
        ([[0.75], [-0.75]], [[1.75]])
        """
        require_update(self, label, rate)
        fed, scores = self.forward(inputs)
        require_modest(self, inputs)
        blames = last_blames(scores, self.targets[int(label)])
        for depth in range(len(self.layers) - 1, 0, -1):  # From the last layer back.
            layer = self.layers[depth]
            passed_back = layer.pass_back(blames)  # Before its weights move.
            layer.descend(fed[depth], blames, rate)
            blames = []  # Now for the layer before, whose outputs were fed to this one.
            for blame, output in zip(passed_back, fed[depth]):
                blames.append(blame * self.activation.slope(output))
        self.layers[0].descend(fed[0], blames, rate)
        return -log_softmax(scores)[int(label)]

    def train(
        self,
        rows: Sequence[Row],
        labels: Sequence[int],
        epochs: Optional[int] = None,
        rate: float = 0.01,
        l1: float = 0.0,
        l2: float = 0.0,
    ) -> list[float]:
        """Learn from every row, in a new order each epoch. Return each epoch's loss.

        A coin toss would cost 0.69, and the network soon does far better:

        >>> losses = Network([2, 4, 2]).train(XOR_ROWS, XOR_LABELS, 500, rate=0.1)
        >>> [round(losses[epoch], 1) for epoch in [0, 100, 499]]
        [1.1, 0.1, 0.0]

        With no `epochs` given, it runs enough for about 30,000 updates.
        """
        epochs = usual_epochs(len(rows)) if epochs is None else epochs
        require_examples(self, rows, labels, epochs, rate)
        require_spread_out(self, rows)
        require_penalties(l1, l2)
        examples, losses = list(zip(rows, labels)), []
        for _ in range(epochs):
            total = 0.0
            for inputs, label in self.random.sample(examples, len(examples)):
                total += self.learn(inputs, label, rate)
                if l1 or l2:  # These are explained below, at `shrink`.
                    for layer in self.layers:
                        shrink(layer, l1, l2, rate)
            losses.append(total / len(examples))
            require_steady(self, losses[-1])
        return losses

    def loss(self, rows: Sequence[Row], labels: Sequence[int]) -> float:
        """The mean cross-entropy of these rows."""
        require_examples(self, rows, labels)
        total = 0.0
        for inputs, label in zip(rows, labels):
            _, scores = self.forward(inputs)
            total -= log_softmax(scores)[int(label)]
        return total / len(rows)


class Scale(NamedTuple):
    """The neurons see an input x as (x - mean) / spread."""

    mean: float = 0.0
    spread: float = 1.0


def standard_scale(values: Row) -> Scale:
    """*Standardise* an input: centre it on 0, and give it a spread of 1.

    Feed tanh a height of 150 or 199, and it answers 1.0 to both, with a slope of 0.
    The network cannot tell them apart, and no blame gets through. Inputs in tiny
    units fail too, because they hardly move a score. The cure is to measure from the
    mean, in units of the *standard deviation*, the usual distance from the mean:

    >>> math.tanh(150), math.tanh(199)
    (1.0, 1.0)
    >>> scale = standard_scale([150, 199])
    >>> [round(x, 6) for x in scaled([150, 199], [scale, scale])]
    [-1.0, 1.0]
    """
    if min(values) == max(values):  # It never varies, so any spread will do.
        return Scale(min(values), max(abs(min(values)), 1.0))
    mean = math.fsum(values) / len(values)
    distance = math.dist(values, [mean] * len(values))
    return Scale(mean, distance / math.sqrt(len(values)))


def scales_of(rows: Sequence[Row]) -> list[Scale]:
    """A scale for each input. Hand them to a network when you make it.

    It then takes rows in their own units, and scales every one in the same way:

    >>> heights, tall = [[height] for height in range(150, 200)], [0] * 25 + [1] * 25
    >>> network = Network([1, 4, 2], scales=scales_of(heights))
    >>> losses = network.train(heights, tall, epochs=50)
    >>> network.predict([170]), network.predict([180])
    (0, 1)

    If you forget, it stops rather than learn nothing:

    >>> Network([1, 4, 2]).learn([170], label=0, rate=0.1)
    Traceback (most recent call last):
    ValueError: large input in [170]: use Network([1, 4, 2], scales=scales_of(rows))

    To have an input used just as it is, give it Scale(0, 1).
    """
    require_ordered(rows, "rows")
    return [standard_scale([float(x) for x in column]) for column in zip(*rows)]


def scaled(inputs: Row, scales: list[Scale]) -> list[float]:
    if not scales:
        return [float(x) for x in inputs]
    return [(float(x) - mean) / spread for x, (mean, spread) in zip(inputs, scales)]


def shrink(layer: Layer, l1: float, l2: float, rate: float) -> None:
    """Pull the weights towards zero, as if each one added a *penalty* to the loss.

    Large weights let a network bend around the accidents of its rows, and do badly
    on new ones: it *overfits*. You choose each penalty's strength, l1 or l2. The *L1*
    penalty is l1 * abs(weight). Its slope takes the same amount from every weight, and
    so wipes out the small ones. *L2*, l2 * weight**2 / 2, takes the same fraction:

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
    return max(10, 30_000 // max(n_rows, 1))


def require_shape(
    sizes: Sequence[int], activation: Activation, scales: Sequence[Scale]
) -> None:
    if len(sizes) < 2 or min(sizes) < 1 or list(sizes)[-1] < 2:
        raise ValueError(
            f"sizes {sizes} must be 1 or more, and end in 2 or more classes"
        )
    if not hasattr(activation, "slope"):
        raise TypeError(f"activation is {activation!r}; use SIGMOID, TANH or RELU")
    if len(scales) not in (0, list(sizes)[0]):
        raise ValueError(f"got {len(scales)} scales for {list(sizes)[0]} inputs")


def use_scales(network: Network) -> str:
    return f"use Network({network.sizes}, scales=scales_of(rows))"


def require_modest(network: Network, inputs: Row) -> None:
    if not network.scales and (max(inputs) > 10 or min(inputs) < -10):
        raise ValueError(f"large input in {inputs}: {use_scales(network)}")


def require_spread_out(network: Network, rows: Sequence[Row]) -> None:
    if network.scales or len(rows) < 20:  # A few rows may be alike by chance.
        return
    for column in zip(*rows):
        low, high = float(min(column)), float(max(column))
        if 0 < high - low < max(1, high, -low) / 5:
            problem = f"an input varies too little, from {low} to {high}"
            raise ValueError(f"{problem}: {use_scales(network)}")


def require_finite(inputs: Row, scores: Row) -> None:
    if not math.isfinite(sum(inputs, 0.0)):  # tanh would pass infinity off as 1.
        raise ValueError(f"the inputs {inputs} are not finite")
    if not math.isfinite(sum(scores)):
        raise ValueError(f"the scores blew up to {scores}: lower the rate")


def require_penalties(l1: float, l2: float) -> None:
    if not (0 <= l1 < math.inf and 0 <= l2 < math.inf):
        raise ValueError(f"penalties must be finite and 0 or more, not {l1} and {l2}")


def require_steady(network: Network, loss: float) -> None:
    if not loss < 1e6:  # Blind guessing costs about 1.
        raise ValueError(f"training blew up (a loss of {loss:.0e}): lower the rate")
    for layer in network.layers:
        for weights in layer.weights:
            if not math.isfinite(weighted_sum(weights, weights, 0.0)):
                raise ValueError("training blew up (huge weights): lower the rate")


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
    main()
