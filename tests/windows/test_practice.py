"""Practising on a problem that has only samples, and setting one, on Windows."""

import http.client
import json
import socket
from pathlib import Path

from windows_support import PLEGMA, executable, plegma, plegma_json, start, write

LARGEST = """#include <stdio.h>
int main(void) { int n, x, best = START; scanf("%d", &n);
  while (n-- && scanf("%d", &x)) if (x > best) best = x;
  printf("%d\\n", best); return 0; }
"""
WITH_FILES = "print(open('hotel.in').read(), file=open('hotel.out', 'w'))\n"


def test_two_programs_are_compared_on_guessed_inputs():
    write("p/sample1.in", "4\r\n3 -4 2 2\r\n")
    write("p/sample1.ans", "3\r\n")
    mine = executable("mine", LARGEST.replace("START", "0"))
    brute = executable("brute", LARGEST.replace("START", "-999"))
    call = ("stress", "p", mine, "--against", brute, "--seconds", 100, "--no-diagnosis")
    assert plegma_json(*call)["input"] == "1\n-1\n"
    write("p/generator.py", "import sys\nprint(2)\nprint(-int(sys.argv[2]), -9)\n")
    found = plegma_json(*call)
    assert (found["shape"], found["output"].strip()) == (None, "0")
    assert plegma_json("run", "p", mine, write("my.in", "1 5"))["tests"][0]["verdict"] == "RAN"


def test_a_statement_gives_inputs_of_full_size_and_then_tests():
    limits = "~N~ ~(1 \\le N \\le 50\\,000)~ και ~N~ αριθμοί ~a_i~ ~(1 \\le a_i \\le 99)~."
    lines = ["Είσοδος", limits, "input", "3\r\n20 50 70", "output", "70", ""]
    assert (
        plegma("new", "p", "--from", write("εκφώνηση.txt", "\r\n\r\n".join(lines))).returncode == 0
    )
    right = LARGEST.replace("START", "0")
    fragile = executable("mine", right.replace("  while", "  if (n > 30000) return 3;\n  while"))
    found = plegma_json("stress", "p", fragile, "--no-diagnosis")
    assert (found["verdict"], int(found["input"].split()[0]) > 30000) == ("RE", True)
    settings = Path("p/problem.yaml").read_text(encoding="utf-8")
    write("p/problem.yaml", settings.replace("guessed: true", ""))
    write("p/solution.py", "input()\nprint(max(map(int, input().split())))\n")
    assert plegma("generate", "p", "--save-tests").returncode == 0
    assert Path("p/tests/01-least.in").read_bytes() == b"1\n1\n"


def test_a_received_problem_requires_its_files():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    message = {
        "name": "Con",  # no folder can have this name there
        "tests": [{"input": "1\n", "output": "1\n"}],
        "input": {"type": "file", "fileName": "hotel.in"},
        "output": {"type": "file", "fileName": "hotel.out"},
    }
    with start(PLEGMA, "receive", "--port", port, "--once") as listener:
        assert b"Listening" in listener.stderr.readline()
        assert "is taken" in plegma("receive", "--port", port).stderr
        for origin, status in [("https://example.invalid", 403), ("moz-extension://a", 200)]:
            connection = http.client.HTTPConnection("127.0.0.1", port)
            connection.request("POST", "/", json.dumps(message), {"Origin": origin})
            assert connection.getresponse().status == status
            connection.close()
        folder = listener.communicate(timeout=60)[0].decode().split()[-2]
    for source, verdict, codes in [
        (WITH_FILES, "AC", []),
        (WITH_FILES.replace("hotel.in", "Hotel.in"), "AC", ["not-portable"]),
        ("print(input())", "RE", ["not-portable"]),
    ]:
        report = plegma_json("run", folder, write("a.py", source), "--no-diagnosis")
        assert report["tests"][0]["verdict"] == verdict
        assert [each["code"] for each in report["findings"]] == codes


def test_a_problem_with_subtasks_and_a_picture_is_verified():
    for name, numbers in [("μικρά/1", "9 1"), ("μεγάλα/1", "90 5")]:
        write(f"p/{name}.in", numbers)
        write(f"p/{name}.ans", numbers.split()[0])
    subtasks = "- {points: 30, tests: [μικρά\\*]}\n- {points: 70, tests: [μ*]}"
    write("p/problem.yaml", "limits: {time_limit: 9}\nsubtasks:\n" + subtasks)
    write("p/statement.md", "![](εικόνες\\α.svg)")
    write("p/εικόνες/α.svg", "<svg/>")
    write("p/solution.py", "a, b = map(int, input().split())\nprint(a if a > b else b)\n")
    write("p/submissions/nine.py", "# score: 30\nprint(9)\n")
    report = plegma_json("verify", "p")
    assert (report["ok"], [each["score"] for each in report["programs"]]) == (True, [100, 30])
    assert report["weak_spots"]


def test_a_picture_is_read_only_from_inside_the_folder():
    write("p/1.in", "1")
    write("p/1.ans", "1")
    write("p2/a.svg", "<svg/>")
    write("p/statement.md", "![](..\\p2\\a.svg)")
    (check,) = [each for each in plegma_json("verify", "p")["checks"] if each["status"] == "failed"]
    assert "a.svg is outside" in check["message"] + "".join(check["details"])
