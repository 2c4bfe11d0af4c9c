"""Lines that get the numbers a person does: 0.1 + 0.2 - 0.3 is 0."""

from collections.abc import Sequence
from decimal import Decimal

from perceptron import Perceptron
from playground.learning.examples import Row
from playground.learning.linear import Linear, Moves


def decimal_places(value: float) -> int:
    return max(0, -int(Decimal(repr(value)).normalize().as_tuple().exponent))


class ByHand(Linear):
    """On paper its numbers have only so many decimal places, so it rounds to those."""

    def __init__(
        self, lines: list[Perceptron], rows: Sequence[Row], rate: float
    ) -> None:
        super().__init__(lines)
        most = max([max([decimal_places(x) for x in row]) for row in rows])
        self.weight_places = decimal_places(rate) + most
        self.score_places = max(9, self.weight_places + most)

    def scores(self, inputs: Row) -> list[float]:
        return [round(x, self.score_places) + 0.0 for x in super().scores(inputs)]

    def predict(self, inputs: Row) -> int:
        if len(self.lines) > 1:
            return super().predict(inputs)
        return self.lines[0].activation(self.scores(inputs)[0]) or 0

    def learn(self, inputs: Row, label: int, rate: float) -> Moves:
        if len(self.lines) > 1:
            return super().learn(inputs, label, rate)
        (line,), (score,) = self.lines, self.scores(inputs)
        if line.activation(score) == label:
            return {}
        sign = 1 if label == 1 else -1
        self.move(line, inputs, sign * rate)
        return {0: sign}

    def move(self, line: Perceptron, inputs: Row, change: float) -> None:
        super().move(line, inputs, change)
        line.weights = [round(w, self.weight_places) + 0.0 for w in line.weights]
        line.bias = round(line.bias, self.weight_places) + 0.0
