"""Write numbers out. This is the only place where they are rounded."""

from decimal import Decimal
from typing import Union

from playground.learning.by_hand import UNROUNDED, ByHand, as_typed
from playground.learning.examples import Columns, Examples, Row, sizes_of
from playground.learning.linear import Linear
from playground.learning.training import Plan


def in_full(number: Union[float, Decimal]) -> str:
    """Every digit, and a whole number as a whole number."""
    exact = number if isinstance(number, Decimal) else as_typed(number)
    exact = UNROUNDED.normalize(exact)
    return f"{exact:f}" if -7 < exact.adjusted() < 16 else f"{exact:e}"


class Figures:
    """Writes a perceptron's numbers as it saw them: in full if by hand, or rounded."""

    def __init__(self, data: Examples, plan: Plan, digits: int) -> None:
        self.exact, self.digits = plan.style == "by hand", digits
        # Steps that cancel can leave 1e-17 in a float. Anything so small is written 0.
        self.dust = []
        for column, (mean, spread) in zip(data.sample, data.scales):
            size = max(max(column) - mean, mean - min(column)) / spread or 1
            self.dust.append(1e-11 * plan.rate * size)
        self.dust.append(1e-11 * plan.rate)

    def number(self, number: float, dust: float = 0) -> str:
        if self.exact:
            return in_full(number)
        if abs(number) <= dust:
            return "0"
        if 10 ** (self.digits - 1) <= abs(number) < 1e9:
            return f"{number:.0f}"
        return f"{number:.{self.digits}g}"

    def line(self, numbers: Row) -> list[str]:
        return [self.number(x, dust) for x, dust in zip(numbers, self.dust)]

    def score(self, score: float, inputs: Row) -> str:
        dust = sum([abs(x) * each for x, each in zip([*inputs, 1], self.dust)])
        return self.number(score, dust)


def percent(part: int, whole: int) -> str:
    """Never 100.0% unless it is all of them."""
    if not whole:
        return "-"
    return f"{part / whole if part == whole else min(part / whole, 0.999):.1%}"


def final_lines(model: Linear, data: Examples) -> list[list[str]]:
    """Each line's weights and bias, in the file's units."""
    if isinstance(model, ByHand):
        return [[in_full(x) for x in line] for line in model.numbers()]
    return [enough_digits(line, data.sample) for line in model.numbers()]


def enough_digits(line: Row, columns: Columns) -> list[str]:
    """A line's weights and bias, to as many digits as it takes to get its scores.

    That is, to within a millionth of how much the scores vary. Inputs far from zero
    need more, since most of their weighted sum cancels against the bias:

    >>> enough_digits([1 / 3, -1 / 6], [[0, 1]])
    ['0.3333333', '-0.1666667']
    >>> enough_digits([1 / 3, -2001 / 6], [[1000, 1001]])
    ['0.3333333333', '-333.5']
    """
    sizes = [*sizes_of(columns), 1]
    spans = [max(column) - min(column) for column in columns]
    variation = sum([abs(weight) * span for weight, span in zip(line, spans)])
    line = [0 if 0 < abs(x) * s < variation * 1e-12 else x for x, s in zip(line, sizes)]
    for digits in range(6, 18):  # 17 are all that a float has.
        rounded = [float(f"{x:.{digits}g}") for x in line]
        error = sum([abs(x - r) * size for x, r, size in zip(line, rounded, sizes)])
        if error <= variation / 1_000_000:
            break
    return [in_full(x) for x in rounded]
