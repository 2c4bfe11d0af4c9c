"""--test learns from every row of one file, and is judged on another's."""

import pytest
from test_command import animals, as_csv

TRAINING = "x,z,y\n1,4,lo\n2,5,lo\n8,4,hi\n9,5,hi\n"


@pytest.mark.parametrize("model", ["", "--by-hand", "--model logistic", "--hidden 3"])
def test_it_is_judged_as_its_predictions_would_be(play, model):
    rows = animals(41)
    options = [play.write(as_csv(animals(60))), *model.split(), "--epochs", 5]
    test = play.write(as_csv(rows), "test.csv")
    result, plain = (
        play.json(*options, "--test", test),
        play.json(*options, "--predict", test),
    )
    pairs = [(row[-1], guess) for row, guess in zip(rows, plain["predictions"])]
    assert result["confusion"] == [[pairs.count((a, b)) for b in "abc"] for a in "abc"]
    assert result["test_accuracy"] == sum(a == b for a, b in pairs) / 41
    for key in ["rows", "weights", "train_accuracy"]:  # It took no part in training.
        assert result[key] == plain[key]


@pytest.mark.parametrize(
    "test",
    [
        "x,z,y\n0,4,lo\n10,4,lo\n11,4,hi\n",
        "Y;Z;X\nLO;4;0,5\nlo.;4;10\nHi;4;11\n",
        "0,4,lo\n10,4,lo\n5,5,\n11,4,hi\n5,5,?\n",
    ],
)
def test_it_is_read_as_a_predict_file_is(play, test):
    result = play.json(play.write(TRAINING), "--test", play.write(test, "n"))
    assert (result["confusion"], result["unseen_classes"]) == ([[1, 0], [1, 1]], [])
    assert ("n: Skipped 2 rows with no label" in str(result["notes"])) == ("?" in test)


@pytest.mark.parametrize("options", ["", "--features x", "--features x --hidden 2"])
def test_a_class_that_training_never_saw_is_wrong_and_said(play, tmp_path, options):
    files = [
        play.write(TRAINING),
        "--test",
        play.write("x,z,y\n0,4,lo\n9,4,mid\n", "n"),
    ]
    result = play.json(*files, *options.split(), "--svg", "a.svg", "--replay", "r.html")
    assert (result["classes"], result["unseen_classes"]) == (["hi", "lo"], ["mid"])
    assert (result["confusion"], result["test_accuracy"]) == (
        [[0, 0], [0, 1], [1, 0]],
        0.5,
    )
    text = play.prose(*files, *options.split())
    assert "n has 1 row of a class that training never saw (mid), counted as" in text
    assert "n has no row to test hi on" in text
    assert "mid 1 0 0.0%" in text
    assert ("class mid (predicted nowhere)" in text) == (options == "")
    assert "mid<" in (tmp_path / "a.svg").read_text()


@pytest.mark.parametrize(
    "training, test",
    [
        ("id,x,y\n1,2,a\n2,8,b\n", "1,a\n9,b\n"),
        ("y,id,x\na,1,2\nb,2,8\n", "a,1\nb,9\n"),
    ],
)
def test_a_bare_file_needs_only_the_features_and_the_label(play, training, test):
    files = [play.write(training), "--test", play.write(test, "n")]
    assert play.json(*files, "--label", "y")["confusion"] == [[1, 0], [0, 1]]


def test_a_one_hot_label(play):
    file = play.write("x,a,b\n1,1,0\n2,1,0\n8,0,1\n9,0,1\n")
    test = play.write("B,A,x\n0,1,0\n0,0,5\n0,1,10\n", "n")
    result = play.json(file, "--label", "a,b", "--test", test)
    assert result["confusion"] == [[1, 1], [0, 0]]


@pytest.mark.parametrize(
    "test, message",
    [
        ("x,z\n1,4\n", "no label column named y"),
        ("1,4\n", "needs training's 3 columns, or just x, z, y"),
        ("x,z,y\n1,4,\n", "no row has a label"),
        ("".join(f"1,4,k{n}\n" for n in range(99)), "over 100 classes"),
    ],
)
def test_refusals(play, test, message):
    assert message in play.refusal(
        play.write(TRAINING), "--test", play.write(test, "n")
    )


def test_it_is_never_overwritten(play):
    test = play.write(TRAINING, "test.svg")
    assert "an input" in play.refusal(
        play.write(TRAINING), "--test", test, "--svg", test
    )
