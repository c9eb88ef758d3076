"""The finish of a natural history plate: flat colours, shaded and then overprinted with a dark key."""

from itertools import pairwise

import cairo
import numpy as np

from ...draw import Layer, Reals, Scene, drawn, encode
from .body_parts import BodyParts
from .inks import TissueInks
from .shading import shaded, skin_tone, stipple
from .strands import Strands


def lithograph(scene: Scene, body: BodyParts, inks: TissueInks, pen: float) -> list[Layer]:
    organs, skin, exposure = body.organs, body.skin, scene.exposure
    own, key, dark = inks.species, inks.key[None], inks.toward(inks.key, 0.6)
    outlines, membrane = body.once(organs.outlines), body.once(skin.outline)
    tone = skin_tone(body)
    lightened = inks.toward(inks.ground, 0.6 if body.particles.depth.any() else 0.42)

    def flat_colours(context: cairo.Context) -> None:
        _fill(context, skin.outline, inks.flesh[None], body)
        _fill(context, organs.outlines, lightened, body)

    marks = (
        body.wake.paths(0.5 * pen, exposure * 0.26 * body.wake.strength, inks.toward(inks.key, 0.3)),
        body.wash(skin.grid, exposure * skin.stains * (skin.inside * (0.17 + 0.45 * tone))[..., None], own),
        body.wash(organs.grid, exposure * organs.stains * (0.03 + 1.3 * organs.shadow**2)[..., None], own),
        body.fringe.paths(0.55 * pen, exposure * 1.6 * body.fringe.strength, dark),
        body.bonds.paths(0.5 * pen, exposure * 0.42 * body.bonds.strength, inks.toward(inks.key, 0.45)),
        stipple(body, skin.grid, tone, 2 * pen, 0.4 * pen).dots(1, 2.2 * exposure, key),
        membrane.paths(pen * (0.8 + 1.1 * shaded(skin.outward)), 3 * exposure * membrane.strength, key),
        outlines.paths(pen * (0.8 + 1.2 * shaded(organs.outward)), 3 * exposure * outlines.strength, key),
        body.walls.paths(0.5 * pen, exposure * 1.2 * body.walls.strength, dark),
        body.currents.paths(0.55 * pen, exposure * body.currents.strength, dark),
        body.granules.dots(0.85, 1.8 * exposure * body.granules.strength, dark),
    )
    return [*drawn(scene, flat_colours), Layer("ink", marks)]


def _fill(context: cairo.Context, outlines: Strands, colours: Reals, body: BodyParts) -> None:
    """Species by species, since a hole must be in the same path as the shape round it."""
    x, y = outlines.places.real, outlines.places.imag
    if tile := body.particles.tile:  # Repeats overlap a little, so that no seam shows.
        left, top, right, bottom = tile.grown(0.25 * body.particles.core)
        x, y = x.clip(left, right), y.clip(top, bottom)
    points, inks = np.column_stack([x, y]).tolist(), encode(colours).tolist()
    for first, stop in pairwise(outlines.starts.tolist()):
        context.move_to(*points[first])
        for point in points[first + 1 : stop]:
            context.line_to(*point)
        kind = outlines.species[first]
        if stop == len(points) or outlines.species[stop] != kind:
            context.set_source_rgb(*inks[kind])
            context.fill()
