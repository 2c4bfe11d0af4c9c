"""What the playground learns and reports."""

import os
import random
import re
import statistics
import sys
from fractions import Fraction

import pytest
from helpers import ROOT, examples, run
from test_predict import SIZES

from perceptron import Perceptron, article_start, random_start
from playground import command
from playground.learning.linear import Linear
from playground.learning.loops import PerceptronLoop
from playground.options import parse
from playground.reporting import progress
from playground.reporting.layout import width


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


@pytest.mark.parametrize(
    "options", ["xor --hidden 2", "circles --hidden 8 --epochs 30"]
)
def test_a_network_fits_the_samples(play, options):
    result = play.json(*options.split())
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
    data = command.prepare(options, options.plan())
    sizes = [rows[i][0] for i in data.training]
    masses = [rows[i][1] for i in data.training if i]
    assert data.scales[0] == pytest.approx(
        (statistics.mean(sizes), statistics.pstdev(sizes))
    )
    assert data.columns[1][0] == statistics.median(masses)


def test_a_word_seen_only_in_held_out_rows_is_no_input(play):
    rows = animals(60)
    options = parse([play.write(as_csv(rows))])
    rows[min(command.prepare(options, options.plan()).held_out)][2] = "pink"
    result = play.json(play.write(as_csv(rows)))
    assert result["inputs"] == ["size", "mass", "colour=blue", "colour=red"]
    assert "Training never saw pink in colour" in " ".join(result["notes"])


def test_an_unsettled_perceptron_is_the_mean_of_every_step(play):
    """Both rows have x = 0, so only the bias moves, and the trace shows it."""
    arguments = [play.write("x,y\n0,a\n0,b\n"), "--epochs", 1, "--rate", 1]
    for seed in range(4):
        text = play.text(*arguments, "--seed", seed, "--trace").split("rows, with")[0]
        start, *later = [float(x) for x in re.findall(r"(?m) (-?[\d.]+)$", text)]
        steps = [start, *later][-2:]  # A right first row leaves the start as it is.
        (line,) = play.json(*arguments, "--seed", seed)["weights"]
        assert line["bias"] == pytest.approx(sum(steps) / 2) != steps[-1]


LOPSIDED = "x,y\n" + "u,b\n" * 5 + "v,a\n" * 2 + "u,a\n" + "w,c\n" * 2


def test_the_reports_figures_on_classes_of_unequal_size(play):
    text = play.prose(play.write(LOPSIDED), "--model", "logistic")
    assert "always guessing b training 10 90.0% 50.0%" in text
    assert "a b c recall a 2 1 0 66.7% b 0 5 0 100.0% c 0 0 2 100.0%" in text
    assert "No model can avoid 1 of them" in text
    result = play.json("t.csv", "--model", "logistic")
    assert result["confusion"] == [[2, 1, 0], [0, 5, 0], [0, 0, 2]]
    assert (result["baseline_accuracy"], result["train_accuracy"]) == (0.5, 0.9)


@pytest.mark.parametrize("gate", range(1, 15))
def test_a_truth_table_is_learned_whole_if_any_line_can(play, gate):
    rows = [[n // 2, n % 2, gate >> n & 1] for n in range(4)]
    result = play.json(play.write(as_csv(rows, "")), "--separable", "--label", 3)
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


@pytest.mark.parametrize("model", ["perceptron", "logistic"])
@pytest.mark.parametrize("n_classes", [2, 3])
@pytest.mark.parametrize("offset", [0, 10**12])
def test_the_printed_weights_give_the_predictions(play, model, n_classes, offset):
    rows = animals(36, n_classes, offset)
    arguments = [play.write(as_csv(rows)), "--model", model, "--epochs", 9]
    table = play.text(*arguments).split("Weights, in")[1].split("Training ended")[0]
    printed = {}
    for name, cells in re.findall(r"(?m)^  (\S+) +(-?\d.*)", table):
        printed.setdefault(name, []).extend(Fraction(cell) for cell in cells.split())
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


@pytest.mark.parametrize("model", ["perceptron", "logistic"])
def test_printing_leaves_the_model_alone_and_has_the_digits_for_it(play, model):
    rows = [[f"51.5001{n}", "south"] for n in "024"]
    rows += [[f"51.5003{n}", "north"] for n in "024"]
    arguments = [play.write(as_csv(rows, "x,y\n")), "--model", model]
    new = [f"51.500{n}" for n in range(105, 340, 10)]
    answers = play.text(
        *arguments, "--predict", play.write("\n".join(new), "n")
    ).split()
    printed = re.search(r"  x +(\S+)\n  \(bias\) +(\S+)", play.text(*arguments))
    weight, bias = [Fraction(x) for x in printed.groups()]
    assert answers == [
        "south" if weight * Fraction(x) + bias > 0 else "north" for x in new
    ]
    assert (answers[3], answers[-7:]) == ("south", ["north"] * 7)


@pytest.mark.parametrize("extra", [[], ["--textbook"]])
def test_the_trace_can_be_checked_by_hand(play, extra):
    rows, labels = examples(ROOT / "data.csv")
    output = play.text("--trace", *extra)
    scales = re.findall(r"(?m)^  x\d +column \d +(\S+) +(\S+)$", output)
    scales = [(0, 1)] * 2 if extra else scales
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
    assert "no line gets every row right; a network" in play.prose("xor")
    assert "Mix these rows" not in play.prose("xor")
    assert "Mix these rows" in play.prose("xor", "--separable")
    assert "was not asked; --separable" in play.prose("xor", "--model", "logistic")
    file = play.write("x,y\n10,0\n11,1\n")
    assert "more --epochs would find one" in play.prose(file, "--textbook")
    assert "wrong" not in play.prose(file, "--textbook", "--epochs", 30_000)
    file = play.write(as_csv(animals(2600, 2)))
    assert play.json(file, "--epochs", 1)["separable"] is None


@pytest.mark.parametrize(
    "options, cause",
    [
        ("--rate 10 --epochs 20", "lower --rate"),
        ("--rate 1e-7 --epochs 5", "raise it"),
        ("--l1 0.3 --epochs 5", "lower --l1"),
        ("--l2 5 --epochs 5", "lower --l2"),
        ("--epochs 2", "more --epochs"),
    ],
)
def test_advice_names_the_cause_and_no_other(play, options, cause):
    advice = play.prose("circles", "--hidden", 8, *options.split()).split(
        "Training ended"
    )[1]
    assert cause in advice
    assert ("--epochs" in advice) == ("--epochs" in cause)


@pytest.mark.parametrize("model", ["perceptron", "logistic", "network"])
def test_identical_rows_with_different_labels(play, model):
    text = play.prose(play.write("x,y\n1,a\n1,b\n5,b\n"), "--model", model)
    assert "as on lines 2 and 3" in text
    assert "--hidden" not in text


def test_a_class_with_no_held_out_row_is_named(play):
    file = play.write(as_csv([*animals(60, 2), [0, 0, "red", "z"]]))
    assert "so untested: z." in play.prose(file)


def test_the_interval_is_wilsons(play):
    result = play.json(play.write(as_csv(animals(200, 2))), "--features", "size")
    seen, n = result["test_accuracy"], 50
    for end in result["test_interval"]:  # Each end is 1.96 of its own errors away.
        assert abs(seen - end) == pytest.approx(1.96 * (end * (1 - end) / n) ** 0.5)
    low, high = result["test_interval"]
    assert low < seen < high


def test_repeated_rows_do_not_pass_for_skill(play):
    generator = random.Random(0)
    tosses = [[f"toss{i}", generator.choice("HT")] for i in range(30)]
    file = play.write(
        as_csv(tosses * 4 + [[f"new{i}", "HT"[i % 2]] for i in range(24)], "")
    )
    result = play.json(file)
    assert result["new_row_accuracy"] < 0.7 < result["test_accuracy"]
    lines = re.findall(r"(?m)^  held out.*", play.text(file))
    assert [("new" in line, " to " in line) for line in lines] == [
        (False, False),
        (True, True),
    ]


def test_many_inputs_and_classes_fit_a_screen(play):
    generator = random.Random(0)
    rows = [[round(generator.gauss(0, 1), 2) for _ in range(30)] for _ in range(200)]
    file = play.write(
        as_csv([[*row[:-1], 1e4 * row[-1], row[-1] > 0] for row in rows], "")
    )
    text = play.text(file)
    assert re.search(r"weight\n  column 30 ", text)
    assert text.count("\n") < 45
    file = play.write(as_csv([[*row, f"k{i % 40}"] for i, row in enumerate(rows)], ""))
    assert play.text(file, "--epochs", 1).count("\n") < 45


def test_long_names_stay_distinct(play):
    names = [f"{'a' * 40}{i}{'z' * 40}" for i in range(3)]
    text = play.text(play.write(as_csv(enumerate([*names, "b"]), "x,y\n")))
    rows = re.findall(r"(?m)^  (a\S+ #\d) .*%$", text)
    assert len(set(rows)) == 3


def test_a_middle_class_is_found(play):
    marks = [
        [n, "FDCBA"[max(0, min(4, n // 10 - 5))]] for n in list(range(40, 101)) * 4
    ]
    assert play.json(play.write(as_csv(marks, "")))["test_accuracy"] > 0.98


@pytest.mark.parametrize("n_classes", [2, 4])
def test_the_learner_against_exact_arithmetic(n_classes):
    generator = random.Random(n_classes)
    rows = [generator.choices(range(-3, 4), k=2) for _ in range(12)]
    labels = generator.choices(range(n_classes), k=12)
    lines, every_step = [[Fraction(0)] * 3 for _ in range(n_classes)], []
    for row, label in list(zip(rows, labels)) * 5:
        scores = [w1 * row[0] + w2 * row[1] + bias for w1, w2, bias in lines]
        for line, sign in [(label, 1), (scores.index(max(scores)), -1)]:
            lines[line] = [w + sign * x for w, x in zip(lines[line], [*row, 1])]
        every_step.append([w for line in lines[n_classes == 2 :] for w in line])
    start = [Perceptron(2) for _ in range(n_classes if n_classes > 2 else 1)]
    loop = PerceptronLoop(Linear(start), 1, [])
    assert list(loop.epochs(rows, labels, 5)) == [1, 2, 3, 4, 5]
    assert sum(loop.model.numbers(), []) == every_step[-1]
    means = [float(statistics.mean(weights)) for weights in zip(*every_step)]
    assert sum(loop.mean().numbers(), []) == pytest.approx(means)


def test_the_proof_uses_the_files_line_numbers(play):
    file = play.write("Title\nx,y\n\n0,a\n5,\n1,b\n3,a\n")
    assert play.json(file)["verdicts"][0]["shares"] == {"4": 2 / 3, "6": 1, "7": 1 / 3}
    assert "missing cells" not in play.prose(file, "--separable")
    file = play.write("x,y\n0,a\n?,b\n3,a\n")
    assert "rests on missing cells" in play.prose(file, "--separable")


def test_each_class_against_the_rest(play):
    result = play.json(play.write("x,y\n0,a\n2,b\n5,c\n"), "--separable")
    assert [each["separable"] for each in result["verdicts"]] == [True, False, True]
    assert result["separable"] is False


@pytest.mark.parametrize(
    "arguments, message",
    [
        ("absent.csv", "cannot read absent.csv"),
        ("--encoding nonesuch", "not known"),
        ("--label height", "no column 'height'"),
        ("--label 1,2", "one column"),
        ("--features 3", "--label takes"),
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
        ("- --predict -", "only one of the files"),
        ("--test x --predict y", "--test needs --json"),
        ("--epochs 0", "above 0"),
        ("--hidden 4,,4", "above 0"),
        ("--hidden 9999,9999", "million weights"),
        ("--rate 0", "above 0"),
        ("--rate nan", "not finite"),
        ("--hidden 4 --rate 1e12", "lower the rate"),
        ("--svg nowhere/a.svg", "cannot write"),
        ("--svg a.png", "must end in .svg"),
        ("--replay a.gif", "must end in .html or .svg"),
        ("--svg a.svg --replay a.svg", "a file each"),
        ("--export a.txt", "must end in .py"),
        ("--at-zero 0 --textbook", "--at-zero and --textbook do not go together"),
        ("--every-row --json", "--every-row and --json do not go together"),
        ("--fixed-bias --model logistic", "--fixed-bias needs --model perceptron"),
        ("--start 1", "has 1 number. It takes a weight for each of column 1, column 2"),
        ("--start 1,2,3,4", "has 4 numbers"),
        ("--start 1,2 --start 3,4", "give --start once, since"),
        ("--start 1,,2", "'1,,2' is not like"),
        ("--start 1,inf", "is not like"),
        ("--start --json", "expected one argument"),
        ("--by-hand --textbook", "do not go together"),
        ("--by-hand --hidden 2", "--by-hand needs"),
        ("--ignore 1 --ignore 2", "no column is left"),
        ("--frobnicate", "unrecognized"),
    ],
)
def test_bad_options(play, arguments, message):
    assert message in play.refusal(*arguments.split())


@pytest.mark.parametrize(
    "option", ["--missing=--", "--missing --", "--missing -999,--"]
)
def test_a_gap_may_start_with_a_dash(play, option):
    result = play.json(play.write("x,y\n1,a\n--,a\n3,b\n"), *option.split())
    assert "Filled 1 cell of x with its median (2)." in result["notes"]


def test_svg_never_overwrites_data(play):
    file = play.write(SIZES, "table.svg")
    os.link(file, "alias.svg")
    assert "an input" in play.refusal(file, "--svg", "alias.svg")
    assert "an input" in play.refusal("--predict", file, "--svg", file)
    assert "another kind" in play.refusal("--svg", play.write(SIZES, "notes"))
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


def test_a_pipe_gets_utf_8(play):
    file = os.path.abspath(play.write("1,好\n5,否\n7,否\n"))
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    result = run("-m", "playground", file, "--predict", file, env=environment)
    assert result.stdout.split() == ["好", "否", "否"]


@pytest.mark.parametrize(
    "option, path", [("--svg", "a.svg"), ("--replay", "a.html"), ("--export", "a.py")]
)
def test_a_failed_write_loses_nothing(play, monkeypatch, tmp_path, option, path):
    def fill_the_disk(draft, content):
        play.write(content[:9], draft)
        raise OSError(28, "No space left on device")

    play.run("xor", option, path)
    before = (tmp_path / path).read_bytes()
    monkeypatch.setattr("playground.saving.write", fill_the_disk)
    assert f"cannot write {path}: No space" in play.refusal(option, path)
    assert (os.listdir(), (tmp_path / path).read_bytes()) == ([path], before)


def test_imports_run_one_way_and_use_no_private_names():
    rooms = ["reading", "learning", "reporting", "drawing", "exporting"]
    for i, room in enumerate(rooms):
        for file in (ROOT / "playground" / room).glob("*.py"):
            source = file.read_text("utf-8")
            imported = set(re.findall(r"from playground\.(\w+)", source))
            assert imported <= {*rooms[: i + 1], "saving"}
            assert not re.search(r"\w\._(?!_|replace)|lambda|\bmap\(", source)


def test_ctrl_c_is_one_line(monkeypatch, capsys):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(command, "train", interrupt)
    assert command.main([]) == 130
    assert capsys.readouterr().err == "playground: interrupted.\n"


@pytest.mark.parametrize("terminal", [True, False])
def test_progress_shows_on_a_terminal_only(monkeypatch, play, terminal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    monkeypatch.setattr(progress, "DELAY", 0)
    monkeypatch.setitem(sys.modules, "threading", None)  # As in a browser.
    shown = play.run("xor").err
    assert shown.startswith("\rtraining: 1 of 25 epochs") == terminal
    assert shown.endswith(" " * 24 + "\r") == terminal
    monkeypatch.setattr(progress, "DELAY", 1000)
    assert play.run("xor").err == ""


@pytest.mark.parametrize(
    "error, status",
    [("errno.EINVAL, 'Invalid'", 141), ("errno.EINVAL, 'Invalid', 'a?.svg'", 2)],
)
def test_a_closed_pipe_on_windows_is_quiet(error, status):
    program = f"""
import errno, sys
from playground import command
def run(options): raise OSError({error})
command.run = run
sys.exit(command.main([]))"""
    result = run("-c", program)
    assert (result.returncode, result.stderr == "") == (status, status == 141)


def test_a_saved_file_has_the_usual_permissions_or_keeps_its_own(play):
    play.run("xor", "--svg", "a.svg")
    assert os.stat("a.svg").st_mode == os.stat(play.write("", "b")).st_mode
    os.chmod("a.svg", 0o640)
    mode = os.stat("a.svg").st_mode
    play.run("--svg", "a.svg")
    assert (os.stat("a.svg").st_mode, sorted(os.listdir())) == (mode, ["a.svg", "b"])
