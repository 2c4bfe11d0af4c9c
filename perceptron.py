"""Lesson 2. Can a neuron find its own weights?

A *perceptron* (Rosenblatt, 1958) is a neuron that learns from examples. An example
is a *row* of inputs with a *label*, the right answer: 0 or 1. Rows that share a
label form a *class*, and whatever has learned from examples is a *model*. Given
the truth table of AND, this one works out weights for itself:

>>> model = Perceptron(2)
>>> history = model.train([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 0, 0, 1])
>>> model.predict([1, 1]), model.predict([1, 0])
(1, 0)

Run `python3 perceptron.py` to repeat the experiments of the README's two articles.
"""

import math
from collections import namedtuple


def weighted_sum(inputs: "Row", weights: "Row", bias: float) -> float:
    """Give a row its *score*: each input times its weight, plus the bias.

    A college scores applicants by 2 * test + grades - 18. Here are some scores:

        grades  8 |  -2    0    2    4    6
                6 |  -4   -2    0    2    4
                4 |  -6   -4   -2    0    2
                  +------------------------
                      4    5    6    7    8   test

    >>> weighted_sum([7, 6], [2, 1], -18), weighted_sum([6, 5], [2, 1], -18)
    (2.0, -1.0)

    The zeros lie on a line, the *decision boundary*, with high scores on one side
    and low ones on the other. So to choose weights and a bias is to choose a line.
    (With three inputs it is a plane, but we will call it a line for any number.)
    """
    require_row(inputs, len(weights))
    total = 0.0  # Not sum(), whose rounding depends on the version of Python.
    for x, weight in zip(inputs, weights):
        total += weight * x
    return total + bias


def step(score: float) -> int:
    """The *activation*: turn a score into the neuron's answer, or *prediction*."""
    return 1 if score > 0 else 0  # Unlike in lesson 1, exactly 0 does not fire.


# An *epoch* is one pass over all the rows. After each, training records where the
# line is, and how many times it moved.
Epoch = namedtuple("Epoch", ["weights", "bias", "updates"])


class Perceptron:
    """A line that sorts rows into two classes, and moves when it gets one wrong."""

    n_classes = 2

    def __init__(self, n_inputs: int, activation: "StepRule" = step) -> None:
        self.n_inputs = n_inputs
        self.weights = [0.0] * n_inputs
        self.bias = 0.0
        self.activation = activation

    def score(self, inputs: "Row") -> float:
        score = weighted_sum(inputs, self.weights, self.bias)
        if not math.isfinite(score):
            raise ValueError(f"{self!r} scores {inputs} as {score}: {NOT_FINITE}")
        return score

    def predict(self, inputs: "Row") -> "Optional[int]":
        """0 or 1. (Only `strict_step`, below, can also answer None.)"""
        return self.activation(self.score(inputs))

    def learn(self, inputs: "Row", label: int, rate: float) -> bool:
        """The *perceptron trick*: if this row is wrong, push its score the right way.

        If the score was too low, add each input to its weight, and 1 to the bias.
        The score then rises by x * x for each input x, plus 1, and a square is never
        negative. If it was too high, subtract them.

        That change is an *update*, and we return whether we made one. Multiplying
        it by a small *learning rate* keeps most of a line that we already have.
        Here 3*x1 + 4*x2 - 10 scores the row (4, 5) at 22, though it is a 0:

        >>> model = Perceptron.from_weights([3, 4], -10)
        >>> model.learn([4, 5], label=0, rate=0.1)
        True
        >>> model.weights, model.bias, round(model.score([4, 5]), 1)
        ([2.6, 3.5], -10.1, 17.8)
        """
        if self.predict(inputs) == label:
            return False
        require_update(self, label, rate)
        change = rate if label == 1 else -rate
        for i, x in enumerate(inputs):
            self.weights[i] += change * float(x)
        self.bias += change
        return True

    def train(
        self, rows: "Rows", labels: "Labels", epochs: int = 25, rate: float = 0.01
    ) -> list[Epoch]:
        """The *perceptron algorithm*: try the trick on every row, again and again.

        An update can break rows that were right. But after an epoch with no update,
        every row is right, and training has *settled*, or converged:

        >>> rows = [[0, 0], [0, 1], [1, 0], [1, 1]]
        >>> history = Perceptron(2).train(rows, [0, 0, 0, 1], rate=1)  # AND
        >>> [epoch.updates for epoch in history]
        [1, 3, 3, 2, 1, 0]

        The epochs may run out first. To tell, see whether history[-1].updates is 0.
        """
        require_examples(self, rows, labels, epochs, rate)
        history = []
        for _ in range(epochs):
            updates = 0
            for inputs, label in zip(rows, labels):
                if self.learn(inputs, label, rate):
                    updates += 1
            history.append(Epoch(list(self.weights), self.bias, updates))
            if updates == 0:
                break
        self.score(inputs)  # This raises an error if the very last update overflowed.
        return history

    @classmethod
    def from_weights(
        cls, weights: "Row", bias: float, activation: "StepRule" = step
    ) -> "Perceptron":
        """Start from a line of your choice, and not from zero."""
        require_ordered(weights, "weights")
        model = cls(len(weights), activation)
        model.weights = [float(weight) for weight in weights]
        model.bias = float(bias)
        return model

    def copy(self) -> "Perceptron":
        return self.from_weights(self.weights, self.bias, self.activation)

    def __str__(self) -> str:
        return f"weights:{self.weights}\n bias:{self.bias}"

    def __repr__(self) -> str:
        activation = self.activation.__name__
        return f"Perceptron.from_weights({self.weights}, {self.bias}, {activation})"


def accuracy(model: "Model", rows: "Rows", labels: "Labels") -> float:
    """The fraction of the rows that a model gets right. For XOR, never all:

    >>> rows, xor = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]
    >>> model = Perceptron(2)
    >>> history = model.train(rows, xor, epochs=1000, rate=1)
    >>> len(history), accuracy(model, rows, xor)
    (1000, 0.5)

    XOR's 1s lie on one diagonal of a square, and its 0s on the    1 --- 0
    other. The diagonals cross, so no line has the 1s on one       |     |
    side and the 0s on the other. They are not *linearly           |     |
    separable*, and more epochs cannot help.                       0 --- 1
    """
    require_examples(model, rows, labels)
    return count_right(model, rows, labels) / len(rows)


def count_right(model: "Model", rows: "Rows", labels: "Labels") -> int:
    right = 0
    for inputs, label in zip(rows, labels):
        if model.predict(inputs) == label:
            right += 1
    return right


def pocket(
    model: Perceptron,
    rows: "Rows",
    labels: "Labels",
    epochs: int = 25,
    rate: float = 0.01,
) -> Perceptron:
    """The *pocket algorithm*: train a copy, and keep the best line it ever holds.

    Real classes usually overlap, so training never settles, and the last line is
    wherever the last mistake threw it. Here 5 turns up as both a 0 and a 1:

    >>> rows = [[0], [5], [2], [6], [3], [7], [4], [8], [5], [9]]
    >>> labels = [0, 1, 0, 1, 0, 1, 0, 1, 0, 1]
    >>> model = Perceptron(1)
    >>> best = pocket(model, rows, labels, epochs=100, rate=1)
    >>> history = model.train(rows, labels, epochs=100, rate=1)
    >>> accuracy(model, rows, labels), accuracy(best, rows, labels)
    (0.6, 0.9)

    It tries every row after every update, so it is slow beyond a thousand rows.
    """
    require_examples(model, rows, labels, epochs, rate)
    learner = model.copy()
    best, most_right = model.copy(), count_right(model, rows, labels)
    for _ in range(epochs):
        for inputs, label in zip(rows, labels):
            if learner.learn(inputs, label, rate):
                right = count_right(learner, rows, labels)
                if right > most_right:
                    best, most_right = learner.copy(), right
        if most_right == len(rows):
            break
    return best


def inclusive_step(score: float) -> int:
    return 1 if score >= 0 else 0


def strict_step(score: float) -> "Optional[int]":
    """What about a row that is exactly on the line? There are three rules in use:

        step            it does not fire                        article two
        inclusive_step  it fires                                article one, lesson 1
        strict_step     it is neither class: always a mistake   most textbooks

    To get a book's numbers, use its rule. Li Hang's textbook gets these weights and
    this bias from three rows, in 7 updates:

    >>> model = Perceptron(2, strict_step)
    >>> history = model.train([[3, 3], [4, 3], [1, 1]], [1, 1, 0], rate=1)
    >>> model.weights, model.bias, sum([epoch.updates for epoch in history])
    ([1.0, 1.0], -3.0, 7)

    The rule matters, because whole numbers often score 0. Here is AND under each:

    >>> for rule in [step, inclusive_step, strict_step]:
    ...     model = Perceptron(2, rule)
    ...     history = model.train([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 0, 0, 1], 25, 1)
    ...     print(model.weights, model.bias, sum([epoch.updates for epoch in history]))
    [2.0, 1.0] -2.0 10
    [2.0, 1.0] -3.0 11
    [3.0, 2.0] -4.0 18
    """
    return None if score == 0 else step(score)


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


def boundary_line(weights: "Row", bias: float) -> tuple[float, float]:
    """Solve w1*x1 + w2*x2 + bias = 0 for x2, and return (slope, intercept).

    >>> boundary_line([2, 1], -18)  # grades = -2 * test + 18
    (-2.0, 18.0)
    """
    require_ordered(weights, "weights")
    weight1, weight2 = weights
    if weight2 == 0:
        raise ValueError("the second weight is 0: the line is vertical, or no line")
    return -weight1 / weight2, -bias / weight2


# Article one starts from random numbers between 0 and 1. It drew these three.
ARTICLE_DRAWS = [0.3745401188473625, 0.9507143064099162, 0.7319939418114051]


def article_start(rows: "Rows", draws: list[float] = ARTICLE_DRAWS) -> Perceptron:
    """Start well off to one side, by adding the largest x1 to the bias drawn."""
    require_ordered(rows, "rows")
    largest_x1 = max([float(list(inputs)[0]) for inputs in rows])
    return Perceptron.from_weights(draws[:-1], draws[-1] + largest_x1, inclusive_step)


def random_start(rows: "Rows", seed: int) -> Perceptron:
    """Start as article one does, from new draws. A *seed* makes them repeatable."""
    from random import Random  # Imported here because MicroPython does not have it.

    require_ordered(rows, "rows")
    generator, n_inputs = Random(seed), max([len(inputs) for inputs in rows])
    return article_start(rows, [generator.random() for _ in range(n_inputs + 1)])


def article_one(rows: "Rows", labels: "Labels") -> None:
    """Train as article one does, here on the seven rows that it prints, 30 times each.

    >>> ones = [[0.78051, -0.063669], [0.28774, 0.29139], [0.40714, 0.17878]]
    >>> zeros = [[0.44274, 0.59205], [0.85176, 0.6612], [0.60436, 0.86605],
    ...          [0.68243, 0.48301]]
    >>> article_one((ones + zeros) * 30, [1, 1, 1, 0, 0, 0, 0] * 30)
    epoch  updates  boundary
        1      120  x2 =    2.352 * x1   -2.257
        2       70  x2 =   -3.463 * x1   +2.143
        3       26  x2 =   -1.744 * x1   +1.362
        4        0  x2 =   -1.744 * x1   +1.362
    accuracy: 100% of 210 rows
    """
    model = article_start(rows)
    print("epoch  updates  boundary")
    for number, epoch in enumerate(model.train(rows, labels, epochs=25, rate=0.01), 1):
        slope, intercept = boundary_line(epoch.weights, epoch.bias)
        print(f"{number:5}{epoch.updates:9}  x2 = {slope:8.3f} * x1 {intercept:+8.3f}")
    print(f"accuracy: {accuracy(model, rows, labels):.0%} of {len(rows)} rows")


# The rest refuses bad input and runs the demonstration.

try:  # Only the type annotations need these, and MicroPython does not have them.
    from collections.abc import Callable, Sequence
    from typing import Any, Optional

    Row = Sequence[float]
    Rows = Sequence[Row]
    Labels = Sequence[int]
    StepRule = Callable[[float], Optional[int]]
    Model = Any  # A Perceptron, or lesson 5's Network.
except ImportError:
    pass

NOT_FINITE = "a number is not finite, or the inputs or the rate are too large"


def require_ordered(values: object, name: str) -> None:
    """A loop over a dict or a DataFrame gives its keys, and a set has no order."""
    if isinstance(values, (dict, set)) or hasattr(values, "columns"):
        raise TypeError(f"{name} is a {type(values).__name__}: pass its values, a list")


def require_row(inputs: "Row", length: int) -> None:
    if type(inputs) is not list:  # Most rows are, and need no closer look.
        require_ordered(inputs, "a row")
    if len(inputs) != length:
        raise ValueError(f"expected a list of {length} inputs, not {inputs}")


def require_update(model: "Model", label: int, rate: float) -> None:
    if hasattr(label, "__len__") and not isinstance(label, str):
        raise TypeError(
            f"label {label!r} is not one number: pass a flat list of labels"
        )
    if label not in range(model.n_classes):
        hint = "; convert -1/+1 with (label + 1) // 2" if label == -1 else ""
        raise ValueError(f"label {label!r} is not in range({model.n_classes}){hint}")
    if not rate > 0 or math.isinf(rate):
        raise ValueError(f"rate must be above 0 and finite, not {rate}")


def require_examples(
    model: "Model", rows: "Rows", labels: "Labels", epochs: int = 1, rate: float = 1
) -> None:
    require_ordered(rows, "rows")
    require_ordered(labels, "labels")
    if len(rows) != len(labels) or len(rows) == 0:
        raise ValueError(f"got {len(rows)} rows and {len(labels)} labels")
    if isinstance(epochs, float) or epochs < 1:
        raise ValueError(f"epochs must be a whole number above 0, not {epochs}")
    for i, (inputs, label) in enumerate(zip(rows, labels)):
        require_update(model, label, rate)
        try:
            total = sum(inputs, 0.0)  # It is finite only if every input is.
        except TypeError:
            raise TypeError(f"rows[{i}] is {inputs!r}, not a list of numbers") from None
        if not math.isfinite(total):
            raise ValueError(f"rows[{i}] is {inputs}: not finite")
        if len(inputs) != model.n_inputs:
            raise ValueError(f"rows[{i}] is {inputs}, not {model.n_inputs} inputs")


def read_examples(path: str) -> tuple[list[list[float]], list[int]]:
    rows, labels = [], []
    with open(path, encoding="utf-8-sig") as file:
        for number, line in enumerate(file, 1):
            if line.strip():
                try:
                    x1, x2, label = [float(cell) for cell in line.split(",")]
                    labels.append([0.0, 1.0].index(label))
                    rows.append([x1, x2])
                except ValueError:
                    raise ValueError(f"line {number} is not x1,x2,label") from None
    return rows, labels


def main() -> None:
    print('Article two prints "and" between the two inputs, whatever the gate.\n')
    for gate, rate in [("AND", 0.2), ("OR", 0.2), ("XOR", 0.1)]:
        print(f"Article two: learning {gate}")
        article_two(gate, rate)
        print()
    print("XOR came out wrong: no line separates its 1s from its 0s.\n")
    here = globals().get("__file__", "")  # Code that was pasted has no file.
    folder = here[: max(here.rfind("/"), here.rfind("\\")) + 1]
    try:
        rows, labels = read_examples(folder + "data.csv")
        print("Article one: learning data.csv")
        article_one(rows, labels)
    except OSError:
        print("Article one's run is skipped: there is no data.csv beside this file.")
    except ValueError as error:
        print(f"Article one's run is skipped: in data.csv, {error}.")


if __name__ == "__main__":
    main()
