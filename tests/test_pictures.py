import re
from xml.etree import ElementTree

import pytest
from helpers import ROOT, examples, refused

from gates import AND, PAIRS, XOR, Gate
from network import Network
from perceptron import Perceptron
from playground import draw
from playground.drawing.svg_elements import SIDE, colour, tint
from separable import separate


def elements(svg, name):
    return ElementTree.fromstring(svg).findall(f".//{{*}}{name}")


def words(svg):
    return [element.text for element in elements(svg, "text")]


def centre(polygon):
    corners = [point.split(",") for point in polygon.get("points").split()]
    return [sum(map(float, axis)) / len(corners) for axis in zip(*corners)]


def shade_at(svg, x, y):
    """Regions are convex shapes for a model of lines, and otherwise many boxes."""
    for path in ElementTree.fromstring(svg).findall("{*}path"):
        if path.get("fill") in [None, "none"]:
            continue
        for box in re.findall(r"M(\d+),(\d+)h(\d+)v(\d+)", path.get("d")):
            left, top, across, down = [int(number) for number in box]
            if left <= x < left + across and top <= y < top + down:
                return path.get("fill")
        if "h" not in path.get("d"):
            corners = [
                complex(*map(float, c.split(","))) for c in path.get("d")[1:-1].split()
            ]
            turns = [
                ((b - a).conjugate() * (complex(x, y) - a)).imag
                for a, b in zip(corners, corners[1:] + corners[:1])
            ]
            if min(turns) >= 0 or max(turns) <= 0:
                return path.get("fill")


def test_many_classes_each_get_their_region(play, tmp_path):
    rows = "0,0,a\n1,0,a\n5,1,b\n6,0,b\n3,7,c\n9,9,d\n"
    play.run(play.write(rows), "--svg", "a.svg")
    svg = (tmp_path / "a.svg").read_text()
    points = ElementTree.fromstring(svg).findall("{*}polygon")
    assert [shade_at(svg, *centre(p)) for p in points] == [
        tint(p.get("fill")) for p in points
    ]


def test_models_from_lessons_that_were_pasted():
    names = {"__name__": "cell"}
    for lesson in ["gates", "perceptron", "separable"]:
        exec((ROOT / f"{lesson}.py").read_text(), names)
    labels, theirs, ours = [0, 0, 0, 1], names["Perceptron"](2), Perceptron(2)
    pasted = draw(theirs, PAIRS, labels, theirs.train(PAIRS, labels))
    assert pasted.svg == draw(ours, PAIRS, labels, ours.train(PAIRS, labels)).svg
    for theirs, ours in [
        (names["AND"], AND),
        (names["separate"](PAIRS, labels), separate(PAIRS, labels)),
    ]:
        assert draw(theirs, PAIRS, labels).svg == draw(ours, PAIRS, labels).svg


@pytest.mark.parametrize(
    "model, labels",
    [
        (AND, [0, 0, 0, 1]),
        (XOR, [0, 1, 1, 0]),
        (Gate(0, 1, -0.5), [0, 1, 0, 1]),
        (separate(PAIRS, [1, 1, 0, 1]), [1, 1, 0, 1]),
    ],
)
def test_each_point_lies_in_its_own_region(model, labels):
    svg = draw(model, PAIRS, labels).svg
    points = ElementTree.fromstring(svg).findall("{*}polygon")
    assert len(points) == 4
    for point in points:
        assert shade_at(svg, *centre(point)) == tint(point.get("fill"))
    shapes = {p.get("fill"): len(p.get("points").split()) for p in points}
    assert shapes[colour(0)] != shapes[colour(1)]


def test_a_vertical_boundary_is_drawn_where_it_belongs():
    svg = draw(Perceptron.from_weights([1, 0], -0.25), PAIRS, [0, 0, 1, 1]).svg
    (line,) = elements(svg, "line")
    xs = sorted(centre(p)[0] for p in ElementTree.fromstring(svg).findall("{*}polygon"))
    x1, x2, y1, y2 = (float(line.get(name)) for name in ["x1", "x2", "y1", "y2"])
    assert x1 == x2 == pytest.approx(0.75 * xs[0] + 0.25 * xs[-1], abs=0.2)
    assert abs(y1 - y2) == SIDE
    assert shade_at(svg, x1 - 2, 200) != shade_at(svg, x1 + 2, 200)


def test_saving_and_notebooks(tmp_path):
    rows, labels = examples(ROOT / "data.csv")
    model = Perceptron(2)
    picture = draw(model, rows, labels, model.train(rows, labels), names=["a", "b"])
    picture.save(tmp_path / "p.svg")
    assert (tmp_path / "p.svg").read_text() == picture._repr_svg_()
    assert {"a", "b", "updates", "class 0", "final line"} <= set(words(picture.svg))


def test_saving_never_replaces_a_table(tmp_path):
    (tmp_path / "t.csv").write_text("1,a")
    refused(
        ValueError, "must end in", draw(AND, PAIRS, [0] * 4).save, tmp_path / "t.csv"
    )
    assert (tmp_path / "t.csv").read_text() == "1,a"


def test_more_features_give_a_confusion_table():
    rows, labels = [[1, 0, 0], [0, 1, 0], [0, 0, 1], [0, 0, 1]], [0, 1, 2, 2]
    network = Network([3, 3])
    losses = network.train(rows, labels, 200, 0.1)
    shown = "".join(words(draw(network, rows, labels, losses, classes="abc").svg))
    assert "Rows by class112aabbcc" in shown
    assert "loss" in shown


def test_one_point_and_no_line():
    assert elements(draw(Perceptron(2), [[0, 3]], [1]).svg, "line") == []


def test_bad_input():
    refused(TypeError, "Overlap", draw, separate([[1], [1]], [0, 1]), [[1]], [0])
    refused(ValueError, "4 rows and 1 labels", draw, AND, PAIRS, [0])
    refused(ValueError, "3 names", draw, AND, PAIRS, [0, 0, 0, 1], classes="abc")


def test_article_ones_figure(play, tmp_path):
    play.run("--textbook", "--svg", "a.svg")
    lines = elements((tmp_path / "a.svg").read_text(), "line")
    dashed = [line for line in lines if line.get("stroke-dasharray")]
    assert (len(dashed), len(lines)) == (23, 24)  # The first two miss the view.


@pytest.mark.parametrize("features", ["1", "1,2"])
def test_text_from_a_file_stays_text(play, tmp_path, features):
    file = play.write('<b>&,\x01y,k\n1,2,</text>\n5,3,"""&lt;"\n', "&lt;.csv")
    play.run(file, "--features", features, "--svg", "a.svg")
    shown = " ".join(words((tmp_path / "a.svg").read_text()))
    assert all(text in shown for text in ["</text>", '"&lt;', "&lt;.csv"])


def test_the_text_picture_puts_points_and_regions_in_place(play):
    output = play.text(play.write("a,b,y\n0,0,0\n0,1,0\n1,0,0\n1,1,1\n"))
    top, bottom = (re.search(rf"(?m)^ +{y}\+(.*)\|$", output)[1] for y in "10")
    assert re.fullmatch(r" +o +\.+x\.+", top)
    assert re.fullmatch(r" +o +o +", bottom)
