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
"""

import math


def sigmoid(score: float) -> float:
    """Turn one score into the probability of class 1: a step with its edge smoothed.

    The formula is 1 / (1 + exp(-score)), where exp(x) is e = 2.718... to the power
    x. It is also called the *logistic function*, and its graph is a stretched S:

    >>> [round(sigmoid(score), 2) for score in [-6, -4, -2, 0, 2, 4, 6]]
    [0.0, 0.02, 0.12, 0.5, 0.88, 0.98, 1.0]

    A point on the boundary gets even odds, as (1, 1) does on 4*x1 + 5*x2 - 9:

    >>> sigmoid(4 * 1 + 5 * 1 - 9)
    0.5
    """
    if score >= -SAFE_SCORE:
        return 1 / (1 + math.exp(-float(score)))
    return softmax([score, 0.0])[0]  # The same value; see "Very large scores" below.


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
    """
    powers = [math.exp(score) for score in shifted(scores)]  # `shifted` is below.
    total = 0.0  # Not sum(), whose rounding depends on the version of Python.
    for power in powers:
        total += power
    return [power / total for power in powers]


def surprise(probability: float) -> float:
    """How surprised we are when something happens that we gave this probability.

    It is minus the logarithm (log undoes exp), which is 0 for a certainty and
    grows without limit as the probability shrinks. Each halving adds 0.69, so a
    model that is sure and wrong pays far more than one that was in doubt:

    >>> [round(surprise(probability), 2) for probability in [1, 0.5, 0.25, 0]]
    [0.0, 0.69, 1.39, inf]
    """
    if not 0 <= probability <= 1:
        raise ValueError(f"probability {probability} is not between 0 and 1")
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
    if label not in (0, 1) or not 0 <= probability <= 1:
        raise ValueError(f"expected 0 or 1 and a probability: {label!r}, {probability}")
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
    loss = 0.0
    for hot, probability in zip(target, probabilities):
        if hot == 1:
            loss += surprise(probability)
    return loss


# Very large scores. exp *overflows*, or outgrows a float, from about 710, and from
# 89 on a microcontroller. Up to this score, even a great many exps add up safely.
SAFE_SCORE = 50


def shifted(scores: "Sequence[float]") -> list[float]:
    """Subtract the largest score from every score, if that is needed to keep exp safe.

    It divides every exp by the same factor, which softmax's own division cancels.
    So only the differences between scores ever matter:

    >>> shifted([1000, 1001])
    [-1.0, 0.0]
    >>> [round(probability, 2) for probability in softmax([1000, 1001])]
    [0.27, 0.73]
    >>> sigmoid(-800), sigmoid(800)
    (0.0, 1.0)
    """
    require_scores(scores)
    largest = float(max(scores))
    # A shift can change the last digit, so leave safe scores as the article has them.
    shift = 0.0 if 0 <= largest <= SAFE_SCORE else largest
    return [float(score) - shift for score in scores]


def log_softmax(scores: "Sequence[float]") -> list[float]:
    """The log of each probability, even one so small that a float rounds it to 0.

    Such a 0 would make the loss infinite, when it is only large. But the log of
    exp(score) / total is score - log(total), which has no tiny number in it:

    >>> cross_entropy([1, 0], softmax([0, 1000]))
    inf
    >>> -log_softmax([0, 1000])[0]
    1000.0
    """
    scores = shifted(scores)
    total = 0.0
    for score in scores:
        total += math.exp(score)
    log_total = math.log(total)
    return [score - log_total for score in scores]


# What this lesson cannot do is read "walrus": we wrote the target [0, 0, 1] by
# hand. How do names become numbers? Next: onehot.py.
#
# The lesson ends here. The rest refuses bad input and runs the demonstration.

try:  # Only the type annotations need this, and MicroPython does not have it.
    from collections.abc import Sequence
except ImportError:
    pass


def require_ordered(values: object, name: str) -> None:
    """A loop over a dict or a DataFrame gives its keys, and a set has no order."""
    if isinstance(values, (dict, set)) or hasattr(values, "columns"):
        raise TypeError(f"{name} is a {type(values).__name__}: pass its values, a list")


def require_scores(scores: "Sequence[float]") -> None:
    require_ordered(scores, "scores")
    for score in scores:
        if math.isnan(score):
            raise ValueError(f"the scores {list(scores)} include nan, not a number")
    if len(scores) == 0 or math.isinf(max(scores)):
        raise ValueError(f"the scores {list(scores)} need a largest one that is finite")


def require_target(target: "Sequence[int]", probabilities: "Sequence[float]") -> None:
    require_ordered(target, "target")
    require_ordered(probabilities, "probabilities")
    if sorted(target) != [0] * (len(probabilities) - 1) + [1]:
        raise ValueError(f"target {list(target)} needs one 1, and a 0 per other class")
    if not all([0 <= probability <= 1 for probability in probabilities]):
        raise ValueError(f"probabilities {list(probabilities)} are not all from 0 to 1")


def main() -> None:
    print("score  sigmoid  log-loss if the label is 1")
    for score in [-4, -2, 0, 2, 4]:
        print(f"{score:5}{sigmoid(score):9.3f}{log_loss(1, sigmoid(score)):10.3f}")
    print("\nArticle one's softmax of [5, 6, 7, 8, 9]:")
    for probability in softmax([5, 6, 7, 8, 9]):
        print(f"{probability:.17g}")


if __name__ == "__main__":
    main()
