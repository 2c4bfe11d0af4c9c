"""What holds of the project as published, on Linux, though not of every copy."""

import subprocess
import sys

from helpers import LESSONS, ROOT, run
from test_docs import SLOW_COMMAND
from test_exercises import intact

from exercises.marking.command import FILE_OF


def test_the_top_level_is_just_the_lessons():
    assert sorted(path.stem for path in ROOT.glob("*.py")) == sorted(LESSONS)


def test_the_workbook_is_blank_and_lists_every_exercise():
    assert f"0 of {len(FILE_OF)} solved" in run("-m", "exercises").stdout
    assert intact(FILE_OF) == list(FILE_OF)
    files = [path.read_text() for path in (ROOT / "exercises").glob("lesson*.py")]
    assert "".join(files).count("\n    raise NotImplementedError\n") == len(FILE_OF)


def test_the_spiral_is_up_to_date(play, tmp_path):
    """A network's last digits depend on the maths library."""
    play.run(*SLOW_COMMAND.split()[3:])
    assert (tmp_path / "spiral.svg").read_text() == (
        ROOT / "docs/spiral.svg"
    ).read_text()


def test_a_closed_pipe_is_quiet():
    arguments = [sys.executable, "-m", "playground", "spiral", "--trace"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(arguments, cwd=ROOT, **pipes) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
