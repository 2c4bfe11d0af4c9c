"""After gates.py. Replace each `raise` with your code, and run `python3 -m exercises`.

Run that from the project's folder, and not this file itself.
Leave the docstrings as they are: their examples are what your work is marked by.
If a loop of yours never ends, press Ctrl-C, and the marker says where it was.
"""

from gates import AND, NOT, OR, Gate  # noqa: F401


def and_gate() -> Gate:
    """Article one's quiz: return a Gate that computes AND, with unequal weights.

    >>> from gates import answers
    >>> answers(and_gate())
    [0, 0, 0, 1]
    >>> and_gate().weight1 != and_gate().weight2
    True
    """
    raise NotImplementedError


def bias_for_or(weight1: float, weight2: float) -> float:
    """Given two positive weights, return a bias that makes the gate compute OR.

    >>> from gates import Gate, answers
    >>> answers(Gate(2, 3, bias_for_or(2, 3)))
    [0, 1, 1, 1]
    >>> answers(Gate(50, 1e-30, bias_for_or(50, 1e-30)))
    [0, 1, 1, 1]
    """
    raise NotImplementedError


def xor_gates() -> tuple[Gate, Gate, Gate]:
    """Article one's quiz: return the gates A, B and C that make this network XOR.

        x1, x2 --> A --> C --+
                             +--> AND --> answer
        x1, x2 --> B --------+

    >>> from gates import AND, PAIRS
    >>> A, B, C = xor_gates()
    >>> [AND(C(0, A(x1, x2)), B(x1, x2)) for x1, x2 in PAIRS]
    [0, 1, 1, 0]
    """
    raise NotImplementedError
