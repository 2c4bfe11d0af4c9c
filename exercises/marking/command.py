"""Show progress, then one exercise: its mark, its hint or its answer."""

import sys
from pathlib import Path

import exercises
from exercises.marking.hints import HINTS
from exercises.marking.marker import Mark, answer, mark_file

FOLDER = Path(exercises.__file__).parent
FILE_OF = {name: file for file in HINTS for name in HINTS[file]}


def main(arguments: list[str], folder: Path = FOLDER) -> int:
    request = arguments[0] if arguments[:1] in [["hint"], ["answer"]] else ""
    named = arguments[bool(request) :]
    if len(named) > 1 or (named and named[0] not in FILE_OF):
        is_help = named[0] in ["-h", "--help"]
        usage = f"{exercises.__doc__}\nNAME is one of: {', '.join(FILE_OF)}."
        print(usage, file=sys.stdout if is_help else sys.stderr)
        return 0 if is_help else 2

    marks: dict[str, Mark] = {}
    for file in HINTS:
        wanted = [name for name in HINTS[file] if not named or name in named]
        marks.update(mark_file(folder / file, wanted) if wanted else {})
    stuck = [name for name in marks if "KeyboardInterrupt" in marks[name].problem]
    unsolved = stuck + [
        name for name in marks if marks[name].problem and name not in stuck
    ]
    if not arguments:
        for file in HINTS:
            print(file, *["[ ]" if name in unsolved else "[x]" for name in HINTS[file]])
        print(f"{len(marks) - len(unsolved)} of {len(marks)} solved.\n")
    if not named and not unsolved:
        print("That is all of them. Well done!")
        return 0

    name = (named or unsolved)[0]
    if request == "answer":
        print(answer(name), end="")
    elif request == "hint":
        print(f"{name}: {marks[name].hint or HINTS[FILE_OF[name]][name]}")
    else:
        show(name, marks[name], f" {name}" if named else "")
    return 1 if unsolved and not request else 0


def show(name: str, mark: Mark, argument: str) -> None:
    print(f"{name}, in exercises/{FILE_OF[name]}\n")
    if not mark.problem:
        print("Solved.")
        return
    for paragraph in [mark.brief, mark.problem, mark.hint and f"Hint: {mark.hint}"]:
        if paragraph:
            print(paragraph, end="\n\n")
    print(f"For a hint:     python3 -m exercises hint{argument}")
    print(f"For the answer: python3 -m exercises answer{argument}")
