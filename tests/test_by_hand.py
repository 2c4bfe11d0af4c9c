"""--by-hand and its trace give the numbers that a student gets."""

import random
import re
from fractions import Fraction

import pytest
from helpers import ROOT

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


def test_and(play):
    assert line_of(play.json(play.write(AND), "--by-hand")) == [3, 2, -4]
    assert line_of(play.json("t.csv", "--by-hand", "--at-zero", 0)) == [2, 1, -2]
    play.write("1,0,0\n1,1,1\n0,0,0\n0,1,0\n")
    article_two = play.json("t.csv", "--by-hand", "--at-zero", 0, "--rate", 0.2)
    assert line_of(article_two) == [0.4, 0.2, -0.4]


@pytest.mark.parametrize("at_zero", ["wrong", "0", "1"])
@pytest.mark.parametrize("seed", range(8))
def test_decimals_come_out_as_on_paper(play, seed, at_zero):
    generator, rate = random.Random(seed), Fraction(1, 10)
    rows = [
        [Fraction(generator.randint(-3, 3), 1 + 9 * (seed % 2)) for _ in "xy"]
        for _ in range(6)
    ]
    labels = ["no", "yes"] * 3
    line, expected = [0, 0, 0], []
    for (x1, x2), label in list(zip(rows, labels)) * 30:
        score, sign = line[0] * x1 + line[1] * x2 + line[2], 1 if label == "yes" else -1
        is_spared = at_zero == str(int(label == "yes"))
        if sign * score < 0 or (score == 0 and not is_spared):
            line = [w + sign * rate * x for w, x in zip(line, [x1, x2, 1])]
            expected.append([label, x1, x2, score, *line])
    play.write(
        "".join(f"{float(a)},{float(b)},{y}\n" for (a, b), y in zip(rows, labels))
    )
    options = ["t.csv", "--rate", 0.1, "--at-zero", at_zero, "--epochs", 30]
    found = traced(play, *options)
    assert [[row[3], *[Fraction(x) for x in row[4:]]] for row in found] == expected
    scores = [line[0] * x1 + line[1] * x2 + line[2] for x1, x2 in rows]
    answers = ["yes" if s > 0 or (s == 0 and at_zero == "1") else "no" for s in scores]
    assert play.text(*options, "--by-hand", "--predict", "t.csv").split() == answers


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
    assert "needs two classes" in play.refusal(file, "--by-hand", "--at-zero", 0)
