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
    """Write beside the file and then swap, so that a failure leaves the old one."""
    import shutil
    import tempfile  # Here, since most runs save nothing and it is slow to import.

    try:
        if os.path.exists(path) and not os.path.isfile(path):  # Such as /dev/stdout.
            return write(path, content)
        target = os.path.realpath(path)
        with tempfile.TemporaryDirectory(dir=os.path.dirname(target)) as folder:
            draft = os.path.join(folder, "draft")
            write(draft, content)
            if os.path.exists(target):
                open(target, "a").close()  # A read-only file stays as it is.
                shutil.copymode(target, draft)
            os.replace(draft, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


def write(path: Path, content: str) -> None:
    with open(path, "w", encoding="utf-8", newline="\n") as file:
        file.write(content)
