"""The zip, the wheel and the installer in build/dist, and the site's script."""

import zipfile
from pathlib import Path

import pytest
from windows_support import (
    ROOT,
    TOOLS,
    dos,
    executable,
    only_under_wine,
    run,
    wait_until,
    with_tools,
    write,
)

DIST = ROOT / "build/dist"
SAMPLE = ROOT / "src/problems/bingo/samples/1"


def package(pattern):
    (path,) = DIST.glob(pattern)
    return path


def assert_solves(program):
    result = run(program, "solve", "bingo", stdin=SAMPLE.with_suffix(".in").read_text())
    assert result.stdout == SAMPLE.with_suffix(".ans").read_text()


def test_the_zip_has_one_file_that_needs_no_other():
    with zipfile.ZipFile(package("*.zip")) as archive:
        (name,) = (name for name in archive.namelist() if name.endswith(".exe"))
        program = Path("plegma.exe").resolve()
        program.write_bytes(archive.read(name))
    assert_solves(program)


@pytest.mark.parametrize("pattern", ["*.zip", "*win_amd64.whl"])
def test_it_has_the_notices(pattern):
    with zipfile.ZipFile(package(pattern)) as archive:
        texts = {Path(name).name: archive.read(name) for name in archive.namelist()}
    for name, holder in {
        "mingw-w64": "mingw-w64",
        "libstdc++-and-libgcc": "GCC",
        "icu": "Unicode, Inc.",
        "libarchive": "Tim Kientzle",
        "zlib": "Mark Adler",
        "cmark-gfm": "John MacFarlane",
    }.items():
        assert f"licences/{name}".encode() in texts["copyright"]
        assert holder.encode() in texts[name]


def test_pip_installs_the_wheel(tmp_path):
    assert run("python", "-m", "venv", "--without-pip", dos(tmp_path / "env")).returncode == 0
    python = dos(tmp_path / "env/Scripts/python.exe")
    wheel = dos(package("*win_amd64.whl"))
    code = "import ensurepip, glob; print(*glob.glob(ensurepip.__path__[0] + '/_bundled/pip*'))"
    pip = run("python", "-c", code).stdout.strip() + "/pip"
    result = run(python, pip, "install", "--no-index", wheel)
    assert result.returncode == 0, result.stderr
    assert_solves(tmp_path / "env/Scripts/plegma.exe")


@only_under_wine  # as it would change a real user's PATH
def test_the_installer_adds_to_a_long_path_and_leaves_nothing(tmp_path):
    def users_path():
        lines = run("reg", "query", "HKCU\\Environment", "/v", "Path").stdout.splitlines()
        return next(line.split(None, 1)[1] for line in lines if "REG_" in line)

    long_path = ";".join(f"%SystemDrive%\\tools\\{number}" for number in range(90))
    run(
        "reg",
        "add",
        "HKCU\\Environment",
        "/v",
        "Path",
        "/t",
        "REG_EXPAND_SZ",
        "/d",
        long_path,
        "/f",
    )
    before = users_path()
    home = tmp_path / "Plegma"
    for _ in range(2):
        assert run(package("*setup.exe"), "/S", f"/D={dos(home)}").returncode == 0
    assert users_path() == f"{before};{dos(home)}"
    assert_solves(home / "plegma.exe")
    assert (home / "licences/icu").exists()

    mine = write(home / "docs/mine.cpp", "")
    key = "HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Uninstall\\Plegma"
    assert "uninstall.exe" in run("reg", "query", key).stdout
    run(home / "uninstall.exe", "/S")
    wait_until(lambda: run("reg", "query", key).returncode != 0)
    assert sorted(home.rglob("*")) == [mine.parent, mine]
    assert users_path() == before


@pytest.mark.parametrize("kind", ["exe", "py", None])
def test_the_site_s_script_runs_the_program_beside_it(kind, tmp_path):
    write("run.bat", (ROOT / "web/site/run.bat").read_text().replace("\n", "\r\n"))
    write("tests/01-a.in", "20\n")
    if kind == "exe":
        body = 'int n; scanf("%d", &n); printf("%d", n + 1);'
        executable("my own", f"#include <stdio.h>\nint main(void) {{ {body} return 0; }}")
    if kind == "py":
        write("my own.py", "print(int(input()) + 1, end='')")
        body = 'return system("python \\"my own.py\\"");'
        executable(tmp_path / "py", f"#include <stdlib.h>\nint main(void) {{ {body} }}")
    env = with_tools(tmp_path, TOOLS / "python")
    result = run("cmd", "/c", "run.bat", stdin="\n", env=env)
    assert ("noProgramHere" in result.stdout) == (kind is None)
    assert [path.read_text() for path in Path().glob("outputs/*")] == (["21"] if kind else [])
