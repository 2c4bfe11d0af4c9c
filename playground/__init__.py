"""Train the lessons' models on a table, and draw them.

Data flows one way, and command.py drives it:

    read     source.py, numerals.py, layout.py, table.py, columns.py, dataset.py;
             samples.py and options.py supply the input
    prepare  prepare.py
    train    training.py; verdict.py and predict.py put the result to use
    report   report.py, tracing.py, text.py, progress.py
    draw     scene.py, terminal.py, canvas.py, svg.py, picture.py
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playground.picture import Picture, draw

__all__ = ["Picture", "draw"]


def __getattr__(name: str) -> object:
    """Load the drawing code when it is asked for, since start-up is most of a run."""
    if name not in __all__:
        raise AttributeError(f"module 'playground' has no attribute '{name}'")
    from playground import picture

    return getattr(picture, name)
