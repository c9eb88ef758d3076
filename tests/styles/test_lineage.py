import numpy as np
import pytest

import art
from art.draw.look import Look
from art.draw.opaque_paths import OpaquePaths
from art.draw.randomness import SeededRandom
from art.errors import PetriError
from art.marks import Layer, Marks, Rect
from art.recording import Births, Frame, Recording, Step, World, write
from art.render.grid import Grid
from art.render.painter import Painter
from art.styles.lineage.kinds import KINDS
from art.styles.lineage.pedigree import clans, pedigree
from art.styles.lineage.tree import Tree, crown
from tests.helpers import HERD, SMALL, TREE, pixels_of


def painted(marks):
    return Painter(marks, Grid.over(marks.frame, 300, 300), draft=True).paint().astype(int)


def family(folder):
    """0 and 1 are founders; 2 and 3 come from 0, and 4 from 2. Each has one parent, as microbes do."""
    recipe = art.recipe_for(*SMALL, steps=500, every=500, style="lineage")

    def born(*parents):
        return Births(np.zeros(len(parents)), np.array([[parent, -1] for parent in parents]))

    def frame(*ids):
        return Frame(np.array(ids), np.zeros(len(ids)), np.zeros((len(ids), 2)))

    steps = [
        Step(0, born(-1, -1), frame=frame(0, 1)),
        Step(100, born(0)),
        Step(200, born(0), np.array([1])),
        Step(300, born(2), np.array([0])),
        Step(400, deaths=np.array([2, 3])),
        Step(500, frame=frame(4)),
    ]
    write(folder, recipe, World(boundary="bounce", size=[2, 1], species=["a"]), steps)
    return Recording(folder)


def nested(family):
    return (family.step, *map(nested, family.parts)) if family.parts else family.members[0]


@pytest.mark.filterwarnings("error")
def test_every_fork_is_a_birth_and_every_tip_is_alive(tmp_path):
    recording = family(tmp_path / "family")
    assert nested(pedigree(recording, 150, 9)) == (0, (100, 0, 2), 1)
    assert nested(pedigree(recording, 350, 9)) == (100, (300, 2, 4), 3)
    assert nested(pedigree(recording, 500, 9)) == 4
    assert pedigree(recording, 350, 2).size == 2
    assert [clan.members for clan in clans(pedigree(recording, 350, 9), 9)] == [[2], [4], [3]]
    assert np.ptp(painted(Look.of(recording.recipe).draw(recording))) > 100


def test_the_tree_is_one_piece_and_bears_each_of_the_living_once():
    living, random = pedigree(art.simulate(*TREE), 1500, 300), SeededRandom("1", "test")
    tree = Tree(KINDS["winter"].habit, 0, random)
    tree.grow(living, 0.5j, *crown(living.size, -0.1j, 0.4 + 0.3j, 1, random), 0.2)
    assert living.size > 100 and sorted([*tree.buds.ids, *tree.shed]) == sorted(living.members)
    assert abs(tree.buds.at.mean() + 0.1j) < 0.12
    loads = dict(zip(tree.limbs[0].joints, tree.limbs[0].load, strict=True))
    for limb in tree.limbs[1:]:
        assert limb.load[0] <= loads[limb.joints[0]] / 2 and (np.diff(limb.step) >= 0).all()
        loads |= dict(zip(limb.joints[1:], limb.load[1:], strict=True))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.filterwarnings("error")
def test_every_kind_bears_the_palettes_second_colour(kind):
    palette = {"colours": ["#000000", "#0030e0"], "shift": 0}
    recipe = art.recipe_for(*TREE, f"style.kind={kind}", "style.stand.scale=3", palette=palette)
    pixels = painted(Look.of(recipe).draw(art.simulate(recipe=recipe)))
    assert (pixels[..., 2] > pixels[..., 0] + 25).sum() > 50


@pytest.mark.slow
@pytest.mark.parametrize("keys", [(*TREE, "style.air.dye=null"), (*HERD, "style=bodies")])
def test_a_picture_ends_cleanly_on_a_sheet_of_another_shape(keys):
    pixels = pixels_of(*keys, size="80x200").astype(int)
    assert np.ptp(pixels[np.r_[:40, -40:0]], axis=(0, 1)).max() <= 2 and np.ptp(pixels[62:138]) > 80


def test_a_recording_without_births_is_refused_clearly():
    with pytest.raises(PetriError, match="has a parent"):
        pixels_of(*SMALL, style="lineage", size=100)


def test_higher_paint_hides_lower_whatever_the_order():
    brush, square = OpaquePaths(), 0.3 * np.repeat([1 + 1j, 1 - 1j, -1 - 1j, -1 + 1j], 2)
    brush.dot(0j, 0.1, np.array([1.0, 0, 0]), 2)
    brush.shape(square, np.zeros(3), 1)
    marks = Marks(
        Rect(-0.5, -0.5, 0.5, 0.5), np.full(3, 0.2, np.float32), (Layer("paint", (brush.paths(),)),)
    )
    pixels = painted(marks)[150, :, 0]
    assert pixels[150] > 250 and pixels[80] < 3 and 100 < pixels[20] < 150
