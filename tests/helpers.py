"""Paths and small tools that the tests share."""

import csv
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
LESSONS = ["gates", "perceptron", "softmax", "onehot", "network", "separable"]
NAN, INF = float("nan"), float("inf")


def printed(name):
    """What an article prints, or what its code computes."""
    return (ROOT / "tests" / "printed" / name).read_text()


def shared(name):
    """A public table, for tests/extra. TABLES names the folder that holds them."""
    return Path(os.environ["TABLES"], name)


def examples(path):
    """Rows and 0/1 labels from a plain file with the label last."""
    with open(path, newline="") as file:
        cells = [row for row in csv.reader(file) if row]
    positive = max(row[-1] for row in cells)
    rows = [[float(cell) for cell in row[:-1]] for row in cells]
    return rows, [int(row[-1] == positive) for row in cells]


def run(*arguments, python=sys.executable, cwd=ROOT, **options):
    command = [python, *[str(argument) for argument in arguments]]
    return subprocess.run(
        command, cwd=cwd, capture_output=True, encoding="utf-8", timeout=120, **options
    )


def refused(error, message, function, *arguments, **options):
    with pytest.raises(error) as caught:
        function(*arguments, **options)
    assert message in str(caught.value)
