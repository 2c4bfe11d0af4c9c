"""Files as people save them: the right values, or a refusal that names the cause."""

import re

import pytest
from helpers import shared

from playground import source, table
from playground.dataset import read_dataset
from playground.options import parse

CLEAN = """\
size,mass,colour,kind
1.5,20,red,duck
-2.25,1300,blue,beaver
0.5,45,red,duck
4.75,31,blue,beaver
3.125,20,blue,duck
2.5,1250,red,beaver
"""
VALUES = [
    [1.5, -2.25, 0.5, 4.75, 3.125, 2.5],
    [20, 1300, 45, 31, 20, 1250],
    ["red", "blue", "red", "blue", "blue", "red"],
]
HEADER, BODY = CLEAN.split("\n", 1)
TABS, SEMICOLONS = CLEAN.replace(",", "\t"), CLEAN.replace(",", ";")
QUOTED = re.sub(r"[^,\n]+", r'"\g<0>"', CLEAN)


def read(text, *arguments):
    file = source.Source("t.csv", text.encode(), "utf-8-sig")
    return read_dataset(file, parse(list(arguments)))


def names(dataset):
    return [feature.name for feature in dataset.features]


SAME = {
    "clean": CLEAN,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no last newline": CLEAN.strip(),
    "bom": "\ufeff" + CLEAN,
    "semicolons": SEMICOLONS,
    "tabs": TABS,
    "bars": CLEAN.replace(",", "|"),
    "spaces": CLEAN.replace(",", "   ").replace("\n", " \n  "),
    "doubled tabs": TABS.replace("45\t", "45\t\t"),
    "tabs doubled below the header": re.sub(r"(\d)\t", r"\1\t\t", TABS),
    "semicolons, decimal commas": SEMICOLONS.replace(".", ","),
    "tabs, decimal commas": TABS.replace(".", ","),
    "spaces, decimal commas": CLEAN.replace(",", " ").replace(".", ","),
    "quoted decimal commas": QUOTED.replace(".", ","),
    "quotes": QUOTED,
    "padded quotes": QUOTED.replace(",", " , "),
    "quotes padded with tabs": QUOTED.replace(",", ",\t"),
    "padding": CLEAN.replace(",", " ,  "),
    "padded with tabs": CLEAN.replace(",", ",\t"),
    "blank rows": "\n" + CLEAN.replace("duck\n", "duck\n\n,,,\n  \n"),
    "empty first column": re.sub(r"(?m)^(?=.)", ",", CLEAN),
    "empty last column": CLEAN.replace("\n", ",\n"),
    "trailing commas below the header": HEADER + "\n" + BODY.replace("\n", ",\n"),
    "minus signs": CLEAN.replace("-", "\N{MINUS SIGN}"),
    "thousands that are certain": CLEAN.replace("1300", '"1,300.0"'),
    "thousands with spaces": CLEAN.replace("1300", "1\u202f300"),
    "numpy header": "# " + CLEAN,
}
SKIPPED = {
    "title": ("Pond animals\n\n" + CLEAN, "line 1"),
    "title with a comma": ("Pond animals, 2020\n" + CLEAN, "line 1"),
    "padded title": ("Pond,May,,\n" + CLEAN, "line 1"),
    "sep line": ("sep=;\n" + SEMICOLONS, "line 1"),
    "units": (f"{HEADER}\ncm,g,,\n{BODY}", "line 2"),
    "comment": (CLEAN.replace("0.5,", "# new day, rain\n0.5,"), "line 4"),
    "footnotes": (CLEAN + "\nSource: a pond,,,\nEnd\n", "lines 9, 10"),
    "total": (CLEAN + "Total,2666,,\n", "line 8"),
    "total with a label": (CLEAN + "Total,2666,red,6\n", "line 8"),
    "groups above the header": ("Inputs,,,Output\n" + CLEAN, "line 1"),
    "comments as wide as the table": (f"# a, b, c, d\n{CLEAN}# e, f, g, h\n", "1, 9"),
}


@pytest.mark.parametrize("form", [*SAME, *SKIPPED])
def test_ordinary_forms(form):
    text, said = SKIPPED.get(form) or (SAME[form], "")
    dataset = read(text)
    assert [list(feature.values) for feature in dataset.features] == VALUES
    assert names(dataset) == ["size", "mass", "colour"]
    assert (dataset.classes, dataset.labels) == (["beaver", "duck"], [1, 0] * 3)
    assert said in " ".join(dataset.notes)


@pytest.mark.parametrize("mark", ".,")
def test_three_decimals_between_semicolons(mark):
    dataset = read(f"a;b;y\n1{mark}125;225;no\n2{mark}375;350;yes\n")
    assert list(dataset.features[0].values) == [1.125, 2.375]


def test_a_short_header_is_never_skipped(play):
    assert "line 1 has 2" in play.refusal(
        play.write("a,y\n1,5,no\n2,7,ok\n"), "--header"
    )


def test_chunks_join_up(monkeypatch):
    monkeypatch.setattr(table, "CHUNK_CELLS", 8)
    assert [list(feature.values) for feature in read(CLEAN).features] == VALUES


@pytest.mark.parametrize(
    "text, arguments, rows, label",
    [
        (BODY, [], 6, "column 4"),
        ("sun,hot,no\nrain,hot,yes\nsun,cold,yes\n", [], 3, "column 3"),
        ("sky,air,go\nsun,hot,no\nsun,cold,yes\n", [], 2, "go"),
        ("x,spam\n5,spam\n2,ham\n7,spam\n", [], 3, "spam"),
        ("0,0,no\n0,1,no\n1,0,no\n1,1,yes\n", [], 4, "column 3"),
        ("0,1,2\n5,3,1\n2,2,0\n", ["--header"], 2, "2"),
        ("0,1,2\n5,3,1\n2,2,1\n", ["--no-header"], 3, "column 3"),
        ("x,tags,y\n1,a;b,0\n5,a;b,1\n2,a;c,0\n", [], 3, "y"),
        ("密度,好瓜\n0.7,是\n0.2,否\n", [], 2, "好瓜"),
    ],
)
def test_headers(text, arguments, rows, label):
    dataset = read(text, *arguments)
    assert (len(dataset.labels), dataset.label) == (rows, label)


@pytest.mark.parametrize("gap", ["", "?", "NA", "n/a", "NaN", "-nan"])
def test_gaps_are_filled_and_said(play, gap):
    gappy = CLEAN.replace("45,red", f"{gap},{gap}") + f"9,9,red,{gap}\n"
    result = play.json(play.write(gappy))
    by_hand = play.json(play.write(CLEAN.replace("45,red", "31,blue")))
    assert result["weights"] == by_hand["weights"]
    assert "Filled 1 cell of mass with its median, 31.0." in result["notes"]
    assert "Filled 1 cell of colour with its commonest value, blue." in result["notes"]
    assert "Skipped 1 row with no label: line 8." in result["notes"]


def with_first_column(name, cells):
    return "".join(f"{a},{b}\n" for a, b in zip([name, *cells], CLEAN.splitlines()))


@pytest.mark.parametrize(
    "name, cells, said",
    [
        ("", "012345", "Left out column 1, which counts the rows"),
        ("PassengerId", "123456", "Left out PassengerId, which counts the rows"),
        ("编号", "123456", "Left out 编号"),
        ("user_id", "917364", "Left out user_id, which looks like an id"),
        ("note", "abcdef", "Left out note, which looks like free text"),
        ("code", ["1_1", "1_2", "2_1", "7", "8", "9"], "Left out code"),
        ("hours", "123456", "Kept hours, though it counts the rows"),
        ("Rowing", "123456", "Kept Rowing"),
        ("acid", "123456", "Kept acid"),
    ],
)
def test_columns_that_may_not_help(name, cells, said):
    text = with_first_column(name, cells)
    dataset = read(text)
    assert said in " ".join(dataset.notes)
    assert len(dataset.features) == 3 + said.startswith("Kept")
    assert len(read(text, "--features", "1,SIZE").features) == 2


def test_the_only_feature_is_kept():
    assert names(read("id,y\n1,0\n2,0\n3,1\n")) == ["id"]


def test_choosing_columns():
    dataset = read(CLEAN, "--label", "Colour", "--ignore", "1")
    assert (dataset.label, names(dataset)) == ("colour", ["mass", "kind"])
    twins = read(CLEAN.replace("mass", "Size"))
    assert names(twins)[:2] == ["size (column 1)", "Size (column 2)"]


def test_classes():
    assert read("x,y\n5,10\n3,9\n7,9.0\n").classes == ["9", "10"]
    assert len(read("x,y\n5,\u00e9 a\n3,e\u0301\u00a0a\n7,b\n").classes) == 2
    notes = read(CLEAN + "1,1,red,DUCK\n").notes
    assert "In kind, 'DUCK' and 'duck' count as different values." in notes
    assert "Check line 8: no other row has the same label." in notes


@pytest.mark.parametrize(
    "text, message",
    [
        ("", "has no rows"),
        (HEADER, "a header but no rows"),
        ("x,y\n0,a\n1e-300,b\n", "x varies too little"),
        ("1\n2\n", "only one column"),
        ("0,1,2\n5,3,1\n2,2,0\n", "--header or --no-header"),
        ("2019,2020,kind\n" + "5,3,a\n2,2,b\n" * 3, "--header or --no-header"),
        ("x,2020,y\n" + "5,3,1\n2,2,0\n" * 3, "line 1, column 3: 'y' is not a number"),
        (
            CLEAN.replace("1300", '"1,300"'),
            "line 3, mass: '1,300' could mean 1300 or 1.3",
        ),
        ("x;y\n987;a\n1.300;b\n", "'1.300' could mean"),
        ("x;y\n987;a\n1,300;b\n", "'1,300' could mean"),
        ("x\ty\n45,000\ta\n52,000\tb\n", "'45,000' could mean"),
        (CLEAN.replace(",20,", ",-,"), "line 2, mass: '-' is not a number"),
        ("x\ty\n987\ta\n1,300\tb\n", "'1,300' could mean"),
        (SEMICOLONS.replace(".", ",").replace("1300", "1.300"), "'1.300' could mean"),
        (CLEAN.replace("45", "oops"), "line 4, mass: 'oops' is not a number"),
        (BODY.replace("45", "oops"), "line 3, column 2: 'oops'"),
        (CLEAN.replace("1.5", "oops").replace(",20,", ",,"), "line 2, size: 'oops'"),
        (CLEAN.replace("45", "-inf"), "line 4, mass: '-inf' is not finite"),
        (
            "x,y\n" + "".join(f"{n}%,{n % 2}\n" for n in range(12)),
            "'0%' is not a number",
        ),
        (
            CLEAN.replace("45,red,duck", "45"),
            "line 4 has 2 cells, not 4: it ends before colour",
        ),
        (CLEAN.replace("45", "4,5"), "line 4 has 5 cells, not 4"),
        (CLEAN.replace(".", ","), "line 1 has 4 cells, not 5"),
        (CLEAN.replace("0.5,", "Second day\n0.5,"), "line 4 has 1 cell"),
        (CLEAN.replace("45,red,", '45,red,"'), "line 4: a quote is not closed"),
        (CLEAN.replace("beaver", "duck"), "only one class"),
        ("y,x\n" + "".join(f"{n % 2},{n}.5\n" for n in range(6)), "with --label"),
    ],
)
def test_refusals(play, text, message):
    assert message in play.refusal(play.write(text))


@pytest.mark.parametrize("encoding", ["gbk", "utf-16", "utf-16-le"])
def test_encodings_are_named_not_guessed(play, encoding):
    file = play.write(CLEAN.replace("duck", "是"), encoding=encoding)
    assert "--encoding" in play.refusal(file)
    assert play.json(file, "--encoding", encoding)["classes"] == ["beaver", "是"]


def test_limits(play, monkeypatch):
    file = play.write(CLEAN)
    monkeypatch.setattr(table, "MOST_NUMBERS", 24)  # 6 rows of 2 numbers and 2 colours
    assert play.json(file)["rows"] == 6
    monkeypatch.setattr(table, "MOST_NUMBERS", 23)
    assert "scikit-learn" in play.refusal(file)
    monkeypatch.setattr(source, "MOST_BYTES", len(CLEAN) - 1)
    assert "over 100 MB" in play.refusal(file)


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
        ("watermelon3-utf8.csv", (17, 8, 2), "Left out 编号"),
        ("watermelon3-gbk.csv --encoding gbk", (17, 8, 2), ""),
    ],
)
def test_public_files(play, command, shape, said):
    name, *options = command.split()
    result = play.json(shared(f"data/{name}"), *options)
    assert (result["rows"], len(result["features"]), len(result["classes"])) == shape
    assert said in str(result)


def test_public_files_that_need_an_option(play):
    assert "--label" in play.refusal(shared("data/wine.data"))
    assert "--encoding" in play.refusal(shared("data/watermelon3-gbk.csv"))
