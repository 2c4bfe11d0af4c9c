"""After separable.py."""

import math  # noqa: F401

from separable import arrow, dot  # noqa: F401

Row = list[float]


def parity_proof() -> tuple[Row, Row, Row, Row]:
    """Prove that no line computes the parity of three 0s and 1s.

    Return two rows with an odd number of 1s, and then two with an even number, such
    that each pair has the same halfway point.

    >>> a, b, c, d = parity_proof()
    >>> [(len(row), set(row) <= {0, 1}, sum(row) % 2) for row in [a, b, c, d]]
    [(3, True, 1), (3, True, 1), (3, True, 0), (3, True, 0)]
    >>> [a[i] + b[i] - c[i] - d[i] for i in range(3)]
    [0, 0, 0]
    """
    raise NotImplementedError


def centred(rows: list[Row]) -> list[Row]:
    """Return new rows, in which each input has had its mean subtracted.

    A perceptron takes 10,103 epochs to tell 100 from 101. Centred, they take 3.

    >>> from perceptron import Perceptron
    >>> len(Perceptron(1).train(centred([[100], [101]]), [0, 1], 20_000, rate=1))
    3
    >>> centred([[1, 10], [2, 20], [6, 60]])
    [[-2.0, -20.0], [-1.0, -10.0], [3.0, 30.0]]
    """
    raise NotImplementedError


def updates_and_bound(
    rows: list[Row], signs: list[int], line: Row
) -> tuple[int, float]:
    """(Harder.) Check the convergence theorem.

    Return how many updates a perceptron makes from zero at rate 1, going round the
    rows in order until none is wrong. Labels are signs, +1 or -1, and a score of 0 is
    wrong for either. The line is [*weights, bias], and it separates the rows.

    Return also (longest / margin) ** 2, not rounded: the length of the longest arrow,
    over that line's margin. Among lesson 6's arrows, the bias counts as a weight.

    >>> rows = [[3, 3], [4, 3], [1, 1]]
    >>> updates, bound = updates_and_bound(rows, [1, 1, -1], [1, 1, -3])
    >>> updates, round(bound, 3)
    (7, 286.0)
    >>> updates, bound = updates_and_bound([[2], [-1]], [1, -1], [2, -1])
    >>> updates, round(bound, 3)
    (1, 2.778)
    """
    raise NotImplementedError
