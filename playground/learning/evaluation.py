"""How well a trained model did, and what stood in its way."""

import math
import struct
from collections import Counter
from collections.abc import Sequence
from typing import Optional

from playground.learning.examples import Columns, Examples, rows_of
from playground.learning.training import Classifier, Plan, Trained
from playground.learning.verdict import Verdict, is_quick


class Confusion(Counter[tuple[int, int]]):
    """(true class, predicted class) -> rows"""

    def rows(self) -> int:
        return sum(self.values())

    def wrong(self) -> int:
        return sum([n for (true, predicted), n in self.items() if true != predicted])

    def right(self) -> int:
        return self.rows() - self.wrong()

    def size_of(self, label: int) -> int:
        return sum([n for (true, _), n in self.items() if true == label])

    def accuracy(self) -> Optional[float]:
        return self.right() / self.rows() if self else None

    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval: for the accuracy on many more such rows."""
        n, z = self.rows(), 1.96
        either_way = z * math.sqrt(self.right() * self.wrong() / n + z * z / 4)
        middle, total = self.right() + z * z / 2, n + z * z
        low, high = (middle - either_way) / total, (middle + either_way) / total
        return max(0, low), min(1, high)


def confusion_of(
    model: Classifier, columns: Columns, labels: Sequence[int]
) -> Confusion:
    return Confusion(zip(labels, [model.predict(row) for row in rows_of(columns)]))


class Result:
    """Everything that happened in a run."""

    def __init__(self, data: Examples, plan: Plan, trained: Trained) -> None:
        self.data, self.plan, self.trained = data, plan, trained
        self.verdicts: list[Verdict] = []
        predictions = [trained.model.predict(row) for row in rows_of(data.columns)]

        layout = struct.Struct(f"{len(data.columns)}d")
        # Equal rows get equal keys, which take less memory than the rows would.
        keys = [hash(layout.pack(*row)) for row in zip(*data.columns)]
        seen = {keys[i] for i in data.training}
        outcomes = list(zip(data.labels, predictions))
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
        labels, training = self.data.labels, self.data.training
        most: dict[int, int] = {}
        for (key, _), n in Counter([(keys[i], labels[i]) for i in training]).items():
            most[key] = max(n, most.get(key, 0))
        self.unavoidable = len(training) - sum(most.values())
        if not self.unavoidable:
            return
        first: dict[int, int] = {}
        for i in training:
            if labels[first.setdefault(keys[i], i)] != labels[i]:
                self.clash = [first[keys[i]], i]
                return

    @property
    def confusion(self) -> Confusion:
        """The rows that the model is judged on: the held-out ones, if there are any."""
        return self.held_out or self.training

    def confusion_rows(self) -> list[list[int]]:
        """For each true class, how many of its rows were given each class."""
        counts, known = self.confusion, range(len(self.data.classes))
        every = range(len(self.data.true_classes))
        return [[counts[true, predicted] for predicted in known] for true in every]

    @property
    def commonest_class(self) -> int:
        return Counter(self.data.training_labels).most_common(1)[0][0]

    @property
    def is_puzzling(self) -> bool:
        """Did a lone perceptron get rows wrong, where it is quick to say why?"""
        is_lone = self.plan.model == "perceptron" and len(self.data.classes) == 2
        return is_lone and self.training.wrong() > 0 and is_quick(self.data)
