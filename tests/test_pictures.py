import re
from xml.etree import ElementTree

import pytest
from helpers import ROOT, examples, refused

from gates import AND, PAIRS, XOR, Gate
from network import Network
from perceptron import Perceptron
from playground import draw
from playground.canvas import SIDE, colour, tint
from separable import separate


def elements(svg, name):
    return ElementTree.fromstring(svg).findall(f".//{{*}}{name}")


def words(svg):
    return [element.text for element in elements(svg, "text")]


def centre(polygon):
    corners = [point.split(",") for point in polygon.get("points").split()]
    return [sum(map(float, axis)) / len(corners) for axis in zip(*corners)]


def shade_at(svg, x, y):
    for path in elements(svg, "path"):
        for box in re.findall(r"M(\d+),(\d+)h(\d+)v(\d+)", path.get("d")):
            left, top, across, down = map(int, box)
            if left <= x < left + across and top <= y < top + down:
                return path.get("fill")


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


def test_more_features_give_a_confusion_table():
    rows, labels = [[1, 0, 0], [0, 1, 0], [0, 0, 1], [0, 0, 1]], [0, 1, 2, 2]
    network = Network([3, 3])
    losses = network.train(rows, labels, 200, 0.1)
    shown = "".join(words(draw(network, rows, labels, losses, classes="abc").svg))
    assert "aa100bb010cc002" in shown
    assert "loss" in shown


def test_one_point_and_no_line():
    assert elements(draw(Perceptron(2), [[0, 3]], [1]).svg, "line") == []


def test_bad_input():
    refused(TypeError, "Overlap", draw, separate([[1], [1]], [0, 1]), [[1]], [0])
    refused(ValueError, "4 rows but 1 labels", draw, AND, PAIRS, [0])
    refused(ValueError, "3 names", draw, AND, PAIRS, [0, 0, 0, 1], classes="abc")


def test_article_ones_figure(play, tmp_path):
    play.run("--textbook", "--svg", "a.svg")
    lines = elements((tmp_path / "a.svg").read_text(), "line")
    dashed = [line for line in lines if line.get("stroke-dasharray")]
    assert (len(dashed), len(lines)) == (23, 24)  # The first two miss the view.


@pytest.mark.parametrize("features", ["1", "1,2"])
def test_text_from_a_file_stays_text(play, tmp_path, features):
    file = play.write('<b>&,\x01y,k\n1,2,</text>\n5,3,"""&lt;"\n', "<&.csv")
    play.run(file, "--features", features, "--svg", "a.svg")
    shown = " ".join(words((tmp_path / "a.svg").read_text()))
    assert all(text in shown for text in ["</text>", '"&lt;', "<&.csv"])


def test_the_text_picture_puts_points_and_regions_in_place(play):
    output = play.text(play.write("a,b,y\n0,0,0\n0,1,0\n1,0,0\n1,1,1\n"))
    top, bottom = (re.search(rf"(?m)^ +{y}\+(.*)\|$", output)[1] for y in "10")
    assert re.fullmatch(r" +o +\.+x\.+", top)
    assert re.fullmatch(r" +o +o +", bottom)
