"""What a picture shows, whether it is drawn in text or as SVG."""

import math
from collections import Counter
from collections.abc import Callable, Container, Sequence
from typing import NamedTuple, Optional

from perceptron import Perceptron

Confusion = Counter[tuple[int, int]]  # (true class, predicted class) -> rows


class Scene(NamedTuple):
    title: str
    classes: Sequence[str]
    classify: Callable[[Sequence[float]], int]
    names: Sequence[str]
    plane: Sequence[Sequence[float]]  # The two columns to plot, or nothing.
    labels: Sequence[int]
    held_out: Container[int]
    confusion: Confusion
    confusion_of: str
    curve: Sequence[float]
    curve_name: str
    epoch_lines: Sequence[Perceptron]
    final_line: Optional[Perceptron]


class Axis(NamedTuple):
    low: float
    high: float

    @classmethod
    def around(cls, values: Sequence[float]) -> "Axis":
        low, high = min(values), max(values)
        margin = (
            max(0.07 * (high - low), 1e-12 * abs(high))
            if low < high
            else abs(high) / 2 or 1
        )
        return cls(low - margin, high + margin)

    def at(self, fraction: float) -> float:
        return self.low + fraction * (self.high - self.low)

    def fraction(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)

    def ticks(self, smallest_step: float = 0) -> dict[float, str]:
        """A few round values, labelled with enough digits to tell them apart.

        >>> list(Axis(-0.07, 1.07).ticks().values())
        ['0', '0.2', '0.4', '0.6', '0.8', '1']
        """
        rough = max((self.high - self.low) / 7, smallest_step)
        power = 10.0 ** math.floor(math.log10(rough))
        step = next(power * n for n in [1, 2, 5, 10] if power * n >= rough)
        first, last = math.ceil(self.low / step), math.floor(self.high / step)
        digits = max(6, len(str(max(-first, last))) + 1)
        return {n * step: f"{n * step:.{digits}g}" for n in range(first, last + 1)}
