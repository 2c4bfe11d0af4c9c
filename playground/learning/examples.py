"""Rows of numbers with their labels: all that training or a picture needs."""

from array import array
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from network import Scale

Row = Sequence[float]
Columns = list[Sequence[float]]


class Examples:
    """`columns` has each input of every row, in the file's units."""

    def __init__(
        self,
        names: list[str],
        columns: Columns,
        classes: list[str],
        labels: list[int],
        held_out: Collection[int] = (),
    ) -> None:
        self.names, self.columns = names, columns
        self.classes, self.labels = classes, labels
        self.true_classes = classes  # A test file may add some that no model knows.
        self.held_out = held_out
        self.training = [i for i in range(len(labels)) if i not in held_out]
        self.training_labels = [labels[i] for i in self.training]
        self.scales = [Scale()] * len(names)  # How a model sees each input.
        self.is_plane = len(names) == 2  # Can the rows be drawn as points?
        self.file_lines: Sequence[int] = ()  # Empty if the rows came from Python.

    @cached_property
    def is_scaled(self) -> bool:
        return any([scale != Scale() for scale in self.scales])

    @cached_property
    def sample(self) -> Columns:
        """Up to 5,000 values of each input, which is enough to judge its size."""
        return [column[:: 1 + len(column) // 5000] for column in self.columns]

    def training_rows(self) -> Iterator[list[float]]:
        for i, row in enumerate(rows_of(self.columns)):
            if i not in self.held_out:
                yield row

    def scaled_training_rows(self) -> list[Row]:
        """As arrays, which take a third of the memory of lists."""
        columns = []
        for column, (mean, spread) in zip(self.columns, self.scales):
            values = [(column[i] - mean) / spread for i in self.training]
            columns.append(array("d", values))
        return [array("d", row) for row in zip(*columns)]


def rows_of(columns: Columns) -> Iterator[list[float]]:
    for row in zip(*columns):
        yield list(row)


def sizes_of(columns: Columns) -> list[float]:
    """How far each input gets from zero."""
    return [max(max(column), -min(column)) for column in columns]
