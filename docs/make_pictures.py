"""Makes the manual's pictures with the product: all of them, or those that are named."""

import argparse
import fnmatch
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from PIL import Image, ImageOps

import art

PICTURES = Path(__file__).with_name("pictures")
SEEDS = "21001..21016"
LIVING = ("cambrian", "diatom", "pond", "islands", "grazers")
FINISHES = ("dark_field", "lithograph", "line")
STYLES = ("glow", "ink", "lines", "dots", "sand", "threads", "stipple", "beads")
EXAMPLES = Path("docs/examples")
MATRICES = ("cell", "chase", "worm", "glider")
SINGLES = {
    "islands": "piece=islands seed=4 size=1000",
    "grazers": "piece=grazers seed=10 size=1000",
    "plankton": "piece=plankton seed=21002 size=800",
    "descent": "piece=descent seed=21007 size=800",
    "specimens": "piece=plankton seed=21002 view.crop=[0.1,0.12,0.9,0.55] size=1000",
    **{f"matrix-{name}": f"piece={EXAMPLES / name}.yaml size=560" for name in MATRICES},
    "microbes-detail": "piece=agar seed=21013 view.crop=[0.1,0.5,0.5,0.74] size=1000",
}
SWIMMING = "piece=cambrian seed=9202 size=400x500 seconds=5 fps=20 quality=62"
PLATE = "style=tissue view.plate=13 margin=3% size=1100x1530"
PLATES = (
    "piece=mohr seed=10",
    "piece=_bare seed=3 species=6x1200 start=uniform start.radius=0.5 warmup=400 steps=60 every=2 "
    "system={boundary:periodic,pace:null,force:0.00003} rules={radius:0.12,reciprocity:0.35,cohesion:0.25} "
    "style.finish=lithograph",
)
ANIMALS = (
    "seed=21011 palette=lantern",
    "seed=21010 palette=carnelian style.finish=lithograph",
    "seed=21008 palette=amethyst",
)
ROWS = {
    "styles": (4, 1400, [f"seed=28 style={style} size=600" for style in STYLES]),
    "plates": (2, 1800, [f"{keys} {PLATE}" for keys in PLATES]),
    "cambrian": (3, 1804, [f"piece=cambrian {keys} size=900x1200" for keys in ANIMALS]),
    "tissue": (3, 1804, [f"piece=cambrian seed=21005 style.finish={one} size=900x1200" for one in FINISHES]),
}
"""Works side by side: the columns, the width in pixels, and each work's keys."""


def run(arguments: list[str], folder: Path) -> None:
    subprocess.run([sys.executable, "-m", "art", *arguments], cwd=folder, check=True)


def tile(images: Iterable[Image.Image], columns: int, width: int, name: str) -> None:
    works = list(images)
    across, gap = width // columns, 4
    cell = (across - gap, round((across - gap) * works[0].height / works[0].width))
    sheet = Image.new(
        "RGB", (across * columns - gap, (cell[1] + gap) * -(-len(works) // columns) - gap), "white"
    )
    for index, work in enumerate(works):
        fitted = ImageOps.pad(work, cell, Image.Resampling.LANCZOS, tuple(work.crop((0, 0, 1, 1)).tobytes()))
        sheet.paste(fitted, (index % columns * across, index // columns * (cell[1] + gap)))
    sheet.save(PICTURES / f"{name}.jpg", quality=74, optimize=True)


def cookbook() -> dict[str, dict[str, str]]:
    """The page's code, by the name of each look's picture and then by language."""
    sections = PICTURES.with_name("cookbook.md").read_text("utf-8").split("\n## ")
    return {
        picture[1]: dict(re.findall(r"```(\w+)\n(.*?)```", section, re.DOTALL))
        for section in sections
        if (picture := re.search(r"pictures/cookbook-(\w+)\.jpg", section))
    }


def save_look(name: str, folder: Path) -> list[str]:
    """Save a look beside the examples, as the page tells its reader to. Returns the command's arguments."""
    shutil.copytree(PICTURES.with_name("examples"), folder, dirs_exist_ok=True)
    code = cookbook()[name]
    for language, ending in (("yaml", "yaml"), ("python", "py")):
        if language in code:
            (folder / f"{name}.{ending}").write_text(code[language], "utf-8")
    return shlex.split(code.get("sh", f"petri still --config-dir . piece={name}"))[1:]


def make_cookbook(folder: Path) -> None:
    for name in cookbook():
        run([*save_look(name, folder), "size=520", f"out={name}.png", "overwrite=true"], folder)
        Image.open(folder / f"{name}.png").save(PICTURES / f"cookbook-{name}.jpg", quality=58, optimize=True)


def save_tutorial(folder: Path) -> list[str]:
    """Save each file that the page prints. Returns its commands."""
    page = PICTURES.with_name("tutorial.md").read_text("utf-8")
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in re.findall(r"Save this as `(\S+)`.*?```yaml\n(.*?)```", page, re.DOTALL):
        (folder / name).write_text(text, "utf-8")
    return re.findall(r"^petri (.*)", page, re.MULTILINE)


def make_tutorial(folder: Path) -> None:
    for command in save_tutorial(folder):
        run([*shlex.split(command), "overwrite=true"], folder)
    for file in map(Path, ("cell.png", "jelly.png", "pool.png", "found/plate.png")):
        picture = Image.open(folder / file)
        picture.thumbnail((640, 900), Image.Resampling.LANCZOS)
        picture.save(PICTURES / f"tutorial-{file.stem}.jpg", quality=80, optimize=True)


def make_sheet(piece: str, folder: Path) -> None:
    seeds, columns = ("21001..21006", 3) if piece == "pond" else (SEEDS, 4)
    art.edition(f"piece={piece}", f"seeds={seeds}", "size=600", out=folder)
    works = [Image.open(file) for file in sorted((folder / "works").glob("*.png"))]
    width = 1400 if piece in LIVING else 1000 if works[0].width >= works[0].height else 800
    tile(works, columns, width, f"sheet-{piece}")


def make_row(name: str) -> None:
    columns, width, works = ROWS[name]
    tile((art.still(*keys.split()).image() for keys in works), columns, width, name)


def make_single(name: str) -> None:
    art.still(*SINGLES[name].split()).image().save(PICTURES / f"{name}.jpg", quality=80, optimize=True)


def make_swimming() -> None:
    art.loop(*SWIMMING.split(), out=PICTURES / "swimming.webp", overwrite=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=["*"], help="such as sheet-pond or 'matrix-*'")
    parser.add_argument("--folder", type=Path, default="outputs/manual", help="keeps the batches")
    asked = parser.parse_args()
    makers: dict[str, Callable[[], None]] = {
        "cookbook": partial(make_cookbook, asked.folder / "cookbook"),
        "tutorial": partial(make_tutorial, asked.folder / "tutorial"),
        "swimming": make_swimming,
        **{f"sheet-{name}": partial(make_sheet, name, asked.folder / name) for name in art.options("piece")},
        **{name: partial(make_row, name) for name in ROWS},
        **{name: partial(make_single, name) for name in SINGLES},
    }
    if unknown := [pattern for pattern in asked.names if not fnmatch.filter(makers, pattern)]:
        parser.error(f"no picture is named {unknown[0]}. There are: {', '.join(makers)}")
    for pattern in asked.names:
        for name in fnmatch.filter(makers, pattern):
            makers[name]()


if __name__ == "__main__":
    main()
