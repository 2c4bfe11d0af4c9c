"""A replay: a moving picture, with words and the learning curve beside it."""

import base64
from html import escape

from playground.drawing.confusion_table import moving_confusion
from playground.drawing.moving_boundary import moving_boundary
from playground.drawing.moving_weights import moving_weights
from playground.drawing.replay_page import page
from playground.drawing.replay_svg import looping_svg, still_svg
from playground.learning.evaluation import Result
from playground.learning.recording import Recording
from playground.reporting.captions import Captions
from playground.saving import Path, ending, require_safe, save


class Replay:
    """Training, to watch. A notebook shows it inline; `html` and `svg` are its text."""

    def __init__(self, result: Result, recording: Recording, title: str) -> None:
        captions = Captions(result, recording)
        self.result, self.title = result, title
        self.small_print = captions.small_print()
        self.frames = captions.frames()
        if result.data.is_plane:  # This adds a remark to a frame that has no boundary.
            self.picture = moving_boundary(result, self.frames)
        elif result.plan.model == "perceptron":
            self.picture = moving_weights(result.data, self.frames, captions.figures)
        else:
            self.picture = moving_confusion(result, self.frames)

    @property
    def html(self) -> str:
        return page(
            self.result, self.picture, self.frames, self.title, self.small_print
        )

    @property
    def svg(self) -> str:
        return looping_svg(
            self.result, self.picture, self.frames, self.title, self.small_print
        )

    @property
    def last_frame(self) -> str:
        return still_svg(self.result, self.picture, self.frames[-1], self.title)

    def save(self, path: Path) -> None:
        require_safe(path, "save:", [".html", ".svg"])
        save(path, self.html if ending(path) == ".html" else self.svg)

    def _repr_svg_(self) -> str:
        return self.last_frame

    def _repr_html_(self) -> str:
        """In a frame of its own, so that several on a page do not share controls.

        The frame removes the picture after it. Where frames or scripts are stripped
        out, as on GitHub, the picture stays.
        """
        still = base64.b64encode(self.last_frame.encode()).decode()
        return (
            '<iframe style="width: 100%; height: 560px; border: 0" '
            f'srcdoc="{escape(self.html)}" onload="this.nextSibling?.remove()">'
            '</iframe><img alt="The last frame of a replay" '
            f'src="data:image/svg+xml;base64,{still}">'
        )
