"""Where trails overlap, which shows: the commonest colour, the latest and, in 3D, the nearest and best lit.

Ink and light only add up, so without this many colours make grey and a solid form looks like fog.
Each function gives a factor on every point's opacity.
"""

from functools import reduce

import numpy as np

from ...draw import Camera, CanvasGrid, Floats, Longs, Paths, blur_floats, helper, kernel

f32 = np.float32
_HALFWAY = np.array([-0.2, -0.15, -0.968], f32)
_CELLS, _SLICES, _AGES = 200, 24, 12
_Place = tuple[float, float, float, float, int, int, bool]
"""A grid for kernels: left, top, cells to the unit each way, columns, rows, and whether it wraps."""
INKS = 8
"""The most colours that `purer` tells apart."""


def purer(paths: Paths, slots: Floats, camera: Camera, purity: float) -> Floats:
    """`slots` numbers the colour of each point."""
    amounts = _amounts(paths, slots, int(slots.max()) + 2, camera, 2)
    most = reduce(np.maximum, np.moveaxis(amounts, 2, 0))[..., None]
    return _looked_up(paths, slots, ((amounts + f32(1e-30)) / (most + f32(1e-30))) ** f32(purity), camera)


def unhidden(paths: Paths, depth: Floats, camera: Camera, solidity: float) -> Floats:
    slots = ((depth.clip(-1, 1) + 1) * f32((_SLICES - 1.001) / 2)).astype(f32)
    amounts = _amounts(paths, slots, _SLICES, camera, 1)
    ahead, through = _ahead(amounts)
    if not through.any():
        return np.ones(1, f32)
    return _looked_up(paths, slots, np.exp(ahead * f32(-solidity / _usual(through))), camera)


def unburied(paths: Paths, age: Floats, camera: Camera, relief: float) -> Floats:
    """Trails lie in heaps, the latest on top. `age` runs from 0 to 1."""
    slots = age * f32(_AGES - 1.001)
    wraps = camera.period is not None
    sharp = _amounts(paths, slots, _AGES, camera, 0)
    amounts = 0.5 * sharp + 0.5 * blur_floats(sharp, 2, wraps)  # The soft half is a shadow.
    ahead, through = _ahead(amounts)
    if not through.any():
        return np.ones(1, f32)
    # Measured against its surroundings, so that the crowded heart is not all in shadow.
    usual = 0.5 * _usual(through) + 0.5 * blur_floats(through, 6, wraps)
    return _looked_up(paths, slots, np.exp(ahead * (f32(-relief) / usual)), camera)


def lit(paths: Paths, depth: Floats, camera: Camera, sheen: float) -> Floats:
    """Threads shine, like hair or silk, where they lie across the way between the lamp and the eye."""
    assert camera.lens
    places = np.column_stack([paths.points, depth * f32(camera.lens.radius * camera.scale)])
    steps = np.diff(places, axis=0, append=places[-1:])
    steps[paths.starts[1:] - 1] = steps[paths.starts[1:] - 2]
    along = steps @ _HALFWAY / (np.linalg.norm(steps, axis=1) + f32(1e-12))
    across = np.maximum(1 - along * along, 0)
    return 1 - f32(sheen) * (1 - f32(0.22) * across**5 - f32(0.78) * across**70)


def _usual(amounts: Floats) -> float:
    """The median over the marked area."""
    return float(np.median(amounts[amounts > 0.05 * amounts.mean()]))


def _ahead(amounts: Floats) -> tuple[Floats, Floats]:
    """What lies before each slice, and all. A surface spreads over two slices, and must not hide itself."""
    ahead, total = np.zeros_like(amounts), amounts[..., 0].copy()
    for number in range(1, amounts.shape[2]):
        ahead[..., number + 1 : number + 2] = total[..., None]
        total += amounts[..., number]
    return ahead, total[..., None]


def _place(camera: Camera) -> _Place:
    frame = camera.frame
    rows, columns = CanvasGrid.over(frame, _CELLS / max(frame.width, frame.height)).shape
    per_x, per_y = columns / frame.width, rows / frame.height
    return float(frame.left), float(frame.top), per_x, per_y, columns, rows, camera.period is not None


def _amounts(paths: Paths, slots: Floats, count: int, camera: Camera, softness: int) -> Floats:
    place = _place(camera)
    amounts = _gather(paths.points, paths.starts, paths.width, paths.opacity, slots, count, place)
    return blur_floats(amounts, softness, place[-1])


def _looked_up(paths: Paths, slots: Floats, factors: Floats, camera: Camera) -> Floats:
    return _look_up(paths.points, slots, factors, _place(camera))


@helper
def _cell(number: int, cells: int, wraps: bool) -> np.uintp:
    if 0 <= number < cells:
        return np.uintp(number)
    return np.uintp(number % cells if wraps else min(max(number, 0), cells - 1))


@helper
def _between(at: float, cells: int, wraps: bool) -> tuple[np.uintp, np.uintp, np.float32]:
    """The two cells about a place, and the second one's share."""
    first = np.floor(at - 0.5)
    return _cell(int(first), cells, wraps), _cell(int(first) + 1, cells, wraps), f32(at - 0.5 - first)


@kernel
def _gather(
    points: Floats, starts: Longs, width: Floats, opacity: Floats, slots: Floats, count: int, place: _Place
) -> Floats:
    left, top, per_x, per_y, columns, rows, wraps = place
    amounts, one = np.zeros((rows, columns, count), np.float32), np.uintp(1)
    for path in range(len(starts) - 1):
        for i in range(np.uintp(starts[path]), np.uintp(max(starts[path + 1] - 1, 0))):
            dx, dy = points[i + one, 0] - points[i, 0], points[i + one, 1] - points[i, 1]
            ink = np.sqrt(dx * dx + dy * dy) * width[i] * opacity[i]
            column = _cell(int(np.floor((points[i, 0] - left) * per_x)), columns, wraps)
            row = _cell(int(np.floor((points[i, 1] - top) * per_y)), rows, wraps)
            slot, deeper = np.uintp(slots[i]), slots[i] - np.floor(slots[i])
            amounts[row, column, slot] += ink * (f32(1) - deeper)
            amounts[row, column, slot + one] += ink * deeper
    return amounts


@kernel
def _look_up(points: Floats, slots: Floats, factors: Floats, place: _Place) -> Floats:
    left, top, per_x, per_y, columns, rows, wraps = place
    found = np.empty(len(points), np.float32)
    for i in range(len(points)):
        x0, x1, across = _between((points[i, 0] - left) * per_x, columns, wraps)
        y0, y1, down = _between((points[i, 1] - top) * per_y, rows, wraps)
        slot, deeper = np.uintp(slots[i]), slots[i] - np.floor(slots[i])
        found[i] = _bilinear(factors, x0, x1, y0, y1, across, down, slot)
        if deeper:
            found[i] += (
                _bilinear(factors, x0, x1, y0, y1, across, down, slot + np.uintp(1)) - found[i]
            ) * deeper
    return found


@helper
def _bilinear(
    factors: Floats,
    x0: np.uintp,
    x1: np.uintp,
    y0: np.uintp,
    y1: np.uintp,
    across: np.float32,
    down: np.float32,
    at: np.uintp,
) -> np.float32:
    upper = factors[y0, x0, at] + (factors[y0, x1, at] - factors[y0, x0, at]) * across
    lower = factors[y1, x0, at] + (factors[y1, x1, at] - factors[y1, x0, at]) * across
    return upper + (lower - upper) * down
