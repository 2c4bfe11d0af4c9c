"""Train the lessons' models on a table, and draw them.

Data flows one way, and command.py drives it:

    read     source.py, numerals.py, layout.py, table.py, dataset.py, samples.py
    prepare  prepare.py
    train    training.py; verdict.py and predict.py put the result to use
    report   report.py, tracing.py, text.py, progress.py
    draw     scene.py, terminal.py, svg.py, picture.py
"""

from playground.picture import Picture, draw

__all__ = ["Picture", "draw"]
