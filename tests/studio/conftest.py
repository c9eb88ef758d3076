import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.helpers import PLAIN


class Studio:
    """The real command, on a free port."""

    def __init__(self, *arguments, place=Path(), port=0):
        command = [
            sys.executable,
            "-m",
            "art",
            "studio",
            f"port={port}",
            "browser=false",
            "out=made",
            *arguments,
        ]
        self.folder, self.log = (place / "made").absolute(), (place / "studio.log").absolute()
        with self.log.open("w") as log:
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True, cwd=place)
        self.url = self.process.stdout.readline().strip()
        assert self.url.startswith("http://127.0.0.1:"), self.log.read_text()
        self.port = int(self.url.strip("/").rpartition(":")[2])

    def close(self):
        self.process.terminate()
        self.process.communicate(timeout=120)
        assert (self.process.returncode, "Traceback" in self.log.read_text()) == (0, False), (
            self.log.read_text()
        )


@pytest.fixture
def studio():
    """Call it with overrides to open a studio that writes to made/."""
    opened = []

    def open_studio(*arguments, port=0):
        opened.append(Studio(*arguments, port=port))
        return opened[-1]

    yield open_studio
    for one in opened:
        if one.process.returncode is None:
            one.close()


@contextmanager
def _strict_page(browser):
    """A page that must raise no error, and ask nothing of any other address."""
    page = browser.new_page(viewport={"width": 1100, "height": 640})
    page.set_default_timeout(100_000)  # The first run compiles.
    expect.set_options(timeout=100_000)
    errors, addresses = [], []
    page.on("pageerror", lambda error: errors.append(error.stack))
    page.on("request", lambda request: addresses.append(request.url))
    yield page
    page.close()
    assert errors == []
    assert all(url.removeprefix("blob:").startswith(("http://127.0.0.1:", "data:")) for url in addresses)


@pytest.fixture
def page(browser):
    with _strict_page(browser) as page:
        yield page


@pytest.fixture(scope="module")
def shared(browser, tmp_path_factory):
    """One studio and one page for a whole module: (studio, page)."""
    opened = Studio(*PLAIN, "style=dots", place=tmp_path_factory.mktemp("studio"))
    try:
        with _strict_page(browser) as page:
            page.goto(opened.url)
            yield opened, page
    finally:
        opened.close()
