"""Lesson 1. How can arithmetic make a decision?

A nerve cell collects signals from other cells, and either fires or stays quiet.
An artificial neuron imitates it with a weighted vote. A logic gate is the
smallest job we can give one: two inputs, each 0 (no) or 1 (yes), and one answer.

>>> AND(1, 1), AND(1, 0)
(1, 0)

Here we choose the weights by hand. Run `python3 gates.py` to see the gates work.
"""

import math


class Gate:
    """One neuron with two inputs.

    Each input has a *weight*: how much its vote counts. The *bias* is a vote
    that is cast whatever the inputs are. Each input times its weight, plus the bias,
    makes the *score*. The neuron *fires* (answers 1) when the score is 0 or more.

    Shall we have a picnic? Sun counts 2 in favour, wind counts 1 against, and
    staying at home is a little easier:

    >>> picnic = Gate(2, -1, bias=-1.5)
    >>> picnic.score(1, 0), picnic(1, 0)  # sun, no wind
    (0.5, 1)
    >>> picnic.score(1, 1), picnic(1, 1)  # sun and wind
    (-0.5, 0)
    """

    def __init__(self, weight1: float, weight2: float, bias: float) -> None:
        self.weight1 = weight1
        self.weight2 = weight2
        self.bias = bias

    def score(self, x1: float, x2: float) -> float:
        score = self.weight1 * x1 + self.weight2 * x2 + self.bias
        if not math.isfinite(score):
            raise ValueError(f"{self} scores ({x1}, {x2}) as {score}: not finite")
        return score

    def __call__(self, x1: float, x2: float) -> int:
        """Python runs this when a gate is used like a function: picnic(1, 0)."""
        return 1 if self.score(x1, x2) >= 0 else 0

    def __repr__(self) -> str:
        return f"Gate({self.weight1}, {self.weight2}, {self.bias})"


# Four gates. They share one rule, and differ only in their three numbers.

AND = Gate(1.0, 1.0, -1.5)  # It takes both inputs to outvote the bias.
OR = Gate(1.0, 1.0, -0.5)  # Either input is enough.
NOT = Gate(0.0, -1.0, 0.5)  # The opposite of x2. A weight of 0 ignores x1.
NAND = Gate(-1.0, -1.0, 1.5)  # "Not both": AND with every sign flipped.

# A *truth table* lists a gate's answer for every pair of inputs, in this order.
PAIRS = [(0, 0), (0, 1), (1, 0), (1, 1)]


def answers(gate: Gate) -> list[int]:
    """List a gate's answers for the four pairs.

    >>> answers(AND), answers(OR), answers(NAND)
    ([0, 0, 0, 1], [0, 1, 1, 1], [1, 1, 1, 0])

    There are two ways to turn AND into OR, and both let one input win the vote
    alone. Raise the weights, or move the bias towards zero:

    >>> answers(Gate(1.5, 1.5, -1.5)), answers(Gate(1.0, 1.0, -1.0))
    ([0, 1, 1, 1], [0, 1, 1, 1])

    A little is not enough. Each of these is still AND:

    >>> answers(Gate(1.4, 1.4, -1.5)), answers(Gate(1.0, 1.0, -1.1))
    ([0, 0, 0, 1], [0, 0, 0, 1])
    """
    return [gate(x1, x2) for x1, x2 in PAIRS]


def XOR(x1: float, x2: float) -> int:
    """Exclusive or: fire when one input is 1, but not both.

    No single Gate can do this. (0, 0) must not fire, and each input alone must, so
    each input raises the score. Together they raise it further, and still fire.

    But gates can listen to other gates. Gates that work side by side form a
    *layer*, and layers that feed one another form a *neural network*:

        x1, x2 --> NAND --+
                          +--> AND --> answer
        x1, x2 --> OR ----+

    >>> [XOR(x1, x2) for x1, x2 in PAIRS]
    [0, 1, 1, 0]
    """
    not_both = NAND(x1, x2)
    at_least_one = OR(x1, x2)
    return AND(not_both, at_least_one)


# What a Gate cannot do is find its own weights. We chose every one, and with a
# hundred inputs we could not. Can a neuron learn them? Next: perceptron.py.
#
# The lesson ends here. The rest marks quizzes and runs the demonstration.


def check(gate: Gate, correct_outputs: list[int]) -> str:
    """Mark a gate against the answers it should give, as a quiz does.

    The quiz is from article one, of the two that the README names. It calls the score
    the "linear combination", and the answer the "activation output".

    >>> print(check(AND, [0, 0, 0, 1]))
    Nice!  You got it all correct.
    <BLANKLINE>
    Input 1    Input 2    Linear Combination    Activation Output   Is Correct
          0          0                  -1.5                    0          Yes
          0          1                  -0.5                    0          Yes
          1          0                  -0.5                    0          Yes
          1          1                   0.5                    1          Yes

    >>> print(check(NOT, [1, 0, 1, 0]))
    Nice!  You got it all correct.
    <BLANKLINE>
    Input 1    Input 2    Linear Combination    Activation Output   Is Correct
          0          0                   0.5                    1          Yes
          0          1                  -0.5                    0          Yes
          1          0                   0.5                    1          Yes
          1          1                  -0.5                    0          Yes

    >>> check(AND, [0, 1, 1, 1]).splitlines()[0]
    'You got 2 wrong.  Keep trying!'
    """
    require_quiz(gate, correct_outputs)
    table = "Input 1    Input 2    Linear Combination    Activation Output   Is Correct"
    wrong = 0
    for (x1, x2), correct in zip(PAIRS, correct_outputs):
        score, answer = float(gate.score(x1, x2)), gate(x1, x2)
        mark = "Yes"
        if answer != correct:
            mark = "No"
            wrong += 1
        table += f"\n{x1:7}{x2:11}{str(score):>22}{answer:21}{mark:>13}"
    if wrong == 0:
        return "Nice!  You got it all correct.\n\n" + table
    return f"You got {wrong} wrong.  Keep trying!\n\n" + table


def require_quiz(gate: Gate, correct_outputs: list[int]) -> None:
    if not hasattr(gate, "score"):
        raise TypeError(f"check needs a single Gate, which has a score, not {gate!r}")
    marks = [output in (0, 1) for output in correct_outputs]
    if marks != [True] * len(PAIRS):
        raise ValueError(f"expected a list of four 0s and 1s, not {correct_outputs}")


def main() -> None:
    print(f"AND = {AND}\n{check(AND, [0, 0, 0, 1])}\n")
    print(f"NOT = {NOT}\n{check(NOT, [1, 0, 1, 0])}\n")
    print("XOR takes two layers: AND(NAND(x1, x2), OR(x1, x2))")
    print("x1  x2  NAND  OR  XOR")
    for x1, x2 in PAIRS:
        print(f"{x1:2}{x2:4}{NAND(x1, x2):6}{OR(x1, x2):4}{XOR(x1, x2):5}")


if __name__ == "__main__":
    main()
