import io
import sys

from exercises.marking.command import main

if __name__ == "__main__":
    if isinstance(sys.stdout, io.TextIOWrapper):  # A learner's text may not be ASCII.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
