"""Put a replay in one SVG, which plays in a loop with no script."""

from playground.drawing.learning_curve import moving_curve
from playground.drawing.svg_elements import (
    FAINT,
    MARGIN,
    TOP,
    MovingPicture,
    card,
    heading,
    tag,
    text,
)
from playground.learning.evaluation import Result
from playground.reporting.captions import Frame
from playground.reporting.layout import NO_BREAK, wrap

LETTERS_ACROSS, LINE_HEIGHT = 48, 23
FEW_FRAMES, SECONDS_TO_READ_A_LINE = 40, 1.5


def looping_svg(
    result: Result,
    picture: MovingPicture,
    frames: list[Frame],
    title: str,
    small_print: str,
) -> str:
    """The last frame stays longest, and is what a viewer that cannot move shows."""
    words = [words_of(frame) for frame in frames]
    curve = moving_curve(
        result, frames, TOP + LINE_HEIGHT * max(7, *[len(w) for w in words]) + 10
    )
    beside = f"translate({picture.across:g} 0)"
    seconds = [max(0.12, 20 / len(frames))] * len(frames)
    if len(frames) <= FEW_FRAMES and result.plan.model == "perceptron":
        seconds = [SECONDS_TO_READ_A_LINE * len(lines) for lines in words]
    seconds[-1] += 3
    groups = []
    for i, parts in enumerate(picture.frames):
        right = tag("g", "".join(words[i] + curve.frames[i]), transform=beside)
        display = "inline" if i == len(frames) - 1 else "none"
        groups.append(
            tag("g", "".join([timing(i, seconds), *parts, right]), display=display)
        )
    across, down = picture.across + 490, max(picture.down, curve.down)
    fixed = [*curve.fixed, text(MARGIN, 28, small_print, "start", fill=FAINT)]
    groups += [*picture.fixed, heading(title, picture.across)]
    groups.append(tag("g", "".join(fixed), transform=beside))
    return card(groups, across, down, title) + "\n"


def still_svg(result: Result, picture: MovingPicture, last: Frame, title: str) -> str:
    """A loop of one frame."""
    return looping_svg(
        result, picture._replace(frames=picture.frames[-1:]), [last], title, ""
    )


def timing(frame: int, seconds: list[float]) -> str:
    whole = sum(seconds)
    start, end = sum(seconds[:frame]) / whole, sum(seconds[: frame + 1]) / whole
    return tag(
        "animate",
        attributeName="display",
        values="none;inline;none",
        keyTimes=f"0;{start:.5f};{end:.5f}",
        calcMode="discrete",
        dur=f"{whole:.2f}s",
        repeatCount="indefinite",
    )


def words_of(frame: Frame) -> list[str]:
    """An element for each line. A paragraph's later lines are indented."""
    lines = [
        text(MARGIN, TOP - 10, frame.title, "start", font_size=19, font_weight="bold")
    ]
    for paragraph in frame.words:
        for i, line in enumerate(wrap(paragraph, room=LETTERS_ACROSS)):
            x, y = MARGIN + 16 if i else MARGIN, TOP + LINE_HEIGHT * len(lines)
            lines.append(text(x, y, line.replace(NO_BREAK, " "), "start", font_size=16))
    return lines
