"""Install the peers into benchmarks/.venv, and measure against them.

python benchmarks/run.py                   speed
python benchmarks/run.py accuracy FOLDER   held-out error on public tables
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent


def main() -> int:
    script, *arguments = sys.argv[1:] or ["speed"]
    if (script, len(arguments)) not in [("speed", 0), ("accuracy", 1)]:
        sys.exit(__doc__)
    python = (
        HERE / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    )
    if not python.exists():
        venv.create(HERE / ".venv", with_pip=True)
    pip = [str(python), "-m", "pip", "install", "--quiet"]
    subprocess.run([*pip, "-r", str(HERE / "requirements.txt")], check=True)
    environment = {**os.environ, "PYTHONPATH": str(HERE.parent)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # The peers have bytecode too.
    command = [str(python), str(HERE / f"{script}.py"), *arguments]
    return subprocess.run(command, env=environment).returncode


if __name__ == "__main__":
    sys.exit(main())
