"""What a replay's frames show. tests/extra/test_browser.py presses its buttons."""

import html
import re
from xml.etree import ElementTree

import pytest
from helpers import ROOT, refused
from test_by_hand import LI_HANG, traced
from test_command import animals, as_csv
from test_pictures import centre

from gates import AND, PAIRS
from network import Network, scales_of
from perceptron import Perceptron
from playground import replay


class Page:
    """A replay's page: `pictures` and `words` have an entry for each frame."""

    def __init__(self, text):
        self.text = text
        halves = re.findall(r"(?s)<svg.*?</svg>", text)
        self.left, self.right = [ElementTree.fromstring(svg) for svg in halves]
        self.pictures = self.left.findall("{*}g[@data-frame]")
        self.words = [
            " ".join(frame.itertext())
            for frame in self.right.findall("{*}g[@data-frame]")
        ]


def watch(play, *arguments):
    play.run(*arguments, "--replay", "r.html")
    with open("r.html", encoding="utf-8") as file:
        return Page(file.read())


def ends(line):
    return [float(line.get(name)) for name in ["x1", "y1", "x2", "y2"]]


def assert_tells(words, row):
    number, epoch, line, label, x1, x2, score, w1, w2, bias = row
    assert f"Update {number} of 7, in epoch {epoch} Line {line}, label {label}" in words
    assert re.search(rf"x = \({x1}, {x2}\) score = .* = {score} That", words)
    assert re.search(rf"= \({w1}, {w2}\) b = \S+ [-+] 1 = {bias}\b", words)


def test_li_hangs_example_frame_by_frame(play):
    page, trace = watch(play, LI_HANG, "--by-hand"), traced(play, LI_HANG)
    assert len(page.pictures) == len(page.words) == 9
    (low_x, low_y), *others = sorted(centre(p) for p in page.left.findall("{*}polygon"))
    unit = others[1][0] - others[0][0]  # From (3, 3) to (4, 3).
    solid = None
    for picture, words, row in zip(page.pictures[1:], page.words[1:], trace):
        assert_tells(words, row)
        x1, x2, _, w1, w2, bias = [float(cell) for cell in row[4:]]
        ring = picture.find("{*}circle")
        place = [low_x + (x1 - 1) * unit, low_y - (x2 - 1) * unit]
        assert [float(ring.get("cx")), float(ring.get("cy"))] == pytest.approx(
            place, abs=0.5
        )
        faint = picture.find("{*}line[@stroke-dasharray]")
        assert (None if faint is None else ends(faint)) == solid
        found = picture.find("{*}line[@stroke-width]")
        solid = None if found is None else ends(found)
        assert (solid is None) == (w1 == w2 == 0) == ("There is no line" in words)
        for x, y in [solid[:2], solid[2:]] if solid else []:
            score = w1 * (1 + (x - low_x) / unit) + w2 * (1 + (low_y - y) / unit) + bias
            assert score == pytest.approx(0, abs=0.05)
            assert "rotate(-45.0)" in picture.find("{*}path[@transform]").get(
                "transform"
            )
    assert (
        "Settled at epoch 6, after 7 updates. w = (1, 1) and b = -3" in page.words[-1]
    )


def test_xor_goes_round(play):
    words = watch(play, "xor", "--by-hand").words
    sums = [each.partition("Line")[2] for each in words[1:-1]]
    assert sums[:4] == sums[4:] != []
    assert "cycle" in words[-1]


def test_the_last_frame_is_the_reports_model(play):
    page, (line,) = watch(play), play.json()["weights"]
    shown = re.findall(r"-?0\.\d+", page.words[-1])
    assert [float(x) for x in shown] == pytest.approx(
        [*line["weights"], line["bias"]], rel=1e-4
    )
    assert len(page.words) == play.json()["updates"] + 2
    assert len(page.text.encode()) < 1_000_000
    assert (
        re.findall(r"\w+://[^\"]*|src=|url\(", page.text)
        == ["http://www.w3.org/2000/svg"] * 2
    )


def test_a_line_out_of_view_says_so(play):
    page = watch(play, "--textbook")
    for picture, words in zip(page.pictures, page.words):
        assert ("out of view" in words) == (
            picture.find("{*}line[@stroke-width]") is None
        )
    assert "out of view" in page.words[0]


def test_a_long_run_is_sampled_and_says_so(play):
    page = watch(play, "--by-hand")
    assert (
        f"A sample: {len(page.words) - 2} of {play.json('--by-hand')['updates']:,}"
        in page.text
    )
    assert 150 < len(page.words) <= 302
    assert len(page.text.encode()) < 1_000_000


def test_a_network_shows_each_hidden_neurons_line(play):
    page = watch(play, "xor", "--hidden", 2, "--epochs", 9, "--rate", 0.5)
    assert [words.split(" of ")[0] for words in page.words[1:-1]] == [
        f"Epoch {n}" for n in range(1, 9)
    ]
    assert len(page.pictures[-1].findall("{*}line")) == 2
    markers = [float(c.get("cx")) for c in page.right.findall("{*}g/{*}circle")]
    assert (len(markers), markers) == (9, sorted(set(markers)))


@pytest.mark.parametrize("model", ["perceptron", "logistic", "network"])
@pytest.mark.parametrize("n_classes", [2, 3])
@pytest.mark.parametrize("features", ["1", "1,2", "1,2,3"])
def test_every_kind_of_run_changes_from_frame_to_frame(
    play, model, n_classes, features
):
    file = play.write(as_csv(animals(48, n_classes)))
    page = watch(
        play,
        file,
        "--model",
        model,
        "--features",
        features,
        "--epochs",
        3,
        "--rate",
        0.3,
    )
    first, *_, last = [
        "".join(ElementTree.tostring(e, "unicode") for e in p) for p in page.pictures
    ]
    assert first != last
    assert page.words[-1].startswith("The result")


def test_the_svg_shows_one_frame_at_a_time_with_no_script(play, tmp_path):
    play.run(LI_HANG, "--by-hand", "--replay", "r.svg")
    svg = (tmp_path / "r.svg").read_text("utf-8")
    timings = [
        a.get("keyTimes").split(";")[1:]
        for a in ElementTree.fromstring(svg).iterfind(".//{*}animate")
    ]
    assert [t[1] for t in timings[:-1]] == [t[0] for t in timings[1:]]
    assert (len(timings), "script" in svg) == (9, False)


@pytest.mark.parametrize("features", ["1", "1,2"])
def test_text_from_a_file_stays_text(play, features):
    file = play.write("<b>&,{y},k\n1,2,</script>\n5,3,<!--\n", "&{0}.csv")
    page = watch(play, file, "--features", features)
    shown = " ".join([*page.left.itertext(), *page.words])
    assert all(text in shown for text in ["</script>", "<!--", "<b>&", "&{0}.csv"])
    assert (page.text.count("</script>"), "<!--" in page.text) == (1, False)


def test_an_input_is_never_overwritten(play):
    file = play.write("1,a\n2,b\n", "table.html")
    assert "an input" in play.refusal(file, "--replay", file)


@pytest.mark.parametrize("is_pasted", [False, True])
def test_from_python_it_trains_a_copy_as_train_would(tmp_path, is_pasted):
    names = {"__name__": "cell"}
    exec((ROOT / "perceptron.py").read_text(), names)
    model = (names["Perceptron"] if is_pasted else Perceptron)(2)
    watched = replay(model, PAIRS, [0, 0, 0, 1], 25, 1)
    assert model.weights == [0, 0]
    updates = sum(epoch.updates for epoch in model.train(PAIRS, [0, 0, 0, 1], 25, 1))
    watched.save(tmp_path / "r.html")
    page = Page((tmp_path / "r.html").read_text("utf-8"))
    assert f"after {updates} updates. w = (2, 1) and b = -2" in page.words[-1]
    assert html.escape(page.text) in watched._repr_html_()
    refused(ValueError, "must end in", watched.save, tmp_path / "r.csv")


def test_a_network_from_python():
    rows = [[150], [160], [190], [200]]
    network = Network([1, 3, 2], scales=scales_of(rows))
    words = Page(replay(network, rows, [0, 0, 1, 1], 60, 0.1).html).words
    losses = network.train(rows, [0, 0, 1, 1], 60, 0.1)
    assert f"from {losses[0]:.3f} to {losses[-1]:.3f}" in words[-1]
    refused(TypeError, "does not learn", replay, AND, PAIRS, [0, 0, 0, 1])
    refused(ValueError, "epochs", replay, network, rows, [0, 0, 1, 1], 0)
