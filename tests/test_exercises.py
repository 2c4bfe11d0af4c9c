"""The workbook. Only the briefs are read from it, so a learner's work cannot matter."""

import doctest
import math
import re
import shutil
import textwrap

import pytest
from helpers import LESSONS, ROOT, examples, run

from exercises.marking import answers
from exercises.marking.command import FILE_OF, main
from exercises.marking.hints import HINTS, MISTAKES
from exercises.marking.marker import answer, mark_file
from network import measured_slope
from perceptron import Perceptron
from softmax import log_loss, sigmoid

ANSWERS = (ROOT / "exercises" / "marking" / "answers.py").read_text()
BLANK = "raise NotImplementedError"


def brief_of(name):
    """Found as text, so that a learner's syntax error does not hide it."""
    path = ROOT / "exercises" / FILE_OF[name]
    text = path.read_text("utf-8", "replace") if path.exists() else ""
    found = re.search(rf'(?s)def {name}\b(?:(?!\ndef ).)*?(""".*?""")', text)
    return found[1] if found and ">>>" in found[1] else ""


def intact(cases):
    """A learner may have deleted a brief. tests/extra sees that the project has all."""
    return [
        case for case in cases if brief_of(case if isinstance(case, str) else case[0])
    ]


def written(name, body=None):
    """An exercise with its brief, and this body or else the answer's."""
    brief = brief_of(name) or '""">>> pass"""'
    signature, answer_body = answer(name).split(":\n", 1)
    if body is not None:
        answer_body = textwrap.indent(textwrap.dedent(body).strip(), "    ")
    return f"{signature}:\n    {brief}\n{answer_body}\n"


def workbook(folder, **bodies):
    for file, names in HINTS.items():
        functions = [written(name, bodies.get(name)) for name in names]
        (folder / file).write_text(ANSWERS.partition("def ")[0] + "".join(functions))
    return folder


def marked(folder, name, body):
    return mark_file(workbook(folder, **{name: body}) / FILE_OF[name], [name])[name]


@pytest.mark.parametrize("name", intact(FILE_OF))
def test_a_blank_fails_and_the_answer_passes(tmp_path, name):
    assert "not written yet" in marked(tmp_path, name, BLANK).problem
    assert marked(tmp_path, name, "return None").problem
    assert marked(tmp_path, name, None).problem == ""


@pytest.mark.parametrize("file", HINTS)
def test_the_answers_pass_plain_doctest_too(tmp_path, file):
    names = {"__name__": "work"}
    exec((workbook(tmp_path) / file).read_text(), names)
    for name in HINTS[file]:
        test = doctest.DocTestParser().get_doctest(
            names[name].__doc__, names, name, file, 0
        )
        assert doctest.DocTestRunner().run(test).failed == 0


@pytest.mark.parametrize("mistake", intact(MISTAKES))
def test_each_known_mistake_gets_its_own_hint(tmp_path, mistake):
    body = (
        answer(mistake.exercise)
        .split(":\n", 1)[1]
        .replace(mistake.right, mistake.wrong)
    )
    assert marked(tmp_path, mistake.exercise, body).hint == mistake.hint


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
            step = rate * (label - predict(weights, bias, inputs))
            for i in range(len(weights)):
                weights[i] += step * inputs[i]
                bias += step
            return weights, bias
            """,
                "out of the loop",
            ),
            (
                "trick",
                """
            for i, x in enumerate(inputs):
                weights[i] += rate * (label - predict(weights, bias, inputs)) * x
            return weights, bias + rate * (label - predict(weights, bias, inputs))
            """,
                "worked out again",
            ),
            (
                "trick",
                """
            for i in range(len(weights)):
                error = label - predict(weights, bias, inputs)
                weights[i] += rate * error * inputs[i]
            return weights, bias + rate * error
            """,
                "worked out again",
            ),
            ("predict", "print(1)", "`return`"),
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
    "name, body",
    intact(
        [
            ("my_sigmoid", "return (1 + math.tanh(score / 2)) / 2"),
            (
                "predict",
                "return math.fsum(w * x for w, x in zip(weights, inputs)) > -bias",
            ),
            ("scores_for", "return [7 + math.log(p) for p in probabilities]"),
            ("third_input", "return max(x1, x2)"),
            (
                "centred",
                """
            means = [sum(x * 0.1 for x in c) * 10 / len(c) for c in zip(*rows)]
            return [tuple(x - mean for x, mean in zip(row, means)) for row in rows]
            """,
            ),
            (
                "trick",
                """
            from fractions import Fraction
            step = Fraction(rate) * (label - predict(weights, bias, inputs))
            moved = [(w / 3 + step * x / 3) * 3 for w, x in zip(weights, inputs)]
            return [moved, bias + step]
            """,
            ),
        ]
    ),
)
def test_other_right_answers_pass(tmp_path, name, body):
    assert marked(tmp_path, name, body).problem == ""


@pytest.mark.parametrize("name", intact(["trick"]))
@pytest.mark.parametrize(
    "body, error",
    [
        ("return 1 +", "SyntaxError"),
        ("return 1 / 0", "ZeroDivisionError"),
        ("raise SystemExit", "SystemExit"),
        ("raise KeyboardInterrupt", "KeyboardInterrupt"),
    ],
)
def test_a_learners_error_is_reported_with_its_line(
    tmp_path, capsys, name, body, error
):
    assert main([], workbook(tmp_path, **{name: body})) == 1
    text = capsys.readouterr().out
    number = (tmp_path / "lesson2.py").read_text().splitlines().index(f"    {body}") + 1
    assert f"{name}, in exercises/lesson2.py" in text
    assert error in text
    assert f"in your lesson2.py, line {number}: {body}" in text


def test_the_answers_agree_with_the_lessons():
    def loss(w1, w2):
        return log_loss(0, sigmoid(w2 * math.tanh(w1 * -3)))

    slopes = [
        measured_slope(lambda w: loss(w, 2), 0.1),
        measured_slope(lambda w: loss(0.1, w), 2),
    ]
    assert answers.backward_step(0.1, 2, -3, 0, 1) == pytest.approx(
        [0.1 - slopes[0], 2 - slopes[1]]
    )
    rows, labels = examples(ROOT / "data.csv")
    model = Perceptron(2)
    model.train(rows, labels, 5, 1)
    assert answers.train(rows, labels, 5) == (model.weights, model.bias)


def test_deleting_the_examples_solves_nothing(tmp_path):
    (tmp_path / "lesson4.py").write_text("def one_hot(values): pass")
    assert all(
        m.problem
        for m in mark_file(tmp_path / "lesson4.py", HINTS["lesson4.py"]).values()
    )


@pytest.mark.parametrize("name", intact(["my_softmax"]))
def test_the_command(tmp_path, capsys, name):
    def ask(*arguments):
        return main(list(arguments), tmp_path), capsys.readouterr().out

    workbook(tmp_path, **{name: "return scores"})
    status, text = ask()
    assert (
        status,
        "21 of 22 solved" in text,
        "lesson3.py [x] [ ] [x] [x]" in text,
    ) == (1, True, True)
    assert "Expected: [0.6652, 0.2447, 0.09]\nGot:      [2, 1, 0]" in text
    assert ask("hint") == (0, f"my_softmax: {HINTS['lesson3.py']['my_softmax']}\n")
    assert ask("answer", "centred") == (0, answer("centred"))
    assert ask("centred") == (0, "centred, in exercises/lesson6.py\n\nSolved.\n")
    assert ask("nonesuch") == (2, "")
    workbook(tmp_path)
    assert ask()[0] == 0


def test_it_needs_nothing_installed(tmp_path):
    shutil.copytree(ROOT / "exercises", tmp_path / "exercises")
    for lesson in LESSONS:
        shutil.copy(ROOT / f"{lesson}.py", tmp_path)
    workbook(tmp_path / "exercises", **dict.fromkeys(FILE_OF, BLANK))
    result = run("-S", "-m", "exercises", cwd=tmp_path)
    assert (result.returncode, result.stderr, " of 22 solved" in result.stdout) == (
        1,
        "",
        True,
    )
