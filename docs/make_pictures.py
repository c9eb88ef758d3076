"""Makes the manual's sheets with the product: .venv/bin/python docs/make_pictures.py [FOLDER]

Each sheet is the works of one batch, side by side. FOLDER keeps the batches, so a second run is quick.
"""

import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from PIL import Image, ImageOps

import art

PICTURES = Path(__file__).with_name("pictures")
SEEDS = "21001..21016"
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
SWIMMING = "piece=cambrian seed=7003 size=400x500 seconds=2.5 fps=24 quality=70"
PLATE = "style=tissue view.plate=13 margin=3% size=1100x1530"
PLATES = (
    "piece=mohr seed=10",
    "piece=_bare seed=3 species=6x1200 start=uniform start.radius=0.5 warmup=400 steps=60 every=2 "
    "system={boundary:periodic,pace:null,force:0.00003} rules={radius:0.12,reciprocity:0.35,cohesion:0.25} "
    "style.finish=lithograph",
)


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
        command = [*save_look(name, folder), "size=520", f"out={name}.png", "overwrite=true"]
        subprocess.run([sys.executable, "-m", "art", *command], cwd=folder, check=True)
        Image.open(folder / f"{name}.png").save(PICTURES / f"cookbook-{name}.jpg", quality=58, optimize=True)


def main() -> None:
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else "outputs/manual")
    make_cookbook(folder / "cookbook")
    for piece in art.options("piece"):
        art.edition(f"piece={piece}", f"seeds={SEEDS}", "size=600", out=folder / piece)
        works = [Image.open(file) for file in sorted((folder / piece / "works").glob("*.png"))]
        tile(works, 4, 1000 if works[0].width >= works[0].height else 800, f"sheet-{piece}")
    tile((art.still(seed=28, style=style, size=600).image() for style in STYLES), 4, 1400, "styles")
    tile((art.still(seed=seed, size=900).image() for seed in (29, 35, 34)), 3, 1800, "radiolaria")
    tile((art.still(*keys.split(), *PLATE.split()).image() for keys in PLATES), 2, 1800, "plates")
    art.loop(*SWIMMING.split(), out=PICTURES / "swimming.webp", overwrite=True)
    for name, keys in SINGLES.items():
        art.still(*keys.split()).image().save(PICTURES / f"{name}.jpg", quality=80, optimize=True)


if __name__ == "__main__":
    main()
