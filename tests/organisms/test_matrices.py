"""Each matrix of docs/matrices.md grows what the page says."""

import re

import numpy as np
import pytest

import art
from tests.helpers import ROOT

EXAMPLES = ROOT / "docs/examples"
pytestmark = pytest.mark.slow
seeds = pytest.mark.parametrize("seed", [101, 102, 103])


class Being:
    def __init__(self, name, seed, *changes):
        self.recording = art.simulate(f"piece={EXAMPLES / name}.yaml", f"seed={seed}", *changes)
        first, middle, last = (self.recording.frame(index) for index in (0, 20, 40))
        self.parts = {
            name: last.positions[last.species == index].astype(float)
            for index, name in enumerate(self.recording.world.species)
        }
        self.centre = np.median(last.positions, axis=0)
        self.moves = last.positions - middle.positions
        self.earlier, self.velocity = (
            np.median(moves, axis=0) / 20 for moves in (middle.positions - first.positions, self.moves)
        )
        self.speed = np.hypot(*self.velocity)

    def front_to_back(self):
        return sorted(self.parts, key=lambda name: -np.median(self.parts[name] @ self.velocity))

    def outward(self):
        distance = {name: np.median(np.hypot(*(part - self.centre).T)) for name, part in self.parts.items()}
        return sorted(distance, key=distance.get)

    def is_one_body(self):
        return art.organisms(self.recording)[0].count > 0.9 * sum(map(len, self.parts.values()))


@seeds
def test_the_cell_rests_with_its_nucleus_in_plasma_in_a_closed_wall(seed):
    cell = Being("cell", seed)
    nucleus, plasma, wall = (np.hypot(*(part - cell.centre).T) for part in cell.parts.values())
    assert nucleus.max() < np.quantile(plasma, 0.05) and plasma.max() < np.quantile(wall, 0.05)
    assert np.diff(np.sort(np.arctan2(*(cell.parts["wall"] - cell.centre).T))).max() < 0.1
    assert cell.speed < 1e-5 and cell.is_one_body()


@seeds
def test_the_hunter_keeps_up_and_never_catches_the_prey(seed):
    chase = Being("chase", seed)
    hunter, prey = (part @ chase.velocity / chase.speed for part in chase.parts.values())
    assert chase.speed > 0.05 and 0 < np.quantile(prey, 0.02) - np.quantile(hunter, 0.98) < 0.05


@seeds
def test_the_worm_is_long_and_crawls_head_first_in_order(seed):
    worm = Being("worm", seed)
    assert worm.front_to_back() == list(worm.parts) and worm.speed > 0.005 and worm.is_one_body()
    assert art.organisms(worm.recording)[0].elongation > 4


@seeds
def test_the_glider_goes_straight_and_keeps_its_shape(seed):
    glider = Being("glider", seed)
    assert glider.front_to_back() == ["nose", "core", "engine"] and glider.is_one_body()
    assert glider.speed > 0.015 and np.hypot(*(glider.velocity - glider.earlier)) < 0.01 * glider.speed
    assert np.median(np.hypot(*(glider.moves - 20 * glider.velocity).T)) < 0.001


def test_the_changes_that_the_page_suggests():
    turned = Being("cell", 101, "rules.matrix.nucleus.nucleus=0.3", "rules.matrix.plasma.plasma=1")
    assert turned.outward() == ["plasma", "nucleus", "wall"]
    assert Being("chase", 101, "rules.matrix.prey.hunter=0.5").speed < 1e-4
    stopped = Being("glider", 101, "rules.matrix.engine.core=0.1", "rules.matrix.engine.nose=-0.2")
    assert stopped.speed < 1e-3
    assert (
        Being("worm", 101, "rules.matrix.belly.chest=-0.2", "rules.matrix.chest.belly=-0.2").is_one_body()
        is False
    )


def test_the_page_prints_the_files_own_matrices():
    page = (ROOT / "docs/matrices.md").read_text("utf-8")
    for name in ("cell", "chase", "worm", "glider"):
        typed = re.search(r"species:.*?(?=  radius)", (EXAMPLES / f"{name}.yaml").read_text(), re.DOTALL)
        assert typed.group() in page
