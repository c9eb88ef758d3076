"""The studio's frame rate and the wait for a recolour, both measured in the page.

It drives the real command in headless Chromium with no GPU, at 1440 by 900.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from playwright.sync_api import CDPSession, Page, sync_playwright

from art.compose.catalogue import Catalogue
from art.compose.overrides import read_overrides
from art.studio.darkroom import paint_proof
from art.studio.editor import Editor
from art.studio.history import History, Moment
from art.studio.outputs import sheet_of
from art.studio.session import Session

TEN_THOUSAND = "species={a:2000,b:2000,c:2000,d:2000,e:2000}"
RUNS = {
    "cambrian": ("piece=cambrian",),
    "pond": ("piece=pond",),
    "radiolaria": ("seed=28", TEN_THOUSAND, "start.fold=5", "start.mirror=true"),
}
PALETTES = ("abyss", "cajal", "delft", "garnet", "lichen", "orchid", "reef")
SECONDS = 5

_FRAME_RATE = """async (seconds) => {
    const step = () => +document.getElementById("count").textContent.replaceAll(",", "");
    const now = () => [performance.now(), +document.getElementById("dish").dataset.frames, step()];
    const before = now();
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    const [milliseconds, ...counts] = now().map((value, index) => value - before[index]);
    return counts.map((count) => (1000 * count) / milliseconds);
}"""
_RECOLOUR = """async (name) => {
    const proof = document.getElementById("proof");
    const shown = async (quality) => {
        do await new Promise((resolve) => proof.addEventListener("load", resolve, {once: true}));
        while (proof.dataset.quality !== quality);
        await new Promise(requestAnimationFrame);
        return (performance.now() - began) / 1000;
    };
    const began = performance.now();
    document.querySelector(`.chip[title=${name}]`).click();
    return [await shown("draft"), await shown("fine")];
}"""


@contextmanager
def studio(overrides: tuple[str, ...]) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "art", "studio", "port=0", "browser=false", f"out={folder}"]
        with subprocess.Popen([*command, *overrides], stdout=subprocess.PIPE, text=True) as process:
            assert process.stdout
            try:
                yield process.stdout.readline().strip()
            finally:
                process.terminate()


def still_seconds(overrides: tuple[str, ...]) -> float:
    """The same recolour from the command line, whose recording is cached too."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "art", "still", *overrides, "palette=reef", "size=740"]
        began = time.perf_counter()
        subprocess.run([*command, f"out={folder}/a.jpg"], check=True, capture_output=True)
        return time.perf_counter() - began


def page_seconds(meter: CDPSession) -> float:
    """The CPU time of the page's own thread, which a busy machine does not change."""
    return next(
        one["value"]
        for one in meter.send("Performance.getMetrics")["metrics"]
        if one["name"] == "TaskDuration"
    )


def studio_seconds(overrides: tuple[str, ...]) -> tuple[float, float]:
    """The studio's CPU time for a frame, and for a recolour's draft."""
    work = Editor(Catalogue()).drawn(read_overrides(overrides))
    session = Session(Editor(Catalogue()), History(past=[], now=Moment(work=work, step=0), future=[]))

    def recolour(name: str) -> None:
        session.do("choose", {"group": "palette", "name": name})
        paint_proof(session.work.recipe, 720, 720, True, sheet_of(session.work))

    def cost(act: Callable[..., object], *arguments: str) -> float:
        began = time.process_time()
        act(*arguments)
        return time.process_time() - began

    ticks = [cost(session.tick) for _ in range(200)]
    return statistics.median(ticks), statistics.median(cost(recolour, name) for name in PALETTES)


def measure(page: Page, name: str, overrides: tuple[str, ...]) -> None:
    # Choosing the palette that is already shown would draw nothing, so it starts in none of PALETTES.
    with studio((*overrides, "palette=haeckel")) as address:
        page.goto(address)
        meter = page.context.new_cdp_session(page)
        meter.send("Performance.enable", {"timeDomain": "threadTicks"})
        page.wait_for_selector("#dish[data-frames]")
        page.wait_for_selector("#preview img[src]")  # Until then, the small proof shares the machine.
        began = page_seconds(meter)
        frames, steps = page.evaluate(_FRAME_RATE, SECONDS)
        page_cost = (page_seconds(meter) - began) / (frames * SECONDS)
        count = int(page.get_attribute("#dish", "data-count") or 0)
        page.click("nav >> text=Darkroom")
        page.wait_for_selector("#proof[data-quality=fine]")
        drafts, fines = zip(*(page.evaluate(_RECOLOUR, palette) for palette in PALETTES), strict=True)
        page.goto("about:blank")
    draft, command_line = statistics.median(drafts), still_seconds(overrides)
    print(f"{name}: {count:,} particles")
    print(
        f"  live      {frames:.0f} frames and {steps:.0f} steps a second (at least 30 wanted; 60 is the cap)"
    )
    tick, drafting = studio_seconds(overrides)
    print(
        f"            CPU for a frame: {1000 * tick:.1f} ms in the studio, {1000 * page_cost:.1f} in the page"
    )
    print(f"  recolour  {draft:.2f} s, at worst {max(drafts):.2f} (within 0.5 wanted)")
    print(f"            it takes {drafting:.2f} s of CPU in the studio")
    print(f"            the fine proof at {statistics.median(fines):.2f} s")
    print(f"            {command_line / draft:.1f} times as fast as petri still ({command_line:.2f} s)")


def main() -> None:
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        sys.exit("There is no chromium on PATH.")
    print(f"{os.cpu_count()} cores, shared by the studio and the browser")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.set_default_timeout(300_000)
        for name, overrides in RUNS.items():
            if name in (sys.argv[1:] or RUNS):
                measure(page, name, overrides)


if __name__ == "__main__":
    main()
