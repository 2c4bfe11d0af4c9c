"""Show what a long run is doing, on a terminal only."""

import sys
import time

DELAY, INTERVAL = 1.0, 0.2  # seconds


class Progress:
    """One line on standard error. Each `show` replaces it, and `clear` removes it."""

    def __init__(self, wanted: bool) -> None:
        self.wanted = wanted and sys.stderr.isatty()
        self.line = ""
        self.due = time.monotonic() + DELAY

    def on_epoch(self, done: int, most: int) -> None:
        if time.monotonic() >= self.due:
            self.show(f"training: {done} of {most} epochs")
            self.due = time.monotonic() + INTERVAL

    def show(self, status: str) -> None:
        if self.wanted:
            self.line = status.ljust(len(self.line))
            print("\r" + self.line, end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self.line:
            self.show("")
            print("\r", end="", file=sys.stderr, flush=True)
