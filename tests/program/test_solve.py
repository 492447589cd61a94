"""The command line, `solve`, and inputs as people save them."""

import random
import re
import resource
import signal
import subprocess
from pathlib import Path

import pytest
from support import ENVIRONMENT, PLEGMA, PROBLEMS, on_terminal, plegma, sample, write

INPUTS = Path(__file__).parent / "inputs"
REFUSALS = {
    "bingo-ball-91": ("21:16", "from 1 to 90), found '91'"),
    "bingo-html-entity": ("5:1", "found '20&nbsp"),
    "bingo-repeat-on-card": ("4:4", "not repeated on this card, found 15 again"),
    "cars-greek-nu": ("6:3", "Greek letter Nu"),
    "cars-huge-header": ("1:1", "from 1 to 20000"),
    "cars-missing-row": ("6:1", "expected row 5 of 5, found the end of the input"),
    "skakac-answer-pasted-too": ("9:1", "expected the end of the input, found 'output'"),
    "skakac-empty": ("1:1", "found the end of the input"),
    "skakac-grouped-digits": ("1:3", "grouped digits '1,000,000'"),
    "skakac-nul": ("1:1", "found a zero byte"),
    "skakac-overflow": ("1:3", "found '18446744073709551622'"),
    "skakac-short-row": ("4:8", "row 2, column 5"),
    "skakac-start-outside": ("2:3", "from 1 to 5), found '6'"),
    "skakac-zero-period": ("3:3", "found '0'"),
}


def assert_refused(result, *causes):
    assert (result.returncode, result.stdout) == (2, "")
    for cause in causes:
        assert cause in result.stderr


@pytest.mark.parametrize("problem", PROBLEMS)
def test_reads_a_file_or_standard_input(problem):
    text, answer = sample(problem, 1).read_text(), sample(problem, 1, "ans").read_text()
    for operands in ([sample(problem, 1)], ["-"], []):
        result = plegma("solve", problem, *operands, stdin=text)
        assert (result.returncode, result.stdout, result.stderr) == (0, answer, "")


@pytest.mark.parametrize("path", sorted(INPUTS.glob("same/*")), ids=lambda path: path.stem)
def test_saved_spellings_give_the_samples_answer(path):
    problem, number, _ = path.name.split("-", 2)
    result = plegma("solve", problem, path)
    assert (result.returncode, result.stdout) == (0, sample(problem, number, "ans").read_text())
    assert ("note: skipped the title" in result.stderr) == ("title" in path.name)


@pytest.mark.parametrize("path", sorted(INPUTS.glob("refused/*")), ids=lambda path: path.stem)
def test_bad_inputs_are_refused_by_place_and_cause(path):
    place, cause = REFUSALS[path.stem]
    result = plegma("solve", path.name.split("-")[0], path)
    assert_refused(result, f"{path}:{place}: error: expected ", cause)


@pytest.mark.parametrize(
    "header",
    ["2 1,000", "2,1,000", "2;1,200", "2,1,200", "2 1.000.000", "2 1 000", "2 1'000", '2,"1,200"'],
)
def test_grouped_digits_are_named(header):
    assert_refused(plegma("solve", "skakac", stdin=f"{header}\n1 1\n1 1\n1 1\n"), "grouped digits")


def test_a_comma_that_could_be_grouping_is_not_guessed_at():
    board = "3 200\n1 1\n{}\n1 1 1\n1 1 1\n"
    assert_refused(plegma("solve", "skakac", stdin=board.format("1 1,200")), "grouped digits")
    assert plegma("solve", "skakac", stdin=board.format("1,1,200")).stdout.startswith("4\n")


@pytest.mark.parametrize("header", ["1x 1", "l 1", "-1 1", "1.0 1", "1 1e0", "1 1 1", "1"])
def test_a_mistyped_header_is_not_taken_for_a_title(header):
    assert_refused(plegma("solve", "cars", stdin=f"{header}\n1 1\nN\n"), "<stdin>:1:")


def test_lower_case_directions_and_both_styles():
    assert (
        plegma("solve", "cars", "--style", "compact", stdin="1 3\nw . e").stdout == "(0,0)\n(0,2)\n"
    )


def test_jam_gets_its_cycle_and_no_answer():
    result = plegma("solve", "cars", stdin="2 3\nESE\nNW.\n")
    assert (result.returncode, result.stdout) == (1, "")
    assert set(re.findall(r"\((\d), (\d)\)", result.stderr)) == {(r, c) for r in "01" for c in "01"}


def test_budget_runs_out_with_progress_only_on_a_terminal(tmp_path):
    # Shuttles in opposite corners, with a vast number of walks from each that run out of time.
    rng = random.Random(1)
    primes = [p for p in range(31, 200) if all(p % d for d in range(2, p))]
    rows = [[rng.choice(primes) for _ in range(32)] for _ in range(32)]
    rows[0][0] = rows[1][2] = rows[31][31] = rows[30][29] = 1
    lines = [f"32 {10**18}", "1 1", *(" ".join(map(str, row)) for row in rows)]
    call = [
        "solve",
        "skakac",
        write(tmp_path / "hard.in", "\n".join(lines)),
        "--time-budget",
        "0.6",
    ]
    result = plegma(*call)
    assert (result.returncode, result.stdout) == (3, "")
    assert "time budget ran out" in result.stderr
    assert "certainly in the answer (1): (1, 1)\n" in result.stderr
    assert "in doubt (1): (32, 32)\n" in result.stderr
    assert "%" not in result.stderr
    assert "% of the time budget" in on_terminal(*call)


@pytest.mark.parametrize(
    ("problem", "header"), [("skakac", "33 1"), ("cars", "20000 20000"), ("bingo", "1000001")]
)
def test_sizes_past_the_limits_are_refused_before_more_is_read(problem, header):
    with subprocess.Popen([PLEGMA, "solve", problem], stdin=subprocess.PIPE) as process:
        process.stdin.write(f"{header}\n".encode())
        process.stdin.flush()
        assert process.wait(timeout=60) == 2


@pytest.mark.parametrize("problem", PROBLEMS)
@pytest.mark.parametrize(
    "source", [["yes", ""], ["yes", " ,"], ["yes", "1"], ["yes"], ["cat", "/dev/zero"]]
)
def test_endless_input_is_refused(problem, source):
    with subprocess.Popen(source, stdout=subprocess.PIPE) as endless:
        result = subprocess.run(
            [PLEGMA, "solve", problem], stdin=endless.stdout, capture_output=True, timeout=60
        )
        endless.kill()
    assert (result.returncode, result.stdout) == (2, b"")


def test_unreadable_files_are_named(tmp_path):
    assert_refused(plegma("solve", "cars", tmp_path / "λάθος.in"), "λάθος.in: no such file")
    assert_refused(plegma("solve", "cars", tmp_path), "is a folder")


def test_failed_writes_are_reported(tmp_path):
    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (5, 5))

    for target, cause in [("/dev/full", b"disk is full"), (tmp_path / "out", b"cannot write")]:
        with Path(target).open("wb") as output:
            call = [PLEGMA, "solve", "cars", sample("cars", 1)]
            result = subprocess.run(
                call, stdout=output, stderr=subprocess.PIPE, env=ENVIRONMENT, preexec_fn=limit_files
            )
        assert result.returncode == 2
        assert cause in result.stderr


@pytest.mark.parametrize("taken", [10, 1_500_000])  # a long answer is written by a second thread
def test_closed_pipe_ends_quietly(tmp_path, taken):
    lot = write(tmp_path / "lot.in", plegma("generate", "cars", "--size", 900).stdout)
    with subprocess.Popen(
        [PLEGMA, "solve", "cars", lot], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.read(taken)
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == -signal.SIGPIPE


@pytest.mark.parametrize("missing", [1, 1_500_000])
def test_a_long_answer_that_is_cut_short_is_an_error(tmp_path, missing):
    lot = write(tmp_path / "lot.in", plegma("generate", "cars", "--size", 900).stdout)
    answer = plegma("solve", "cars", lot).stdout.encode()
    room = len(answer) - missing
    assert room > 1_000_000
    with (tmp_path / "out").open("wb") as out:
        call = ["prlimit", f"--fsize={room}", PLEGMA, "solve", "cars", lot]
        result = subprocess.run(call, stdout=out, stderr=subprocess.PIPE, text=True, check=False)
    assert result.returncode == 2
    assert "the file is too large" in result.stderr
    assert (tmp_path / "out").read_bytes() == answer[:room]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "Usage"),
        ("sove cars", "found 'sove'"),
        ("solve", "too few arguments"),
        ("solve chess", "skakac, cars, bingo"),
        ("solve cars a b", "unexpected argument 'b'"),
        ("solve cars --sty compact", "unknown option '--sty'"),
        ("solve cars -x", "unknown option '-x'"),
        ("solve cars --style", "needs a value"),
        ("solve cars --style wide", "spaced, compact"),
        ("solve bingo --style compact", "only one style"),
        ("solve cars --json", "no option --json"),
        ("solve skakac --time-budget nan", "--time-budget"),
        ("solve skakac --lang fr", "en, el"),
        ("generate skakac --size 31", "from 3 to 30"),
        ("generate cars --family nope", "spiral"),
        ("generate cars --seed -1", "--seed"),
        ("generate cars --test sample-1 --size 3", "cannot go with"),
        ("validate cars --subtask 3", "from 1 to 2"),
        ("check cars - -", "only one file"),
    ],
)
def test_bad_calls_name_their_cause(arguments, cause):
    assert_refused(plegma(*arguments.split()), cause)


def test_every_command_has_help_with_an_example():
    commands = re.findall(r"^  ([a-z]+) {2,}[A-Z]", plegma("--help").stdout, re.M)
    assert {"solve", "judge", "list"} <= set(commands)
    for command in commands:
        result = plegma(command, "--help")
        assert result.returncode == 0
        assert f"plegma {command}" in result.stdout.split("Example:")[1]
        assert re.fullmatch(r"plegma \d+\.\d+\.\d+\n", plegma(command, "--version").stdout)


@pytest.mark.parametrize("problem", PROBLEMS)
def test_every_listed_family_generates_by_its_seed(problem):
    section = next(part for part in plegma("list").stdout.split("\n\n") if part.startswith(problem))
    families = re.findall(r"^    (\S+)", section.split("Families")[1], re.M)
    assert len(families) >= 4
    for family in families:
        generated = plegma("generate", problem, "--family", family).stdout
        assert plegma("validate", problem, stdin=generated).returncode == 0
    first, again, other = (plegma("generate", problem, "--seed", seed).stdout for seed in (5, 5, 6))
    assert first == again != other
