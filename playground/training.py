"""Train one of the lessons' models, and restate it in the file's own units."""

import math
import random
from collections.abc import Callable, Sequence
from typing import NamedTuple, Optional

from network import RELU, SIGMOID, TANH, Network, usual_epochs
from perceptron import (
    ARTICLE_DRAWS,
    Epoch,
    Perceptron,
    article_start,
    random_start,
)
from playground.options import Options
from playground.prepare import Prepared, Scale
from playground.progress import Progress
from playground.text import count

Row = Sequence[float]
# Called before each epoch with: the class, the epoch, the model, and the row order.
Watcher = Callable[[int, int, Perceptron, list[int]], None]

ACTIVATIONS = {"sigmoid": SIGMOID, "tanh": TANH, "relu": RELU}
PERCEPTRON_EPOCHS = 25
MOST_DEFAULT_EPOCHS = 1000
MOST_WEIGHTS = 1_000_000


class Trained(NamedTuple):
    description: str
    classify: Callable[[Row], int]  # Takes a row in the file's units.
    predictions: list[int]  # For every row, held out or not.
    curve: list[float]  # Updates or loss, for each epoch.
    lines: Sequence[Perceptron] = ()  # A linear model, in the file's units.
    epoch_lines: Sequence[Perceptron] = ()  # Where a lone perceptron has been.


class Learner(Perceptron):
    """Lesson 2's perceptron, taking rows that are already checked, in any order."""

    def train_once(
        self, rows: list[Row], labels: list[int], order: list[int], rate: float
    ) -> Epoch:
        updates = sum(self.learn(rows[i], labels[i], rate) for i in order)
        return Epoch(list(self.weights), self.bias, updates)


def averaged(history: list[Epoch]) -> Perceptron:
    lines = [[*epoch.weights, epoch.bias] for epoch in history]
    *weights, bias = [sum(numbers) / len(lines) for numbers in zip(*lines)]
    return Perceptron.from_weights(weights, bias)


def targets(n_classes: int) -> list[int]:
    """The classes that need a line. With two, one line serves both."""
    return [1] if n_classes == 2 else list(range(n_classes))


def starting_perceptron(data: Prepared, options: Options) -> Perceptron:
    n_inputs = len(data.names)
    if not options.textbook:
        # From a bias of 0, rows of 0s and 1s often end exactly on the line, where the
        # rounding of the printed weights would decide their class.
        bias = options.rate * random.Random(options.seed or 0).uniform(0.1, 0.4)
        return Perceptron.from_weights([0.0] * n_inputs, float(f"{bias:.3g}"))
    if options.seed is None and n_inputs == len(ARTICLE_DRAWS) - 1:
        return article_start(data.rows)
    return random_start(data.rows, options.seed or 0)


def train_perceptrons(
    data: Prepared,
    n_classes: int,
    options: Options,
    progress: Progress,
    watcher: Optional[Watcher],
) -> Trained:
    epochs, rate = options.epochs or PERCEPTRON_EPOCHS, options.rate
    start = starting_perceptron(data, options)
    generator, order = random.Random(options.seed or 0), list(range(len(data.rows)))
    lines: list[Perceptron] = []
    histories = []
    for target in targets(n_classes):
        labels = [int(label == target) for label in data.labels]
        model = Learner(len(start.weights), start.activation)
        model.weights, model.bias = list(start.weights), start.bias
        history: list[Epoch] = []
        while len(history) < epochs and (not history or history[-1].updates):
            progress.status = (
                f"training line {len(lines) + 1}, epoch {len(history) + 1} of {epochs}"
            )
            if not options.textbook:
                generator.shuffle(order)
            if watcher:
                watcher(target, len(history) + 1, model, order)
            history.append(model.train_once(data.rows, labels, order, rate))
        keep_last = options.textbook or history[-1].updates == 0
        lines.append(unscaled(model if keep_last else averaged(history), data.scales))
        histories.append(history)

    curve = [0.0] * max(map(len, histories))
    for history in histories:
        for i, epoch in enumerate(history):
            curve[i] += epoch.updates
    epoch_lines = []
    if n_classes == 2 and len(data.names) == 2:
        for weights, bias, _ in histories[0]:
            epoch_lines.append(
                unscaled(Perceptron.from_weights(weights, bias), data.scales)
            )

    what = "A perceptron" if n_classes == 2 else "A perceptron for each class"
    how = "shuffled every epoch"
    if options.textbook:
        how = "as in article one: a random start, and raw rows in file order"
    ending = f"Settled at epoch {len(curve)}."
    if curve[-1]:
        kept = "the last" if options.textbook else "the mean of every epoch's"
        whose = "these are" if n_classes == 2 else "the unsettled use"
        ending = (
            f"Not settled after {count(epochs, 'epoch')}, so {whose} {kept} weights."
        )
    description = f"{what}, at rate {rate:g}, {how}. {ending}"
    lines, predictions = shortened(lines, data)
    return Trained(
        description, classifier(lines), predictions, curve, lines, epoch_lines
    )


def train_network(
    data: Prepared, n_classes: int, options: Options, progress: Progress
) -> Trained:
    sizes = [len(data.names), *options.hidden, n_classes]
    if sum(a * b for a, b in zip(sizes, sizes[1:])) > MOST_WEIGHTS:
        raise ValueError("that is over a million weights. Try a smaller --hidden.")
    activation = options.activation or "tanh"
    network = Network(sizes, ACTIVATIONS[activation], options.seed or 0)
    network.scales = [(0.0, 1.0)] * sizes[0]
    epochs = options.epochs or min(usual_epochs(len(data.rows)), MOST_DEFAULT_EPOCHS)
    rate, l1, l2 = options.rate, options.l1 or 0.0, options.l2 or 0.0
    curve: list[float] = []
    while len(curve) < epochs:  # A few epochs at a time, to show progress.
        progress.status = f"training, epoch {len(curve) + 1} of {epochs}"
        few = min(epochs - len(curve), 1 + 2000 // len(data.rows))
        curve += network.train(data.rows, data.labels, few, rate, l1, l2)

    what = "Logistic regression"
    if options.hidden:
        what = f"A {activation} network of sizes {'-'.join(map(str, sizes))}"
    penalties = "".join(f", {n} {x:g}" for n, x in [("L1", l1), ("L2", l2)] if x)
    description = (
        f"{what}, {count(epochs, 'epoch')} at rate {rate:g}{penalties}. "
        f"The loss went from {curve[0]:.3f} to {curve[-1]:.3f}."
    )
    if options.hidden:

        def classify(row: Row) -> int:
            pairs = zip(row, data.scales)
            return network.predict([(x - mean) / spread for x, (mean, spread) in pairs])

        return Trained(
            description, classify, list(map(classify, data.raw_rows())), curve
        )

    weights, biases = network.layers[0].weights, network.layers[0].biases
    if n_classes == 2:  # Only the difference between the two scores matters.
        weights, biases = [[b - a for a, b in zip(*weights)]], [biases[1] - biases[0]]
    lines = [
        unscaled(Perceptron.from_weights(*line), data.scales)
        for line in zip(weights, biases)
    ]
    lines, predictions = shortened(lines, data)
    return Trained(description, classifier(lines), predictions, curve, lines)


def unscaled(line: Perceptron, scales: list[Scale]) -> Perceptron:
    """The line that gives raw rows the scores that this one gives scaled rows."""
    weights = [weight / scale.spread for weight, scale in zip(line.weights, scales)]
    shift = math.fsum(weight * scale.mean for weight, scale in zip(weights, scales))
    return Perceptron.from_weights(weights, line.bias - shift, line.activation)


def classifier(lines: Sequence[Perceptron]) -> Callable[[Row], int]:
    def highest(row: Row) -> int:
        scores = [line.score(row) for line in lines]
        return scores.index(max(scores))

    return lines[0].predict if len(lines) == 1 else highest


def shortened(
    lines: list[Perceptron], data: Prepared
) -> tuple[list[Perceptron], list[int]]:
    """Round the weights for printing, but only so far that no prediction changes."""
    predictions = list(map(classifier(lines), data.raw_rows()))
    for digits in [6, 9, 12]:
        short = []
        for line in lines:
            *weights, bias = [
                float(f"{x:.{digits}g}") for x in [*line.weights, line.bias]
            ]
            short.append(Perceptron.from_weights(weights, bias, line.activation))
        again = map(classifier(short), data.raw_rows())
        if all(new == old for new, old in zip(again, predictions)):
            return short, predictions
    return lines, predictions
