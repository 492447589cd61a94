"""Which failure `stress` finds, and what it shows and saves."""

import os
import re
import shlex

import pytest
from support import plegma, plegma_json, sample, script, solution, write

# It loses a knight that starts in row 30, and is too slow for a long game.
LAST_ROW = """#include <cstdio>
#include <cstring>
int period[32][32]; bool now[32][32], next[32][32];
int main() {
  int n, seconds, x, y; scanf("%d %d %d %d", &n, &seconds, &x, &y);
  for (int r = 1; r <= n; ++r) for (int c = 1; c <= n; ++c) scanf("%d", &period[r][c]);
  now[x][y] = x < 30;
  for (int t = 1; t <= seconds; ++t) {
    memset(next, 0, sizeof next);
    for (int r = 1; r <= n; ++r) for (int c = 1; c <= n; ++c)
      for (int a = 1; a <= n; ++a) for (int b = 1; b <= n; ++b)
        if ((a - r) * (b - c) * (a - r) * (b - c) == 4 && t % period[a][b] == 0)
          next[a][b] |= now[r][c];
    memcpy(now, next, sizeof now);
  }
  int count = 0;
  for (int r = 1; r <= n; ++r) for (int c = 1; c <= n; ++c) count += now[r][c];
  printf("%d\\n", count);
  for (int r = 1; r <= n; ++r) for (int c = 1; c <= n; ++c)
    if (now[r][c]) printf("%d %d\\n", r, c);
}"""


def test_stress_shows_and_saves_the_same_legal_counterexample_each_time(tmp_path):
    saved = tmp_path / "small.in"
    call = ["stress", "cars", solution("cars", "nearest_only"), "--seed", 42, "--seconds", 60]
    result = plegma(*call, "--save", saved)
    assert result.returncode == 1
    for part in ("Input:", "The program's output:", "A right answer:", "WA: push", "Seed 42"):
        assert part in result.stdout
    assert plegma("validate", "cars", saved).returncode == 0
    assert plegma_json(*call)["input"] == saved.read_text()


def test_stress_never_overwrites_unasked(tmp_path):
    mine = write(tmp_path / "mine.in", "precious")
    call = ["stress", "bingo", "/bin/false", "--save", mine, "--seconds", 60]
    assert plegma(*call).returncode == 2
    assert mine.read_text() == "precious"
    assert plegma(*call, "--force").returncode == 1
    assert mine.read_text().startswith("1\na\n1 2 3 4 5\n")


def test_save_never_replaces_the_program_under_any_name(tmp_path):
    program = write(tmp_path / "mine.py", "print(0)")
    (tmp_path / "link").symlink_to("mine.py")
    os.link(program, tmp_path / "twin")
    for path in (program, "./mine.py", "link", "twin"):
        result = plegma("stress", "bingo", program, "--save", path, "--force", cwd=tmp_path)
        assert result.returncode == 2
        assert "the program itself" in result.stderr
    assert program.read_text() == "print(0)"


def test_stress_keeps_the_verdict_while_shrinking(tmp_path):
    # It crashes on the first sample, and on any other lot of several rows. A lot of one row is
    # smaller, and gets a wrong answer.
    program = script(tmp_path / "tall", 'read rows columns; echo junk; [ "$rows" = 1 ]')
    found = plegma_json("stress", "cars", program, "--seconds", 60)
    assert (found["verdict"], found["input"][:3]) == ("RE", "2 1")


def test_a_crash_on_one_sample_is_found_however_short_the_time(tmp_path):
    body = f"""cat > copy; cmp -s copy {shlex.quote(str(sample("cars", 2)))} && exit 1
    exec "$PLEGMA" solve cars copy"""
    found = plegma_json("stress", "cars", script(tmp_path / "second", body), "--seconds", 0.001)
    assert (found["verdict"], found["origin"]["test"]) == ("RE", "sample-2")


def test_a_wrong_answer_on_a_large_board_comes_before_a_time_out_and_is_shown_whole(tmp_path):
    saved = tmp_path / "small.in"
    program = write(tmp_path / "slow.cpp", LAST_ROW)
    result = plegma("stress", "skakac", program, "--seconds", 60, "--save", saved)
    assert "WA: " in result.stdout
    assert saved.read_text().startswith("30 1\n")
    assert saved.read_text() in result.stdout.replace("\n    ", "\n")


def test_an_origin_with_a_second_dimension_can_be_made_again(tmp_path):
    # No test of the suite has so few seconds on a board of this size.
    body = """cat > copy; read size seconds < copy
    [ "$size" -gt 9 ] && [ "$size" -lt 29 ] && [ "$seconds" -lt 7 ] && exit 1
    exec "$PLEGMA" solve skakac copy"""
    result = plegma("stress", "skakac", script(tmp_path / "brief", body), "--seconds", 60)
    command = shlex.split(result.stdout.splitlines()[-1])[1:]
    size, seconds = map(int, plegma(*command).stdout.split()[:2])
    assert 9 < size < 29
    assert f":T={seconds} --size {size} " in result.stdout


@pytest.mark.parametrize(
    ("problem", "family", "cause"),
    [
        ("skakac", "dense:T=0", "from 1 to 1000000"),
        ("skakac", "dense:M=3", "expected dense:T="),
        ("cars", "line:M=3", "no second dimension"),
    ],
)
def test_a_bad_second_dimension_is_named(problem, family, cause):
    result = plegma("generate", problem, "--family", family)
    assert result.returncode == 2
    assert cause in result.stderr


def test_a_right_program_sees_no_input_twice_and_is_told_how_far_it_got(tmp_path):
    log = tmp_path / "log"
    body = f'cat > copy; cksum < copy >> {shlex.quote(str(log))}; exec "$PLEGMA" solve cars copy'
    program = script(tmp_path / "right", body)
    result = plegma("stress", "cars", program, "--seconds", 1, "--save", tmp_path / "none")
    assert result.returncode == 0
    seen = log.read_text().splitlines()
    assert f"No failure found. Inputs tried: {len(set(seen))}." in result.stdout
    assert len(set(seen)) == len(seen)
    assert re.search(r"Largest generated size: \d+ of 2000", result.stdout)
    assert not (tmp_path / "none").exists()
