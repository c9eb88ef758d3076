from pathlib import Path
from textwrap import dedent

from tests.helpers import ROOT

EXAMPLES = ROOT / "docs/examples"
FEW = ("piece=_bare", "species={a:12,b:8}", "steps=8")
RINGS = '''
from art.draw import cairo_style, individuals, param

@cairo_style
def rings(context, scene, radius: float = param("How wide.", 0, 0.2, "canvas units", default=0.03)):
    """A ring round each."""
    context.set_line_width(0.01)
    for one in individuals(scene):
        context.set_source_rgba(*one.colour)
        context.arc(one.x, one.y, radius, 0, 6.2832)
        context.stroke()
'''
DRIFT = """
import itertools
import numpy as np
from art.system import FrameSystem, State, World, uniform

SPEED = 0.01

class Drift(FrameSystem):
    count: int = 5

    def world(self):
        return World(boundary="periodic", size=[1, 1], species=["a"])

    def frames(self, seed):
        start = uniform(seed, "start", np.arange(self.count)[:, None], [0, 1])
        for step in itertools.count():
            yield State(start + SPEED * step)
"""


def write(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(dedent(text))
    return path


def install(folder, version, text):
    """A package with entry points, as pip would leave it."""
    write(f"{folder}/hoops/__init__.py", text)
    info = f"{folder}/hoops-{version}.dist-info"
    write(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: hoops\nVersion: {version}\n")
    entries = "[petri_press.styles]\nhoops = hoops:rings\n[petri_press.systems]\nbreeze = hoops:Drift\n"
    write(f"{info}/entry_points.txt", entries)
    return Path(folder).absolute()
