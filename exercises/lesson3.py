"""After softmax.py. The examples round your results to show them: do not round."""

import math  # noqa: F401


def my_sigmoid(score: float) -> float:
    """Return the probability of class 1, for any score however large.

    >>> [round(my_sigmoid(score), 4) for score in [-2, 0, 1]]
    [0.1192, 0.5, 0.7311]
    >>> round(my_sigmoid(-1000), 4), round(my_sigmoid(1000), 4)
    (0.0, 1.0)
    """
    raise NotImplementedError


def my_softmax(scores: list[float]) -> list[float]:
    """Article one's coding task: turn scores into probabilities, however large.

    There may be any number of scores, in any order, and however far apart.

    >>> [round(probability, 4) for probability in my_softmax([2, 1, 0])]
    [0.6652, 0.2447, 0.09]
    >>> [round(probability, 4) for probability in my_softmax([1000, 1001])]
    [0.2689, 0.7311]
    >>> [round(probability, 4) for probability in my_softmax([-1000, -3000])]
    [1.0, 0.0]
    """
    raise NotImplementedError


def scores_for(probabilities: list[float]) -> list[float]:
    """Softmax in reverse: return scores that give these probabilities.

    There may be any number of them. They add up to 1, and none is 0.

    >>> from softmax import softmax
    >>> [round(p, 4) for p in softmax(scores_for([0.5, 0.3, 0.2]))]
    [0.5, 0.3, 0.2]
    """
    raise NotImplementedError


def my_cross_entropy(target: list[int], probabilities: list[float]) -> float:
    """Return the loss in natural logarithms, given a target with a 1 at the truth.

    The true class's probability may be tiny, but is never 0. Any other may be 0.

    >>> round(my_cross_entropy([1, 0, 0], [0.7, 0.2, 0.1]), 4)
    0.3567
    >>> round(my_cross_entropy([0, 0, 1], [0.0, 0.9, 0.1]), 4)
    2.3026
    """
    raise NotImplementedError
