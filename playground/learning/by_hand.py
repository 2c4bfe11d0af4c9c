"""Lines that are worked in decimals, as on paper, so that 0.1 + 0.2 - 0.3 is 0."""

from collections.abc import Callable, Sequence
from decimal import MAX_PREC, Context, Decimal
from functools import lru_cache
from typing import Any, Optional

from perceptron import Perceptron
from playground.learning.examples import Row
from playground.learning.linear import Linear, Moves

UNROUNDED = Context(prec=MAX_PREC)  # Its fma(a, b, c) is a * b + c, to every digit.
Rule = Callable[[float], Optional[int]]


@lru_cache(maxsize=100_000)
def as_typed(number: float) -> Decimal:
    """The decimal that was typed, and not the nearest that a float can hold."""
    return UNROUNDED.normalize(Decimal(repr(number + 0.0)))


class ByHand(Linear):
    """`exact` is the model. `lines` follows it in floats, for drawing."""

    def __init__(
        self, exact: list[list[Decimal]], rule: Rule, fixed_bias: bool
    ) -> None:
        self.exact, self.rule, self.fixed_bias = list(exact), rule, fixed_bias
        super().__init__([self.in_floats(numbers) for numbers in exact])

    def in_floats(self, numbers: Sequence[Any]) -> Perceptron:
        return Perceptron.from_weights(numbers[:-1], numbers[-1], self.rule)

    def numbers(self) -> list[list[Any]]:
        return self.exact

    def copy(self) -> "ByHand":
        return ByHand(self.exact, self.rule, self.fixed_bias)

    def scores(self, inputs: Row) -> list[Any]:
        scores = []
        for numbers in self.exact:
            score = numbers[-1]
            for x, weight in zip(inputs, numbers):
                score = UNROUNDED.fma(weight, as_typed(x), score)
            scores.append(score)
        return scores

    def predict(self, inputs: Row) -> int:
        if len(self.lines) > 1:
            return super().predict(inputs)
        return self.rule(self.scores(inputs)[0]) or 0

    def learn(self, inputs: Row, label: int, rate: float) -> Moves:
        if len(self.lines) > 1:
            return super().learn(inputs, label, rate)
        if self.rule(self.scores(inputs)[0]) == label:
            return {}
        sign = 1 if label == 1 else -1
        self.move(0, inputs, sign * rate)
        return {0: sign}

    def move(self, line: int, inputs: Row, change: float) -> None:
        moved = []
        for number, x in zip(self.exact[line], [*inputs, 0 if self.fixed_bias else 1]):
            number = UNROUNDED.fma(as_typed(change), as_typed(x), number)
            moved.append(UNROUNDED.normalize(number))  # 0.50 is written 0.5.
        self.exact[line], self.lines[line] = moved, self.in_floats(moved)
