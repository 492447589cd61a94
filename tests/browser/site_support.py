"""Drives the site as a student would."""

import json
import urllib.parse

from playwright.sync_api import expect
from support import ROOT

SITE = ROOT / "build/site/index.html"
SCREENSHOTS = ROOT / "build/screenshots"

expect.set_options(timeout=60_000)  # a busy machine must not fail a test


def place(problem, part, **more):
    return "#" + urllib.parse.urlencode({"problem": problem, "part": part, **more})


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def field(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def cell(page, name, board=0):
    return page.locator(f'.picture [data-square="{name}"]:not(.sliding)').nth(board)


def settle(page):
    expect(page.locator(".results")).to_have_attribute("aria-busy", "false")


def downloaded(page, within):
    with page.expect_download() as download:
        button(within, "Download").click()
    return download.value.path().read_bytes()


def give_file(page, data):
    page.locator("input[type=file]:not([multiple])").set_input_files(
        {"name": "given.txt", "mimeType": "text/plain", "buffer": data}
    )


def send(box, kind, text, times=1, as_file=False):
    """A paste or a drop. A long text is built in the page, as `times` copies of `text`."""
    box.evaluate(
        """(box, [kind, piece, times, asFile]) => {
          const data = new DataTransfer();
          const text = piece.repeat(times);
          asFile ? data.items.add(new File([text], "a.txt")) : data.setData("text/plain", text);
          const options = { bubbles: true, cancelable: true };
          box.dispatchEvent(kind === "paste"
            ? new ClipboardEvent(kind, { ...options, clipboardData: data })
            : new DragEvent(kind, { ...options, dataTransfer: data }));
        }""",
        [kind, text, times, as_file],
    )


def once_there(page, expression):
    """Playwright's own wait would need `eval`, which the site forbids."""
    return page.evaluate(
        f"""async () => {{
          for (let tries = 0; tries < 6000; ++tries) {{
            const value = await ({expression});
            if (value) return value;
            await new Promise((resolve) => setTimeout(resolve, 10));
          }}
          throw Error("it never came");
        }}"""
    )


def copied(page, name):
    """What the button puts on the clipboard."""
    page.evaluate("navigator.clipboard.writeText = async (text) => window.copied = text; 0")
    button(page, name).click()
    return once_there(page, "window.copied")


def embedded_replay(page_text):
    return json.loads(page_text.split('type="application/json">')[1].split("</script>")[0])


# Notes each reply of the workers, in full, as the page gets it.
NOTE_REPLIES = """
  window.replies = [];
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => replies.push(data));
    }
  };
"""
