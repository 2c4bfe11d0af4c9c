"""--by-hand and its trace give the numbers that a student gets."""

import random
import re
from fractions import Fraction
from pathlib import Path
from runpy import run_path

import pytest
from helpers import ROOT
from single import in_single_precision

LI_HANG = ROOT / "docs" / "three.csv"
AND = "0,0,0\n0,1,0\n1,0,0\n1,1,1\n"


def traced(play, *arguments):
    """The trace's rows, as lists of cells."""
    text = play.text(*arguments, "--by-hand", "--trace")
    return [
        line.split()
        for line in re.findall(
            r"(?m)^ +\d+ +\d+ +\d+ .*[^|\n]$", text.split("rows, with")[0]
        )
    ]


def line_of(result):
    return [*result["weights"][0]["weights"], result["weights"][0]["bias"]]


def test_li_hangs_table(play):
    assert [" ".join(row[3:]) for row in traced(play, LI_HANG)] == [
        "1 3 3 0 3 3 1",
        "-1 1 1 7 2 2 0",
        "-1 1 1 4 1 1 -1",
        "-1 1 1 1 0 0 -2",
        "1 3 3 -2 3 3 -1",
        "-1 1 1 5 2 2 -2",
        "-1 1 1 2 1 1 -3",
    ]


@pytest.mark.parametrize(
    "yes, no, option",
    [
        ("+", "-", ""),
        ("+", "−", ""),
        ("正", "负", ""),
        ("正例", "負例", ""),
        ("A+", "A-", ""),
    ]
    + [("+2", "+1", ""), ("2", "+1", ""), ("-", "+", "--positive -")]
    + [("cat", "dog", "--positive CAT"), ("dog", "cat", "--positive dog")]
    + [("-1", "1", "--positive -1.0")],
)
def test_the_positive_class(play, yes, no, option):
    file = play.write(f"a,b,y\n3,3,{yes}\n4,3,{yes}\n1,1,{no}\n")
    result = play.json(file, "--by-hand", *option.split(), "--predict", file)
    assert (line_of(result), result["weights"][0]["class"]) == ([1, 1, -3], yes)
    assert result["predictions"] == [yes, yes, no]


def test_a_positive_class_that_cannot_be(play):
    assert "no class '7'. The classes are 0, 1" in play.refusal("xor", "--positive", 7)
    file = play.write("x,y\n1,a\n2,b\n4,c\n")
    assert "needs two classes" in play.refusal(file, "--positive", "a")


def test_and(play):
    assert line_of(play.json(play.write(AND), "--by-hand")) == [3, 2, -4]
    assert line_of(play.json("t.csv", "--by-hand", "--at-zero", 0)) == [2, 1, -2]
    play.write("1,0,0\n1,1,1\n0,0,0\n0,1,0\n")
    article_two = play.json("t.csv", "--by-hand", "--at-zero", 0, "--rate", 0.2)
    assert line_of(article_two) == [0.4, 0.2, -0.4]


def test_through_the_origin(play):
    rows = traced(play, play.write("-1,-1,1\n1,0,-1\n-1,10,1\n"), "--fixed-bias")
    assert [" ".join(row[-3:]) for row in rows] == [
        f"{w1} {w2} 0"
        for w1, w2 in [(-1, -1), (-2, 9), (-3, 8), (-4, 7), (-5, 6), (-6, 5)]
    ]


def test_a_fixed_threshold(play):
    options = "--start 0.3,-0.1,-0.2 --fixed-bias --rate 0.1 --at-zero 1".split()
    result = play.json(play.write(AND), *options)
    assert (line_of(result), result["epochs"]) == ([0.1, 0.1, -0.2], 5)


@pytest.mark.parametrize("one", [1, -1])
def test_a_table_with_its_own_column_of_ones(play, one):
    file = play.write(f"{one},3,3,1\n{one},4,3,1\n{one},1,1,-1\n")
    result = play.json(file, "--fixed-bias")
    assert (line_of(result), result["updates"]) == ([-3 * one, 1, 1, 0], 7)
    assert "second bias" not in str(result["notes"] + play.json(file)["notes"])
    assert f"column 1 is {one} in every row, so its" in play.prose(file, "--by-hand")


@pytest.mark.parametrize("start", ["--start -1,2", "--start=-1,2,0", "--start (−1,2)"])
def test_a_start_that_is_already_right(play, start):
    file = play.write("0,3,1\n1,0,0\n")
    assert line_of(play.json(file, *start.split())) == [-1, 2, 0]
    assert "start -1 2 0 t.csv" in play.prose(file, *start.split(), "--trace")


def test_a_fixed_bias_is_not_promised_a_line(play):
    text = play.prose(play.write("1,a\n2,b\n"), "--fixed-bias")
    assert "More epochs cannot help, but letting the bias move might" in text
    assert "no line gets every row right" in play.prose("xor", "--fixed-bias")


def on_paper(rows, labels, lines, rate, at_zero, fixed_bias):
    """Six epochs in fractions: the rows of --every-row's table, and the answers."""

    def predict(row):
        scores = [sum(w * x for w, x in zip(line, [*row, 1])) for line in lines]
        if len(lines) > 1:
            return scores, scores.index(max(scores))
        return scores, int(scores[0] > 0) if scores[0] else at_zero

    table = []
    for _ in range(6):
        is_settled = True
        for row, label in zip(rows, labels):
            scores, guess = predict(row)
            moves = {label: 1, guess: -1} if len(lines) > 1 else {0: 2 * label - 1}
            if guess == label:
                moves = {label if len(lines) > 1 else 0: 0}
            is_settled = is_settled and guess == label
            for i, sign in moves.items():
                push = [*row, 0 if fixed_bias else 1]
                lines[i] = [w + sign * rate * x for w, x in zip(lines[i], push)]
                table.append((guess, [scores[i], *lines[i]]))
        if is_settled:
            break
    return table, [predict(row)[1] or 0 for row in rows]


@pytest.mark.parametrize("at_zero, n_classes", [(None, 2), (0, 2), (1, 2), (None, 3)])
@pytest.mark.parametrize("seed", range(12))
def test_every_figure_is_as_on_paper(play, seed, at_zero, n_classes):
    generator, rate, fixed_bias = random.Random(seed), Fraction(1, 10), seed % 2
    most, unit = [(3, 1), (3, 10), (10**11, 10**11)][seed % 3]

    def draw(count):
        return [Fraction(generator.randint(-most, most), unit) for _ in range(count)]

    def typed(numbers):
        return ",".join(str(float(x)) for x in numbers)

    rows, labels = (
        [draw(2) for _ in range(6)],
        list(range(n_classes)) * (6 // n_classes),
    )
    lines = [draw(3) for _ in range(n_classes if n_classes > 2 else 1)]
    play.write("".join(f"{typed(row)},k{y}\n" for row, y in zip(rows, labels)))
    options = ["t.csv", "--rate", 0.1, "--epochs", 6] + ["--fixed-bias"] * fixed_bias
    options += [word for line in lines for word in ["--start", typed(line)]]
    options += [] if at_zero is None else ["--at-zero", at_zero]
    table, answers = on_paper(rows, labels, lines, rate, at_zero, fixed_bias)

    text = play.text(*options, "--every-row").split("\n\nt.csv")[0]
    found = [row.split() for row in text.rpartition("start")[2].splitlines()[1:]]
    assert [[Fraction(x) for x in row[-4:]] for row in found] == [n for _, n in table]
    for row, (guess, _) in zip(found, table):
        if row[0] != "-":  # That is the second half of an update.
            names = [cell for cell in row if cell[0] in "kn"]
            assert names[1] == ("neither" if guess is None else f"k{guess}")
    result = play.json(*options, "--predict", "t.csv", "--export", "m.py")
    assert [[*w["weights"], w["bias"]] for w in result["weights"]] == [
        [float(x) for x in line] for line in lines
    ]
    exported = [run_path("m.py")["predict"](row) for row in rows]
    assert result["predictions"] == exported == [f"k{answer}" for answer in answers]


@pytest.mark.parametrize("at_zero", [0, 1])
def test_a_score_of_0_is_still_0_on_a_board(play, at_zero):
    file = play.write(f"1,1,{at_zero}\n0,0,0\n2,2,1\n")
    for start in ["0.1,0.2,-0.3", "0.3,0.6,-0.9", "0.1,0.6,-0.7", "0.2,0.7,-0.9"]:
        play.run(
            file,
            "--start",
            start,
            "--at-zero",
            at_zero,
            "--fixed-bias",
            "--export",
            "m.py",
        )
        assert in_single_precision(Path("m.py"))["predict"]([1, 1]) == at_zero
        assert len(Path("m.py").read_text().splitlines()) < 60


def test_it_says_when_it_has_not_settled(play):
    assert "never will be: the weights go round" in play.prose("xor", "--by-hand")
    assert play.json("xor", "--by-hand", "--epochs", 9)["epochs"] == 9
    slow = play.prose(play.write("100,0\n101,1\n"), "--by-hand")
    assert re.search("Not settled .* in 1,000 epochs, so these are the last", slow)


def test_many_classes(play):
    file = play.write("x,y\n1,a\n2,b\n")
    assert play.json(file, "--by-hand")["settled"]
    text = play.prose(play.write("x,y\n1,a\n2,b\n4,c\n"), "--by-hand", "--trace")
    assert "1 1 3 b 2 + b 0 2 1 - a 0 -2 -1" in text
    assert "in this order: a, b, c" in play.refusal(file, "--start", "1,2")
    assert "needs two classes" in play.refusal(file, "--by-hand", "--at-zero", 0)
