"""The rules of docs/development.md that the build cannot enforce by itself."""

import json
import re
import shlex
import subprocess
from pathlib import Path

import pytest
from support import PLEGMA, PROBLEMS, ROOT, plegma, write

BUILD = Path(PLEGMA).parent


def sources(*left_out):
    """The product's own C++, as (path, text), less that in folders with these names."""
    found = [
        (path, path.read_text())
        for path in (*(ROOT / "src").rglob("*.[ch]pp"), *(ROOT / "apps").rglob("*.[ch]pp"))
        if not {"tests", "solutions", *left_out} & set(path.relative_to(ROOT).parts)
    ]
    assert len(found) > 50
    return found


def test_only_the_platform_uses_system_headers():
    for path, text in sources("platform"):
        system = re.findall(
            r"^#include <(?!fmt/|archive|cmark|cpuid|expat|utf8proc|yaml)(.*\.h|csignal)>",
            text,
            re.M,
        )
        assert not system, path


def test_no_include_goes_round_the_build():
    for path, text in sources():
        assert '#include "..' not in text, path


def test_only_the_command_line_names_options():
    commands = re.findall(r"^  ([a-z]+) {2,}[A-Z]", plegma("--help").stdout, re.M)
    helps = "".join(plegma(command, "--help").stdout for command in commands)
    options = set(re.findall(r"^  (--[a-z-]+)", helps, re.M))
    assert {"--force", "--style"} < options
    for path, text in sources("cli", "manual"):
        if path.name in ("bubblewrap.cpp", "browser.cpp") or path.name.endswith("_language.cpp"):
            continue  # they name other programs' options
        assert not options & set(re.findall(r"--[a-z-]+", text)), path


@pytest.mark.parametrize(
    ("source", "allowed", "forbidden"),
    [
        ("plegma_util_core_headers.cpp", "util/core/range.hpp", "util/unicode.hpp"),
        ("cars/submission.cpp", "util/core/range.hpp", "problems/cars/shapes.hpp"),
        (
            "plegma_problems_cars_headers.cpp",
            "util/unicode.hpp",
            "problems/bingo/algorithm/game.hpp",
        ),
        ("plegma_platform_headers.cpp", "util/path.hpp", "model/problem.hpp"),
        ("plegma_export_headers.cpp", "statement/markup.hpp", "problems/registry.hpp"),
    ],
)
def test_a_wrong_include_fails_the_build(source, allowed, forbidden, tmp_path):
    commands = BUILD / "compile_commands.json"
    if not commands.exists():
        pytest.skip("this build does not list its commands")
    (entry,) = (item for item in json.loads(commands.read_text()) if item["file"].endswith(source))
    folders = [word for word in shlex.split(entry["command"]) if word.startswith("-I")]
    for header, status in [(allowed, 0), (forbidden, 1)]:
        assert (ROOT / "src" / header).exists()
        file = write(tmp_path / "use.cpp", f'#include "{header}"\n')
        assert subprocess.run(["g++", "-M", *folders, file]).returncode == status


def test_none_of_the_code_runs_before_main():
    libraries = list(BUILD.glob("*/libplegma_*.a"))
    assert len(libraries) > 2 * len(PROBLEMS)
    for library in libraries:
        symbols = subprocess.check_output(["nm", "--demangle", library], text=True)
        # Mustache makes its two short delimiters then, and includes <iostream>.
        assert "_GLOBAL__sub_I" not in symbols or "delimiter_set" in symbols, library


def test_every_link_in_the_docs_leads_somewhere():
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")):
        prose = re.sub(r"`!\[.*?`", "", page.read_text())
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / path if path else page
            assert target.exists(), (page, path)
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.M) if anchor else [""]
            anchors = [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
            assert anchor in anchors, (page, path, anchor)
