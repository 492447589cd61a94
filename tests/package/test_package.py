"""The packages that CPack has made, unpacked away from the checkout."""

import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
from support import ENVIRONMENT, ROOT, write

BUILD = ROOT / "build/release"
ORDER = "1 1\n0 1\n0 0\n"


def run(*command, **options):
    return subprocess.check_output(command, text=True, env=ENVIRONMENT, **options)


@pytest.fixture(params=["deb", "tar.gz"])
def prefix(request, tmp_path):
    (package,) = BUILD.glob(f"plegma*.{request.param}")
    if request.param == "deb":
        run("dpkg-deb", "--extract", package, tmp_path / "root")
    else:
        shutil.unpack_archive(package, tmp_path / "root")
    return next((tmp_path / "root").iterdir())


def consumer_output(folder, *options):
    source = shutil.copytree(Path(__file__).parent / "consumer", folder / "consumer")
    run("cmake", "-G", "Ninja", "-S", source, "-B", folder / "build", *options)
    run("cmake", "--build", folder / "build")
    return run(folder / "build/consumer")


def test_the_program_works_with_no_source_tree_in_reach(prefix, tmp_path):
    assert str(ROOT).encode() not in (prefix / "bin/plegma").read_bytes()
    script = """
        plegma generate cars --family spiral > lot.in
        plegma solve cars lot.in | plegma check cars lot.in -
        plegma explain cars lot.in --html lot.html
        plegma explain cars lot.in
        plegma statement cars --lang el
        plegma export bingo --to kattis --out bingo
        plegma judge bingo bingo/submissions/accepted/plegma.cpp
    """
    # Where namespaces are allowed, an empty folder is mounted over the checkout as well.
    hide = ["unshare", "-rm"] if subprocess.run(["unshare", "-rm", "true"]).returncode == 0 else []
    if hide:
        script = f"mount -t tmpfs none {shlex.quote(str(ROOT))}\n{script}"
    shown = run(
        *hide, "sh", "-ec", f'PATH={shlex.quote(str(prefix))}/bin:"$PATH"\n{script}', cwd=tmp_path
    )
    for part in (
        "accepted",
        "The lot empties after 36 pushes",
        "Αυτοκίνητα στον πάγο",
        "Total: 50/50",
    ):
        assert part in shown
    assert "<script" in (tmp_path / "lot.html").read_text()


def test_it_has_the_notice_of_all_that_is_linked_in(prefix):
    doc = prefix / "share/doc/plegma"
    for name, holder in {
        "glibc": "Free Software Foundation",
        "libstdc++-and-libgcc": "GCC RUNTIME LIBRARY EXCEPTION",
        "fmt": "Victor Zverovich",
        "nlohmann-json": "Niels Lohmann",
        "cmark-gfm": "John MacFarlane",
        "zlib": "Mark Adler",
        "mustache": "Kevin Wojniak",
        "libarchive": "Tim Kientzle",
        "utf8proc": "Public Software Group",
        "icu": "Unicode, Inc.",
        "uchardet": "Netscape",
        "http-parser": "Joyent",
        "nettle": "Niels Möller",
        "xz": "Lasse Collin",
        "zstd": "Yann Collet",
        "lz4": "Yann Collet",
        "bzip2": "Julian",
        "expat": "Thai Open Source Software Center",
        "libyaml": "Kirill Simonov",
    }.items():
        assert f"licences/{name}" in (doc / "copyright").read_text()
        assert holder in (doc / "licences" / name).read_text()


def test_lintian_has_no_error_and_no_warning():
    run("lintian", "--allow-root", "--fail-on", "error,warning", *BUILD.glob("plegma*.deb"))


@pytest.mark.parametrize("version", ["3.0", "4.0"])
def test_the_apparmor_profile_is_installed_where_it_can_be_read(version, tmp_path):
    (package,) = BUILD.glob("plegma*.deb")
    run("dpkg-deb", "--raw-extract", package, tmp_path / "root")
    folder = tmp_path / "apparmor.d"
    write(folder / "abi" / version, "")

    def maintain(script, action):
        text = (tmp_path / "root/DEBIAN" / script).read_text().replace("/etc/", f"{tmp_path}/")
        text = text.replace("/usr/share/", f"{tmp_path}/root/usr/share/")
        run("sh", "-c", text.replace("apparmor_parser", "true"), script, action)

    maintain("postinst", "configure")
    assert (folder / "plegma").exists() == (version == "4.0")
    if version == "4.0":
        assert "/usr/bin/plegma flags=(unconfined) {\n  userns," in (folder / "plegma").read_text()
    maintain("prerm", "remove")
    assert not (folder / "plegma").is_symlink()


def test_man_page_renders_every_command_without_a_warning(prefix):
    page = prefix / "share/man/man1/plegma.1"
    if not page.exists():
        run("gunzip", page)  # as Debian wants it
    assert run("groff", "-man", "-ww", "-z", page, stderr=subprocess.STDOUT) == ""
    text = run("groff", "-man", "-Tascii", "-P-cbu", page)
    for part in ("plegma export PROBLEM", "--time-budget", "sandbox", "EXIT STATUS"):
        assert part in text


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("st", "statement stress"),
        ("judge ", "skakac cars bingo"),
        ("judge cars --js", "--json"),
        ("export cars --to ", "source tests dmoj kattis domjudge cms"),
        ("generate cars --family s", "snake spiral"),
        ("solve cars --style ", "spaced compact"),
        ("solve cars ", ""),
    ],
)
def test_completion(prefix, line, offered):
    script = 'source "$0"; COMP_WORDS=(plegma "$@"); COMP_CWORD=$#; _plegma; echo "${COMPREPLY[*]}"'
    completion = prefix / "share/bash-completion/completions/plegma"
    assert run("bash", "-c", script, completion, *line.split(" ")).strip() == offered


def test_a_consumer_finds_the_library(prefix, tmp_path):
    assert consumer_output(tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}") == ORDER


def test_a_consumer_fetches_the_library_and_needs_nothing_else(tmp_path):
    commit = run("git", "rev-parse", "HEAD", cwd=ROOT).strip()
    assert (
        consumer_output(tmp_path, f"-DPLEGMA_URL={ROOT.as_uri()}", f"-DPLEGMA_TAG={commit}")
        == ORDER
    )
    assert "FMT_INCLUDE_DIR" not in (tmp_path / "build/CMakeCache.txt").read_text()


def test_uv_installs_the_wheel_with_its_notices(tmp_path):
    (wheel,) = (ROOT / "build/dist").glob("*manylinux*.whl")
    places = {"UV_TOOL_DIR": tmp_path / "tools", "UV_TOOL_BIN_DIR": tmp_path / "bin"}
    call = ["uv", "tool", "install", "--offline", "--no-cache", wheel]
    subprocess.run(call, env={**ENVIRONMENT, **places}, check=True)
    source = ROOT / "src/problems/bingo/solutions/textbook.py"
    assert "Passed: 3 of 3" in run(tmp_path / "bin/plegma", "run", "bingo", source)
    (notice,) = tmp_path.glob("tools/**/licenses/licences/icu")
    assert "Unicode, Inc." in notice.read_text()
