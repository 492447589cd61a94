"""Lets DMOJ call the checker in checker/, which is built in a temporary folder on first use."""

import functools
import shutil
import subprocess
import tempfile
from pathlib import Path

from dmoj.result import CheckerResult  # type: ignore[import-not-found]

SECONDS = 120
PARTLY_RIGHT = 7


@functools.cache
def built() -> tempfile.TemporaryDirectory[str]:
    home = tempfile.TemporaryDirectory()
    shutil.copytree(Path(__file__).with_name("checker"), home.name, dirs_exist_ok=True)
    subprocess.run(["sh", "build"], cwd=home.name, check=True, capture_output=True, timeout=SECONDS)
    return home


def check(
    process_output: bytes, judge_output: bytes, judge_input: bytes, point_value: float, **_: object
) -> object:
    files = {"input": judge_input, "output": process_output, "answer": judge_output}
    with tempfile.TemporaryDirectory() as folder:
        for name, data in files.items():
            Path(folder, name).write_bytes(bytes(data))
        call = ["sh", f"{built().name}/check", *files]
        run = subprocess.run(call, cwd=folder, capture_output=True, timeout=SECONDS)
    said = run.stdout.decode(errors="replace").strip()
    if run.returncode == PARTLY_RIGHT:
        credit, _newline, said = said.partition("\n")
        return CheckerResult(True, point_value * float(credit), said.partition("\n")[0][:50])
    if run.returncode not in (0, 1):
        raise RuntimeError(f"the checker failed: {said}")
    is_right = run.returncode == 0
    return CheckerResult(is_right, point_value if is_right else 0, said.partition("\n")[0][:50])
