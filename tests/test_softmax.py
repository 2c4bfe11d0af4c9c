import ast
import math
import random
from decimal import Decimal

import pytest
from helpers import INF, NAN, ROOT, printed, refused
from single import in_single_precision

from softmax import cross_entropy, log_loss, log_softmax, sigmoid, softmax, surprise


def test_article_ones_floats():
    assert softmax([5, 6, 7, 8, 9]) == ast.literal_eval(printed("one_softmax.txt"))


@pytest.mark.parametrize("centre", [-5000, -730, -1, 0, 99, 705, 5000])
@pytest.mark.parametrize("spread", [0.1, 5, 600])
def test_against_decimal(centre, spread):
    generator = random.Random(centre)
    for length in range(1, 9):
        scores = [generator.gauss(centre, spread) for _ in range(length)]
        powers = [Decimal(score).exp() for score in scores]
        exact = [power / sum(powers) for power in powers]
        close = {"rel": 1e-11, "abs": 1e-300}
        assert softmax(scores) == pytest.approx([float(p) for p in exact], **close)
        assert log_softmax(scores) == pytest.approx(
            [float(p.ln()) for p in exact], rel=1e-12, abs=1e-14
        )
        assert [sigmoid(score) for score in scores] == pytest.approx(
            [float(power / (1 + power)) for power in powers], **close
        )


def test_safe_scores_are_not_shifted():
    for scores in [[-3, -0.7, 0], [0.3, 49, 50]]:
        a, b, c = (math.exp(score) for score in scores)
        assert softmax(scores) == [power / (a + b + c) for power in [a, b, c]]


def test_extremes():
    assert [sigmoid(z) for z in [-INF, -800, 800, INF]] == [0, 0, 1, 1]
    assert softmax([1000, 1001]) == pytest.approx([sigmoid(-1), sigmoid(1)])
    assert softmax([-INF, 3]) == softmax([-1e308, 1e308]) == [0, 1]
    assert log_softmax([-INF, 3]) == [-INF, 0]


def test_losses_are_not_clipped():
    assert [log_loss(1, 1), log_loss(0, 0)] == [0, 0]
    assert [log_loss(1, 0), log_loss(0, 1)] == [INF, INF]
    assert str(log_loss(1, 1)) == "0.0"
    assert log_loss(0, 0.75) == pytest.approx(math.log(4))
    assert cross_entropy((0, 1), (0, 1)) == 0
    assert cross_entropy([1, 0], [0, 1]) == INF


def test_single_precision_gives_the_same_answers():
    board = in_single_precision(ROOT / "softmax.py")
    close = {"rel": 1e-4, "abs": 1e-5}
    for score in [-1000, *range(-120, 121, 4), 50, 89, 1000]:
        assert board["sigmoid"](score) == pytest.approx(sigmoid(score), **close)
        assert board["softmax"]([score] * 3) == pytest.approx([1 / 3] * 3)
        for scores in [[score] * 100, [score, 0, score - 1]]:
            for function in [softmax, log_softmax]:
                there = board[function.__name__](scores)
                assert there == pytest.approx(function(scores), **close)
    assert board["softmax"]([5, 6])[0] != softmax([5, 6])[0]  # It really did round.


@pytest.mark.parametrize("function", [softmax, log_softmax])
def test_bad_scores(function):
    refused(ValueError, "scores [] need", function, [])
    refused(ValueError, "include nan", function, [1.0, NAN])
    refused(ValueError, "finite", function, [1, INF])
    refused(ValueError, "finite", function, [-INF, -INF])
    refused(TypeError, "list", function, [[1, 2], [3, 4]])
    refused(TypeError, "str", function, ["1"])
    refused(TypeError, "scores is a dict", function, {0: 2.0, 1: 1.0})


def test_other_bad_input():
    refused(ValueError, "nan", sigmoid, NAN)
    refused(ValueError, "probability 2", surprise, 2)
    refused(ValueError, "1.5", log_loss, 0, 1.5)
    refused(ValueError, "-0.1", log_loss, 1, -0.1)
    refused(ValueError, "expected 0 or 1", log_loss, -1, 0.5)
    for target in [[1], [1, 1], [0.5, 0.5], [1, 0, 0]]:
        refused(ValueError, "needs one 1", cross_entropy, target, [0.5, 0.5])
    refused(ValueError, "from 0 to 1", cross_entropy, [1, 0], [0.5, 2])
    refused(TypeError, "is a dict", cross_entropy, [1, 0], {0: 0.7, 1: 0.3})
