import ast
import math
import random
from decimal import Decimal

import pytest
from helpers import INF, NAN, refused, shared

from softmax import cross_entropy, log_loss, log_softmax, sigmoid, softmax, surprise


def test_article_ones_floats():
    printed = shared("articles/printed/one_softmax.txt").read_text()
    assert softmax([5, 6, 7, 8, 9]) == ast.literal_eval(printed)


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
    for scores in [[-3, -0.7, 0], [0.3, 99, 100]]:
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


@pytest.mark.parametrize("function", [softmax, log_softmax])
def test_bad_scores(function):
    refused(ValueError, "no scores", function, [])
    refused(ValueError, "scores[1] is nan", function, [1.0, NAN])
    refused(ValueError, "scores[1] is inf", function, [1, INF])
    refused(ValueError, "every score is -inf", function, [-INF, -INF])
    refused(TypeError, "scores[0] is [1, 2]", function, [[1, 2], [3, 4]])
    refused(TypeError, "scores[0] is '1'", function, ["1"])


def test_other_bad_input():
    refused(ValueError, "nan", sigmoid, NAN)
    refused(ValueError, "is 2", surprise, 2)
    refused(ValueError, "is 1.5", log_loss, 0, 1.5)
    refused(ValueError, "is -0.1", log_loss, 1, -0.1)
    refused(ValueError, "-1/+1", log_loss, -1, 0.5)
    refused(ValueError, "length 1", cross_entropy, [1], [0.5, 0.5])
    refused(ValueError, "exactly one 1", cross_entropy, [1, 1], [0.5, 0.5])
    refused(ValueError, "target[0] is 0.5", cross_entropy, [0.5, 0.5], [0.5, 0.5])
    refused(ValueError, "probabilities[1] is 2", cross_entropy, [1, 0], [0.5, 2])
