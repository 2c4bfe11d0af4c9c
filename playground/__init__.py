"""Train the lessons' models on a table, and show what they learn.

    reading/     a file          -> a dataset
    learning/    a dataset       -> a trained model
    reporting/   what happened   -> the report, the trace, JSON
    drawing/     what happened   -> a text plot, a picture, a replay
    exporting/   a trained model -> a Python file

command.py drives these rooms, and this file has the names for Python. Each
imports what it needs when it is called, since start-up is most of a short run.
"""

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Optional, Union

if TYPE_CHECKING:
    from playground.drawing.picture import Picture
    from playground.drawing.replay import Replay
    from playground.learning.lesson_models import Names
    from playground.saving import Path

__all__ = ["draw", "export", "load", "replay"]
Rows = Sequence[Sequence[float]]
Words = Union[str, int, Sequence[Union[str, int]]]


class Loaded(NamedTuple):
    rows: list[list[float]]  # In the file's units, gaps filled, words one-hot encoded.
    labels: list[int]  # Each row's position in `classes`.
    names: list[str]  # Of the inputs in a row.
    classes: list[str]
    notes: list[str]  # What was decided along the way.


def load(
    path: "Path",
    label: Optional[Words] = None,
    *,
    features: Words = (),
    ignore: Words = (),
    missing: Optional[Words] = None,
    positive: Union[str, int, None] = None,
    header: Optional[bool] = None,
    encoding: str = "utf-8-sig",
) -> Loaded:
    """Read a table as the command does, with the options of the same names."""
    from playground.learning.prepare import Prepared
    from playground.reading.dataset import read_dataset
    from playground.reading.samples import open_table
    from playground.reporting.notes import notes_on_data

    def texts(words: Words) -> list[str]:
        return [str(w) for w in ([words] if isinstance(words, (str, int)) else words)]

    dataset = read_dataset(
        open_table(os.fspath(path), encoding),
        None if label is None else ",".join(texts(label)),
        texts(features),
        texts(ignore),
        header,
        None if missing is None else texts(missing),
        None if positive is None else str(positive),
    )
    data = Prepared(dataset, set(), scale=False)
    rows = list(data.training_rows())
    return Loaded(
        rows, dataset.labels, data.names, dataset.classes, notes_on_data(data)
    )


def draw(
    model: Any,
    rows: Rows,
    labels: Sequence[int],
    history: Sequence[Any] = (),
    *,
    names: "Names" = None,
    classes: "Names" = None,
    title: Optional[str] = None,
) -> "Picture":
    """Draw a Perceptron, a Network, a Line, a Gate, or a function such as XOR.

    `history` is what the model's `train` returned. `names` labels the inputs, and
    `classes` the legend.
    """
    from playground.drawing.picture import Picture
    from playground.learning import lesson_models
    from playground.learning.evaluation import Result
    from playground.learning.training import Plan

    trained = lesson_models.as_trained(model, history)
    data = lesson_models.as_examples(model, rows, labels, names, classes)
    plan = Plan("network" if lesson_models.is_network(model) else "perceptron")
    return Picture(Result(data, plan, trained), title or lesson_models.title_of(model))


def replay(
    model: Any,
    rows: Rows,
    labels: Sequence[int],
    epochs: Optional[int] = None,
    rate: float = 0.01,
    *,
    names: "Names" = None,
    classes: "Names" = None,
    title: Optional[str] = None,
) -> "Replay":
    """Train a copy of a Perceptron or a Network as its `train` would, to watch it."""
    from playground.drawing.replay import Replay
    from playground.learning import lesson_models

    data = lesson_models.as_examples(model, rows, labels, names, classes)
    result, recording = lesson_models.train_a_copy(model, data, epochs, rate)
    return Replay(result, recording, title or lesson_models.title_of(model))


def export(
    model: Any, path: "Path", *, names: "Names" = None, classes: "Names" = None
) -> None:
    """Write a Perceptron or a Network as a Python file that needs nothing."""
    from playground.exporting.python_file import from_model, require_ours
    from playground.saving import save

    require_ours(path, "export:")
    save(path, from_model(model, names, classes))
