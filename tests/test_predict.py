"""The --predict file is read as the training file was."""

import pytest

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
