"""Set up the model that a plan asks for, train it, and put it in the file's units."""

import copy
import random
from array import array
from collections.abc import Callable, Sequence
from typing import NamedTuple, Optional, Protocol

from network import RELU, SIGMOID, TANH, Network, usual_epochs
from perceptron import (
    ARTICLE_DRAWS,
    Perceptron,
    article_start,
    inclusive_step,
    random_start,
    step,
    strict_step,
)
from playground.learning.by_hand import ByHand, as_typed
from playground.learning.examples import Examples, Row
from playground.learning.linear import Linear, simplest
from playground.learning.loops import PerceptronLoop, Snapshot, Watcher
from playground.reading import count, listed

ACTIVATIONS = {"sigmoid": SIGMOID, "tanh": TANH, "relu": RELU}
AT_ZERO = {"wrong": strict_step, "0": step, "1": inclusive_step}
USUAL_RATE = 0.01
MOST_WEIGHTS = 1_000_000


class Plan(NamedTuple):
    model: str = "perceptron"  # or "logistic", or "network"
    style: str = "usual"  # A perceptron's: or "textbook", or "by hand"
    at_zero: Optional[str] = None
    start: Sequence[Row] = ()  # For each line: its weights, and perhaps its bias.
    fixed_bias: bool = False
    every_row: bool = False
    hidden: Sequence[int] = ()
    activation: str = "tanh"
    epochs: Optional[int] = None
    rate: float = USUAL_RATE
    l1: float = 0.0
    l2: float = 0.0
    seed: Optional[int] = None

    def sizes(self, data: Examples) -> list[int]:
        return [len(data.names), *self.hidden, len(data.classes)]


def count_weights(sizes: Sequence[int]) -> int:
    return sum([a * b for a, b in zip(sizes, sizes[1:])])


class Classifier(Protocol):
    def predict(self, inputs: Row) -> int: ...


class Trained(NamedTuple):
    model: Classifier  # It takes rows in the file's units.
    curve: list[float]  # Updates or loss, for each epoch.
    ending: str = ""  # A perceptron's: "settled", "cycle", "last" or "mean"
    epoch_lines: Sequence[Perceptron] = ()  # Where a line in a plane has been.


OnEpoch = Callable[[int, int], None]  # Is told the epochs done, and the most to do.


def ignore(done: int, most: int) -> None:
    pass


def train(
    data: Examples, plan: Plan, watchers: Sequence[Watcher], on_epoch: OnEpoch = ignore
) -> Trained:
    sizes, labels = plan.sizes(data), data.training_labels
    if count_weights(sizes) > MOST_WEIGHTS:
        raise ValueError("that is over a million weights. See --hidden and --features.")
    if plan.model != "perceptron":
        activation = ACTIVATIONS[plan.activation]
        network = Network(sizes, activation, plan.seed or 0, data.scales)
        raw = [array("d", row) for row in data.training_rows()]
        return train_network(network, raw, labels, plan, watchers, on_epoch)
    rows = data.scaled_training_rows()
    if plan.style == "by hand":
        return train_lines(
            start_by_hand(data, plan), rows, labels, plan, watchers, on_epoch
        )
    start = starting_lines(rows, sizes[-1], plan)
    trained = train_lines(start, rows, labels, plan, watchers, on_epoch)
    assert isinstance(trained.model, Linear)
    return trained._replace(
        model=trained.model.unscaled(data.scales),
        epoch_lines=Linear(list(trained.epoch_lines)).unscaled(data.scales).lines,
    )


def start_by_hand(data: Examples, plan: Plan) -> ByHand:
    n_inputs, n_classes = len(data.names), len(data.classes)
    if n_classes > 2 and plan.at_zero:
        raise ValueError(
            "--at-zero needs two classes. With more, a tie goes to the first."
        )
    n_lines = 1 if n_classes == 2 else n_classes
    start = plan.start or [[0.0] * n_inputs] * n_lines
    if len(start) != n_lines:
        wanted = f"once for each class, in this order: {listed(data.classes)}"
        if n_lines == 1:
            wanted = "once, since two classes share a line"
        raise ValueError(f"give --start {wanted}.")
    lines = []
    for numbers in start:
        if len(numbers) not in (n_inputs, n_inputs + 1):
            raise ValueError(
                f"--start has {count(len(numbers), 'number')}. It takes a weight for "
                f"each of {listed(data.names)}, and then the bias if that is not 0."
            )
        lines.append([as_typed(x) for x in [*numbers, 0.0][: n_inputs + 1]])
    return ByHand(lines, AT_ZERO[plan.at_zero or "wrong"], plan.fixed_bias)


def starting_lines(rows: Sequence[Row], n_classes: int, plan: Plan) -> Linear:
    n_inputs, seed = len(rows[0]), plan.seed or 0
    n_lines = 1 if n_classes == 2 else n_classes
    if plan.style == "textbook":
        lines = [random_start(rows, seed + i) for i in range(n_lines)]
        if plan.seed is None and n_inputs == len(ARTICLE_DRAWS) - 1:
            lines[0] = article_start(rows)
        return Linear(lines)
    # From a bias of 0, rows of 0s and 1s often end exactly on the line, where the
    # last digit of a float would decide their class.
    generator, lines = random.Random(seed), []
    for _ in range(n_lines):
        bias = float(f"{plan.rate * generator.uniform(0.1, 0.4):.3g}")
        lines.append(Perceptron.from_weights([0.0] * n_inputs, bias))
    return Linear(lines)


def perceptron_epochs(n_rows: int, n_lines: int, style: str) -> int:
    """A large table needs fewer, and a class between two others needs more."""
    if style == "textbook":
        return 25
    if style == "by hand":
        return max(2, min(1000, 1_000_000 // n_rows))
    steps = min(150_000, 1_500_000 // n_lines)
    return max(2, min(25 if n_lines == 1 else 100, steps // n_rows))


def train_lines(
    model: Linear,
    rows: Sequence[Row],
    labels: Sequence[int],
    plan: Plan,
    watchers: Sequence[Watcher],
    on_epoch: OnEpoch = ignore,
) -> Trained:
    is_usual = plan.style == "usual"
    most = plan.epochs or perceptron_epochs(len(rows), len(model.lines), plan.style)
    shuffler = random.Random(plan.seed or 0) if is_usual else None
    loop = PerceptronLoop(model, plan.rate, watchers, plan.every_row)
    epoch_lines = []
    for epoch in loop.epochs(rows, labels, most, shuffler):
        on_epoch(epoch, most)
        if len(model.lines) == 1 and len(rows[0]) == 2:
            epoch_lines.append(model.copy().lines[0])
        if plan.style == "by hand" and not plan.epochs and loop.visits() > 2:
            break  # It has gone twice round a cycle, and would go round for ever.
    if loop.curve[-1] == 0:
        return Trained(model, loop.curve, "settled", epoch_lines)
    if is_usual:
        return Trained(loop.mean(), loop.curve, "mean", epoch_lines)
    ending = "cycle" if loop.visits() > 1 else "last"
    return Trained(model, loop.curve, ending, epoch_lines)


def train_network(
    network: Network,
    rows: Sequence[Row],
    labels: Sequence[int],
    plan: Plan,
    watchers: Sequence[Watcher],
    on_epoch: OnEpoch = ignore,
) -> Trained:
    """Train in up to 30 stages, shortest first, with a snapshot after each."""
    epochs = plan.epochs or min(usual_epochs(len(rows)), 1000)
    curve: list[float] = []
    for watch in watchers:
        watch(Snapshot(0, copy.deepcopy(network)))
    for stage in range(1, min(epochs, 30) + 1):
        more = max(1, epochs * stage**2 // 30**2 - len(curve))
        curve += network.train(rows, labels, more, plan.rate, plan.l1, plan.l2)
        for watch in watchers:
            watch(Snapshot(len(curve), copy.deepcopy(network)))
        on_epoch(len(curve), epochs)
    return Trained(simplest(network), curve)
