import copy
import csv
import random
import shutil
from fractions import Fraction

import pytest
from helpers import INF, NAN, ROOT, examples, refused, run, shared
from make_data import data_lines

from perceptron import (
    ARTICLE_DRAWS,
    GATE_LABELS,
    GATE_ROWS,
    Epoch,
    Perceptron,
    accuracy,
    article_start,
    article_two,
    averaged,
    boundary_line,
    inclusive_step,
    random_start,
    step,
    weighted_sum,
)


def test_article_ones_run_float_for_float():
    rows, labels = examples(shared("data/udacity-data.csv"))
    with open(shared("articles/printed/one_training_run.csv")) as file:
        expected = [[float(x) for x in row[1:]] for row in list(csv.reader(file))[1:]]
    model = article_start(rows)
    history = model.train(rows, labels)
    assert [[*w, b, *boundary_line(w, b)] for w, b, _ in history] == expected
    assert accuracy(model, rows, labels) == 0.92


def test_article_twos_output(capsys):
    printed = shared("articles/printed/two_gates.txt").read_text().splitlines()
    for gate, rate in [("AND", 0.2), ("OR", 0.2), ("XOR", 0.1)]:
        article_two(gate, rate)
    expected = [line.rstrip() for line in printed if line.strip()]
    assert capsys.readouterr().out.splitlines() == expected


@pytest.mark.parametrize("seed", range(40))
def test_training_agrees_with_exact_arithmetic(seed):
    generator = random.Random(seed)
    width, inclusive = generator.randint(1, 5), seed % 2
    rows = [[generator.randint(-3, 3) for _ in range(width)] for _ in range(6)]
    labels = [generator.randint(0, 1) for _ in rows]
    line, expected = [Fraction(0)] * (width + 1), []
    while len(expected) < 12 and (not expected or expected[-1][2]):
        updates = 0
        for row, label in zip(rows, labels):
            score = sum(w * x for w, x in zip(line, [*row, 1]))
            error = label - (score >= 0 if inclusive else score > 0)
            line = [w + Fraction(error * x, 4) for w, x in zip(line, [*row, 1])]
            updates += abs(error)
        expected.append((line[:-1], line[-1], updates))
    model = Perceptron(width, inclusive_step if inclusive else step)
    assert model.train(rows, labels, 12, 0.25) == expected


def test_products_are_added_left_to_right_and_the_bias_last():
    assert weighted_sum([1e16, 1.0, -1e16], [1, 1, 1], 0.5) == 0.5


def test_the_trick_quiz_takes_eleven_steps_in_floats():
    model = Perceptron.from_weights([3, 4], -10, inclusive_step)
    assert [model.learn([1, 1], 1, 0.1) for _ in range(12)] == [True] * 11 + [False]


def test_a_right_row_changes_nothing():
    model = Perceptron.from_weights([3, 4], -10)
    assert model.learn([4, 5], 1, 0.1) is False
    assert (model.weights, model.bias) == ([3, 4], -10)


def test_arguments_are_neither_changed_nor_kept():
    rows, weights = copy.deepcopy(GATE_ROWS), [0.0, 0.0]
    model = Perceptron.from_weights(weights, 0)
    history = model.train(rows, GATE_LABELS["XOR"])
    assert (rows, weights, len(history)) == (GATE_ROWS, [0, 0], 25)
    assert history[-1].weights is not model.weights


def test_repr_rebuilds_the_model():
    model = Perceptron.from_weights([0.1 + 0.2, -1], 1 / 3, inclusive_step)
    assert vars(eval(repr(model))) == vars(model)


def test_averaged_is_the_mean():
    model = averaged([Epoch([1, 2], 3, 9), Epoch([2, 6], -1, 1)], inclusive_step)
    assert (model.weights, model.bias) == ([1.5, 4], 1)
    assert model.activation is inclusive_step


def test_starts():
    rows = [[1, 9], [5, 2]]
    generator, before = random.Random(7), random.getstate()
    draws = [generator.random() for _ in range(3)]
    for model, (w1, w2, b) in [
        (random_start(rows, 7), draws),
        (article_start(rows), ARTICLE_DRAWS),
    ]:
        assert (model.weights, model.bias) == ([w1, w2], b + 5)
        assert model.activation is inclusive_step
    assert random.getstate() == before


@pytest.mark.parametrize(
    "rows, labels, options, error, message",
    [
        ([[1, 1], [1]], [1, 0], {}, ValueError, "rows[1] has 1 inputs, expected 2"),
        ([[1, 1], [0, 0]], [1], {}, ValueError, "2 rows but 1 labels"),
        ([], [], {}, ValueError, "number of rows"),
        ([[1, 1], [0, 0]], [1, -1], {}, ValueError, "(label + 1) // 2"),
        ([[1, 1], [0, 0]], [1, 2], {}, ValueError, "labels[1] is 2"),
        ([[1, 1], [0, 0]], [1, "0"], {}, ValueError, "labels[1] is '0'"),
        ([[1, 1], [0, NAN]], [1, 0], {}, ValueError, "rows[1]: nan"),
        ([[1, 1], [0, -INF]], [1, 0], {}, ValueError, "rows[1]: -inf"),
        ([[1, 1], [0, 1e200]], [1, 0], {}, ValueError, "over 1e100"),
        ([[1, 1], [0, "0"]], [1, 0], {}, TypeError, "rows[1]: '0' is not a number"),
        ([1, 0], [1, 0], {}, TypeError, "rows[0]: 1 is not a list"),
        ([[1, 1]], [1], {"rate": 0}, ValueError, "rate must be above 0"),
        ([[1, 1]], [1], {"rate": NAN}, ValueError, "rate: nan"),
        ([[1, 1]], [1], {"epochs": 0}, ValueError, "epochs must be at least 1"),
        ([[1, 1]], [1], {"epochs": 0.1}, TypeError, "epochs must be a whole number"),
    ],
)
def test_bad_training_leaves_the_model_alone(rows, labels, options, error, message):
    model = Perceptron(2)
    refused(error, message, model.train, rows, labels, **options)
    assert vars(model) == vars(Perceptron(2))


def test_other_bad_input():
    model = Perceptron(2)
    refused(ValueError, "3 inputs for 2 weights", model.predict, [1, 2, 3])
    refused(ValueError, "nan", model.predict, [1, NAN])
    refused(ValueError, "-1/+1", model.learn, [1, 1], -1, 0.1)
    refused(ValueError, "rate", model.learn, [1, 1], 1, -0.1)
    refused(ValueError, "n_inputs", Perceptron, 0)
    refused(ValueError, "bias: inf", Perceptron.from_weights, [1], INF)
    refused(ValueError, "vertical", boundary_line, [1, 0], 1)
    refused(ValueError, "no line", boundary_line, [0, 0], 1)
    refused(ValueError, "not 3", boundary_line, [1, 1, 1], 1)
    refused(ValueError, "history", averaged, [])
    refused(ValueError, "number of rows", random_start, [], 0)


def test_data_csv_is_what_the_generator_makes():
    assert (ROOT / "data.csv").read_text().splitlines() == data_lines()
    assert examples(ROOT / "data.csv")[1] == [1] * 50 + [0] * 50


def test_the_demonstration_finds_its_data_from_anywhere(tmp_path):
    lines = run(ROOT / "perceptron.py", cwd=tmp_path).stdout.splitlines()
    assert len([line for line in lines if "x2 =" in line]) == 25
    assert lines[-1] == "accuracy: 95% of 100 rows"


def test_the_demonstration_with_other_data(tmp_path):
    shutil.copy(ROOT / "perceptron.py", tmp_path)
    assert "no data.csv" in run("perceptron.py", cwd=tmp_path).stdout
    data = tmp_path / "data.csv"
    data.write_text("\ufeff" + "\r\n".join(data_lines()) + "\r\n\r\n", encoding="utf-8")
    assert run("perceptron.py", cwd=tmp_path).stdout == run("perceptron.py").stdout
    for bad_line in ["x1,x2,label", "1,2,0.5", "1,nan,0", "1,2"]:
        data.write_text(f"1,2,1\n{bad_line}\n")
        result = run("perceptron.py", cwd=tmp_path)
        assert result.returncode == 1
        assert result.stderr.startswith("data.csv: line 2 is not")
