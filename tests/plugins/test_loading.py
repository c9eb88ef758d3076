import hashlib
import json
import re
import sys
from pathlib import Path

import numpy as np
import pytest
import yaml
from PIL import Image

import art
from art.draw import Dots, GroundedStyle, Layer, individuals
from art.plugins import registry
from tests.plugins.files import DRIFT, EXAMPLES, FEW, RINGS, install, write

MADE = ("still", *FEW, "size=60", "--plugin", "rings.py", "style=rings", "out=a.png")
TRAP = "\nopen('ran', 'w').close()\n"


def pixels(path):
    return np.asarray(Image.open(path))


def test_an_output_names_its_plugin_and_a_reprint_says_what_it_needs(petri_here):
    hashed = hashlib.sha256(write("rings.py", RINGS).read_bytes()).hexdigest()
    petri_here(*MADE, "style.radius=0.05")
    style = json.loads(petri_here("inspect", "a.png").stdout)["recipe"]["style"]
    assert (style["plugin"], style["radius"]) == (f"rings.py sha256:{hashed}", 0.05)
    missing = petri_here("reprint", "a.png", "out=b.png", code=2).stderr
    assert hashed[:12] in missing and "--plugin rings.py" in missing

    Path("renamed.py").write_bytes(b"\xef\xbb\xbf" + RINGS.replace("\n", "\r\n").encode())
    petri_here("reprint", "a.png", "--plugin=renamed.py", "out=b.png")
    assert Path("b.png").read_bytes() == Path("a.png").read_bytes()

    write("rings.py", RINGS.replace("0.01", "0.03"))
    changed = petri_here("reprint", "a.png", "--plugin", "rings.py", "out=c.png", code=2).stderr
    assert hashed[:12] in changed and "has changed" in changed and "redraw=true" in changed
    petri_here("reprint", "a.png", "--plugin", "rings.py", "redraw=true", "out=c.png")
    assert pixels("c.png").mean() < pixels("a.png").mean()
    assert hashed not in art.inspect("c.png")["recipe"]["style"]["plugin"]
    petri_here("reprint", "a.png", "style=dots", "out=d.png")
    petri_here("verify", "a.png", "--plugin", "renamed.py")


def test_a_layer_whose_plugin_is_missing_can_be_left_out(petri_here):
    write("rings.py", RINGS)
    petri_here(*MADE[:-2], "style=[dots,rings]", "out=a.png")
    assert "--plugin rings.py" in petri_here("reprint", "a.png", "style.0.dot=0.01", code=2).stderr
    petri_here("reprint", "a.png", "style.1=null", "out=b.png")
    assert art.inspect("b.png")["recipe"]["style"]["name"] == "dots"


def test_no_piece_recipe_or_config_folder_runs_code(petri_here):
    write("rings.py", RINGS + TRAP)
    petri_here(*MADE)
    Path("ran").unlink()
    recipe = art.inspect("a.png")["recipe"]
    stamp = recipe["style"]["plugin"]
    for name in ("rings.py", "style/rings.py", "hydra_plugins/rings.py"):
        write(f"theirs/{name}", RINGS + TRAP)
    pieces = [
        {"style": "rings"},
        {"style": "rings.py"},
        {"plugin": "rings.py"},
        {"style": {"name": "dots", "plugin": stamp}},
        {"style": [{"name": "dots"}, {"name": "rings", "plugin": stamp}]},
        {"style": {"_target_": "rings.rings"}},
    ]
    for piece in pieces:
        write("theirs/piece.yaml", yaml.safe_dump(piece))
        petri_here("still", "--config-dir", "theirs", "piece=piece", code=2)
    write("recipe.yaml", yaml.safe_dump(recipe))
    for source in ("a.png", "recipe.yaml"):
        assert "--plugin rings.py" in petri_here("still", f"recipe={source}", code=2).stderr
    assert "rings" not in petri_here("list", "styles", "--config-dir", "theirs").stdout
    assert not Path("ran").exists()


@pytest.mark.slow
def test_nor_does_the_working_folder(petri):
    for name in ("hydra_plugins/theirs.py", "yaml.py", "loky.py", "numpy.py"):
        write(name, TRAP)
    petri("edition", *FEW, "style=dots", "size=40", "seeds=1", "workers=1", "out=out")
    assert not Path("ran").exists()


def test_an_installed_package_adds_styles_and_systems(petri_here, monkeypatch):
    with monkeypatch.context() as patch:
        patch.syspath_prepend(install("site", "1.2", RINGS + DRIFT + TRAP))
        art.recipe_for(*FEW)
        assert "hoops" in art.options("style") and not Path("ran").exists()
        petri_here("still", "piece=_bare", "system=breeze", "style=hoops", "steps=3", "size=50", "out=a.png")
        petri_here("reprint", "a.png", "out=b.png")
        assert "A ring round each. (hoops 1.2)" in petri_here("list", "styles").stdout
    del sys.modules["hoops"]
    assert Path("a.png").read_bytes() == Path("b.png").read_bytes()
    for verb in ("reprint", "verify"):
        assert "from the package hoops 1.2" in petri_here(verb, "a.png", code=2).stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("def rings(:", "line 1: SyntaxError"),
        ("\nimport no_such_thing", "rings.py, line 2: ModuleNotFoundError"),
        ("import sys\nsys.exit(0)", "rings.py, line 2: SystemExit"),
        ("def rings(context, scene): pass", "@cairo_style"),
        (RINGS.replace("6.2832", "1 / 0"), "rings.py, line 10: ZeroDivisionError"),
        (RINGS.replace("one.x", "400"), "not pixels"),
        (RINGS.replace(", default=0.03", ""), "no default for radius"),
        (RINGS.replace("individuals(scene)", "individuals(scene, 'c')"), "no species 'c'"),
        (RINGS.replace("rings", "hoops"), "Unknown style"),
    ],
)
def test_a_fault_is_one_line_and_leaves_no_file(petri_here, text, message):
    write("rings.py", text)
    assert message in petri_here(*MADE, code=2).stderr.splitlines()[-1]
    assert not Path("a.png").exists()


def test_mistakes_on_the_command_line(petri_here):
    write("rings.py", RINGS), write("twin.py", RINGS + "#"), write("dots.py", RINGS.replace("rings", "dots"))
    for words, message in {
        "--plugin": "needs a Python file",
        "--plugin gone.py": "does not exist",
        "plugin=rings.py": "--plugin rings.py",
        "style=rings.py": "--plugin rings.py",
        "--plugin rings.py --plugin twin.py": "both add the style rings",
        "--plugin dots.py style=dots": "built-in style",
        "--plugin rings.py style=rings style.radius=3": "less than or equal to 0.2",
        "--plugin rings.py style=rings style.raduis=0": "Did you mean style.radius",
    }.items():
        assert message in petri_here("still", *FEW, *words.split(), code=2).stderr


def test_a_piece_that_is_saved_from_a_work_follows_its_plugin(petri_here):
    write("rings.py", RINGS)
    petri_here(*MADE)
    petri_here("piece", "a.png", "--plugin", "rings.py", "out=mine.yaml")
    write("rings.py", RINGS.replace("0.01", "0.03"))
    assert art.recipe_for(piece="mine.yaml", plugin="rings.py").style["name"] == "rings"


def test_its_keys_are_printed_as_a_reference(petri_here):
    write("both.py", RINGS + DRIFT)
    lines = petri_here("keys", "rings", "--plugin", "both.py").stdout.splitlines()
    assert "style.radius=0.03  0 to 0.2 (canvas units)" in lines and "    How wide." in lines
    assert "system.count=5" in petri_here("keys", "drift", "--plugin", "both.py").stdout
    assert "style.skeleton.pore=0.05" in petri_here("keys", "ink").stdout
    assert "Did you mean ink?" in petri_here("keys", "inks", code=2).stderr


def spots(size):
    def spots(context, scene, grow=1.0):
        for one in individuals(scene):
            context.arc(one.x, one.y, size * grow, 0, 7)
            context.fill()

    return spots


class Spots(GroundedStyle):
    size: float = 0.04

    def layers(self, scene):
        places = [(one.x, one.y) for one in individuals(scene)]
        return [Layer("paint", (Dots(places, self.size, 1, 0, scene.palette.on(self.on, 1)),))]


def test_the_api_takes_a_function_or_a_class():
    small = art.still(*FEW, style=spots(0.02), size=60)
    grown = art.still(*FEW, style={"name": spots(0.02), "grow": 2}, size=60)
    large = art.still(*FEW, style=spots(0.04), size=60, out="large.png")
    dots = art.still(*FEW, "palette.colours=[#000]", style=Spots, size=60)
    assert grown.image().tobytes() == large.image().tobytes() != small.image().tobytes()
    dark = [np.asarray(one.image().convert("L")) < 128 for one in (large, dots)]
    assert dark[0].sum() > 40 and (dark[0] != dark[1]).sum() < 0.2 * dark[0].sum()
    layered = art.recipe_for(*FEW, style=["ink", spots(0.02), {"name": spots(0.02), "grow": 3}])
    assert [layer.get("grow") for layer in layered.style] == [None, 1, 3]

    registry._named.clear()
    with pytest.raises(art.PetriError, match="given in Python"):
        art.reprint("large.png")
    with pytest.raises(art.PetriError, match="has changed"):
        art.reprint("large.png", plugin=spots(0.03))
    assert art.reprint("large.png", plugin=spots(0.04)).image().tobytes() == large.image().tobytes()


@pytest.mark.parametrize(
    ("dots", "message"),
    [
        (Dots([[0, np.nan]], 1, 1, 0, [0, 0, 0]), "not a number"),
        (Dots([[0, 0]], 1, 1, 5, [0, 0, 0]), "shade must be from 0 to 0"),
        (Dots([[0, 0]], [1, 2], 1, 0, [0, 0, 0]), r"radius must have the shape \(1\)"),
    ],
)
def test_marks_are_checked_before_a_kernel_reads_them(dots, message):
    class Unfit(GroundedStyle):
        def layers(self, scene):
            return [Layer("ink", (dots,))]

    with pytest.raises(art.PetriError, match=message):
        art.still(*FEW, style=Unfit, size=40).image()


def test_the_manuals_function_runs_and_its_names_exist():
    page = (EXAMPLES.parent / "plugins.md").read_text()
    plugin = write("rings.py", page.split("```python\n")[1].partition("```")[0])
    assert np.ptp(pixels(art.still(*FEW, style="rings", plugin=plugin, size=200, out="a.png").path)) > 30
    table = page.split("| From `art.draw` | Gives |\n")[1].partition("\n\n")[0]
    names = {name for row in table.splitlines() for name in re.findall(r"`(\w+)`", row.split("|")[1])}
    assert len(names) > 5 and names <= {*art.draw.__all__}
