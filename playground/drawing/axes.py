"""What a picture shows, whether it is drawn in text or as SVG."""

import math
import os
from collections.abc import Container, Sequence
from typing import NamedTuple

from perceptron import Perceptron
from playground.learning.evaluation import Classifier, Confusion, Result


class Scene(NamedTuple):
    title: str
    classes: Sequence[str]
    model: Classifier
    names: Sequence[str]
    columns: Sequence[Sequence[float]]  # Every input of every row.
    is_plane: bool  # Are they just two numbers?
    labels: Sequence[int]
    held_out: Container[int]
    confusion: Confusion
    curve: Sequence[float]
    curve_name: str
    epoch_lines: Sequence[Perceptron]

    @property
    def plane(self) -> Sequence[Sequence[float]]:
        return self.columns if self.is_plane else []


def scene_of(result: Result) -> Scene:
    data, trained = result.data, result.trained
    return Scene(
        title=f"{os.path.basename(result.dataset.table.name)}: {result.plan.model}",
        classes=result.dataset.classes,
        model=trained.model,
        names=data.names,
        columns=data.columns,
        is_plane=[recipe.categories for recipe in data.recipes] == [[], []],
        labels=result.dataset.labels,
        held_out=data.held_out,
        confusion=result.confusion,
        curve=trained.curve,
        curve_name="updates" if result.plan.model == "perceptron" else "loss",
        epoch_lines=trained.epoch_lines,
    )


class Axis(NamedTuple):
    low: float
    high: float
    smallest_step: float = 0  # 1 for an axis that counts.

    @classmethod
    def around(cls, values: Sequence[float]) -> "Axis":
        low, high = min(values), max(values)
        margin = (
            max(0.07 * (high - low), 1e-12 * abs(high))
            if low < high
            else abs(high) / 2 or 1
        )
        return cls(low - margin, high + margin)

    @property
    def span(self) -> float:
        return self.high - self.low

    def at(self, fraction: float) -> float:
        return self.low + fraction * self.span

    def fraction(self, value: float) -> float:
        return (value - self.low) / self.span

    def ticks(self) -> dict[float, str]:
        """A few round values, labelled with enough digits to tell them apart.

        >>> list(Axis(-0.07, 1.07).ticks().values())
        ['0', '0.2', '0.4', '0.6', '0.8', '1']
        """
        rough = max(self.span / 7, self.smallest_step)
        power = 10.0 ** math.floor(math.log10(rough))
        step = next(power * n for n in [1, 2, 5, 10] if power * n >= rough)
        first, last = math.ceil(self.low / step), math.floor(self.high / step)
        digits = max(6, len(str(max(-first, last))) + 1)
        return {n * step: f"{n * step:.{digits}g}" for n in range(first, last + 1)}
