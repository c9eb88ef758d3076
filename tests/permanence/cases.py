"""What is pinned. Run this file to pin new cases; it never changes one that is already pinned.

.venv/bin/python -m tests.permanence.cases
"""

import gzip
import hashlib
import itertools
import json

import art
from art.plain_yaml import read_yaml
from tests.helpers import ROOT
from tests.permanence.replay import GOLDEN, THUMBNAILS, golden

DIGESTS = GOLDEN.with_name("digests.json")
THUMBNAIL_SIZE = 96
_SMALL = ("piece=_bare", "species={a:130,b:90,c:50}", "steps=120", "every=40", "rules.radius_spread=0.5")
_RHYTHM = "rules.rhythm={period:50,depth:0.13,wave:1}"
_EVENTS = [
    *(
        {
            "kind": kind,
            "step": step,
            "steps": 20,
            "path": [[0.3, 0.4], [0.6, 0.7]],
            "radius": 0.2,
            "strength": strength,
        }
        for kind, step, strength in (
            ("push", 5, 0.05),
            ("pull", 30, 0.02),
            ("stir", 50, 0.1),
            ("pulse", 80, 1e-4),
            ("drag", 95, 0.5),
        )
    ),
    {"kind": "spawn", "step": 9, "at": [0.6, 0.5], "radius": 0.1, "count": 7, "design": {"species": "b"}},
    {"kind": "set", "step": 60, "key": "rules.matrix.0.1", "value": 0.7},
]


def cases():
    """Each case's overrides and keywords, by name."""
    found = {}
    for piece in art.options("piece"):
        found[f"piece/{piece}"] = (f"piece={piece}",), {}
        found[f"opening/{piece}"] = (f"piece={piece}", "warmup=0", "steps=12", "every=6"), {}
    for preset in (
        "hunar_readme",
        "hunar_web",
        "hunar_3d",
        "hunar_desktop",
        "mohr",
        "clusters",
        "codeparade_balanced",
        "codeparade_gliders",
    ):
        found[f"preset/{preset}"] = (f"piece={preset}", "warmup=0", "steps=12", "every=6"), {}
    for law, boundary in itertools.product(("tent", "constant"), ("open", "periodic", "bounce", "dish")):
        found[f"world/{law}-{boundary}"] = _SMALL, {"system": {"law": law, "boundary": boundary}}
    for start in art.options("start"):
        found[f"start/{start}"] = (*_SMALL, f"start={start}", "start.speed=0.01", "steps=0"), {}
    found["mechanism/events"] = (
        (*_SMALL, "start.fold=3", "start.mirror=true", "system.swirl=0.001"),
        {"events": _EVENTS},
    )
    found["mechanism/changing"] = (
        (*_SMALL, "rules.mutation.chance=0.5", "rules.keyframes=[{step:50,reach:0.6}]"),
        {},
    )
    physics = {"gravity": [0, 1e-4], "wind": [0.01, 0], "drag": 0.1, "max_speed": 0.004, "probability": 0.8}
    physics |= {"skip": 0.25, "boundary": "dish", "wall_margin": 0.3, "wall_push": 0.01}
    found["mechanism/medium"] = _SMALL, {"system": physics}
    curve = [[0, -2], [0.25, 0], [0.4, 1], [0.6, -0.5], [0.8, 0.3], [1, 0]]
    found["mechanism/curve"] = _SMALL, {"system": {"law": "curve", "curve": curve}}
    found["mechanism/rhythm"] = ("piece=_bare", "species=9x30", "rules=smooth", *_SMALL[2:], _RHYTHM), {}
    accents = "rules.rhythm={period:7,depth:0.3,wave:1,accents:[1,0.25,1.4]}"
    found["mechanism/accents"] = ("piece=_bare", "species=9x30", "rules=smooth", *_SMALL[2:], accents), {}
    return found


def digests():
    """Of what each piece and palette says, apart from its comments. A golden sees only one seed's draws."""
    files = sorted([*ROOT.glob("conf/piece/*.yaml"), *ROOT.glob("conf/palette/*.yaml")])
    said = {f"{file.parent.name}/{file.stem}": repr(read_yaml(file)) for file in files}
    return {name: hashlib.sha256(text.encode()).hexdigest()[:16] for name, text in said.items()}


if __name__ == "__main__":
    known = json.loads(DIGESTS.read_text()) if DIGESTS.exists() else {}
    DIGESTS.write_text(json.dumps(digests() | known, indent=1) + "\n")
    pinned = golden() if GOLDEN.exists() else {}
    THUMBNAILS.mkdir(exist_ok=True)
    for name, (overrides, keys) in cases().items():
        if name not in pinned:
            recipe = art.recipe_for(*overrides, **keys)
            pinned[name] = {"recipe": recipe.plain(), "fingerprint": art.simulate(recipe=recipe).fingerprint}
            if name.startswith("piece/"):
                art.still(recipe=recipe, size=THUMBNAIL_SIZE).image().save(THUMBNAILS / f"{recipe.piece}.png")
            print("pinned", name)
    GOLDEN.write_bytes(gzip.compress(json.dumps(pinned, sort_keys=True).encode(), mtime=0))
