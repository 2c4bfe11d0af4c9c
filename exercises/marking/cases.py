"""The checks that come after an exercise's examples. They are the same every time.

Where there is one right result, a case expects the answer's. Where there are many,
it expects what the brief asks for. An exercise with no cases here has examples
that say it all.
"""

from collections.abc import Callable
from random import Random
from typing import Any

from exercises.marking import answers
from exercises.marking.checks import Check

Row = list[float]

# A float holds sums and products of these exactly, so a tie is a tie in any method.
WHOLE: Row = [-2, -1, 0, 1, 2]
FRACTIONS: Row = [-2.5, -1, -0.75, -0.25, 0, 0.25, 0.5, 1.5, 3]
LARGE: Row = [-1_000_000, -1001, -1000, 0.5, 1000, 1001, 1_000_000]

WORDS = ["ant", "Bee", "bee", "duck", "ducks", "dog", "sea lion", "9", "10"]


def call(answer: Callable[..., Any], *arguments: Any) -> Check:
    written = ", ".join([repr(argument) for argument in arguments])
    return Check(f"{answer.__name__}({written})", answer(*arguments))


def dot(left: Row, right: Row) -> float:
    return sum([a * b for a, b in zip(left, right)])


def draw_rows(random: Random, count: int) -> list[Row]:
    """Rows of one length, and of one kind of number."""
    numbers = random.choice([WHOLE, FRACTIONS, LARGE])
    length = random.randint(1, 5)
    return [random.choices(numbers, k=length) for _ in range(count)]


def draw_line_and_row(random: Random) -> tuple[Row, float, Row]:
    """Weights, a bias and inputs. Half the time, the row is on the line or near it."""
    weights, inputs = draw_rows(random, 2)
    near = random.choice([-0.25, 0, 0.25]) - dot(weights, inputs)
    return weights, random.choice([near, random.choice(WHOLE)]), inputs


def draw_examples(random: Random) -> tuple[list[Row], list[int], int]:
    """Rows, labels and epochs."""
    rows = draw_rows(random, random.randint(1, 7))
    return rows, random.choices([0, 1], k=len(rows)), random.choice([1, 2, 3, 5, 30])


def draw_separable(random: Random) -> tuple[list[Row], list[int], Row]:
    """Rows, signs and a line that separates them, widely enough to learn quickly."""
    numbers = random.choice([WHOLE, FRACTIONS])
    while True:
        *weights, bias = random.choices(numbers, k=random.randint(2, 5))
        rows, signs = [], []
        for _ in range(random.randint(2, 7)):
            row = random.choices(numbers, k=len(weights))
            score = dot(weights, row) + bias
            if abs(score) >= 0.5:
                rows.append(row)
                signs.append(1 if score > 0 else -1)
        if 1 in signs and -1 in signs:
            return rows, signs, [*weights, bias]


def draw_probabilities(random: Random) -> Row:
    """Cut the way from 0 to 1 into pieces."""
    steps = random.choice([10, 1000])
    cuts = [0, *sorted(random.sample(range(1, steps), random.randint(1, 5))), steps]
    return [(end - start) / steps for start, end in zip(cuts, cuts[1:])]


def bias_for_or(random: Random) -> Check:
    w1, w2 = random.choices([1e-150, 0.001, 0.25, 0.5, 1, 2, 7, 1000, 1e6], k=2)
    expression = f"answers(Gate({w1}, {w2}, bias_for_or({w1}, {w2})))"
    return Check(expression, [0, 1, 1, 1], "from gates import Gate, answers\n")


def predict(random: Random) -> Check:
    return call(answers.predict, *draw_line_and_row(random))


def trick(random: Random) -> Check:
    label, rate = random.choice([0, 1]), random.choice([0.001, 0.5, 1, 2])
    return call(answers.trick, *draw_line_and_row(random), label, rate)


def train(random: Random) -> Check:
    return call(answers.train, *draw_examples(random))


def many_class_trick(random: Random) -> Check:
    inputs, *lines = draw_rows(random, random.randint(3, 6))
    return call(answers.many_class_trick, lines, inputs, random.randrange(len(lines)))


def averaged(random: Random) -> Check:
    return call(answers.averaged, *draw_examples(random))


def dual_form(random: Random) -> Check:
    rows, signs, _ = draw_separable(random)
    return call(answers.dual_form, rows, signs)


def kernel_classifier(random: Random) -> Check:
    """The brief's kernel can learn any signs for three rows, or for a square."""
    x, y = random.choices([-1, -0.5, 0, 1], k=2)
    square = [[x, y], [x, y + 1], [x + 1, y], [x + 1, y + 1]]
    line: list[Row] = [[-1], [x / 2], [2]]
    space = [[x, y, -1], [x, y, 1], [x + 1, y, 0.5]]
    rows = random.choice([square, line, space])
    signs = [1, -1, *random.choices([1, -1], k=len(rows) - 2)]
    random.shuffle(signs)
    setup = f"rows = {rows}\nclassify = kernel_classifier(rows, {signs})\n"
    if random.choice([True, False]):
        return Check("[classify(row) for row in rows]", signs, setup)
    new_row = random.choices(WHOLE, k=len(rows[0]))
    return Check(f"classify({new_row}) in [1, -1]  # Either will do.", True, setup)


def my_sigmoid(random: Random) -> Check:
    score = random.choice(FRACTIONS) * random.choice([1, 2, 4, 10, 300, 1_000_000])
    return call(answers.my_sigmoid, score)


def my_softmax(random: Random) -> Check:
    return call(answers.my_softmax, *draw_rows(random, 1))


def scores_for(random: Random) -> Check:
    probabilities = draw_probabilities(random)
    expression = f"softmax(scores_for({probabilities}))"
    return Check(expression, probabilities, "from softmax import softmax\n")


def my_cross_entropy(random: Random) -> Check:
    probabilities = draw_probabilities(random)
    target = [0] * len(probabilities)
    target[random.randrange(len(target))] = 1
    return call(answers.my_cross_entropy, target, probabilities)


def one_hot(random: Random) -> Check:
    return call(answers.one_hot, random.choices(WORDS, k=random.randint(1, 8)))


def backward_step(random: Random) -> Check:
    w1, w2, x = random.choices(FRACTIONS, k=3)
    label, rate = random.choice([0, 1]), random.choice([0.1, 0.5, 1, 2])
    return call(answers.backward_step, w1, w2, x, label, rate)


def centred(random: Random) -> Check:
    return call(answers.centred, draw_rows(random, random.randint(1, 6)))


def updates_and_bound(random: Random) -> Check:
    return call(answers.updates_and_bound, *draw_separable(random))


DRAWN = {
    "bias_for_or": bias_for_or,
    "predict": predict,
    "trick": trick,
    "train": train,
    "many_class_trick": many_class_trick,
    "averaged": averaged,
    "dual_form": dual_form,
    "kernel_classifier": kernel_classifier,
    "my_sigmoid": my_sigmoid,
    "my_softmax": my_softmax,
    "scores_for": scores_for,
    "my_cross_entropy": my_cross_entropy,
    "one_hot": one_hot,
    "backward_step": backward_step,
    "centred": centred,
    "updates_and_bound": updates_and_bound,
}

# What chance might not find: extreme numbers, certainty, and hundreds of epochs.
CHOSEN = {
    "xor_gates": [
        Check(
            "[isinstance(gate, Gate) for gate in xor_gates()]",
            [True, True, True],
            "from gates import Gate\n",
        )
    ],
    "predict": [
        call(answers.predict, [0.5], 0, [1]),
        call(answers.predict, [1e-20], 0, [1]),
        call(answers.predict, [-1e-20], 0, [1]),
    ],
    "many_class_trick": [call(answers.many_class_trick, [[-2], [-1]], [1e15], 1)],
    "dual_form": [
        call(answers.dual_form, [[0.001], [-0.001]], [1, -1]),
        call(answers.dual_form, [[10], [11]], [-1, 1]),
    ],
    "my_cross_entropy": [
        call(answers.my_cross_entropy, [0, 1], [0.0, 1.0]),
        call(answers.my_cross_entropy, [1, 0], [1e-30, 1.0]),
    ],
    "updates_and_bound": [
        call(answers.updates_and_bound, [[10], [11]], [-1, 1], [2, -21]),
        call(answers.updates_and_bound, [[1e-3], [-1e-3], [2e-3]], [1, -1, 1], [1, 0]),
    ],
}


def cases_for(name: str) -> list[Check]:
    """Shortest first, so that the first to fail is the easiest to work by hand."""
    cases = list(CHOSEN.get(name, []))
    if name in DRAWN:
        random = Random(name)
        count = 30 if name == "kernel_classifier" else 100  # It may train at length.
        cases += [DRAWN[name](random) for _ in range(count)]
    return sorted(cases, key=length_of)


def length_of(case: Check) -> int:
    return len(case.setup + case.expression)
