import copy
import random
import shutil
from fractions import Fraction

import pytest
from helpers import INF, NAN, ROOT, examples, printed, refused, run
from make_data import data_lines
from single import in_single_precision

from perceptron import (
    ARTICLE_DRAWS,
    GATE_LABELS,
    GATE_ROWS,
    Perceptron,
    accuracy,
    article_one,
    article_start,
    article_two,
    boundary_line,
    inclusive_step,
    pocket,
    random_start,
    step,
    strict_step,
    weighted_sum,
)


def test_article_ones_slopes_and_intercepts():
    for line in printed("one_training_run.csv").split()[1:]:
        _, w1, w2, bias, slope, intercept = [float(x) for x in line.split(",")]
        assert boundary_line([w1, w2], bias) == (slope, intercept)


def test_article_one_prints_the_line_that_it_learned(capsys):
    rows, labels = examples(ROOT / "data.csv")
    article_one(rows, labels)
    *_, slope, _, _, intercept = capsys.readouterr().out.splitlines()[-2].split()
    model = article_start(rows)
    model.train(rows, labels)
    for x1 in [0, 1]:
        on_the_line = [x1, float(slope) * x1 + float(intercept)]
        assert model.score(on_the_line) == pytest.approx(0, abs=1e-3)


def test_article_twos_output(capsys):
    lines = printed("two_gates.txt").splitlines()
    for gate, rate in [("AND", 0.2), ("OR", 0.2), ("XOR", 0.1)]:
        article_two(gate, rate)
    expected = [line.rstrip() for line in lines if line.strip()]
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


@pytest.mark.parametrize(
    "rule, updates, line", [(step, 10, ([2, 1], -2)), (strict_step, 18, ([3, 2], -4))]
)
def test_and_under_two_rules_for_zero(rule, updates, line):
    rows = [[0, 0], [0, 1], [1, 0], [1, 1]]
    history = Perceptron(2, rule).train(rows, [0, 0, 0, 1], rate=1)
    assert (sum(epoch.updates for epoch in history), history[-1][:2]) == (updates, line)


def test_a_row_on_a_strict_line_is_wrong_for_either_class():
    model = Perceptron(1, strict_step)
    assert accuracy(model, [[1], [2]], [0, 1]) == 0
    refused(ValueError, "-1/+1", model.learn, [1], -1, 1)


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


def test_train_calls_learn_for_every_row():
    class Watched(Perceptron):
        def learn(self, inputs, label, rate):
            seen.append((inputs, label, rate))
            return super().learn(inputs, label, rate)

    seen = []
    Watched(2).train(GATE_ROWS, GATE_LABELS["XOR"], epochs=2, rate=3)
    assert seen == list(zip(GATE_ROWS, GATE_LABELS["XOR"], [3] * 4)) * 2


@pytest.mark.parametrize("activation", [step, inclusive_step])
@pytest.mark.parametrize("seed", range(10))
def test_pocket_is_the_first_best_line_that_it_ever_held(activation, seed):
    generator = random.Random(seed)
    rows = [generator.choices(range(-4, 5), k=2) for _ in range(9)]
    labels, start = generator.choices([0, 1], k=9), generator.choices(range(-3, 4), k=3)

    def error(line, row, label):
        return label - activation(line[0] * row[0] + line[1] * row[1] + line[2])

    held = [start]
    for row, label in list(zip(rows, labels)) * 4:
        sign = error(held[-1], row, label)
        held.append([w + sign * x for w, x in zip(held[-1], [*row, 1])])
    model = Perceptron.from_weights(start[:2], start[2], activation)
    best = pocket(model, rows, labels, 4, 1)
    assert [*best.weights, best.bias] == min(
        held, key=lambda line: sum(abs(error(line, *e)) for e in zip(rows, labels))
    )
    assert ([*model.weights, model.bias], best.activation) == (start, activation)


def test_pocket_looks_within_an_epoch_and_at_the_start():
    rows, labels = [[1], [2], [3], [4], [5]], [0, 1, 1, 1, 0]
    assert accuracy(pocket(Perceptron(1), rows, labels, 1, 1), rows, labels) == 0.6
    start = Perceptron.from_weights([1], -1.5)
    best = pocket(start, rows, labels, 25, 100)
    assert (vars(best), best is start) == (vars(start), False)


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
        ([[1, 1], [1]], [1, 0], {}, ValueError, "rows[1] is [1], not 2 inputs"),
        ([[1, 1], [0, 0]], [1], {}, ValueError, "2 rows and 1 labels"),
        ([], [], {}, ValueError, "0 rows"),
        ([[1, 1], [0, 0]], [1, -1], {}, ValueError, "(label + 1) // 2"),
        ([[1, 1], [0, 0]], [1, 2], {}, ValueError, "label 2 is not"),
        ([[1, 1], [0, 0]], [1, "0"], {}, ValueError, "label '0' is not"),
        ([[1, 1], [0, NAN]], [1, 0], {}, ValueError, "rows[1] is [0, nan]"),
        ([[1, 1], [0, -INF]], [1, 0], {}, ValueError, "not finite"),
        ([[1, 1], [0, 1e200]], [1, 0], {}, ValueError, "too large"),
        ([[1, 1], [0, 1e9]], [1, 0], {"rate": 1e299}, ValueError, "too large"),
        ([[0, 1e9]], [1], {"rate": 1e300, "epochs": 1}, ValueError, "too large"),
        ([[1, 1], [0, "0"]], [1, 0], {}, TypeError, "rows[1] is [0, '0'], not a list"),
        ([[1, 1], {0: 5, 1: 6}], [1, 0], {}, TypeError, "a row is a dict"),
        ([[1, 1], {5, 6}], [1, 0], {}, TypeError, "a row is a set"),
        ([[1, 1], [0, 0]], {0: 1, 1: 0}, {}, TypeError, "labels is a dict"),
        ([1, 0], [1, 0], {}, TypeError, "rows[0] is 1, not a list"),
        ([[1, 1]], [1], {"rate": 0}, ValueError, "rate must be above 0"),
        ([[1, 1]], [1], {"rate": NAN}, ValueError, "not nan"),
        ([[1, 1]], [1], {"epochs": 0}, ValueError, "epochs must be a whole"),
        ([[1, 1]], [1], {"epochs": 1e3}, ValueError, "epochs must be a whole"),
    ],
)
def test_bad_training(rows, labels, options, error, message):
    refused(error, message, Perceptron(2).train, rows, labels, **options)


def test_other_bad_input():
    model = Perceptron(2)
    refused(ValueError, "list of 2 inputs", model.predict, [1, 2, 3])
    refused(TypeError, "a row is a dict", model.predict, {0: 1.5, 1: 2.5})
    refused(ValueError, "nan", model.predict, [1, NAN])
    refused(ValueError, "-1/+1", model.learn, [1, 1], -1, 0.1)
    refused(ValueError, "rate", model.learn, [1, 1], 1, -0.1)
    refused(ValueError, "-1/+1", accuracy, model, [[1, 1]], [-1])
    refused(ValueError, "not finite", Perceptron.from_weights([1], INF).predict, [0])
    refused(ValueError, "vertical", boundary_line, [1, 0], 1)
    refused(ValueError, "too many values", boundary_line, [1, 1, 1], 1)
    assert vars(model) == vars(Perceptron(2))


def test_in_single_precision():
    board = in_single_precision(ROOT / "perceptron.py")
    rows, labels = examples(ROOT / "data.csv")
    model = board["article_start"](rows)
    model.train(rows, labels)
    assert board["accuracy"](model, rows, labels) == pytest.approx(0.95)
    refused(ValueError, "too large", model.train, [[1, 1], [1e30, 0]], [1, 1])


def test_data_csv_is_what_the_generator_makes():
    assert (ROOT / "data.csv").read_text().splitlines() == data_lines()
    assert examples(ROOT / "data.csv")[1] == [1] * 50 + [0] * 50


def test_the_demonstration_finds_its_data_from_anywhere(tmp_path):
    lines = run(ROOT / "perceptron.py", cwd=tmp_path).stdout.splitlines()
    assert len([line for line in lines if "x2 =" in line]) == 25
    assert 'prints "and"' in lines[0]
    assert lines[-1] == "accuracy: 95% of 100 rows"


def test_the_demonstration_with_other_data(tmp_path):
    shutil.copy(ROOT / "perceptron.py", tmp_path)
    assert "no data.csv" in run("perceptron.py", cwd=tmp_path).stdout
    data = tmp_path / "data.csv"
    data.write_text("\ufeff" + "\r\n".join(data_lines()) + "\r\n\r\n", encoding="utf-8")
    assert run("perceptron.py", cwd=tmp_path).stdout == run("perceptron.py").stdout
    for bad_line in ["x1,x2,label", "1,2,0.5", "1,2"]:
        data.write_text(f"1,2,1\n{bad_line}\n")
        assert "line 2 is not" in run("perceptron.py", cwd=tmp_path).stdout
