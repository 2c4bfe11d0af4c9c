"""Write numbers out. This is the only place where they are rounded."""

from decimal import Decimal
from typing import Union

from playground.learning.by_hand import UNROUNDED, as_typed
from playground.learning.examples import Columns, Row, sizes_of


def in_full(number: Union[float, Decimal]) -> str:
    """Every digit, and a whole number as a whole number."""
    exact = number if isinstance(number, Decimal) else as_typed(number)
    exact = UNROUNDED.normalize(exact)
    return f"{exact:f}" if -7 < exact.adjusted() < 16 else f"{exact:e}"


def figure(number: float, exact: bool) -> str:
    """As on paper if `exact`. Otherwise five digits, or four if five are too wide."""
    if exact:
        return in_full(number)
    short = f"{number + 0.0:.5g}"
    return short if len(short) < 10 else f"{number:.4g}"


def percent(part: int, whole: int) -> str:
    """Never 100.0% unless it is all of them."""
    if not whole:
        return "-"
    return f"{part / whole if part == whole else min(part / whole, 0.999):.1%}"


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
    for digits in range(6, 18):  # 17 are all that a float has.
        rounded = [float(f"{x:.{digits}g}") for x in line]
        error = sum([abs(x - r) * size for x, r, size in zip(line, rounded, sizes)])
        if error <= variation / 1_000_000:
            break
    return [in_full(x) for x in rounded]
