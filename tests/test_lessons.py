"""What every lesson promises. tests/extra repeats this on other interpreters."""

import ast
import shutil
import sys

import pytest
from helpers import LESSONS, ROOT, run
from single import single

NEEDS = {"network": ["perceptron", "softmax", "onehot"]}


def source(lesson):
    return (ROOT / f"{lesson}.py").read_text(encoding="ascii")


def copy_alone(lesson, folder):
    for name in [lesson, *NEEDS.get(lesson, [])]:
        shutil.copy(ROOT / f"{name}.py", folder)
    return f"{lesson}.py"


def pasted(file, folder, python=sys.executable):
    """Run a lesson with no __file__, and with arguments that are not its own."""
    program = f"exec(open('{file}').read())"
    return run("-c", program, "-f", "kernel.json", python=python, cwd=folder)


@pytest.mark.parametrize("lesson", LESSONS)
def test_copied_alone_or_pasted(lesson, tmp_path):
    file = copy_alone(lesson, tmp_path)
    doctests = run("-S", "-m", "doctest", "-v", file, cwd=tmp_path)
    assert (doctests.returncode, "Trying:" in doctests.stdout) == (0, True)
    demonstration = run("-S", file, cwd=tmp_path)
    assert (demonstration.returncode, demonstration.stderr) == (0, "")
    assert demonstration.stdout.count("\n") > 3
    assert pasted(file, tmp_path).stdout == demonstration.stdout


def test_all_pasted_in_order_with_no_files(tmp_path):
    notebook = "\n".join(source(lesson) for lesson in LESSONS)
    result = run("-I", "-", input=notebook, cwd=tmp_path)
    assert (result.stderr, "learns XOR" in result.stdout) == ("", True)
    alone = run("-I", "-", input=source("network"), cwd=tmp_path)
    assert "No module named 'onehot'" in alone.stderr


def test_lessons_pasted_into_one_notebook_do_not_replace_each_others_code():
    seen = {}
    for lesson in LESSONS:
        for node in ast.parse(source(lesson)).body:
            if getattr(node, "name", "main") != "main":
                assert seen.setdefault(node.name, ast.dump(node)) == ast.dump(node)


@pytest.mark.parametrize("lesson", LESSONS)
def test_plain_source_whose_constants_fit_single_precision(lesson):
    for node in ast.walk(ast.parse(source(lesson))):
        assert not isinstance(node, ast.Lambda)
        assert getattr(node, "id", "") not in ["map", "reduce", "filter"]
        if isinstance(node, ast.Constant) and isinstance(node.value, float):
            assert single(node.value) == pytest.approx(node.value, rel=1e-6, abs=0)


def test_importing_is_silent_and_seeds_nothing():
    program = f"import random; s = random.getstate(); import {', '.join(LESSONS)}"
    assert run("-c", program + "; print(s == random.getstate())").stdout == "True\n"
