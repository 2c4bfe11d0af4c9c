import copy
import math
import random
from decimal import Decimal

import pytest
from helpers import INF, NAN, refused

from network import (
    RELU,
    SIGMOID,
    TANH,
    XOR_LABELS,
    XOR_ROWS,
    Layer,
    Network,
    Scale,
    scales_of,
)
from perceptron import accuracy


def state(network):
    layers = [(layer.weights, layer.biases) for layer in network.layers]
    return copy.deepcopy(layers), network.scales, network.random.getstate()


def parameters(network):
    """Every weight and bias, as the list that holds it and its index there."""
    for layer in network.layers:
        for numbers in [*layer.weights, layer.biases]:
            for i in range(len(numbers)):
                yield numbers, i


@pytest.mark.parametrize("activation", [SIGMOID, TANH, RELU])
@pytest.mark.parametrize("hidden", [[], [4], [4, 3], [5, 4, 4]])
@pytest.mark.parametrize("l1, l2", [(0, 0), (0.1, 0), (0, 0.2), (0.1, 0.2)])
def test_gradients_against_central_differences(activation, hidden, l1, l2):
    rows, labels, rate, nudge = [[0.7, -1.3]], [2], 1e-7, 1e-6
    network = Network([2, *hidden, 3], activation, seed=len(hidden))

    def cost():
        weights = [w for layer in network.layers for row in layer.weights for w in row]
        penalty = sum(l1 * abs(w) + l2 * w * w / 2 for w in weights)
        return network.loss(rows, labels) + penalty

    before, measured = [], []
    for numbers, i in parameters(network):
        before.append(numbers[i])
        numbers[i] = before[-1] + nudge
        higher = cost()
        numbers[i] = before[-1] - nudge
        measured.append((higher - cost()) / (2 * nudge))
        numbers[i] = before[-1]
    network.train(rows, labels, 1, rate, l1, l2)
    after = [numbers[i] for numbers, i in parameters(network)]
    followed = [(old - new) / rate for old, new in zip(before, after)]
    assert followed == pytest.approx(measured, abs=1e-5)


def test_xor_for_nearly_every_seed():
    learned = 0
    for seed in range(20):
        network = Network([2, 4, 2], seed=seed)
        network.train(XOR_ROWS, XOR_LABELS, 500, 0.1)
        learned += accuracy(network, XOR_ROWS, XOR_LABELS)
    assert learned >= 19.5


@pytest.mark.parametrize(
    "start, unit",
    [(150, 1), (0, 1e-6), (0, 1e-200), (1e9, 1), (-1e40, 1e38), (4.5, 0.01)]
    + [(2.5, 0.051), (0.5, 0.0103), (0, 0.1), (0, 0.005)],
)
def test_any_units_are_learned(start, unit):
    rows, labels = [[start + unit * i, 7e5] for i in range(50)], [0] * 25 + [1] * 25
    network = Network([2, 4, 2], scales=scales_of(rows))
    network.train(rows, labels, 100)
    assert accuracy(network, rows, labels) >= 0.9


def test_scales_are_the_mean_and_deviation_and_nothing_changes_them():
    scales = scales_of([[0, 100], [1, 300]])
    network = Network([2, 3], scales=scales)
    network.train([[0, 900], [7, 0]], [0, 2], 1)
    assert network.scales == [pytest.approx((0.5, 0.5)), pytest.approx((200, 100))]
    assert network.scales is not scales


def test_one_row_at_a_time_learns_as_well_as_the_whole_table():
    rows, labels = [[x] for x in range(990, 1031)], [0] * 20 + [1] * 21
    network = Network([1, 4, 2], scales=scales_of(rows))
    for row, label in list(zip(rows, labels)) * 50:
        network.train([row], [label], 1)
    assert accuracy(network, rows, labels) > 0.95


def test_weights_set_by_hand_keep_their_units():
    rows, labels = [[x] for x in range(150, 200)], [0] * 25 + [1] * 25
    network = Network([1, 2], scales=[Scale(0, 1)])
    network.layers = [Layer([[0.0], [1.0]], [0.0, -174.5])]
    network.train(rows, labels, 1, 1e-9)
    assert accuracy(network, rows, labels) == 1


@pytest.mark.parametrize(
    "low, high, is_refused",
    [(150, 199, True), (0, 10.1, True), (-10.1, 0, True), (-10, 10, False)]
    + [(1e-5, 6e-5, True), (0, 0.19, True), (0, 0.21, False), (7, 7, False)]
    + [(7, 7.6, True), (-5, -4.1, True), (4.1, 5, True), (3.9, 5, False)],
)
def test_inputs_that_would_teach_nothing_are_refused(low, high, is_refused):
    rows, labels = [[0, low], [1, high]] * 10, [0, 1] * 10
    train = Network([2, 4, 2]).train
    if is_refused:
        line = "Network([2, 4, 2], scales=scales_of(rows))"
        refused(ValueError, line, train, rows, labels, 1)
        train = eval(line).train
    assert train(rows, labels, 150)[-1] < 0.1


def test_a_few_rows_may_be_alike():
    assert len(Network([1, 2]).train([[7]] * 18 + [[7.6]], [0] * 19, 1)) == 1


def test_accuracy_with_many_classes():
    rows, network = [[1, 0, 0], [0, 1, 0], [0, 0, 1]], Network([3, 3])
    network.train(rows, [0, 1, 2], 100, 0.1)
    assert accuracy(network, rows, [0, 2, 2]) == 2 / 3


def test_xor_with_the_defaults():
    network = Network([2, 4, 2])
    assert len(network.train(XOR_ROWS, XOR_LABELS)) == 7500
    assert [network.predict(row) for row in XOR_ROWS] == XOR_LABELS


def rings(t, label):
    radius = 1 + label
    return radius * math.cos(2 * math.pi * t), radius * math.sin(2 * math.pi * t)


def moons(t, label):
    x, y = math.cos(math.pi * t), math.sin(math.pi * t)
    return (1 - x, 0.5 - y) if label else (x, y)


@pytest.mark.parametrize("shape", [rings, moons])
def test_curved_boundaries(shape):
    generator, labels = random.Random(0), [0, 1] * 200
    points = [shape(generator.random(), label) for label in labels]
    rows = [[generator.gauss(x, 0.04) for x in point] for point in points]
    network = Network([2, 8, 2])
    network.train(rows[:200], labels[:200], 40, rate=0.05)
    right = [network.predict(row) == y for row, y in zip(rows[200:], labels[200:])]
    assert sum(right) >= 0.97 * 200


def test_loss_is_the_mean_cross_entropy_even_when_huge():
    network = Network([1, 2])
    network.layers = [Layer([[0.0], [1.0]], [0.0, 0.0])]
    network.scales = [Scale()]
    expected = ((1 + Decimal(-1).exp()).ln() + 2000) / 2
    assert network.loss([[1], [2000]], [1, 0]) == pytest.approx(float(expected))
    assert network.train([[1], [2000]], [1, 0], 1, 1e-20) == pytest.approx(
        [float(expected)]
    )


def test_seeds_decide_everything_and_global_random_is_left_alone():
    before = random.getstate()
    first, second, other = (Network([2, 3, 2], seed=seed) for seed in [1, 1, 2])
    assert state(first) != state(other)
    losses = first.train(XOR_ROWS, XOR_LABELS, 2)
    assert losses == [second.train(XOR_ROWS, XOR_LABELS, 1)[0] for _ in range(2)]
    assert state(first) == state(second)
    assert random.getstate() == before


def test_every_epoch_sees_every_row_in_a_new_order(monkeypatch):
    seen = []
    network = Network([1, 2])
    monkeypatch.setattr(network, "learn", lambda row, *_: seen.append(row) or 0)
    rows = [[x] for x in range(20)]
    network.train(rows, [0, 1] * 10, epochs=2)
    assert sorted(seen[:20]) == sorted(seen[20:]) == rows
    assert rows != seen[:20] != seen[20:]


@pytest.mark.parametrize("activation", [SIGMOID, TANH, RELU])
@pytest.mark.parametrize("rate", [1e9, 1e60, 1e200, 1e308])
def test_a_blow_up_names_the_rate(activation, rate):
    train = Network([2, 4, 4, 2], activation).train
    refused(ValueError, "lower the rate", train, XOR_ROWS, XOR_LABELS, 20, rate)


def test_a_blow_up_on_the_very_last_step_is_caught():
    network = Network([1, 2])
    wrong = 1 - network.predict([4])
    refused(ValueError, "blew up", network.train, [[4]], [wrong], 1, 1e200)


def test_bad_input():
    refused(ValueError, "1 or more", Network, [2, 0, 2])
    refused(TypeError, "integer", Network, [2, 2.5, 2])
    refused(ValueError, "2 or more classes", Network, [2])
    refused(ValueError, "2 or more classes", Network, [2, 4, 1])
    refused(TypeError, "use SIGMOID", Network, [2, 2], "tanh")
    refused(ValueError, "1 scales for 2 inputs", Network, [2, 2], scales=[Scale()])
    network = Network([2, 3])
    train = network.train
    refused(ValueError, "label 3 is not in range(3)", train, [[0, 0], [1, 1]], [0, 3])
    refused(ValueError, "label -1", train, [[0, 0], [1, 1]], [0, -1])
    refused(ValueError, "label -1", network.learn, [0, 0], -1, 0.1)
    refused(ValueError, "rows[1] is [1]", train, [[0, 0], [1]], [0, 1])
    refused(ValueError, "rows[1] is [1, nan]", train, [[0, 0], [1, NAN]], [0, 1])
    refused(ValueError, "0 rows", train, [], [])
    refused(ValueError, "epochs", train, [[0, 0]], [0], epochs=0)
    refused(ValueError, "epochs", train, [[900, 0]], [0], epochs=2.5)
    refused(ValueError, "rate must", train, [[0, 0]], [0], rate=0)
    refused(ValueError, "penalties", train, [[0, 0]], [0], l2=-1)
    refused(ValueError, "label 3", Network([2, 9, 3]).loss, [[0, 0]], [3])
    refused(ValueError, "list of 2 inputs", network.predict, [0])
    refused(TypeError, "a row is a dict", network.predict, {0: 1, 1: 1})
    refused(ValueError, "not finite", network.predict, [0, NAN])
    refused(ValueError, "not finite", Network([2, 3, 2]).predict, [0, INF])
