"""Each subtask, on its own, reaches its bounds."""

import pytest
from support import ROOT, plegma, plegma_json, write


def skakac_facts(lines):
    (size, seconds), start, *rows = ([int(word) for word in line.split()] for line in lines)
    periods = {period for row in rows for period in row}
    return {
        f"N={size}",
        f"T={seconds}",
        f"K={max(periods)}",
        *(f"K=T{shift:+}" for shift in (-1, 0, 1) if seconds + shift in periods),
        "corner" if start == [size, size] else "",
    }


def cars_facts(lines):
    return {lines[0].replace(" ", "x"), "" if set("".join(lines[1:])) - set(". ") else "empty"}


def bingo_facts(lines):
    return {f"n={lines[0]}", f"m={lines[-2]}", *(f"name={len(name)}" for name in lines[1:-2:6])}


EVERY_SKAKAC = "N=3 N=30 T=1 K=999999999 K=T-1 K=T+0 K=T+1 corner"
EVERY_BINGO = "n=1 m=1 m=90 name=1 name=20"


@pytest.mark.parametrize(
    ("problem", "facts_of", "wanted"),
    [
        ("skakac", skakac_facts, [f"{EVERY_SKAKAC} T=49999", "T=50000 T=1000000"]),
        ("cars", cars_facts, ["1x1 1x100 100x1 100x100 empty", "1x2000 2000x1 2000x2000"]),
        ("bingo", bingo_facts, [EVERY_BINGO, "n=50", "n=50 m=90"]),
    ],
)
def test_bounds_are_reached(problem, facts_of, wanted, tmp_path):
    skipped = plegma_json("judge", problem, write(tmp_path / "broken.py", "("))["tests"]
    reached = [set() for _ in wanted]
    for name in (test["name"] for test in skipped if not test["name"].startswith("sample")):
        text = plegma("generate", problem, "--test", name).stdout
        for subtask in plegma("validate", problem, stdin=text).stdout.split(":")[1].split():
            reached[int(subtask) - 1] |= facts_of(text.splitlines())
    for facts, words in zip(reached, wanted, strict=True):
        assert set(words.split()) <= facts


@pytest.mark.parametrize(
    ("name", "right", "wrong", "test"),
    [
        ("cars.cpp", "nearest[other][way] < 0", "nearest[other][way] <= 0", "corner0-3x2"),
        ("skakac.c", "k == 1", "T == 1", "one-leap-closed-n3-t1"),
    ],
)
def test_a_slip_that_few_inputs_show_is_caught(name, right, wrong, test, tmp_path):
    source = (ROOT / "bench/seeded" / name).read_text()
    program = write(tmp_path / name, source.replace(right, wrong))
    assert (
        plegma_json("judge", program.stem, program, "--test", test)["tests"][0]["verdict"] == "WA"
    )
