"""Make a scene from one of the lessons' models, for drawing from Python.

A model is known by what it has and not by its class, since a lesson that was pasted
into a notebook defines a class of its own.
"""

from collections.abc import Callable, Sequence
from types import SimpleNamespace
from typing import Any, Optional

from perceptron import Perceptron, inclusive_step, require_examples
from playground.drawing.axes import Scene
from playground.drawing.picture import render
from playground.learning.evaluation import Classifier, confusion_of
from playground.learning.linear import Linear
from playground.saving import Path, require_safe, save

Names = Optional[Sequence[object]]


class Picture:
    """A drawing. A notebook shows it inline, and `svg` is its text."""

    def __init__(self, scene: Scene) -> None:
        self.svg = render(scene) + "\n"

    def save(self, path: Path) -> None:
        require_safe(path, "save:", [".svg", ""])
        save(path, self.svg)

    def _repr_svg_(self) -> str:
        return self.svg


class Function:
    """Lets a function such as XOR stand in for a model."""

    def __init__(self, function: Callable[..., int]) -> None:
        self.function = function

    def predict(self, inputs: Sequence[float]) -> int:
        return self.function(*inputs)


def is_perceptron(model: Any) -> bool:
    return hasattr(model, "weights") and hasattr(model, "learn")


def is_network(model: Any) -> bool:
    return hasattr(model, "layers") and hasattr(model, "learn")


def as_classifier(model: Any) -> Classifier:
    if hasattr(model, "weight1"):  # A Gate.
        weights = [model.weight1, model.weight2]
        model = Perceptron.from_weights(weights, model.bias, inclusive_step)
    elif isinstance(model, tuple) and hasattr(model, "weights"):  # A Line.
        exact: Any = model
        numbers = [*exact.weights, exact.bias]  # They can be too large for floats.
        *weights, bias = [x / (max([abs(n) for n in numbers]) or 1) for x in numbers]
        model = Perceptron.from_weights(weights, bias)
    if is_perceptron(model):
        return Linear([model])
    if not is_network(model) and not callable(model):
        raise TypeError(f"cannot draw {type(model).__name__}: it is not a model")
    return model if is_network(model) else Function(model)


def names_or(given: Names, usual: Sequence[Any], what: str) -> list[Any]:
    if given is not None and len(given) != len(usual):
        raise ValueError(f"got {len(given)} names for {len(usual)} {what}")
    return list(usual if given is None else [str(name) for name in given])


def numbered_inputs(n_inputs: int) -> list[str]:
    return [f"x{i + 1}" for i in range(n_inputs)]


def scene_from(
    model: Any,
    rows: Sequence[Sequence[float]],
    labels: Sequence[int],
    names: Names,
    classes: Names,
    title: Optional[str],
) -> Scene:
    classifier = as_classifier(model)
    n_inputs = len(classifier.lines[0].weights) if isinstance(classifier, Linear) else 2
    if isinstance(classifier, Function):
        n_inputs = max([len(row) for row in rows], default=2)
    sizes = (
        model if is_network(model) else SimpleNamespace(n_inputs=n_inputs, n_classes=2)
    )
    require_examples(sizes, rows, labels)
    columns = [[float(x) for x in column] for column in zip(*rows)]
    labels = [int(label) for label in labels]
    return Scene(
        title=title or str(getattr(model, "__name__", type(model).__name__)),
        classes=names_or(classes, [str(i) for i in range(sizes.n_classes)], "classes"),
        model=classifier,
        names=names_or(names, numbered_inputs(len(columns)), "inputs"),
        columns=columns,
        is_plane=len(columns) == 2,
        labels=labels,
        held_out=(),
        confusion=confusion_of(classifier, columns, labels),
        curve=[],
        curve_name="loss" if is_network(model) else "updates",
        epoch_lines=[],
    )


def with_history(scene: Scene, history: Sequence[Any]) -> Scene:
    """Add what `train` returned: a perceptron's epochs, or a network's losses."""
    epochs = [record for record in history if hasattr(record, "updates")]
    return scene._replace(
        curve=[getattr(record, "updates", record) for record in history],
        epoch_lines=[Perceptron.from_weights(e.weights, e.bias) for e in epochs],
    )
