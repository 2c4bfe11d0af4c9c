"""Seeded tables and a timer. Run as a script, it times training on this Python."""

import random
import time
from collections.abc import Callable
from functools import partial

from network import Network
from perceptron import Perceptron

Rows = list[list[float]]
Work = Callable[[], object]
EPOCHS = 25


def noisy_table(n_rows: int, n_columns: int) -> tuple[Rows, list[int]]:
    """Two classes that overlap, so that every epoch runs."""
    generator = random.Random(n_rows)
    rows, labels = [], []
    for _ in range(n_rows):
        rows.append([round(generator.gauss(0, 1), 4) for _ in range(n_columns)])
        labels.append(int(generator.gauss(sum(rows[-1]), 0.4 * n_columns**0.5) > 0))
    return rows, labels


def best_times(*works: Work) -> list[float]:
    """Seconds per call for each, taken in turn: the best of at least three rounds."""
    best = [float("inf")] * len(works)
    started, rounds = time.perf_counter(), 0
    while rounds < 3 or (rounds < 9 and time.perf_counter() - started < 3):
        for i, work in enumerate(works):
            calls, start = 0, time.perf_counter()
            while time.perf_counter() - start < 0.03 or not calls:
                for _ in range(calls or 1):
                    work()
                calls += calls or 1
            best[i] = min(best[i], (time.perf_counter() - start) / calls)
        rounds += 1
    return best


def train_perceptron(rows: Rows, labels: list[int]) -> Perceptron:
    model = Perceptron(len(rows[0]))
    if len(model.train(rows, labels, EPOCHS)) != EPOCHS:
        raise RuntimeError("training settled early, so the work is not the same")
    return model


if __name__ == "__main__":
    table = noisy_table(20_000, 20)
    network_epoch = partial(Network([20, 8, 2]).train, *table, 1)
    print(*best_times(partial(train_perceptron, *table), network_epoch))
