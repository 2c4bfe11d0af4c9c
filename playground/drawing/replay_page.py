"""Put a replay on one HTML page, to step through."""

import os
from html import escape

from playground.drawing.learning_curve import moving_curve
from playground.drawing.svg_elements import MovingPicture, card, tag
from playground.learning.evaluation import Result
from playground.reporting.captions import Frame
from playground.reporting.layout import NO_BREAK, safe

HEADING = 40  # The room that a picture leaves for one, which a page has no use for.
PAGE = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>
body {{ margin: 0; height: 100vh; height: 100dvh; display: flex; flex-direction: column;
  background: white; color: #222; font: clamp(15px, 2.7vmin, 26px)/1.3 sans-serif }}
main {{ flex: 1; min-height: 0; display: flex }}
main > svg {{ flex: none; width: 50%; height: 100% }}
section {{ flex: 1; min-height: 0; display: flex; flex-direction: column;
  padding: 0 12px; overflow: auto; overflow-wrap: anywhere }}
section svg {{ flex: none; width: min(24em, 100%); height: auto; margin-top: auto }}
header {{ margin-top: 6px }}
header, small {{ color: #666; font-size: max(13px, 0.8em) }}
h2 {{ font-size: 1.15em; margin: 0.4em 0 }}
p {{ margin: 0.25em 0; padding-left: 1em; text-indent: -1em }}
span {{ white-space: nowrap }}
nav {{ display: flex; flex-wrap: wrap; gap: 0 8px; align-items: center;
  padding: 4px 12px; border-top: 1px solid #ddd }}
button {{ font: inherit; min-height: 44px; min-width: 4em }}
input {{ flex: 1; min-width: 0; height: 44px; margin: 0 }}
@media (orientation: portrait) {{
  main {{ flex-direction: column }}
  main > svg {{ width: 100%; height: auto; max-height: 56% }}
  header {{ order: 1 }}
  small {{ width: 100% }}
}}
@media (hover: none) and (pointer: coarse) {{ small {{ display: none }} }}
</style>
<main data-seconds="{seconds}">
{picture}
<section>
<header>{title}. {small_print}</header>
{words}
{curve}
</section>
</main>
<nav>
<button id="back">Back</button>
<button id="play">Play</button>
<button id="next">Next</button>
<input id="slider" type="range" min="0" max="{last}" value="0" aria-label="Frame"
  autocomplete="off">
<small>Keys: ← and → step, and space plays.</small>
</nav>
<script>
{script}</script>
</html>
"""


def page(
    result: Result,
    picture: MovingPicture,
    frames: list[Frame],
    title: str,
    small_print: str,
) -> str:
    with open(
        os.path.join(os.path.dirname(__file__), "replay.js"), encoding="utf-8"
    ) as file:
        script = file.read()
    return PAGE.format(
        title=escape(safe(title)),
        small_print=small_print,
        seconds=round(max(0.12, min(3, 25 / len(frames))), 2),  # For each frame.
        picture=as_svg(picture, title, HEADING),
        words="\n".join(one_at_a_time("div", [as_html(frame) for frame in frames])),
        curve=as_svg(moving_curve(result, frames, top=12), "Learning curve", 0),
        last=len(frames) - 1,
        script=script,
    )


def one_at_a_time(element: str, contents: list[str]) -> list[str]:
    """The script chooses which to show. With no script, it is the last."""
    elements = []
    for i, content in enumerate(contents):
        style = "" if i == len(contents) - 1 else "display:none"
        elements.append(tag(element, content, data_frame=i, style=style))
    return elements


def as_svg(picture: MovingPicture, title: str, cropped: int) -> str:
    groups = one_at_a_time("g", ["".join(parts) for parts in picture.frames])
    return card(groups + picture.fixed, picture.across, picture.down, title, cropped)


def as_html(frame: Frame) -> str:
    html = tag("h2", frame.title)
    for paragraph in frame.words:
        words = escape(safe(paragraph)).split(" ")
        for i, word in enumerate(words):
            if NO_BREAK in word:
                words[i] = tag("span", word.replace(NO_BREAK, " "))
        html += tag("p", " ".join(words))
    return html
