"""Time one piece of work in this process: `workloads.py NAME ARGUMENT...`.

Each function sets its work up, with the input already in its own form, and returns
it. Each imports only what it needs, so that no peer's objects burden another's.
"""

import ast
import gc
import random
import sys
import tempfile
import time
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path

Work = Callable[[], object]
EPOCHS = 25


def noisy_table(n_rows: int, n_columns: int) -> tuple[list[list[float]], list[int]]:
    """Two classes that overlap, so that every epoch runs."""
    generator = random.Random(n_rows)
    rows, labels = [], []
    for _ in range(n_rows):
        rows.append([round(generator.gauss(0, 1), 4) for _ in range(n_columns)])
        labels.append(int(generator.gauss(sum(rows[-1]), 0.4 * n_columns**0.5) > 0))
    return rows, labels


def our_training(n_rows: int, n_columns: int) -> Work:
    from perceptron import Perceptron

    rows, labels = noisy_table(n_rows, n_columns)

    def work() -> None:
        if len(Perceptron(n_columns).train(rows, labels, EPOCHS)) != EPOCHS:
            raise RuntimeError("training settled early, so the work is not the same")

    return work


def river_training(n_rows: int, n_columns: int) -> Work:
    from river.linear_model import Perceptron

    rows, labels = noisy_table(n_rows, n_columns)
    examples = [(dict(enumerate(row)), bool(y)) for row, y in zip(rows, labels)]

    def work() -> None:
        model = Perceptron()
        for _ in range(EPOCHS):
            for row, label in examples:
                model.learn_one(row, label)

    return work


def sklearn_training(n_rows: int, n_columns: int) -> Work:
    import numpy
    from sklearn.linear_model import Perceptron

    model = Perceptron(eta0=0.01, max_iter=EPOCHS, shuffle=False, tol=None)
    return partial(model.fit, *[numpy.array(x) for x in noisy_table(n_rows, n_columns)])


def our_prediction(n_columns: int) -> Work:
    from perceptron import Perceptron

    rows, labels = noisy_table(100, n_columns)
    model = Perceptron(n_columns)
    model.train(rows, labels)
    return partial(model.predict, rows[0])


def river_prediction(n_columns: int) -> Work:
    from river.linear_model import Perceptron

    model = Perceptron()
    for row, label in zip(*noisy_table(100, n_columns)):
        model.learn_one(dict(enumerate(row)), bool(label))
    return partial(model.predict_one, dict(enumerate(row)))


def exported_prediction(n_columns: int) -> Work:
    from perceptron import Perceptron
    from playground import export

    row, names = noisy_table(1, n_columns)[0][0], {}
    with tempfile.TemporaryDirectory() as folder:
        export(Perceptron.from_weights(row, 1), Path(folder, "model.py"))
        exec(Path(folder, "model.py").read_text(), names)
    return partial(names["predict"], row)


def our_epoch(*sizes: int) -> Work:
    from network import RELU, Network

    return partial(Network(sizes, RELU).train, *noisy_table(200, sizes[0]), 1)


def micrograd_epoch(*sizes: int) -> Work:
    """It has no exp or log, so its loss is the hinge."""
    from micrograd.nn import MLP

    random.seed(0)
    model, table = MLP(sizes[0], list(sizes[1:])), noisy_table(200, sizes[0])
    parameters = model.parameters()

    def work() -> None:
        for row, label in zip(*table):
            scores = model(row)
            loss = (1 + scores[1 - label] - scores[label]).relu()
            model.zero_grad()
            loss.backward()
            for parameter in parameters:
                parameter.data -= 0.01 * parameter.grad

    return work


def micrograd_epoch_without_gc(*sizes: int) -> Work:
    """Much of its time goes on collecting garbage, which varies with the machine."""
    gc.disable()
    return micrograd_epoch(*sizes)


def sklearn_epoch(*sizes: int) -> Work:
    import numpy
    from sklearn.neural_network import MLPClassifier

    rows, labels = noisy_table(200, sizes[0])
    model = MLPClassifier(sizes[1:-1], solver="sgd", momentum=0)
    return partial(model.partial_fit, numpy.array(rows), labels, classes=[0, 1])


def our_separation(n_rows: int, n_columns: int) -> Work:
    from separable import separate

    return partial(separate, *noisy_table(n_rows, n_columns))


def our_replay(n_rows: int, n_columns: int) -> Work:
    from perceptron import Perceptron
    from playground import replay

    table = noisy_table(n_rows, n_columns)
    return lambda: replay(Perceptron(n_columns), *table).html


def best_time(work: Work) -> float:
    """Seconds for one call: the best of three batches that last 0.05 s or more."""
    times = []
    for _ in range(3):
        gc.collect()
        calls, start = 0, time.perf_counter()
        while time.perf_counter() - start < 0.05 or not calls:
            for _ in range(calls or 1):
                work()
            calls += calls or 1
        times.append((time.perf_counter() - start) / calls)
    return min(times)


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    name, *arguments = sys.argv[1:]
    print(best_time(globals()[name](*[ast.literal_eval(x) for x in arguments])))
