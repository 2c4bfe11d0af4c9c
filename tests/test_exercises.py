"""The workbook. Only the briefs are read from it, so a learner's work cannot matter."""

import doctest
import math
import re
import runpy
import textwrap

import pytest
from helpers import ROOT, examples

from exercises.marking import answers
from exercises.marking.command import FILE_OF
from exercises.marking.hints import HARDER, HINTS, MISTAKES
from exercises.marking.marker import answer, mark_file
from network import measured_slope
from perceptron import Perceptron
from softmax import log_loss, sigmoid

ANSWERS = (ROOT / "exercises" / "marking" / "answers.py").read_text()
ANSWER_OF = {name: answer(name) for name in FILE_OF}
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


def changed(name, right, wrong):
    """The answer's body, with one thing in it changed."""
    body = ANSWER_OF[name].split(":\n", 1)[1]
    assert right in body
    return body.replace(right, wrong)


def needs(*names):
    return pytest.mark.skipif(intact(names) != list(names), reason="a brief is gone")


def written(name, body=None):
    """An exercise with its brief, and this body or else the answer's."""
    brief = brief_of(name) or '""">>> pass"""'
    signature, answer_body = ANSWER_OF[name].split(":\n", 1)
    if body is not None:
        answer_body = textwrap.indent(textwrap.dedent(body).strip(), "    ")
    return f"{signature}:\n    {brief}\n{answer_body}\n"


def write_lesson(path, bodies):
    functions = [written(name, bodies.get(name)) for name in HINTS[path.name]]
    path.write_text(ANSWERS.partition("def ")[0] + "".join(functions), "utf-8")


def workbook(folder, **bodies):
    for file in HINTS:
        write_lesson(folder / file, bodies)
    return folder


def marked(folder, name, body):
    """The mark for this body, in a file where all else is right."""
    file = FILE_OF[name]
    write_lesson(folder / file, {name: body})
    return mark_file(folder / file, [name])[name]


@pytest.mark.parametrize("name", intact(FILE_OF))
def test_a_blank_fails_and_the_answer_passes(tmp_path, name):
    assert "not written yet" in marked(tmp_path, name, BLANK).problem
    assert marked(tmp_path, name, "return None").problem
    assert marked(tmp_path, name, None).problem == ""


@pytest.mark.parametrize("file", HINTS)
def test_the_answers_pass_plain_doctest_too(tmp_path, file):
    names = {"__name__": "work"}
    exec((workbook(tmp_path) / file).read_text("utf-8"), names)
    for name in HINTS[file]:
        test = doctest.DocTestParser().get_doctest(
            names[name].__doc__, names, name, file, 0
        )
        assert doctest.DocTestRunner().run(test).failed == 0


@pytest.mark.parametrize("mistake", intact(MISTAKES))
def test_each_known_mistake_gets_its_own_hint(tmp_path, mistake):
    body = changed(mistake.exercise, mistake.right, mistake.wrong)
    assert marked(tmp_path, mistake.exercise, body).hint == mistake.hint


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


@pytest.mark.parametrize(
    "file, wanted",
    [("lesson1.py", "NAND"), ("lesson5.py", "sigmoid"), ("lesson6.py", "arrow")],
)
def test_a_blank_file_imports_what_its_exercises_speak_of(file, wanted):
    path = ROOT / "exercises" / file
    if not path.exists() or path.read_text("latin-1").count(BLANK) < len(HINTS[file]):
        pytest.skip("a learner has begun it")
    assert callable(runpy.run_path(str(path))[wanted])


@pytest.mark.parametrize("name", intact(FILE_OF))
def test_the_optional_exercises_say_so(name):
    assert ("(Harder.)" in brief_of(name)) == (name in HARDER)
