"""What a replay's frames show. tests/extra/test_browser.py presses its buttons."""

import base64
import html
import random
import re
from fractions import Fraction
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
        words = re.findall(r"(?m)^<div data-frame.*", text)
        frames = [ElementTree.fromstring(each) for each in words]
        self.paragraphs = [["".join(p.itertext()) for p in frame] for frame in frames]
        self.words = [" ".join(paragraphs) for paragraphs in self.paragraphs]


def watch(play, *arguments):
    play.run(*arguments, "--replay", "r.html")
    with open("r.html", encoding="utf-8") as file:
        return Page(file.read())


def ends(line):
    return [float(line.get(name)) for name in ["x1", "y1", "x2", "y2"]]


def assert_tells(words, row):
    number, epoch, line, label, x1, x2, score, w1, w2, bias = row
    assert f"Update {number} of 7, in epoch {epoch} Row {line} of the file" in words
    assert re.search(
        rf"label {label}: x = \({x1}, {x2}\) score = .* = {score} L", words
    )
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
        assert (solid is None) == (w1 == w2 == 0) == ("no line is drawn" in words)
        for x, y in [solid[:2], solid[2:]] if solid else []:
            score = w1 * (1 + (x - low_x) / unit) + w2 * (1 + (low_y - y) / unit) + bias
            assert score == pytest.approx(0, abs=0.05)
            assert "rotate(-45.0)" in picture.find("{*}path[@transform]").get(
                "transform"
            )
    assert (
        "Settled at epoch 6, after 7 updates. w = (1, 1) and b = -3" in page.words[-1]
    )


def test_xor_says_where_it_comes_round_and_why(play):
    page = watch(play, "xor", "--by-hand")
    assert [i for i, words in enumerate(page.words) if "for ever" in words] == [
        4,
        5,
        6,
        7,
        8,
    ]
    assert "back where they were at the start" in page.words[4]
    assert "back where they were after update 4" in page.words[8]
    verdict = "With these features, no line gets every row right"
    assert page.paragraphs[-1][-1] == verdict + "."
    assert verdict in play.prose("xor", "--by-hand")
    assert verdict in Page(replay(Perceptron(2), PAIRS, [0, 1, 1, 0]).html).words[-1]


@pytest.mark.parametrize(
    "table, options, verdict",
    [
        ("10,a\n11,b\n", "--by-hand --epochs 2", "There is a line that gets every row"),
        ("1,a\n2,b\n", "--fixed-bias", "right, if the bias is free to move."),
        ("0,a\n2,b\n5,c\n", "--separable", "parts them from the rest: b."),
        ("0,a\n2,b\n5,a\n", "--separable --hidden 2", "no line gets every row right"),
        ("0,a\n2,b\n5,a\n", "--predict t.csv", "no line gets every row right"),
    ],
)
def test_any_verdict_ends_the_replay(play, table, options, verdict):
    assert (
        verdict in watch(play, play.write(table), *options.split()).paragraphs[-1][-1]
    )


def value_of(text):
    """Work out a sum from a page, in fractions. A vector comes back as a list."""
    text = re.sub(r"\(from .*\)", "", text).replace("×", "*")
    if "," not in text:
        return eval(re.sub(r"[\d.]+(e-\d+)?", r"F('\g<0>')", text), {"F": Fraction})
    vectors = [each.split(", ") for each in re.findall(r"\((.*?)\)", text)]
    pattern = re.sub(r"\(.*?\)", "({})", text)
    return [value_of(pattern.format(*entries)) for entries in zip(*vectors)]


@pytest.mark.parametrize("n_inputs", [2, 5, 20])
@pytest.mark.parametrize("n_classes", [2, 3])
@pytest.mark.parametrize(
    "options", ["--rate 1", "--by-hand --rate 0.1", "--fixed-bias"]
)
def test_every_sum_on_the_page_adds_up(play, n_inputs, n_classes, options):
    generator = random.Random(n_inputs)
    rows = [generator.choices([0, 0, 1, -1, 2.5], k=n_inputs) for _ in range(9)]
    play.write(as_csv([[*row, "abc"[i % n_classes]] for i, row in enumerate(rows)], ""))
    page = watch(play, "t.csv", *options.split(), "--epochs", 3)
    close = 0.15 if options == "--rate 1" else 0  # Only then are the figures rounded.
    for paragraphs in page.paragraphs[1:-1]:
        text = re.sub(r"\n(?=[-+=] )", " ", "\n".join(paragraphs))
        sums = re.findall(r"(?m)(?:^(?:w|b|score) =|scores) (.*) = (.*)", text)
        per_line = 1 if options == "--fixed-bias" else 2
        assert len(sums) == (1 + per_line if n_classes == 2 else 3 + 2 * per_line)
        for working, answer in sums:
            assert value_of(working) == pytest.approx(
                value_of(answer), rel=0, abs=close
            )
    assert "…" not in page.text


FRUIT = "w,h,fruit\n7,7,apple\n5,8,lemon\n3,3,plum\n8,7,apple\n6,9,lemon\n4,3,plum\n"


def test_three_classes_can_be_followed(play):
    page = watch(play, play.write(FRUIT), "--by-hand")
    assert page.paragraphs[1][2:7] == [
        "apple scores 0×5 + 0×8 + 0 = 0",
        "lemon scores 0×5 + 0×8 + 0 = 0",
        "plum scores 0×5 + 0×8 + 0 = 0",
        "The top score is a tie, so the first, apple, wins.",
        "It should be lemon, so add to lemon:",
    ]
    assert "lemon has the highest score" in page.words[2]
    for line in play.json("t.csv", "--by-hand")["weights"]:
        w1, w2 = line["weights"]
        answer = f"{line['class']}: w = ({w1:g}, {w2:g}) and b = {line['bias']:g}"
        assert answer in page.paragraphs[-1]
        assert f"{line['class']}: w = (0, 0) and b = 0" in page.paragraphs[0]
    solid = []
    for picture, words in zip(page.pictures[:-1], page.words):
        assert [ends(e) for e in picture.findall("{*}line[@stroke-dasharray]")] == solid
        solid = [ends(e) for e in picture.findall("{*}line[@stroke-width]")]
        assert (solid == []) == ("No boundary is in view" in words)
        assert len(solid) <= 3
    assert len(solid) >= 2


def test_many_features_show_each_classs_weights_by_name(play):
    header = "sepal length (cm),b,c,kind\n"
    file = play.write(header + "1,2,0,u\n3,1,5,v\n0,4,7,w\n")
    page = watch(play, file, "--by-hand")
    names = [text.text for text in page.left.findall("{*}text")]
    assert names[1:] == ["u", "v", "w", "sepal length (cm)", "b", "c", "(bias)"]
    first = [text.text for text in page.pictures[1].findall("{*}text")]
    assert first == "-3 -1 -5 -1 3 1 5 1 0 0 0 0".split()


def test_of_many_inputs_those_that_are_not_0_are_named(play):
    rows = [[0] * 13 + [5, 0, "a"], [0] * 6 + [2] + [0] * 7 + [7, "b"]]
    words = watch(play, play.write(as_csv(rows, "")), "--by-hand").words
    assert "all 0 but for column 7, column 15: x = (2, 7)" in words[2]


def test_figures_have_the_digits_to_show_a_small_step():
    start = Perceptron.from_weights([1, 0], 2)
    words = Page(replay(start, [[12345.6, 1]], [0], 1, 0.0001).html).words
    assert "x = (12346, 1)" in words[1]
    assert "b = 2 - 0.0001 = 1.9999" in words[1]


def test_the_row_is_shown_as_the_file_has_it_and_then_scaled(play):
    page = watch(play, play.write("x,y,k\n10.125,3,a\n20,5,b\n40,4,a\n"))
    assert any(
        "Row 2 of the file has label a: (10.125, 3) Scaled, that is x = (-1.07, -1.22)"
        in words
        for words in page.words
    )
    assert "<span>x = (-1.07, -1.22)</span>" in page.text


def test_what_floats_leave_of_a_zero_is_written_0(play):
    generator = random.Random(1)
    rows = [generator.choices("uvw", k=2) + [generator.choice("ab")] for _ in range(30)]
    file = play.write(as_csv(rows, "p,q,y\n"))
    text = watch(play, file, "--rate", 0.1).text + play.text(
        file, "--rate", 0.1, "--trace"
    )
    assert not re.search(r"\de-1\d", text)
    start = Perceptron.from_weights([0.1, 0.2], -0.3)
    words = Page(replay(start, [[1, 1], [9, 9]], [0, 1]).html).words[1]
    assert "= 0 Floats leave it a hair above 0." in words


def test_it_follows_a_courses_rules(play):
    options = "--start 0.3,-0.1,-0.2 --fixed-bias --rate 0.1 --at-zero 1 --every-row"
    words = watch(play, ROOT / "docs" / "and.csv", *options.split()).words
    assert (len(words), "w = (0.3, -0.1) and b = -0.2" in words[0]) == (22, True)
    assert "= (0.2, -0.1) b is fixed at -0.2" in words[3]
    assert "= 0 Label 1 needs a score of 0 or more, so this row is right" in words[-2]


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
    whole = float(re.search(r'dur="(.*?)s"', svg)[1])
    assert min(float(end) - float(start) for start, end in timings[1:]) * whole > 7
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
    stripped = re.sub(r"(?s)<iframe.*</iframe>", "", watched._repr_html_())
    still = base64.b64decode(re.fullmatch(r'<img .*base64,(.*)">', stripped)[1])
    assert "w = (2, 1) and b = -2" in "".join(ElementTree.fromstring(still).itertext())
    refused(ValueError, "must end in", watched.save, tmp_path / "r.csv")


def test_a_network_from_python():
    rows = [[150], [160], [190], [200]]
    network = Network([1, 3, 2], scales=scales_of(rows))
    words = Page(replay(network, rows, [0, 0, 1, 1], 60, 0.1).html).words
    losses = network.train(rows, [0, 0, 1, 1], 60, 0.1)
    assert f"from {losses[0]:.3f} to {losses[-1]:.3f}" in words[-1]
    refused(TypeError, "does not learn", replay, AND, PAIRS, [0, 0, 0, 1])
    refused(ValueError, "epochs", replay, network, rows, [0, 0, 1, 1], 0)
