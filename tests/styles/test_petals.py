import xml.etree.ElementTree as ET
from typing import get_args

import numpy as np
import pytest

import art
from art.draw.look import Look
from art.draw.randomness import SeededRandom
from art.styles.petals.staging import Staging, staged

ONE_FLOWER = (
    "piece=lotus",
    "species={stamen:20,petal:8}",
    "style.staging=whole",
    "style.leaves=none",
    "style.petal.width=0.2",
)


def marks_of(*overrides):
    recipe = art.recipe_for(*overrides)
    return Look.of(recipe).draw(art.simulate(recipe=recipe))


@pytest.mark.slow
def test_the_simulation_shapes_the_flower():
    def petals(lift):
        open_ = ("style.folded=0", "style.inner=1", "events=[]", f"system.gravity=[0,0,{lift}]")
        _, lines, *_ = marks_of(*ONE_FLOWER, *open_).layers[0].marks
        return np.linalg.svd(lines.points - lines.points.mean(axis=0), compute_uv=False)

    (long, narrow), (wide, tall) = petals(0.003), petals(0.00002)
    assert narrow / long < 0.6 * tall / wide


@pytest.mark.parametrize("staging", get_args(Staging))
def test_the_chief_flower_is_in_the_picture_and_hides_no_other(staging):
    for seed in range(12):
        chief, *others = staged(staging, SeededRandom(str(seed), "petals"))
        assert max(abs(chief.at.real), abs(chief.at.imag)) < 0.3
        assert all(abs(other.at - chief.at) + other.size > 1.3 * chief.size for other in others)


def test_stamens_alone_make_a_flower():
    assert (
        len(marks_of(*ONE_FLOWER, "species={stamen:9,petal:0}", "style.staging=within").layers[0].marks) > 2
    )


@pytest.mark.slow
def test_a_flower_can_be_plotted(tmp_path):
    art.still(*ONE_FLOWER, paper="a5").save(tmp_path / "flower.svg")
    assert (
        sum(node.tag.endswith(("path", "polyline")) for node in ET.parse(tmp_path / "flower.svg").iter()) > 80
    )
