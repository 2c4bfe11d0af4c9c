"""Time each feature beside its peers, each in a process of its own. Prints Markdown."""

import platform
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from pathlib import Path

from workloads import noisy_table

HERE = Path(__file__).resolve().parent
Timer = Callable[[], float]


def python(*arguments: object, program: str = sys.executable) -> str:
    command = [program, *[str(argument) for argument in arguments]]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def imported(name: str, *sizes: int, program: str = sys.executable) -> Timer:
    return lambda: float(python(HERE / "workloads.py", name, *sizes, program=program))


def whole(*arguments: object) -> Timer:
    def timer() -> float:
        start = time.perf_counter()
        python(*arguments)
        return time.perf_counter() - start

    return timer


def duration(seconds: float) -> str:
    for unit, size in [("s", 1.0), ("ms", 1e-3)]:
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds / 1e-6:.3g} µs"


def compare(work: str, ours: Timer, peers: dict[str, Timer]) -> None:
    rounds = [[timer() for timer in [ours, *peers.values()]] for _ in range(3)]
    our_time, *their_times = [min(times) for times in zip(*rounds)]
    ratios = []
    for peer, theirs in zip(peers, their_times):
        times = max(theirs / our_time, our_time / theirs)
        how = "faster" if theirs > our_time else "slower"
        ratios.append(f"{times:.{int(times < 10)}f}x {how} than {peer}")
    print(f"| {work} | {duration(our_time)} | {'; '.join(ratios)} |", flush=True)


def from_python() -> None:
    for size in [(100, 2), (2_000, 10), (10_000, 20)]:
        peers = {
            "river": imported("river_training", *size),
            "scikit-learn": imported("sklearn_training", *size),
        }
        compare(
            "train a perceptron, {:,} x {}".format(*size),
            imported("our_training", *size),
            peers,
        )
    if shutil.which("pypy3"):
        on_pypy = imported("our_training", *size, program="pypy3")
        compare(
            "the same on PyPy", on_pypy, {"CPython": imported("our_training", *size)}
        )
    for n in [2, 20]:
        peers = {
            "river": imported("river_prediction", n),
            "its exported file": imported("exported_prediction", n),
        }
        compare(f"predict a row of {n}", imported("our_prediction", n), peers)
    for sizes in [(2, 4, 2), (10, 16, 2), (2, 16, 16, 2)]:
        peers = {
            "micrograd": imported("micrograd_epoch", *sizes),
            "micrograd with garbage collection off": imported(
                "micrograd_epoch_without_gc", *sizes
            ),
            "scikit-learn": imported("sklearn_epoch", *sizes),
        }
        shape = "-".join([str(size) for size in sizes])
        compare(
            f"a {shape} network's epoch of 200 rows",
            imported("our_epoch", *sizes),
            peers,
        )
    for name, work in [("separate", "our_separation"), ("replay", "our_replay")]:
        for size in [(100, 2), (2_000, 20)]:
            compare("`{}`, {:,} x {}".format(name, *size), imported(work, *size), {})


def from_the_command(folder: Path) -> None:
    playground = partial(whole, "-m", "playground")
    tables = {"data.csv": HERE.parent / "data.csv"}
    for n_rows in [10_000, 100_000]:
        path = tables[f"{n_rows:,} x 20"] = folder / f"{n_rows}.csv"
        rows = [str([*row, y])[1:-1] for row, y in zip(*noisy_table(n_rows, 20))]
        path.write_text("\n".join(rows).replace(" ", ""))
    for name, path in tables.items():
        script = {"a scikit-learn script": whole(HERE / "sklearn_script.py", path)}
        compare(f"the command on {name}", playground(path), script)
    for name in ["data.csv", "100,000 x 20"]:
        for option, file in [("--replay", "r.html"), ("--export", "m.py")]:
            compare(
                f"`{option}` on {name}",
                playground(tables[name], option, folder / file),
                {},
            )
    compare("`--by-hand --trace` on data.csv", playground("--by-hand", "--trace"), {})
    spiral = partial(playground, "spiral", "--hidden", "16,16")
    still = {"its `--svg`": spiral("--svg", folder / "s.svg")}
    compare(
        "`spiral --hidden 16,16 --replay`", spiral("--replay", folder / "r.html"), still
    )


if __name__ == "__main__":
    print(f"Python {platform.python_version()} on {platform.machine()}")
    print(
        ", ".join([f"{p} {version(p)}" for p in ["scikit-learn", "river", "micrograd"]])
    )
    print("\n| Work | Time | That is |\n|---|---|---|")
    from_python()
    with tempfile.TemporaryDirectory() as temporary:
        from_the_command(Path(temporary))
