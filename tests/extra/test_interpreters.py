"""Other Pythons, named in PYTHONS, and MicroPython, named in MICROPYTHON."""

import ast
import os
import re

import pytest
from helpers import LESSONS, ROOT, run
from test_command import as_csv
from test_export import MODELS, assert_same_answers, exported, messy_files
from test_lessons import copy_alone, pasted

PYTHONS = os.environ["PYTHONS"].split()
MICROPYTHON = os.environ["MICROPYTHON"]


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize("lesson", LESSONS)
def test_the_same_demonstration(lesson, python):
    assert run(f"{lesson}.py", python=python).stdout == run(f"{lesson}.py").stdout != ""


@pytest.mark.parametrize("lesson", LESSONS[:4])
def test_on_micropython(lesson, tmp_path):
    def words(result):  # MicroPython prints the same floats with fewer digits.
        assert result.returncode == 0
        output = result.stdout.split()
        return [float(w) if w[2:].isdigit() and "." in w else w for w in output]

    file = copy_alone(lesson, tmp_path)
    for folder in [tmp_path, ROOT]:
        expected = words(run(file, cwd=folder))
        assert words(run(file, python=MICROPYTHON, cwd=folder)) == expected
        assert words(pasted(file, folder, MICROPYTHON)) == expected


@pytest.mark.parametrize("python", [*PYTHONS, MICROPYTHON])
def test_the_same_weights_everywhere(python):
    program = """
from perceptron import *
rows, labels = read_examples("data.csv")
print([list(epoch) for epoch in article_start(rows).train(rows, labels)])
print(pocket(Perceptron(2), rows, labels).weights)
rows = [[n >> 2, n >> 1 & 1, n & 1] for n in range(8)]
for gate in range(256):
    history = Perceptron(3).train(rows, [gate >> n & 1 for n in range(8)], 25, 0.1)
    print(list(history[-1]))
"""
    here, there = (
        [ast.literal_eval(line) for line in result.stdout.splitlines()]
        for result in [run("-c", program), run("-c", program, python=python)]
    )
    assert len(here) == 258
    assert here == there


@pytest.mark.parametrize("python", [*PYTHONS, MICROPYTHON])
@pytest.mark.parametrize("options", MODELS)
def test_an_exported_model_answers_the_same(play, python, options):
    files, options = messy_files(play, 3), [*options.split(), "--epochs", 9]
    _, rows, answers = assert_same_answers(play, *files, options)
    play.write(
        f"from m import predict\nfor row in {rows}: print(predict(row))", "use.py"
    )
    assert run("use.py", python=python, cwd=".").stdout.split() == answers


@pytest.mark.parametrize("python", [*PYTHONS, MICROPYTHON])
def test_the_template_runs_as_it_stands(python):
    program = "from template import *; print(predict([0, 1]), predict([1, 1]))"
    folder = ROOT / "playground" / "exporting"
    assert run("-c", program, python=python, cwd=folder).stdout == "1 0\n"


def test_a_small_network_runs_in_48_kilobytes(play):
    rows = [[(i * k) % 17 / 3 for k in range(1, 7)] + ["abc"[i % 3]] for i in range(17)]
    play.run(play.write(as_csv(rows, "")), "--hidden", 6, "--export", "m.py")
    program = f"import m; print(m.predict({rows[1][:-1]}))"
    result = run("-X", "heapsize=48k", "-c", program, python=MICROPYTHON, cwd=".")
    assert result.stdout.strip() == exported()["predict"](rows[1][:-1])


@pytest.mark.parametrize("lesson", LESSONS[:4])
def test_the_heaps_that_the_docs_give(lesson):
    page = (ROOT / "docs/elsewhere.md").read_text("utf-8")
    heaps = re.search(rf"{lesson}.py \| (\d+) KB \| (\d+) KB", page).groups()
    for heap, arguments in zip(heaps, [["-c", f"import {lesson}"], [f"{lesson}.py"]]):
        assert (
            run("-X", f"heapsize={heap}k", *arguments, python=MICROPYTHON).returncode
            == 0
        )
