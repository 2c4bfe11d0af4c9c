"""After network.py."""

import math  # noqa: F401

from softmax import sigmoid  # noqa: F401


def parity_sizes() -> list[int]:
    """Return sizes for a Network that learns whether an odd number of 3 inputs are 1.

    Keep it small: the marker gives it three seconds to train.

    >>> from network import Network
    >>> rows = [[a, b, c] for a in [0, 1] for b in [0, 1] for c in [0, 1]]
    >>> network = Network(parity_sizes())
    >>> losses = network.train(rows, [sum(row) % 2 for row in rows], 500, rate=0.1)
    >>> [network.predict(row) for row in rows]
    [0, 1, 1, 0, 1, 0, 0, 1]
    """
    raise NotImplementedError


def backward_step(
    w1: float, w2: float, x: float, label: int, rate: float
) -> tuple[float, float]:
    """(Harder.) Return w1 and w2 after one step of backpropagation on this network:

        hidden = math.tanh(w1 * x)
        probability = sigmoid(w2 * hidden)

    The last neuron's blame is probability - label. There are no biases. Do not round.

    >>> [round(w, 3) for w in backward_step(0.5, -1.0, x=2, label=1, rate=0.5)]
    [0.214, -0.74]
    >>> [round(w, 3) for w in backward_step(0.1, 2.0, x=-3, label=0, rate=1)]
    [2.068, 2.104]
    """
    raise NotImplementedError
