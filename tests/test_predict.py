"""The --predict file is read as the training file was."""

import pytest

from playground.reading.labels import class_of

SIZES = "id,size,colour,kind\n1,10,red,01\n2,30,red,01\n3,900,blue,+2\n4,950,red,+2\n"


@pytest.mark.parametrize(
    "new",
    [
        "id,size,colour,kind\n7,920,red,01\n8,20,red,\n",
        "COLOUR;Size\nred;920,5\nred;20\n",
        "7,920,red,01\n8,20,red,01\n",
        "7,920,red\n8,20,red\n",
        "920,red\n20,?\n",
    ],
)
def test_predict_takes_any_reasonable_file(play, new):
    arguments = [play.write(SIZES), "--predict", play.write(new, "new.csv")]
    assert play.text(*arguments) == "+2\n01\n"
    assert play.json(*arguments)["predictions"] == ["+2", "01"]


WORDS = "c,n,y\nred,1,no\nred,2,no\ndark blue,1,yes\ndark blue,2,yes\n"


@pytest.mark.parametrize(
    "training, new, labels",
    [
        ("h;y\n1,1;no\n1,2;no\n1,8;yes\n1,9;yes\n", "1,9\n1,1\n", "yes no"),
        ("h;y\n1,1;no\n1,9;yes\n", "y,h\nno,2.5\n", "yes"),
        (
            "a city,y\nNew York,us\nNew Delhi,in\n",
            "a city\nNew York\nNew Delhi\n",
            "us in",
        ),
        ("a;b;y\n1,5;225;no\n8,5;225;yes\n", "1,125;225\n", "no"),
        (WORDS, "dark blue,\nred,1\ndark blue,\nThe end\n", "yes no yes"),
        (WORDS, "dark blue,\n", "yes"),
        ("a,b,y\n1,1,lo\n2,2,lo\n3,3,lo\n9,9,hi\n", "a,b\n1,1\n,\n9,9\n", "lo lo hi"),
        ("a,y\n1,lo\n2,lo\n3,lo\n9,hi\n", "a\n9\n\n9\n\n\n", "hi lo hi"),
        ("1,1,lo\n9,9,hi\n", "p,q\n9,9\n", "hi"),
    ],
)
def test_predict_keeps_every_row_whole(play, training, new, labels):
    assert play.prose(play.write(training), "--predict", play.write(new, "n")) == labels


def test_predict_does_not_take_an_unseen_word_for_a_header(play):
    new = play.write("green,?\nred,1\n", "n")
    assert len(play.text(play.write(WORDS), "--predict", new).split()) == 2


@pytest.mark.parametrize("header", ["sky,air,go\n", ""])
def test_predict_never_labels_a_header_that_it_does_not_know(play, header):
    file = play.write(header + "sun,hot,no\nrain,hot,yes\nsun,cold,no\nrain,cold,yes\n")
    new = play.write("weather,warmth\nsun,hot\n", "n")
    assert "line 1 looks like a header" in play.refusal(file, "--predict", new)


def test_predict_a_single_row_with_an_unseen_category(play):
    output = play.run(play.write(SIZES), "--predict", play.write("990,pink", "new.csv"))
    assert output.out == "+2\n"
    assert "new.csv: Training never saw pink in colour" in output.err


@pytest.mark.parametrize(
    "new, message",
    [
        ("size,color\n1,red\n", "no column named colour"),
        ("1\n2\n", "line 1 needs training's 4 columns"),
        ("size,colour\nbig,red\n5,red\n", "line 2, size: 'big'"),
        ("size,colour\nbig,pink\n5,red\n", "line 2, size: 'big'"),
    ],
)
def test_predict_refusals(play, new, message):
    assert message in play.refusal(play.write(SIZES), "--predict", play.write(new, "n"))


def test_a_bare_row_is_read_in_the_order_of_features(play):
    file = play.write("length,width,shape\n9,1,long\n8,2,long\n1,9,wide\n2,8,wide\n")
    new = play.write("9,1\n", "n")
    output = play.run(file, "--features", "width,length", "--predict", new)
    assert output.out == "wide\n"
    assert "n: Took its columns to be width, length." in output.err
    assert play.text(file, "--predict", new) == "long\n"


@pytest.mark.parametrize("city", ["Los Angeles", "Mexico City"])
@pytest.mark.parametrize("header", ["city\n", ""])
def test_one_column_of_words_with_spaces(play, header, city):
    file = play.write(f"city,y\nNew York,a\n{city},b\nParis,c\n")
    new = play.write(f"{header}New York\n{city}\nParis\n", "n")
    assert play.prose(file, "--predict", new) == "a b c"


@pytest.mark.parametrize("header", ["h\n", ""])
def test_one_column_of_decimal_commas(play, header):
    file = play.write("h;y\n1,1;no\n1,2;no\n1,8;yes\n1,9;yes\n")
    assert play.prose(file, "--predict", play.write(f"{header}1,9\n", "n")) == "yes"


@pytest.mark.parametrize(
    "words, new, labels",
    [
        ("AA Aa aa", "aa Aa", "2 1"),
        ("AA Aa aa NA", "aa NA Aa", "2 3 1"),
        ("AA Aa aa", "Aa", "1"),
        ("no maybe yes", "YES Yes.", "2 2"),
    ],
)
def test_words_are_matched_as_training_matched_them(play, words, new, labels):
    rows = [f"{word},{i}" for i, word in enumerate(words.split())]
    file = play.write("\n".join(["w,y", *rows * 2]))
    new = play.write("\n".join(["w", *new.split()]), "n")
    assert play.prose(file, "--predict", new) == labels


def test_a_lone_word_is_matched_in_any_spelling(play):
    file = play.write("tick,y\nx,yes\n,no\nx,yes\n,no\n")
    output = play.run(file, "--predict", play.write("tick\nX\n", "n"))
    assert (output.out, "never saw" in output.err) == ("yes\n", False)


@pytest.mark.parametrize(
    "cell, classes, found",
    [
        ("YES.", ["No", "Yes"], 1),
        ("maybe", ["No", "Yes"], None),
        ("1.0", ["-1", "+1"], 1),
        ("2", ["0", "1"], None),
        ("Aa", ["AA", "Aa", "aa"], 1),
        ("aA", ["AA", "Aa", "aa"], None),
    ],
)
def test_which_class_a_cell_is(cell, classes, found):
    assert class_of(cell, classes) == found


def test_a_tick_is_matched_by_its_value(play):
    file = play.write("n,tick,y\n5,1,yes\n5,,no\n6,1.0,yes\n6,NA,no\n")
    result = play.json(file, "--predict", play.write("5,1.00\n5,nan\n", "n"))
    assert result["inputs"] == ["n", "tick=(gap)", "tick=1"]
    assert result["predictions"] == ["yes", "no"]
