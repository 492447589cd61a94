"""The programs of bench/seeded/, and the faults that its faults.txt puts into them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).resolve().parent / "seeded"


@dataclass(frozen=True)
class SeededFault:
    program: str
    code: str
    source: str
    lines: frozenset[int | None]

    @property
    def problem(self) -> str:
        return self.program.split(".")[0]

    def is_among(self, findings: list[dict[str, Any]]) -> bool:
        """With the right kind and line, among the first two. An edit may join any finding."""
        return any(
            self.code in (each["code"], "wrong-logic") and each["line"] in self.lines
            for each in findings[:2]
        )


def unescaped(text: str) -> str:
    return "\\".join(part.replace("\\n", "\n") for part in text.split("\\\\"))


def parse(entry: str) -> SeededFault:
    title, *rest = entry.splitlines()
    program, code = title.split()
    source = (FOLDER / program).read_text(encoding="utf-8")
    old, new, marks = ([unescaped(line[2:]) for line in rest if line[0] == sign] for sign in "-+=")
    for before, after in zip(old, new, strict=True):
        if source.count(before) != 1:
            raise ValueError(f"{program} must have {before!r} once")
        source = source.replace(before, after)
    numbered = enumerate(source.splitlines(), 1)
    lines = {number for number, text in numbered if any(mark in text for mark in marks)}
    return SeededFault(program, code, source, frozenset(lines if marks else {None}))


def faults() -> list[SeededFault]:
    _, *entries = (FOLDER / "faults.txt").read_text(encoding="utf-8").split("\n\n")
    return [parse(entry) for entry in entries]


def right_programs() -> list[Path]:
    """Python is too slow for the whole of Skakac or Cars, and is rightly told so."""
    slow = ("skakac.py", "cars.py")
    programs = (path for path in FOLDER.glob("[a-z]*") if path.suffix != ".txt")
    return sorted(path for path in programs if path.name not in slow)
