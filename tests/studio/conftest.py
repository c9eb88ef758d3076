import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect


class Studio:
    """The real command, on a free port."""

    def __init__(self, *arguments):
        command = [sys.executable, "-m", "art", "studio", "port=0", "browser=false", "out=made", *arguments]
        self.folder, self.log = Path("made").absolute(), Path("studio.log").absolute()
        with self.log.open("w") as log:
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True)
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

    def open_studio(*arguments):
        opened.append(Studio(*arguments))
        return opened[-1]

    yield open_studio
    for one in opened:
        if one.process.returncode is None:
            one.close()


@pytest.fixture
def page(browser):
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
