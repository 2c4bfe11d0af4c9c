"""Files as people save them: the right values, or a refusal that names the cause."""

import csv
import gzip
import io
import random
import re

import pytest

from playground import load
from playground.reading import source, table
from playground.reading.dataset import read_dataset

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


def read(text, **options):
    lines = io.StringIO(text, newline=None)
    return read_dataset(source.Source("t.csv", lines), **options)


def values(dataset):
    return [list(feature.values) for feature in dataset.features]


def notes(dataset):
    return " ".join(dataset.table.notes)


def names(dataset):
    return [feature.name for feature in dataset.features]


SAME = {
    "clean": CLEAN,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no last newline": CLEAN.strip(),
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
    "padded quotes": QUOTED.replace(",", ",  ").replace("\n", " \n"),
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
    "thousands beside decimal points": CLEAN.replace("1300", '"1,300"'),
    "thousands beside decimal commas": SEMICOLONS.replace(".", ",").replace(
        "1300", "1.300"
    ),
    "thousands with spaces, between tabs": TABS.replace("1300", "1 300"),
    "spaces, then a tab": re.sub(r" (?=\w+\n)", "\t", CLEAN.replace(",", " ")),
    "letter case": CLEAN.replace("45,red,duck", "45,RED.,\uff24uck"),
    "numpy header": "# " + CLEAN,
}
SKIPPED = {
    "title": ("Pond animals\n\n" + CLEAN, "line 1"),
    "title with a comma": ("Pond animals, 2020\n" + CLEAN, "line 1"),
    "padded title": ("Pond,May,,\n" + CLEAN, "line 1"),
    "sep line": ("sep=;\n" + SEMICOLONS, "line 1"),
    "units, with no label": (f"{HEADER}\ncm,g,,\n{BODY}", "line 2"),
    "details": ("Pond,May,,\nRows,6,,\n,,,\n" + CLEAN, "lines 1, 2"),
    "comment": (CLEAN.replace("0.5,", "# new day, rain\n0.5,"), "line 4"),
    "footnotes": (CLEAN + "\nSource: a pond,,,\nEnd\n", "lines 9, 10"),
    "total": (CLEAN + "Total,2666,,\n", "line 8"),
    "groups above the header": ("Inputs,,,Output\n" + CLEAN, "line 1"),
    "a comment as wide as the table": (f"# a, b, c, d\n{CLEAN}", "line 1"),
}


@pytest.mark.parametrize("form", [*SAME, *SKIPPED])
def test_ordinary_forms(form):
    text, said = SKIPPED.get(form) or (SAME[form], "")
    dataset = read(text)
    assert values(dataset) == VALUES
    assert names(dataset) == ["size", "mass", "colour"]
    assert (dataset.classes, dataset.labels) == (["beaver", "duck"], [1, 0] * 3)
    assert said in notes(dataset)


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
    assert values(read(CLEAN + BODY * 9)) == [column * 10 for column in VALUES]


@pytest.mark.parametrize("seed", range(20))
def test_tabs_and_spaces_mixed_any_way_between_numbers(seed):
    generator = random.Random(seed)
    rows = [[generator.randint(1, 400) for _ in range(3)] + [i % 2] for i in range(6)]
    text = ""
    for i, (*inputs, label) in enumerate(rows):
        gaps = random.Random(seed + i * (seed % 2)).choices(
            [" ", "\t", " \t", "  "], k=3
        )
        text += "".join(f"{x}{gap}" for x, gap in zip(inputs, gaps)) + f"{label}\n"
    assert values(read(text)) == [list(column) for column in zip(*rows)][:3]


def test_xor_with_a_tab_before_the_label(play):
    result = play.json(play.write("0 0\t-1\n0 1\t1\n1 0\t1\n1 1\t-1\n"))
    assert (len(result["features"]), result["separable"]) == (2, False)


@pytest.mark.parametrize(
    "gap", ["", "?", "NA", "n/a", "-nan", "None", "<NA>", "#DIV/0!"]
)
def test_a_gap_among_numbers_is_filled_and_said(play, gap):
    result = play.json(play.write(CLEAN.replace("45,", f"{gap},")))
    by_hand = play.json(play.write(CLEAN.replace("45,", "31,")))
    assert result["weights"] == by_hand["weights"]
    assert "Filled 1 cell of mass with its median (31)." in result["notes"]


@pytest.mark.parametrize("word", ["unknown", "-", "-999", "."])
def test_any_word_can_be_named_as_a_gap(play, word):
    file = play.write(CLEAN.replace("45,red", f"{word},{word}"))
    table = load(file, missing=word)
    assert table.rows[2] == [0.5, 31, 1, 0, 0]
    assert table.names[2] == "colour=(gap)"
    assert play.json(file, f"--missing=NA,{word}")["inputs"] == table.names


@pytest.mark.parametrize("tick", ["x", "1"])
def test_a_gap_is_never_a_tick(play, tick):
    text = f"age,smoker,ill\n30,{tick},yes\n31,,no\n50,{tick},yes\n52,,no\n"
    assert [row[1:] for row in load(play.write(text)).rows] == [[0, 1], [1, 0]] * 2


REGIONS = "x,region\n" + "".join(
    f"{i % 7},{r}\n" for i, r in enumerate(["NA", "EU", "AS"] * 4)
)


def test_na_among_words_is_a_word(play):
    assert values(read(REGIONS, label="x"))[0][:3] == ["na", "eu", "as"]
    assert "'NA', which could be a class or a gap" in play.refusal(play.write(REGIONS))
    assert play.json("t.csv", "--missing", "")["classes"] == ["AS", "EU", "NA"]
    assert play.json("t.csv", "--missing", "NA")["rows"] == 8
    assert read(REGIONS.replace("NA", "none")).classes == ["AS", "EU", "none"]


def test_a_few_rows_with_no_label_are_skipped_by_name():
    dataset = read(CLEAN + BODY + "9,9,red,NA\n9,9,red,\n")
    assert "Skipped 2 rows with no label (NA, empty): lines 14, 15." in notes(dataset)
    assert values(dataset) == [column * 2 for column in VALUES]


@pytest.mark.parametrize("cell", ['big, "red"', '"a" ,b', "two\nlines", 'x", "y'])
def test_text_is_as_csv_reads_it(cell):
    text = io.StringIO()
    csv.writer(text).writerows([["x", "y"], [1, cell], [2, "z"], [3, "z"]])
    assert read(text.getvalue()).classes == [cell, "z"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_byte_order_mark_is_not_part_of_a_name(play, encoding):
    assert load(play.write("\ufeff" + CLEAN), encoding=encoding).names[0] == "size"


def test_a_column_of_gaps_however_spelled_is_left_out():
    assert "Left out z: no values" in notes(read("z,x,y\nNA,1,a\nnan,2,b\n"))
    with pytest.raises(ValueError, match="no row has a label"):
        read("z,x,y\n,1,a\n,2,b\n", label="z")


def test_a_number_that_marks_a_gap_is_matched_by_its_value():
    dataset = read("x,y\n-999.00,a\n3.50,b\n1.25,a\n", missing=["-999"])
    assert dataset.features[0].gaps() == [0]
    assert read("x,y\n1,-999.00\n3,0\n2,1\n", missing=["-999"]).classes == ["0", "1"]


def test_the_only_feature_is_kept():
    assert names(read("id,y\n1,0\n2,0\n3,1\n")) == ["id"]


def test_choosing_columns():
    dataset = read(CLEAN, label="Colour", ignore=["1"])
    assert (dataset.label_columns, names(dataset)) == (["colour"], ["mass", "kind"])
    twins = read(CLEAN.replace("mass", "Size"))
    assert names(twins)[:2] == ["size (column 1)", "Size (column 2)"]
    assert names(read(CLEAN, features=["colour,1", "SIZE"])) == ["colour", "size"]
    assert values(read("column 2,,y\n1,7,a\n2,8,b\n")) == [[1, 2], [7, 8]]


def test_a_truth_table_for_digits(play):
    rows = "".join(f"{n >> 2},{n >> 1 & 1},{n & 1},{n}\n" for n in range(8))
    assert (
        play.json(play.write("a,b,c,digit\n" + rows), "--label", "digit")[
            "train_accuracy"
        ]
        == 1
    )


def test_load_gives_what_the_lessons_take(play):
    table = load(play.write(CLEAN), 4, ignore=["size"])
    assert table[:4] == (
        [[mass, c == "blue", c == "red"] for mass, c in zip(*VALUES[1:])],
        [1, 0] * 3,
        ["mass", "colour=blue", "colour=red"],
        ["beaver", "duck"],
    )


@pytest.mark.parametrize(
    "text, message",
    [
        ("", "has no rows"),
        (HEADER, "a header but no rows"),
        ("x,y\n0,a\n1e-300,b\n", "x varies too little"),
        ("1\n2\n", "only one column"),
        ('x,y\n5,a\n"1,300",b\n', "line 3, x: '1,300' could mean 1300 or 1.3"),
        (f"{HEADER}\ncm,g,-,-\n{BODY}", "line 2, size: 'cm' is not a number"),
        (CLEAN + "Total,2666,red,6\n", "line 8 is totals"),
        ("n,x,y\np,1,1\nq,3,0\nTotal,4,1\n", "line 4 is totals"),
        ("x,y\n1,\n2,\n", "no column is left"),
        ("x,y\n1,a\n2,b\n" + "3,\n" * 2 + "4,a,b\n", "line 6 has 3 cells"),
        ("x;y\n85;a\n1.200;b\n", "'1.200' could mean"),
        ("x,y\n" + "10%,a\n20%,a\n80%,b\n" * 3, "'10%' is not a number"),
        ("x,y\n20,a\n-,a\n30,b\n-,b\n", "'-' is not a number"),
        ("sun,hot,no\nrain,mild,yes\nrain,cool,yes\n", "use --no-header"),
        ("x,y\n9,A\n8,B\n7,C\n6,D\n5,F\n", "--label 2 if these are"),
        ("n,x,y\n" + "a,1,0\nb,2,1\n" * 3 + "Total,9,3\n", "line 8 is totals"),
        (CLEAN.replace(",20,", ",lost,"), "'lost' is not a number"),
        (re.sub(r"(\d),(?=[rb])", r"\1 g,", CLEAN), "line 2, mass: '20 g'"),
        ("x;y\n987;a\n1.300;b\n", "'1.300' could mean"),
        ("x;y\n987;a\n1,300;b\n", "'1,300' could mean"),
        ("x\ty\n45,000\ta\n52,000\tb\n", "'45,000' could mean"),
        (CLEAN.replace(",20,", ",-,"), "line 2, mass: '-' is not a number"),
        ("x\ty\n987\ta\n1,300\tb\n", "'1,300' could mean"),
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
            "line 4 has 2 cells, not 4: '0.5,45'",
        ),
        (CLEAN.replace("45", "4,5"), "line 4 has 5 cells, not 4"),
        (CLEAN.replace(".", ","), "line 1 has 4 cells, not 5"),
        (CLEAN.replace("0.5,", "Second day\n0.5,"), "line 4 has 1 cell"),
        (CLEAN.replace("45,red,", '45,red,"'), "line 4: a quote is not closed"),
        (CLEAN.replace("beaver", "duck"), "only one class"),
        ("y,x\n" + "".join(f"{n % 2},{n}.5\n" for n in range(6)), "--label"),
    ],
)
def test_refusals(play, text, message):
    assert message in play.refusal(play.write(text))


@pytest.mark.parametrize(
    "text, quoted",
    [
        ("@relation r\n@attribute k {a,b}\n@data\n" + BODY, "@attribute k {a,b}"),
        ("+1 1:0.5 3:2\n-1 2:0.1\n+1 1:0.7 2:1\n-1 1:1 3:1\n", "-1 2:0.1"),
    ],
)
def test_other_formats_are_refused_by_quoting_them(play, text, quoted):
    message = play.refusal(play.write(text))
    assert f"'{quoted}'" in message
    assert "plain tables" in message


@pytest.mark.parametrize(
    "text, quoted, remedy",
    [
        (re.sub(r".+", r'"\g<0>"', CLEAN), f'"{HEADER}"', "no quotes around a whole"),
        ('"x","y"\n"1",5,"a"\n"2",7,"b"\n', '"x","y"', "give every column a name"),
        (
            CLEAN + BODY * 30 + '"1,2,red,duck"\n' + BODY,
            '"1,2,red,duck"',
            "one cell for each",
        ),
        (CLEAN + "1,  " + "2" * 56, "1,  " + "2" * 56, "or delete it"),
        (CLEAN + "1,  " + "2" * 57, "1,  " + "2" * 56 + "...", "or delete it"),
    ],
)
def test_a_line_is_quoted_as_the_file_has_it(play, text, quoted, remedy):
    message = play.refusal(play.write(text))
    assert f"'{quoted}'" in message
    assert remedy in message


def test_a_packed_file(play, tmp_path):
    (tmp_path / "t.gz").write_bytes(gzip.compress(CLEAN.encode()))
    assert "plain tables" in play.refusal("t.gz")


@pytest.mark.parametrize("encoding", ["gbk", "utf-16", "utf-16-le"])
def test_encodings_are_named_not_guessed(play, encoding):
    file = play.write(CLEAN.replace("duck", "是"), encoding=encoding)
    assert "--encoding" in play.refusal(file)
    assert play.json(file, "--encoding", encoding)["classes"] == ["beaver", "是"]


@pytest.mark.parametrize(
    "module, limit, fits, message",
    [
        (table, "MOST_NUMBERS", 24, "2 words in colour"),  # 6 rows of 4 inputs
        (table, "MOST_ROWS", 6, "million rows"),
        (table, "MOST_COLUMNS", 4, "50,000 columns"),
        (source, "MOST_BYTES", len(CLEAN), "over 100 MB"),
        (source, "MOST_LINES", 7, "too long at line 7"),
    ],
)
def test_limits(play, monkeypatch, module, limit, fits, message):
    monkeypatch.setattr(module, limit, fits)
    assert play.json(play.write(CLEAN))["rows"] == 6
    monkeypatch.setattr(module, limit, fits - 1)
    assert message in play.refusal("t.csv")


def test_the_limit_on_classes():
    rows = [f"{n % 7},k{n // 3}\n" for n in range(303)]
    assert len(read("".join(rows[:300])).classes) == 100
    with pytest.raises(ValueError, match="column 2, has 101 classes"):
        read("".join(rows))
