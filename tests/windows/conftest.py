import os
import signal

import pytest


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Every test works in a folder with Greek and spaces in its name."""
    place = tmp_path / "Οι ασκήσεις μου (1)"
    place.mkdir()
    monkeypatch.chdir(place)
    return place


@pytest.fixture(autouse=True)
def deadline():
    """A Wine process that is stuck would otherwise hold up the whole run."""
    if not hasattr(signal, "alarm"):
        yield
        return
    signal.signal(signal.SIGALRM, lambda *_: pytest.fail("it took too long"))
    signal.alarm(int(os.environ.get("DEADLINE", 900)))
    yield
    signal.alarm(0)
