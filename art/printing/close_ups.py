"""Where to look closely at a picture, judged from a small copy of it."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..arrays import Bytes, Flags, Reals
from ..colour import decode, to_oklab


def places_to_check(levels: Bytes, ground: Reals, side: int) -> dict[str, tuple[float, float]]:
    """The middles of squares, `side` pixels across, that show a print's risks, as shares of the picture."""
    lab = to_oklab(decode(levels[..., :3] / 255))
    side = max(min(side, min(lab.shape[:2]) // 2), 1)

    def mean(values: Reals | Flags) -> Reals:
        rows = sliding_window_view(values, side, axis=0).mean(axis=-1)
        return sliding_window_view(rows, side, axis=1).mean(axis=-1)

    weight = np.linalg.norm(lab - to_oklab(ground), axis=2)
    steps = [np.diff(lab, axis=axis, prepend=lab.take([0], axis)) for axis in (0, 1)]
    density, marked = mean(weight), mean(weight > 0.02)
    detail = mean(np.linalg.norm(steps, axis=3).sum(axis=0))
    y, x = np.indices(density.shape) + side / 2
    scores = {
        "Densest": density,
        "Finest detail": detail,
        "Strongest colour": mean(np.linalg.norm(lab[..., 1:], axis=2)),
        "Faintest": marked**2 / (density + 0.05),
        "Outer edge": np.minimum(marked, 0.4) * np.hypot(x - x.mean(), y - y.mean()),
    }
    places, taken = {}, np.zeros(density.shape)
    for name, score in scores.items():
        best = np.unravel_index((score / (score.max() + 1e-9) - taken).argmax(), score.shape)
        apart = np.maximum(np.abs(x - x[best]), np.abs(y - y[best]))
        taken += (apart < side) + 0.3 * np.exp(-apart / (min(lab.shape[:2]) / 5))  # Crops spread out.
        places[name] = (float(x[best] / lab.shape[1]), float(y[best] / lab.shape[0]))
    return places
