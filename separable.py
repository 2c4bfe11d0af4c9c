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

One of the two proofs always exists, and one search finds whichever it is. Both are
exact, so you can check them with a pencil and need not trust the search.
"""

import itertools
import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple, Union

Table = Sequence[Sequence[Union[float, Fraction]]]
Exact = Any  # An int or a Fraction: a number that is never rounded.
Vector = Sequence[Exact]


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

    A mixture is a weighted average: each row has a *share*, none negative, and they
    add up to 1. The argument about the halfway point holds for any mixture. (Books call
    one a *convex combination*, and all of a class's mixtures its *convex hull*.) Here
    the row at 20 is also two thirds of the row at 10 plus one third of the row at 40:

    >>> proof = separate([[10], [20], [40]], [0, 1, 0])
    >>> proof.point
    [Fraction(20, 1)]
    >>> proof.shares  # by the index of the row; each class's add up to 1
    {0: Fraction(2, 3), 1: Fraction(1, 1), 2: Fraction(1, 3)}
    """

    point: list[Fraction]
    shares: dict[int, Fraction]

    def __str__(self) -> str:
        point = ", ".join([str(x) for x in self.point])
        return f"({point}) is a mixture of 1s, and also of 0s"


def dot(left: Vector, right: Vector) -> Exact:
    """The *dot product* of two vectors: a weighted sum with no bias.

    Draw a vector as an arrow from zero. By Pythagoras, its dot product with itself is
    its *length* squared, so (3, 4) has length 5. So do all four of these, and the
    more nearly one points the same way as (3, 4), the larger the dot product:

    >>> [dot([3, 4], other) for other in [[-4, 3], [5, 0], [4, 3], [3, 4]]]
    [0, 15, 24, 25]

    It is never more than the two lengths multiplied (the *Cauchy-Schwarz inequality*).
    """
    return sum([a * b for a, b in zip(left, right)])


def arrow(inputs: Vector, label: int) -> list[Exact]:
    """Restate a row so that both classes ask the same thing of a line.

    Add an input that is always 1, so that the bias is just one more weight. Then
    flip every sign if the label is 0. Call the result the row's *arrow*. Our small
    case from here on is two rows: x = 2 with label 1, and x = -1 with label 0.

    >>> arrow([2], 1), arrow([-1], 0)
    ([2, 1], [1, -1])

    Write a line as a vector too, bias last: the score 3*x + 1 is (3, 1). It gives our
    rows 7 and -2, so it gets both right. The flip turns that -2 into a 2:

    >>> dot([3, 1], [2, 1]), dot([3, 1], [1, -1])
    (7, 2)

    We say *a line separates the rows if its dot product with every arrow is above 0*.
    """
    sign = 1 if label == 1 else -1
    return [sign * x for x in [*inputs, 1]]


def margin(rows: Table, labels: Sequence[int], line: Line) -> float:
    """How far a line is from getting a row wrong.

    Take its least dot product with an arrow. Doubling the line's numbers would double
    that and move nothing, so divide by the line's length. For (3, 1) this *margin*
    is 2 / sqrt(10). The line (2, -1) gives 3 with both arrows, and is wider:

    >>> round(margin([[2], [-1]], [1, 0], Line([3], 1)), 2)
    0.63
    >>> round(margin([[2], [-1]], [1, 0], Line([2], -1)), 2)  # 3 / sqrt(5)
    1.34

    A *support vector machine* leaves the bias out of the length. Its margin, 3 / 2
    here, is the distance to the nearest row. We count the bias because the perceptron
    has to learn it like any weight. So close rows far from zero get a thin margin.
    """
    squared = margin_squared(arrows_of(rows, labels), vector_of(line))
    return math.copysign(math.sqrt(abs(squared)), squared)


def margin_squared(arrows: Sequence[Vector], line: Vector) -> Fraction:
    """The margin's square, keeping its sign. With no square root, it stays exact."""
    require_line(line, arrows)
    least = min([dot(line, each) for each in arrows])
    return Fraction(least * abs(least), dot(line, line))


def separate(rows: Table, labels: Sequence[int]) -> Union[Line, Overlap]:
    """Prove that a line separates these rows, or that none does.

    It takes one idea: *find the shortest mixture of the arrows*, and call it M.

                    * (2, 1)
                   /
        zero o    /    The mixtures of our two arrows end on this stroke.
                 M     M is its nearest point to zero.
                * (1, -1)

        share of (2, 1)   1        0.5        0.2           0
        mixture           (2, 1)   (1.5, 0)   (1.2, -0.6)   (1, -1)
        length squared    5        2.25       1.8, at M     2

    Why M? Mix a small share s of an arrow A into any mixture V, to get V + s*(A - V).
    Multiply that out as you would (v + s*d)**2, and the length squared changes by

        2 * s * (dot(V, A) - dot(V, V)) + s * s * dot(A - V, A - V)

    For a small enough s, only the first term counts. So if dot(V, A) < dot(V, V),
    then V can be shortened: (2, 1) can, because dot((2, 1), (1, -1)) is 1, below 5.
    M cannot. So dot(M, A) >= dot(M, M) for every arrow; both of ours give 1.8. Unless
    M is zero, that is above 0, so *M, read as a line, separates the rows*:

    >>> print(separate([[2], [-1]], [1, 0]))  # (1.2, -0.6), scaled to whole numbers
    2*x1 - 1 = 0 separates the classes

    M's margin is 1.8 / sqrt(1.8) = 1.34, its own length, and no line's is wider. Take
    (3, 1). The least of its dot products, 7 and 2, cannot be more than their mixture,
    0.2 * 7 + 0.8 * 2 = 3. That is dot(line, M), so at most the line's length times M's.
    Divide by the line's length, and its margin is at most M's length. The rows with a
    share in M hold the margin down, and are called *support vectors*.

    If M is zero, the arrows cancel. The rows 10, 20 and 40 from above give

        1/3 * (-10, -1) + 1/2 * (20, 1) + 1/6 * (-40, -1) = (0, 0)

    The last entries cancel, so each class has half of the mixture. Double the shares,
    and the first entries say that 20 = 2/3 * 10 + 1/3 * 40. That is an overlap.
    """
    arrows = arrows_of(rows, labels)
    enlarged = whole_numbers(arrows)  # They are much quicker than fractions.
    parts = nearest_mixture(enlarged)  # Shares of 0.2 and 0.8 come as 1 part to 4.
    shortest = mix(enlarged, parts)  # M, enlarged.
    if any(shortest):  # Long numbers are rounded, which keeps 95% of the margin.
        *weights, bias = [Fraction(x) for x in shortened(shortest, enlarged)]
        return Line(weights, bias)

    half = Fraction(sum(parts.values()), 2)
    shares = {i: parts[i] / half for i in sorted(parts)}
    shares_of_ones = {i: share for i, share in shares.items() if arrows[i][-1] == 1}
    return Overlap(mix(arrows, shares_of_ones)[:-1], shares)


def update_bound(rows: Table, labels: Sequence[int], line: Line) -> int:
    """A limit on the updates that a perceptron starting from zero can need.

    The *convergence theorem* (Novikoff, 1962) says that if any line separates the
    rows, training settles. Take AND. Its arrows are (0, 0, -1), (0, -1, -1),
    (-1, 0, -1) and (1, 1, 1), and the line L = (2, 2, -3) separates them. Call the
    perceptron's own line W. At rate 1, an update adds a wrong row's arrow A to W.

    *W must grow steadily.* L's dot products with the arrows are 3, 1, 1 and 1, and its
    length is sqrt(17), so its margin is 1 / sqrt(17). Each update adds 1 or more to
    dot(L, W), so n updates make that n or more. But it is at most L's length times W's.
    So W's length is at least n / sqrt(17), which is n * margin.

    *W can only grow slowly.* An update adds 2 * dot(W, A) + dot(A, A) to its length
    squared. The row was wrong, so dot(W, A) is 0 or less, and no dot(A, A) is over 3.
    So W's length is at most sqrt(3 * n), which is sqrt(n) * the longest arrow's length.

        W's length
        12 |                             X
           |                       .
        10 |                 .     *
           |
         8 |           .
           |                 *
         6 |
           |     .     *
         4 |
           |
         2 |     *
           +-----+-----+-----+-----+-----+
           0     10    20    30    40    51  n

    W's length is at least * and at most the dot above it, and those meet at X. There
    n = (longest / margin) ** 2, and there can be no more updates than that. From zero,
    another rate only rescales W. A wider margin allows fewer updates:

    >>> rows, labels = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 0, 0, 1]
    >>> update_bound(rows, labels, separate(rows, labels))  # AND really takes 10.
    51

    A thin margin can mean a long wait. A line separates x = 100 from x = 101:

    >>> print(separate([[100], [101]], [0, 1]))
    2*x1 - 201 = 0 separates the classes

    Lesson 2's trick, at rate 1, does find one, but it takes over 10,000 epochs. So
    running out of epochs proves nothing.
    """
    arrows = arrows_of(rows, labels)
    squared = margin_squared(arrows, vector_of(line))
    if squared <= 0:
        raise ValueError("this line does not separate the rows, or touches one")
    longest_squared: Fraction = max([dot(each, each) for each in arrows])
    return math.floor(longest_squared / squared)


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


# What a proof cannot do is vouch for rows that it has not seen. For that, keep some
# rows back from training and test on them, as `python -m playground` does.
#
# The lesson ends here. For the curious, what follows is the search.


def mix(arrows: Sequence[Vector], parts: dict[int, Exact]) -> list[Exact]:
    """Add up parts[i] of each arrow i. Divided by all the parts, it is a mixture.

    >>> mix([[2, 1], [1, -1]], {0: 1, 1: 4})  # A fifth of this is (1.2, -0.6).
    [6, -3]
    """
    total = [0] * len(arrows[0])
    for i, part in parts.items():
        total = [so_far + part * x for so_far, x in zip(total, arrows[i])]
    return total


def nearest_mixture(arrows: Sequence[Vector]) -> dict[int, int]:
    """*Wolfe's method* finds the mixture that is nearest to zero, or shortest.

    Bring in the arrow whose dot product with the mixture is least. The chosen arrows
    end on a *flat*: a line through two, a plane through three. Move towards the flat's
    nearest point to zero. If an arrow's part runs out on the way, drop it, and aim
    again. Every round ends nearer to zero, so no choice of arrows comes up twice, and
    the search must end.

    Starting at (2, 1), we add (1, -1), and stop four fifths of the way to it:

    >>> nearest_mixture([[2, 1], [1, -1]])
    {0: 1, 1: 4}
    """
    parts = {0: 1}
    while True:
        point = mix(arrows, parts)
        products = [dot(point, each) for each in arrows]
        if min(products) * sum(parts.values()) >= dot(point, point):
            return parts  # No arrow can shorten it.
        parts[products.index(min(products))] = 0
        goal = nearest_on_flat(arrows, list(parts))
        while min(goal.values()) <= 0:
            parts = move_until_one_runs_out(parts, goal)
            goal = nearest_on_flat(arrows, list(parts))
        parts = goal


def move_until_one_runs_out(
    now: dict[int, int], goal: dict[int, int]
) -> dict[int, int]:
    """Blend the two sets of parts, so that one is 0 and none is negative.

    >>> move_until_one_runs_out({0: 1, 1: 1, 2: 0}, {0: 2, 1: -1, 2: 1})
    {0: 3, 2: 1}
    """
    _, first = min([(Fraction(goal[i], now[i]), i) for i in now if now[i] > 0])
    blend = {i: goal[i] * now[first] - now[i] * goal[first] for i in now}
    return {i: part for i, part in blend.items() if part > 0}


def nearest_on_flat(arrows: Sequence[Vector], chosen: list[int]) -> dict[int, int]:
    """The parts, perhaps negative, that give the flat's nearest point to zero.

    Start at the end of one arrow, and go some way along the edge to each other. The
    nearest point is at right angles to every edge, so its dot product with each is 0.
    That is one equation for each edge.
    """
    start = arrows[chosen[0]]
    edges = [[x - x0 for x, x0 in zip(arrows[i], start)] for i in chosen[1:]]
    equations = []
    for i, edge in enumerate(edges):
        products = [dot(edge, other) for other in edges[i:]]
        equations.append([0] * i + products + [-dot(edge, start)])
    along, denominator = solve(equations)
    return dict(zip(chosen, lowest_terms([denominator - sum(along), *along])))


def solve(equations: list[list[int]]) -> tuple[list[int], int]:
    """Gaussian elimination: return the unknowns' numerators, and their denominator.

    Each equation lists its coefficients and then its right side. Our coefficients
    mirror each other across the diagonal, so those below it are never read. Every
    division comes out even (Bareiss, 1968), which keeps the numbers whole and short.

    >>> solve([[2, 1, 4], [0, 3, 7]])  # 2a + b = 4 and a + 3b = 7, so a = 1, b = 2
    ([5, 10], 5)
    """
    equations, denominator = [list(equation) for equation in equations], 1
    for k, used in enumerate(equations):  # Remove unknown k from the later equations.
        for i in range(k + 1, len(equations)):
            later = equations[i]
            for j in range(i, len(used)):
                later[j] = (later[j] * used[k] - used[i] * used[j]) // denominator
        denominator = used[k]
    unknowns: list[int] = []
    for k in reversed(range(len(equations))):  # The last has only one unknown left.
        *coefficients, right_side = equations[k]
        rest = right_side * denominator - dot(coefficients[k + 1 :], unknowns)
        unknowns.insert(0, rest // coefficients[k])
    return unknowns, denominator


def shortened(line: list[int], arrows: Sequence[Vector]) -> list[int]:
    """Round long numbers to three digits, or as few more as keep 95% of the margin."""
    line = lowest_terms(line)
    enough = margin_squared(arrows, line) * Fraction(95, 100) ** 2
    largest, size = max([abs(x) for x in line]), 1000
    while size < largest:
        rounded = [round(Fraction(x * size, largest)) for x in line]
        if margin_squared(arrows, rounded) >= enough:
            return lowest_terms(rounded)
        size *= 10
    return line


def lowest_terms(numbers: list[int]) -> list[int]:
    common_factor = math.gcd(*numbers)
    return [x // common_factor for x in numbers]


def whole_numbers(arrows: Sequence[Vector]) -> list[list[int]]:
    """Enlarge the whole drawing until no fraction is left. No line changes."""
    times = math.lcm(*{x.denominator for entries in arrows for x in entries})
    return [[x.numerator * times // x.denominator for x in each] for each in arrows]


def as_typed(value: Union[float, Fraction]) -> Exact:
    """Read a number by way of its text, so that 0.2 is halfway from 0.1 to 0.3.

    >>> print(separate([[0.1], [0.2], [0.3]], [0, 1, 0]))
    (1/5) is a mixture of 1s, and also of 0s
    """
    if not isinstance(value, (int, Fraction)) and not math.isfinite(value):
        raise ValueError(f"{value} is not a finite number")
    return int(value) if value in (0, 1) else Fraction(str(value))


def arrows_of(rows: Table, labels: Sequence[int]) -> list[list[Exact]]:
    require_table(rows, labels)
    arrows = []
    for inputs, label in zip(rows, labels):
        arrows.append(arrow([as_typed(x) for x in inputs], label))
    return arrows


def vector_of(line: Line) -> list[Exact]:
    if isinstance(line, Overlap):
        raise TypeError("an Overlap is no line: these rows are not separable")
    require_ordered(line.weights, "weights")
    return [as_typed(x) for x in [*line.weights, line.bias]]


# The rest refuses bad input and runs the demonstration.


def require_ordered(values: object, name: str) -> None:
    """A loop over a dict or a DataFrame gives its keys, and a set has no order."""
    if isinstance(values, (dict, set)) or hasattr(values, "columns"):
        raise TypeError(f"{name} is a {type(values).__name__}: pass its values, a list")


def require_table(rows: Table, labels: Sequence[int]) -> None:
    require_ordered(rows, "rows")
    require_ordered(labels, "labels")
    if len(rows) != len(labels) or len(rows) == 0:
        raise ValueError(f"got {len(rows)} rows and {len(labels)} labels")
    for i, (inputs, label) in enumerate(zip(rows, labels)):
        require_ordered(inputs, f"rows[{i}]")
        if hasattr(label, "__len__") and not isinstance(label, str):
            raise TypeError(f"labels[{i}] is {label!r}: pass a flat list of labels")
        if label not in (0, 1):
            hint = "; convert -1/+1 with (label + 1) // 2" if label == -1 else ""
            raise ValueError(f"labels[{i}] is {label!r}, not 0 or 1{hint}")
    lengths = sorted({len(inputs) for inputs in rows})
    if len(lengths) > 1:
        raise ValueError(f"the rows differ in length: {lengths}")


def require_line(line: Vector, arrows: Sequence[Vector]) -> None:
    if len(line) != len(arrows[0]) or not any(line):
        raise ValueError(
            f"a line needs {len(arrows[0]) - 1} weights, and not all zeros"
        )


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
    main()
