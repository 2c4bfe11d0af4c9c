import itertools
import random
from decimal import Decimal
from fractions import Fraction

import pytest
from helpers import INF, NAN, ROOT, examples, refused, shared

from perceptron import GATE_LABELS, GATE_ROWS, Perceptron, inclusive_step, step
from separable import Line, Overlap, first_to_run_out, separate, update_bound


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


def test_ties_are_broken_in_dictionary_order():
    recipes = [[0, 4, 0], [0, 1, 9], [0, 2, 6], [0, -5, 0], [1, -9, 0]]
    assert first_to_run_out(recipes, [2, 1, 2, -1, 1]) == 2


def test_every_kind_of_number_is_exact():
    rows = [[Fraction(1, 3)], [Decimal("0.5")], [True], [10**400]]
    assert separate(rows, [0, 1, 0, 0]).point == [Fraction(1, 2)]


def test_data_csv_is_not_separable():
    assert verified(*examples(ROOT / "data.csv")) is Overlap


def test_sonar_is_separable():
    assert verified(*examples(shared("data/sonar.csv"))) is Line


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
    refused(ValueError, "no rows", separate, [], [])
    refused(ValueError, "1 rows but 2 labels", separate, [[1]], [0, 1])
    refused(ValueError, "rows[1] has 2", separate, [[1], [1, 2]], [0, 1])
    refused(ValueError, "-1/+1", separate, [[1], [2]], [1, -1])
    refused(ValueError, "rows[1]: nan", separate, [[1], [NAN]], [0, 1])
    refused(ValueError, "rows[0]: inf", separate, [[INF]], [0])
    refused(TypeError, "rows[0]: '1'", separate, [["1"]], [0])
    refused(TypeError, "not a list", separate, [1, 2], [0, 1])
    refused(ValueError, "does not separate", update_bound, [[1]], [1], Line([1], -1))
    refused(ValueError, "2 weights", update_bound, [[1]], [1], Line([1, 1], 0))
    refused(TypeError, "not Overlap", update_bound, [[1]], [1], Overlap([], {}))
