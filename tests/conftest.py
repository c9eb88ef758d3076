import os
import shutil
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# Kernels are shared between runs, since their folders are named by source hash. Recordings are not.
SLOW_PLACES = tuple(
    f"tests/{place}"
    for place in (
        *("batches/", "cli/", "export/", "loops/", "plugins/", "studio/", "permanence/test_format1"),
        *("permanence/test_golden", "sim/test_cuda", "sim/test_ranges", "sim/test_cache"),
        *("importers/", "products/", "styles/", "test_jit"),
    )
)
"""These, and tests that start the command or a browser, are left out of the quick tier."""
KERNELS = Path(__file__).parents[1] / ".pytest_cache" / "kernels"


def new_cache(folder):
    KERNELS.mkdir(parents=True, exist_ok=True)
    folder.mkdir(exist_ok=True)
    (folder / "kernels").symlink_to(KERNELS)
    return str(folder)


SESSION_CACHE = os.environ["PETRI_CACHE"] = new_cache(Path(tempfile.mkdtemp(prefix="petri-tests-")))
os.environ.pop("PETRI_CACHE_GB", None)
settings.register_profile(
    "quick", max_examples=30, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith(SLOW_PLACES) or {"petri", "browser"} & {*item.fixturenames}:
            item.add_marker(pytest.mark.slow)


def pytest_unconfigure():
    shutil.rmtree(SESSION_CACHE, ignore_errors=True)


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONSAFEPATH", "")  # The command sets it, and some tests run that in this process.
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def empty_cache(tmp_path_factory, monkeypatch):
    """Call it to switch to a cache with no recordings. It returns their folder."""

    def switch():
        root = new_cache(tmp_path_factory.mktemp("cache"))
        monkeypatch.setenv("PETRI_CACHE", root)
        return Path(root) / "recordings"

    return switch


@pytest.fixture
def petri():
    """Runs the real command, and expects the exit code `code`."""

    def run(*arguments, code=0, env=None, **options):
        command = [sys.executable, "-m", "art", *map(str, arguments)]
        done = subprocess.run(
            command, capture_output=True, text=True, env=os.environ | (env or {}), timeout=400, **options
        )
        assert "Traceback" not in done.stderr, done.stderr
        assert done.returncode == code, done.stderr
        return done

    return run


@pytest.fixture
def petri_here(monkeypatch, capfd):
    """Like `petri`, but in this process, which saves a second or two of starting."""
    from art.cli import main

    def run(*arguments, code=0):
        capfd.readouterr()
        with monkeypatch.context() as patch:
            patch.setattr(main, "_catch_interrupts", threading.Event)
            patch.setattr(sys, "argv", ["petri", *map(str, arguments)])
            done = subprocess.CompletedProcess(arguments, main.main(), *capfd.readouterr())
        assert done.returncode == code, done.stderr
        return done

    return run


@pytest.fixture(scope="module")
def browser():
    """Chromium, which can look up no host."""
    from playwright.sync_api import sync_playwright

    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("There is no chromium on PATH.")
    with sync_playwright() as playwright:
        options = ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        browser = playwright.chromium.launch(executable_path=chromium, args=options)
        yield browser
        browser.close()


@pytest.fixture
def bolder_lines(monkeypatch):
    """Call it to change how the style `lines` draws, as a careless release might."""
    from art.draw.style import style_named

    def change(factor=3.0):
        class Bolder(style_named("lines")):
            def layers(self, scene):
                return super(Bolder, self.model_copy(update={"pen": self.pen * factor})).layers(scene)

        monkeypatch.setattr("art.styles.lines.STYLE", Bolder)

    return change
