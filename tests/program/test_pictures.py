"""Pictures in a folder's statement. tests/judges has those that need a browser or LaTeX."""

import base64
import re
import zipfile

import pytest
from folders import adder, cases, make, refusal
from support import plegma

PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)
DATA_URL = "data:image/png;base64," + base64.b64encode(PNG).decode()


@pytest.fixture
def folder(tmp_path):
    pictures = {"figure.png": PNG, "Εικόνες/Το σχήμα.PNG": PNG}
    return make(tmp_path / "p", cases("", 1) | pictures | {"statement.md": "![A lot](figure.png)"})


def pictures_on_page(folder):
    page = folder.parent / "page.html"
    result = plegma("statement", folder, "--html", page)
    assert result.returncode == 0, result.stderr
    return re.findall('<img src="(.*?)"', page.read_text())


@pytest.mark.parametrize(
    "markup",
    [
        '![](./figure.png "title")',
        "![](<Εικόνες/Το σχήμα.PNG>)",
        "![](εικόνες\\το%20σχήμα.png)",
        'See <img width=90 src="figure.png">.',
        "<p align='center'>\n  <img src='figure.png' />\n</p>",
        f"![][pasted]\n\n[pasted]: <{DATA_URL}>",
    ],
)
def test_a_picture_is_in_the_handout(markup, folder):
    assert pictures_on_page(make(folder, {"statement.md": markup})) == [DATA_URL]


def test_the_terminal_names_it_and_it_is_not_unused(folder):
    result = plegma("statement", folder)
    assert "[A lot: figure.png]" in result.stdout
    assert "figure.png" not in result.stderr


def test_the_exports_have_it(folder, tmp_path):
    make(
        folder,
        {"statement.md": "![A lot](figure.png) ![](img/figure.png)", "img/figure.png": PNG + b"."},
    )
    for target in ("dmoj", "kattis", "domjudge"):
        assert plegma("export", folder, "--to", target, "--out", tmp_path / target).returncode == 0
    names = re.findall(r"!\[.*?\]\((.*?)\)", (tmp_path / "dmoj/statement.en.md").read_text())
    assert [(tmp_path / "dmoj" / name).read_bytes() for name in names] == [PNG, PNG + b"."]
    assert "`figure.png`" in (tmp_path / "dmoj/README.md").read_text()
    assert DATA_URL in zipfile.ZipFile(tmp_path / "domjudge").read("problem.html").decode()
    assert pictures_on_page(tmp_path / "kattis") == pictures_on_page(folder)


def test_a_kattis_illustration_needs_no_extension(tmp_path):
    latex = r"\problemname{A} \illustration{0.3}{figure}{By us} \includegraphics[scale=2]{plot.pdf}"
    texts = {"problem.en.tex": latex, "figure.png": PNG, "plot.pdf": "%PDF-1.4"}
    files = {f"problem_statement/{name}": text for name, text in texts.items()}
    folder = make(tmp_path / "p", files | cases("data/secret/", 1))
    assert pictures_on_page(folder) == [DATA_URL]
    assert "By us\n\n[plot.pdf]" in plegma("statement", folder).stdout


def test_one_on_the_web_is_only_a_link(folder):
    assert (
        pictures_on_page(make(folder, {"statement.md": "![](https://example.invalid/a.png)"})) == []
    )
    assert '<a href="https://example.invalid/a.png">' in (folder.parent / "page.html").read_text()


def test_a_script_in_one_is_not_in_the_page(folder):
    svg = '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>'
    make(folder, {"a.svg": svg, "statement.md": '![" onload="alert(2)](a.svg)'})
    (address,) = pictures_on_page(folder)
    page = (folder.parent / "page.html").read_text()
    assert address.startswith("data:image/svg+xml;base64,")
    assert ("alert(1)" in page, '" onload' in page) == (False, False)


@pytest.mark.parametrize(
    ("address", "said"),
    [
        ("gone.png", "gone.png is missing"),
        ("../secret.png", "../secret.png is outside"),
        ("%2E%2E/secret.png", "../secret.png is outside"),
        ("{}/secret.png", "secret.png is outside"),
        ("file://{}/secret.png", "secret.png is outside"),
        ("link.png", "link.png is outside"),
        ("up/secret.png", "up/secret.png is outside"),
        ("1.ans", "1.ans is not a picture"),
    ],
)
def test_one_that_cannot_be_used_is_named_and_stops_no_judging(address, said, folder, tmp_path):
    make(tmp_path, {"secret.png": PNG, "other/secret.png": PNG})
    (folder / "link.png").symlink_to(tmp_path / "secret.png")
    (folder / "up").symlink_to(tmp_path / "other")
    make(folder, {"statement.md": f"![]({address.format(tmp_path)})"})
    assert said in refusal("statement", folder, "--html", tmp_path / "page.html")
    assert said in refusal("export", folder, "--to", "dmoj", "--out", tmp_path / "out")
    assert plegma("judge", folder, adder(folder)).returncode == 0


def test_too_many_bytes_are_refused(folder):
    make(folder, {"figure.png": PNG + bytes(1 << 20), "statement.md": "![](figure.png)\n\n" * 70})
    assert "at most 64 MB" in refusal("statement", folder)
