"""Opens pages in real Chromium. Any console error or network request fails a test."""

import shutil

import pytest
from playwright.sync_api import sync_playwright
from screens import LAPTOP
from support import plegma


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def open_page(browser, tmp_path):
    faults, contexts = [], []

    def open_it(problem, *arguments, command="explain", **settings):
        file = tmp_path / f"page{len(contexts)}.html"
        made = plegma(command, problem, *arguments, "--html", file, diagnosis=True)
        assert made.returncode in (0, 1)
        contexts.append(browser.new_context(offline=True, **{"viewport": LAPTOP, **settings}))
        page = contexts[-1].new_page()
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("dialog", lambda dialog: faults.append(dialog.message))
        page.on(
            "request", lambda request: request.url == file.as_uri() or faults.append(request.url)
        )
        page.goto(file.as_uri())
        return page

    yield open_it
    for context in contexts:
        context.close()
    assert faults == []
