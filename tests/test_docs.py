"""The docs' commands. (Their >>> examples are collected as doctests.)"""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest
from helpers import ROOT

from playground.options import make_parser

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text("utf-8"))


COMMANDS = [
    example.partition("\n")[::2]
    for page in PAGES
    for block in blocks(page, "console")
    for example in re.split(r"(?m)^\$ ", block)[1:]
]


@pytest.mark.parametrize("command, expected", COMMANDS, ids=[c for c, _ in COMMANDS])
def test_commands(command, expected, tmp_path):
    for file in ROOT.glob("*.py"):
        shutil.copy(file, tmp_path)
    shutil.copy(ROOT / "data.csv", tmp_path)
    shutil.copytree(ROOT / "docs", tmp_path / "docs")
    result = subprocess.run(
        re.sub(r"\bpython3?\b", shlex.quote(sys.executable), command),
        shell=True,
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(ROOT)},
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 0, result.stderr
    checker = doctest.OutputChecker()
    assert checker.check_output(expected or "...", result.stdout, doctest.ELLIPSIS)
    for picture in tmp_path.glob("*.svg"):  # The README's pictures are up to date.
        assert picture.read_text() == (ROOT / "docs" / picture.name).read_text()


def test_the_scikit_learn_example_gives_our_weights(monkeypatch):
    pytest.importorskip("sklearn")
    monkeypatch.chdir(ROOT)
    names = {}
    exec(blocks(ROOT / "docs/speed.md", "python")[0], names)
    ours, theirs = names["ours"], names["theirs"]
    assert [*theirs.coef_[0], *theirs.intercept_] == pytest.approx(
        [*ours.weights, ours.bias], rel=1e-12
    )


def test_every_option_is_documented():
    page = (ROOT / "docs/playground.md").read_text("utf-8")
    options = set(re.findall(r"--[a-z][\w-]+", make_parser().format_help()))
    assert {option for option in options if f"`{option}" not in page} == set()


@pytest.mark.parametrize("page", PAGES, ids=[page.name for page in PAGES])
def test_links_and_names_lead_somewhere(page):
    text = page.read_text("utf-8")
    for link in re.findall(r"\]\(([^)#]+)", text):
        assert (page.parent / link).exists()
    lessons = "gates|perceptron|softmax|onehot|network|separable"
    for module, name in re.findall(rf"`({lessons})\.(?!py)(\w+)", text):
        assert hasattr(__import__(module), name)
