"""`receive`, with messages as Competitive Companion sends them, to a listener of the test's own."""

import contextlib
import http.client
import json
import re
import shlex
import socket
import subprocess
from pathlib import Path

import pytest
from folders import SUM, refusal
from support import ENVIRONMENT, PLEGMA, plegma, plegma_json, write

MESSAGE = {
    "name": "A. Add two",
    "group": "Round 1",
    "url": "https://example.invalid/a",
    "interactive": False,
    "memoryLimit": 64,
    "timeLimit": 1500,
    "tests": [{"input": "1 2\n", "output": "3\n"}, {"input": "2 2\n", "output": "4\n"}],
    "input": {"type": "stdin"},
    "output": {"type": "stdout"},
    "batch": {"id": "1", "size": 1},
}


class Listener:
    def __init__(self, process, port):
        self.process, self.port = process, port

    def send(self, body, method="POST", **headers):
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.request(method, "/", body, headers)
            return connection.getresponse().status

    def post(self, **changes):
        return self.send(json.dumps(MESSAGE | changes))


@contextlib.contextmanager
def listening(*options):
    """Nothing is sent until Plegma has said that the port is its own."""
    while True:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        call = [PLEGMA, "receive", "--port", str(port), *options]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        with subprocess.Popen(call, env=ENVIRONMENT, **pipes) as process:
            try:
                first = process.stderr.readline()
                if "is taken" not in first:
                    assert f"Listening on port {port}." in first
                    yield Listener(process, port)
                    return
            finally:
                process.kill()


@pytest.fixture(autouse=True)
def place(tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")


@pytest.fixture
def listener():
    with listening() as started:
        yield started


def saved():
    return sorted(path.name for path in Path().iterdir())


def test_a_problem_is_saved_and_the_printed_command_runs():
    with listening("my work", "--once") as listener:
        assert listener.send(json.dumps(MESSAGE), Origin="chrome-extension://abc") == 200
        shown = listener.process.communicate(timeout=60)[0]
        assert listener.process.returncode == 0
    write(Path("mine.py"), SUM)
    command = shlex.split(shown.splitlines()[-1].replace("mine.cpp", "mine.py"))
    assert command == ["plegma", "run", "my work/a-add-two", "mine.py"]
    assert "Passed: 2 of 2." in plegma(*command[1:]).stdout
    write(Path(command[2], "statement.md"), "Add.")
    statement = plegma("statement", command[2]).stdout
    assert "A. Add two" in statement
    assert "1.5 s. Memory limit: 64 MB" in statement


def test_its_files_are_required(listener):
    files = {key: {"type": "file", "fileName": f"{key}.txt"} for key in ("input", "output")}
    assert listener.post(**files) == 200
    (finding,) = plegma_json("run", "a-add-two", write(Path("mine.py"), SUM))["findings"]
    assert "must read input.txt and write output.txt" in finding["message"]


def test_made_up_files_and_memory_are_left_out(listener):
    files = {"input": {"type": "regex"}, "output": {"type": "file", "fileName": "output.txt"}}
    assert listener.post(memoryLimit=1, **files) == 200
    report = plegma_json("run", "a-add-two", write(Path("mine.py"), SUM))
    assert ([test["verdict"] for test in report["tests"]], report["findings"]) == (["AC"] * 2, [])


def test_an_interactive_problem_replays_its_sample(listener):
    sample = {"input": "5\n\n10\n", "output": "\n? 5\n\n! 10\n"}
    assert listener.post(interactive=True, tests=[sample]) == 200
    assert Path("a-add-two/interactor.py").exists()
    asks = "n = input()\nprint('?', n, flush=True)\nprint('!', input())\n"
    result = plegma("run", "a-add-two", write(Path("mine.py"), asks))
    assert "Passed: 1 of 1." in result.stdout
    assert "same questions" in result.stdout + result.stderr


def test_once_waits_for_the_whole_contest():
    with listening("--once") as listener:
        for name in "ABC":
            assert listener.post(name=name, batch={"id": "7", "size": 3}) == 200
        assert listener.process.wait(timeout=60) == 0
    assert saved() == ["a", "b", "c"]


def test_nothing_is_replaced(listener):
    write(Path("a-add-two/mine.py"), SUM)
    listener.post()
    edited = write(Path("a-add-two-2/sample1.ans"), "corrected\n")
    assert listener.post() == 200
    listener.post(url="https://example.invalid/another")
    assert saved() == ["a-add-two", "a-add-two-2", "a-add-two-3"]
    assert list(Path("a-add-two").iterdir()) == [Path("a-add-two/mine.py")]
    assert edited.read_text() == "corrected\n"


@pytest.mark.parametrize(
    "name", ["../up", "/", "..", "a\\b", "$(id) `id`", "x\nio: y", "\x1b[2J", "Ο ίππος", "é" * 999]
)
def test_a_name_is_only_text(name, tmp_path):
    with listening("--once") as listener:
        assert listener.post(name=name) == 200
        assert "\x1b" not in listener.process.communicate(timeout=60)[0]
    (folder,) = saved()
    assert re.fullmatch(r"\w[\w-]*", folder)
    assert [path.name for path in tmp_path.iterdir()] == ["here"]
    assert plegma("run", folder, write(tmp_path / "mine.py", SUM)).returncode == 0


def test_what_is_refused_leaves_nothing_and_stops_nothing(listener):
    body = json.dumps(MESSAGE)
    for origin in ("https://example.invalid", "http://localhost", "null"):
        assert listener.send(body, Origin=origin) == 403
    assert listener.send(body, "GET") == 405
    assert listener.send(None, **{"Content-Length": str((16 << 20) + 1)}) == 413
    assert listener.send(iter([b" " * (1 << 20)] * 17)) == 413
    for text in ("", "[]", "{", "[" * 100_000, '{"name": "A", "tests": [{"input": 1}]}'):
        assert listener.send(text) == 400
    assert listener.post(output={"type": "file", "fileName": "../up"}) == 400
    assert saved() == []
    with socket.create_connection(("127.0.0.1", listener.port)) as stalled:
        stalled.sendall(b"POST / HTTP/1.1\r\nContent-Len")
        assert listener.post() == 200


def test_it_listens_on_loopback_alone(listener):
    tables = "".join(table.read_text() for table in Path("/proc/net").glob("tcp*"))
    addresses = set(re.findall(rf" (\w+):{listener.port:04X} \w+:0000 0A ", tables))
    assert addresses - {"0" * 24 + "01000000"} == {"0100007F"}


def test_a_taken_port_is_named(listener):
    assert f"port {listener.port} is taken" in refusal("receive", "--port", listener.port)
