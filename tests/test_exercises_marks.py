"""Wrong answers fail and right ones pass, as learners write them."""

import pytest
from helpers import NAN
from test_exercises import changed, intact, marked, needs

from exercises.marking.cases import DRAWN, cases_for
from exercises.marking.checks import is_close, plain

# Each of these gets all of its exercise's examples right.
WRONG = [
    ("bias_for_or", "return -1e-31"),
    ("bias_for_or", "return -weight2 / 2 if weight2 < 1 else -1"),
    ("xor_gates", "return AND, OR, lambda x1, x2: 1 - x2"),
    ("predict", "score > 0", "score >= 1"),
    ("predict", "score > 0", "round(score) > 0"),
    ("predict", "score > 0", "score > 1e-9"),
    ("predict", "weight * x", "weight * abs(x)"),
    ("predict", "zip(weights, inputs)", "zip(weights[:3], inputs)"),
    ("trick", "error * x", "error * abs(x)"),
    ("trick", "bias, inputs)", "bias + 1e-9 * (1 - label), inputs)"),
    ("train", "range(epochs)", "range(min(epochs, 25))"),
    ("train", "zip(rows, labels)", "sorted(zip(rows, labels))"),
    ("many_class_trick", "scores.index(max(scores))", "lines.index(max(lines))"),
    ("many_class_trick", "[sum([w * x", "[sum([max(w * x, -999)"),
    ("averaged", "/ steps", "/ 8"),
    ("dual_form", "while not settled", "for _ in range(100)"),
    ("dual_form", "<= 0", "< 1"),
    ("kernel_classifier", "return classify", "return lambda row: classify(row[:2])"),
    ("kernel_classifier", "0 else -1", "0 else -1 if inputs in rows else 0"),
    ("my_sigmoid", "return 1 / (1 + math.exp(-max(-10, min(score, 11))))"),
    ("my_sigmoid", "return round((1 + math.tanh(score / 2)) / 2, 4)"),
    ("my_softmax", "max(scores)", "scores[0]"),
    ("my_softmax", "max(scores)", "max(scores[:2])"),
    ("scores_for", "return [math.log(5), math.log(3), math.log(2)]"),
    ("scores_for", "in probabilities", "in sorted(probabilities, reverse=True)"),
    ("my_cross_entropy", "return -math.log(probabilities[0 if target[0] else -1])"),
    ("my_cross_entropy", "index(1)]", "index(1)] + 1e-12"),
    ("one_hot", "value == category", "value in category"),
    ("one_hot", "value == category", "value[0] == category[0]"),
    ("backward_step", "- label", "- (x > 0)"),
    ("centred", "x - mean", "abs(x) - mean"),
    ("updates_and_bound", "arrow) <= 0", "arrow) < 1"),
]

RIGHT = [
    ("bias_for_or", "return -min(weight1, weight2)"),
    ("predict", "return math.fsum(w * x for w, x in zip(weights, inputs)) > -bias"),
    (
        "trick",
        """
        from fractions import Fraction
        step = Fraction(rate) * (label - predict(weights, bias, inputs))
        moved = [(w / 3 + step * x / 3) * 3 for w, x in zip(weights, inputs)]
        return [moved, bias + step]
        """,
    ),
    (
        "train",
        """
        from perceptron import Perceptron
        model = Perceptron(len(rows[0]))
        model.train(rows, labels, epochs, rate=1)
        return model.weights, model.bias
        """,
    ),
    ("third_input", "return max(x1, x2)"),
    ("many_class_trick", "if chosen != label", "if True"),  # The two moves cancel.
    ("kernel_classifier", "** 2", "** 3"),
    (
        "kernel_classifier",
        "(1 + sum([a * b for a, b in zip(row, inputs)])) ** 2",
        "math.exp(-math.dist(row, inputs) ** 2)",
    ),
    ("my_sigmoid", "return (1 + math.tanh(score / 2)) / 2"),
    ("my_sigmoid", "return 1 / (1 + math.exp(min(-score, 700)))"),
    (
        "my_softmax",
        """
        from decimal import Decimal
        powers = [Decimal(score - max(scores)).exp() for score in scores]
        return (power / sum(powers) for power in powers)
        """,
    ),
    ("scores_for", "return [7 + math.log(p) for p in probabilities]"),
    ("one_hot", "return [[v == c for c in sorted(set(values))] for v in values]"),
    (
        "centred",
        """
        means = [sum(x * 0.1 for x in c) * 10 / len(c) for c in zip(*rows)]
        return [tuple(x - mean for x, mean in zip(row, means)) for row in rows]
        """,
    ),
]


def body_of(name, *texts):
    """A whole body, or a piece of the answer and what takes its place."""
    return texts[0] if len(texts) == 1 else changed(name, *texts)


@pytest.mark.parametrize("work", intact(WRONG), ids=str)
def test_a_wrong_answer_fails_on_a_case(tmp_path, work):
    problem = marked(tmp_path, work[0], body_of(*work)).problem
    assert any(case.expression in problem for case in cases_for(work[0]))


@pytest.mark.parametrize("work", intact(RIGHT), ids=str)
def test_other_right_answers_pass(tmp_path, work):
    assert marked(tmp_path, work[0], body_of(*work)).problem == ""


@needs("my_softmax")
def test_the_shortest_case_that_fails_is_shown(tmp_path):
    body = changed("my_softmax", "return", "return [] if len(scores) > 3 else")
    problem = marked(tmp_path, "my_softmax", body).problem
    cases = [case for case in cases_for("my_softmax") if len(case.expected) > 3]
    tried, expected, got = problem.splitlines()
    assert len(tried) == len("Tried:    ") + min(len(c.expression) for c in cases)
    assert (expected, got) == (f"Expected: {cases[0].expected}", "Got:      []")


@pytest.mark.parametrize("name", DRAWN)
def test_the_cases_are_the_same_every_time(name):
    assert cases_for(name) == cases_for(name)


@pytest.mark.parametrize(
    "name, body, hint",
    intact(
        [
            (
                "trick",
                """
                if predict(weights, bias, inputs) == label:
                    return weights, bias
                step = -rate if label else rate
                return [w + step * x for w, x in zip(weights, inputs)], bias + step
                """,
                "sign is reversed",
            ),
            (
                "trick",
                """
                step, moved = rate * (label - predict(weights, bias, inputs)), []
                for i in range(len(weights)):
                    moved.append(weights[i] + step * inputs[i])
                    bias += step
                return moved, bias
                """,
                "out of the loop",
            ),
            (
                "trick",
                """
                weights = weights[:]
                for i, x in enumerate(inputs):
                    weights[i] += rate * (label - predict(weights, bias, inputs)) * x
                return weights, bias + rate * (label - predict(weights, bias, inputs))
                """,
                "worked out again",
            ),
            (
                "trick",
                """
                weights = weights[:]
                for i in range(len(weights)):
                    error = label - predict(weights, bias, inputs)
                    weights[i] += rate * error * inputs[i]
                return weights, bias + rate * error
                """,
                "worked out again",
            ),
            (
                "trick",
                """
                sign = 1 if label else -1
                if sign * (sum(w * x for w, x in zip(weights, inputs)) + bias) > 0:
                    return weights, bias
                step = sign * rate
                return [w + step * x for w, x in zip(weights, inputs)], bias + step
                """,
                "already right",
            ),
            ("predict", "print(1)", "`return`"),
            ("and_gate", "Gate(2, 3, -4)", "`return`"),
            ("my_sigmoid", "return round(0.5 + math.tanh(score / 2) / 2, 4)", "round"),
            (
                "my_softmax",
                "return [math.e**s / sum(math.e**t for t in scores) for s in scores]",
                "Shift",
            ),
        ]
    ),
)
def test_mistakes_as_learners_write_them(tmp_path, name, body, hint):
    assert hint in marked(tmp_path, name, body).hint


@pytest.mark.parametrize(
    "name, right, wrong",
    intact(
        [
            ("trick", "list(weights)", "weights"),
            ("many_class_trick", "[list(weights) for weights in lines]", "lines[:]"),
            ("one_hot", "return vectors", "values.sort(); return vectors"),
            ("kernel_classifier", "return 1 if", "inputs.append(1); return 1 if"),
        ]
    ),
)
def test_changing_an_argument_is_called_that(tmp_path, name, right, wrong):
    body = changed(name, right, wrong).replace("classify(row)", "classify(row[:])")
    assert "it changed its argument [" in marked(tmp_path, name, body).problem


@needs("trick")
@pytest.mark.parametrize(
    "result",
    [
        "'words', bias",
        "{2.5: 0, 3.375: 0}, -10.125",
        "[1j, 10**400], bias",
        "10**5000",
        "ValueError('returned')",
        "predict",
        "(1 / 0 for _ in weights)",
        "type('Odd', (), {'__repr__': None, '__eq__': None})()",
        "type('Array', (list,), {'__eq__': lambda *_: 1 / 0})(weights), bias",
    ],
)
def test_a_wrong_answer_of_any_type_is_marked(tmp_path, result):
    problem = marked(tmp_path, "trick", f"return {result}").problem
    assert "Expected: ([2.5, 3.375], -10.125)\nGot: " in problem


@pytest.mark.parametrize(
    "got, expected, verdict",
    [
        (0.1 + 0.2, 0.3, True),
        (1e-7, 0, True),
        (1e9 + 1, 1e9, True),
        (((True, 2.0), 3), [[1, 2], 3], True),
        (1e-5, 0, False),
        (1000.01, 1000, False),
        (NAN, 0, False),
        ([1, 2], [1, 2, 3], False),
        ([1, 2, 3], [1, 2], False),
        ([1, 2], [1, 3], False),
        ([1], 1, False),
        (1, [1], False),
        ("1", 1, False),
        ("a", "b", False),
        ({0, 1}, [0, 1], False),
        ({0: 5, 1: 5}, [0, 1], False),
    ],
)
def test_what_counts_as_equal(got, expected, verdict):
    assert is_close(plain(got), plain(expected)) == verdict
