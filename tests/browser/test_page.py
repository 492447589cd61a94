"""The replay and the report."""

import itertools
import re

import pytest
import seeded
from playwright.sync_api import expect
from screens import LAPTOP, PHONE, PROJECTOR, SCHOOL_LAPTOP
from support import PROBLEMS, ROOT, is_greek, plegma, sample, write


def squares(page, role):
    cells = page.locator(f"#stage .cell.{role}:not(.sliding)")
    return cells.evaluate_all("cells => cells.map(cell => cell.dataset.square)")


def square(page, name):
    return page.locator(f'#stage [data-square="{name}"]:not(.sliding)')


def generated(folder, problem, *options):
    return write(folder / f"{problem}.in", plegma("generate", problem, *options).stdout)


def test_skakac_steps_match_the_contests_figure(open_page):
    page = open_page("skakac", sample("skakac", 1))
    for second, (knights, closed) in enumerate(
        [(["(1, 1)"], 0), (["(3, 2)"], 6), (["(1, 1)", "(1, 3)"], 3)]
    ):
        expect(page.locator("#caption")).to_contain_text(f"Second {second}:")
        expect(page.locator("#position")).to_have_text(f"second {second} of 2")
        assert squares(page, "piece") == knights
        assert len(squares(page, "blocked")) == closed
        page.get_by_label("Step forward").click(force=True)


def test_choosing_a_square_shows_its_period_and_a_route(open_page):
    page = open_page("skakac", sample("skakac", 1))
    page.keyboard.press("End")
    square(page, "(1, 2)").click()
    expect(page.locator("#fact")).to_contain_text("(1, 2) has period 3. There is no route")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#fact")).to_contain_text("(1, 3) has period 2.")
    expect(page.locator("#route li")).to_have_text(["t=0 (1, 1)", "t=1 (3, 2)", "t=2 (1, 3)"])
    assert page.locator("#stage circle").count() == 2


def test_cars_leave_one_by_one(open_page):
    page = open_page("cars", sample("cars", 1))
    order = sample("cars", 1, "ans").read_text().splitlines()
    for done, car in enumerate(order):
        assert squares(page, "active") == [car]
        assert sorted(squares(page, "piece")) == sorted(order[done + 1 :])
        page.keyboard.press("ArrowRight")
    expect(page.locator("#caption")).to_have_text("The lot is empty.")


@pytest.mark.parametrize(("motion", "slides"), [("no-preference", 1), ("reduce", 0)])
def test_cars_slide_unless_motion_is_reduced(open_page, motion, slides):
    page = open_page("cars", sample("cars", 1), reduced_motion=motion)
    moves = page.evaluate(
        """() => { document.getElementById("forward").click();
        return document.getAnimations().map(move => move.effect.getKeyframes()[1].transform); }"""
    )
    assert len(moves) == slides
    assert all(re.fullmatch(r"translate\([1-9][\d.]*px, 0px\)", move) for move in moves)


def test_bingo_marks_balls_and_then_lines(open_page):
    page = open_page("bingo", sample("bingo", 1))
    expect(page.locator("figcaption")).to_have_text(["babylasagna", "nataliebalmix", "lettri"])
    page.locator("#slider").fill("4")
    assert (len(squares(page, "marked")), squares(page, "winning")) == (12, [])
    page.locator("#slider").press("ArrowRight")
    expect(page.locator("#caption")).to_have_text("Ball 5 of 6 is the number 14.")
    assert len(squares(page, "winning")) == 12
    expect(page.locator("#stage .active")).to_have_text(["14"] * 3)


def test_bingo_tells_of_a_ball_or_a_winner_only_when_it_comes(open_page):
    page = open_page("bingo", sample("bingo", 1))
    for ball, remarks in enumerate([0, 0, 0, 0, 0, 3, 4]):
        drawn = [str(10 + each) for each in range(ball)]
        assert page.locator("#strip li").all_inner_texts() == drawn + [""] * (6 - ball)
        expect(page.locator("#remarks li:visible")).to_have_count(remarks)
        page.keyboard.press("ArrowRight")


@pytest.mark.parametrize("players", [1, 4, 5, 8])
def test_a_few_cards_all_fit_a_school_laptop(open_page, tmp_path, players):
    page = open_page(
        "bingo", generated(tmp_path, "bingo", "--size", players), viewport=SCHOOL_LAPTOP
    )
    bottoms = page.locator("figure").evaluate_all(
        "all => all.map(one => one.getBoundingClientRect().bottom)"
    )
    assert len(bottoms) == players
    assert max(bottoms) <= page.locator("nav").bounding_box()["y"]


def test_a_large_board_on_a_phone_zooms_in_as_far_as_its_periods(open_page, tmp_path):
    page = open_page("skakac", generated(tmp_path, "skakac", "--size", 30), viewport=PHONE)
    knight = page.locator("#stage .piece")
    expect(page.locator("#legend")).to_contain_text("the period of each square (zoom in to see it)")
    expect(knight.locator("small")).to_be_hidden()
    for _ in range(2):
        page.get_by_label("Zoom in").click()
    assert knight.bounding_box()["width"] >= 40
    expect(knight.locator("small")).to_be_in_viewport()
    expect(page.locator("#legend li").last).to_have_text(re.compile("period of each square$"))
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    page.screenshot(path=ROOT / "build/screenshots/skakac-zoomed.png")
    for _ in range(2):
        page.get_by_label("Zoom out").click()
    expect(page.locator("figure")).to_be_in_viewport(ratio=0.99)


def test_a_crashing_car_is_in_one_place_at_a_time_and_is_told_of_once(open_page, tmp_path):
    page = open_page("cars", sample("cars", 1), "--output", write(tmp_path / "out", "(4,3) (1,1)"))
    assert page.locator("body").inner_text().count("slides east") == 1
    page.keyboard.press("Home")
    page.evaluate(
        """() => { document.getElementById("forward").click();
        document.getAnimations().forEach(move => move.pause()); }"""
    )
    moving = page.locator("#stage .active > span:visible")
    expect(moving).to_have_count(1)
    assert page.locator(".sliding.active").bounding_box() == pytest.approx(
        square(page, "(1, 1)").bounding_box(), abs=2
    )
    page.evaluate("document.getAnimations().forEach(move => move.finish())")
    expect(page.locator(".sliding")).to_have_count(0)
    expect(moving).to_have_count(1)


def test_play_pause_and_step_from_the_keyboard(open_page):
    page = open_page("bingo", sample("bingo", 1))
    page.clock.install()
    page.clock.pause_at(4e9)
    position = page.locator("#position")
    page.keyboard.press("Space")
    page.clock.run_for(1000)
    expect(position).to_have_text("ball 2 of 6")
    page.keyboard.press("Space")
    page.clock.run_for(5000)
    for key, place in [("ArrowLeft", 1), ("End", 6), ("Home", 0), ("Tab", 0)]:
        page.keyboard.press(key)
        expect(position).to_have_text(f"ball {place} of 6")
    page.locator("#play").press("Enter")
    page.clock.run_for(20_000)
    expect(position).to_have_text("ball 6 of 6")
    expect(page.locator("#play")).to_have_text("Play")


def test_a_collision_across_a_large_lot_opens_on_the_mistake(open_page, tmp_path):
    lot = write(tmp_path / "lot", "2 2000\nE" + "." * 1998 + "N\n" + "." * 2000 + "\n")
    page = open_page("cars", lot, "--output", write(tmp_path / "out", "(0,0)"))
    expect(page.get_by_role("alert")).to_contain_text("hits the car at (0, 1999)")
    assert (squares(page, "active"), squares(page, "fault")) == (["(0, 0)"], ["(0, 1999)"])
    assert "(0, 1998)" in squares(page, "trail")
    expect(page.locator("#remarks")).to_contain_text("left out")


def test_a_long_game_says_which_seconds_are_left_out(open_page, tmp_path):
    board = write(
        tmp_path / "board", sample("skakac", 1).read_text().replace("3 2", f"3 {10**18 - 1}", 1)
    )
    page = open_page("skakac", board)
    page.keyboard.press("End")
    expect(page.locator("#gap")).to_contain_text(f"seconds 50 to {10**18 - 2} are left out")
    square(page, "(3, 2)").click()
    expect(page.locator("#route li").last).to_contain_text(f"until t={10**18 - 1} (3, 2)")


def test_names_and_outputs_stay_text(open_page, tmp_path):
    name = "</script><img src=x onerror=alert(1)><!-- /* trace */ $& &amp; \"'"
    game = write(tmp_path / "game", sample("bingo", 1).read_text().replace("lettri", name))
    page = open_page("bingo", game, "--output", write(tmp_path / "out", "1\n</script><b>x\n"))
    expect(page.locator("figcaption").last).to_have_text(name)
    expect(page.get_by_role("alert")).to_contain_text("</script><b>x")
    assert page.locator("img, b").count() == 0


@pytest.mark.parametrize("problem", PROBLEMS)
def test_the_greek_page_has_no_english_controls(open_page, problem):
    page = open_page(problem, sample(problem, 1), "--lang", "el")
    assert page.locator("html").get_attribute("lang") == "el"
    labels = page.locator("nav [aria-label]").evaluate_all("all => all.map(one => one.ariaLabel)")
    texts = page.locator("#play, #caption, #keys, h2, #remarks li, #legend li").all_text_contents()
    assert len(labels) == 5
    assert all(is_greek(text) for text in labels + texts)


@pytest.mark.parametrize("problem", PROBLEMS)
@pytest.mark.parametrize("size", [6, 30])
def test_it_fits_a_phone_and_a_projector_in_light_and_dark(open_page, tmp_path, problem, size):
    path = generated(tmp_path, problem, "--size", size, "--seed", 3)
    backgrounds = set()
    for screen, scheme in itertools.product([PHONE, PROJECTOR], ["light", "dark"]):
        page = open_page(
            problem, path, viewport=screen, color_scheme=scheme, reduced_motion="reduce"
        )
        page.locator("#slider").fill(str(int(page.locator("#slider").get_attribute("max")) // 2))
        if problem == "skakac":
            page.locator("#stage .piece").last.click()
        page.screenshot(
            path=ROOT / f"build/screenshots/{problem}-{size}-{screen['width']}-{scheme}.png"
        )
        assert page.evaluate("document.documentElement.scrollWidth") <= screen["width"]
        expect(page.locator("#play")).to_be_in_viewport(ratio=1)
        expect(page.locator("figure").first).to_be_in_viewport(ratio=0.99)
        backgrounds.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(backgrounds) == 2


def test_the_readme_picture(open_page, tmp_path):
    lot = generated(tmp_path, "cars", "--size", 7, "--seed", 4)
    page = open_page(
        "cars",
        lot,
        "--output",
        write(tmp_path / "out", "(0, 0) (0, 6) (2, 0) (3, 4)"),
        reduced_motion="reduce",
    )
    page.screenshot(path=ROOT / "build/screenshots/readme.png")
    assert squares(page, "fault") == ["(0, 4)"]


@pytest.mark.parametrize(("screen", "scheme"), [(LAPTOP, "light"), (PHONE, "dark")])
def test_a_report_has_the_marked_line_both_outputs_and_the_replay(
    open_page, tmp_path, screen, scheme
):
    trap = "</ol><img src=x onerror=alert(1)><!-- report -->"
    source = (seeded.FOLDER / "bingo.c").read_text() + f"// {trap}\n"
    source = source.replace("hits[5 + c]++", "hits[8 + c]++").replace('"%s\\n"', '"<b>%s\\n"')
    program = write(tmp_path / "<i>.c", source)
    page = open_page(
        "bingo", program, "--lang", "el", command="judge", viewport=screen, color_scheme=scheme
    )
    expect(page.locator("#source .marked")).to_have_text("hits[8 + c]++;")
    expect(page.locator("#findings li").first).to_contain_text("Γραμμή 37: Ζητάς τη θέση 12")
    expect(page.locator("#source li").last).to_contain_text(trap)
    expect(page.locator("#texts section").nth(1)).to_contain_text("<b>")
    expect(page.locator("#texts section").nth(2)).to_contain_text("Μια σωστή απάντηση")
    expect(page.frame_locator("iframe").get_by_role("alert")).to_contain_text("Λάθος στην έξοδο")
    assert page.locator("img, b, i").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= screen["width"]
    page.screenshot(path=ROOT / f"build/screenshots/report-{scheme}.png")
    page.locator("iframe").scroll_into_view_if_needed()
    expect(page.frame_locator("iframe").locator("figure").first).to_be_in_viewport()
    page.screenshot(path=ROOT / f"build/screenshots/report-{scheme}-replay.png")
