"""The docs' commands and names. (Their >>> examples are collected as doctests.)"""

import builtins
import doctest
import importlib
import re
import shlex
import shutil

import pytest
from helpers import LESSONS, ROOT, run
from test_exercises import BLANK, FILE_OF, workbook

from playground.options import make_parser

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
MODULES = {name: importlib.import_module(name) for name in [*LESSONS, "playground"]}
# tests/extra runs this one.
SLOW_COMMAND = "python3 -m playground spiral --hidden 16,16 --svg spiral.svg"


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text("utf-8"))


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clone")
    for name in ["data.csv", *[f"{lesson}.py" for lesson in LESSONS]]:
        shutil.copy(ROOT / name, folder)
    for name in ["docs", "playground", "exercises"]:
        shutil.copytree(ROOT / name, folder / name)
    workbook(folder / "exercises", **dict.fromkeys(FILE_OF, BLANK))
    return folder


@pytest.mark.parametrize(
    "block", [b for page in PAGES for b in blocks(page, "console")]
)
def test_commands(block, clone):
    for example in re.split(r"(?m)^\$ ", block)[1:]:
        command, _, expected = example.partition("\n")
        echo, _, command = command.rpartition(" | ")
        program, *arguments = shlex.split(command)
        if command == SLOW_COMMAND:
            continue
        result = run(*arguments, cwd=clone, input=" ".join(shlex.split(echo)[1:]))
        status = 1 if "exercises" in arguments else 0
        assert (program, result.returncode) == ("python3", status), result.stderr
        checker = doctest.OutputChecker()
        assert checker.check_output(expected or "...", result.stdout, doctest.ELLIPSIS)
    for name in re.findall(r"learning.svg|lines.svg", block):  # They are up to date.
        assert (clone / name).read_text("utf-8") == (ROOT / "docs" / name).read_text(
            "utf-8"
        )


def test_the_windows_command_is_the_same_command():
    (posix,), (windows,) = blocks(PAGES[0], "sh"), blocks(PAGES[0], "bat")
    assert windows == posix.replace("python3", "py").replace("/bin/", "\\Scripts\\")


def test_every_option_and_json_key_is_documented(play):
    page = (ROOT / "docs/playground.md").read_text("utf-8")
    options = re.findall(r"--[a-z][\w-]+", make_parser().format_help())
    assert [name for name in [*options, *play.json()] if f"`{name}" not in page] == []


def dead_names(text):
    """The dotted names in backticks that start with one of ours, and lead nowhere."""
    known = {
        name: value
        for module in MODULES.values()
        for name, value in vars(module).items()
    }
    known.update(MODULES)
    dead = []
    for dotted in re.findall(r"`(\w+(?:\.\w+)+)", text):
        first, *rest = dotted.split(".")
        is_ours = (
            first in MODULES or first[0].isupper() and not hasattr(builtins, first)
        )
        if is_ours and rest[-1] not in ["py", "md"]:
            value = known.get(first)
            for name in rest:
                value = getattr(value, name, None)
            dead += [dotted] * (value is None)
    return dead


def test_the_name_check_finds_dead_names():
    dead = [
        "Perceptron.nonesuch",
        "perceptron.Perceptron.nonesuch",
        "gates.nonesuch",
        "Nonesuch.train",
    ]
    alive = ["Perceptron.train", "perceptron.Perceptron.learn", "gates.py"]
    assert dead_names(" ".join(f"`{name}`" for name in dead + alive)) == dead


@pytest.mark.parametrize("page", PAGES, ids=[page.name for page in PAGES])
def test_links_and_names_lead_somewhere(page):
    text = page.read_text("utf-8")
    for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", text):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
            assert anchor in [h.replace(",", "").replace(" ", "-") for h in headings]
    assert dead_names(text.partition("### Upgrading")[0]) == []  # Those name what went.
