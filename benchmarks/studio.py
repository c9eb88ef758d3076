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
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page, sync_playwright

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


def measure(page: Page, name: str, overrides: tuple[str, ...]) -> None:
    # Choosing the palette that is already shown would draw nothing, so it starts in none of PALETTES.
    with studio((*overrides, "palette=haeckel")) as address:
        page.goto(address)
        page.wait_for_selector("#dish[data-frames]")
        page.wait_for_selector("#preview img[src]")  # Until then, the small proof shares the machine.
        frames, steps = page.evaluate(_FRAME_RATE, SECONDS)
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
    print(f"  recolour  {draft:.2f} s, at worst {max(drafts):.2f} (within 0.5 wanted)")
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
