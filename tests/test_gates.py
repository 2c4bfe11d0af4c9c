import pytest
from helpers import INF, NAN, refused, shared

from gates import AND, NAND, NOT, OR, PAIRS, XOR, Gate, check


@pytest.mark.parametrize("x1, x2", PAIRS)
def test_gates_agree_with_python(x1, x2):
    assert AND(x1, x2) == x1 & x2
    assert OR(x1, x2) == x1 | x2
    assert XOR(x1, x2) == x1 ^ x2
    assert NAND(x1, x2) == 1 - (x1 & x2)
    assert NOT(x1, x2) == 1 - x2


def test_a_score_of_zero_fires():
    assert Gate(1, 1, -2)(1, 1) == 1


def test_repr_rebuilds_the_gate():
    assert vars(eval(repr(NOT))) == vars(NOT)


@pytest.mark.parametrize(
    "name, gate, outputs", [("and", AND, [0, 0, 0, 1]), ("not", NOT, [1, 0, 1, 0])]
)
def test_reports_are_article_ones_byte_for_byte(name, gate, outputs):
    printed = shared(f"articles/printed/one_{name}.txt").read_text()
    assert check(gate, outputs) + "\n" == printed


def test_a_failed_quiz_marks_the_wrong_rows():
    lines = check(OR, [False, True, True, False]).splitlines()
    assert lines[0] == "You got 1 wrong.  Keep trying!"
    assert [line.split()[-1] for line in lines[3:]] == ["Yes", "Yes", "Yes", "No"]


def test_bad_input():
    refused(ValueError, "bias is nan", Gate, 1, 1, NAN)
    refused(TypeError, "weight1 is '1'", Gate, "1", 1, 0)
    refused(ValueError, "x2 is inf", AND, 0, INF)
    refused(TypeError, "x1 is None", XOR, None, 0)
    refused(ValueError, "got 3", check, AND, [0, 0, 1])
    refused(ValueError, "(0, 1) is -1", check, AND, [0, -1, 0, 1])
    refused(TypeError, "single Gate", check, XOR, [0, 1, 1, 0])
