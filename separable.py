"""Lesson 6. Can any line do it?

When a perceptron does not settle, either no line separates the classes, or one
does and we stopped too soon. This lesson says which, with a proof. Take XOR:

>>> proof = separate([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0])
>>> print(proof)
(1/2, 1/2) is a mixture of 1s, and also of 0s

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

    A mixture is a weighted average: each row has a *share*, and each class's shares
    add up to 1. The argument about the halfway point holds for any mixture. Here the
    row at 20 is also two thirds of the row at 10 plus one third of the row at 40:

    >>> proof = separate([[10], [20], [40]], [0, 1, 0])
    >>> proof.point
    [Fraction(20, 1)]
    >>> proof.shares  # by the index of the row
    {0: Fraction(2, 3), 1: Fraction(1, 1), 2: Fraction(1, 3)}
    """

    point: list[Fraction]
    shares: dict[int, Fraction]

    def __str__(self) -> str:
        point = ", ".join([str(x) for x in self.point])
        return f"({point}) is a mixture of 1s, and also of 0s"


def dot(left: Sequence[Exact], right: Sequence[Exact]) -> Exact:
    """Multiply two lists entry by entry, and add up: a weighted sum with no bias."""
    return sum([a * b for a, b in zip(left, right)])


def arrow(inputs: Sequence[Exact], label: int) -> list[Exact]:
    """Restate a row so that both classes ask the same thing of a line.

    Add an input that is always 1, so that the bias is just one more weight. Then
    flip every sign if the label is 0. We call the result the row's *arrow*:

    >>> arrow([4, 5], 1), arrow([4, 5], 0)
    ([4, 5, 1], [-4, -5, -1])

    A line is right about a row of either class if dot([*weights, bias], arrow) > 0.

    And there is an overlap if positive amounts of some arrows cancel out. The last
    entries cancel when we take as much of the 1s as of the 0s, and the others when
    the two mixtures are the same point. One of each of XOR's arrows will do:

    >>> xor = [arrow([0, 0], 0), arrow([0, 1], 1), arrow([1, 0], 1), arrow([1, 1], 0)]
    >>> [sum(position) for position in zip(*xor)]
    [0, 0, 0]
    """
    sign = 1 if label == 1 else -1
    return [sign * x for x in [*inputs, 1]]


def separate(rows: Rows, labels: Sequence[int]) -> Union[Line, Overlap]:
    """Prove that a line separates these rows, or that none does.

    Numbers count as typed, so 0.2 really is halfway between 0.1 and 0.3:

    >>> print(separate([[0.1], [0.2], [0.3]], [0, 1, 0]))
    (1/5) is a mixture of 1s, and also of 0s
    """
    exact = require_fractions(rows, labels)
    # Whole numbers are quicker than fractions, so stretch each axis until they are.
    stretches = [math.lcm(*[x.denominator for x in axis]) for axis in zip(*exact)]
    arrows = []
    for row, label in zip(exact, labels):
        whole = [x.numerator * by // x.denominator for x, by in zip(row, stretches)]
        arrows.append(arrow(whole, label))

    numbers, amounts = search(arrows)  # A line's numbers, or amounts that cancel.
    if numbers:
        numbers = [x * by for x, by in zip(numbers, [*stretches, 1])]  # Unstretch.
        common_factor = math.gcd(*numbers)
        *weights, bias = [Fraction(x, common_factor) for x in numbers]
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
    """A ceiling on the updates that a perceptron starting from zero can need.

    The *convergence theorem* says that if any line separates the rows, training
    settles. To see why, think of that line's [*weights, bias] as a direction. Every
    arrow reaches some way in that direction, and the least reach is the *margin*.

    At rate 1, an update adds an arrow to our weights. So after n updates they reach
    at least n * margin. But we only add arrows that are wrong, which point sideways
    or backwards from our weights, so their length, sqrt(dot(weights, weights)), is
    at most sqrt(n) * the longest arrow's. Nothing reaches further than its length,
    so n is at most (longest / margin) ** 2. Another rate only rescales the weights.

    >>> rows, labels = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 0, 0, 1]
    >>> update_bound(rows, labels, separate(rows, labels))  # AND really takes 10.
    51

    A thin margin can mean a long wait. A line separates x = 100 from x = 101:

    >>> print(separate([[100], [101]], [0, 1]))
    2*x1 - 201 = 0 separates the classes

    Lesson 2's trick, at rate 1, does find one. But look how many epochs it takes:

    >>> weight = bias = epochs = 0
    >>> while weight * 100 + bias > 0 or weight * 101 + bias <= 0:
    ...     epochs += 1
    ...     if weight * 100 + bias > 0:
    ...         weight, bias = weight - 100, bias - 1
    ...     if weight * 101 + bias <= 0:
    ...         weight, bias = weight + 101, bias + 1
    >>> round(epochs, -3)
    10000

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
# The lesson ends here. For the curious, the next three functions are the search.


def search(arrows: list[list[int]]) -> tuple[list[int], dict[int, int]]:
    """Return amounts of the arrows that cancel, or else a line that suits them all.

    Think of it as cooking. Put a 1 in front of each arrow, to count how much of it we
    use, and call that an *ingredient*. Arrows cancel exactly when their ingredients
    can be mixed to make (1, 0, 0, ...): one portion in all, adding up to nothing.

    We start by cheating, with a pot of *fillers*, (1, 0, ...), (0, 1, ...) and so on,
    one to a slot. Each round swaps in the ingredient that saves the most filler. With
    the arrows [2] and [-1], here is how the pot makes (1, 0) after each round:

        start     1   * filler (1, 0) + 0   * filler (0, 1)
        round 1   1   * filler (1, 0) + 0   * (1, 2)
        round 2   2/3 * (1, -1)       + 1/3 * (1, 2)

    >>> search([[2], [-1]])  # One of the first arrow cancels two of the second.
    ([], {0: 1, 1: 2})

    The *recipes* keep the books: to make any list from the pot, take
    dot(recipes[slot], that list) of what is in each slot. So the fillers' recipes,
    added up, tell how much filler an ingredient would save. There are two endings:

    - No filler is needed any more. Then real arrows cancel: an overlap.
    - Some is, savings[0] > 0, and no ingredient saves any. That is,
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

    A slot holds recipes[slot][0], and each portion poured in uses up replaces[slot]
    of that. Slots often run out together. Breaking the tie by the recipes' next
    entries, as a dictionary orders words, means that no pot ever comes round twice,
    so the search always ends.
    """
    slots = [slot for slot, amount in enumerate(replaces) if amount > 0]
    position = 0
    while len(slots) > 1:
        lasts = [Fraction(recipes[slot][position], replaces[slot]) for slot in slots]
        shortest = min(lasts)
        slots = [slot for slot, portions in zip(slots, lasts) if portions == shortest]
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


# The rest refuses bad input and runs the demonstration.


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
