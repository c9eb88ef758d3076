"""The light meter: a layer's gain and bloom, decided once from a small plate of the whole frame."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..marks import Field, Layer, Rect, Wash
from .camera import Camera
from .colour import encode
from .culling import pieces_of
from .grid import Grid
from .plate import expose
from .threads import in_threads

_CELLS = 256
"""Along the frame's longer side."""
_HIGHLIGHTS = 0.9
"""This quantile of the marked area is exposed to the layer's `level`."""


def metered(layer: Layer, camera: Camera, level: float, compression: float, bloom: float = 0) -> Layer:
    """The layer, exposed so that its denser parts have about the density `level`.

    `compression` lowers the gain where marks crowd, as a printer dodges a negative, so that single lines
    and the structure of dense cores both show. At 0 the gain is even, and at 1 all areas are equally dense.
    """
    frame, wraps = camera.frame, camera.period is not None
    plate = _small_plate(layer, frame, camera.period)
    near, wide = _blur(plate[..., 3], 1, wraps), _blur(plate[..., 3], 6, wraps)
    local = 0.3 * near + 0.7 * wide
    marked = local[plate[..., 3] > 0]
    if not marked.size:
        return layer
    # Sparse lines cover little of their area, and would be burnt out if it had to average `level`.
    typical = max(float(np.quantile(marked, _HIGHLIGHTS)), 0.35 * _line_opacity(layer))
    gain = level / typical * ((local / typical + 0.12) / 1.12) ** -compression
    # Compression flattens the forms within a crowd, so the gaps between them are deepened again.
    gain *= np.minimum((near / typical + 0.3) / (wide / typical + 0.3), 1.1) ** compression
    layer = replace(layer, gain=Field(frame, gain[..., None].astype(np.float32)))
    if not bloom:
        return layer
    density = plate[..., 3:]
    seen = encode(plate[..., :3] / np.maximum(density, 1e-20)) * (1 - np.exp(-density * gain[..., None]))
    halo = bloom * (0.4 * _blur(seen * seen, 2, wraps) + 0.6 * _blur(seen, 10, wraps))
    if not wraps:
        for axis, cells in enumerate(halo.shape[:2]):  # The halo ends at the frame, whatever lies beyond.
            inward = np.minimum(np.minimum(np.arange(cells), np.arange(cells)[::-1]) / 14, 1)
            halo *= np.expand_dims(inward * inward * (3 - 2 * inward), (1 - axis, 2))
    return replace(layer, bloom=Field(frame, halo.astype(np.float32)))


def _line_opacity(layer: Layer) -> float:
    drawn = [mark.opacity[::17] for mark in layer.marks if not isinstance(mark, Wash)]
    return max((float(opacity.mean()) for opacity in drawn if len(opacity)), default=0)


def _small_plate(layer: Layer, frame: Rect, period: tuple[float, float] | None) -> NDArray[np.float32]:
    scale = _CELLS / max(frame.width, frame.height)
    grid = Grid.over(frame, max(round(frame.width * scale), 1), max(round(frame.height * scale), 1))
    plate = np.zeros((grid.height, grid.width, 4), np.float32)
    pieces = [pieces_of(mark, grid.reach_of(grid.whole), period) for mark in layer.marks]

    def expose_band(band: Any) -> None:
        for mark, found in zip(layer.marks, pieces, strict=True):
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


def _blur(values: NDArray[Any], radius: int, wraps: bool) -> NDArray[np.float64]:
    """Three box blurs along each axis: nearly a Gaussian."""
    side = 2 * radius + 1
    for _ in range(6):
        padding = [(radius + 1, radius)] + [(0, 0)] * (values.ndim - 1)
        sums = np.cumsum(np.pad(values, padding, "wrap" if wraps else "edge"), axis=0, dtype=np.float64)
        values = ((sums[side:] - sums[:-side]) / side).swapaxes(0, 1)
    return np.maximum(values, 0)
