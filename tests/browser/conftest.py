"""Opens pages in real Chromium. Any console error or network request fails a test."""

import functools
import itertools
import shutil

import pytest
from playwright.sync_api import sync_playwright
from screens import LAPTOP
from site_support import SITE
from support import plegma


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def open_file(browser):
    faults, contexts = [], []

    def open_it(file, place="", script="", **settings):
        def note_request(request):
            is_page = request.is_navigation_request() and request.url.startswith("file:")
            if not (is_page or request.url.startswith("blob:")):
                faults.append(request.url)

        contexts.append(browser.new_context(offline=True, **{"viewport": LAPTOP, **settings}))
        page = contexts[-1].new_page()
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("dialog", lambda dialog: faults.append(dialog.message))
        page.on("request", note_request)
        page.add_init_script(script)
        page.goto(file.as_uri() + place)
        return page

    yield open_it
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def open_page(open_file, tmp_path):
    numbers = itertools.count()

    def open_it(problem, *arguments, command="explain", **settings):
        file = tmp_path / f"page{next(numbers)}.html"
        made = plegma(command, problem, *arguments, "--html", file, diagnosis=True)
        assert made.returncode in (0, 1)
        return open_file(file, **settings)

    return open_it


@pytest.fixture
def open_site(open_file):
    return functools.partial(open_file, SITE)
