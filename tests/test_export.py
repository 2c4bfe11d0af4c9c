"""An exported model answers as the playground does, wherever it is taken."""

import ast
import csv
import doctest
import random
import re
import runpy
from pathlib import Path

import pytest
from helpers import INF, NAN, ROOT, refused, run
from single import in_single_precision

from gates import AND, PAIRS
from network import RELU, SIGMOID, TANH, Activation, Network, scales_of
from perceptron import Perceptron, inclusive_step, step, strict_step
from playground import export
from playground.reading.cells import Gaps
from playground.reading.samples import open_file
from playground.reading.table import Table
from softmax import softmax

MODELS = [
    "",
    "--textbook",
    "--by-hand --rate 0.1",
    "--model logistic",
    "--hidden 4,3",
    "--hidden 4 --activation relu",
    "--hidden 4 --activation sigmoid",
]


def exported(path="m.py"):
    """The names that an exported file defines, once its doctest has passed."""
    names = runpy.run_path(str(path))
    test = doctest.DocTestParser().get_doctest(names["__doc__"], names, "m", "m", 0)
    assert doctest.DocTestRunner().run(test, clear_globs=False) == (0, 1)
    return test.globs


def cells_of(file, features, encoding):
    table = Table(open_file(str(file), encoding), Gaps(), None)
    table.read(1)
    return list(zip(*[table.cells(name) for name in features]))


def assert_same_answers(play, training, new, options):
    result = play.json(training, *options, "--predict", new, "--export", "m.py")
    model = exported()
    rows = cells_of(new, model["FEATURES"], "gbk" if "gbk" in options else "utf-8")
    words = model.get("WORDS", {})
    rows = [  # As a program would have them: words, numbers and None.
        [x if name in words else number(x) for name, x in zip(model["FEATURES"], row)]
        for row in rows
    ]
    answers = [model["predict"](row) for row in rows]
    assert [str(answer) for answer in answers] == result["predictions"]
    return model, rows, answers


def number(cell):
    return None if cell in ["", "?", "NA", "nan"] else float(cell)


def messy(seed, n_classes, words):
    generator, lines = random.Random(seed), ["size,mass,colour,tick,kind"]
    for i in range(60):
        kind = i % n_classes
        size = generator.choice(
            [f"{generator.gauss(kind, 1):.2f}"] * 5 + ["", "NA", "nan"]
        )
        mass = round(generator.gauss(5000 + 300 * kind, 400))
        tick = generator.choice(["", "1", "1.0"])
        lines.append(f"{size},{mass},{generator.choice(words[kind:])},{tick},K{kind}")
    return "\n".join(lines)


SEEN = ["Red", "Été", "dark blue", "Aa", "", "NA", "Ростов-на-Дону", "ростов-на-дону"]
UNSEEN = ["RED", "Dark Blue", "pink"]


def messy_files(play, n_classes):
    new = play.write(messy(1, 2, SEEN + UNSEEN), "new.csv")
    return play.write(messy(0, n_classes, SEEN)), new


@pytest.mark.parametrize("options", [*MODELS, "--missing NA,nan,pink,5000"])
@pytest.mark.parametrize("n_classes", [2, 3])
def test_gaps_and_unseen_words(play, options, n_classes):
    files = messy_files(play, n_classes)
    model, rows, answers = assert_same_answers(
        play, *files, [*options.split(), "--epochs", 9]
    )
    is_likely = "hidden" in options or "logistic" in options
    assert ("probabilities" in model) == is_likely
    for row, answer in zip(rows, answers) if is_likely else []:
        chances = model["probabilities"](row)
        assert sum(chances) == pytest.approx(1)
        assert model["CLASSES"][chances.index(max(chances))] == answer

    source = Path("m.py").read_text("utf-8")
    nodes = list(ast.walk(ast.parse(source)))
    assert [ast.unparse(n) for n in nodes if "Import" in type(n).__name__] == [
        "import math"
    ]
    assert not [n for n in nodes if isinstance(n, (ast.JoinedStr, ast.Lambda))]
    assert "math.tanh" not in source


def test_values_may_be_numbers_text_or_gaps(play):
    options = "--model logistic --epochs 5 --export m.py".split()
    play.run(messy_files(play, 2)[0], *options)
    model = exported()
    chances = model["probabilities"]
    assert chances([1.5, 5000, "red", 1.0]) == chances([" 1.5", "5e3", " RED", "1"])
    assert chances([1.5, 5000, "red", 1]) != chances([1.5, 5000, "red", 2])
    assert chances([None, 1, None, NAN]) == chances([NAN, 1, "", None])
    refused(ValueError, "'big'", chances, ["big", 1, "", ""])
    refused(ValueError, "not finite", chances, [1, INF, "", ""])
    for row in [[1, 2], "abcd", dict.fromkeys(model["FEATURES"])]:
        refused(ValueError, "expected a list of ['size', 'mass'", model["predict"], row)


def test_words_that_differ_only_in_case(play):
    file = play.write("gene,y\n" + "AA,tall\nAa,middling\naa,short\n" * 2)
    assert assert_same_answers(play, file, file, [])[2][:3] == [
        "tall",
        "middling",
        "short",
    ]


@pytest.mark.parametrize("options", ["", "--by-hand --at-zero 1 --rate 0.1"])
def test_a_gate_is_short_and_returns_numbers(play, options):
    play.run(
        play.write("0,0,0\n0,1,0\n1,0,0\n1,1,1\n"), *options.split(), "--export", "m.py"
    )
    predict = exported()["predict"]
    assert [repr(predict(row)) for row in PAIRS] == ["0", "0", "0", "1"]
    assert len(Path("m.py").read_text().splitlines()) < 60
    refused(TypeError, "NoneType", predict, [None, 1])
    refused(ValueError, "not finite", predict, [NAN, 1])


def test_true_and_false_come_back_as_booleans(play):
    play.run(play.write("t,on\n1,FALSE\n8,TRUE\n"), "--export", "m.py")
    assert [exported()["predict"]([t]) for t in [1, 8]] == [False, True]


@pytest.mark.parametrize("n_classes", [2, 3])
def test_logistic_probabilities_are_those_of_the_reports_scores(play, n_classes):
    file = play.write("".join(f"{x},{x // 4 % n_classes}\n" for x in range(12)))
    result = play.json(file, "--model", "logistic", "--epochs", 30, "--export", "m.py")
    for x in [0, 5, 11]:
        scores = [line["weights"][0] * x + line["bias"] for line in result["weights"]]
        expected = softmax([0, *scores] if n_classes == 2 else scores)
        assert exported()["probabilities"]([x]) == pytest.approx(expected)


@pytest.mark.parametrize("name", ["network.py", "machine.py", "math.py"])
def test_a_name_that_a_board_would_hide(play, name):
    assert "a board has its own module" in play.refusal("xor", "--export", name)
    refused(ValueError, "a board has", export, Perceptron(2), name)


@pytest.mark.parametrize("activation", [TANH, RELU, SIGMOID])
@pytest.mark.parametrize("sizes", [[3, 2], [3, 5, 3], [3, 4, 4, 2]])
def test_the_forward_pass_is_the_lessons(tmp_path, activation, sizes):
    generator = random.Random(0)
    rows = [
        [generator.gauss(100, 10**power) for _ in range(3)]
        for power in [1, 1, 1, 1, 2, 3, 5] * 9
    ]
    network = Network(sizes, activation, scales=scales_of(rows[:4]))
    network.train(rows[:4], [0, 1, 0, 1], 5)
    export(network, tmp_path / "m.py")
    model, board = exported(tmp_path / "m.py"), in_single_precision(tmp_path / "m.py")
    for row in rows:
        assert model["probabilities"](row) == pytest.approx(
            network.probabilities(row), abs=1e-9
        )
        assert model["predict"](row) == network.predict(row)
        assert board["probabilities"](row) == pytest.approx(
            network.probabilities(row), abs=0.01
        )


@pytest.mark.parametrize(
    "activation, at_zero", [(step, "no"), (inclusive_step, "yes"), (strict_step, "no")]
)
def test_a_pasted_perceptron(tmp_path, activation, at_zero):
    names = {"__name__": "cell"}
    exec((ROOT / "perceptron.py").read_text(), names)
    college = names["Perceptron"].from_weights([2, 1], -18, activation)
    export(college, tmp_path / "m.py", names=["test", "grades"], classes=["no", "yes"])
    predict = exported(tmp_path / "m.py")["predict"]
    assert [predict([6, grades]) for grades in [5, 6, 7]] == ["no", at_zero, "yes"]


def test_a_model_that_is_not_the_lessons_is_refused(tmp_path):
    path = tmp_path / "m.py"
    refused(TypeError, "cannot export Gate", export, AND, path)
    refused(
        ValueError, "other than", export, Network([2, 2, 2], Activation(abs, abs)), path
    )
    refused(
        ValueError, "other than", export, Perceptron.from_weights([1], 0, bool), path
    )
    assert not path.exists()


@pytest.mark.parametrize(
    "text", ['"""', "\\", "'\\n\"", "a\n>>> 1 / 0", "\\N{x}", "好\u2028坏", "\x1b"]
)
def test_text_stays_text(play, text):
    with open("t.csv", "w", encoding="utf-8", newline="") as file:
        rows = [
            [f"x{text}", f"w{text}", f">>> {text}"],
            [1, text, text],
            [2, text, text],
            [9, "b", "b"],
        ]
        csv.writer(file).writerows(rows)
    play.run("t.csv", "--export", "m.py")
    model = exported()
    assert model["FEATURES"] == rows[0][:2]
    assert model["predict"]([1, text]) == text
    assert run("-m", "doctest", "m.py", cwd=".").returncode == 0


@pytest.mark.parametrize(
    "table", ["1,a\n2,b\n3,b\n", "0,a\n0,b\n", "u,p,a\nu,q,a\nv,p,a\nv,q,b\n"]
)
def test_the_doctest_uses_no_real_row(play, table):
    play.run(play.write(table), "--export", "m.py")
    values = ast.literal_eval(re.search(r"predict\((.*)\) ", exported()["__doc__"])[1])
    row = [str(value).removesuffix(".0") for value in values]
    assert row not in [line.split(",")[:-1] for line in table.split()]


def test_it_replaces_only_its_own_unedited_file(play, monkeypatch):
    play.run("xor", "--export", "m.py")
    play.write(Path("m.py").read_text().replace("\n", "\r\n"), "m.py")
    play.run("--export", "m.py")
    assert "100.0% of 25 held-out rows" in " ".join(exported()["__doc__"].split())
    monkeypatch.setattr("playground.command.train", None)
    for text in ["print('homework')\n", "", Path("m.py").read_text() + "# mine\n"]:
        assert "did not write" in play.refusal("--export", play.write(text, "m.py"))
        refused(ValueError, "did not write", export, Perceptron(2), "m.py")
        assert Path("m.py").read_text() == text
