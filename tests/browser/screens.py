"""The windows that the pages are tried in."""

PHONE = {"width": 360, "height": 740}
PROJECTOR = {"width": 1920, "height": 1080}
LAPTOP = {"width": 1280, "height": 720}
SCHOOL_LAPTOP = {"width": 1366, "height": 700}
