"""Setting up a clone and running it, with nothing but Python: `python -m game.start [ARGUMENTS]`.

`--test` runs the tests. Anything else goes to `defilade`.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def prepared_python(extra: str) -> Path:
    """Return the Python of a virtual environment that holds what pyproject.toml asks for."""
    folder = Path(os.environ.get("DEFILADE_VENV") or ROOT / ".venv")
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = folder / f"installed{extra}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if not (python.exists() and stamp.exists() and stamp.read_text(encoding="utf-8") == wanted):
        print(f"Setting up in {folder}. This happens once, and takes a minute.", file=sys.stderr)
        if not python.exists():
            venv.create(folder, symlinks=os.name != "nt", clear=(folder / "pyvenv.cfg").exists())
        subprocess.run([python, "-m", "ensurepip"], stdout=subprocess.DEVNULL, check=True)
        install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", f".{extra}"]
        subprocess.run([python, *install], cwd=ROOT, stdout=sys.stderr, check=True)
        stamp.write_text(wanted, encoding="utf-8")
    return python


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this runs before anything has checked
        print("Defilade needs Python 3.11 or later.", file=sys.stderr)
        return 2
    testing = arguments[:1] == ["--test"]
    try:
        python = prepared_python("[test]" if testing else "")
    except (OSError, subprocess.CalledProcessError) as error:
        advice = "Check the network, and on Debian or Ubuntu that python3-venv is installed."
        if isinstance(error, PermissionError):
            advice = "Check that folder's permissions, or name another in DEFILADE_VENV."
        print(f"The set-up failed: {error}\n{advice}", file=sys.stderr)
        return 1
    try:
        if testing:
            return subprocess.call([python, "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT)
        return subprocess.call([python, "-m", "game", *arguments])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    raise SystemExit(main(sys.argv[1:]))
