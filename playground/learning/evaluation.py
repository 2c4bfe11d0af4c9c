"""How well a trained model did, and what stood in its way."""

import math
import struct
from collections import Counter
from collections.abc import Sequence
from typing import Optional, Protocol

from playground.learning.linear import Linear
from playground.learning.prepare import Prepared, rows_of
from playground.learning.training import Plan, Trained
from playground.learning.verdict import Verdict


class Classifier(Protocol):
    def predict(self, inputs: Sequence[float]) -> int: ...


class Confusion(Counter[tuple[int, int]]):
    """(true class, predicted class) -> rows"""

    def rows(self) -> int:
        return sum(self.values())

    def wrong(self) -> int:
        return sum([n for (true, predicted), n in self.items() if true != predicted])

    def size_of(self, label: int) -> int:
        return sum([n for (true, _), n in self.items() if true == label])

    def accuracy(self) -> Optional[float]:
        return (self.rows() - self.wrong()) / self.rows() if self else None

    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval: for the accuracy on many more such rows."""
        n, z = self.rows(), 1.96
        right = n - self.wrong()
        either_way = z * math.sqrt(right * self.wrong() / n + z * z / 4)
        middle, total = right + z * z / 2, n + z * z
        return max(0, (middle - either_way) / total), min(
            1, (middle + either_way) / total
        )


def confusion_of(
    model: Classifier, columns: Sequence[Sequence[float]], labels: Sequence[int]
) -> Confusion:
    return Confusion(zip(labels, [model.predict(row) for row in rows_of(columns)]))


class Result:
    """Everything that happened in a run."""

    def __init__(self, data: Prepared, plan: Plan, trained: Trained) -> None:
        self.data, self.dataset, self.plan = data, data.dataset, plan
        self.verdicts: list[Verdict] = []
        if isinstance(trained.model, Linear) and plan.style != "by hand":
            # One that settled must keep every row right. Otherwise a sample will do.
            step = 1 if trained.ending == "settled" else 1 + len(data.training) // 2000
            sample = [column[::step] for column in data.columns]
            trained = trained._replace(model=shortened(trained.model, sample))
        predictions = [trained.model.predict(row) for row in rows_of(data.columns)]
        self.trained = trained

        layout = struct.Struct(f"{len(data.columns)}d")
        # Equal rows get equal keys, which take less memory than the rows would.
        keys = [hash(layout.pack(*row)) for row in zip(*data.columns)]
        seen = {keys[i] for i in data.training}
        outcomes = list(zip(self.dataset.labels, predictions))
        self.training = Confusion([outcomes[i] for i in data.training])
        self.held_out = Confusion([outcomes[i] for i in data.held_out])
        # The held-out rows whose inputs no training row has.
        self.new = Confusion(
            [outcomes[i] for i in data.held_out if keys[i] not in seen]
        )
        self.unavoidable, self.clash = 0, [0, 0]
        if len(seen) < len(data.training):
            self.find_clashes(keys)

    def find_clashes(self, keys: Sequence[int]) -> None:
        """Rows with the same inputs and different labels cannot all be right."""
        labels, training = self.dataset.labels, self.data.training
        most: dict[int, int] = {}
        for (key, _), n in Counter([(keys[i], labels[i]) for i in training]).items():
            most[key] = max(n, most.get(key, 0))
        self.unavoidable = len(training) - sum(most.values())
        first: dict[int, int] = {}
        for i in training if self.unavoidable else []:
            if labels[first.setdefault(keys[i], i)] != labels[i]:
                self.clash = [first[keys[i]], i]
                return

    @property
    def confusion(self) -> Confusion:
        """The rows that the model is judged on: the held-out ones, if there are any."""
        return self.held_out or self.training

    @property
    def commonest_class(self) -> int:
        return Counter(self.data.labels).most_common(1)[0][0]


def shortened(model: Linear, columns: Sequence[Sequence[float]]) -> Linear:
    """Round the weights for printing, but only so far that no prediction changes."""
    predictions = [model.predict(row) for row in rows_of(columns)]
    for digits in [6, 9, 12]:
        numbers = [[float(f"{x:.{digits}g}") for x in line] for line in model.numbers()]
        short = model.with_numbers(numbers)
        rows = zip(rows_of(columns), predictions)
        if all(short.predict(row) == prediction for row, prediction in rows):
            return short
    return model
