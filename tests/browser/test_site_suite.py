"""Checking all the tests at once, what the browser keeps, and pastes that are no output."""

import json
import subprocess
import zipfile

import pytest
from playwright.sync_api import expect
from site_support import SCREENSHOTS, button, field, place, send
from support import PLEGMA, is_greek, plegma, plegma_json, sample, solution


def unzipped_tests(page, folder, name="Download all the tests"):
    with page.expect_download(timeout=240_000) as download:
        button(page, name).click()
    with zipfile.ZipFile(download.value.path()) as archive:
        archive.extractall(folder)
    return folder


def give_outputs(page, paths):
    page.locator("input[multiple]").set_input_files(sorted(paths))


def drop_folder(page, folder):
    """A script cannot make the entries of a folder, so the browser itself is asked to drop it."""
    box = page.locator(".suite").bounding_box()
    data = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
    session = page.context.new_cdp_session(page)
    for kind in ("dragEnter", "dragOver", "drop"):
        event = {"type": kind, "x": box["x"] + 20, "y": box["y"] + 20, "data": data}
        session.send("Input.dispatchDragEvent", event)


def test_the_outputs_of_all_the_tests_win_the_subtasks_that_judge_gives(open_site, tmp_path):
    page = open_site(place("bingo", "check"))
    folder = unzipped_tests(page, tmp_path / "bingo tests (1)")
    program = tmp_path / "mine"
    subprocess.run(["g++", solution("bingo", "first_to_win"), "-o", program], check=True)
    subprocess.run(["sh", folder / "run.sh", program], check=True)
    report = plegma_json("judge", "bingo", program, "--all")
    names = [path.stem.split("-", 1)[1] for path in sorted(folder.glob("outputs/*"))]
    assert names == [test["name"] for test in report["tests"]]

    drop_folder(page, folder)
    passed = sum(test["verdict"] == "AC" for test in report["tests"])
    expect(page.locator(".check")).to_contain_text(f"Passed so far: {passed} of {len(names)}")
    states = ["notice right" if each["score"] else "notice wrong" for each in report["subtasks"]]
    assert len(set(states)) == 2
    expect(page.locator(".subtasks li:not(:first-child)")).to_have_class(states)
    expect(page.locator(".suite .status")).to_be_empty()
    page.locator(".subtasks button").last.click()
    expect(page.locator(".outcome")).to_contain_text("wrong answer")
    page.screenshot(path=SCREENSHOTS / "site-suite.png", full_page=True)


def test_missing_outputs_are_counted_and_other_files_are_refused(open_site, tmp_path):
    page = open_site(place("skakac", "check", lang="el"))
    folder = unzipped_tests(page, tmp_path, "Λήψη όλων των αρχείων ελέγχου")
    batch = (folder / "run.bat").read_bytes()
    assert batch.count(b"\n") == batch.count(b"\r\n") > 10
    usage = subprocess.run(["sh", folder / "run.sh"], capture_output=True, text=True)
    assert (usage.returncode, is_greek(usage.stdout)) == (2, True)
    subprocess.run(["sh", folder / "run.sh", PLEGMA, "solve", "skakac"], check=True)
    assert subprocess.run(["sh", folder / "run.sh", "./no-such-program"]).returncode == 127

    give_outputs(page, folder.glob("tests/01-*"))
    expect(page.get_by_role("alert")).to_contain_text("01-sample-1.out")
    outputs = sorted(folder.glob("outputs/*"))
    outputs[0].write_text(outputs[0].read_text(), encoding="utf-16")  # as PowerShell saves it
    give_outputs(page, outputs[:-2])
    expect(page.locator(".subtasks li").last).to_contain_text("Χωρίς έλεγχο: 2.")
    expect(page.locator(".subtasks li")).to_have_class(["notice right"] * 2 + ["notice open"])


def test_hints_and_verdicts_outlast_a_reload_until_they_are_forgotten(open_site):
    page = open_site(place("cars", "read"))
    button(page, "Show the first hint").click()
    page.get_by_role("link", name="Check my answer").click()
    page.get_by_role("combobox", name="Test").select_option("sample-2")
    field(page, "Your output").fill(sample("cars", 2, "ans").read_text())
    expect(page.locator(".outcome")).to_have_text("accepted")
    page.reload()
    expect(page.locator(".check")).to_contain_text("Passed so far: 1 of")
    expect(field(page, "Test")).to_have_value(sample("cars", 2).read_text())
    page.get_by_role("link", name="Read").click()
    expect(page.locator(".hint")).to_have_count(1)
    button(page, "Forget my progress").click()
    expect(page.locator(".hint")).to_have_count(0)
    assert page.evaluate("localStorage.length") == 0


STORED = {
    "format": "plegma progress 1",
    "hintsShown": 2,
    "hasEditorial": False,
    "test": "sample-2",
    "style": "compact",
    "verdicts": {"sample-1": True, "sample-2": False, "a test that is gone": True},
}


@pytest.mark.parametrize(
    ("stored", "hints", "passed"),
    [
        (json.dumps(STORED), 2, 1),
        (json.dumps(STORED | {"hintsShown": -1.5, "test": [], "verdicts": 7}), 0, 0),
        ("{", 0, 0),
    ],
)
def test_stored_progress_is_read_as_far_as_it_makes_sense(open_site, stored, hints, passed):
    script = f"localStorage.setItem('plegma:cars', {json.dumps(stored)})"
    page = open_site(place("cars", "check"), script=script)
    expect(page.locator(".check")).to_contain_text(f"Passed so far: {passed} of")
    page.get_by_role("link", name="Read").click()
    expect(page.locator(".statement")).to_be_visible()
    expect(page.locator(".hint")).to_have_count(hints)


def test_it_works_where_the_browser_refuses_to_store(open_site):
    script = "Object.defineProperty(window, 'localStorage', { get() { throw Error('no'); } })"
    page = open_site(place("bingo", "read"), script=script)
    button(page, "Show the first hint").click()
    expect(page.locator(".hint")).to_have_count(1)


def test_a_paste_that_is_no_output_is_told_what_to_paste_and_does_not_count(open_site):
    page = open_site(place("skakac", "check"))
    given = sample("skakac", 1).read_text()
    answer = plegma("solve", "skakac", stdin=given).stdout
    for text, advice in [
        (solution("skakac", "textbook").read_text(), "your program's source"),
        (f"C:\\Users\\a> mine.exe\nN and T: {given}{answer}", "the test's input"),
        (answer + "\nProcess returned 0 (0x0)   execution time : 1.2 s\n", "console's own message"),
        (solution("skakac", "textbook").with_suffix(".py").read_text(), "your program's source"),
    ]:
        send(field(page, "Your output"), "drop", text, as_file=True)
        expect(page.get_by_role("alert")).to_contain_text(advice)
    expect(page.locator(".subtasks li")).to_have_count(0)
