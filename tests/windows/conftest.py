import pytest


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Every test works in a folder with Greek and spaces in its name."""
    place = tmp_path / "Οι ασκήσεις μου (1)"
    place.mkdir()
    monkeypatch.chdir(place)
    return place
