"""The eight rules of docs/tables.md, each on both sides of its limits."""

import calendar

import pytest
from helpers import refused
from test_reading import BODY, CLEAN, names, notes, read, values

from playground.reading.columns import Numbers

ASKS = "Say which with --header or --no-header"


def with_column(cells, name="x", first=True):
    """A table that has these cells, one other feature and a label."""
    rows = [[name, "other", "y"]]
    rows += [[f'"{cell}"', f"{i % 3}.5", "ab"[i % 2]] for i, cell in enumerate(cells)]
    if not first:
        rows = [[other, cell, label] for cell, other, label in rows]
    return "".join(",".join(row) + "\n" for row in rows)


def fate(cells, name="x", first=True):
    """What becomes of a column: numbers, words, or the reason it is left out."""
    dataset = read(with_column(cells, name, first))
    assert len(dataset.labels) == len(cells)
    if len(dataset.features) == 1:
        return notes(dataset).split(f"Left out {name or 'column 1'}: ")[1].split(";")[0]
    feature = dataset.features[0 if first else 1]
    return "numbers" if isinstance(feature, Numbers) else "words"


def words(n, prefix="w"):
    return [f"{prefix}{i}" for i in range(n)]


# The header


@pytest.mark.parametrize(
    "text, rows",
    [
        (CLEAN, 6),
        (BODY, 6),
        ("x,spam\n5,spam\n2,ham\n7,spam\n", 3),
        ("RI,Na,y\n5,3,0\n2,?,1\n", 2),
        ("0,0,yes\n0,1,no\n1,0,no\n1,1,no\n", 4),
        ("0,\n5,a\n7,b\n", 2),
        ("NA,lo\n5,hi\n7,hi\n", 3),
        ("x,tags,y\n1,a;b,0\n5,a;b,1\n2,a;c,0\n", 3),
        ("密度,好瓜\n0.7,是\n0.2,否\n", 2),
        ("sky,air,go\nsun,hot,no\nsun,cold,yes\n", 2),
        ("sun,hot,no\nrain,HOT,yes\nsun,cold,yes\n", 3),
        ("2+,no\n0,yes\n1,no\n2+,yes\n0,no\n", 5),
    ],
)
def test_a_header_that_the_rule_settles(text, rows):
    assert len(read(text).labels) == rows


@pytest.mark.parametrize(
    "text",
    [
        "link,caps,spam\nyes,yes,spam\nno,no,ham\nyes,no,spam\nno,yes,ham\n",
        "sun,no\nrain,yes\nrain,no\n",  # Half recur, which is not most.
        "x,2020,kind\n" + "5,3,a\n2,2,b\n" * 2,
        "0,1,2\n5,3,1\n2,2,0\n",
        "2019,2020,kind\n" + "5,3,a\n2,2,b\n" * 10,
    ],
)
def test_a_header_in_doubt_is_asked_about(text):
    refused(ValueError, "line 1 could be names or data", read, text)
    refused(ValueError, ASKS, read, text)
    assert len(read(text, header=True).labels) == text.count("\n") - 1
    if not text.startswith("x"):  # That one would have a word among numbers.
        assert len(read(text, header=False).labels) == text.count("\n")


def test_the_question_is_about_the_line_below_a_title():
    text = "Mail,May,\nlink,caps,spam\nyes,yes,spam\nno,no,ham\n"
    refused(ValueError, "line 2 could be names or data: 'link,caps,spam'", read, text)
    assert names(read(text, header=True)) == ["link", "caps"]


def test_a_header_that_comes_again_is_refused_there():
    refused(ValueError, "line 8, size: 'size' is not a number", read, CLEAN * 2)


# Odd rows


@pytest.mark.parametrize("last", ["ed,7,y", "Source: our class, 2024", "1986"])
def test_a_short_row_below_a_blank_line_is_no_footnote(last):
    refused(ValueError, "line 9 has ", read, f"{CLEAN}\n{last}\n")


def survey(n_rows, answers=("yes", "no")):
    rows = [
        f"{n},{'ab'[n % 3 % 2]},{answers[n % len(answers)]}\n" for n in range(n_rows)
    ]
    return "id,Q1,Q2\n,Response,Response\n" + "".join(rows[1:])


def test_a_second_header():
    refused(ValueError, "line 2 could be names or data", read, survey(20))
    refused(ValueError, "second header, or keep it with --header", read, survey(20))
    assert len(read(survey(20), header=True).labels) == 20
    assert "Check line 2: no other row" in notes(read(survey(19)))
    assert len(read(survey(20, ["no"])).labels) == 20  # It makes only a second class.
    assert len(read(survey(20) + "99,a,Response\n").labels) == 21


def test_a_row_alone_in_its_class_is_pointed_out_beyond_a_truth_table():
    rows = "0,0,0\n0,1,0\n1,0,0\n1,1,1\n"
    assert "Check" not in notes(read(rows)) + notes(read(rows * 2))
    assert "Check line 4: no other" in notes(read(rows + "0,0,0\n"))
    assert "Check" not in notes(read("1,a\n2,b\n3,c\n4,d\n5,e\n", label="2"))


@pytest.mark.parametrize("word", ["Total", "SUM", "Mean"])
def test_a_last_row_of_totals(word):
    refused(ValueError, "line 5 is totals", read, with_column([1, 2, 3, word], "id"))
    assert fate(["Esso", word, "Shell", word]) == "words"


# Numbers, and nearly numbers


@pytest.mark.parametrize("dash", "-\u2010\u2011\u2012\u2013\u2014\u2212\uff0d")
def test_a_dash_of_any_width_is_a_minus_sign(dash):
    dataset = read("x1,x2,y\n1,2,1\n-1,1,-1\n2,-1,-1\n-2,-2,-1\n".replace("-", dash))
    assert values(dataset) == [[1, -1, 2, -2], [2, 1, -1, -2]]
    assert dataset.labels == [1, 0, 0, 0]


@pytest.mark.parametrize(
    "cells, line",
    [
        ([1, "1/2", 0, "3/4"] * 5, 3),
        ([1, 2, "1 1/2", "½"] * 5, 4),
        (["$5", "$1,200.50", "(3)"] * 5, 2),
        (["52 cm", "1.5cm", "7 cm"], 2),
        ([f"{n} cm" for n in range(11)] * 2, 2),
        ([0, 1] * 9 + ["oops"], 20),
        ([*range(10), "x"] * 2, 12),  # 11 values are not a few.
        ([1, 2, 3, "x", "x", 4, 4], 5),  # Three sevenths occur once.
        ([1, 2, 3, 4, *words(4)], 6),
        ([*range(45), *words(5)], 47),  # A tenth.
    ],
)
def test_nearly_numbers_are_refused_by_line(cells, line):
    message = f"line {line}, x: '{cells[line - 2]}' is not a number"
    refused(ValueError, message, read, with_column(cells))


@pytest.mark.parametrize(
    "cells",
    [
        ["1st", "2nd", "3rd", "4th", "5th", "1st", "2nd", "3rd"],
        ["1st", "2nd", "3rd", "4th", "5th"] * 4,
        ["9th", "10th", "11th"] * 3,
        [0, 1, "2+", 0, 1],
        [2, 3, 4, "5more"] * 2,
        [*range(9), "x"] * 2,
        [1, 2, "x", "x", "x"],  # Two fifths occur once.
        [1, 2, 3, *words(4)],
        [1, 2, 3, 4, 5, *words(5)],
        [*range(22), *range(22), *words(5)],  # Over a tenth.
        ["5 kg", "700 g", "2 lb"],
        ["120/80", "130/85"] * 2,
        ["1.2.3", "1.10.0"] * 3,
    ],
)
def test_words_that_have_digits(cells):
    assert fate(cells) == "words"


@pytest.mark.parametrize("sign", "+-")
def test_the_largest_number(sign):
    assert fate([f"{sign}9e99", 1]) == "numbers"
    refused(ValueError, "is not finite", read, with_column([f"{sign}1e100", 1]))


# Words


@pytest.mark.parametrize(
    "cells, spellings",
    [
        ("AABB AaBb aabb", [["AABB"], ["AaBb"], ["aabb"]]),
        ("AA Aa aa NA", [["AA"], ["Aa"], ["aa"], ["NA"]]),
        ("Y y N n n", [["n", "N"], ["Y", "y"]]),
        ("Yes YES Yes. Ｙｅｓ no", [["Yes", "YES", "Yes.", "Ｙｅｓ"], ["no"]]),
        (
            "Straße STRASSE \u00e9 e\u0301",
            [["Straße", "STRASSE"], ["\u00e9", "e\u0301"]],
        ),
        (". a", [["."], ["a"]]),
    ],
)
def test_spellings_of_one_word(cells, spellings):
    feature = read(with_column(cells.split())).features[0]
    assert list(feature.spellings.values()) == spellings
    assert "" not in feature.values


def test_merged_spellings_are_listed():
    dataset = read(with_column(["New York", "new  york", "NEW\u00a0YORK", "Rome"]))
    said = "In x, read 'new  york' as 'New York', 'NEW\u00a0YORK' as 'New York'."
    assert said in notes(dataset)
    assert "In kind, read 'DUCK' as 'duck'." in notes(read(CLEAN + "1,1,red,DUCK\n"))


@pytest.mark.parametrize(
    "labels, classes",
    [("AA Aa aa", "AA Aa aa"), ("Y y N n", "N Y"), ("10 9 9.0", "9 10")],
)
def test_spellings_of_one_class(labels, classes):
    text = "x,y\n" + "".join(f"5,{label}\n" for label in labels.split() * 2)
    assert read(text).classes == classes.split()


# Left out


@pytest.mark.parametrize(
    "name, cells, first, result",
    [
        ("PassengerId", "123456", True, "an id"),
        ("user_id", "917364", False, "an id"),
        ("编号", "123456", True, "an id"),
        ("customerID", ["1001-AB", "2002-CD", "3003-EF"], True, "an id"),
        ("Unnamed: 0", "012345", False, "an id"),
        ("group_id", "123455", True, "numbers"),
        ("acid", "123456", True, "numbers"),
        ("", "012012", True, "an index"),
        ("", ["Fiat", "Volvo"], True, "an index"),
        ("Unnamed: 0", "012012", True, "an index"),
        ("index", "012012", True, "an index"),
        ("Serial No.", "123456", True, "an index"),
        ("No", "123456", True, "an index"),
        ("RowNumber", "123456", True, "an index"),
        ("index", "012345", False, "numbers"),
        ("", "012345", False, "numbers"),
        ("NO", "917364", True, "numbers"),
        ("row", "123456", True, "numbers"),
        ("atomic_number", "123456", True, "numbers"),
        ("body_mass_index", "917364", True, "numbers"),
    ],
)
def test_left_out_by_name(name, cells, first, result):
    assert fate(cells, name, first) == result
    assert len(read(with_column(cells, name, first), features=["1,2"]).features) == 2


def test_a_finger_is_no_index():
    dataset = read("thumb,index,middle,gesture\n9,12,80,fist\n70,85,82,open\n")
    assert names(dataset) == ["thumb", "index", "middle"]


def test_numbers_are_never_left_out_for_their_values():
    dataset = read("".join(f"{age},{age % 7},{age > 30}\n" for age in range(18, 48)))
    assert values(dataset)[0] == list(range(18, 48))
    assert "Kept column 1, though it may only name the rows." in notes(dataset)


@pytest.mark.parametrize(
    "cells, is_remarked",
    [
        ("12345", True),
        ("1234", False),
        ("12354", False),
        ("12347", False),
        ("12245", False),
        ([*range(19), 21], True),
        ([*range(19), 22], False),
        ("abcde", True),
        ("abcd", False),
        ("abcdee", False),
    ],
)
def test_a_column_that_may_only_name_the_rows(cells, is_remarked):
    assert ("Kept x" in notes(read(with_column(cells)))) == is_remarked


MONTHS = list(calendar.month_name)[1:]


@pytest.mark.parametrize(
    "cells, result",
    [
        (MONTHS + MONTHS[:6], "words"),
        (words(10), "words"),
        (words(11), "free text or codes"),
        (words(12) + ["x"] * 18, "words"),
        (words(12) + ["x"] * 17, "free text or codes"),
        (words(11, "remark ") + ["NA", ""] * 40, "free text or codes"),
        ([*"123456", "A 1", "B 2", "C 3", "D 4", "E 5"], "free text or codes"),
        (["Deck 1", "Deck 2", "Deck 3"] * 3, "words"),
        (["Jan 4", "10:30", "1990-1999"] * 3, "words"),
        (["2027-01-04", "soon"] * 3, "words"),
        (["2027-01-04", "2027-01-05", "soon"] * 3, "dates or times"),
    ],
)
def test_left_out_as_too_rare(cells, result):
    assert fate(cells) == result


@pytest.mark.parametrize(
    "date",
    ["2027-01", "04.01.1999", "4 September 2027", "Jan 4, 2027", "4/1/27", "10:30:00"],
)
def test_an_unmistakable_date(date):
    assert fate([date] * 2) == "dates or times"


def test_when_every_column_is_left_out_the_refusal_says_why():
    text = "id,day,y\n1,4/1/27,a\n2,5/1/27,b\n"
    refused(ValueError, "Left out id: an id; --features overrules.", read, text)


# The label


def one_hot(n_rows, n_classes=3, spelling="01"):
    lines = ["x," + ",".join("abc"[:n_classes])]
    for row in range(n_rows):
        bits = [spelling[row % n_classes == i] for i in range(n_classes)]
        lines.append(",".join([f"{row % 7}.5", *bits]))
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("spelling", ["01", ["0.00", "1.0e+00"], ["False", "TRUE"]])
def test_a_one_hot_label(spelling):
    dataset = read(one_hot(20, 3, spelling))
    assert dataset.label_columns == dataset.classes == ["a", "b", "c"]
    assert (dataset.labels, names(dataset)) == ([i % 3 for i in range(20)], ["x"])
    assert "Took a, b, c as a one-hot label" in notes(dataset)


@pytest.mark.parametrize(
    "text, last, group, labels",
    [
        ("x1,x2,y\n2,1,0\n3,0,1\n-1,1,0\n4,0,1\n", "y", "x2,y", [0, 1, 0, 1]),
        ("0,0,1\n0,1,0\n1,0,1\n1,1,0\n", "3", "2,3", [1, 0, 1, 0]),
        (one_hot(19), "c", "a,b,c", [i % 3 for i in range(19)]),
        (one_hot(40, 2), "b", "a,b", [0, 1] * 20),
    ],
)
def test_what_could_be_a_truth_table_is_asked_about(text, last, group, labels):
    question = f"--label {last}. If they are one label together, give --label {group}."
    refused(ValueError, question, read, text)
    assert len(read(text, label=last).features) == group.count(",") + 1
    together = read(text, label=group)
    assert (together.labels, len(together.features)) == (labels, 1)


def test_a_few_rows_of_a_one_hot_label_may_have_no_1():
    dataset = read(one_hot(19) + "9,0,0,0\n")
    assert (len(dataset.labels), names(dataset)) == (19, ["x"])
    assert "no label (all 0s): line 21" in notes(dataset)
    assert read(one_hot(37) + "9,0,0,0\n" * 2).label_columns == ["c"]
    assert "line 22" in notes(read(one_hot(20) + "9,,,\n"))


@pytest.mark.parametrize("row", ["9,1,0,1\n", "9,0,2,0\n"])
def test_columns_that_are_not_one_hot(row):
    assert read(one_hot(30) + row).label_columns == ["c"]
    refused(
        ValueError, "line 32: --label takes", read, one_hot(30) + row, label="a,b,c"
    )


def test_one_column_of_1s_is_not_one_hot():
    assert read("x,y\n5,0\n" + "7,1\n" * 19, header=True).classes == ["0", "1"]


def test_features_that_are_chosen_are_no_part_of_the_label():
    assert read(one_hot(30), features=["a"]).label_columns == ["c"]


@pytest.mark.parametrize(
    "spelling, n_rows, label, most",
    [
        ("{}.5", 3, "y", 2),
        ("{}.5", 12, "y", 6),
        ("{}.5", 99, "y", 10),
        ("{}", 6, None, 4),
        ("{}", 30, None, 15),
        ("{}", 99, None, 20),
        ("k{}", 6, None, 4),
        ("k{}", 60, None, 30),
        ("{}", 50, "y", 40),
        ("{}", 120, "y", 60),
    ],
)
def test_a_label_that_looks_like_a_measurement(spelling, n_rows, label, most):
    def table(n):
        return "x,y\n" + "".join(f"5,{spelling.format(i % n)}\n" for i in range(n_rows))

    assert len(read(table(most), label=label, header=True).classes) == most
    refused(ValueError, "a measurement", read, table(most + 1), label=label)


@pytest.mark.parametrize(
    "n, advice", [(40, "--label 2 if these are."), (41, "classes.")]
)
def test_naming_the_label_is_advised_only_if_it_would_help(n, advice):
    refused(ValueError, advice, read, "".join(f"5,{i}\n" for i in range(n)))


def test_na_as_a_label_is_a_gap_in_up_to_a_tenth_of_the_rows():
    rows = ["1,a\n", "2,b\n"] * 5
    assert len(read("".join(["x,y\n", *rows[:9], "3,NA\n"])).labels) == 9
    refused(ValueError, "is often 'NA'", read, "".join(["x,y\n", *rows[:8], "3,NA\n"]))


@pytest.mark.parametrize(
    "cells", [["2019-20", "2020-21"], ["2021 Q1", "Server 2019 R2"]]
)
def test_a_year_alone_makes_no_date(cells):
    rows = "".join(f"{cell},5,{y}\n" for cell, y in zip(cells * 3, "ab" * 3))
    assert [feature.name for feature in read("s,v,y\n" + rows).features] == ["s", "v"]
