"""After gates.py. Replace each `raise` with your code, and run `python3 -m exercises`.

Run that from the project's folder, and not this file itself. On Windows, write `py`
for `python3`. Leave the docstrings as they are: your work is marked by their
examples, and then on many other cases. In every lesson, leave the lists that you are
given unchanged, and do not round what you return. To see inside a function, `print`.
"""

from gates import AND, NAND, NOT, OR, Gate  # noqa: F401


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
    """Given any two positive weights, return a bias that makes the gate compute OR.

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

    A's answer is C's second input, x2. C's first input is always 0.

    >>> from gates import AND, PAIRS
    >>> A, B, C = xor_gates()
    >>> [AND(C(0, A(x1, x2)), B(x1, x2)) for x1, x2 in PAIRS]
    [0, 1, 1, 0]
    """
    raise NotImplementedError
