"""Real students' failing programs, each with the student's own later fix.

A folder of novices' programs is laid out as C-Pack-IPAs is: `all_submissions/YEAR/LAB/EXERCISE/
STUDENT/*/*.c`, with a student's submissions in order of name, and `tests/LAB/EXERCISE/`.

A folder of contest programs has a problem folder for each: a `problem.yaml` that states the input,
the rejected program in `submissions/wrong_answer/`, and its author's next one as `solution.cpp`.
"""

import difflib
import json
import random
import subprocess
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

HALVES = ("work", "report")


@dataclass(frozen=True)
class RealFault:
    problem: Path
    failing: Path
    fixed: Path
    command: tuple[str, ...] = ("judge",)  # that shows the failure

    def lines_of_fix(self) -> set[int]:
        """The lines that the fix changes, white space aside, and those next to an insertion."""
        before, after = (filled_lines(path) for path in (self.failing, self.fixed))
        numbers = list(before)
        changes = difflib.SequenceMatcher(None, [*before.values()], [*after.values()], False)
        lines: set[int] = set()
        for kind, start, end, _, _ in changes.get_opcodes():
            if kind != "equal":
                lines.update(numbers[start:end] or numbers[max(start - 1, 0) : end + 1])
        return lines


def filled_lines(path: Path) -> dict[int, bytes]:
    """By number, without the spaces that are outside string literals."""
    lines = {}
    for number, line in enumerate(path.read_bytes().split(b"\n"), 1):
        pieces = line.split(b'"')
        pieces[::2] = (b"".join(piece.split()) for piece in pieces[::2])
        lines[number] = b'"'.join(pieces)
    return {number: line for number, line in lines.items() if line}


def passes(plegma: Path, problem: Path, program: Path) -> bool | None:
    """None if it does not compile."""
    call: list[str | Path] = [plegma, "judge", problem, program, "--json", "--no-diagnosis"]
    result = subprocess.run([*call, "--time-limit=0.5"], capture_output=True)
    if result.returncode > 1 or json.loads(result.stdout)["compile_error"]:
        return None
    return result.returncode == 0


def half_of(name: str) -> str:
    return HALVES[zlib.crc32(name.encode()) % 2]


def draw(plegma: Path, folder: Path, half: str, seed: int) -> Iterator[RealFault]:
    if (folder / "all_submissions").is_dir():
        yield from draw_novices(plegma, folder, half, seed)
        return
    for failing in sorted(folder.glob("*/submissions/wrong_answer/*")):
        problem = failing.parents[2]
        if half_of(problem.name) == half:
            yield RealFault(problem, failing, problem / "solution.cpp", ("stress", "--seconds=3"))


def draw_novices(plegma: Path, folder: Path, half: str, seed: int) -> Iterator[RealFault]:
    """One from each history that fails and then passes. No student is in both halves."""
    histories = sorted(folder.glob("all_submissions/*/*/*/*/"))
    chance = random.Random(seed)
    chance.shuffle(histories)
    for history in histories:
        year, lab, exercise, student = history.parts[-4:]
        programs = sorted(history.glob("*/*.c"))
        if half_of(f"{year}/{student}") != half or len(programs) < 2:
            continue
        problem = folder / "tests" / lab / exercise
        failing: list[Path] = []
        for program in programs:
            verdict = passes(plegma, problem, program)
            if verdict and failing:
                yield RealFault(problem, chance.choice(failing), program)
            if verdict:
                break
            if verdict is not None:
                failing.append(program)
