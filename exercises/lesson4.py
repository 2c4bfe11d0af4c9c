"""After onehot.py."""


def one_hot(values: list[str]) -> list[list[int]]:
    """Return a vector for each value, with the categories in `sorted` order.

    >>> one_hot(["duck", "walrus", "beaver", "duck"])
    [[0, 1, 0], [0, 0, 1], [1, 0, 0], [0, 1, 0]]
    >>> one_hot(["yes", "no"])
    [[0, 1], [1, 0]]
    """
    raise NotImplementedError


def ducks_only() -> tuple[list[float], float]:
    """Return weights and a bias that fire for a one-hot duck, and for no other animal.

    With the animals numbered 0, 1 and 2, no neuron could.

    >>> from onehot import encode_all
    >>> from perceptron import Perceptron
    >>> model = Perceptron.from_weights(*ducks_only())
    >>> [model.predict(row) for row in encode_all(["beaver", "duck", "walrus"])]
    [0, 1, 0]
    """
    raise NotImplementedError
