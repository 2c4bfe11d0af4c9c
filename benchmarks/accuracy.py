"""Held-out error beside scikit-learn's, on the same splits of public tables."""

import sys
import warnings
from pathlib import Path

import numpy
from sklearn.linear_model import LogisticRegression, Perceptron
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from playground.command import prepare
from playground.learning.evaluation import Result
from playground.learning.training import train
from playground.options import parse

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
COLUMNS = ["ours", "their perceptron", "their logistic", "our network", "their network"]


def ours(arguments: list[str]) -> Result:
    options = parse(arguments)
    data = prepare(options, options.plan())
    return Result(data, options.plan(), train(data, options.plan(), []))


def errors(arguments: list[str], seed: int) -> list[float]:
    arguments = [*arguments, "--seed", str(seed)]
    linear, network = ours(arguments), ours([*arguments, "--hidden", "8"])
    rows, labels = (
        numpy.array(linear.data.columns).T,
        numpy.array(linear.data.labels),
    )
    training, test = linear.data.training, sorted(linear.data.held_out)
    mlp = MLPClassifier((8,), "tanh", max_iter=1000, random_state=seed)
    theirs = []
    for peer in [Perceptron(random_state=seed), LogisticRegression(), mlp]:
        model = make_pipeline(StandardScaler(), peer).fit(
            rows[training], labels[training]
        )
        theirs.append(model.score(rows[test], labels[test]))
    scores = [
        linear.held_out.accuracy(),
        *theirs[:2],
        network.held_out.accuracy(),
        theirs[2],
    ]
    return [100 * (1 - score) for score in scores]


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
