"""The lessons beside NumPy, pandas, SciPy and scikit-learn."""

import random
from fractions import Fraction

import numpy
import pandas
import pytest
from helpers import ROOT, refused
from scipy.optimize import minimize
from sklearn.linear_model import Perceptron as SklearnPerceptron
from test_docs import blocks
from test_exercises import changed
from test_exercises_marks import marked

from network import Network, scales_of
from onehot import categories_of, decode, encode, encode_all
from perceptron import (
    GATE_LABELS,
    GATE_ROWS,
    Perceptron,
    accuracy,
    article_one,
    boundary_line,
    pocket,
    random_start,
)
from separable import margin, separate
from softmax import cross_entropy, log_softmax, softmax

XOR = GATE_LABELS["XOR"]


def shuffled(values):
    return pandas.Series(values, index=range(len(values))[::-1])


def results(rows, labels):
    model, network = Perceptron(2), Network([2, 2, 2])
    model.train(rows, labels, rate=1)
    first = next(iter(rows))
    return repr(
        [
            model,
            model.predict(first),
            accuracy(model, rows, labels),
            pocket(random_start(rows, 0), rows, labels, rate=1),
            network.train(rows, labels, 3),
            network.loss(rows, labels),
            scales_of(rows),
            separate(rows, labels),
            softmax(first),
            log_softmax(first),
            decode(first, "ab"),
        ]
    )


@pytest.mark.parametrize("kind", ["float32", "float64", "int64", "uint8", "bool"])
def test_arrays_give_what_lists_give(kind):
    rows, labels = numpy.array(GATE_ROWS, kind), numpy.array(XOR, kind)
    assert results(rows, labels) == results(GATE_ROWS, XOR)
    assert encode_all(labels) == encode_all(XOR)


def test_a_series_is_read_in_order_whatever_its_index():
    rows = shuffled([shuffled(row) for row in GATE_ROWS])
    assert results(rows, shuffled([1, 1, 0, 1])) == results(GATE_ROWS, [1, 1, 0, 1])
    labels = pandas.Series([0, 1, 0], index=[1, 0, 2])
    assert separate([[10], [20], [40]], labels).point == [Fraction(20)]
    assert round(cross_entropy([1, 0, 0], shuffled([0.7, 0.2, 0.1])), 2) == 0.36
    assert decode(shuffled([1, 0, 0]), shuffled(list("abc"))) == "a"
    assert encode("a", shuffled(list("abc"))) == [1, 0, 0]
    assert boundary_line(shuffled([2, 1]), -18) == (-2, 18)
    assert Perceptron.from_weights(shuffled([2, 1]), 0).weights == [2, 1]


@pytest.mark.parametrize(
    "function",
    [Perceptron(2).train, Network([2, 2]).train, Network([2, 2]).loss, separate]
    + [article_one],
)
def test_tables_and_columns_are_refused_with_advice(function):
    advice = "is a DataFrame: pass its values"
    refused(TypeError, advice, function, pandas.DataFrame(GATE_ROWS), XOR)
    refused(TypeError, advice, function, GATE_ROWS, pandas.DataFrame(XOR))
    column = numpy.array(XOR)[:, None]
    refused(TypeError, "flat list", function, GATE_ROWS, column)


@pytest.mark.parametrize("function", [encode_all, categories_of, softmax, scales_of])
def test_a_table_is_not_its_column_names(function):
    refused(TypeError, "pass its values", function, pandas.DataFrame([[5], [6]]))


def test_one_row_of_a_table_is_not_its_column_names():
    for model in [Perceptron(2), Network([2, 2])]:
        for table in [[[5, 6]], [[5, 6], [7, 8]]]:
            refused(TypeError, "DataFrame", model.predict, pandas.DataFrame(table))


@pytest.mark.parametrize("seed", range(10))
def test_the_margin_is_what_an_optimiser_finds(seed):
    generator = random.Random(seed)
    rows = [[round(generator.gauss(0, 1), 2) for _ in range(4)] for _ in range(30)]
    labels = [int(sum(row) > 0.305) for row in rows]
    arrows = numpy.array([[*row, 1] for row in rows])
    arrows *= 2 * numpy.array(labels)[:, None] - 1
    fits = {"type": "ineq", "fun": lambda w: arrows @ w - 1}
    widest = minimize(lambda w: w @ w, numpy.ones(5), constraints=fits).fun ** -0.5
    found = margin(rows, labels, separate(rows, labels))
    assert 0.95 * widest <= found <= 1.001 * widest


def test_the_docs_scikit_learn_example_gives_our_weights(monkeypatch):
    monkeypatch.chdir(ROOT)
    names = {}
    exec(blocks(ROOT / "docs/speed.md", "python")[0], names)
    ours, theirs = names["ours"], names["theirs"]
    expected = pytest.approx([*ours.weights, ours.bias], rel=1e-12)
    assert [*theirs.coef_[0], *theirs.intercept_] == expected


@pytest.mark.parametrize("seed", range(10))
def test_by_hand_gives_scikit_learns_weights(play, seed):
    generator = random.Random(seed)
    rows, labels = [generator.choices(range(-3, 4), k=3) for _ in range(8)], [0, 1] * 4
    play.write("".join(f"{a},{b},{c},{y}\n" for (a, b, c), y in zip(rows, labels)))
    (ours,) = play.json("t.csv", "--by-hand", "--epochs", 20)["weights"]
    theirs = SklearnPerceptron(max_iter=20, shuffle=False, tol=None).fit(rows, labels)
    assert [*ours["weights"], ours["bias"]] == [*theirs.coef_[0], *theirs.intercept_]


def test_numpy_is_marked_right_or_wrong(tmp_path):
    wrong = "import numpy; return numpy.array(weights) + rate, bias"
    assert "Got:      (array([3.125" in marked(tmp_path, "trick", wrong).problem
    right = "import numpy; return numpy.array(weights), numpy.float32(bias)"
    body = changed("trick", "return weights, bias", right)
    assert marked(tmp_path, "trick", body).problem == ""
