"""One way to write each exercise. Its brief is in the lesson's file."""

import math
from collections.abc import Callable

from gates import AND, NOT, OR, Gate

Row = list[float]


def and_gate() -> Gate:
    return Gate(2, 3, -4)


def bias_for_or(weight1: float, weight2: float) -> float:
    return -min(weight1, weight2) / 2


def xor_gates() -> tuple[Gate, Gate, Gate]:
    return AND, OR, NOT  # Not both, and at least one.


def predict(weights: Row, bias: float, inputs: Row) -> int:
    score = bias
    for weight, x in zip(weights, inputs):
        score += weight * x
    return 1 if score > 0 else 0


def trick(
    weights: Row, bias: float, inputs: Row, label: int, rate: float
) -> tuple[Row, float]:
    weights = list(weights)
    error = label - predict(weights, bias, inputs)
    for i, x in enumerate(inputs):
        weights[i] += rate * error * x
    bias += rate * error
    return weights, bias


def train(rows: list[Row], labels: list[int], epochs: int) -> tuple[Row, float]:
    weights, bias = [0.0] * len(rows[0]), 0.0
    for _ in range(epochs):
        for inputs, label in zip(rows, labels):
            weights, bias = trick(weights, bias, inputs, label, 1)
    return weights, bias


def third_input(x1: float, x2: float) -> float:
    return x1 * x2  # It lifts (1, 1) off the square, so a plane can pass beneath it.


def many_class_trick(lines: list[Row], inputs: Row, label: int) -> list[Row]:
    lines = [list(weights) for weights in lines]
    scores = [sum([w * x for w, x in zip(weights, inputs)]) for weights in lines]
    chosen = scores.index(max(scores))
    if chosen != label:
        for i, x in enumerate(inputs):
            lines[label][i] += x
            lines[chosen][i] -= x
    return lines


def averaged(rows: list[Row], labels: list[int], epochs: int) -> tuple[Row, float]:
    weights, bias = [0.0] * len(rows[0]), 0.0
    totals, total_bias, steps = list(weights), 0.0, 0
    for _ in range(epochs):
        for inputs, label in zip(rows, labels):
            weights, bias = trick(weights, bias, inputs, label, 1)
            totals = [total + weight for total, weight in zip(totals, weights)]
            total_bias += bias
            steps += 1
    return [total / steps for total in totals], total_bias / steps


def dual_form(rows: list[Row], signs: list[int]) -> tuple[list[int], int]:
    counts, bias, settled = [0] * len(rows), 0, False
    while not settled:
        settled = True
        for i, inputs in enumerate(rows):
            score: float = bias
            for count, sign, row in zip(counts, signs, rows):
                score += count * sign * sum([a * b for a, b in zip(row, inputs)])
            if signs[i] * score <= 0:
                counts[i] += 1
                bias += signs[i]
                settled = False
    return counts, bias


def kernel_classifier(rows: list[Row], signs: list[int]) -> Callable[[Row], int]:
    counts = [0] * len(rows)

    def classify(inputs: Row) -> int:
        score = 0.0  # The 1 in the kernel does the work of a bias.
        for count, sign, row in zip(counts, signs, rows):
            score += count * sign * (1 + sum([a * b for a, b in zip(row, inputs)])) ** 2
        return 1 if score > 0 else -1

    while [classify(row) for row in rows] != signs:
        for i, row in enumerate(rows):
            if classify(row) != signs[i]:
                counts[i] += 1
    return classify


def my_sigmoid(score: float) -> float:
    if score >= 0:
        return 1 / (1 + math.exp(-score))
    return math.exp(score) / (math.exp(score) + 1)


def my_softmax(scores: list[float]) -> list[float]:
    largest = max(scores)
    powers = [math.exp(score - largest) for score in scores]
    return [power / sum(powers) for power in powers]


def scores_for(probabilities: list[float]) -> list[float]:
    return [math.log(probability) for probability in probabilities]


def my_cross_entropy(target: list[int], probabilities: list[float]) -> float:
    return -math.log(probabilities[target.index(1)])


def one_hot(values: list[str]) -> list[list[int]]:
    categories = sorted(set(values))
    vectors = []
    for value in values:
        vectors.append([1 if value == category else 0 for category in categories])
    return vectors


def ducks_only() -> tuple[list[float], float]:
    return [0, 1, 0], -0.5


def parity_sizes() -> list[int]:
    return [3, 8, 2]


def backward_step(
    w1: float, w2: float, x: float, label: int, rate: float
) -> tuple[float, float]:
    hidden = math.tanh(w1 * x)
    blame = 1 / (1 + math.exp(-w2 * hidden)) - label
    hidden_blame = blame * w2 * (1 - hidden * hidden)
    return w1 - rate * hidden_blame * x, w2 - rate * blame * hidden


def parity_proof() -> tuple[Row, Row, Row, Row]:
    return [0, 0, 1], [0, 1, 0], [0, 0, 0], [0, 1, 1]  # With x1 at 0, it is XOR.


def centred(rows: list[Row]) -> list[Row]:
    means = [sum([row[i] for row in rows]) / len(rows) for i in range(len(rows[0]))]
    return [[x - mean for x, mean in zip(row, means)] for row in rows]


def updates_and_bound(
    rows: list[Row], signs: list[int], line: Row
) -> tuple[int, float]:
    def dot(left: Row, right: Row) -> float:
        return sum([a * b for a, b in zip(left, right)])

    arrows = [[sign * x for x in [*row, 1]] for row, sign in zip(rows, signs)]
    weights, updates = [0.0] * len(line), 0
    while min([dot(weights, arrow) for arrow in arrows]) <= 0:
        for arrow in arrows:
            if dot(weights, arrow) <= 0:
                weights = [weight + x for weight, x in zip(weights, arrow)]
                updates += 1
    margin = min([dot(line, arrow) for arrow in arrows]) / math.sqrt(dot(line, line))
    return updates, max([dot(arrow, arrow) for arrow in arrows]) / margin**2
