"""Time each feature beside a peer doing the same work, and print a Markdown table."""

import platform
import shutil
import subprocess
import sys
import tempfile
import warnings
from functools import partial
from importlib.metadata import version
from pathlib import Path

import numpy
from micrograd.nn import MLP
from river.linear_model import Perceptron as RiverPerceptron
from scipy.optimize import linprog
from scipy.special import softmax as scipy_softmax
from sklearn.linear_model import Perceptron as SklearnPerceptron
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import OneHotEncoder
from workloads import EPOCHS, Rows, Work, best_times, noisy_table, train_perceptron

from network import RELU, Network
from onehot import encode_all
from playground import draw
from playground.dataset import read_dataset
from playground.options import parse
from playground.source import open_source
from separable import separate
from softmax import softmax

HERE = Path(__file__).resolve().parent
# Starts a command from a small process, so that the peak is the command's own.
PEAK_MEMORY = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""


def duration(seconds: float) -> str:
    for unit, size in [("s", 1.0), ("ms", 1e-3)]:
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds / 1e-6:.3g} µs"


def show(work: str, ours: float, peer: str = "", theirs: float = 0) -> None:
    ratio = ""
    if peer:
        times = max(theirs / ours, ours / theirs)
        ratio = (
            f"{times:.{int(times < 20)}f}x {'faster' if theirs > ours else 'slower'}"
        )
    print(f"| {work} | {duration(ours)} | {peer} | {ratio} |", flush=True)


def compare(work: str, ours: Work, peers: dict[str, Work]) -> None:
    our_time, *their_times = best_times(ours, *peers.values())
    for peer, their_time in list(zip(peers, their_times)) or [("", 0)]:
        show(work, our_time, peer, their_time)


def inline_loop(rows: Rows, labels: list[int]) -> list[float]:
    weights, bias = [0.0] * len(rows[0]), 0.0
    for _ in range(EPOCHS):
        for row, label in zip(rows, labels):
            total = 0.0
            for x, weight in zip(row, weights):
                total += x * weight
            error = label - (1 if total + bias > 0 else 0)
            if error:
                for i, x in enumerate(row):
                    weights[i] += 0.01 * error * x
                bias += 0.01 * error
    return weights


def perceptron(n_rows: int, n_columns: int) -> None:
    rows, labels = noisy_table(n_rows, n_columns)
    records, array = [dict(enumerate(row)) for row in rows], numpy.array(rows)
    model, river = train_perceptron(rows, labels), RiverPerceptron()
    sklearn = SklearnPerceptron(eta0=0.01, max_iter=EPOCHS, shuffle=False, tol=None)
    if inline_loop(rows, labels) != model.weights:
        raise RuntimeError("the inline loop does different work")

    def train_river() -> None:
        for _ in range(EPOCHS):
            for record, label in zip(records, labels):
                river.learn_one(record, bool(label))

    compare(
        f"train a perceptron, {n_rows:,} x {n_columns}",
        partial(train_perceptron, rows, labels),
        {
            "river": train_river,
            "the loop written inline": partial(inline_loop, rows, labels),
            "scikit-learn": partial(sklearn.fit, array, numpy.array(labels)),
        },
    )
    compare(
        f"predict one row of {n_columns}",
        partial(model.predict, rows[0]),
        {
            "river": partial(river.predict_one, records[0]),
            "scikit-learn": partial(sklearn.predict, array[:1]),
        },
    )


def network(sizes: list[int], n_rows: int) -> None:
    rows, labels = noisy_table(n_rows, sizes[0])
    micrograd = MLP(sizes[0], sizes[1:])
    parameters = micrograd.parameters()

    def micrograd_epoch() -> None:  # It has no exp or log, so its loss is the hinge.
        for row, label in zip(rows, labels):
            scores = micrograd(row)
            loss = (1 + scores[1 - label] - scores[label]).relu()
            micrograd.zero_grad()
            loss.backward()
            for parameter in parameters:
                parameter.data -= 0.02 * parameter.grad

    peers: dict[str, Work] = {"micrograd": micrograd_epoch} if n_rows <= 200 else {}
    for batch in [1, 200]:
        mlp = MLPClassifier(sizes[1:-1], solver="sgd", batch_size=batch, momentum=0)
        peers[f"scikit-learn, batches of {batch}"] = partial(
            mlp.partial_fit, numpy.array(rows), labels, classes=[0, 1]
        )
    compare(
        f"network epoch, {'-'.join(map(str, sizes))}, {n_rows:,} rows",
        partial(Network(sizes, RELU).train, rows, labels, 1),
        peers,
    )


def separability(n_rows: int, n_columns: int) -> None:
    rows, labels = noisy_table(n_rows, n_columns)
    signs = 1 - 2 * numpy.array(labels)[:, None]
    bounds = signs * numpy.column_stack([rows, numpy.ones(n_rows)]), -numpy.ones(n_rows)
    inexact = partial(linprog, numpy.zeros(n_columns + 1), *bounds, bounds=(None, None))
    compare(
        f"`separate`, {n_rows:,} x {n_columns}",
        partial(separate, rows, labels),
        {"SciPy's `linprog`, in floats": inexact},
    )


def drawing(n_rows: int) -> None:
    rows, labels = noisy_table(n_rows, 2)
    for name, model in [
        ("a perceptron", train_perceptron(rows, labels)),
        ("a 2-16-16-2 network", Network([2, 16, 16, 2])),
    ]:
        compare(f"draw {name}, {n_rows:,} rows", partial(draw, model, rows, labels), {})


def python(*arguments: object, program: str = sys.executable) -> str:
    command = [program, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def command(name: str, path: Path) -> None:
    compare(
        f"read {name}",
        lambda: read_dataset(open_source(str(path), "utf-8"), parse([])),
        {"NumPy's `loadtxt`": partial(numpy.loadtxt, path, delimiter=",")},
    )
    ours = ["-m", "playground", path]
    peak = int(python("-c", PEAK_MEMORY, sys.executable, *ours))
    megabytes = peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    compare(
        f"the command on {name} (peak {megabytes:.0f} MB)",
        partial(python, *ours),
        {"a scikit-learn script": partial(python, HERE / "sklearn_script.py", path)},
    )


def commands() -> None:
    command("data.csv", HERE.parent / "data.csv")
    with tempfile.TemporaryDirectory() as folder:
        for n_rows in [10_000, 100_000]:
            path = Path(folder, "table.csv")
            numpy.savetxt(path, numpy.column_stack(noisy_table(n_rows, 20)), "%g", ",")
            command(f"{n_rows:,} x 20", path)
        svg = Path(folder, "picture.svg")
        for arguments in [
            "--textbook --svg",
            "--model logistic --svg",
            "spiral --hidden 16,16 --svg",
        ]:
            work = partial(python, "-m", "playground", *arguments.split(), svg)
            compare(f"the command, `{arguments}`", work, {})
    for lesson in ["perceptron.py", "network.py", "separable.py"]:
        compare(f"`python {lesson}`", partial(python, HERE.parent / lesson), {})


def pypy() -> None:
    program = shutil.which("pypy3")
    if not program:
        print("\nInstall pypy3 to measure it too.")
        return
    works = ["train a perceptron, 20,000 x 20", "network epoch, 20-8-2, 20,000 rows"]
    ours = python(HERE / "workloads.py", program=program).split()
    theirs = python(HERE / "workloads.py").split()
    for work, on_pypy, on_cpython in zip(works, ours, theirs):
        show(f"on PyPy: {work}", float(on_pypy), "CPython", float(on_cpython))


def main() -> None:
    warnings.simplefilter("ignore")
    peers = ["scikit-learn", "scipy", "numpy", "river", "micrograd"]
    print(f"Python {platform.python_version()} on {platform.machine()}")
    print(", ".join(f"{peer} {version(peer)}" for peer in peers))
    print("\n| Work | Ours | Against | We are |\n|---|---|---|---|")
    for size in [(100, 2), (2_000, 10), (20_000, 20)]:
        perceptron(*size)
    for sizes, n_rows in [
        ([2, 4, 2], 200),
        ([10, 16, 2], 200),
        ([2, 16, 16, 2], 200),
        ([20, 64, 64, 2], 1_000),
    ]:
        network(sizes, n_rows)
    for length in [3, 10, 10_000]:
        scores = noisy_table(1, length)[0][0]
        compare(
            f"softmax of {length:,} scores",
            partial(softmax, scores),
            {"SciPy": partial(scipy_softmax, numpy.array(scores))},
        )
    for length in [100, 100_000]:
        values = [f"kind {i * i % 13}" for i in range(length)]
        encoder, column = (
            OneHotEncoder(sparse_output=False),
            numpy.array(values)[:, None],
        )
        compare(
            f"one-hot of {length:,} values",
            partial(encode_all, values),
            {"scikit-learn": partial(encoder.fit_transform, column)},
        )
    for size in [(100, 2), (2_000, 20)]:
        separability(*size)
    for n_rows in [100, 20_000]:
        drawing(n_rows)
    commands()
    pypy()


if __name__ == "__main__":
    main()
