"""Statements and editorials, on a screen and on paper."""

import re
import subprocess

import pytest
from playwright.sync_api import expect
from screens import LAPTOP, PHONE
from support import PROBLEMS, ROOT, plegma, sample

SCREENSHOTS = ROOT / "build/screenshots"
BOOKLET = ["skakac", "cars", "bingo"]


def printed(page, name):
    """The text of each sheet. A picture of each is left among the screenshots."""
    pdf = SCREENSHOTS / f"{name}.pdf"
    page.pdf(path=pdf, prefer_css_page_size=True)
    assert "(A4)" in subprocess.check_output(["pdfinfo", pdf], text=True)
    subprocess.run(["pdftoppm", "-r", "80", "-png", pdf, SCREENSHOTS / name], check=True)
    return subprocess.check_output(["pdftotext", pdf, "-"], text=True).split("\f")[:-1]


@pytest.mark.parametrize("language", ["en", "el"])
def test_the_booklet_has_each_problem_whole_on_one_sheet(open_page, language):
    page = open_page(
        ",".join(BOOKLET), "--lang", language, command="statement", color_scheme="dark"
    )
    copy = page.get_by_role("button").first.inner_text()
    sheets = printed(page, f"booklet-{language}")
    assert len(sheets) == len(BOOKLET)
    for problem, sheet in zip(BOOKLET, sheets, strict=True):
        title = plegma("statement", problem, "--lang", language).stdout.splitlines()[0]
        assert sheet.startswith(title)
        assert "Plegma" in sheet  # in the credit, which comes last
        assert set(sample(problem, 2).read_text().split()) <= set(sheet.split())
        assert copy not in sheet
    page.emulate_media(media="print")
    expect(page.locator("article").first).to_have_css("background-color", "rgb(255, 255, 255)")


@pytest.mark.parametrize("problem", PROBLEMS)
def test_an_editorial_prints_with_its_code_uncut(open_page, problem):
    page = open_page(problem, "--lang", "el", command="editorial")
    sheets = printed(page, f"editorial-{problem}")
    assert len(sheets) <= 4
    code = page.locator("pre").last.inner_text()
    text = re.sub(r"\s", "", "".join(sheets))
    assert all(re.sub(r"\s", "", line) in text for line in code.splitlines())


@pytest.mark.parametrize("has_clipboard", [True, False])
def test_a_sample_stands_beside_its_answer_and_each_can_be_copied(open_page, has_clipboard):
    page = open_page("cars", command="statement", permissions=["clipboard-read", "clipboard-write"])
    if not has_clipboard:
        page.evaluate("navigator.clipboard.writeText = undefined")
    boxes = page.locator(".sample").first.locator(".copyable").all()
    left, right = (box.bounding_box() for box in boxes)
    assert left["y"] == right["y"]
    assert left["x"] + left["width"] <= right["x"]
    for box, suffix in zip(boxes, ["in", "ans"], strict=True):
        box.get_by_role("button").click()
        copied = sample("cars", 1, suffix).read_text().strip()
        page.wait_for_function(
            "async text => (await navigator.clipboard.readText()).trim() === text", arg=copied
        )


def test_formulas_are_typeset(open_page):
    page = open_page("skakac", command="editorial")
    base, power = (part.bounding_box() for part in page.locator("msup").first.locator("> *").all())
    assert power["y"] < base["y"]
    assert power["x"] >= base["x"] + base["width"] - 1
    above, below = (
        part.bounding_box() for part in page.locator("mfrac").first.locator("> *").all()
    )
    assert above["y"] + above["height"] <= below["y"]
    limits = open_page("skakac", command="statement").locator(".facts math").all_text_contents()
    assert "1≤T≤1,000,000" in limits


def test_the_figure_is_the_first_sample_and_replaces_the_drawing_in_characters(open_page):
    page = open_page("skakac", command="statement")
    boards = page.locator("figure .board").all()
    assert [board.locator(".piece").count() for board in boards] == [1, 1, 2]
    assert [board.locator(".blocked").count() for board in boards] == [0, 6, 3]
    assert (
        boards[0].locator("small").all_inner_texts() == sample("skakac", 1).read_text().split()[4:]
    )
    assert "K#K" in plegma("statement", "skakac").stdout
    assert "K#K" not in page.locator("body").inner_text()


@pytest.mark.parametrize("command", ["statement", "editorial"])
@pytest.mark.parametrize("problem", PROBLEMS)
def test_it_fits_a_phone_and_a_laptop(open_page, problem, command):
    for screen, scheme in [(PHONE, "dark"), (LAPTOP, "light")]:
        page = open_page(
            problem, "--lang", "el", command=command, viewport=screen, color_scheme=scheme
        )
        assert page.evaluate("document.documentElement.scrollWidth") <= screen["width"]
        expect(page.locator("figure .board").first).to_be_visible()
        page.screenshot(path=SCREENSHOTS / f"{command}-{problem}-{scheme}.png", full_page=True)
