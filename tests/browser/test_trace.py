"""The page that steps through a trace."""

import pytest
from folders import make
from playwright.sync_api import expect
from screens import PHONE
from support import ROOT, plegma, write

PATHS = """#include <stdio.h>
int ways[1000][1000];
char note[] = "<img src=x onerror=alert(1)>";
int count(int row, int column) {
  if (row == 0 || column == 0) return ways[row][column] = 1;
  return ways[row][column] = count(row - 1, column) + count(row, column - 1);
}
int main() {
  int n, seen[3];
  scanf("%d", &n);
  seen[1] = count(n, n);
  printf("%d\\n", seen[1]);
  puts(note);
}
"""


@pytest.fixture(scope="module")
def steps_page(tmp_path_factory):
    folder = tmp_path_factory.mktemp("trace")
    problem = make(folder / "paths", {"sample1.in": "2\n", "sample1.ans": "2\n"})
    plegma("trace", problem, write(folder / "paths.c", PATHS), "--html", folder / "steps.html")
    return folder / "steps.html"


def value(page, name):
    return page.locator(f".frames dt:text-is('{name}') + dd").first


def rows(page, name):
    return [
        row.locator("td").all_inner_texts() for row in value(page, name).locator("tr").all()[1:]
    ]


def test_it_steps_both_ways_beside_the_source(open_file, steps_page):
    page = open_file(steps_page)
    page.get_by_role("button", name="Next").click()
    expect(value(page, "n")).to_have_text("?")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".lines .current")).to_contain_text("scanf")
    expect(value(page, "n").locator(".changed")).to_have_text("2")
    expect(page.locator(".read mark")).to_have_text("2")
    page.keyboard.press("ArrowLeft")
    expect(value(page, "n")).to_have_text("?")
    page.locator("#source li").nth(4).click()
    page.locator("#source li").nth(4).click()
    expect(page.locator(".frames h4")).to_have_text(
        ["count · depth 3", "count · depth 2", "main", "Global"]
    )


def test_it_jumps_to_the_wrong_output_and_draws_only_touched_cells(open_file, steps_page):
    page = open_file(steps_page)
    page.get_by_role("button", name="First wrong output").click()
    expect(page.locator(".lines .current")).to_contain_text("printf")
    expect(page.locator(".printed mark")).to_have_text("6")
    assert rows(page, "seen") == [["?", "6", "?"]]
    assert rows(page, "ways") == [
        ["0", "1", "1", "…"],
        ["1", "2", "3", "…"],
        ["1", "3", "6", "…"],
        ["…"] * 4,
    ]
    assert (
        page.locator("#failure").bounding_box()["y"] < page.locator("#source").bounding_box()["y"]
    )
    page.screenshot(path=ROOT / "build/screenshots/trace.png", full_page=True)
    page.get_by_role("button", name="Last").click()
    expect(page.locator(".printed")).to_contain_text("<img src=x")


def test_it_fits_a_phone(open_file, steps_page):
    page = open_file(steps_page, viewport=PHONE, color_scheme="dark")
    page.get_by_role("button", name="First wrong output").click()
    page.screenshot(path=ROOT / "build/screenshots/trace-phone.png", full_page=True)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
