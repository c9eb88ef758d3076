"""The golden pictures: every style, every piece on seeds that cover its looks, and each loop design.

Each was written by the release that first had it, and carries its recipe. Run this file to pin new cases;
it never changes one that is already pinned.

.venv/bin/python -m tests.permanence.pictures
"""

import shutil
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

import art
from tests.helpers import HERD, MICROBES, PLAIN, SMALL, TREE

PICTURES = Path(__file__).with_name("pictures")
SIZE = 256
MOST_OFF, MEAN_OFF = 4, 0.15
"""In levels of 255: for any one pixel, and over the picture. cairo's versions differ a little at edges."""

_SEEDS = {
    "agar": (1, 2, 5, 6),
    "archipelago": (1, 2, 3, 6),
    "cambrian": (2,),
    "descent": (1, 2, 3, 4, 5, 7, 8),
    "diatom": (3,),
    "grazers": (2, 10),
    "inscription": (1, 2, 4, 5),
    "islands": (3, 4),
    "loom": (1, 2, 3),
    "lotus": (1, 2, 6, 7, 9, 10),
    "marbling": (1, 2, 3, 11, 15),
    "murmuration": (1, 3, 4, 5, 6, 14),
    "plankton": (1, 2, 3, 4),
    "pond": (1,),
    "radiolaria": (1, 2, 3, 4),
    "section": (1, 2, 6),
    "wake": (1, 2, 3),
}
_STEADY = (*PLAIN, "system.boundary=periodic", "start=uniform", "warmup=60", "steps=60")
_DEEP = (*PLAIN, "steps=40", "system.size=[1,1,1]")
_ANIMAL = ("piece=cambrian", "species=20x24", "system.force=0.00058", "seed=5")
_CULTURE = (*MICROBES, "steps=120", "every=4", "system.size=[256,256]")
_STYLES = {
    **dict.fromkeys(("beads", "dots", "glow", "ink", "lines", "sand", "stipple", "threads"), SMALL),
    **dict.fromkeys(("flock", "foliage", "gauze", "gouge", "marble", "section"), SMALL),
    **dict.fromkeys(("contour", "enamel", "relief", "stain"), _CULTURE),
    "bodies": HERD,
    "lineage": TREE,
    "petals": _DEEP,
}
_FILMS = {
    "flow": (*SMALL, "style=glow"),
    "flow-lines": (*SMALL, "style=lines"),
    "flow-sand": (*SMALL, "style=sand", "style.grains=200000"),
    "flow-deep": (*_DEEP, "move=orbit"),
    "flow-births": HERD,
    "tide": (*_STEADY, "style=ink", "move=drift", "design=by_style"),
    "tide-dots": (*_STEADY, "style=dots", "design=by_style"),
    "growth": (*SMALL, "style=ink", "film=growth"),
    "run": (*SMALL, "style=beads", "film=run"),
    "buildup": (*SMALL, "style=ink", "film=buildup"),
    **{
        f"own-{style}": (*_STYLES[style], f"style={style}")
        for style in _STYLES
        if style not in ("glow", "sand") and _STYLES[style] is not _CULTURE
    },
}
_FRAMES, _KEPT_FRAME = 5, 2


def cases():
    """Each picture's overrides, by name."""
    found = {f"style-{style}": (*world, f"style={style}") for style, world in _STYLES.items()}
    for style in ("glow", "dots", "threads"):
        found[f"wrapped-{style}"] = (*_STEADY, f"style={style}")
        found[f"deep-{style}"] = (*_DEEP, f"style={style}")
    for finish in ("dark_field", "lithograph", "line"):
        found[f"style-tissue-{finish}"] = (*_ANIMAL, f"style.finish={finish}")
    found["deep-tissue"] = (*_ANIMAL, "system.size=[1,1,1]")
    found |= {f"system-{system}": (f"system={system}", "steps=240") for system in ("creatures", "microbes")}
    found |= {f"tinted-{style}": (*HERD, f"style={style}") for style in ("ink", "lines")}
    for piece, seeds in _SEEDS.items():
        found |= {f"piece-{piece}-{seed}": (f"piece={piece}", f"seed={seed}") for seed in seeds}
    return found | {f"film-{name}": overrides for name, overrides in _FILMS.items()}


def is_exhaustive(name):
    """A piece's third and later seeds, and the costliest loops of one-subject styles."""
    kind, _, rest = name.partition("-")
    if kind == "piece":
        piece, seed = rest.split("-")
        return int(seed) in _SEEDS[piece][2:]
    return rest in [f"own-{style}" for style in ("flock", "foliage", "gouge", "marble", "petals", "section")]


def draw(name, folder):
    """Make a case's picture as a user would, and return its path."""
    overrides = cases()[name]
    if not name.startswith("film-"):
        return art.still(*overrides, size=SIZE, out=folder / "still.png").path
    frames = art.loop(*overrides, size=SIZE, seconds=1, fps=_FRAMES, codec="png", out=folder / "frames")
    return sorted(frames.glob("*.png"))[_KEPT_FRAME]


def levels_off(name, path):
    made, pinned = (np.asarray(Image.open(file), int) for file in (path, PICTURES / f"{name}.png"))
    assert made.shape == pinned.shape
    return np.abs(made - pinned)


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    for name in cases():
        if not (PICTURES / f"{name}.png").exists():
            with tempfile.TemporaryDirectory() as folder:
                shutil.copy(draw(name, Path(folder)), PICTURES / f"{name}.png")
            print("pinned", name, flush=True)
