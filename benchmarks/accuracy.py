"""Held-out error beside scikit-learn's, on the same splits of public tables."""

import sys
import warnings
from pathlib import Path

import numpy
from sklearn.linear_model import Perceptron
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from playground.command import learn
from playground.options import parse
from playground.progress import Progress
from playground.report import accuracy

SPLITS = 10
TABLES = {
    "udacity-data.csv": "",
    "iris.data": "",
    "sonar.csv": "",
    "data_banknote_authentication.txt": "",
    "ionosphere.csv": "",
    "wine.data": "--label 1",
    "breast-cancer-wisconsin.data": "--ignore 1",
    "seeds_dataset.tsv": "",
    "penguins.csv": "--label species",
    "winequality-red.csv": "",
    "student_data.csv": "--label admit",
    "titanic-train.csv": "--label Survived",
}
COLUMNS = ["perceptron", "theirs, scaled", "theirs, raw", "network", "their network"]


def errors(arguments: list[str], seed: int) -> list[float]:
    arguments = [*arguments, "--seed", str(seed)]
    linear, _ = learn(parse(arguments), Progress(False))
    network, _ = learn(parse([*arguments, "--hidden", "8"]), Progress(False))
    rows, labels = (
        numpy.array(linear.data.columns).T,
        numpy.array(linear.dataset.labels),
    )
    train, test = linear.data.training, sorted(linear.data.held_out)
    mlp = MLPClassifier((8,), "tanh", max_iter=1000, random_state=seed)
    scaled, raw, their_network = (
        peer.fit(rows[train], labels[train]).score(rows[test], labels[test])
        for peer in [
            make_pipeline(StandardScaler(), Perceptron(random_state=seed)),
            Perceptron(random_state=seed),
            make_pipeline(StandardScaler(), mlp),
        ]
    )
    ours = [accuracy(result.held_out) for result in [linear, network]]
    return [
        100 * (1 - score) for score in [ours[0], scaled, raw, ours[1], their_network]
    ]


def main(folder: Path) -> None:
    warnings.simplefilter("ignore")
    print(f"| Table | {' | '.join(COLUMNS)} |\n|---" + "|---" * len(COLUMNS) + "|")
    means = {}
    for name, options in TABLES.items():
        arguments = [str(folder / name), *options.split()]
        means[name] = numpy.mean([errors(arguments, seed) for seed in range(SPLITS)], 0)
    means["mean"] = numpy.mean(list(means.values()), 0)
    for name, row in means.items():
        print(f"| {name} | {' | '.join(f'{error:.1f}' for error in row)} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
