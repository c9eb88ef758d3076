import itertools
import random
from dataclasses import dataclass

import numpy as np
import pytest

import art
from art.draw import Dots, GroundedStyle, Layer, drawn, individuals
from art.draw.figures.mark import Figures
from art.testing import check_style
from tests.helpers import HERD, MICROBES, TREE
from tests.plugins.files import EXAMPLES

pytestmark = pytest.mark.slow
CREATURES = (*HERD, "steps=20", "system.founders=200")
HOMES = {"arms": CREATURES, "bodies": CREATURES, "lineage": TREE, "sectors": (*MICROBES, "steps=60")}
COSTLY = (
    "contour",
    "enamel",
    "flock",
    "foliage",
    "gauze",
    "gouge",
    "marble",
    "petals",
    "relief",
    "sand",
    "section",
    "stain",
)


@pytest.mark.parametrize(
    "style",
    [pytest.param(name, marks=[pytest.mark.exhaustive] * (name in COSTLY)) for name in art.options("style")],
)
def test_every_built_in_style_keeps_the_contract(style):
    pictures = check_style(style, *HOMES.get(style, ()))
    pictures.pop("empty at both ends", None)
    assert len(pictures) == (2 if style in HOMES else 8)
    for case, picture in pictures.items():
        assert np.ptp(np.asarray(picture), axis=(0, 1)).max() > 4, case


@pytest.mark.parametrize(("style", "file"), [("web", "style.py"), ("swimmers", "swimmers.py")])
def test_so_do_the_examples(style, file):
    assert "3D" in check_style(style, plugin=EXAMPLES / file)


def disc(context, x, y, radius=0.05):
    context.arc(x, y, radius, 0, 7)
    context.fill()


def restless(context, scene):
    disc(context, random.random() - 0.5, 0)


def sociable(context, scene):
    disc(context, individuals(scene)[1].x, 0)


def flat_only(context, scene):
    x, y = scene.camera.project(scene.recording.frame(-1).positions[:1]).reshape(-1, 2).sum(axis=0)
    disc(context, x, y)


def idle(context, scene):
    pass


class NeverEmpty(GroundedStyle):
    def layers(self, scene):
        first = scene.camera.project(scene.recording.frame(0).positions)[0, :2]
        return [Layer("paint", (Dots(first, 0.05, 1, 0, [0, 0, 0]),))]


@dataclass(frozen=True)
class Misboxed(Figures):
    @property
    def boxes(self):
        return np.array([[0.0, -1, 0.001, 1]], np.float32)


class Stripes(GroundedStyle):
    def layers(self, scene):
        def draw(context):
            for row in range(-8, 8):
                context.rectangle(-0.15, row / 60, 0.3, 0.008)
            context.fill()

        (mark,) = drawn(scene, draw)[0].marks
        return [Layer("paint", (Misboxed(mark.colours, mark.figures),))]


@dataclass(frozen=True)
class InPixels(Figures):
    def draw(self, context, part):
        context.set_line_width(context.device_to_user_distance(12, 0)[0])
        for row, side in itertools.product(range(-20, 20), (0, 1)):
            (context.line_to if side else context.move_to)(side - 0.5, row / 50)
        context.stroke()


class Hairlines(GroundedStyle):
    def layers(self, scene):
        (mark,) = drawn(scene, lambda context: disc(context, 0, 0, 0.45))[0].marks
        return [Layer("paint", (InPixels(mark.colours, mark.figures),))]


@pytest.mark.parametrize(
    ("style", "breach"),
    [
        (restless, "repeatable: "),
        (sociable, r"one particle: test_contract.py, line \d+: IndexError"),
        (flat_only, "3D: .*ValueError"),
        (idle, "the picture is blank"),
        (NeverEmpty, "empty at both ends: .*IndexError"),
        (Stripes, "tiles: "),
        (Hairlines, "any size: "),
    ],
)
def test_each_breach_is_found(style, breach):
    with pytest.raises(AssertionError, match=breach):
        check_style(style)
