"""An axis with its ticks, and a plot: a box with two of them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from playground.drawing.svg_elements import FAINT, LETTER, SIDE, tag, text, upright
from playground.reporting.layout import clip, width


class Axis(NamedTuple):
    low: float
    high: float
    smallest_step: float = 0  # 1 for an axis that counts.

    @classmethod
    def around(cls, values: Sequence[float]) -> "Axis":
        low, high = min(values), max(values)
        if low < high:
            margin = max(0.07 * (high - low), 1e-12 * abs(high))
        else:
            margin = abs(high) / 2 or 1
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


class Plot:
    """A box with labelled axes, whose leftmost label starts at `left`."""

    def __init__(
        self, left: float, top: float, across: Axis, up: Axis, height: int = SIDE
    ) -> None:
        self.across, self.up, self.height = across, up, height
        self.outer_left, self.top = left, top
        self.left = round(
            left + 34 + LETTER * max([len(t) for t in up.ticks().values()])
        )
        self.right, self.bottom = self.left + SIDE, top + height

    def x(self, value: float) -> float:
        return self.left + SIDE * self.across.fraction(value)

    def y(self, value: float) -> float:
        return self.bottom - self.height * self.up.fraction(value)

    def frame(self, x_name: str, y_name: str) -> list[str]:
        path = f"M{self.left},{self.top}h{SIDE}v{self.height}h-{SIDE}z"
        parts, free_from = [], 0.0
        for value, label in self.across.ticks().items():
            x, half = self.x(value), LETTER * width(label) / 2
            if x - half > free_from and x + half < self.right + 24:
                path += f"M{x:.1f},{self.bottom}v5"
                parts.append(text(x, self.bottom + 19, label))
                free_from = x + half + 4
        for value, label in self.up.ticks().items():
            path += f"M{self.left},{self.y(value):.1f}h-5"
            parts.append(text(self.left - 8, self.y(value) + 4, label, "end"))
        room = int(SIDE / LETTER)
        return [
            *parts,
            tag("path", d=path, fill="none", stroke=FAINT),
            text(self.left + SIDE / 2, self.bottom + 40, clip(x_name, room)),
            upright(
                self.outer_left + 14, self.top + self.height / 2, clip(y_name, room)
            ),
        ]
