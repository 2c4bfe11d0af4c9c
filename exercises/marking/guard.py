"""Keep a learner's code from hanging the marker, or from printing without end."""

import _thread
import contextlib
import io
import signal
import sys
import threading
from collections.abc import Iterator

SECONDS = 3.0  # For each check.
CHARACTERS = 1000  # The most that is shown of any output.


class Screen(io.StringIO):
    """Keeps the start of what is printed."""

    def write(self, text: str) -> int:
        room = CHARACTERS - self.tell()
        super().write(text[:room])
        return len(text)


@contextlib.contextmanager
def unattended(screen: Screen) -> Iterator[None]:
    """Print to this screen. input() and breakpoint() find no keyboard: EOFError."""

    def refuse_to_debug() -> None:
        raise EOFError

    usual = sys.stdin, sys.stdout, sys.stderr, sys.breakpointhook
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), screen, screen
    sys.breakpointhook = refuse_to_debug
    try:
        yield
    finally:
        sys.stdin, sys.stdout, sys.stderr, sys.breakpointhook = usual


@contextlib.contextmanager
def time_limit() -> Iterator[None]:
    """When time is up, press Ctrl-C. A thread does it, as Windows has no alarms."""
    if sys.platform == "emscripten":  # Python in a browser has no threads, so no limit.
        yield
        return
    finished = threading.Event()

    def watch() -> None:
        seconds = SECONDS
        while not finished.wait(seconds):
            _thread.interrupt_main()
            seconds = 0.1  # And again, in case a bare `except` caught it.

    # A job in the background starts out deaf to Ctrl-C.
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        finished.set()
        watcher.join()
        signal.signal(signal.SIGINT, usual)
