"""Write a file without ever losing one."""

import os
from collections.abc import Sequence
from typing import Union

Path = Union[str, "os.PathLike[str]"]


def ending(path: Path) -> str:
    return os.path.splitext(path)[1].lower()


def require_safe(
    path: Path, option: str, endings: Sequence[str], inputs: Sequence[str] = ()
) -> None:
    """Refuse a bad path before any time is spent on training."""
    folder = os.path.dirname(path) or "."
    if not path or os.path.isdir(path) or not os.path.isdir(folder):
        raise ValueError(
            f"cannot write '{path}': {option} needs a file in a folder that exists."
        )
    kinds = [kind for kind in endings if kind]
    if ending(path) not in endings:
        raise ValueError(f"{option} {path} must end in {' or '.join(kinds)}.")
    if not os.path.isfile(path):
        return
    for name in inputs:
        if name == "-" or os.path.exists(name):
            status = os.fstat(0) if name == "-" else os.stat(name)
            if os.path.samestat(status, os.stat(path)):
                raise ValueError(f"{option} {path} would overwrite an input.")
    if os.path.getsize(path) and ending(os.path.realpath(path)) not in kinds:
        raise ValueError(f"{option} {path} would overwrite a file of another kind.")


def save(path: Path, content: str) -> None:
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # Such as /dev/stdout.
            write(path, content)
        else:
            replace(os.path.realpath(path), content)
    except OSError as error:  # Name the file that was asked for, and not its draft.
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


def replace(path: str, content: str) -> None:
    """Write a draft beside the file and then swap, so a failure leaves the old one."""
    draft = os.path.join(os.path.dirname(path), f"draft-{os.urandom(8).hex()}")
    try:
        write(draft, content)
        if os.path.exists(path):
            open(path, "a").close()  # A read-only file stays as it is.
            os.chmod(draft, os.stat(path).st_mode)
        os.replace(draft, path)
    finally:
        if os.path.exists(draft):
            os.remove(draft)


def write(path: Path, content: str) -> None:
    with open(path, "w", encoding="utf-8", newline="\n") as file:
        file.write(content)
