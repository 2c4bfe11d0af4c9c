"""Public tables, in the folder that TABLES names.

docs/speed.md says where twelve are from. The rest are in these GitHub repositories:

Iris-kaggle.csv        venky14/Machine-Learning-with-Iris-Dataset
iris_training.csv      MichaelLee826/iris_classification_BPNeuralNetwork
lin-hw1_15_train.dat   Doraemonzzz/ML-Foundation-and-ML-Techniques
watermelon3-gbk.csv    pypi123/machine_learning_ZZH
watermelon3-utf8.csv   qdbszsj/Decision-Tree-based-on-information-entropy
weather.numeric.arff   christangga/IF4071-MyDTL
"""

import pytest
from helpers import examples, printed, shared
from test_export import assert_same_answers
from test_separable import verified

from network import Network, scales_of
from perceptron import accuracy, article_start, boundary_line
from playground import load
from separable import Line, separate, update_bound


@pytest.mark.parametrize(
    "command, shape, said",
    [
        ("udacity-data.csv", (100, 2, 2), "'separable': False"),
        ("iris.data", (150, 4, 3), ""),
        ("Iris-kaggle.csv", (150, 4, 3), "Left out Id"),
        ("sonar.csv --separable", (208, 60, 2), "'separable': True"),
        ("data_banknote_authentication.txt", (1372, 4, 2), "'separable': False"),
        ("ionosphere.csv --separable", (351, 34, 2), "'separable': False"),
        ("wine.data --label 1", (178, 13, 3), ""),
        ("breast-cancer-wisconsin.data --ignore 1", (699, 9, 2), "Filled 16 cells"),
        ("seeds_dataset.tsv", (210, 7, 3), ""),
        ("penguins.csv --label species", (344, 7, 3), ""),
        ("winequality-red.csv", (1599, 11, 6), ""),
        ("student_data.csv", (400, 3, 4), "last column (rank)"),
        ("student_data.csv --label admit", (400, 3, 2), ""),
        ("titanic-train.csv --label Survived", (891, 7, 2), "Left out Name"),
        ("titanic-train.csv --label Survived", (891, 7, 2), "Left out PassengerId"),
        ("lin-hw1_15_train.dat --separable", (400, 4, 2), "'separable': True"),
        ("iris_training.csv", (119, 4, 3), "Took column 5, column 6, column 7"),
        ("iris_training.csv", (119, 4, 3), "no label (all 0s): line 76"),
        ("watermelon3-utf8.csv", (17, 8, 2), "Left out 编号"),
        ("watermelon3-gbk.csv --encoding gbk", (17, 8, 2), ""),
    ],
)
def test_public_files(play, command, shape, said):
    name, *options = command.split()
    result = play.json(shared(name), *options)
    assert (result["rows"], len(result["features"]), len(result["classes"])) == shape
    assert said in str(result)


def test_public_files_that_need_an_option(play):
    assert "--label" in play.refusal(shared("wine.data"))
    assert "--encoding" in play.refusal(shared("watermelon3-gbk.csv"))
    message = play.refusal(shared("weather.numeric.arff"))
    assert "'@attribute outlook {sunny" in message


def test_article_ones_run_float_for_float(play):
    rows, labels = examples(shared("udacity-data.csv"))
    lines = printed("one_training_run.csv").split()[1:]
    expected = [[float(x) for x in line.split(",")[1:]] for line in lines]
    model = article_start(rows)
    history = model.train(rows, labels)
    assert [[*w, b, *boundary_line(w, b)] for w, b, _ in history] == expected
    assert accuracy(model, rows, labels) == 0.92
    result = play.json(shared("udacity-data.csv"), "--textbook")
    assert result["weights"][0]["weights"] == model.weights


def test_lins_homework(play):
    result = play.json(shared("lin-hw1_15_train.dat"), "--by-hand")
    (line,) = result["weights"]
    assert line["weights"] == [3.0841436, -1.583081, 2.391305, 4.5287635]
    assert (line["bias"], result["updates"]) == (-3, 45)
    trace = play.text(shared("lin-hw1_15_train.dat"), "--by-hand", "--trace")
    assert " -0.000471096 " in trace


def test_sonar_is_separable():
    assert verified(*examples(shared("sonar.csv"))) is Line


def test_the_bound_for_two_kinds_of_iris():
    rows, labels = [column[:100] for column in load(shared("iris.data"))[:2]]
    assert update_bound(rows, labels, separate(rows, labels)) == 150


def test_a_network_learns_raw_iris_in_batches():
    rows, labels, *_ = load(shared("iris.data"))
    network = Network([4, 8, 3])
    for first in list(range(5)) * 300:
        network.train(rows[first::5], labels[first::5], 1)
    assert accuracy(network, rows, labels) > 0.9


def test_a_network_learns_wine():
    rows, labels, *_ = load(shared("wine.data"), label=1)
    network = Network([13, 8, 3], scales=scales_of(rows))
    network.train(rows, labels, 20)
    assert accuracy(network, rows, labels) > 0.95


OPTIONS = {
    "wine.data": "--label 1",
    "breast-cancer-wisconsin.data": "--ignore 1",
    "penguins.csv": "--label species",
    "student_data.csv": "--label admit",
    "titanic-train.csv": "--label Survived",
    "watermelon3-gbk.csv": "--encoding gbk",
}
TABLES = sorted(
    p.name for p in shared("").glob("[!.]*") if p.suffix not in [".md", ".arff"]
)


@pytest.mark.parametrize(
    "model", ["", "--by-hand", "--textbook", "--model logistic", "--hidden 5"]
)
@pytest.mark.parametrize("name", TABLES)
def test_an_exported_model_answers_as_predict_does(play, name, model):
    options = f"{OPTIONS.get(name, '')} {model} --epochs 3".split()
    assert_same_answers(play, shared(name), shared(name), options)
