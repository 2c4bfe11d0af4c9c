"""Put a run's frames together, as a page to step through or an SVG that loops."""

import os
from html import escape

from playground.drawing.learning_curve import curve_plot, learning_curve
from playground.drawing.moving_pictures import MovingPicture, moving_picture
from playground.drawing.svg_elements import (
    COLOURS,
    FAINT,
    MARGIN,
    TOP,
    card,
    heading,
    tag,
    text,
)
from playground.learning.evaluation import Result
from playground.learning.recording import Recording
from playground.reporting.captions import Captions, Frame
from playground.reporting.layout import safe, wrap
from playground.saving import Path, ending, require_safe, save

LETTERS_ACROSS, LINE_HEIGHT, CURVE_HEIGHT = 46, 23, 130
PAGE = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>
body {{ margin: 0; background: white; color: #222; font: 18px sans-serif }}
main {{ display: flex; justify-content: center; align-items: flex-start }}
svg {{ width: 50%; height: calc(100vh - 72px) }}
nav {{ position: sticky; bottom: 0; display: flex; gap: 8px; align-items: center;
  padding: 12px; background: white }}
button {{ font: inherit; min-height: 44px; min-width: 4em }}
input {{ flex: 1; min-width: 0; height: 44px; margin: 0 }}
@media (orientation: portrait) {{
  main {{ flex-direction: column }}
  svg {{ width: 100%; height: auto }}
}}
</style>
<main data-seconds="{seconds}">
{pictures}
</main>
<nav>
<button id="back">Back</button>
<button id="play">Play</button>
<button id="next">Next</button>
<input id="slider" type="range" min="0" max="{last}" value="0" aria-label="Frame">
</nav>
<script>
{script}</script>
</html>
"""


class Replay:
    """Training, to watch. A notebook shows it inline; `html` and `svg` are its text."""

    def __init__(self, result: Result, recording: Recording, title: str) -> None:
        captions = Captions(result, recording)
        frames = captions.frames()
        picture = moving_picture(
            result, frames
        )  # First, since it may add to the words.
        picture.fixed.append(heading(title, picture.across))
        self.halves = [picture, moving_words(result, frames, captions.sampling())]
        self.title, self.n_frames = title, len(frames)
        self.seconds = round(max(0.12, min(2, 15 / len(frames))), 2)  # For each frame.

    @property
    def html(self) -> str:
        pictures = []
        for half in self.halves:
            groups = []
            for i, parts in enumerate(half.frames):
                shown = "inline" if i == self.n_frames - 1 else "none"
                groups.append(tag("g", "".join(parts), data_frame=i, display=shown))
            pictures.append(
                card(groups + half.fixed, half.across, half.down, self.title)
            )
        script = os.path.join(os.path.dirname(__file__), "replay.js")
        with open(script, encoding="utf-8") as file:
            return PAGE.format(
                title=escape(safe(self.title)),
                seconds=self.seconds,
                pictures="\n".join(pictures),
                last=self.n_frames - 1,
                script=file.read(),
            )

    @property
    def svg(self) -> str:
        """The last frame stays longest, and is what a viewer that cannot move shows."""
        left, right = self.halves
        shift = f"translate({left.across:g} 0)"
        whole, groups = self.n_frames * self.seconds + 3, []
        for i, (picture, words) in enumerate(zip(left.frames, right.frames)):
            is_last = i == self.n_frames - 1
            start, end = [f"{n * self.seconds / whole:.5f}" for n in [i, i + 1]]
            timing = tag(
                "animate",
                attributeName="display",
                values="none;inline" if is_last else "none;inline;none",
                keyTimes=f"0;{start}" if is_last else f"0;{start};{end}",
                calcMode="discrete",
                dur=f"{whole:.2f}s",
                repeatCount="indefinite",
            )
            parts = [timing, *picture, tag("g", "".join(words), transform=shift)]
            groups.append(
                tag("g", "".join(parts), display="inline" if is_last else "none")
            )
        groups += [*left.fixed, tag("g", "".join(right.fixed), transform=shift)]
        across, down = left.across + right.across, max(left.down, right.down)
        return card(groups, across, down, self.title) + "\n"

    def save(self, path: Path) -> None:
        require_safe(path, "save:", [".html", ".svg"])
        save(path, self.html if ending(path) == ".html" else self.svg)

    def _repr_html_(self) -> str:
        """In a frame of its own, so that several on a page do not share controls."""
        style = "width: 100%; height: 560px; border: 0"
        return f'<iframe style="{style}" srcdoc="{escape(self.html)}"></iframe>'


def broken(paragraph: str) -> list[str]:
    """Wrap a paragraph, starting a long equation's answer on a line of its own."""
    lines = wrap(paragraph, room=LETTERS_ACROSS)
    working, _, answer = paragraph.rpartition(" = (")
    if len(lines) == 1 or not working.startswith("w = "):
        return lines
    return wrap(working, room=LETTERS_ACROSS) + wrap(
        "= (" + answer, room=LETTERS_ACROSS
    )


def moving_words(result: Result, frames: list[Frame], sampling: str) -> MovingPicture:
    """Each frame's words, above the learning curve with a marker on it."""
    captions: list[list[tuple[int, str]]] = []  # Each line, with its indent.
    for frame in frames:
        captions.append([])
        for paragraph in frame.words:
            first, *rest = broken(paragraph)
            indent = 24 if "=" in first else 0
            captions[-1] += [(0, first), *[(indent, line) for line in rest]]
    top = TOP + LINE_HEIGHT * max(7, *[len(caption) for caption in captions]) + 30
    plot = curve_plot(result, 0, top, CURVE_HEIGHT)
    drawn = []
    for frame, caption in zip(frames, captions):
        parts = [
            text(
                MARGIN, TOP - 10, frame.title, "start", font_size=19, font_weight="bold"
            )
        ]
        for i, (indent, line) in enumerate(caption):
            down = TOP + LINE_HEIGHT * (i + 1)
            parts.append(text(MARGIN + indent, down, line, "start", font_size=16))
        if frame.epoch:
            x, y = plot.x(frame.epoch), plot.y(result.trained.curve[frame.epoch - 1])
            parts.append(tag("circle", cx=x, cy=y, r=7, fill=COLOURS[1]))
        drawn.append(parts)
    fixed = [
        *learning_curve(result, plot),
        text(MARGIN, 28, sampling, "start", fill=FAINT),
    ]
    return MovingPicture(
        drawn, fixed, max(plot.right + 24, 470), plot.bottom + 46 + MARGIN
    )
