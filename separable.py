"""Lesson 6. Can any line do it?

When a perceptron does not settle, either no line separates the classes, or one
does and we stopped too soon. This lesson says which, with a proof. Take XOR:

>>> proof = separate([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0])
>>> print(proof)
(1/2, 1/2) is in both classes

That point is halfway between XOR's two 1s, and also halfway between its two 0s.
Whatever the line, the score halfway between two rows is the average of their
scores. So the point would have to be on the 1s' side and on the 0s' side at once.

When a line does exist, the rows are *separable*, and the proof is the line. AND:

>>> print(separate([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 0, 0, 1]))
2*x1 + 2*x2 - 3 = 0 separates the classes

One of the two proofs always exists. Both are in fractions, with nothing rounded,
so you can check them with a pencil and need not trust the search that found them.
Functions named `require_...` only refuse bad input, and you can skip them.
"""

import itertools
import math
import sys
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple, Union

Rows = Sequence[Sequence[Union[float, Fraction]]]
Exact = Any  # An int or a Fraction: a number that is never rounded.


class Line(NamedTuple):
    """A line that scores every 1 above zero, and every 0 below zero."""

    weights: list[Fraction]
    bias: Fraction

    def __str__(self) -> str:
        terms = [f"{weight}*x{i}" for i, weight in enumerate(self.weights, 1)]
        score = " + ".join([*terms, str(self.bias)]).replace("+ -", "- ")
        return f"{score} = 0 separates the classes"


class Overlap(NamedTuple):
    """A point that is a *mixture* of 1s, and also a mixture of 0s.

    A mixture is a weighted average: each row has a *share*, and the shares add up
    to 1. The halfway point is the mixture with equal shares, and the argument about
    its score holds for any mixture. Here, 1 is two thirds of 0 and one third of 3:

    >>> proof = separate([[0], [1], [3]], [0, 1, 0])
    >>> proof.point
    [Fraction(1, 1)]
    >>> proof.shares  # by the index of the row
    {0: Fraction(2, 3), 1: Fraction(1, 1), 2: Fraction(1, 3)}
    """

    point: list[Fraction]
    shares: dict[int, Fraction]

    def __str__(self) -> str:
        return f"({', '.join(str(x) for x in self.point)}) is in both classes"


def dot(left: Sequence[Exact], right: Sequence[Exact]) -> Exact:
    """Multiply two lists entry by entry, and add up: a weighted sum with no bias."""
    return sum([a * b for a, b in zip(left, right)])


def arrow(inputs: Sequence[Exact], label: int) -> list[Exact]:
    """Restate a row so that both classes ask the same thing of a line.

    Add an input that is always 1, so that the bias is just one more weight. Then
    flip every sign if the label is 0. We call the result the row's *arrow*:

    >>> arrow([4, 5], 1), arrow([4, 5], 0)
    ([4, 5, 1], [-4, -5, -1])

    Now a line is right about a row of either class when dot(line, arrow) > 0.
    And an overlap is some amounts of the arrows that cancel out, as XOR's do:

    >>> xor = [arrow([0, 0], 0), arrow([0, 1], 1), arrow([1, 0], 1), arrow([1, 1], 0)]
    >>> [sum(position) for position in zip(*xor)]
    [0, 0, 0]
    """
    sign = 1 if label == 1 else -1
    return [sign * x for x in [*inputs, 1]]


def search(arrows: list[list[int]]) -> tuple[list[int], dict[int, int]]:
    """Return amounts of the arrows that cancel, or else a line that suits them all.

    Think of it as cooking. Put a 1 in front of each arrow, to count how much of it
    we use, and call that an *ingredient*. Arrows cancel exactly when their
    ingredients can make the *dish* (1, 0, 0, ...): some food, adding up to nothing.

    We start by cheating, with *fillers* (1, 0, 0, ...), (0, 1, 0, ...) and so on,
    which can make anything. The pot has one slot for each, and we try to swap them
    for real ingredients. A table of *recipes* keeps the books: to make any list from
    what is in the pot, take dot(recipes[slot], that list) of each slot's content.

    Adding up the fillers' recipes gives the *savings*: dot(savings, ingredient) is
    how much filler one helping of that ingredient would replace. Each round, we swap
    in the ingredient that saves the most. This can end in only two ways:

    - The dish needs no more filler. Then real arrows cancel: an overlap.
    - It needs some, savings[0] > 0, and no ingredient saves any. That is,
      savings[0] + dot(savings[1:], arrow) <= 0 for every arrow. So savings[1:]
      scores every arrow below zero, and with its signs flipped it is our line.

    (Books on optimisation call this the first phase of the simplex method.)
    """
    ingredients = [[1, *entries] for entries in arrows]
    size = len(ingredients[0])
    recipes = [[int(i == slot) for i in range(size)] for slot in range(size)]
    denominator = 1  # The recipes are fractions, all over this one denominator.
    pot: dict[int, int] = {}  # slot -> ingredient, for the slots with no filler
    while True:
        fillers = [recipes[slot] for slot in range(size) if slot not in pot]
        savings = [sum(position) for position in zip(*fillers)]
        if not fillers or savings[0] == 0:
            return [], {i: recipes[slot][0] for slot, i in pot.items()}
        saved = [dot(savings, ingredient) for ingredient in ingredients]
        if max(saved) <= 0:
            return [-saving for saving in savings[1:]], {}
        best = saved.index(max(saved))
        replaces = [dot(recipe, ingredients[best]) for recipe in recipes]
        slot = first_to_run_out(recipes, replaces)
        swap(recipes, replaces, slot, denominator)
        pot[slot], denominator = best, replaces[slot]


def first_to_run_out(recipes: list[list[int]], replaces: list[int]) -> int:
    """Pour in the new ingredient until some slot is empty, and return that slot.

    The dish has recipes[slot][0] of a slot's content, and each helping replaces
    replaces[slot] of it. Slots often run out together. Breaking the tie by the
    recipes' next entries, as a dictionary orders words, means that no pot ever
    comes round twice, so the search always ends.
    """
    slots = [slot for slot, amount in enumerate(replaces) if amount > 0]
    position = 0
    while len(slots) > 1:
        lasts = [Fraction(recipes[slot][position], replaces[slot]) for slot in slots]
        shortest = min(lasts)
        slots = [slot for slot, helpings in zip(slots, lasts) if helpings == shortest]
        position += 1
    return slots[0]


def swap(
    recipes: list[list[int]], replaces: list[int], slot: int, denominator: int
) -> None:
    """Rewrite the recipes for a pot that has the new ingredient in this slot.

    Whatever used the slot's old content now uses the new ingredient, which brings
    a little of every other slot's content with it. So take that much less of them.
    The division always comes out even, which keeps the numbers whole and short.
    """
    for other, recipe in enumerate(recipes):
        if other != slot:
            for i, amount in enumerate(recipes[slot]):
                less = recipe[i] * replaces[slot] - replaces[other] * amount
                recipe[i] = less // denominator


def separate(rows: Rows, labels: Sequence[int]) -> Union[Line, Overlap]:
    """Prove that a line separates these rows, or that none does.

    Numbers count as typed, so 0.2 really is halfway between 0.1 and 0.3:

    >>> print(separate([[0.1], [0.2], [0.3]], [0, 1, 0]))
    (1/5) is in both classes
    """
    exact = require_fractions(rows, labels)
    # Whole numbers are quicker than fractions, so stretch each axis until they are.
    stretches = [math.lcm(*[x.denominator for x in axis]) for axis in zip(*exact)]
    arrows = []
    for row, label in zip(exact, labels):
        whole = [x.numerator * by // x.denominator for x, by in zip(row, stretches)]
        arrows.append(arrow(whole, label))

    line, amounts = search(arrows)
    if line:
        line = [weight * by for weight, by in zip(line, [*stretches, 1])]  # Unstretch.
        common_factor = math.gcd(*line)
        *weights, bias = [Fraction(weight, common_factor) for weight in line]
        return Line(weights, bias)

    half = Fraction(sum(amounts.values()), 2)  # The classes cancel, so each has half.
    shares = {i: amounts[i] / half for i in sorted(amounts) if amounts[i] > 0}
    point = [Fraction(0)] * len(stretches)
    for i, share in shares.items():
        if labels[i] == 1:
            point = [total + share * x for total, x in zip(point, exact[i])]
    return Overlap(point, shares)


def count_separable_gates(n_inputs: int) -> tuple[int, int]:
    """Try every truth table: how many can one perceptron compute, out of how many?

    With two inputs, only XOR and its opposite are out of reach. But it gets worse
    quickly. With four, which takes some seconds, it is 1,882 of 65,536.

    >>> [count_separable_gates(n_inputs) for n_inputs in [1, 2, 3]]
    [(4, 4), (14, 16), (104, 256)]
    """
    rows = list(itertools.product([0, 1], repeat=n_inputs))
    separable = 0
    for labels in itertools.product([0, 1], repeat=len(rows)):
        if isinstance(separate(rows, labels), Line):
            separable += 1
    return separable, 2 ** len(rows)


def update_bound(rows: Rows, labels: Sequence[int], line: Line) -> int:
    """The most updates that a perceptron starting from zero can make on these rows.

    The *convergence theorem* says that if any line separates the rows, training
    settles. An update adds an arrow to the weights. That always carries them some
    way in the line's direction: at least the *margin*, which is how far the least
    helpful arrow points that way. Yet their length grows only like the square root
    of the number of updates, times the longest arrow. The first cannot outrun the
    second, so there are at most (longest arrow / margin) ** 2 updates, at any rate.

    >>> rows, labels = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 0, 0, 1]
    >>> update_bound(rows, labels, separate(rows, labels))
    51

    A thin margin can mean a long wait. A line separates x = 100 from x = 101:

    >>> print(separate([[100], [101]], [0, 1]))
    2*x1 - 201 = 0 separates the classes

    Lesson 2's trick, at rate 1, does find one. But look how many epochs it takes:

    >>> weight = bias = epochs = 0
    >>> while not weight * 100 + bias <= 0 < weight * 101 + bias:
    ...     epochs += 1
    ...     for x, label in [(100, 0), (101, 1)]:
    ...         error = label - (weight * x + bias > 0)
    ...         weight, bias = weight + error * x, bias + error
    >>> epochs
    10102

    So running out of epochs proves nothing.
    """
    exact = require_fractions(rows, labels)
    weights = require_line(line, len(exact[0]))
    arrows = [arrow(row, label) for row, label in zip(exact, labels)]
    least_score = min([dot(weights, entries) for entries in arrows])
    if least_score <= 0:
        raise ValueError("this line does not separate these rows")
    margin_squared = Fraction(least_score**2, dot(weights, weights))
    longest_squared: Fraction = max([dot(entries, entries) for entries in arrows])
    return math.floor(longest_squared / margin_squared)


# What a proof cannot do is vouch for rows that it has not seen. For that, keep some
# rows back from training and test on them, as `python -m playground` does.
#
# The lesson ends here. The rest refuses bad input and runs the demonstration.


def require_fraction(value: Union[float, Fraction], place: str) -> Fraction:
    try:
        if not isinstance(value, (int, Fraction)) and not math.isfinite(value):
            raise ValueError(f"{place}: {value} is not finite")
    except TypeError:
        raise TypeError(f"{place}: {value!r} is not a number") from None
    if value == int(value) and -1e15 < value < 1e15:
        return Fraction(int(value))
    return Fraction(str(value))  # By way of text, so that 0.1 is exactly one tenth.


def require_fractions(rows: Rows, labels: Sequence[int]) -> list[list[Fraction]]:
    if len(rows) != len(labels):
        raise ValueError(f"got {len(rows)} rows but {len(labels)} labels")
    if len(rows) == 0:
        raise ValueError("there are no rows")
    exact = []
    for i, (row, label) in enumerate(zip(rows, labels)):
        place = f"rows[{i}]"
        if not hasattr(row, "__len__"):
            raise TypeError(f"{place}: {row!r} is not a list of numbers")
        if len(row) != len(rows[0]):
            raise ValueError(f"{place} has {len(row)} inputs, expected {len(rows[0])}")
        if label not in (0, 1):
            hint = "; convert -1/+1 with (label + 1) // 2" if label == -1 else ""
            raise ValueError(f"labels[{i}] is {label!r}, not 0 or 1{hint}")
        exact.append([require_fraction(value, place) for value in row])
    return exact


def require_line(line: Line, n_inputs: int) -> list[Fraction]:
    if not isinstance(line, Line):
        raise TypeError(f"the bound needs a Line, not {type(line).__name__}")
    if len(line.weights) != n_inputs:
        raise ValueError(f"got {n_inputs} inputs for {len(line.weights)} weights")
    return [require_fraction(value, "line") for value in [*line.weights, line.bias]]


def main() -> None:
    rows = [[0, 0], [0, 1], [1, 0], [1, 1]]
    gates = {"AND": [0, 0, 0, 1], "OR": [0, 1, 1, 1], "XOR": [0, 1, 1, 0]}
    for name, labels in gates.items():
        print(f"{name:3}  {separate(rows, labels)}")
    print("\ninputs  gates that one perceptron can compute")
    for n_inputs in [1, 2, 3]:
        separable, total = count_separable_gates(n_inputs)
        print(f"{n_inputs:6}  {separable} of {total}")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        sys.exit("separable.py takes no arguments; try: python -m playground --help")
    main()
