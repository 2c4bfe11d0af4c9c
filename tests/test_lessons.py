"""What every lesson promises. Name more interpreters in PYTHONS and MICROPYTHON."""

import ast
import os
import shutil
import sys

import pytest
from helpers import LESSONS, ROOT, run

from network import Network
from onehot import decode, encode_all
from perceptron import GATE_LABELS, GATE_ROWS, Perceptron
from separable import separate
from softmax import softmax

PYTHONS = [sys.executable, *os.environ.get("PYTHONS", "").split()]
MICROPYTHON = os.environ.get("MICROPYTHON", "").split()
NEEDS = {"network": ["perceptron", "softmax", "onehot"]}


def copy_alone(lesson, folder):
    for name in [lesson, *NEEDS.get(lesson, [])]:
        shutil.copy(ROOT / f"{name}.py", folder)
    return f"{lesson}.py"


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize("lesson", LESSONS)
def test_copied_alone(lesson, python, tmp_path):
    file, there = copy_alone(lesson, tmp_path), {"python": python, "cwd": tmp_path}
    doctests = run("-S", "-m", "doctest", "-v", file, **there)
    assert (doctests.returncode, "Trying:" in doctests.stdout) == (0, True)
    demonstration = run("-S", file, **there)
    assert (demonstration.returncode, demonstration.stderr) == (0, "")
    assert demonstration.stdout.count("\n") > 3
    assert demonstration.stdout == run(file, cwd=tmp_path).stdout


@pytest.mark.parametrize("python", MICROPYTHON)
@pytest.mark.parametrize("lesson", LESSONS[:4])
def test_on_micropython(lesson, python, tmp_path):
    def words(output):  # MicroPython prints the same floats with fewer digits.
        return [float(w) if w[2:].isdigit() and "." in w else w for w in output.split()]

    file = copy_alone(lesson, tmp_path)
    for folder in [tmp_path, ROOT]:
        result = run(file, python=python, cwd=folder)
        assert result.returncode == 0
        assert words(result.stdout) == words(run(file, cwd=folder).stdout)


@pytest.mark.parametrize("python", PYTHONS[1:] + MICROPYTHON)
def test_the_same_weights_everywhere(python):
    program = """
from perceptron import *
rows, labels = read_examples("data.csv")
print([list(epoch) for epoch in article_start(rows).train(rows, labels)])
rows = [[n >> 2, n >> 1 & 1, n & 1] for n in range(8)]
for gate in range(256):
    history = Perceptron(3).train(rows, [gate >> n & 1 for n in range(8)], 25, 0.1)
    print(list(history[-1]))
"""
    here, there = (
        [ast.literal_eval(line) for line in result.stdout.splitlines()]
        for result in [run("-c", program), run("-c", program, python=python)]
    )
    assert len(here) == 257
    assert here == there


@pytest.mark.parametrize("lesson", LESSONS)
def test_an_argument_is_refused(lesson):
    result = run(f"{lesson}.py", "mine.csv")
    assert (result.returncode, result.stdout) == (1, "")
    assert "takes no arguments" in result.stderr


@pytest.mark.parametrize("lesson", LESSONS)
def test_plain_source(lesson):
    source = (ROOT / f"{lesson}.py").read_text(encoding="ascii")
    for node in ast.walk(ast.parse(source)):
        assert not isinstance(node, ast.Lambda)
        assert getattr(node, "id", "") not in ["map", "reduce", "filter"]


def test_the_top_level_is_the_lessons_and_importing_them_is_silent():
    assert sorted(path.stem for path in ROOT.glob("*.py")) == sorted(LESSONS)
    program = f"import random; s = random.getstate(); import {', '.join(LESSONS)}"
    assert run("-c", program + "; print(s == random.getstate())").stdout == "True\n"


@pytest.mark.parametrize("kind", ["tuple", "float32", "int64", "bool"])
def test_other_kinds_of_row_give_what_lists_give(kind):
    def results(rows, labels):
        model, network = Perceptron(2), Network([2, 2, 2])
        model.train(rows, labels)
        return repr(
            [
                model,
                model.predict(rows[0]),
                network.train(rows, labels, 3),
                separate(rows, labels),
                softmax(rows[0]),
                encode_all(labels),
                decode(rows[0], "ab"),
            ]
        )

    labels = GATE_LABELS["XOR"]
    if kind == "tuple":
        other = [tuple(row) for row in GATE_ROWS], tuple(labels)
    else:
        numpy = pytest.importorskip("numpy")
        other = numpy.array(GATE_ROWS, kind), numpy.array(labels, kind)
    assert results(*other) == results(GATE_ROWS, labels)
