"""Lesson 3. How sure is the answer, and how wrong was it?

A perceptron turns its score into 0 or 1. Move its line a little and, nearly always,
no answer changes, so counting mistakes cannot tell us whether the move helped.
We need a *continuous* output, one that changes a little whenever the score does:
a *probability*, from 0 (surely not) to 1 (surely). Say a row's label is 1, and
its score is creeping up towards zero:

>>> scores = [-2.0, -1.0, -0.1]
>>> [1 if score > 0 else 0 for score in scores]  # 0s and 1s show no progress
[0, 0, 0]
>>> [round(sigmoid(score), 2) for score in scores]  # probabilities do
[0.12, 0.27, 0.48]

This lesson turns scores into probabilities, and then measures how wrong those are.
Functions named `require_...` only refuse bad input, and you can skip them.
"""

import math
import sys

try:  # Only the type annotations need this, and MicroPython does not have it.
    from collections.abc import Sequence
except ImportError:
    pass


def sigmoid(score: float) -> float:
    """Turn one score into the probability of class 1: a step with its edge smoothed.

    The formula is 1 / (1 + exp(-score)), where exp(x) is e = 2.718... to the power
    x. A point on the boundary gets even odds, as (1, 1) does on 4*x1 + 5*x2 - 9:

    >>> sigmoid(4 * 1 + 5 * 1 - 9)
    0.5

    Above about 709, exp *overflows*: its result is too big for a float. So for a
    negative score we multiply the top and the bottom of the fraction by exp(score).
    The value is the same, and exp never sees a large positive number:

    >>> sigmoid(-800), sigmoid(800)
    (0.0, 1.0)
    """
    score = require_number(score, "score")
    if score >= 0:
        return 1 / (1 + math.exp(-score))
    power = math.exp(score)
    return power / (power + 1)


def softmax(scores: "Sequence[float]") -> list[float]:
    """Turn a score for each class into a probability for each class.

    Dividing each score by the total would fail on negative scores. So first take
    exp of each, which is positive and keeps their order, and then divide.
    If a photograph scores 2 as a duck, 1 as a beaver and 0 as a walrus:

    >>> [round(probability, 2) for probability in softmax([2, 1, 0])]
    [0.67, 0.24, 0.09]

    Article one's example, to the last digit that it prints:

    >>> for probability in softmax([5, 6, 7, 8, 9]):
    ...     print(f"{probability:.17g}")
    0.011656230956039607
    0.031684920796124269
    0.086128544436268703
    0.23412165725273665
    0.63640864655883089

    With two classes, softmax is the sigmoid of the difference between the scores:

    >>> round(softmax([5, 3])[0], 6), round(sigmoid(5 - 3), 6)
    (0.880797, 0.880797)

    In fact only differences ever matter. Subtracting one number from every score
    shrinks every exp by the same factor, which the division cancels. That is the
    cure for overflow: exp(1001) is too big, but we can *shift* it down to exp(0).

    >>> [round(probability, 2) for probability in softmax([1000, 1001])]
    [0.27, 0.73]
    """
    scores = require_scores(scores)
    largest = max(scores)
    # A shift can change the last digit, so leave safe scores as the article has them.
    shift = 0.0 if 0 <= largest <= 100 else largest
    powers = [math.exp(score - shift) for score in scores]
    total = 0.0  # Not sum(), whose rounding depends on the version of Python.
    for power in powers:
        total += power
    return [power / total for power in powers]


def surprise(probability: float) -> float:
    """How surprised we are when something happens that we gave this probability.

    It is minus the logarithm (log undoes exp), which is 0 for a certainty and
    grows without limit as the probability shrinks. Each halving adds 0.69:

    >>> [round(surprise(probability), 2) for probability in [1, 0.5, 0.25, 0]]
    [0.0, 0.69, 1.39, inf]
    """
    require_probability(probability, "probability")
    if probability == 0:
        return float("inf")
    return 0.0 - math.log(probability)  # A bare minus would print -0.0 for log(1).


def log_loss(label: int, probability: float) -> float:
    """The surprise at the true label, given the model's probability of class 1.

    A *loss*, or error function, is one number that says how wrong a model is.
    Unlike a count of mistakes, this one rewards every move in the right direction:

    >>> [round(log_loss(1, probability), 2) for probability in [0.1, 0.4, 0.9]]
    [2.3, 0.92, 0.11]

    Certain and right costs nothing. Certain and wrong costs everything:

    >>> log_loss(0, 0.0), log_loss(1, 0.0)
    (0.0, inf)
    """
    require_label(label, "label")
    require_probability(probability, "probability")
    return surprise(probability if label == 1 else 1 - probability)


def cross_entropy(target: "Sequence[int]", probabilities: "Sequence[float]") -> float:
    """Log-loss for any number of classes: the surprise at the true one.

    The *target* has a 1 at the true class and 0s elsewhere. Our photograph costs
    little if it really is a duck, and much more if it is a walrus:

    >>> guess = softmax([2, 1, 0])
    >>> round(cross_entropy([1, 0, 0], guess), 2)
    0.41
    >>> round(cross_entropy([0, 0, 1], guess), 2)
    2.41
    """
    require_target(target, probabilities)
    true_class = list(target).index(1)
    return surprise(probabilities[true_class])


def log_softmax(scores: "Sequence[float]") -> list[float]:
    """The log of each probability, even one so small that a float rounds it to 0.

    Such a 0 would make the loss infinite, when it is only large:

    >>> cross_entropy([1, 0], softmax([0, 1000]))
    inf
    >>> -log_softmax([0, 1000])[0]
    1000.0

    Since log(exp(score) / total) is score - log(total), the logs differ exactly as
    the scores do. So take the log of the largest probability, which is never tiny,
    and count down from there.
    """
    scores = require_scores(scores)
    largest = max(scores)
    largest_log = math.log(max(softmax(scores)))
    return [largest_log - (largest - score) for score in scores]


# What this lesson cannot do is read "walrus": we wrote the target [0, 0, 1] by
# hand. How do names become numbers? Next: onehot.py.
#
# The lesson ends here. The rest refuses bad input and runs the demonstration.


def require_number(value: float, place: str) -> float:
    try:
        if math.isnan(value):
            raise ValueError(f"{place} is nan, which is not a number")
    except TypeError:
        raise TypeError(f"{place} is {value!r}, not a single number") from None
    return float(value)


def require_scores(scores: "Sequence[float]") -> list[float]:
    floats: list[float] = []
    for score in scores:
        if type(score) is not float or score != score:  # Only nan differs from itself.
            score = require_number(score, f"scores[{len(floats)}]")
        floats.append(score)
    if len(floats) == 0:
        raise ValueError("there are no scores")
    largest = max(floats)
    if math.isinf(largest):
        if largest < 0:
            raise ValueError("every score is -inf, so no class is possible")
        raise ValueError(f"scores[{floats.index(largest)}] is inf, which is too large")
    return floats


def require_probability(probability: float, place: str) -> None:
    if not 0 <= require_number(probability, place) <= 1:
        raise ValueError(f"{place} is {probability}, not between 0 and 1")


def require_label(label: int, place: str) -> None:
    if label not in (0, 1):
        hint = "; convert -1/+1 with (label + 1) // 2" if label == -1 else ""
        raise ValueError(f"{place} is {label!r}, not 0 or 1{hint}")


def require_target(target: "Sequence[int]", probabilities: "Sequence[float]") -> None:
    if len(target) != len(probabilities):
        raise ValueError(
            f"target has length {len(target)}, but probabilities {len(probabilities)}"
        )
    for i in range(len(target)):
        require_label(target[i], f"target[{i}]")
        require_probability(probabilities[i], f"probabilities[{i}]")
    if sum(target) != 1:
        raise ValueError(f"target {list(target)} must have exactly one 1")


def main() -> None:
    print("score  sigmoid  log-loss if the label is 1")
    for score in [-4, -2, 0, 2, 4]:
        print(f"{score:5}{sigmoid(score):9.3f}{log_loss(1, sigmoid(score)):10.3f}")
    print("\nArticle one's softmax of [5, 6, 7, 8, 9]:")
    for probability in softmax([5, 6, 7, 8, 9]):
        print(f"{probability:.17g}")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        sys.exit("softmax.py takes no arguments")
    main()
