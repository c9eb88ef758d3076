"""Makes the manual's pictures of the studio, a gallery, printed sheets and a census.

`pieces` makes those by which the studio offers its pieces.

.venv/bin/python docs/make_screenshots.py [pieces] [studio] [gallery] [bestiary] [sheets] [inks] [census]

It needs Chromium and poppler's tools.
"""

import io
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import Page, expect, sync_playwright

from art.compose.catalogue import Catalogue
from art.studio import pieces as offered
from art.studio.darkroom import paint_proof
from art.studio.editor import Editor

PICTURES = Path(__file__).absolute().with_name("pictures")
PETRI = (sys.executable, "-m", "art")
SEED = "seed=28"
_GAP, _TABLE = 12, "#d8d4cc"


def petri(*words: str) -> list[str]:
    return subprocess.check_output([*PETRI, *words], text=True).split()


def shot(page: Page) -> Image.Image:
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def save(image: Image.Image, name: str) -> None:
    image.save(PICTURES / f"{name}.jpg", quality=80, optimize=True)


def row(images: Sequence[Image.Image], height: int) -> Image.Image:
    fitted = [
        ImageOps.contain(one.convert("RGB"), (4 * height, height), Image.Resampling.LANCZOS) for one in images
    ]
    sheet = Image.new("RGB", (sum(one.width + _GAP for one in fitted) + _GAP, height + 2 * _GAP), _TABLE)
    left = _GAP
    for one in fitted:
        sheet.paste(one, (left, _GAP))
        left += one.width + _GAP
    return sheet


def pieces(_: Page) -> None:
    editor, side = Editor(Catalogue()), offered.PICTURE_SIDE
    offered.PICTURES.mkdir(exist_ok=True)
    for name in editor.catalogue.names("piece"):
        proof = paint_proof(editor.drawn({"piece": name}).recipe, 3 * side, 3 * side, draft=True)
        picture = ImageOps.fit(Image.open(io.BytesIO(proof.picture)), (side, side), Image.Resampling.LANCZOS)
        picture.save(offered.PICTURES / f"{name}.jpg", quality=82, optimize=True)


def studio(page: Page) -> None:
    command = [*PETRI, "studio", "port=0", "browser=false"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        try:
            page.goto(process.stdout.readline().strip())
            page.wait_for_function("() => parseInt(document.getElementById('count').textContent) > 440")
            page.keyboard.press("Space")
            page.click("#dish")
            page.click("[aria-label='s13 toward s0']")
            page.mouse.move(0, 0)
            page.wait_for_selector("#preview img[src]")
            page.wait_for_timeout(1000)
            save(shot(page), "studio")
            page.click("#organism >> text=Portrait")
            page.click("#panels >> text=sheet")
            page.select_option("#output [data-key='sheet.paper'] select", "a3")
            for key, text in (("border", "#f4f0e6"), ("title", "Swimmer")):
                page.fill(f"#output [data-key='sheet.{key}'] input", text)
                page.keyboard.press("Enter")
            page.wait_for_timeout(1000)
            page.wait_for_selector("#easel[aria-busy=false]")
            darkroom = shot(page)
            page.click("nav >> text=Nursery")
            expect(page.locator("#candidates img")).to_have_count(8, timeout=600_000)
            for number in (1, 6):
                page.locator(".candidate").nth(number).click()
            page.mouse.move(0, 0)
            page.wait_for_timeout(1000)
            save(row([darkroom, shot(page)], 560), "studio-rooms")
        finally:
            process.terminate()


def gallery(page: Page) -> None:
    (index,) = petri("edition", "piece=cambrian", "seeds=1..8", "size=600", "keep=4", "out=night")
    page.set_viewport_size({"width": 1440, "height": 1120})
    page.goto(Path(index).absolute().as_uri())
    for key in ("ArrowRight", "ArrowRight", "s"):
        page.keyboard.press(key)
    page.wait_for_timeout(1000)
    save(shot(page), "gallery")


def bestiary(page: Page) -> None:
    quick = ("species=20x40", "system.force=0.0004375")
    (index,) = petri("search", "piece=cambrian", *quick, "budget=48", "bins=3", "size=400", "out=bestiary")
    page.set_viewport_size({"width": 1500, "height": 1250})
    page.goto(Path(index).absolute().as_uri())
    page.fill("#size", "180")
    page.wait_for_timeout(1000)
    save(shot(page), "bestiary")


def sheets(_: Page) -> None:
    keys = ("paper=a3", "title=Anemone", "number=7/50", "border=#ffffff", "bleed=3mm", "crop_marks=true")
    petri("still", SEED, *keys, "out=print.png")
    petri("proof", "print.png", "out=proof.png")
    petri("certificate", "print.png", "out=certificate.pdf")
    subprocess.check_call(["pdftoppm", "-r", "150", "-png", "-singlefile", "certificate.pdf", "certificate"])
    save(
        row([Image.open(f"{name}.png") for name in ("print", "proof", "certificate")], 760), "printing-sheets"
    )


def inks(page: Page) -> None:
    petri("still", SEED, "style=ink", "paper=a3", "out=plot.svg")
    page.set_viewport_size({"width": 1122, "height": 1587})
    page.goto(Path("plot.svg").absolute().as_uri())
    pens = "inks=[#ff48b0,#0078bf,#ffb511]"
    plates = petri("separations", SEED, "style=ink", "paper=a3", pens, "crop_marks=true", "out=riso")
    save(row([shot(page), *map(Image.open, plates)], 520), "printing-inks")


def census(_: Page) -> None:
    plot = petri("census", "piece=descent", "seed=2", "palette=haeckel", "palette.shift=0")[0]
    save(Image.open(plot).convert("RGB"), "census")


def main() -> None:
    makers = {make.__name__: make for make in (pieces, studio, gallery, bestiary, sheets, inks, census)}
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        os.chdir(folder)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        for name in sys.argv[1:] or makers:
            page = browser.new_page(viewport={"width": 1440, "height": 900})
            page.set_default_timeout(600_000)
            makers[name](page)
            page.close()


if __name__ == "__main__":
    main()
