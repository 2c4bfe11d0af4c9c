"""Take in a model and rows from Python, as if the command had read and trained them.

A model is known by what it has and not by its class, since a lesson that was pasted
into a notebook defines a class of its own.
"""

import copy
from collections.abc import Callable, Sequence
from types import SimpleNamespace
from typing import Any, Optional

from network import usual_epochs
from perceptron import Perceptron, inclusive_step, require_examples, require_ordered
from playground.learning.evaluation import Result
from playground.learning.examples import Columns, Examples, Row
from playground.learning.linear import Linear
from playground.learning.recording import Recording
from playground.learning.training import (
    Classifier,
    Plan,
    Trained,
    train_lines,
    train_network,
)
from playground.learning.verdict import judge

Names = Optional[Sequence[object]]


class Function:
    """Lets a function such as XOR stand in for a model."""

    def __init__(self, function: Callable[..., int]) -> None:
        self.function = function

    def predict(self, inputs: Row) -> int:
        return self.function(*inputs)


def is_perceptron(model: Any) -> bool:
    return hasattr(model, "weights") and hasattr(model, "learn")


def is_network(model: Any) -> bool:
    return hasattr(model, "layers") and hasattr(model, "learn")


def as_classifier(model: Any) -> Classifier:
    if is_network(model):
        network: Classifier = model
        return network
    if is_perceptron(model):
        return Linear([model])
    if hasattr(model, "weight1"):  # A Gate.
        weights = [model.weight1, model.weight2]
        return Linear([Perceptron.from_weights(weights, model.bias, inclusive_step)])
    if hasattr(model, "weights"):  # A Line, whose numbers can be too large for floats.
        numbers = [*model.weights, model.bias]
        largest = max([abs(x) for x in numbers]) or 1
        *weights, bias = [x / largest for x in numbers]
        return Linear([Perceptron.from_weights(weights, bias)])
    if callable(model):
        return Function(model)
    raise TypeError(f"cannot draw {type(model).__name__}: it is not a model")


def as_trained(model: Any, history: Sequence[Any]) -> Trained:
    """`history` is what `train` returned: a network's losses, or else epochs."""
    if is_network(model):
        return Trained(model, list(history))
    lines = [Perceptron.from_weights(epoch.weights, epoch.bias) for epoch in history]
    updates = [epoch.updates for epoch in history]
    return Trained(as_classifier(model), updates, epoch_lines=lines)


def as_examples(
    model: Any, rows: Sequence[Row], labels: Sequence[int], names: Names, classes: Names
) -> Examples:
    require_ordered(rows, "rows")
    n_inputs = max([len(row) for row in rows], default=0)  # The model checks this.
    n_classes = getattr(model, "n_classes", 2)
    sizes = SimpleNamespace(n_inputs=n_inputs, n_classes=n_classes)
    require_examples(sizes, rows, labels)
    columns: Columns = [[float(x) for x in column] for column in zip(*rows)]
    return Examples(
        input_names(names, n_inputs),
        columns,
        class_names(classes, n_classes),
        [int(label) for label in labels],
    )


def train_a_copy(
    model: Any, data: Examples, epochs: Optional[int], rate: float
) -> tuple[Result, Recording]:
    if not is_network(model) and not is_perceptron(model):
        raise TypeError(f"cannot replay {type(model).__name__}: it does not learn")
    model, rows = copy.deepcopy(model), list(data.training_rows())
    if epochs is None:
        epochs = usual_epochs(len(rows)) if is_network(model) else 25
    require_examples(model, rows, data.labels, epochs, rate)
    if is_network(model):
        plan = Plan("network", epochs=epochs, rate=rate)
        recording = Recording(model.sizes)
        trained = train_network(model, rows, data.labels, plan, [recording])
    else:
        plan = Plan("perceptron", "textbook", epochs=epochs, rate=rate)
        recording = Recording(plan.sizes(data))
        trained = train_lines(Linear([model]), rows, data.labels, plan, [recording])
    result = Result(data, plan, trained)
    if result.is_puzzling:
        result.verdicts = judge(data)
    return result, recording


def input_names(names: Names, count: int) -> list[str]:
    return names_or(names, [f"x{i + 1}" for i in range(count)], "inputs")


def class_names(names: Names, count: int) -> list[str]:
    return names_or(names, [str(i) for i in range(count)], "classes")


def names_or(given: Names, usual: list[str], what: str) -> list[str]:
    if given is None:
        return usual
    if len(given) != len(usual):
        raise ValueError(f"got {len(given)} names for {len(usual)} {what}")
    return [str(name) for name in given]


def title_of(model: Any) -> str:
    return str(getattr(model, "__name__", type(model).__name__))
