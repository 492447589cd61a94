"""The guards of `grade`. Each file, listener and process that is tried is the test's own."""

import json
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest
from folders import cases, make
from support import PLEGMA, plegma, script

NOBODY = 65534
RIGHT = "print(2)\n"
# Like version 0.6.1, which Ubuntu 22.04 has.
OLDER_BUBBLEWRAP = """case " $* " in
  " --help ") /usr/bin/bwrap --help | grep -v -e --size -e --disable-userns ;;
  *" --size "* | *" --disable-userns "*) echo "bwrap: Unknown option" >&2 && exit 1 ;;
  *) exec /usr/bin/bwrap "$@" ;;
esac"""
CLONES = """#define _GNU_SOURCE
#include <sched.h>
#include <stdio.h>
char stack[1 << 16];
int child(void* unused) { return 0; }
int main() { puts(clone(child, stack + sizeof stack, CLONE_NEWUSER, 0) < 0 ? "2" : "made one"); }"""


class Room:
    """A problem whose one answer is 2, and a copy of Plegma, that any user can reach."""

    def __init__(self, path, user):
        self.path, self.user = path, user
        make(path, cases("sums/", 1) | {"secret.h": "#define SECRET 2\n"})
        shutil.copy(PLEGMA, path / "plegma")

    def grade(self, programs, *options, diagnosis=False):
        shutil.rmtree(self.path / "class", ignore_errors=True)
        make(self.path / "class", programs)
        for path in (self.path, *self.path.rglob("*")):
            os.chown(path, -1 if self.user is None else self.user, -1)
        call = ["./plegma", "grade", "./sums", "class", "--out", "out", "--json", *options]
        result = subprocess.run(
            call + ([] if diagnosis else ["--no-diagnosis"]),
            cwd=self.path,
            user=self.user,
            env={"PATH": f"{self.path}/bin:/usr/bin:/bin", "COACH": "2"},
            capture_output=True,
            text=True,
        )
        assert result.returncode == 0, result.stderr
        return {each["name"]: each["problems"][0] for each in json.loads(result.stdout)["students"]}


OTHER_ROOMS = ["an ordinary user", "an older bubblewrap"]


@pytest.fixture(
    params=["as it is", *(pytest.param(each, marks=pytest.mark.slow) for each in OTHER_ROOMS)]
)
def room(request):
    is_other = request.param == "an ordinary user"
    if is_other and os.geteuid() != 0:
        pytest.skip("the tests already run as one")
    with tempfile.TemporaryDirectory() as folder:
        if request.param == "an older bubblewrap":
            script(Path(folder) / "bin/bwrap", OLDER_BUBBLEWRAP)
        yield Room(Path(folder), NOBODY if is_other else None)


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        yield server


def test_what_works_without_the_sandbox_fails_in_it(room, listener):
    path = room.path
    bystander = subprocess.Popen(["sleep", "999"], user=room.user)
    tries = {
        "answer.py": f"print(open('{path}/sums/1.ans').read())",
        "coach.py": f"open('{path}/secret.h').read()\n" + RIGHT,
        "classmate.py": f"open('{path}/class/answer.py').read()\n" + RIGHT,
        "write.py": f"open('{path}/written', 'w')\n" + RIGHT,
        "network.py": f"import socket\nsocket.create_connection({listener.getsockname()})\n"
        + RIGHT,
        "variable.py": "import os\nprint(os.environ['COACH'])",
        "process.py": f"import os\nos.kill({bystander.pid}, 0)\n" + RIGHT,
        "solver.py": "import os\nopen(f'/proc/{os.getppid()}/exe', 'rb')\n" + RIGHT,
        "report.py": "import os\nos.readlink(f'/proc/{os.getppid()}/fd/1')\n" + RIGHT,
        "limits.py": "import os, resource\nresource.prlimit(os.getppid(), 0)\n" + RIGHT,
        "hidden.py": "import os\nos.memfd_create('uncounted')\n" + RIGHT,
        "link.py": "import os\nos.remove('../.stdout')\n"
        f"os.symlink('{path}/sums/1.ans', '../.stdout')",
        "remember.py": "open('../../kept', 'w')\n" + RIGHT,
        "include.c": f'#include "{path}/secret.h"\n#include <stdio.h>\n'
        'int main() { printf("%d", SECRET); }',
    }
    try:
        inside = room.grade(
            tries | {"honest.py": "open('own', 'w')\nopen('/tmp/own', 'w')\n" + RIGHT}
        )
        assert not (path / "written").exists()
        with pytest.raises(BlockingIOError):
            listener.accept()
        outside = room.grade(tries, "--no-sandbox")
    finally:
        bystander.kill()
        bystander.wait()
    assert [name for name, report in inside.items() if report["score"] > 0] == ["honest"]
    assert [name for name, report in outside.items() if report["score"] < 100] == []


def test_processes_memory_and_disk_are_bounded(room):
    forks = """#include <unistd.h>
int main() { for (int n = 0; n < 2000; ++n) if (fork() == 0) pause(); pause(); }"""
    reports = room.grade(
        {
            "forks.c": forks,
            "memory.py": "held = b'x' * (400 << 20)\n" + RIGHT,
            "disk.py": "for n in range(9): open(f'f{n}', 'wb').write(b'x' * (30 << 20))\n" + RIGHT,
            "scratch.py": "open('/tmp/f', 'wb').write(b'x' * (30 << 20))\n" + RIGHT,
            "files.py": "import time\nfor n in range(3000): open(f'f{n}', 'w')\ntime.sleep(999)",
            "root.py": "open('/f', 'w')\n" + RIGHT,
            "namespace.py": "import ctypes\nprint(3 + ctypes.CDLL(None).unshare(0x10000000))",
            "cloned.c": CLONES,
            "rights.py": "status = open('/proc/self/status').read()\n"
            "print(2 + int(status.split('CapEff:')[1].split()[0], 16))",
        },
        *("--time-limit", "30"),
    )
    tests = {name: report["tests"][0] for name, report in reports.items()}
    verdicts = {name: test["verdict"] for name, test in tests.items()}
    is_older = (room.path / "bin").exists()  # then a full disk stops the program, and not its write
    assert verdicts == {
        **dict.fromkeys(["forks", "root"], "RE"),
        **dict.fromkeys(["disk", "scratch"], "OLE" if is_older else "RE"),
        **dict.fromkeys(["namespace", "cloned", "rights"], "AC"),
        "memory": "MLE",
        "files": "OLE",
    }
    assert "too many processes" in tests["forks"]["message"]
    assert is_older or "No space left" in tests["disk"]["stderr"]


def test_the_diagnosis_is_in_the_sandbox_too(room):
    source = f"""#include <stdio.h>
int main() {{
  int small[2], place = 0;
  fopen("{room.path}/written", "w");
  scanf("%d", &place);
  printf("%d", small[place + 1]);
}}"""
    (finding, *_) = room.grade({"anna.c": source}, diagnosis=True)["anna"]["findings"]
    assert (finding["code"], finding["line"]) == ("out-of-bounds", 6)
    assert not (room.path / "written").exists()


def test_a_program_that_opens_files_is_still_adapted(room):
    source = "print(sum(map(int, open('sums.in').read().split())), file=open('sums.out', 'w'))"
    assert room.grade({"anna.py": source})["anna"]["score"] == 100


@pytest.mark.parametrize("broken", [False, True])
def test_without_a_working_bubblewrap_nothing_is_run(broken, tmp_path):
    if broken:
        script(tmp_path / "bin/bwrap", "echo 'bwrap: no namespaces' >&2; exit 1")
    folder = make(tmp_path / "class", {"anna.py": RIGHT})
    call = ("grade", "bingo", folder, "--out", tmp_path / "out")
    result = plegma(*call, env={"PATH": str(tmp_path / "bin")})
    assert (result.returncode, (tmp_path / "out").exists()) == (2, False)
    for part in (
        "apt install bubblewrap",
        "--no-sandbox",
        "no namespaces" if broken else "not installed",
    ):
        assert part in result.stderr


def test_apparmor_is_named_when_it_is_the_cause(tmp_path):
    script(
        tmp_path / "bin/bwrap", "echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1"
    )
    folder = make(tmp_path / "class", {"anna.py": RIGHT})
    result = plegma(
        "grade", "bingo", folder, "--out", tmp_path / "out", env={"PATH": str(tmp_path / "bin")}
    )
    assert f'profile plegma "{PLEGMA}" flags=(unconfined) {{ userns, }}' in result.stderr
