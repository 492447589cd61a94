"""Times whole processes side by side, with their files in memory."""

import os
import statistics
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Job:
    command: Sequence[str | Path]
    input: Path
    on_one_core: bool = False


@dataclass(frozen=True)
class Measure:
    ms: float
    mb: float
    status: int


@dataclass(frozen=True)
class Timer:
    build: Path
    scratch: Path

    @property
    def output(self) -> Path:
        """What the last run wrote."""
        return self.scratch / "output"

    def plegma(self, *arguments: str | Path) -> list[str | Path]:
        return [self.build / "plegma", *arguments]

    def write(self, name: str, text: str) -> Path:
        path = self.scratch / name
        path.write_text(text)
        return path

    def once(self, job: Job) -> Measure:
        self.output.unlink(missing_ok=True)
        call = [self.build / "plegma_stopwatch", job.input, self.output, *job.command]
        if job.on_one_core:
            call = ["taskset", "--cpu-list", str(max(os.sched_getaffinity(0))), *call]
        nanoseconds, kilobytes, status = map(
            int, subprocess.check_output(call, stderr=subprocess.DEVNULL).split()
        )
        return Measure(nanoseconds / 1e6, kilobytes / 1024, status)

    def side_by_side(self, jobs: dict[str, Job], rounds: int) -> dict[str, Measure]:
        """Median times. Jobs take turns, so a change in the machine's pace affects all alike.

        In each turn a job runs for about 30 ms, once at least.
        """
        runs: dict[str, list[Measure]] = {name: [] for name in jobs}
        for _ in range(rounds):
            for name, job in jobs.items():
                spent = 0.0
                while spent < 30:
                    runs[name].append(run := self.once(job))
                    spent += run.ms
                    if run.status != 0:
                        raise SystemExit(f"{name} failed on {job.input.name}")
        return {
            name: Measure(statistics.median(run.ms for run in each), max(run.mb for run in each), 0)
            for name, each in runs.items()
        }
