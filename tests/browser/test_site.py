"""The site's four parts, opened from a file with no network."""

import random
import re

import pytest
import workloads
from playwright.sync_api import expect
from screens import LAPTOP, PHONE
from site_support import (
    SCREENSHOTS,
    SITE,
    button,
    cell,
    copied,
    downloaded,
    field,
    give_file,
    place,
    send,
    settle,
)
from support import PROBLEMS, is_greek, plegma, sample

PARTS = ("read", "play", "explore", "check")
MARKUP = "<img src=x onerror=alert(1)>"


def test_it_is_one_small_file():
    assert list(SITE.parent.iterdir()) == [SITE]
    assert SITE.stat().st_size < 4_000_000


def test_the_first_page_leads_to_each_problem_in_the_browsers_language(open_site):
    page = open_site(locale="el-GR")
    assert is_greek(page.locator("h1").inner_text())
    expect(page.locator("a.problem")).to_have_count(len(PROBLEMS))
    page.get_by_role("link", name="English").click()
    page.get_by_role("link", name="Cars on Ice").click()
    expect(page.locator(".statement h1")).to_have_text("Cars on Ice")
    page.go_back()
    expect(page.locator("h1")).to_have_text("Three olympiad problems on a grid")


@pytest.mark.parametrize("problem", PROBLEMS)
def test_read_gives_nothing_away_until_it_is_asked(open_site, open_page, problem):
    page = open_site(place(problem, "read"))
    handout = open_page(problem, command="statement")
    assert page.locator(".statement").text_content() == handout.locator("article").text_content()
    expect(page.locator(".hint, .editorial")).to_have_count(0)
    button(page, "Show the first hint").click()
    expect(page.locator(".hint h3")).to_have_text(plegma("hint", problem).stdout.split("\n")[0])
    expect(page.locator(".hint details div")).to_be_hidden()
    page.locator(".hint summary").click()
    expect(page.locator(".hint details div")).to_be_visible()
    button(page, "Show the next hint").click()
    button(page, "I have tried: show the solution").click()
    expect(page.locator(".editorial .copyable").last).to_contain_text("int main(")
    page.get_by_role("link", name="Ελληνικά").click()
    expect(page.locator(".hint h3")).to_contain_text(["Υπόδειξη 1", "Υπόδειξη 2"])


def playing(open_site, problem, **settings):
    page = open_site(place(problem, "play", input=sample(problem, 1).read_text()), **settings)
    expect(page.locator(".picture .cell").first).to_be_visible()
    return page


def expect_solved(page, problem):
    expect(page.locator(".caption.solved")).to_be_visible()
    answer = page.locator(".sofar pre").text_content()
    assert plegma("check", problem, sample(problem, 1), "-", stdin=answer).returncode == 0


def test_cars_are_pushed_crash_and_come_back(open_site):
    page = playing(open_site, "cars")
    cell(page, "(1, 1)").click()
    expect(page.get_by_role("alert")).to_contain_text("hits the car at (1, 3)")
    expect(cell(page, "(1, 3)")).to_have_class("cell fault")
    button(page, "Undo").click()
    expect(page.get_by_role("alert")).to_have_count(0)
    cell(page, "(4, 3)").click()
    cell(page, "(1, 3)").click()
    page.keyboard.press("Control+z")
    expect(page.locator(".caption")).to_have_text("Cars left: 3")
    for car in ("(1, 3)", "(1, 1)", "(4, 1)"):
        cell(page, car).click()
    expect_solved(page, "cars")


def test_the_knight_walks_to_every_last_square(open_site):
    page = playing(open_site, "skakac")
    expect(page.locator(".picture .board .blocked")).to_have_count(6)
    cell(page, "(2, 3)").click()
    expect(page.get_by_role("alert")).to_contain_text("closed at second 1")
    cell(page, "(3, 2)").click()
    expect(page.locator(".picture .board .blocked")).to_have_count(3)
    cell(page, "(1, 3)").click()
    button(page, "Walk again").click()
    button(page, "I have found them all").click()
    expect(page.get_by_role("alert")).to_contain_text("you have not found")
    cell(page, "(3, 2)").click()
    cell(page, "(1, 1)").click()
    button(page, "Walk again").click()
    button(page, "I have found them all").click()
    expect_solved(page, "skakac")


def test_balls_are_drawn_and_winners_called(open_site):
    page = playing(open_site, "bingo")
    cell(page, "(1, 1)").click()
    expect(page.get_by_role("alert")).to_contain_text("no complete row")
    for ball in range(1, 7):
        button(page, "Draw a ball").click()
        expect(page.locator(".caption")).to_contain_text(f"Ball {ball} of 6")
    button(page, "No one else wins").click()
    expect(page.get_by_role("alert")).to_contain_text("has Bingo")
    for card in range(3):
        cell(page, "(3, 3)", card).click()
    button(page, "No one else wins").click()
    expect_solved(page, "bingo")


def test_a_new_puzzle_has_the_size_asked_for_and_a_huge_one_is_refused(open_site):
    page = open_site(place("skakac", "play", input="3 1000\n1 1\n" + "1 1 1\n" * 3))
    expect(page.get_by_role("alert")).to_contain_text("only up to T = 50")
    page.get_by_role("combobox").select_option(label="Large")
    expect(page.locator(".picture button.cell")).to_have_count(36)


def test_a_game_can_be_played_by_keyboard_and_without_motion(open_site):
    page = playing(open_site, "cars", reduced_motion="reduce")
    page.get_by_role("link", name="Ελληνικά").focus()
    for key in ("Tab", *["ArrowDown"] * 4, *["ArrowRight"] * 3, "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".sofar pre")).to_have_text("(4, 3)")
    assert page.locator(".sliding").count() == 0
    page.keyboard.press("Tab")
    expect(button(page, "Undo")).to_be_focused()


@pytest.mark.parametrize(
    ("problem", "square", "line", "answer"),
    [
        ("cars", "(0, 0)", "N . . . .", "(0, 0)"),
        ("skakac", "(1, 3)", "1 3 3", "1 1"),
        ("bingo", "(1, 1)", "11 12 13 14 15", "0"),
    ],
)
def test_a_tap_changes_the_input_and_its_answer(open_site, problem, square, line, answer):
    page = open_site(place(problem, "explore"))
    cell(page, square).click()
    expect(field(page, "Input")).to_have_value(re.compile(f"^{re.escape(line)}$", re.M))
    settle(page)
    lines = page.locator(".box li").all_text_contents()
    assert answer in lines
    assert (
        lines
        == plegma("solve", problem, stdin=field(page, "Input").input_value()).stdout.split("\n")[
            :-1
        ]
    )


def test_fields_and_tools_take_numbers_and_refuse_others(open_site):
    page = open_site(place("skakac", "explore"))
    field(page, "Seconds T").fill(str(10**18 - 1))
    page.keyboard.press("Enter")
    expect(page.locator(".box li")).to_have_text(["1", "3 2"])
    page.get_by_role("combobox", name="A tap").select_option(label="sets the period to")
    field(page, "Number").fill("0")
    cell(page, "(2, 2)").click()
    expect(page.get_by_role("alert")).to_contain_text("from 1 to")
    assert field(page, "Input").input_value() == f"3 {10**18 - 1}\n1 1\n1 3 2\n2 3 2\n3 1 1\n"


def test_an_input_error_is_shown_at_its_line_and_column(open_site):
    page = open_site(place("cars", "explore"))
    field(page, "Input").fill("2 2\nN .\nS x\n")
    expect(page.get_by_role("alert")).to_contain_text("input:3:3: error")
    expect(page.locator(".box, .replay-host")).to_have_count(0)
    button(page, "Go to line 3, column 3").click()
    page.keyboard.type("E")
    expect(field(page, "Input")).to_have_value("2 2\nN .\nS E\n")
    expect(page.locator(".box li")).to_have_count(3)


def test_a_jam_is_drawn(open_site):
    page = open_site(place("cars", "explore", input="1 2\nE W\n"))
    expect(page.get_by_role("alert")).to_contain_text("cannot be emptied")
    expect(page.locator(".replay .board .fault")).to_have_count(2)


def test_a_link_reproduces_a_small_input_and_its_text_stays_text(open_site):
    text = sample("bingo", 1).read_text().replace("lettri", MARKUP + " &#+%Ζωή")
    page = open_site(place("bingo", "explore"))
    send(field(page, "Input"), "drop", text, as_file=True)
    expect(page.locator(".box li").last).to_contain_text(MARKUP)
    link = copied(page, "Copy a link")
    other = open_site(link[link.index("#") :])
    expect(field(other, "Input")).to_have_value(text)
    expect(other.locator(".replay figcaption").last).to_contain_text(MARKUP)
    button(other, "Check my own answer").click()
    field(other, "Your output").fill(f"1\n<b>{MARKUP}")
    expect(other.locator(".outcome")).to_contain_text("<b><img")
    assert page.locator("img, b").count() == other.locator("img, b").count() == 0

    field(page, "Input").fill(plegma("generate", "bingo", "--size", 50).stdout)
    button(page, "Copy a link").click()
    expect(page.locator(".text")).to_contain_text("A link holds at most 4 kB")


def test_a_link_with_nonsense_in_it_shows_the_first_page(open_site):
    page = open_site("#problem=__proto__&part=constructor&lang=toString&input=%")
    expect(page.locator("a.problem")).to_have_count(len(PROBLEMS))


def test_a_long_game_can_be_cancelled_while_the_page_goes_on(open_site):
    board = workloads.skakac_primes(random.Random(1), 32)
    page = open_site(place("skakac", "explore", input=board))
    expect(page.locator(".picture button.cell")).to_have_count(32 * 32)
    button(page, "Cancel").click()
    expect(page.locator(".status")).to_contain_text("Cancelled.")
    field(page, "Seconds T").fill("2")
    page.keyboard.press("Enter")
    expect(page.locator(".replay #position")).to_have_text("second 0 of 2")


def test_a_full_size_test_is_judged_without_being_laid_out(open_site, tmp_path):
    page = open_site(place("cars", "check"))
    page.get_by_role("combobox", name="Test").select_option("full-2000x2000")
    expect(page.locator(".check")).to_contain_text("only its start is shown")
    lot = downloaded(page, page)
    assert lot.decode() == plegma("generate", "cars", "--test", "full-2000x2000").stdout
    output = tmp_path / "mine.out"
    output.write_text(plegma("solve", "cars", stdin=lot.decode()).stdout)
    page.locator("input[type=file]:not([multiple])").set_input_files(output)
    expect(page.locator(".outcome")).to_have_text("accepted")
    assert len(field(page, "Your output").input_value()) < 10_000
    send(field(page, "Your output"), "paste", "(0, 0)\n", times=1_000_000)
    expect(page.locator(".outcome")).to_contain_text("wrong answer")
    assert page.locator("*").count() < 5_000


def test_input_past_the_limit_is_refused_and_the_old_one_stays(open_site):
    page = open_site(place("cars", "explore"))
    send(field(page, "Input"), "paste", "N" * 1000, times=16_001)
    expect(page.get_by_role("alert")).to_contain_text("the limit here is 16 MB")
    expect(field(page, "Input")).to_have_value(sample("cars", 1).read_text())


def test_check_says_what_it_does_not_do_and_leads_from_test_to_test(open_site):
    page = open_site(place("skakac", "check"))
    expect(page.locator(".check")).to_contain_text("runs no program and measures no time")
    expect(field(page, "Test")).to_have_value(sample("skakac", 1).read_text())
    assert copied(page, "Copy") == sample("skakac", 1).read_text()
    # As PowerShell saves it.
    give_file(page, "2\r\n1 1\r\n1 3\r\n".encode("utf-16"))
    expect(page.locator(".outcome")).to_have_text("accepted")
    expect(field(page, "Your output")).to_have_value("2\n1 1\n1 3\n")
    button(page, "Next test").click()
    expect(field(page, "Test")).to_have_value(sample("skakac", 2).read_text())
    expect(page.locator(".check")).to_contain_text("Passed so far: 1 of")
    button(page, "Check").click()
    expect(page.locator(".outcome")).to_contain_text("wrong answer")


@pytest.mark.parametrize(
    ("viewport", "theme", "language"), [(LAPTOP, "light", "en"), (PHONE, "dark", "el")]
)
def test_every_part_fits_its_window(open_site, viewport, theme, language):
    page = open_site(f"#lang={language}", viewport=viewport, color_scheme=theme)

    def look_at(name):
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name
        assert is_greek(page.locator("#view").inner_text()) == (language == "el")
        path = SCREENSHOTS / f"site-{name}-{viewport['width']}.png"
        page.screenshot(path=path, full_page=True)

    look_at("home")
    for problem in PROBLEMS:
        for part in PARTS:
            page.goto(SITE.as_uri() + place(problem, part, lang=language))
            expect(page.locator(".tabs [aria-current=page]")).to_have_attribute(
                "href", f"#lang={language}&problem={problem}&part={part}"
            )
            if part == "check":
                page.locator("textarea").last.fill("1\n2 2\n")
            if part != "read":
                expect(page.locator(".replay .cell, .play .cell").first).to_be_visible()
            look_at(f"{problem}-{part}")
