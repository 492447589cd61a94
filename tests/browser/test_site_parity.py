"""The site's answers, verdicts, pictures and findings are the native program's."""

import json
import subprocess

import pytest
from playwright.sync_api import expect
from site_support import NOTE_REPLIES, button, embedded_replay, field, give_file, once_there, place
from support import PLEGMA, PROBLEMS, ROOT, plegma, sample, write


def reply_to(page, action, key):
    """The first reply with this key that the action leads to."""
    page.evaluate("replies.length = 0")
    action()
    found = f"replies.find((each) => '{key}' in each)"
    text = once_there(
        page, f"{found}?.file.text().then((file) => JSON.stringify({{ ...{found}, file }}))"
    )
    return json.loads(text)


def native_replay(folder, problem, *arguments):
    plegma("explain", problem, *arguments, "--html", folder / "page.html")
    return {**embedded_replay((folder / "page.html").read_text()), "title": "Replay"}


def inputs_of(page, problem):
    """Has the page take each sample and an input of every family, and gives its reply too."""
    page.locator(".sources summary").click()
    for path in sorted(ROOT.glob(f"src/problems/{problem}/samples/*.in")):
        yield path.read_text(), reply_to(page, button(page, f"Sample {path.stem}").click, "answer")
    kinds = page.get_by_role("combobox", name="Kind")
    families = kinds.locator("option").all_text_contents()
    assert len(families) >= 4
    for number, family in enumerate(families):
        size = 4 + number if number % 3 else {"skakac": 30, "cars": 130, "bingo": 50}[problem]
        kinds.select_option(family)
        page.get_by_role("textbox", name="Size").fill(str(size))
        field(page, "Seed").fill(str(number))
        options = ("--family", family, "--size", size, "--seed", number)
        text = plegma("generate", problem, *options).stdout
        yield text, reply_to(page, button(page, "Generate").click, "answer")


@pytest.mark.parametrize("problem", PROBLEMS)
def test_answers_verdicts_and_pictures_are_the_programs(open_site, tmp_path, problem):
    page = open_site(place(problem, "explore"), script=NOTE_REPLIES)
    expect(page.locator(".box")).to_be_visible()
    checking = open_site(place(problem, "check"), script=NOTE_REPLIES)
    for text, solved in inputs_of(page, problem):
        given = write(tmp_path / "input", text)
        answer = plegma("solve", problem, given).stdout
        assert solved["file"] == answer
        assert solved["replay"] == native_replay(tmp_path, problem, given)
        assert page.locator(".box li").all_text_contents() == answer.splitlines()[:200]

        checking.goto(checking.url.split("#")[0] + place(problem, "check", input=text))
        expect(field(checking, "Test")).to_have_value(text)
        lines = answer.splitlines(keepends=True)
        for output in (answer + " ", "".join(lines[:1] + lines[:1:-1]) + " ", answer + "0\n"):
            judged = reply_to(checking, lambda o=output: give_file(checking, o.encode()), "verdict")
            native = plegma("check", problem, given, write(tmp_path / "output", output))
            assert checking.locator(".outcome").text_content() == native.stdout.strip()
            assert judged["isRight"] == (native.returncode == 0)
            if not judged["isRight"]:
                drawn = native_replay(tmp_path, problem, given, "--output", tmp_path / "output")
                assert judged["replay"] == drawn


@pytest.mark.parametrize(
    ("problem", "spoiler"),
    [
        ("skakac", "awk 'NF == 2 { print $1 - 1, $2 - 1; next } 1'"),
        ("cars", "tr -d '(),'"),
        ("bingo", "sed '1i Winners:'"),
    ],
)
def test_findings_about_the_form_are_the_programs(open_site, tmp_path, problem, spoiler):
    program = write(tmp_path / "mine", f"#!/bin/sh\n{PLEGMA} solve {problem} | {spoiler}\n")
    program.chmod(0o755)
    report = json.loads(plegma("judge", problem, program, "--json", diagnosis=True).stdout)
    output = subprocess.check_output([program], input=sample(problem, 1).read_bytes())
    page = open_site(place(problem, "check"))
    give_file(page, output)
    expect(page.locator(".finding")).to_have_text(
        f"On this test: {report['findings'][0]['message']}"
    )
