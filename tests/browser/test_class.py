"""The pages of `grade`."""

import pytest
import seeded
from playwright.sync_api import expect
from screens import LAPTOP, PHONE
from support import ROOT, plegma, solution, write

TRAP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    home = tmp_path_factory.mktemp("class")
    right = (seeded.FOLDER / "bingo.c").read_text()
    header = solution("bingo", "game").with_suffix(".hpp").read_text()
    wrong = solution("bingo", "one_diagonal").read_text().replace('#include "game.hpp"', header)
    for name, source in {
        "Άννα_1_assignsubmission_file/bingo.c": right,
        "Άννα_2_assignsubmission_file/bingo.cpp": wrong,
        "Νίκος/bingo.cpp": wrong,
        f"{TRAP}/bingo.py": f"print('{TRAP}')",
        "Όλγα/bingo.c": "int main() { return 0 }",
        "Πέτρος/bingo.exe": "",
    }.items():
        write(home / "class" / name, source)
    call = ("grade", "bingo,cars", home / "class", "--out", home / "out", "--lang", "el")
    assert plegma(*call, diagnosis=True).returncode == 3  # as one has no source
    return home / "out"


@pytest.mark.parametrize(("screen", "scheme"), [(LAPTOP, "light"), (PHONE, "dark")])
def test_the_coach_sees_the_class_and_reaches_each_student(open_file, results, screen, scheme):
    page = open_file(results / "index.html", viewport=screen, color_scheme=scheme)
    expect(page.locator("tbody tr")).to_have_count(6)
    expect(page.locator("tbody")).to_contain_text(TRAP)
    first = page.locator("article").first
    expect(first.locator("h3")).to_contain_text("2 μαθητές")
    expect(first.locator("figure .winning").first).to_be_visible()
    assert page.locator("img").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= screen["width"]
    page.screenshot(path=ROOT / f"build/screenshots/class-{scheme}.png", full_page=True)

    first.get_by_role("link", name="Νίκος").first.click()
    expect(page.locator("h1").first).to_contain_text("Νίκος · bingo.cpp")
    expect(page.locator("#findings")).to_contain_text("διαγώνιο")
    expect(page.locator("#findings-2")).to_contain_text("cars")
    expect(page.frame_locator("iframe").get_by_role("alert")).to_contain_text("Λάθος στην έξοδο")
    assert "Άννα" not in page.content()
    assert page.evaluate("document.documentElement.scrollWidth") <= screen["width"]
    page.screenshot(path=ROOT / f"build/screenshots/student-{scheme}.png", full_page=True)
