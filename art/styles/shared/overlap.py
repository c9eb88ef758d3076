"""Where trails overlap, which shows: the commonest colour, the latest and, in 3D, the nearest and best lit.

Ink and light only add up, so without this many colours make grey and a solid form looks like fog.
Each function gives a factor on every point's opacity.
"""

import numpy as np

from ...draw import Camera, CanvasGrid, Doubles, Floats, Integers, Longs, Paths, Reals, blur, helper, kernel

f32 = np.float32
_HALFWAY = np.array([-0.2, -0.15, -0.968], f32)
_CELLS, _SLICES, _AGES = 200, 24, 12
_Place = tuple[float, float, float, float, int, int, bool]
"""A grid for kernels: left, top, cells to the unit each way, columns, rows, and whether it wraps."""
INKS = 8
"""The most colours that `purer` tells apart."""


def purer(paths: Paths, inks: Integers, camera: Camera, purity: float) -> Floats:
    """`inks` numbers the colour of each point."""
    slots = inks.astype(f32)
    amounts = _amounts(paths, slots, int(slots.max()) + 2, camera, 2)
    most = amounts.max(axis=2, keepdims=True)
    return _looked_up(paths, slots, ((amounts + 1e-30) / (most + 1e-30)) ** purity, camera)


def unhidden(paths: Paths, depth: Floats, camera: Camera, solidity: float) -> Floats:
    slots = ((depth.clip(-1, 1) + 1) * f32((_SLICES - 1.001) / 2)).astype(f32)
    amounts = _amounts(paths, slots, _SLICES, camera, 1)
    through = amounts.sum(axis=2)
    if not through.any():
        return np.ones(1, f32)
    return _looked_up(paths, slots, np.exp(-solidity * _ahead(amounts) / _usual(through)), camera)


def unburied(paths: Paths, age: Reals, camera: Camera, relief: float) -> Floats:
    """Trails lie in heaps, the latest on top. `age` runs from 0 to 1."""
    slots = (age * (_AGES - 1.001)).astype(f32)
    wraps = camera.period is not None
    sharp = _amounts(paths, slots, _AGES, camera, 0)
    amounts = 0.5 * sharp + 0.5 * blur(sharp, 2, wraps)  # The soft half is a shadow.
    through = amounts.sum(axis=2, keepdims=True)
    if not through.any():
        return np.ones(1, f32)
    # Measured against its surroundings, so that the crowded heart is not all in shadow.
    usual = 0.5 * _usual(through) + 0.5 * blur(through, 6, wraps)
    return _looked_up(paths, slots, np.exp(-relief * _ahead(amounts) / usual), camera)


def lit(paths: Paths, depth: Floats, camera: Camera, sheen: float) -> Floats:
    """Threads shine, like hair or silk, where they lie across the way between the lamp and the eye."""
    assert camera.lens
    places = np.column_stack([paths.points, depth * f32(camera.lens.radius * camera.scale)])
    steps = np.diff(places, axis=0, append=places[-1:])
    steps[paths.starts[1:] - 1] = steps[paths.starts[1:] - 2]
    along = steps @ _HALFWAY / (np.linalg.norm(steps, axis=1) + f32(1e-12))
    across = np.maximum(1 - along * along, 0)
    return 1 - f32(sheen) * (1 - f32(0.22) * across**5 - f32(0.78) * across**70)


def _usual(amounts: Doubles) -> float:
    """The median over the marked area."""
    return float(np.median(amounts[amounts > 0.05 * amounts.mean()]))


def _ahead(amounts: Doubles) -> Doubles:
    """A surface spreads over two slices, and must not hide itself."""
    return np.pad(np.cumsum(amounts, axis=2), ((0, 0), (0, 0), (2, 0)))[..., :-2]


def _place(camera: Camera) -> _Place:
    frame = camera.frame
    rows, columns = CanvasGrid.over(frame, _CELLS / max(frame.width, frame.height)).shape
    per_x, per_y = columns / frame.width, rows / frame.height
    return float(frame.left), float(frame.top), per_x, per_y, columns, rows, camera.period is not None


def _amounts(paths: Paths, slots: Floats, count: int, camera: Camera, softness: int) -> Doubles:
    place = _place(camera)
    amounts = _gather(paths.points, paths.starts, paths.width, paths.opacity, slots, count, place)
    return blur(amounts, softness, place[-1])


def _looked_up(paths: Paths, slots: Floats, factors: Reals, camera: Camera) -> Floats:
    return _look_up(paths.points, slots, factors.astype(f32), _place(camera))


@helper
def _between(at: float, cells: int, wraps: bool) -> tuple[int, int, np.float32]:
    """The two cells about a place, and the second one's share."""
    first = int(np.floor(at - 0.5))
    share = f32(at - 0.5 - first)
    if wraps:
        return first % cells, (first + 1) % cells, share
    return min(max(first, 0), cells - 1), min(max(first + 1, 0), cells - 1), share


@kernel
def _gather(
    points: Floats, starts: Longs, width: Floats, opacity: Floats, slots: Floats, count: int, place: _Place
) -> Floats:
    left, top, per_x, per_y, columns, rows, wraps = place
    amounts = np.zeros((rows, columns, count), np.float32)
    for path in range(len(starts) - 1):
        for i in range(starts[path], starts[path + 1] - 1):
            dx, dy = points[i + 1, 0] - points[i, 0], points[i + 1, 1] - points[i, 1]
            ink = np.sqrt(dx * dx + dy * dy) * width[i] * opacity[i]
            column = _between((points[i, 0] - left) * per_x + 0.5, columns, wraps)[0]
            row = _between((points[i, 1] - top) * per_y + 0.5, rows, wraps)[0]
            slot = int(slots[i])
            amounts[row, column, slot] += ink * (slot + 1 - slots[i])
            amounts[row, column, slot + 1] += ink * (slots[i] - slot)
    return amounts


@kernel
def _look_up(points: Floats, slots: Floats, factors: Reals, place: _Place) -> Floats:
    left, top, per_x, per_y, columns, rows, wraps = place
    found = np.empty(len(points), np.float32)
    for i in range(len(points)):
        x0, x1, across = _between((points[i, 0] - left) * per_x, columns, wraps)
        y0, y1, down = _between((points[i, 1] - top) * per_y, rows, wraps)
        slot, total = int(slots[i]), f32(0)
        deeper = slots[i] - f32(slot)
        for at, share in ((slot, f32(1) - deeper), (slot + 1, deeper)):
            upper = factors[y0, x0, at] + (factors[y0, x1, at] - factors[y0, x0, at]) * across
            lower = factors[y1, x0, at] + (factors[y1, x1, at] - factors[y1, x0, at]) * across
            total += share * (upper + (lower - upper) * down)
        found[i] = total
    return found
