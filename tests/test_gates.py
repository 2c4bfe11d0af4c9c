import pytest
from helpers import INF, NAN, printed, refused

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
    assert check(gate, outputs) + "\n" == printed(f"one_{name}.txt")


def test_a_failed_quiz_marks_the_wrong_rows():
    lines = check(OR, [False, True, True, False]).splitlines()
    assert lines[0] == "You got 1 wrong.  Keep trying!"
    assert [line.split()[-1] for line in lines[3:]] == ["Yes", "Yes", "Yes", "No"]


def test_bad_input():
    refused(ValueError, "Gate(1, 1, nan) scores", Gate(1, 1, NAN), 0, 0)
    refused(TypeError, "str", Gate("1", 1, 0), 1, 1)
    refused(ValueError, "(0, inf)", AND, 0, INF)
    refused(ValueError, "(inf, 0)", NOT, INF, 0)
    refused(TypeError, "NoneType", XOR, None, 0)
    refused(ValueError, "four 0s and 1s", check, AND, [0, 0, 1])
    refused(ValueError, "four 0s and 1s", check, AND, [0, -1, 0, 1])
    refused(ValueError, "four 0s and 1s", check, AND, dict(enumerate([0, 0, 0, 1])))
    refused(TypeError, "single Gate", check, XOR, [0, 1, 1, 0])
