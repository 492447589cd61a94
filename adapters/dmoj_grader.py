"""Lets DMOJ build each program with the files in grader/, and judge it by the one in interactor/.

A package has either of those folders, or both. init.yml says whether programs talk to the
interactor, and in how many passes.
"""

import functools
import os
import shutil
import subprocess
import tempfile
import threading
from pathlib import Path
from typing import Any

from dmoj.error import CompileError, OutputLimitExceeded  # type: ignore[import-not-found]
from dmoj.executors import executors  # type: ignore[import-not-found]
from dmoj.graders.standard import StandardGrader  # type: ignore[import-not-found]
from dmoj.result import Result  # type: ignore[import-not-found]

HOME = Path(__file__).parent
SECONDS = 120
RIGHT, WRONG = 42, 43


@functools.cache
def built() -> tempfile.TemporaryDirectory[str]:
    home = tempfile.TemporaryDirectory()
    shutil.copytree(HOME / "interactor", home.name, dirs_exist_ok=True)
    subprocess.run(["sh", "build"], cwd=home.name, check=True, capture_output=True, timeout=SECONDS)
    return home


class Grader(StandardGrader):  # type: ignore[misc]
    def _generate_binary(self) -> object:
        if not (HOME / "grader").is_dir():
            return super()._generate_binary()
        executor = executors[self.language].Executor
        folder = HOME / "grader" / executor.ext
        if not folder.is_dir():
            raise CompileError(b"The problem has no grader for this language.")
        sources = {path.name: path.read_bytes() for path in sorted(folder.iterdir())}
        sources["submission"] = self.source
        return executor(self.problem.id, b"", aux_sources=sources)

    def start(self, case: Any, stdin: int, stdout: int, stderr: int) -> Any:
        self._current_proc = self.binary.launch(
            time=self.problem.time_limit,
            memory=self.problem.memory_limit,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            wall_time=case.config.wall_time_factor * self.problem.time_limit,
        )
        return self._current_proc

    def talk(self, case: Any, call: list[str], result: Any) -> int:
        """Each side sees the end of its input only after the other has ended, so which of the two
        was first is never in doubt."""
        program_reads, jury_writes = os.pipe()
        jury_reads, program_writes = os.pipe()
        with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            program = self.start(case, program_reads, program_writes, nowhere.fileno())
            jury = subprocess.Popen(call, stdin=jury_reads, stdout=jury_writes, stderr=nowhere)
        has_ended = threading.Event()

        def await_program() -> None:
            program.wait()
            has_ended.set()
            os.close(program_writes)
            os.close(program_reads)

        waiter = threading.Thread(target=await_program)
        waiter.start()
        try:
            status = jury.wait(SECONDS)
        except subprocess.TimeoutExpired:
            jury.kill()
            status = WRONG
        is_rejected_first = status != RIGHT and not has_ended.is_set()
        if is_rejected_first:
            program.kill()
        os.close(jury_writes)
        waiter.join()
        os.close(jury_reads)
        self.populate_result(b"", result, program)
        if is_rejected_first:
            result.result_flag, result.feedback = 0, ""
        return status

    def run_and_check(self, case: Any, call: list[str], result: Any) -> int:
        program = self.start(case, subprocess.PIPE, subprocess.PIPE, subprocess.PIPE)
        output = errors = b""
        try:
            output, errors = program.communicate(
                Path(call[2]).read_bytes(), outlimit=case.config.output_limit_length
            )
        except OutputLimitExceeded:
            program.kill()
        program.wait()
        self.populate_result(errors, result, program)
        return subprocess.run(call, input=output, capture_output=True, timeout=SECONDS).returncode

    def grade(self, case: Any) -> object:
        if not (HOME / "interactor").is_dir():
            return super().grade(case)
        play = self.talk if self.problem.config["talks"] else self.run_and_check
        with tempfile.TemporaryDirectory() as folder:
            given, answer, feedback = (Path(folder, name) for name in ("in", "ans", "feedback"))
            given.write_bytes(case.input_data())
            answer.write_bytes(case.output_data())
            feedback.mkdir()
            call = ["sh", f"{built().name}/run", str(given), str(answer), f"{feedback}/", "1"]
            for _ in range(self.problem.config["passes"]):
                result = Result(case)
                status = play(case, call, result)
                if result.result_flag or not (feedback / "nextpass.in").exists():
                    break
                (feedback / "nextpass.in").replace(given)
            if status not in (RIGHT, WRONG):
                raise RuntimeError(f"the interactor failed, with status {status}")
            if status == RIGHT and not result.result_flag:
                result.points = case.points * float((feedback / "score.txt").read_text())
            elif not result.result_flag:
                result.result_flag = Result.WA
        case.free_data()
        return result
