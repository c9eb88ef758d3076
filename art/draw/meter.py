"""The light meter: a layer's gain and bloom, decided once from a small plate of the whole frame."""

from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Floats
from ..colour import encode
from ..marks import Field, Layer, Mark, Rect, Wash, flat
from ..parallel import in_threads
from ..render.cost import cost_of
from ..render.culling import fragments_of
from ..render.grid import Grid, Window
from ..render.plate import expose
from .camera import Camera
from .easing import eased
from .filters import blur, blur_floats
from .style import Scene

CELLS = 256
"""Along the frame's longer side."""
_HIGHLIGHTS = 0.9
"""This quantile of the marked area is exposed to the layer's `level`."""
EVEN = np.ones((128, 128, 1), np.float32)
EVEN.flags.writeable = False


@dataclass(frozen=True)
class Unmetered(Layer):
    """A layer of a film, with the exposure that its style asked for. The film grants it.

    Its `gain` starts even, and whatever a style does to that is laid over the exposure.
    """

    level: float = 1
    compression: float = 0
    halo: float = 0


def metered(layer: Layer, scene: Scene, level: float, compression: float, bloom: float = 0) -> Layer:
    """The layer, exposed so that its denser parts have about the density `level`.

    `compression` lowers the gain where marks crowd, as a printer dodges a negative, so that single lines
    and the structure of dense cores both show. At 0 the gain is even, and at 1 all areas are equally dense.
    """
    camera = scene.camera
    asked = Unmetered(
        layer.medium,
        layer.marks,
        Field(camera.frame, EVEN),
        layer.bloom,
        level=level,
        compression=compression,
        halo=bloom,
    )
    if scene.film:
        return asked
    frame, wraps = camera.frame, camera.period is not None
    cost_of([layer], frame, camera.period).check("The style")
    plate = small_plate(layer.marks, frame, camera.period)
    typical = _typical(layer, plate, wraps)
    if typical is None:
        return layer
    gain, halo = gain_and_halo(asked, plate, typical, wraps)
    layer = replace(layer, gain=Field(frame, gain))
    if halo is None:
        return layer
    if not wraps:
        for axis, cells in enumerate(halo.shape[:2]):  # The halo ends at the frame, whatever lies beyond.
            inward = np.minimum(np.arange(cells), np.arange(cells)[::-1]) / 14
            halo *= np.expand_dims(eased(inward), (1 - axis, 2))
    return replace(layer, bloom=Field(frame, halo))


def reading(layer: Layer, camera: Camera) -> float | None:
    """The density of the layer's denser parts, unless it is empty."""
    return _typical(layer, small_plate(layer.marks, camera.frame, camera.period), camera.period is not None)


def gain_and_halo(
    layer: Unmetered, plate: Floats, typical: float, wraps: bool
) -> tuple[Floats, Floats | None]:
    """For each cell of a small plate, given the layer's `reading`."""
    near, wide = blur_floats(plate[..., 3], 1, wraps), blur_floats(plate[..., 3], 6, wraps)
    local = 0.3 * near + 0.7 * wide
    gain = ((local / typical + 0.12) / 1.12) ** -layer.compression * np.float32(layer.level / typical)
    # Compression flattens the forms within a crowd, so the gaps between them are deepened again.
    gain *= np.minimum((near / typical + 0.3) / (wide / typical + 0.3), 1.1) ** layer.compression
    # A narrow core or ring can still be many times too dense, and would burn to one flat colour.
    gain *= (1 + (near * gain / (1.5 * layer.level)) ** 2) ** -min(0.8 * layer.compression, 0.42)
    gains = np.asarray(gain[..., None], np.float32)
    if not layer.halo:
        return gains, None
    marked, seen = np.flatnonzero(plate[..., 3]), np.zeros((*near.shape, 3), np.float32)
    sums = plate.reshape(-1, 4).take(marked, axis=0).T.copy()
    cover = 1 - np.exp(-sums[3] * gain.take(marked))
    seen.reshape(-1, 3)[marked] = (encode(sums[:3] / np.maximum(sums[3], 1e-20)) * cover).T
    close, far = blur_floats(seen * seen, 2, wraps), blur_floats(seen, 10, wraps)
    return gains, np.float32(0.4 * layer.halo) * close + np.float32(0.6 * layer.halo) * far


def _typical(layer: Layer, plate: Floats, wraps: bool) -> float | None:
    density = plate[..., 3]
    marked = (0.3 * blur(density, 1, wraps) + 0.7 * blur(density, 6, wraps))[density > 0]
    if not marked.size:
        return None
    # Sparse lines cover little of their area, and would be burnt out if it had to average `level`.
    return max(float(np.quantile(marked, _HIGHLIGHTS)), 0.35 * _line_opacity(layer))


def _line_opacity(layer: Layer) -> float:
    drawn = [mark.opacity[::17] for mark in map(flat, layer.marks) if not isinstance(mark, Wash)]
    return max((float(opacity.mean()) for opacity in drawn if len(opacity)), default=0)


def small_plate(
    marks: tuple[Mark, ...], frame: Rect, period: tuple[float, float] | None, cells: int = CELLS
) -> Floats:
    scale = cells / max(frame.width, frame.height)
    grid = Grid.over(frame, max(round(frame.width * scale), 1), max(round(frame.height * scale), 1))
    plate = np.zeros((grid.height, grid.width, 4), np.float32)
    marks = tuple(map(flat, marks))
    fragments = [fragments_of(mark, grid.reach_of(grid.whole), period) for mark in marks]

    def expose_band(band: Window) -> None:
        for mark, found in zip(marks, fragments, strict=True):
            expose(
                plate[band.within(grid.whole)[0]],
                grid,
                band,
                mark,
                mark.colours,
                found.touching(grid.reach_of(band)),
            )

    in_threads(expose_band, grid.whole.split(grid.width, 64))
    return plate
