import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

import art
from art.draw.look import Look
from art.draw.randomness import SeededRandom
from art.styles.enamel.habits import MODELLINGS, Colony, beads
from art.styles.shared.colonies.veins import grow
from tests.helpers import pixels_of
from tests.styles.cultures import LONE, density_of

GRIDS = {
    "enamel._CELLS": 240,
    "enamel._COARSE": 100,
}


@pytest.fixture(autouse=True)
def coarse_grids(monkeypatch):
    for name, cells in GRIDS.items():
        monkeypatch.setattr(f"art.styles.{name}", cells)
    monkeypatch.setattr("art.styles.enamel.brushwork._SPORES", 20_000)
    monkeypatch.setattr("art.styles.enamel.brushwork._SILT", 2000)
    monkeypatch.setattr("art.render.painter.FINEST", 240)


@pytest.fixture
def grid():
    return density_of(LONE)


@pytest.mark.parametrize("habit", MODELLINGS)
def test_every_habit_covers_the_ground_where_its_colony_lived(grid, habit):
    part = grid.narrowed(np.ones(len(grid.ids), bool), 0.05)
    sides = np.where(part.points[:, 0] > 0, 1, -1).astype(np.float32)
    form = MODELLINGS[habit](
        Colony(part, grow(grid, 3, 0.0015), sides, grid.times(), 0j, SeededRandom("1", "test"))
    )
    reach = np.hypot(*part.points.T).max()
    assert (part.at_points(form.body, part.points) > 1).mean() > 0.4
    assert (form.body[np.hypot(*part.axes) > reach + 0.02] < 1).all()
    assert np.isfinite(form.tone + form.light).all()


@pytest.mark.parametrize("habit", MODELLINGS)
def test_the_last_bit_of_a_colony_s_radius_does_not_change_its_rings(grid, habit):
    part, veins = grid.narrowed(np.ones(len(grid.ids), bool), 0.05), grow(grid, 3, 0.0015)
    sides, times = np.ones(len(part.ids), np.float32), grid.times()
    ours, theirs = (Colony(part, veins, sides, times, 0j, SeededRandom("1", "test")) for _ in range(2))
    theirs.radius *= 1 + 1e-12
    assert np.abs(MODELLINGS[habit](ours).tone - MODELLINGS[habit](theirs).tone).mean() < 1e-4


def test_beads_have_their_radius_and_merge_where_they_touch(grid):
    body = beads(grid, np.array([-0.3, 0.1, 0.2]) + 0j, np.full(3, 0.05), SeededRandom("1", "test")).body > 1
    assert ndimage.label(body)[1] == 2 and body[:, :150].mean() / 2 == pytest.approx(np.pi * 0.05**2, rel=0.1)


def test_a_close_view_is_a_part_of_the_whole_plate_enlarged():
    whole, close = (
        Look.of(art.recipe_for(*LONE, f"style.closeness={n}")).draw(art.simulate(*LONE)) for n in (1, 1.2)
    )
    coats = [marks.layers[0].marks[1].density for marks in (whole, close)]
    covered = [coat.values.sum(axis=2).mean() * coat.rect.width * coat.rect.height for coat in coats]
    assert close.frame == whole.frame and covered[1] / covered[0] == pytest.approx(1.2**2, rel=0.05)


@pytest.mark.slow
def test_the_table_and_a_close_dish_run_on_across_a_taller_sheet():
    whole = pixels_of(*LONE, "style.table=night", size="100x140")
    assert np.ptp(whole[:22], axis=(0, 1)).max() <= 2 and whole[:22].max() < 80
    close = pixels_of(*LONE, "style.table=paper", "style.closeness=2", size="100x140")
    assert min(close[:18].mean(), close[-18:].mean()) < 150


def test_in_a_loop_the_colony_pulses_and_the_dish_holds_still(tmp_path, monkeypatch):
    monkeypatch.setattr("art.film.growth._STATES", 4)
    monkeypatch.setattr("art.film.reel._FINEST_KEPT", 100)
    art.loop(*LONE, seconds=1, fps=4, size=100, out=tmp_path / "frames")
    frames = np.array([Image.open(path) for path in sorted((tmp_path / "frames").rglob("*.png"))], int)
    change = np.ptp(frames, axis=0).max(axis=2)
    assert change[35:65, 35:65].mean() > 15 and change[:, :10].max() <= 2
