#!/usr/bin/env python3
"""Prints Plegma's speed tables as Markdown. docs/benchmarks.md explains them."""

import argparse
import itertools
import json
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import classes
import generating
import real
import searching
import seeded
import workloads
from timing import Job, Measure, Timer

ROOT = Path(__file__).resolve().parents[1]
UNDIAGNOSED = "--no-diagnosis"
REAL_PROGRAMS = 100


@dataclass(frozen=True)
class Settings:
    timer: Timer
    peers: dict[str, Path]
    baseline: Path | None
    oj: Path | None
    real: Path | None
    half: str
    seed: int
    rounds: int
    boards: int

    def names(self, problem: str = "") -> list[str]:
        return [name for name in workloads.WORKLOADS if name.startswith(problem)]

    def input(self, name: str) -> Path:
        path = self.timer.scratch / name
        return (
            path if path.exists() else self.timer.write(name, workloads.workload(name, self.seed))
        )

    def solving(self, name: str, path: Path) -> Job:
        return Job(self.timer.plegma("solve", name.split("-")[0]), path)

    def answer(self, name: str) -> Path:
        self.timer.once(self.solving(name, self.input(name)))
        return self.timer.output.replace(self.timer.scratch / "answer")

    def bundle(self, plegma: Path, problem: str) -> Path:
        source = self.timer.scratch / f"{problem}.cpp"
        options = ["--to", "source", "--out", str(source), "--force"]
        subprocess.run([plegma, "export", problem, *options], check=True, stderr=subprocess.DEVNULL)
        return source

    def compiled(self, source: Path, name: str, *flags: str) -> Path:
        program = self.timer.scratch / name
        if not program.exists():
            subprocess.run(["g++", "-O2", *flags, source, "-o", program], check=True)
        return program


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def header(*titles: str) -> None:
    print()
    row(*titles)
    row(*["---"] * len(titles))


def solve_table(settings: Settings) -> None:
    timer = settings.timer
    header(
        "Workload", "Plegma, ms", "MB", "× empty", "× copy", "Textbook ÷ Plegma", "Peer ÷ Plegma"
    )
    for name in settings.names():
        problem, path = name.split("-")[0], settings.input(name)
        textbook = ROOT / f"src/problems/{problem}/solutions/textbook.cpp"
        rivals = {"textbook": Job([settings.compiled(textbook, f"{problem}.textbook")], path)}
        if problem in settings.peers:
            rivals["peer"] = Job([settings.peers[problem]], path)
        jobs = {"plegma": settings.solving(name, path), **rivals}
        for job in jobs.values():  # a time counts only for a right answer
            timer.once(job)
            check = timer.plegma("check", problem, path, timer.output)
            subprocess.run(check, check=True, stdout=subprocess.DEVNULL)
        jobs["empty"] = Job([timer.build / "plegma_empty"], path)
        jobs["copy"] = Job(["cat"], settings.answer(name))
        times = timer.side_by_side(jobs, settings.rounds)
        ours = times["plegma"]
        floors = [f"{ours.ms / times[floor].ms:.2f}" for floor in ("empty", "copy")]
        gains = [
            f"{times[key].ms / ours.ms:.1f}" if key in times else "-"
            for key in ("textbook", "peer")
        ]
        row(name, f"{ours.ms:.2f}", f"{ours.mb:.1f}", *floors, *gains)


def cars_table(settings: Settings) -> None:
    timer = settings.timer
    header("Workload", "Spaced input ÷ compact", "Check ÷ solve")
    for name in settings.names("cars"):
        path = settings.input(name)
        jobs = {
            "solve": settings.solving(name, path),
            "spaced": settings.solving(
                name, timer.write("spaced", workloads.spaced(path.read_text()))
            ),
            "check": Job(timer.plegma("check", "cars", path, "-"), settings.answer(name)),
        }
        times = timer.side_by_side(jobs, 3 * settings.rounds)
        row(name, *(f"{times[key].ms / times['solve'].ms:.2f}" for key in ("spaced", "check")))


def bundle_table(settings: Settings) -> None:
    """Start-up is most of a short run, so the bundle is timed with both kinds of linking."""
    timer = settings.timer
    loader = settings.compiled(ROOT / "bench/empty.cpp", "loader", "-Wl,--no-as-needed")
    header(
        "Workload", "Bundle ÷ `plegma solve`, `g++ -O2`", "With `-static`", "An empty C++ program"
    )
    for name in settings.names():
        problem, path = name.split("-")[0], settings.input(name)
        source = settings.bundle(timer.build / "plegma", problem)
        jobs = {
            "solve": settings.solving(name, path),
            "plain": Job([settings.compiled(source, f"{problem}.plain")], path),
            "static": Job([settings.compiled(source, f"{problem}.static", "-static")], path),
            "loader": Job([loader], path),
        }
        times = timer.side_by_side(jobs, settings.rounds)
        row(
            name,
            *(f"{times[key].ms / times['solve'].ms:.2f}" for key in ("plain", "static", "loader")),
        )


def baseline_table(settings: Settings) -> None:
    """This build beside another build of Plegma. Above 1, this one is faster."""
    if settings.baseline is None:
        return
    timer = settings.timer
    works = {
        "solve": "Baseline ÷ `solve`",
        "one core": "On one core",
        "check": "Baseline ÷ `check`",
        "bundle": "Baseline ÷ static bundle",
    }
    header("Workload", *works.values())
    for name in settings.names():
        problem, path, answer = name.split("-")[0], settings.input(name), settings.answer(name)
        jobs = {}
        for side, program in (("ours", timer.build / "plegma"), ("theirs", settings.baseline)):
            bundle = settings.compiled(
                settings.bundle(program, problem), f"{problem}.{side}", "-static"
            )
            jobs[f"solve {side}"] = Job([program, "solve", problem], path)
            jobs[f"one core {side}"] = Job([program, "solve", problem], path, on_one_core=True)
            jobs[f"check {side}"] = Job([program, "check", problem, path, "-"], answer)
            jobs[f"bundle {side}"] = Job([bundle], path)
        times = timer.side_by_side(jobs, 3 * settings.rounds)
        row(name, *(f"{times[f'{w} theirs'].ms / times[f'{w} ours'].ms:.2f}" for w in works))


def growth_table(settings: Settings) -> None:
    rng = random.Random(settings.seed)
    growths: list[tuple[str, Callable[[int], str], int, int]] = [
        (
            "cars-full, side",
            lambda side: workloads.cars_text(workloads.cars_random(rng, side, side, 1)),
            632,
            2000,
        ),
        (
            "cars-snake, side",
            lambda side: workloads.cars_text(workloads.cars_snake(side)),
            2000,
            6325,
        ),
        ("bingo-full, players", lambda players: workloads.bingo_random(rng, players), 10**5, 10**6),
    ]
    header("Ten times the size", "× time", "× memory")
    for name, make, small, large in growths:
        jobs = {
            key: settings.solving(name, settings.timer.write(key, make(size)))
            for key, size in (("small", small), ("large", large))
        }
        before, after = settings.timer.side_by_side(jobs, settings.rounds).values()
        row(
            f"{name} {small} to {large}",
            f"{after.ms / before.ms:.1f}",
            f"{after.mb / before.mb:.1f}",
        )


def generate_table(settings: Settings) -> None:
    timer = settings.timer
    folder = timer.scratch / "described"
    folder.mkdir()
    nothing = timer.write("nothing", "")
    header("Input", "`generate`, ms", "A Python script ÷ `generate`")
    for each in generating.INPUTS:
        (folder / "problem.yaml").write_text(each.settings())
        own = timer.plegma("generate", folder, "--size", str(each.size), "--family", each.family)
        script = timer.write("generator.py", generating.SCRIPT_START + each.script)
        jobs = {"own": Job(own, nothing), "script": Job([sys.executable, "-I", script], nothing)}
        ours, theirs = timer.side_by_side(jobs, settings.rounds).values()
        row(each.name, f"{ours.ms:.0f}", f"{theirs.ms / ours.ms:.1f}")


def seeds_table(settings: Settings) -> None:
    """Finds the slowest seeds, and then times each of those side by side with the peer."""
    timer, peer = settings.timer, settings.peers.get("skakac")
    header("Workload", "Seeds", "Median, ms", "Peer ÷ Plegma on the five slowest")
    for name in settings.names("skakac"):
        if name in ("skakac-worst", "skakac-desert", "skakac-marsh"):
            continue
        jobs = [
            settings.solving(name, timer.write(f"board{seed}", workloads.workload(name, seed)))
            for seed in range(50 * settings.boards)
        ]
        # The best of several passes, so that a busy moment does not pass for a hard board.
        passes = [[timer.once(job).ms for job in jobs] for _ in range(5)]
        times = [min(runs) for runs in zip(*passes, strict=True)]
        gains = []
        for seed in sorted(range(len(jobs)), key=times.__getitem__)[-5:] if peer else []:
            pair = {"plegma": jobs[seed], "peer": Job([str(peer)], jobs[seed].input)}
            ours, theirs = timer.side_by_side(pair, settings.rounds).values()
            gains.append(round(theirs.ms / ours.ms))
        row(
            name,
            len(jobs),
            f"{statistics.median(times):.2f}",
            ", ".join(map(str, sorted(gains))) or "-",
        )


def long_games_table(settings: Settings) -> None:
    rng = random.Random(settings.seed)
    solve = settings.timer.plegma("solve", "skakac", "--time-budget", "1")
    shapes = itertools.product((0.02, 0.1, 0.2, 0.3, 0.5, 0.8), (5, 20, 10**3, 10**6))
    runs = []
    for share, longest in list(shapes) * settings.boards:
        board = workloads.skakac_random(rng, share, longest, 10**18 - rng.randrange(10**6))
        runs.append(settings.timer.once(Job(solve, settings.timer.write("board", board))))
    times = [run.ms for run in runs]
    answered = sum(run.status == 0 and run.ms <= 1000 for run in runs)
    header("Boards near T = 10^18", "Answered within 1 s", "Median, ms", "Slowest, ms")
    row(len(runs), answered, f"{statistics.median(times):.2f}", f"{max(times):.0f}")


def primes_table(settings: Settings) -> None:
    """Within the default time budget. A board that is not answered counts as its whole time."""
    timer = settings.timer
    programs = {"this build": timer.build / "plegma", "baseline": settings.baseline}
    header("Side", "Program", "Boards", "Answered", "Median, ms")
    for side in (22, 26, 30):
        rng = random.Random(f"primes/{side}/{settings.seed}")
        runs: dict[str, list[Measure]] = {name: [] for name, path in programs.items() if path}
        for _ in range(max(1, settings.boards // 2)):
            board = timer.write("board", workloads.skakac_primes(rng, side))
            for name, each in runs.items():
                each.append(timer.once(Job([str(programs[name]), "solve", "skakac"], board)))
        for name, each in runs.items():
            middle = statistics.median(run.ms for run in each)
            row(side, name, len(each), sum(run.status == 0 for run in each), f"{middle:.1f}")


def tools_table(settings: Settings) -> None:
    """Programs are compiled beforehand, so that only Plegma's own time and their runs count."""
    timer, nothing = settings.timer, Path("/dev/null")

    def beyond_runs(plegma: Path, problem: str, program: Path) -> float:
        call: list[str | Path] = [plegma, "judge", problem, program, "--json", "--jobs=1"]
        total = timer.once(Job([*call, UNDIAGNOSED], nothing)).ms
        tests = json.loads(timer.output.read_text())["tests"]
        return total - sum(float(test["time_ms"]) for test in tests)

    header(
        "Problem",
        "`judge` beyond the runs, s",
        "Baseline ÷ that",
        "Slowest `stress`, s",
        "Slowest page, s",
        "Largest page, MB",
    )
    for folder in sorted(ROOT.glob("src/problems/*/solutions")):
        problem = folder.parent.name
        textbook = settings.compiled(folder / "textbook.cpp", f"{problem}.textbook")
        programs = [timer.build / "plegma", *filter(None, [settings.baseline])]
        turns = [[beyond_runs(each, problem, textbook) for each in programs] for _ in range(3)]
        ours, *theirs = map(statistics.median, zip(*turns, strict=True))
        stresses = [
            timer.once(
                Job(
                    timer.plegma(
                        "stress", problem, settings.compiled(source, source.stem), UNDIAGNOSED
                    ),
                    nothing,
                )
            )
            for source in folder.glob("*.cpp")
            if "// counterexample:" in source.read_text()
        ]
        pages, sizes = [], []
        for name in settings.names(problem):
            page = timer.scratch / "page.html"
            pages.append(
                timer.once(
                    Job(timer.plegma("explain", problem, "--html", page), settings.input(name))
                )
            )
            sizes.append(page.stat().st_size)
        gain = f"{theirs[0] / ours:.2f}" if theirs else "-"
        slowest = [f"{max(run.ms for run in runs) / 1000:.2f}" for runs in (stresses, pages)]
        row(problem, f"{ours / 1000:.2f}", gain, *slowest, f"{max(sizes) / 1e6:.2f}")


def judge_table(settings: Settings) -> None:
    """The compiled textbook solution on the whole suite. `oj` is handed the tests ready made."""
    timer, nothing = settings.timer, Path("/dev/null")
    header("Problem", "`judge`, s", "`--jobs 1` ÷ `judge`", "Baseline ÷ `judge`", "`oj` ÷ `judge`")
    for problem in ("skakac", "cars"):
        source = ROOT / f"src/problems/{problem}/solutions/textbook.cpp"
        textbook = settings.compiled(source, f"{problem}.textbook")
        judging = timer.plegma("judge", problem, textbook, UNDIAGNOSED)
        calls = {"judge": judging, "alone": [*judging, "--jobs=1"]}
        if settings.baseline:
            calls["baseline"] = [settings.baseline, *judging[1:]]
        if settings.oj:
            calls["oj"] = oj_call(settings, problem, textbook)
        jobs = {key: Job(call, nothing) for key, call in calls.items()}
        times = timer.side_by_side(jobs, settings.rounds)
        ours = times["judge"].ms
        others = ("alone", "baseline", "oj")
        ratios = [f"{times[key].ms / ours:.2f}" if key in times else "-" for key in others]
        row(problem, f"{ours / 1000:.2f}", *ratios)


def oj_call(settings: Settings, problem: str, program: Path) -> list[str | Path]:
    """Where one answer alone is right it compares text; for Cars it needs the checker."""
    plegma, folder = settings.timer.build / "plegma", settings.timer.scratch / f"oj-{problem}"
    folder.mkdir()
    judging = settings.timer.plegma("judge", problem, program, "--json", UNDIAGNOSED)
    report = subprocess.check_output(judging)
    for test in json.loads(report)["tests"]:
        path = folder / f"{test['name']}.in"
        making = settings.timer.plegma("generate", problem, "--test", test["name"])
        path.write_bytes(subprocess.check_output(making))
        answer = subprocess.check_output(settings.timer.plegma("solve", problem, path))
        path.with_suffix(".out").write_bytes(answer)
    cores = str(len(os.sched_getaffinity(0)))
    call: list[str | Path] = [str(settings.oj), "test", "-j", cores, "-c", program, "-d", folder]
    checker = f'sh -c \'{plegma} check cars "$0" "$1"\''
    return [*call, "--judge-command", checker] if problem == "cars" else call


def edit_table(settings: Settings) -> None:
    """From a saved edit to the verdict on the samples, beside compiling alone."""
    timer, nothing = settings.timer, Path("/dev/null")
    cache = timer.scratch / "cache"

    def running(plegma: Path, problem: str, source: Path) -> Job:
        call: list[str | Path] = [plegma, "run", problem, source, UNDIAGNOSED]
        return Job(["env", f"XDG_CACHE_HOME={cache}", *call], nothing)

    times = ("First `run`, s", "Later `run`, s", "`g++ -O2`, s")
    header("Program", *times, "`run` ÷ `g++ -O2`", "Baseline ÷ `run`")
    for folder in sorted(ROOT.glob("src/problems/*/solutions")):
        problem = folder.parent.name
        text = "#include <bits/stdc++.h>\n" + (folder / "textbook.cpp").read_text()
        source = timer.write("edited.cpp", text)
        jobs = {
            "run": running(timer.build / "plegma", problem, source),
            "g++": Job(["g++", "-O2", source, "-o", timer.scratch / "edited"], nothing),
        }
        start = time.monotonic()
        with subprocess.Popen(
            jobs["run"].command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as process:
            (first,) = (
                time.monotonic() - start for line in process.stdout or () if "Passed" in line
            )
        if settings.baseline:
            jobs["baseline"] = running(settings.baseline, problem, source)
            timer.once(jobs["baseline"])
        turns = []
        for edit in range(settings.rounds):
            source.write_text(f"{text}int edit{edit};\n")
            turns.append(timer.side_by_side(jobs, 1))
        ours, plain, *theirs = (statistics.median(turn[key].ms for turn in turns) for key in jobs)
        seconds = (f"{ms / 1000:.2f}" for ms in (1000 * first, ours, plain))
        row(problem, *seconds, f"{ours / plain:.2f}", f"{theirs[0] / ours:.2f}" if theirs else "-")
        shutil.rmtree(cache)


def trace_table(settings: Settings) -> None:
    """A whole `trace` of the first sample once the cache is filled, beside compiling alone."""
    timer, nothing = settings.timer, Path("/dev/null")
    built = timer.scratch / "built"
    compilers: dict[str, list[str | Path]] = {
        ".cpp": ["g++", "-O2", "-std=gnu++20", "-o", built],
        ".c": ["gcc", "-O2", "-o", built],
        ".java": ["javac", "-d", timer.scratch],
        ".pas": ["fpc", "-O2", f"-FE{timer.scratch}"],
    }
    seeded = ROOT / "bench/seeded"
    programs = {
        name: (seeded / name).read_text()
        for name in ("bingo.cpp", "bingo.c", "bingo.java", "bingo.pas")
    }
    programs["iostream.cpp"] = programs["bingo.cpp"].replace(
        "<bits/stdc++.h>", "<iostream>\n#include <vector>"
    )
    sample, cache = ROOT / "src/problems/bingo/samples/1.in", timer.scratch / "trace-cache"
    header("Program", "`trace`, s", "Compiling, s", "`trace` ÷ compiling")
    for name, text in programs.items():
        public = re.search(r"public class (\w+)", text)
        source = timer.write(f"{public[1]}.java" if public else name, text)
        call = ["env", f"XDG_CACHE_HOME={cache}", *timer.plegma("trace", "bingo", source, sample)]
        subprocess.run(call, capture_output=True)
        jobs = {
            "trace": Job(call, nothing),
            "compile": Job([*compilers[source.suffix], source], nothing),
        }
        ours, plain = (
            each.ms / 1000 for each in timer.side_by_side(jobs, settings.rounds).values()
        )
        row(f"`{name}`", f"{ours:.2f}", f"{plain:.2f}", f"{ours / plain:.2f}")


def stress_table(settings: Settings) -> None:
    builds = [settings.timer.build / "plegma", *([settings.baseline] if settings.baseline else [])]
    header("Programs", "Inputs a second", "÷ a shell loop", *["÷ the baseline"] * (len(builds) - 1))
    for name, pairing in searching.PAIRINGS.items():
        homes = (Path(tempfile.mkdtemp(dir=settings.timer.scratch)) for _ in itertools.count())
        ours, *others = (searching.rate_of_stress(each, next(homes), pairing) for each in builds)
        others.insert(0, searching.rate_of_loop(next(homes), pairing))
        row(name, f"{ours:,.0f}", *(f"{ours / other:.1f}" for other in others))


def dialogue_table(settings: Settings) -> None:
    """A whole `judge` of one test, beside the runner that problemtools joins two programs with."""
    timer, nothing = settings.timer, Path("/dev/null")
    folder = timer.scratch / "dialogue"
    (folder / "feedback").mkdir(parents=True)
    sources = {"dialogue/interactor.cpp": workloads.ASKER, "answerer.cpp": workloads.ANSWERER}
    asker, answerer = (timer.scratch / Path(name).stem for name in sources)
    for (name, text), built in zip(sources.items(), (asker, answerer), strict=True):
        subprocess.run(["g++", "-O2", timer.write(name, text), "-o", built], check=True)
    timer.write("dialogue/problem.yaml", "limits: {time_limit: 10}")
    peer = next(ROOT.glob("build/python-judges/lib/*/*/problemtools/support/interactive"), None)
    header("Exchanges", "`judge`, s", "problemtools, s", "problemtools ÷ `judge`")
    for count in (10, 100_000):
        given = timer.write("dialogue/1.in", str(count))
        cache = f"XDG_CACHE_HOME={timer.scratch / 'dialogue-cache'}"
        call = ["env", cache, *timer.plegma("judge", folder, answerer, UNDIAGNOSED)]
        subprocess.run(call, capture_output=True, check=True)
        jobs = {"judge": Job(call, nothing)}
        if peer:
            joined: list[str | Path] = [asker, given, nothing, f"{folder}/feedback/", ";", answerer]
            jobs["peer"] = Job([peer, "1", "60", *joined], nothing)
        ours, *theirs = (
            each.ms / 1000 for each in timer.side_by_side(jobs, settings.rounds).values()
        )
        others = (f"{theirs[0]:.3f}", f"{theirs[0] / ours:.2f}") if theirs else ("", "")
        row(f"{count:,}", f"{ours:.3f}", *others)


def languages_table(settings: Settings) -> None:
    """The score is under the problem's limits. Time and memory are taken with no time limit."""
    ways = {
        "C++": ("textbook.cpp", []),
        "Java": ("Textbook.java", []),
        "Python": ("textbook.py", []),
        "PyPy": ("textbook.py", ["--python", "pypy3"]),
    }

    def report_on(*arguments: str | Path) -> Any:
        call = settings.timer.plegma("judge", *arguments, "--json", UNDIAGNOSED)
        return json.loads(subprocess.run(call, capture_output=True).stdout)

    header("Problem", "Language", "Score", "Slowest test, s", "÷ C++", "Most memory, MB")
    for folder in sorted(ROOT.glob("src/problems/*/solutions")):
        problem, slowest = folder.parent.name, {}
        for language, (name, options) in ways.items():
            score = report_on(problem, folder / name, *options)["score"]
            free = report_on(problem, folder / name, *options, "--time-limit", "60")
            slowest[language] = max(test["time_ms"] for test in free["tests"]) / 1000
            memory = max(test["memory_kb"] for test in free["tests"]) // 1024
            ratio = slowest[language] / slowest["C++"]
            row(problem, language, score, f"{slowest[language]:.3f}", f"{ratio:.1f}", memory)


def diagnosis_table(settings: Settings) -> None:
    def judging(name: str, source: str) -> list[str | Path]:
        path = Path(tempfile.mkdtemp(dir=settings.timer.scratch)) / name
        path.write_text(source, encoding="utf-8")
        return settings.timer.plegma("judge", path.stem, path)

    def report_on(program: tuple[str, str]) -> Any:
        return json.loads(
            subprocess.run([*judging(*program), "--json"], capture_output=True).stdout
        )

    faults = seeded.faults()
    right = [(path.name, path.read_text()) for path in seeded.right_programs()]
    programs = [(fault.program, fault.source) for fault in faults] + right
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        reports = dict(zip(programs, pool.map(report_on, programs), strict=True))
    header("Language", "Seeded faults", "Found", "Of logic", "Found", "Right programs", "Accused")
    for suffix in (".cpp", ".c", ".py", ".java", ".pas"):
        counts = []
        for is_logic in (False, True):
            found = [
                fault.is_among(reports[fault.program, fault.source]["findings"])
                for fault in faults
                if fault.program.endswith(suffix) and (fault.code == "wrong-logic") == is_logic
            ]
            counts += [len(found), sum(found)]
        blamed = [bool(reports[each]["findings"]) for each in right if each[0].endswith(suffix)]
        row(f"`{suffix}`", *counts, len(blamed), sum(blamed))

    # One at a time now, from the line with the score to the end: the first of each verdict that
    # each program has.
    def seconds_added(call: list[str | Path]) -> float:
        with subprocess.Popen(call, stdout=subprocess.PIPE, text=True) as process:
            scored = [time.monotonic() for line in process.stdout or () if line.startswith("Total")]
        return time.monotonic() - scored[0]

    added: dict[str, dict[str, float]] = {}
    before: dict[str, list[float]] = {}
    for (name, source), report in reports.items():
        verdicts = [test["verdict"] for test in report["tests"] if test["verdict"] != "SKIPPED"]
        verdict = next((each for each in verdicts if each != "AC"), "AC")
        if not verdicts or name in added.setdefault(verdict, {}):
            continue
        call = judging(name, source)
        added[verdict][name] = seconds_added(call)
        if settings.baseline and verdict in ("TLE", "WA"):
            before.setdefault(verdict, []).append(seconds_added([settings.baseline, *call[1:]]))
    header("First verdict", "Programs", "Median added, s", "Most added, s", "By", "Baseline ÷ this")
    for verdict, times in sorted(added.items()):
        slowest = max(times, key=times.__getitem__)
        middle = statistics.median(times.values())
        ratio = f"{statistics.median(before[verdict]) / middle:.2f}" if verdict in before else "-"
        seconds = (f"{middle:.1f}", f"{times[slowest]:.1f}")
        row(f"`{verdict}`", len(times), *seconds, f"`{slowest}`", ratio)


def real_table(settings: Settings) -> None:
    """Prints each first finding and the leads, for a reader to say whether they are true."""
    if settings.real is None:
        return

    def report_on(fault: real.RealFault, *command: str) -> tuple[Any, float]:
        start = time.monotonic()
        call = settings.timer.plegma(*command, fault.problem, fault.failing, "--json")
        report = json.loads(subprocess.run(call, capture_output=True).stdout or "{}")
        return report, time.monotonic() - start

    def has_trace(fault: real.RealFault, report: Any) -> bool:
        call = settings.timer.plegma("trace", fault.problem, fault.failing, "--json")
        own_input = ["-"] if "input" in report else []
        text = report.get("input", "").encode()
        output = subprocess.run([*call, *own_input], input=text, capture_output=True).stdout
        return bool(output and json.loads(output).get("steps"))

    plegma = Path(settings.timer.plegma()[0])
    drawn = real.draw(plegma, settings.real, settings.half, settings.seed)
    header("Program", "Lines of the fix", "First finding, or leads")
    firsts, placed, led, traced, seconds = 0, 0, 0, 0, []
    for fault in itertools.islice(drawn, REAL_PROGRAMS):
        report, taken = report_on(fault, *fault.command)
        if not report.get("found", bool(report)):
            continue
        seconds.append(taken)
        findings, leads, lines = report["findings"], report.get("leads", []), fault.lines_of_fix()
        firsts += bool(findings)
        placed += any(finding["line"] in lines for finding in findings)
        led += bool(leads and not findings)
        traced += has_trace(fault, report)
        said = " ".join("{line}: {message}".format(**each) for each in findings[:1] + leads)
        row(fault.failing.relative_to(settings.real), sorted(lines), said.replace("\n", " "))
    counts = ("Failing", "With a finding", "On a line of the fix", "With only leads", "Traced")
    header(*counts, "Median, s", "Most, s")
    times = (f"{statistics.median(seconds):.1f}", f"{max(seconds):.1f}")
    row(len(seconds), firsts, placed, led, traced, *times)


def class_table(settings: Settings) -> None:
    """Each starts with an empty cache. Plegma's own memory leaves out compilers and programs."""
    scratch = settings.timer.scratch

    until_sheet: dict[str, float] = {}

    def measured(call: list[str | Path], cache: str) -> tuple[float, float]:
        start, kilobytes = time.monotonic(), 0
        environment = {**os.environ, "XDG_CACHE_HOME": str(scratch / cache)}
        quiet = subprocess.DEVNULL
        with subprocess.Popen(call, stdout=quiet, stderr=quiet, env=environment) as process:
            while process.poll() is None:
                status = Path(f"/proc/{process.pid}/status").read_text()
                kilobytes = max([kilobytes, *map(int, re.findall(r"VmHWM:\s*(\d+)", status))])
                if cache not in until_sheet and Path(call[-1], "scores.csv").exists():
                    until_sheet[cache] = time.monotonic() - start
                time.sleep(0.02)
        if process.returncode > 1:
            raise SystemExit(f"{call[1]} failed")
        return time.monotonic() - start, kilobytes / 1024

    def grading(students: int, *options: str, baseline: Path | None = None) -> tuple[float, float]:
        name = f"{students}{''.join(options)}{'-baseline' if baseline else ''}"
        plegma = baseline or settings.timer.build / "plegma"
        call: list[str | Path] = [plegma, "grade", "bingo", scratch / f"class{students}", *options]
        return measured([*call, "--out", scratch / f"results{name}"], f"cache{name}")

    programs = classes.write_class(scratch / "class25", 25, settings.seed)
    classes.write_class(scratch / "class100", 100, settings.seed)
    loop = [measured(settings.timer.plegma("judge", "bingo", each), "loop") for each in programs]
    results = {"`judge`, 25 in turn": (sum(run[0] for run in loop), max(run[1] for run in loop))}
    for options, work in (([], "`grade`, 25"), ([UNDIAGNOSED], "`grade`, 25, no diagnosis")):
        results[work] = grading(25, *options)
        if settings.baseline:
            results[f"{work}, baseline"] = grading(25, *options, baseline=settings.baseline)
    whole = results["`grade`, 25"]
    results["`grade`, 25, until the sheet"] = (until_sheet.get("cache25", whole[0]), whole[1])
    results["`grade`, 100"] = grading(100)
    results["`grade`, 100 again"] = grading(100)
    header("Work", "Time, s", "÷ `grade` of 25", "Plegma's own memory, MB")
    for work, (seconds, megabytes) in results.items():
        row(
            work, f"{seconds:.1f}", f"{seconds / results['`grade`, 25'][0]:.2f}", f"{megabytes:.0f}"
        )


TABLES = {
    "solve": solve_table,
    "cars": cars_table,
    "bundle": bundle_table,
    "baseline": baseline_table,
    "growth": growth_table,
    "generate": generate_table,
    "seeds": seeds_table,
    "long": long_games_table,
    "primes": primes_table,
    "tools": tools_table,
    "judge": judge_table,
    "stress": stress_table,
    "edit": edit_table,
    "trace": trace_table,
    "dialogue": dialogue_table,
    "languages": languages_table,
    "diagnosis": diagnosis_table,
    "real": real_table,
    "class": class_table,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--build", type=Path, default=ROOT / "build/release", help="the build folder"
    )
    parser.add_argument("--peer", action="append", default=[], metavar="PROBLEM=EXECUTABLE")
    parser.add_argument("--baseline", type=Path, help="another build of plegma to compare with")
    parser.add_argument("--oj", type=Path, help="the `oj` command of online-judge-tools")
    parser.add_argument("--real", type=Path, help="a folder of real programs: see real.py")
    parser.add_argument("--half", choices=real.HALVES, default="report", help="of those programs")
    parser.add_argument("--table", action="append", choices=TABLES, help="default: all")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=7, help="turns that each program gets")
    parser.add_argument("--boards", type=int, default=20, help="scales the number of random boards")
    options = parser.parse_args()
    if not (options.build / "plegma_stopwatch").exists():
        parser.error(f"no build with the tests in {options.build}; run scripts/test first")
    peers = {}
    for problem, _, path in (peer.partition("=") for peer in options.peer):
        if not (ROOT / "src/problems" / problem).is_dir() or not Path(path).is_file():
            parser.error(f"--peer needs a problem and an executable, not {problem}={path}")
        peers[problem] = Path(path).resolve()
    with tempfile.TemporaryDirectory(dir="/dev/shm") as scratch:
        timer = Timer(options.build.resolve(), Path(scratch))
        named = ("baseline", "oj", "real", "half", "seed", "rounds", "boards")
        settings = Settings(timer, peers, **{name: getattr(options, name) for name in named})
        for name in options.table or TABLES:
            TABLES[name](settings)


if __name__ == "__main__":
    main()
