"""Lesson 2. Can a neuron find its own weights?

A *perceptron* is a neuron that learns from examples. An example is a *row* of
inputs with a *label*, the right answer: 0 or 1. Rows that share a label form a
*class*. Given the truth table of AND, it works out weights for itself:

>>> model = Perceptron(2)
>>> history = model.train([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 0, 0, 1])
>>> model.predict([1, 1]), model.predict([1, 0])
(1, 0)

Run `python3 perceptron.py` to repeat both articles' experiments. Functions named
`require_...` only refuse bad input. They are at the end, and you can skip them.
"""

import math
import sys
from collections import namedtuple

try:  # Only the type annotations need these, and MicroPython does not have them.
    from collections.abc import Callable, Sequence

    Row = Sequence[float]
    Rows = Sequence[Row]
    Labels = Sequence[int]
    StepRule = Callable[[float], int]
except ImportError:
    pass


def weighted_sum(inputs: "Row", weights: "Row", bias: float) -> float:
    """Give a row its *score*: each input times its weight, plus the bias.

    A college scores applicants by 2 * test + grades - 18. On a plot of test
    against grades, the points that score 0 form a line, the *boundary*. Those
    who score more are on one side of it, and those who score less on the other:

    >>> weighted_sum([7, 6], [2, 1], -18), weighted_sum([6, 5], [2, 1], -18)
    (2.0, -1.0)

    With three inputs the boundary is a plane, and with more it cannot be drawn.
    The arithmetic is the same, so we still call it a line:

    >>> weighted_sum([7, 6, 3], [2, 1, -1], -18)
    -1.0
    """
    if len(inputs) != len(weights):
        raise ValueError(f"got {len(inputs)} inputs for {len(weights)} weights")
    total = 0.0  # Not sum(), whose rounding depends on the version of Python.
    for i, weight in enumerate(weights):
        total += weight * inputs[i]
    return total + bias


def step(score: float) -> int:
    """Turn a score into an answer: 1 above zero, otherwise 0.

    A function that turns a neuron's score into its answer, or *prediction*, is an
    *activation*. With this one, unlike in lesson 1, a score of 0 does not fire:

    >>> step(0.5), step(0.0), step(-0.5)
    (1, 0, 0)
    """
    return 1 if score > 0 else 0


def inclusive_step(score: float) -> int:
    """Lesson 1's activation: a point exactly on the line fires too.

    Article one uses this and article two uses `step`. It matters, because learning
    often stops with a row on the line, as (1, 0) is under article two's AND:

    >>> score = weighted_sum([1, 0], [0.4, 0.2], -0.4)
    >>> score, step(score), inclusive_step(score)
    (0.0, 0, 1)
    """
    return 1 if score >= 0 else 0


# An *epoch* is one pass over all the rows. After each, training records
# where the line is, and how many times it moved.
Epoch = namedtuple("Epoch", ["weights", "bias", "updates"])


class Perceptron:
    """A line that sorts rows into two classes, and moves when it gets one wrong.

    >>> college = Perceptron.from_weights([2, 1], -18)
    >>> college.score([7, 6]), college.predict([7, 6])
    (2.0, 1)
    """

    def __init__(self, n_inputs: int, activation: "StepRule" = step) -> None:
        require_count(n_inputs, "n_inputs")
        self.weights = [0.0] * n_inputs
        self.bias = 0.0
        self.activation = activation

    def score(self, inputs: "Row") -> float:
        return weighted_sum(require_floats(inputs, "inputs"), self.weights, self.bias)

    def predict(self, inputs: "Row") -> int:
        return self.activation(self.score(inputs))

    def _trick(self, inputs: "Row", label: int, rate: float) -> bool:
        """The *perceptron trick*: if this row is wrong, push its score the right way.

        If the score was too low, add the inputs to the weights and 1 to the bias,
        which is sure to raise this row's score. If it was too high, subtract them.
        Multiply the change by a *rate*: a small one keeps most of the line we had.
        The change is an *update*, and we return whether we made one.
        """
        prediction = self.activation(weighted_sum(inputs, self.weights, self.bias))
        if prediction == label:
            return False
        change = rate * (label - prediction)  # +rate if too low, -rate if too high
        for i, x in enumerate(inputs):
            self.weights[i] += change * x
        self.bias += change
        return True

    def learn(self, inputs: "Row", label: int, rate: float) -> bool:
        """Try the trick once. 3*x1 + 4*x2 - 10 scores (4, 5) at 22, but it is a 0:

        >>> model = Perceptron.from_weights([3, 4], -10)
        >>> model.learn([4, 5], label=0, rate=0.1)
        True
        >>> model.weights, model.bias, round(model.score([4, 5]), 1)
        ([2.6, 3.5], -10.1, 17.8)
        """
        [inputs], [label] = require_examples([inputs], [label], len(self.weights))
        return self._trick(inputs, label, require_rate(rate))

    def _epoch(self, rows: "Rows", labels: "Labels", rate: float) -> Epoch:
        """Try the trick on every row, in order."""
        updates = 0
        for inputs, label in zip(rows, labels):
            if self._trick(inputs, label, rate):
                updates += 1
        return Epoch(list(self.weights), self.bias, updates)

    def train(
        self, rows: "Rows", labels: "Labels", epochs: int = 25, rate: float = 0.01
    ) -> list[Epoch]:
        """The *perceptron algorithm*: repeat epochs until one makes no update.

        Then every row is right, and training has *settled*. Before that, an epoch's
        updates are not the rows left wrong: each update can fix or break other rows.

        >>> rows = [[0, 0], [0, 1], [1, 0], [1, 1]]
        >>> history = Perceptron(2).train(rows, [0, 0, 0, 1], rate=1)  # AND
        >>> [epoch.updates for epoch in history]
        [1, 3, 3, 2, 1, 0]
        """
        rows, labels = require_examples(rows, labels, len(self.weights))
        require_count(epochs, "epochs")
        rate = require_rate(rate)
        history = []
        for _ in range(epochs):
            history.append(self._epoch(rows, labels, rate))
            if history[-1].updates == 0:
                break
        return history

    @classmethod
    def from_weights(
        cls, weights: "Row", bias: float, activation: "StepRule" = step
    ) -> "Perceptron":
        """Start from a line of your choice, and not from zero."""
        weights = require_floats(weights, "weights")
        model = cls(len(weights), activation)
        model.weights = weights
        model.bias = require_floats([bias], "bias")[0]
        return model

    def __str__(self) -> str:
        return f"weights:{self.weights}\n bias:{self.bias}"

    def __repr__(self) -> str:
        activation = self.activation.__name__
        return f"Perceptron.from_weights({self.weights}, {self.bias}, {activation})"


def boundary_line(weights: "Row", bias: float) -> tuple[float, float]:
    """Solve w1*x1 + w2*x2 + bias = 0 for x2, and return (slope, intercept).

    >>> boundary_line([2, 1], -18)  # grades = -2 * test + 18
    (-2.0, 18.0)
    """
    weight1, weight2, bias = require_sloping_line(weights, bias)
    return -weight1 / weight2, -bias / weight2


def accuracy(model: Perceptron, rows: "Rows", labels: "Labels") -> float:
    """The fraction of the rows that a model gets right. For XOR, never all:

    >>> rows, xor = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]
    >>> model = Perceptron(2)
    >>> history = model.train(rows, xor, epochs=1000, rate=1)
    >>> len(history), accuracy(model, rows, xor)
    (1000, 0.5)

    XOR's 1s lie on one diagonal of a square, and its 0s on the    1 --- 0
    other. The diagonals cross, so no line *separates* the two     |     |
    classes, and more epochs cannot help.                          0 --- 1
    """
    rows, labels = require_examples(rows, labels, len(model.weights))
    right = 0
    for inputs, label in zip(rows, labels):
        if model.predict(inputs) == label:
            right += 1
    return right / len(rows)


def averaged(history: "Sequence[Epoch]", activation: "StepRule" = step) -> Perceptron:
    """Make a perceptron from the mean of every epoch's weights.

    Real classes usually overlap, so training never settles, and the last line is
    wherever the last mistake threw it. The mean is steadier, and often better.
    Here small numbers are 0s and large ones are 1s, but 5 turns up as both:

    >>> rows = [[0], [5], [2], [6], [3], [7], [4], [8], [5], [9]]
    >>> labels = [0, 1, 0, 1, 0, 1, 0, 1, 0, 1]
    >>> model = Perceptron(1)
    >>> history = model.train(rows, labels, epochs=100, rate=1)
    >>> accuracy(model, rows, labels), accuracy(averaged(history), rows, labels)
    (0.6, 0.9)
    """
    require_count(len(history), "the number of epochs in history")
    weights, bias = [0.0] * len(history[0].weights), 0.0
    for epoch in history:
        for i, weight in enumerate(epoch.weights):
            weights[i] += weight
        bias += epoch.bias
    weights = [total / len(history) for total in weights]
    return Perceptron.from_weights(weights, bias / len(history), activation)


# What a perceptron cannot do is say how sure it is, or how wrong: a near miss and
# a wild one both come out as a plain 0 or 1. Next: softmax.py.
#
# The lesson ends here. What follows repeats the two articles' experiments with it.

# Article two's examples: three truth tables, in its own order of rows.
GATE_ROWS = [[1, 0], [1, 1], [0, 0], [0, 1]]
GATE_LABELS = {"AND": [0, 1, 0, 0], "OR": [1, 1, 0, 1], "XOR": [1, 0, 0, 1]}


def article_two(gate: str, rate: float) -> None:
    """Learn a gate for five epochs. (The article prints "and" whatever the gate.)

    >>> article_two("AND", rate=0.2)
    weights:[0.4, 0.2]
     bias:-0.4
    0 and 1 -> 0
    1 and 0 -> 0
    1 and 1 -> 1
    0 and 0 -> 0
    >>> article_two("OR", rate=0.2)
    weights:[0.2, 0.2]
     bias:0.0
    0 and 1 -> 1
    1 and 0 -> 1
    1 and 1 -> 1
    0 and 0 -> 0
    >>> article_two("XOR", rate=0.1)
    weights:[-0.1, 0.0]
     bias:0.1
    0 and 1 -> 1
    1 and 0 -> 0
    1 and 1 -> 0
    0 and 0 -> 1
    """
    model = Perceptron(2)
    model.train(GATE_ROWS, GATE_LABELS[gate], epochs=5, rate=rate)
    print(model)
    for x1, x2 in [(0, 1), (1, 0), (1, 1), (0, 0)]:
        print(f"{x1} and {x2} -> {model.predict([x1, x2])}")


# Article one starts from random numbers between 0 and 1. It drew these three.
ARTICLE_DRAWS = [0.3745401188473625, 0.9507143064099162, 0.7319939418114051]


def article_start(rows: "Rows", draws: "Row" = ARTICLE_DRAWS) -> Perceptron:
    """Take the draws as the weights and bias, and add the largest x1 to the bias.

    That starts the line well off to one side, so that you can watch it move in.
    """
    largest_x1 = max([row[0] for row in require_rows(rows, len(draws) - 1)])
    return Perceptron.from_weights(draws[:-1], draws[-1] + largest_x1, inclusive_step)


def random_start(rows: "Rows", seed: int) -> Perceptron:
    """Start as article one does, from new draws. A *seed* makes them repeatable."""
    from random import Random  # Imported here because MicroPython does not have it.

    require_count(len(rows), "the number of rows")
    generator = Random(seed)
    return article_start(rows, [generator.random() for _ in range(len(rows[0]) + 1)])


def article_one(rows: "Rows", labels: "Labels") -> None:
    """Train as article one does, and print where the line is after each epoch."""
    model = article_start(rows)
    print("epoch  updates  boundary")
    for number, epoch in enumerate(model.train(rows, labels, epochs=25, rate=0.01), 1):
        slope, intercept = boundary_line(epoch.weights, epoch.bias)
        print(f"{number:5}{epoch.updates:9}  x2 = {slope:8.3f} * x1 {intercept:+8.3f}")
    print(f"accuracy: {accuracy(model, rows, labels):.0%} of {len(rows)} rows")


# The rest refuses bad input and runs the demonstration.

LARGEST = 1e100  # Far beyond real data, and small enough that no score overflows.


def require_floats(values: "Row", place: str) -> list[float]:
    floats = []
    value: object = values
    try:
        for value in values:
            if not math.fabs(value) < LARGEST:
                raise ValueError(f"{place}: {value} is not finite, or is over 1e100")
            floats.append(float(value))
    except TypeError:
        expected = "a list of numbers" if value is values else "a number"
        raise TypeError(f"{place}: {value!r} is not {expected}") from None
    return floats


def require_rows(rows: "Rows", n_inputs: int) -> list[list[float]]:
    checked = [require_floats(row, f"rows[{i}]") for i, row in enumerate(rows)]
    require_count(len(checked), "the number of rows")
    for i, row in enumerate(checked):
        if len(row) != n_inputs:
            raise ValueError(f"rows[{i}] has {len(row)} inputs, expected {n_inputs}")
    return checked


def require_examples(
    rows: "Rows", labels: "Labels", n_inputs: int, n_classes: int = 2
) -> tuple[list[list[float]], list[int]]:
    checked, classes = require_rows(rows, n_inputs), list(range(n_classes))
    if len(checked) != len(labels):
        raise ValueError(f"got {len(checked)} rows but {len(labels)} labels")
    for i, label in enumerate(labels):
        if label not in classes:
            hint = "; convert -1/+1 with (label + 1) // 2" if label == -1 else ""
            raise ValueError(f"labels[{i}] is {label!r}, not one of {classes}{hint}")
    return checked, [int(label) for label in labels]


def require_count(count: int, name: str) -> None:
    try:
        if len(range(count)) == 0:
            raise ValueError(f"{name} must be at least 1, not {count}")
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {count!r}") from None


def require_rate(rate: float) -> float:
    if require_floats([rate], "rate")[0] <= 0:
        raise ValueError(f"rate must be above 0, not {rate}")
    return float(rate)


def require_sloping_line(weights: "Row", bias: float) -> list[float]:
    weights = require_floats(weights, "weights")
    if len(weights) != 2:
        raise ValueError(f"a slope needs 2 weights, not {len(weights)}")
    if weights == [0, 0]:
        raise ValueError("both weights are 0, so there is no line")
    if weights[1] == 0:
        raise ValueError("the second weight is 0: the line is vertical, with no slope")
    return weights + require_floats([bias], "bias")


def read_examples(path: str) -> tuple[list[list[float]], list[int]]:
    rows, labels = [], []
    with open(path, encoding="utf-8-sig") as file:
        for number, line in enumerate(file, 1):
            if line.strip():
                try:
                    x1, x2, label = [float(cell) for cell in line.split(",")]
                    labels.append([0.0, 1.0].index(label))
                    rows.append(require_floats([x1, x2], "x1, x2"))
                except ValueError:
                    raise ValueError(
                        f"line {number} is not x1,x2,0 or x1,x2,1"
                    ) from None
    return rows, labels


def main() -> None:
    for gate, rate in [("AND", 0.2), ("OR", 0.2), ("XOR", 0.1)]:
        print(f"Article two: learning {gate}")
        article_two(gate, rate)
        print()
    print("XOR came out wrong: no line separates its 1s from its 0s.\n")
    folder = __file__[: max(__file__.rfind("/"), __file__.rfind("\\")) + 1]
    try:
        rows, labels = read_examples(folder + "data.csv")
    except OSError:
        print("Article one's run is skipped: there is no data.csv beside this file.")
        return
    print("Article one: learning data.csv")
    article_one(rows, labels)


if __name__ == "__main__":
    if len(sys.argv) > 1:
        sys.exit("perceptron.py takes no arguments; try: python -m playground FILE")
    try:
        main()
    except ValueError as error:
        sys.exit(f"data.csv: {error}")
