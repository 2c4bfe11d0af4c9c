"""What the report says about a run is true of that run, and of no other."""

import pytest
from test_command import animals, as_csv

TWO, THREE = "x,y\n1,a\n5,b\n", "x,y\n1,a\n5,b\n9,c\n"


@pytest.mark.parametrize(
    "table, options, said",
    [
        (TWO, "", "With under 40 rows, none were held out to test on."),
        (TWO, "", "A perceptron, at rate 0.01, shuffled every epoch. Settled"),
        (TWO, "", "A score above 0 means class b, and any other a:"),
        (TWO, "--at-zero 1", "A score of 0 or more means class b"),
        (TWO, "--by-hand", "Nothing scaled. Nothing held out."),
        (TWO, "--by-hand", "from zero. While learning, a score of 0 is a mistake"),
        (TWO, "--start 1 --fixed-bias", "from --start, with the bias fixed."),
        (TWO, "--hidden 2 --l2 0.5", "A tanh network of sizes 1-2-2, at rate 0.01, L2"),
        (TWO, "--separable", "b above 0: input exact weight x 1 (bias) -3"),
        (THREE, "--by-hand", "on raw rows in file order, from zero. Settled"),
        (THREE, "", "The class with the highest score wins:"),
        ("c,x,y\nred,1,a\n,5,b\n", "", "One-hot encoded c (a gap, red)."),
    ],
)
def test_the_report_says(play, table, options, said):
    assert said in play.prose(play.write(table), *options.split())


def test_only_a_column_of_ones_is_called_a_second_bias(play):
    assert "second bias" not in play.prose(
        play.write("x,z,y\n1,7,a\n5,7,b\n"), "--by-hand"
    )


def test_held_out_rows_that_repeat_are_counted(play):
    assert "repeat" not in play.prose(play.write(as_csv(animals(60))))
    test = play.write("x,y\n1,a\n0,a\n6,b\n7,b\n", "n")
    text = play.prose(play.write(TWO), "--test", test)
    assert "Held-out rows that repeat a training row: 1;" in text
    assert "held out 4 100.0% 50.0% 51% to 100% held out, new 3" in text


@pytest.mark.parametrize("most, is_refused", [(7, True), (8, False)])
def test_the_limit_on_a_proof(play, monkeypatch, most, is_refused):
    monkeypatch.setattr("playground.learning.verdict.MOST_NUMBERS", most)
    answer = (play.refusal if is_refused else play.prose)("xor", "--separable")
    assert ("at most a million numbers" in answer) == is_refused
