"""The workbook's command: what it shows, and that nothing leaves a learner stuck."""

import shutil
import signal
import sys

import pytest
from helpers import LESSONS, ROOT, run
from test_exercises import BLANK, FILE_OF, changed, needs, workbook

from exercises.marking import guard
from exercises.marking.command import main
from exercises.marking.hints import HINTS
from exercises.marking.marker import answer, mark_file

pytestmark = needs(*FILE_OF)


@pytest.fixture
def ask(tmp_path, capsys):
    """Write a workbook that is right but for these bodies, and run the command."""

    def ask(*arguments, **bodies):
        if bodies or not (tmp_path / "lesson1.py").exists():
            workbook(tmp_path, **bodies)
        status = main(list(arguments), tmp_path)
        output = capsys.readouterr()
        assert (output.out if status == 2 else output.err) == ""
        return status, output.out + output.err

    return ask


def place(folder, code):
    lines = [line.strip() for line in (folder / "lesson2.py").read_text().splitlines()]
    return f"in your lesson2.py, line {lines.index(code) + 1}: {code}"


def test_progress_hints_and_answers(ask):
    status, text = ask(my_softmax="return scores")
    assert status == 1
    assert "lesson3.py [x] [ ] [x] [x]\n" in text and "21 of 22 solved" in text
    assert "Expected: [0.6652, 0.2447, 0.09]\nGot:      [2, 1, 0]" in text
    assert ask("hint") == (0, f"my_softmax: {HINTS['lesson3.py']['my_softmax']}\n")
    assert ask("answer", "lesson3") == (0, answer("my_softmax"))
    assert ask("answer", "centred") == (0, answer("centred"))
    status, text = ask("centred")
    assert (status, text.splitlines()[-1]) == (0, "Solved.")


def test_a_finished_workbook(ask):
    status, text = ask()
    assert status == 0
    assert text.endswith("22 of 22 solved.\n\nThat is all of them. Well done!\n")


def test_one_lesson(ask):
    status, text = ask("lesson3", and_gate=BLANK, scores_for=BLANK)
    assert status == 1
    assert text.startswith("lesson3.py [x] [x] [ ] [x]\n3 of 4 solved.\n\nscores_for,")
    assert text.endswith("-m exercises answer lesson3\n")
    assert ask("exercises/lesson3.py") == (status, text)
    status, text = ask("lesson4")
    assert (status, text.splitlines()[-1]) == (0, "That is all of lesson4. Well done!")


def test_the_harder_exercises_come_last(ask):
    status, text = ask(averaged=BLANK, centred=BLANK)
    assert (status, "\ncentred, in exercises" in text) == (1, True)
    assert "[x] [ ]* [x] [x]\n" in text and "optional:\n  averaged\n" in text
    assert ask("answer", averaged=BLANK) == (0, answer("averaged"))


@pytest.mark.parametrize(
    "arguments, complaint",
    [
        (["centered"], "called 'centered'. Did you mean centred?"),
        (["hint", "leson3"], "Did you mean lesson3?"),
        (["hnt", "trick"], "Did you mean hint?"),
        (["xyz"], "called 'xyz'.\n"),
        ([""], "called ''.\n"),
        (["trick", "hint"], "one NAME at most"),
    ],
)
def test_a_mistyped_name_is_called_that(ask, arguments, complaint):
    status, text = ask(*arguments)
    assert (status, complaint in text) == (2, True)


@pytest.mark.parametrize(
    "platform, executable, on_path, command",
    [
        ("win32", "/Python/python.exe", ["py", "python"], "py"),
        ("win32", "/conda/python.exe", ["python"], "python"),
        ("linux", "/bin/python3", ["py", "python3"], "python3"),
        ("linux", "/bin/pypy3", ["pypy3"], "pypy3"),
        ("linux", "/opt/python3.9", ["python3"], "/opt/python3.9"),
    ],
)
def test_commands_are_spelled_for_the_system(
    ask, monkeypatch, platform, executable, on_path, command
):
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr(sys, "executable", executable)
    monkeypatch.setattr(shutil, "which", on_path.__contains__)
    assert f" {command} -m exercises hint" in ask("lesson1", and_gate=BLANK)[1]
    assert f"\n{command} -m exercises hint" in ask("--help")[1]


@pytest.mark.parametrize(
    "body, words",
    [
        ("return 1 +", "SyntaxError"),
        ("return 1 / 0", "ZeroDivisionError"),
        ("raise SystemExit", "SystemExit"),
        ("raise KeyboardInterrupt", "was stopped"),
        ("return trick(weights, bias, inputs, label, rate)", "RecursionError"),
        ("input('Go on? ')", "Printed:\nGo on?"),
        ("breakpoint()", "cannot answer input() or breakpoint()"),
    ],
)
def test_a_learners_error_is_reported_with_its_line(tmp_path, ask, body, words):
    status, text = ask("lesson2", trick=body)
    assert (status, "\ntrick, in exercises" in text, words in text) == (1, True, True)
    assert text.count(place(tmp_path, body)) == 1


def test_a_later_exercise_is_not_blamed_for_an_earlier_one(ask):
    body = changed("predict", "return 1", "inputs.append(1); return 1")
    assert "it changed its argument" in ask("predict", predict=body)[1]
    text = ask("train")[1]
    assert "it calls trick, so solve that first" in text and "changed" not in text


@pytest.mark.parametrize(
    "body",
    [
        "while True: pass",
        "while True: print(1)",
        "while True: print(weights, end='')",
        "while True:\n    try: input()\n    except: continue",
    ],
)
def test_an_endless_loop_is_stopped(tmp_path, ask, monkeypatch, body):
    monkeypatch.setattr(guard, "SECONDS", 0.2)
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)  # As in a background job.
    try:
        status, text = ask("predict", predict=body)
    finally:
        assert signal.signal(signal.SIGINT, usual) == signal.SIG_IGN
    assert (status, "Does a loop never end?" in text) == (1, True)
    assert any(place(tmp_path, line.strip()) in text for line in body.splitlines())
    assert len(text.splitlines()) < 40 and len(text) < 2000


def test_a_loop_is_reported_even_if_its_exercise_is_not_next(tmp_path, ask):
    text = ask("lesson2", dual_form="raise KeyboardInterrupt", third_input=BLANK)[1]
    assert "dual_form held up the marking" in text and "\nthird_input, in" in text
    assert place(tmp_path, "raise KeyboardInterrupt") in text


@pytest.mark.parametrize(
    "right, wrong",
    [("def one_hot", "def onehot"), (">>> one", ">>>one"), ("[[0, 1], [1, 0]]", "?")],
)
def test_a_damaged_brief_is_called_that(tmp_path, ask, right, wrong):
    path = workbook(tmp_path) / "lesson4.py"
    path.write_text(path.read_text().replace(right, wrong))
    assert "one_hot or its docstring is damaged" in ask("lesson4")[1]


def test_it_needs_nothing_installed_and_prints_any_text(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "exercises", tmp_path / "exercises")
    for lesson in LESSONS:
        shutil.copy(ROOT / f"{lesson}.py", tmp_path)
    bodies = {**dict.fromkeys(FILE_OF, BLANK), "and_gate": "print(chr(0x3C3))"}
    workbook(tmp_path / "exercises", **bodies)
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    result = run("-S", "-m", "exercises", cwd=tmp_path)
    assert (result.returncode, result.stderr) == (1, "")
    assert "0 of 22 solved" in result.stdout and "Printed:\n\\u03c3" in result.stdout


def test_it_marks_in_a_browser_which_has_no_threads(monkeypatch):
    monkeypatch.setattr("sys.platform", "emscripten")
    monkeypatch.setattr("threading.Thread", None)
    marks = mark_file(ROOT / "exercises" / "lesson4.py", ["one_hot"])
    assert "Tried:    running" not in marks["one_hot"].problem
