"""A class's worth of Bingo submissions, for `grade`."""

import itertools
import random
import shutil
from pathlib import Path

import seeded

SOLUTIONS = Path(__file__).resolve().parents[1] / "src/problems/bingo/solutions"
COMMENTS = {".py": "#"}


def mixed_programs(seed: int) -> list[tuple[str, str]]:
    """25 of them, as (name, source): 8 right, 7 with a known bug, and 10 with a seeded fault."""
    right = [path for path in seeded.right_programs() if path.stem == "bingo"]
    right += sorted(SOLUTIONS.glob("[Tt]extbook.*"))
    wrong = [path for path in sorted(SOLUTIONS.glob("*.cpp")) if path.stem != "textbook"]
    faults = [(each.program, each.source) for each in seeded.faults() if each.problem == "bingo"]
    programs = [(path.name, path.read_text()) for path in right + wrong]
    return programs + random.Random(seed).sample(faults, 25 - len(programs))


def write_class(folder: Path, students: int, seed: int) -> list[Path]:
    """Each program differs from its like by a comment, so that none is judged for another."""
    paths = []
    for number, (name, source) in zip(range(students), itertools.cycle(mixed_programs(seed))):
        path = folder / f"student{number}" / name
        path.parent.mkdir(parents=True)
        path.write_text(f"{source}{COMMENTS.get(path.suffix, '//')} {number}\n", encoding="utf-8")
        shutil.copy(SOLUTIONS / "game.hpp", path.parent)
        paths.append(path)
    return paths
