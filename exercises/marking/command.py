"""Show progress, then one exercise: its mark, its hint or its answer."""

import difflib
import shutil
import sys
from pathlib import Path

import exercises
from exercises.marking.hints import HARDER, HINTS
from exercises.marking.marker import Mark, answer, mark_file

FOLDER = Path(exercises.__file__).parent
FILE_OF = {name: file for file in HINTS for name in HINTS[file]}
LESSONS = [Path(file).stem for file in HINTS]
REQUESTS = ["hint", "answer"]


def main(arguments: list[str], folder: Path = FOLDER) -> int:
    if "-h" in arguments or "--help" in arguments:
        print(usage())
        return 0
    request = ""
    if arguments and arguments[0] in REQUESTS:
        request, *arguments = arguments
    chosen = Path(arguments[0]).stem if arguments else ""  # lesson3.py will do too.
    if len(arguments) > 1 or (arguments and chosen not in [*FILE_OF, *LESSONS]):
        print(complaint(arguments[0]), usage(), sep="\n\n", file=sys.stderr)
        return 2

    marks = marks_for(chosen, folder)
    unsolved = [name for name in marks if marks[name].problem]
    required = [name for name in unsolved if name not in HARDER]
    if not request and chosen not in FILE_OF:
        show_progress(marks)
    if not unsolved and chosen not in FILE_OF:
        print(f"That is all of {chosen or 'them'}. Well done!")
        return 0

    name = (required or unsolved or [chosen])[0]
    if request == "answer":
        print(answer(name), end="")
    elif request == "hint":
        print(f"{name}: {marks[name].hint or HINTS[FILE_OF[name]][name]}")
    else:
        show_stopped(marks, name)
        show(name, marks[name], chosen)
    return 1 if unsolved and not request else 0


def marks_for(chosen: str, folder: Path) -> dict[str, Mark]:
    """Mark one exercise, or one lesson, or with nothing chosen them all."""
    marks = {}
    for file in HINTS:
        names = list(HINTS[file])
        if chosen in names:  # It may call those above it, so mark them as well.
            so_far = names[: names.index(chosen) + 1]
            marks[chosen] = mark_file(folder / file, so_far)[chosen]
        elif chosen in ["", Path(file).stem]:
            marks.update(mark_file(folder / file, names))
    return marks


def show_progress(marks: dict[str, Mark]) -> None:
    for file in HINTS:
        boxes = [box(name, marks[name]) for name in HINTS[file] if name in marks]
        if boxes:
            print(file, *boxes)
    solved = [name for name in marks if not marks[name].problem]
    print(f"{len(solved)} of {len(marks)} solved.")
    optional = [name for name in marks if name in HARDER and name not in solved]
    if optional:
        print(f"* Harder, and optional:\n  {', '.join(optional)}")
    print()


def box(name: str, mark: Mark) -> str:
    if not mark.problem:
        return "[x]"
    return "[ ]*" if name in HARDER else "[ ]"


def show_stopped(marks: dict[str, Mark], next_name: str) -> None:
    """An endless loop holds up every run, so report it even if it is not next."""
    shown = [marks[next_name]]
    for name, mark in marks.items():
        if mark.was_stopped and mark not in shown:
            print(f"{name} held up the marking:\n{mark.problem}\n")
            shown.append(mark)


def show(name: str, mark: Mark, chosen: str) -> None:
    print(f"{name}, in {Path('exercises', FILE_OF[name])}\n")
    if not mark.problem:
        print("Solved.")
        return
    if mark.brief:
        print(mark.brief, end="\n\n")
    print(mark.problem, end="\n\n")
    if mark.hint:
        print(f"Hint: {mark.hint}\n")
    print(f"For a hint:     {python()} -m exercises hint {chosen}".rstrip())
    print(f"For the answer: {python()} -m exercises answer {chosen}".rstrip())


def python() -> str:
    """What to type for Python on this computer."""
    if sys.platform == "win32" and shutil.which("py"):
        return "py"
    name = Path(sys.executable).name.removesuffix(".exe")
    return name if shutil.which(name) else sys.executable


def usage() -> str:
    commands = str(exercises.__doc__).replace("python3", python())
    lessons = [f"{Path(file).stem}: {', '.join(HINTS[file])}" for file in HINTS]
    return "\n".join([commands, "NAME is a lesson, or one of its exercises:", *lessons])


def complaint(word: str) -> str:
    known = [*FILE_OF, *LESSONS, *REQUESTS]
    if word in known:
        return "Give one NAME at most, after any `hint` or `answer`."
    text = f"There is no exercise, lesson or command called {word!r}."
    for nearest in difflib.get_close_matches(word, known, n=1):
        text += f" Did you mean {nearest}?"
    return text
