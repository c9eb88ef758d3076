"""The grain of a stirred medium: curves that run along its bands, as a brush would follow them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .camera import Camera
from .meter import blur

_CELLS = 256
"""To the canvas unit."""


def along_grain(
    points: NDArray[Any], values: NDArray[Any], steps: NDArray[Any], camera: Camera
) -> NDArray[np.complex128]:
    """A curve through each point, on which `values` keep level. `steps` gives each curve's spacings."""
    from scipy.ndimage import map_coordinates

    wraps = camera.period is not None
    size = np.array(camera.period or (camera.frame.width, camera.frame.height))
    shape = np.rint(size * _CELLS).astype(int).clip(2, 4 * _CELLS)

    def cells(places: NDArray[Any]) -> NDArray[np.float64]:
        return (np.stack([places.real, places.imag]).T / size + 0.5) * shape

    places = points.astype(float) @ (1, 1j)
    at = np.floor(cells(places)).astype(int)
    sums = np.zeros((*shape, 2))
    np.add.at(sums, tuple((at % shape if wraps else at.clip(0, shape - 1)).T), np.c_[values, values * 0 + 1])
    sums = blur(sums, 2, wraps) + 0.01 * blur(sums, 8, wraps)
    across, down = np.gradient(sums[..., 0] / (sums[..., 1] + 1e-12))
    # Squaring makes opposite slopes agree, so that both sides of a band steer alike.
    doubled = (across + 1j * down) ** 2
    doubled /= np.sqrt(np.abs(doubled)) + 1e-12
    fields = [
        blur(part + 1, 2, wraps) + 1.2 * blur(part + 1, 12, wraps) - 2.2
        for part in (doubled.real, doubled.imag)
    ]

    def heading(places: NDArray[Any], like: NDArray[Any]) -> NDArray[Any]:
        mode = "grid-wrap" if wraps else "nearest"
        real, imaginary = (map_coordinates(f, cells(places).T - 0.5, order=1, mode=mode) for f in fields)
        way = 1j * np.exp(0.5j * np.arctan2(imaginary, real))
        return np.where((way * np.conj(like)).real < 0, -way, way)

    def walked(way: NDArray[Any], spacings: NDArray[Any]) -> list[NDArray[Any]]:
        curve = [places]
        for spacing in spacings.T:
            way = heading(curve[-1] + heading(curve[-1], way) * spacing / 2, way)
            curve.append(curve[-1] + way * spacing)
        return curve

    first, half = heading(places, np.ones(1)), steps.shape[1] // 2
    return np.stack(walked(first, steps[:, :half][:, ::-1])[:0:-1] + walked(-first, steps[:, half:]), axis=1)
