"""The finish of a dark-field microscope: edges and grains scatter light, and clear flesh hardly shows."""

import numpy as np

from ...draw import Floats, Layer, Scene, eased
from .body_parts import BodyParts
from .inks import TissueInks


def dark_field(scene: Scene, body: BodyParts, inks: TissueInks, pen: float) -> list[Layer]:
    organs, skin, exposure = body.organs, body.skin, scene.exposure
    own, pale, glass = inks.species, inks.toward(np.ones(3), 0.3), inks.membrane[None]
    fibre = inks.toward(inks.membrane, 0.3)
    outlines, membrane = body.once(organs.outlines), body.once(skin.outline)
    edge: Floats = skin.inside * np.exp(-skin.height.clip(0) / np.float32(0.06))
    lining = membrane.moved(-0.04 * body.particles.core * skin.outward)
    marks = (
        body.wash(skin.grid, exposure * skin.stains * (0.04 + 0.07 * skin.inside)[..., None], own),
        body.wash(skin.grid, exposure * (0.4 * edge + 0.04 * eased(1 + skin.height / 0.45) ** 2), glass),
        body.wash(organs.grid, exposure * organs.stains * (0.26 + 1.5 * organs.rim**2)[..., None], own),
        body.wake.paths(0.5 * pen, exposure * 0.34 * body.wake.strength, fibre),
        body.fringe.paths(0.55 * pen, exposure * 1.5 * body.fringe.strength, fibre),
        body.bonds.paths(0.5 * pen, exposure * 0.42 * body.bonds.strength, fibre),
        membrane.paths(1.1 * pen, exposure * 2 * membrane.strength, glass),
        lining.paths(0.5 * pen, exposure * 0.5 * lining.strength, glass),
        outlines.paths(1.1 * pen, exposure * 3 * outlines.strength, pale),
        body.walls.paths(0.55 * pen, exposure * 2 * body.walls.strength, own),
        body.currents.paths(0.55 * pen, exposure * 1.4 * body.currents.strength, pale),
        body.granules.dots(1, exposure * (1.2 + 2 * body.particles.packed) * body.granules.strength, pale),
    )
    return [Layer("light", marks)]
