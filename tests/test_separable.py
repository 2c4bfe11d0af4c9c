import itertools
import math
import random
from decimal import Decimal
from fractions import Fraction

import pytest
from helpers import INF, NAN, ROOT, examples, refused

from perceptron import GATE_LABELS, GATE_ROWS, Perceptron, inclusive_step, step
from separable import Line, Overlap, margin, separate, update_bound


def verified(rows, labels):
    """Check the proof as a reader would, and return its kind."""
    proof = separate(rows, labels)
    rows = [[Fraction(str(x)) for x in row] for row in rows]
    if isinstance(proof, Line):
        assert {type(x) for x in [*proof.weights, proof.bias]} == {Fraction}
        for row, label in zip(rows, labels):
            score = sum(w * x for w, x in zip(proof.weights, row)) + proof.bias
            assert score > 0 if label else score < 0
        return Line
    for label in [0, 1]:
        shares = {i: s for i, s in proof.shares.items() if labels[i] == label}
        assert min(shares.values()) > 0
        assert sum(shares.values()) == 1
        for axis, x in enumerate(proof.point):
            assert sum(share * rows[i][axis] for i, share in shares.items()) == x
    return Overlap


def random_set(generator):
    width, count = generator.randint(1, 5), generator.randint(1, 14)
    values = generator.choice([[0, 1], range(-2, 3), [-0.1, 0.25, 0.3, 1e-9, 7e20]])
    rows = [generator.choices(values, k=width) for _ in range(count)]
    return rows, generator.choices([0, 1], k=count)


@pytest.mark.parametrize("seed", range(10))
def test_every_proof_holds(seed):
    generator, kinds = random.Random(seed), set()
    for _ in range(30):
        rows, labels = random_set(generator)
        kind = verified(rows, labels)
        kinds.add(kind)
        assert verified(rows * 3, labels * 3) is kind
        assert verified(rows, [seed % 2] * len(rows)) is Line
        assert verified([*rows, rows[0]], [*labels, 1 - labels[0]]) is Overlap
    assert kinds == {Line, Overlap}


def test_collinear_rows_separate_only_with_one_change_of_label():
    rows = [[t, 2 * t + 1, -t] for t in range(6)]
    for labels in itertools.product([0, 1], repeat=6):
        changes = sum(a != b for a, b in zip(labels, labels[1:]))
        assert verified(rows, labels) is (Line if changes <= 1 else Overlap)


def test_the_line_is_the_widest_in_any_direction():
    generator = random.Random(0)
    directions = [(math.cos(k / 500), math.sin(k / 500)) for k in range(3142)]
    for _ in range(8):
        xs = generator.sample(range(-9, 10), 5)
        labels = [int(x > 1.5) for x in xs]
        widest = max(
            min((2 * y - 1) * (w * x + b) for x, y in zip(xs, labels))
            for w, b in directions
        )
        rows = [[x] for x in xs]
        found = margin(rows, labels, separate(rows, labels))
        assert widest - 1e-9 <= found <= widest + 0.01


@pytest.mark.parametrize("seed", range(10))
def test_long_lines_are_rounded_and_keep_their_margin(seed, monkeypatch):
    generator = random.Random(seed)
    rows = [[generator.uniform(-1, 1) for _ in range(2)] for _ in range(20)]
    labels = [int(x1 + x2 > 0.2) for x1, x2 in rows]
    short = separate(rows, labels)
    assert verified(rows, labels) is Line
    assert max(abs(x) for x in [*short.weights, short.bias]) <= 10_000
    monkeypatch.setattr("separable.shortened", lambda direction, _: direction)
    widest = margin(rows, labels, separate(rows, labels))
    assert 0.95 * widest <= margin(rows, labels, short) <= widest


def test_margin_is_negative_for_a_wrong_line():
    assert margin([[3], [0]], [0, 1], Line([4], 3)) == -3


def test_every_kind_of_number_is_exact():
    rows = [[Fraction(1, 3)], [Decimal("0.5")], [True], [10**400]]
    assert separate(rows, [0, 1, 0, 0]).point == [Fraction(1, 2)]


def test_data_csv_is_not_separable():
    assert verified(*examples(ROOT / "data.csv")) is Overlap


def test_100_against_101_takes_ten_thousand_epochs():
    rows, labels = [[100], [101]], [0, 1]
    history = Perceptron(1).train(rows, labels, epochs=20_000, rate=1)
    assert verified(rows, labels) is Line
    assert [epoch.updates > 0 for epoch in history] == [True] * 10_102 + [False]


def test_the_bound_by_hand():
    line = Line([Fraction(1), Fraction(1)], Fraction(-3, 2))
    # Longest arrow squared 3; line squared 17/4; least score 1/2.
    assert update_bound(GATE_ROWS, GATE_LABELS["AND"], line) == 3 * 17


@pytest.mark.parametrize("activation", [step, inclusive_step])
def test_training_keeps_to_the_bound(activation):
    generator = random.Random(0)
    for _ in range(60):
        rows = [generator.choices(range(-4, 5), k=3) for _ in range(10)]
        weights = generator.choices(range(-3, 4), k=3)
        labels = [int(sum(w * x for w, x in zip(weights, row)) > 1) for row in rows]
        bound = update_bound(rows, labels, separate(rows, labels))
        history = Perceptron(3, activation).train(rows, labels, bound + 1, rate=0.5)
        assert history[-1].updates == 0
        assert sum(epoch.updates for epoch in history) <= bound


def test_bad_input():
    refused(ValueError, "0 rows", separate, [], [])
    refused(ValueError, "1 rows and 2 labels", separate, [[1]], [0, 1])
    refused(ValueError, "differ in length", separate, [[1], [1, 2]], [0, 1])
    refused(ValueError, "-1/+1", separate, [[1], [2]], [1, -1])
    refused(ValueError, "nan is not", separate, [[1], [NAN]], [0, 1])
    refused(ValueError, "inf is not", separate, [[INF]], [0])
    refused(TypeError, "str", separate, [["1"]], [0])
    refused(TypeError, "len", separate, [1, 2], [0, 1])
    refused(TypeError, "rows[0] is a dict", separate, [{0: 5}], [0])
    refused(ValueError, "does not separate", update_bound, [[1]], [1], Line([1], -1))
    refused(ValueError, "needs 1 weights", update_bound, [[1]], [1], Line([1, 1], 0))
    refused(TypeError, "no line", update_bound, [[1]], [1], Overlap([], {}))
