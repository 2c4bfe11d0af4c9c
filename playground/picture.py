"""Draw a model from the lessons, from Python."""

import os
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Optional, Union

from gates import Gate
from network import Network
from perceptron import (
    Epoch,
    Perceptron,
    inclusive_step,
    require_examples,
)
from playground.scene import Scene
from playground.svg import render
from separable import Line

Model = Union[Perceptron, Network, Line, Callable[..., int]]


class Picture:
    """A drawing. A notebook shows it inline, and `svg` is its text."""

    def __init__(self, scene: Scene) -> None:
        self.svg = render(scene) + "\n"

    def save(self, path: Union[str, "os.PathLike[str]"]) -> None:
        with open(path, "w", encoding="utf-8") as file:
            file.write(self.svg)

    def _repr_svg_(self) -> str:
        return self.svg


def draw(
    model: Model,
    rows: Sequence[Sequence[float]],
    labels: Sequence[int],
    history: Sequence[Union[Epoch, float]] = (),
    *,
    names: Sequence[str] = ("x1", "x2"),
    classes: Optional[Sequence[str]] = None,
    title: Optional[str] = None,
) -> Picture:
    """Draw a Perceptron, a Network, a Line, a Gate, or a function such as XOR.

    `history` is what the model's `train` returned. `names` labels the two axes,
    and `classes` the legend.
    """
    title = title or str(getattr(model, "__name__", type(model).__name__))
    classify, line = as_classifier(model)
    n_classes = model.sizes[-1] if isinstance(model, Network) else 2
    require_examples(line or (model if n_classes > 2 else Perceptron(2)), rows, labels)
    classes = [str(name) for name in (range(n_classes) if classes is None else classes)]
    if len(classes) != n_classes:
        raise ValueError(f"got {len(classes)} names for {n_classes} classes")
    if len(rows[0]) == 2 and len(names) != 2:
        raise ValueError(f"got {len(names)} names for 2 axes")
    epochs = [record for record in history if isinstance(record, Epoch)]
    scene = Scene(
        title=title,
        classes=classes,
        classify=classify,
        names=names,
        plane=list(zip(*rows)) if len(rows[0]) == 2 else [],
        labels=labels,
        held_out=(),
        confusion=Counter(zip(labels, map(classify, rows))),
        confusion_of="Rows",
        curve=[r.updates if isinstance(r, Epoch) else r for r in history],
        curve_name="updates" if epochs else "loss",
        epoch_lines=[Perceptron.from_weights(e.weights, e.bias) for e in epochs],
        final_line=line,
    )
    return Picture(scene)


def as_classifier(
    model: Model,
) -> tuple[Callable[[Sequence[float]], int], Optional[Perceptron]]:
    """The model as a function of a row, and as a line if it is one."""
    if isinstance(model, Gate):
        weights = [model.weight1, model.weight2]
        model = Perceptron.from_weights(weights, model.bias, inclusive_step)
    elif isinstance(model, Line):  # Exact weights can be too large for floats.
        numbers = [*model.weights, model.bias]
        *weights, bias = [float(x / max(map(abs, numbers))) for x in numbers]
        model = Perceptron.from_weights(weights, bias)
    if isinstance(model, Perceptron):
        return model.predict, model
    if isinstance(model, Network):
        return model.predict, None
    if not callable(model):
        raise TypeError(f"cannot draw {type(model).__name__}: it is not a model")
    function = model
    return lambda row: function(*row), None
