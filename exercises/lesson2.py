"""After perceptron.py. Write it yourself, without looking. One may call another.

A row may have any length, and hold any numbers: negative, fractional or very large.
Leave the lists that you are given unchanged, and do not round what you return.
The exercises marked "Harder" are optional.
"""

from collections.abc import Callable

Row = list[float]


def predict(weights: Row, bias: float, inputs: Row) -> int:
    """Return 1 if the row's score is above 0, and otherwise 0.

    >>> predict([2, 1], -18, [7, 6]), predict([2, 1], -18, [6, 5])
    (1, 0)
    >>> predict([2, 1], -18, [6, 6])  # exactly on the line
    0
    >>> predict([1, 1, -5], 1, [1, 1, 1]), predict([-1], 2, [1])
    (0, 1)
    """
    raise NotImplementedError


def trick(
    weights: Row, bias: float, inputs: Row, label: int, rate: float
) -> tuple[Row, float]:
    """Return the weights and the bias after the perceptron trick on one row.

    The row is wrong if `predict` does not give its label. Leave the list of weights
    that you are given unchanged, and put the moved weights in a new one.

    >>> trick([3, 4], -10, [4, 5], label=0, rate=0.125)
    ([2.5, 3.375], -10.125)
    >>> trick([3, 4], -10, [1, 1], label=1, rate=0.5)
    ([3.5, 4.5], -9.5)
    >>> trick([0, 0, 0], 0, [1, 2, 3], label=1, rate=0.5)
    ([0.5, 1.0, 1.5], 0.5)
    >>> trick([3.0, 4.0], -10.0, [4, 5], label=1, rate=0.5)  # already right
    ([3.0, 4.0], -10.0)
    >>> trick([3.0, 4.0], -10.0, [1, 1], label=0, rate=0.5)  # already right
    ([3.0, 4.0], -10.0)
    """
    raise NotImplementedError


def train(rows: list[Row], labels: list[int], epochs: int) -> tuple[Row, float]:
    """From zero, try the trick at rate 1 on each row in order, for so many epochs.

    >>> rows = [[0, 0], [0, 1], [1, 0], [1, 1]]
    >>> train(rows, [0, 0, 0, 1], epochs=2)
    ([2.0, 1.0], 0.0)
    >>> train(rows, [0, 0, 0, 1], epochs=10)
    ([2.0, 1.0], -2.0)
    >>> train([[1], [3]], [1, 0], epochs=20)
    ([-1.0], 3.0)
    """
    raise NotImplementedError


def third_input(x1: float, x2: float) -> float:
    """Compute a third input from the two, so that one perceptron can learn XOR.

    >>> from perceptron import Perceptron
    >>> rows = [[x1, x2, third_input(x1, x2)] for x1 in [0, 1] for x2 in [0, 1]]
    >>> model = Perceptron(3)
    >>> history = model.train(rows, [0, 1, 1, 0], epochs=10_000, rate=1)
    >>> [model.predict(row) for row in rows]
    [0, 1, 1, 0]
    """
    raise NotImplementedError


def many_class_trick(lines: list[Row], inputs: Row, label: int) -> list[Row]:
    """Each class has a list of weights, and no bias. Return the lists after one row.

    The class with the highest score is chosen, and in a tie the first. If that is
    wrong, add the inputs to the true class's weights, and subtract them from the
    chosen class's. Do that in new lists, and leave `lines` unchanged.

    >>> many_class_trick([[1, 0], [0, 1], [2, 2]], [1, 3], label=0)
    [[2, 3], [0, 1], [1, -1]]
    >>> many_class_trick([[1, 0], [0, 1], [2, 2]], [1, 3], label=2)
    [[1, 0], [0, 1], [2, 2]]
    >>> many_class_trick([[0], [0], [0]], [5], label=1)
    [[-5], [5], [0]]
    >>> many_class_trick([[-3], [-1], [-2]], [1], label=2)
    [[-3], [-2], [-1]]
    """
    raise NotImplementedError


def averaged(rows: list[Row], labels: list[int], epochs: int) -> tuple[Row, float]:
    """(Harder.) The averaged perceptron, which is steadier when classes overlap.

    Train as in `train`, for every one of the epochs. Return the mean of the weights
    and the bias as they stood after each row, whether or not that row moved them.

    >>> averaged([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 0, 0, 1], epochs=2)
    ([0.75, 0.375], -0.125)
    >>> averaged([[2], [-1]], [1, 0], epochs=4)
    ([2.0], 1.0)
    >>> averaged([[-1], [2]], [0, 1], epochs=4)
    ([1.75], 0.875)
    """
    raise NotImplementedError


def dual_form(rows: list[Row], signs: list[int]) -> tuple[list[int], int]:
    """(Harder.) Train with no weights at all: only count each row's mistakes.

    As in textbooks, labels are signs, +1 or -1, and a row is wrong if sign * score
    is 0 or less. From zero at rate 1, the weights are the sum of count * sign * row.

    The *dot product* of two rows is a weighted sum with no bias: for [1, 2] and
    [3, 4] it is 1*3 + 2*4. So a row x scores the bias plus, for every row, count *
    sign * the dot product of that row and x. Go round the rows in order until none
    is wrong, however long that takes, and return the counts and the bias.
    You will only be given rows that a line separates.

    >>> dual_form([[3, 3], [4, 3], [1, 1]], [1, 1, -1])  # Li Hang's example
    ([2, 0, 5], -3)
    >>> dual_form([[0, 0], [0, 1], [1, 0], [1, 1]], [-1, -1, -1, 1])
    ([2, 5, 4, 7], -4)
    """
    raise NotImplementedError


def kernel_classifier(rows: list[Row], signs: list[int]) -> Callable[[Row], int]:
    """(Harder.) Learn XOR, and return a function that gives any row +1 or -1.

    The dual form uses rows only in dot products. Put a *kernel* in their place, such
    as (1 + the dot product) ** 2, and the boundary can curve. Your function must be
    right about all the rows that it learned from, whenever that kernel could be.

    >>> rows = [[0, 0], [0, 1], [1, 0], [1, 1]]
    >>> classify = kernel_classifier(rows, [-1, 1, 1, -1])
    >>> [classify(row) for row in rows]
    [-1, 1, 1, -1]
    >>> classify = kernel_classifier([[-2], [0], [2]], [1, -1, 1])
    >>> classify([-2.01]), classify([0]), classify([2.01])
    (1, -1, 1)
    """
    raise NotImplementedError
