"""The perceptron's training loop, and the records that training hands out."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Optional, Union

from network import Network
from playground.learning.examples import Row
from playground.learning.linear import Linear, Moves


class Step(NamedTuple):
    """A row that a perceptron tried, in the numbers that the perceptron saw."""

    updates: int  # So far, counting this step's.
    epoch: int
    row: int  # Its position among the training rows.
    inputs: Row
    moved: Moves  # Empty if the row was right.
    before: Linear
    after: Linear


class Snapshot(NamedTuple):
    """A model after so many epochs. Every run hands one out first, for epoch 0."""

    epoch: int
    model: Union[Linear, Network]


Record = Union[Step, Snapshot]
Watcher = Callable[[Record], None]


class PerceptronLoop:
    """Trains `model`, and keeps account of its mean over every step.

    The watchers are told of each update, or with `every_row`, of each step.
    """

    def __init__(
        self,
        model: Linear,
        rate: float,
        watchers: Sequence[Watcher],
        every_row: bool = False,
    ) -> None:
        self.model, self.rate = model, rate
        self.watchers, self.every_row = watchers, every_row
        self.latest = model.copy()
        self.curve: list[float] = []  # The updates in each epoch.
        self.steps = self.updates = 0
        self.missed = [[0.0] * len(numbers) for numbers in model.numbers()]
        self.ends = Counter([self.state()])

    def epochs(
        self,
        rows: Sequence[Row],
        labels: Sequence[int],
        most: int,
        shuffler: Optional[random.Random] = None,
    ) -> Iterator[int]:
        """Run epochs until one makes no update, and yield the number of each."""
        for watch in self.watchers:
            watch(Snapshot(0, self.latest))
        order, learn, rate = list(range(len(rows))), self.model.learn, self.rate
        for epoch in range(1, most + 1):
            if shuffler:
                shuffler.shuffle(order)
            so_far = self.updates
            for step, row in enumerate(order, self.steps):
                moved = learn(rows[row], labels[row], rate)
                if moved:
                    self.count(step, rows[row], moved)
                if self.watchers and (moved or self.every_row):
                    self.tell(epoch, row, rows[row], moved)
            self.steps += len(rows)
            self.curve.append(self.updates - so_far)
            if not shuffler:  # Only in a fixed order is a return a cycle.
                self.ends[self.state()] += 1
            yield epoch
            if self.updates == so_far:
                return

    def count(self, step: int, inputs: Row, moved: Moves) -> None:
        self.updates += 1
        for line, sign in moved.items():  # The earlier steps went without this change.
            times, missed = sign * step, self.missed[line]
            self.missed[line] = [m + times * x for m, x in zip(missed, [*inputs, 1])]

    def tell(self, epoch: int, row: int, inputs: Row, moved: Moves) -> None:
        before, self.latest = self.latest, self.model.copy()
        for watch in self.watchers:
            watch(Step(self.updates, epoch, row, inputs, moved, before, self.latest))

    def mean(self) -> Linear:
        """The averaged perceptron: the mean of the weights after every step."""
        numbers = []
        for last, missed in zip(self.model.numbers(), self.missed):
            numbers.append(
                [x - self.rate * m / self.steps for x, m in zip(last, missed)]
            )
        return self.model.with_numbers(numbers)

    def state(self) -> int:
        return hash(repr(self.model.numbers()))

    def visits(self) -> int:
        """How often the weights have stood just here. Twice in one order is a cycle."""
        return self.ends[self.state()]
