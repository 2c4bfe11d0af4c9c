"""Show what a long run is doing, on a terminal only."""

import sys
import threading
import time

DELAY, INTERVAL = 1.0, 0.2  # seconds


class Progress:
    """Inside `with`, shows `status` on standard error once a second has passed."""

    def __init__(self, wanted: bool) -> None:
        self.status = "reading"
        self.finished = threading.Event()
        self.thread = threading.Thread(target=self.show, daemon=True)
        self.wanted = wanted and sys.stderr.isatty()

    def on_epoch(self, done: int, most: int) -> None:
        self.status = f"training: {done} of {most} epochs"

    def __enter__(self) -> "Progress":
        if self.wanted:
            self.thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.finished.set()
        if self.wanted:
            self.thread.join()

    def show(self) -> None:
        start, line = time.monotonic(), ""
        while not self.finished.wait(INTERVAL if line else DELAY):
            line = f"{self.status} ({time.monotonic() - start:.0f} s)".ljust(len(line))
            print("\r" + line, end="", file=sys.stderr, flush=True)
        if line:
            print("\r" + " " * len(line) + "\r", end="", file=sys.stderr, flush=True)
