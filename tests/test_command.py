"""What the playground learns and reports."""

import os
import random
import re
import statistics
import subprocess
import sys
import time
from fractions import Fraction

import pytest
from helpers import ROOT, examples, run, shared

from perceptron import article_start, random_start
from playground import command, progress
from playground.options import parse
from playground.text import width


def animals(n_rows, n_classes=3, offset=0):
    """Rows of size, mass, colour and kind, on very different scales."""
    generator, rows = random.Random(n_rows), []
    for i in range(n_rows):
        kind = i % n_classes
        size = round(generator.gauss(0.01 * kind, 0.004), 4)
        mass = offset + round(generator.gauss(9000 * (kind == 1), 4000))
        rows.append([size, mass, generator.choice(["red", "blue"]), "abc"[kind]])
    return rows


def as_csv(rows, header="size,mass,colour,kind\n"):
    return header + "".join(",".join(map(str, row)) + "\n" for row in rows)


@pytest.mark.parametrize("model", ["perceptron", "logistic", "network"])
@pytest.mark.parametrize("n_classes", [2, 3])
def test_every_model_learns_and_the_seed_decides(play, model, n_classes):
    arguments = [play.write(as_csv(animals(120, n_classes))), "--model", model]
    arguments += ["--epochs", 20]
    result = play.json(*arguments)
    assert min(result["train_accuracy"], result["test_accuracy"]) > 0.85
    assert [sum(row) for row in result["confusion"]] == [30 // n_classes] * n_classes
    assert result["baseline_accuracy"] == pytest.approx(1 / n_classes)
    assert play.text(*arguments) == play.text(*arguments)
    assert play.text(*arguments) != play.text(*arguments, "--seed", 1)


@pytest.mark.parametrize("name", ["xor", "circles", "spiral"])
def test_a_network_fits_the_samples(play, name):
    result = play.json(name, "--hidden", "16,16")
    assert min(result["train_accuracy"], result["test_accuracy"] or 1) >= 0.97


@pytest.mark.parametrize("option", ["--l1", "--l2"])
def test_penalties_shrink_the_weights(play, option):
    free, held = (
        play.json("--model", "logistic", "--epochs", 20, *extra)["weights"][0][
            "weights"
        ]
        for extra in [[], [option, 0.1]]
    )
    assert all(abs(small) < abs(large) for small, large in zip(held, free))


def test_holding_out_starts_at_40_rows(play):
    assert play.json(play.write(as_csv(animals(39))))["test_accuracy"] is None
    assert sum(map(sum, play.json(play.write(as_csv(animals(40))))["confusion"])) == 10


def test_scaling_and_filling_see_only_training_rows(play):
    rows = animals(60)
    rows[0][1] = "?"
    options = parse([play.write(as_csv(rows))])
    data = command.learn(options, progress.Progress(False))[0].data
    sizes = [rows[i][0] for i in data.training]
    masses = [rows[i][1] for i in data.training if i]
    assert data.scales[0] == pytest.approx(
        (statistics.mean(sizes), statistics.pstdev(sizes))
    )
    assert data.columns[1][0] == statistics.median(masses)


@pytest.mark.parametrize("gate", range(1, 15))
def test_a_truth_table_is_learned_whole_if_any_line_can(play, gate):
    rows = [[n // 2, n % 2, gate >> n & 1] for n in range(4)]
    result = play.json(play.write(as_csv(rows, "")), "--separable")
    assert (
        result["separable"] == (result["train_accuracy"] == 1) == (gate not in (6, 9))
    )


def test_textbook_is_the_lessons_run(play):
    rows, labels = examples(ROOT / "data.csv")
    for extra, model in [
        ([], article_start(rows)),
        (["--seed", 0], random_start(rows, 0)),
    ]:
        model.train(rows, labels)
        result = play.json("--textbook", *extra)
        line = result["weights"][0]
        assert [*line["weights"], line["bias"]] == pytest.approx(
            [*model.weights, model.bias], rel=1e-5
        )
        assert result["test_accuracy"] is None


def test_textbook_on_article_ones_data(play):
    result = play.json(shared("data/udacity-data.csv"), "--textbook")
    assert result["weights"][0]["weights"] == [-0.411445, -0.223287]
    assert result["train_accuracy"] == 0.92


@pytest.mark.parametrize("model", ["perceptron", "logistic"])
@pytest.mark.parametrize("n_classes", [2, 3])
@pytest.mark.parametrize("offset", [0, 10**12])
def test_the_printed_weights_give_the_predictions(play, model, n_classes, offset):
    rows = animals(36, n_classes, offset)
    arguments = [play.write(as_csv(rows)), "--model", model, "--epochs", 9]
    table = play.text(*arguments).split("Weights, in")[1].split("\n\n")[0]
    printed = {
        name: [Fraction(cell) for cell in cells.split()]
        for name, cells in re.findall(r"(?m)^  (\S+) +(-?\d.*)", table)
    }
    by_hand = []
    for size, mass, colour, _ in rows:
        columns = [printed[n] for n in ["size", "mass", f"colour={colour}", "(bias)"]]
        scores = [
            a * Fraction(str(size)) + b * mass + c + d for a, b, c, d in zip(*columns)
        ]
        by_hand.append(
            "abc"[scores[0] > 0 if n_classes == 2 else scores.index(max(scores))]
        )
    assert play.text(*arguments, "--predict", "t.csv").split() == by_hand
    right = sum(guess == row[-1] for guess, row in zip(by_hand, rows))
    assert play.json(*arguments)["train_accuracy"] == right / 36 > 0.8


@pytest.mark.parametrize("extra", [[], ["--textbook"]])
def test_the_trace_can_be_checked_by_hand(play, extra):
    rows, labels = examples(ROOT / "data.csv")
    output = play.text("--trace", *extra)
    scales = re.findall(r"(?m)^  x\d +column \d +(\S+) +(\S+)$", output)
    line = [float(x) for x in re.search(r"(?m)^start(.*)", output)[1].split()]
    updates = re.findall(r"(?m)^ +\d+ +(\d+) +([01])((?: +\S+){6})$", output)
    assert len(updates) > 50
    for number, label, figures in updates:
        raw = rows[int(number) - 1]
        inputs = [(x - float(m)) / float(s) for x, (m, s) in zip(raw, scales)]
        score = line[0] * inputs[0] + line[1] * inputs[1] + line[2]
        assert int(label) == labels[int(number) - 1] != (score > 0)
        sign = 2 * int(label) - 1
        line = [w + sign * 0.01 * x for w, x in zip(line, [*inputs, 1])]
        assert [float(x) for x in figures.split()] == pytest.approx(
            [*inputs, score, *line], rel=1e-3, abs=1e-4
        )
    assert output.endswith(play.text(*extra))


def test_rows_are_shuffled_anew_each_epoch(play):
    lines = re.findall(r"(?m)^ +(\d+) +(\d) +[01] ", play.text("xor", "--trace"))
    orders = [[n for epoch, n in lines if epoch == str(e)] for e in range(1, 26)]
    assert len({tuple(order) for order in orders if len(order) == 4}) > 1


def test_the_report_says_why_rows_are_wrong(play):
    assert "No line separates class 1 from class 0" in play.prose("xor")
    assert "was not asked; --separable" in play.prose("xor", "--model", "logistic")
    file = play.write("x,y\n10,0\n11,1\n")
    assert "more epochs would find one" in play.prose(file, "--textbook")
    assert "wrong" not in play.prose(file, "--textbook", "--epochs", 30_000)
    file = play.write(as_csv(animals(2600, 2)))
    assert play.json(file, "--epochs", 1)["separable"] is None


def test_the_proof_uses_the_files_line_numbers(play):
    file = play.write("Title\nx,y\n\n0,a\n5,\n1,b\n3,a\n")
    assert play.json(file)["verdicts"][0]["shares"] == {"4": 2 / 3, "6": 1, "7": 1 / 3}
    assert "missing cells" not in play.prose(file)
    assert "rests on missing cells" in play.prose(play.write("x,y\n0,a\n?,b\n3,a\n"))


def test_each_class_against_the_rest(play):
    result = play.json(play.write("x,y\n0,a\n2,b\n5,c\n"), "--separable")
    assert [each["separable"] for each in result["verdicts"]] == [True, False, True]
    assert result["separable"] is False


SIZES = "id,size,colour,kind\n1,10,red,01\n2,30,red,01\n3,900,blue,+2\n4,950,red,+2\n"


@pytest.mark.parametrize(
    "new",
    [
        "id,size,colour,kind\n7,920,red,01\n8,20,red,\n",
        "COLOUR;Size\nred;920,5\nred;20\n",
        "7,920,red,01\n8,20,red,01\n",
        "7,920,red\n8,20,red\n",
        "920,red\n20,?\n",
    ],
)
def test_predict_takes_any_reasonable_file(play, new):
    arguments = [play.write(SIZES), "--predict", play.write(new, "new.csv")]
    assert play.text(*arguments) == "+2\n01\n"
    assert play.json(*arguments)["predictions"] == ["+2", "01"]


WORDS = "c,n,y\nred,1,no\nred,2,no\ndark blue,1,yes\ndark blue,2,yes\n"


@pytest.mark.parametrize(
    "training, new, labels",
    [
        ("h;y\n1,1;no\n1,2;no\n1,8;yes\n1,9;yes\n", "1,9\n1,1\n", "yes no"),
        ("h;y\n1,1;no\n1,9;yes\n", "y,h\nno,2.5\n", "yes"),
        (
            "a city,y\nNew York,us\nNew Delhi,in\n",
            "a city\nNew York\nNew Delhi\n",
            "us in",
        ),
        ("a;b;y\n1,5;225;no\n8,5;225;yes\n", "1,125;225\n", "no"),
        (WORDS, "dark blue,\nred,1\ndark blue,\nThe end\n", "yes no yes"),
        (WORDS, "dark blue,\n", "yes"),
    ],
)
def test_predict_keeps_every_row_whole(play, training, new, labels):
    assert play.prose(play.write(training), "--predict", play.write(new, "n")) == labels


def test_predict_does_not_take_an_unseen_word_for_a_header(play):
    new = play.write("green,?\nred,1\n", "n")
    assert len(play.text(play.write(WORDS), "--predict", new).split()) == 2


def test_predict_skips_units_only_if_training_did(play):
    file = play.write(SIZES.replace("kind\n", "kind\n,cm,,\n"))
    assert play.text(file, "--predict", file) == "01\n01\n+2\n+2\n"


def test_predict_a_single_row_with_an_unseen_category(play):
    output = play.run(play.write(SIZES), "--predict", play.write("990,pink", "new.csv"))
    assert output.out == "+2\n"
    assert "new.csv: Training never saw pink in colour" in output.err


@pytest.mark.parametrize(
    "new, message",
    [
        ("size,color\n1,red\n", "no column named colour"),
        ("1\n2\n", "has 1 column"),
        ("size,colour\nbig,red\n5,red\n", "line 2, size: 'big'"),
        ("size,colour\nbig,pink\n5,red\n", "line 2, size: 'big'"),
    ],
)
def test_predict_refusals(play, new, message):
    assert message in play.refusal(play.write(SIZES), "--predict", play.write(new, "n"))


@pytest.mark.parametrize(
    "arguments, message",
    [
        ("absent.csv", "cannot read absent.csv"),
        ("--encoding nonesuch", "not known"),
        ("--label height", "no column 'height'"),
        ("--label 1,2", "one column"),
        ("--features 3", "with --label"),
        ("--ignore 1,2", "no column is left"),
        ("--l1 0", "--l1 needs --model logistic or network"),
        ("--activation relu", "--activation needs --model network"),
        ("--model logistic --hidden 4", "--hidden needs --model network"),
        ("--hidden 4 --trace", "--trace needs --model perceptron"),
        ("--model logistic --textbook", "--textbook needs"),
        ("--trace --json", "do not go together"),
        ("--separable --predict x", "needs --json"),
        ("xor --no-header", "do not apply"),
        ("xor --encoding gbk", "does not apply"),
        ("- --predict -", "not both"),
        ("--epochs 0", "above 0"),
        ("--hidden 4,,4", "above 0"),
        ("--hidden 9999,9999", "million weights"),
        ("--rate 0", "above 0"),
        ("--rate nan", "not finite"),
        ("--hidden 4 --rate 1e12", "lower the rate"),
        ("--svg nowhere/a.svg", "cannot write"),
        ("--svg a.png", "not an .svg"),
        ("--ignore 1 --ignore 2", "no column is left"),
        ("--frobnicate", "unrecognized"),
    ],
)
def test_bad_options(play, arguments, message):
    assert message in play.refusal(*arguments.split())


def test_svg_never_overwrites_data(play):
    file = play.write(SIZES, "table.svg")
    os.link(file, "alias.svg")
    assert "an input" in play.refusal(file, "--svg", "alias.svg")
    assert "an input" in play.refusal("--predict", file, "--svg", file)
    assert "not an .svg" in play.refusal("--svg", play.write(SIZES, "notes"))
    path = os.path.abspath(file)
    with open(file) as table:
        assert (
            "an input"
            in run("-m", "playground", "-", "--svg", path, stdin=table).stderr
        )
        assert table.read() == SIZES


@pytest.mark.parametrize("name", ["long " * 30, "宽" * 70, "\x1b[2J\u202e\x07"])
@pytest.mark.parametrize("features", ["1,2", "1,2,3"])
def test_the_report_fits_80_columns_and_obeys_no_file(play, name, features):
    rows = [[i * 1e7, i % 5 * 1e-9, name, f"{name}{i % 7}"] for i in range(50)]
    file = play.write(as_csv(rows, f"{name}1,{name}2,{name}3,{name}4\n"))
    for line in play.text(file, "--features", features, "--separable").split("\n"):
        assert width(line) <= 80
        assert line.isprintable()


def test_standard_input_and_an_ascii_terminal():
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    result = run("-m", "playground", "-", input="1,是\n5,否\n7,否\n", env=environment)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.startswith("standard input: 3 rows")


def test_a_closed_pipe_is_quiet():
    arguments = [sys.executable, "-m", "playground", "spiral", "--trace"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(arguments, cwd=ROOT, **pipes) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


def test_ctrl_c_is_one_line(monkeypatch, capsys):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(command, "train_perceptrons", interrupt)
    assert command.main([]) == 130
    assert capsys.readouterr().err == "playground: interrupted.\n"


@pytest.mark.parametrize("terminal", [True, False])
def test_progress_shows_on_a_terminal_only(monkeypatch, capsys, terminal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    monkeypatch.setattr(progress, "DELAY", 0)
    shown = ""
    with progress.Progress(True) as running:
        while running.thread.is_alive() and not shown:
            time.sleep(0.01)
            shown = capsys.readouterr().err
    assert ("reading" in shown) == terminal
