import numpy as np
import pytest

import art
from art.render.camera import aim
from art.render.colour import to_oklab
from art.render.grain import along_grain
from art.render.ramps import banded
from art.render.style import Look
from tests.helpers import pixels_of

BANDS = (
    *("piece=_bare", "steps=1", "system.boundary=periodic", "system.pace=null", "system.force=0"),
    *("start=line", "start.radius=0.5", "start.stretch=[1,6.667]", "start.layering=1", "start.evenness=1"),
    *("style=brush", "style.breadth=0.03", "style.length=0.1", "palette=lapis"),
)
SPECIES = {"a": 700, "b": 700}


def test_curves_follow_the_level_lines():
    recipe = art.recipe_for(*BANDS, species=SPECIES)
    camera = aim(art.simulate(recipe=recipe), range(1), Look.of(recipe).view)
    points = np.random.default_rng(3).uniform(-0.5, 0.5, (20_000, 2))
    radii = np.hypot(*points.T)
    curves = along_grain(points, radii, np.full((len(points), 6), 0.02), camera)[
        (radii > 0.1) & (radii < 0.4)
    ]
    assert np.quantile(np.ptp(np.abs(curves), axis=1), 0.95) < 0.015
    assert np.abs(curves[:, 0] - curves[:, -1]).min() > 0.09


def test_paint_covers_the_sheet_and_is_lightest_between_the_species():
    pixels = pixels_of(*BANDS, "palette.night=#ff00ff", species=SPECIES, size=100).astype(float)
    assert (pixels[..., 0] - pixels[..., 1]).max() < 130
    rows = pixels.mean(axis=(1, 2))
    assert 40 < rows.argmax() < 60 and rows[50] > 2 * max(rows[4], rows[95])


def test_a_star_is_set_in_the_dark_above():
    plain, starred = (
        pixels_of(*BANDS, f"style.stars={stars}", species=SPECIES, size=100).mean(axis=2) for stars in (0, 1)
    )
    assert (starred - plain)[:25].max() > 100 and np.abs(starred - plain)[60:85].mean() < 3


@pytest.mark.parametrize("scheme", ["sunset", "nocturne"])
def test_every_palette_has_bands_from_dark_to_light(scheme):
    for name in art.options("palette")[::3]:
        palette = Look.of(art.recipe_for("piece=_bare", palette=name)).palette
        lightness = banded(palette, scheme)[:, 0]
        assert max(lightness[[0, -1]]) < 0.3 and lightness.max() > to_oklab(palette.ground("paper"))[0] - 0.03
