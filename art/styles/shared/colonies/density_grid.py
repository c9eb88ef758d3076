"""What a stretch of a recording leaves on a grid laid over the canvas."""

from copy import copy
from functools import cached_property

import numpy as np

from ....draw import (
    CanvasGrid,
    Field,
    Flags,
    Floats,
    Ground,
    Ints,
    Isolines,
    Numbers,
    Reals,
    Rect,
    Scene,
    Wash,
    bilinear,
    box_blur,
    gaussian_blur,
    kernel,
    resampled,
    strongest,
    trace,
    uniform,
    with_named_colours,
)
from .regions import greatest_near

f32 = np.float32
MOST_SIGHTINGS = 6_000_000
"""Longer or more crowded recordings are sampled at fewer frames."""
_ONE = f32(1)
_MOST_INKS = 8
_SPECK = 14
"""Closed lines of fewer points are left out."""


class DensityGrid(CanvasGrid):
    """A sighting is one individual in one frame. Grids are (rows, columns), or that by channels."""

    def __init__(self, scene: Scene, ground: Ground, cells: int) -> None:
        """There are about `cells` squared cells, whatever the frame's shape."""
        frame, self.scene = scene.camera.frame, scene
        self.per_unit = cells / np.sqrt(frame.width * frame.height)
        rows, columns = (max(round(side * self.per_unit), 2) for side in (frame.height, frame.width))
        super().__init__(frame, rows, columns, scene.camera.period is not None)
        self.window = slice(None), slice(None)
        """Where a `narrowed` grid lies on the whole one."""
        recording, frames = scene.recording, scene.frames
        self.walled = scene.camera.lens is None and recording.world.boundary in ("dish", "bounce")
        everything = recording.rows(frames[0], frames[-1])
        self.frames = frames[::-1][:: (everything.stop - everything.start) // MOST_SIGHTINGS + 1][::-1]
        self._rows = [recording.rows(frame, frame) for frame in self.frames]
        self.ends = np.cumsum([part.stop - part.start for part in self._rows])
        self.ids = self.column("ids")
        self.points = np.ascontiguousarray(scene.camera.project(self.column("positions"))[:, :2])
        self.presence = (
            self.column("presence") if "presence" in recording.columns else np.ones(len(self.ids), f32)
        )
        """In a film, how far each sighting has faded in."""
        colours, self.ink = scene.palette_colours(ground, self.ids)
        """For each sighting, the nearest of a few `inks`. Washes that mix these stay clean."""
        count = len(colours)
        if "tint" in recording.individuals or count > _MOST_INKS:
            count = min(len(scene.palette.colours), _MOST_INKS)
            self.ink = np.rint(self.ink * f32((count - 1) / (len(colours) - 1))).astype(np.int32)
        self.inks = colours[np.linspace(0, len(colours) - 1, count).round().astype(int)]
        self.inks, self.ink = with_named_colours(
            scene.palette.named, recording, self.ids, self.inks, self.ink
        )
        self.strongest = strongest(self.inks, scene.palette.ground(ground))

    def narrowed(self, chosen: Flags, margin: float) -> "DensityGrid":
        """Some sightings alone, on the cells that lie within `margin` of their bounds."""
        points = self.points.compress(chosen, axis=0)
        bounds = [(axis.min() - margin, axis.max() + margin) for axis in points.T]
        part = self._between(*self.to_grid(np.array(bounds).T))
        part.ids, part.ink, part.presence = self.ids[chosen], self.ink[chosen], self.presence[chosen]
        part.points, part._grid_points = points, part.to_grid(points)
        return part

    def around_region(self, region: Flags, margin: int) -> "DensityGrid":
        """The cells within so many of the region's bounds, for fields alone. One that wraps stays whole."""
        if self.wraps or not region.any():
            return self
        first, last = np.array([np.flatnonzero(region.any(axis=axis))[[0, -1]] for axis in (0, 1)]).T
        return self._between(first - margin, last + 1 + margin)

    def _between(self, first: Numbers, stop: Numbers) -> "DensityGrid":
        """Each is a column and a row."""
        part, low = copy(self), first.clip(0, np.subtract(self.shape[::-1], 2)).astype(int)
        high = stop.clip(low + 2, self.shape[::-1]).astype(int)
        part.window = slice(low[1], high[1]), slice(low[0], high[0])
        rect = Rect(*self.to_canvas(np.array([low, high], f32) - f32(0.5)).ravel().tolist())
        CanvasGrid.__init__(part, rect, *(high - low)[::-1].tolist())
        part.depth = self.depth[part.window]
        return part

    @property
    def axes(self) -> tuple[Floats, Floats]:
        """The x of each column and the y of each row, which broadcast to the grid."""
        corner = self.to_canvas(np.arange(max(self.shape), dtype=f32)[:, None].repeat(2, axis=1))
        return corner[: self.shape[1], 0], corner[: self.shape[0], 1:]

    def column(self, name: str) -> Numbers:
        """A column of the recording, for each sighting."""
        return np.concatenate([self.scene.recording.columns[name][part] for part in self._rows])

    @cached_property
    def _grid_points(self) -> Floats:
        return self.to_grid(self.points)

    def tally(self) -> Floats:
        """Sightings in each cell, with a channel for each ink."""
        grid = np.zeros((*self.shape, len(self.inks)), f32)
        _deposit(grid, self._grid_points, self.ink, self.presence, self.wraps)
        return grid

    def count(self, weights: Floats | np.float32 = _ONE) -> Floats:
        """Sightings in each cell."""
        grid = np.zeros((*self.shape, 1), f32)
        _deposit(grid, self._grid_points, np.zeros_like(self.ink), weights * self.presence, self.wraps)
        return grid[..., 0]

    def times(self) -> Floats:
        """For each sighting, how far through the window it comes."""
        return np.linspace(0, 1, len(self.ends), dtype=f32).repeat(np.diff(self.ends, prepend=0))

    def least(self, values: Floats, radius: float) -> tuple[Floats, Floats]:
        """The least of the sightings' `values` in each cell, and the share of cells visited, both blurred."""
        grid = np.full(self.shape, np.inf, f32)
        _keep_least(grid, self._grid_points, values)
        seen = np.isfinite(grid)
        visited, least = self.blur(seen.astype(f32), radius), self.blur(np.where(seen, grid, f32(0)), radius)
        least /= np.maximum(visited, f32(1e-6))
        return least, visited

    def of_field(self, values: Reals) -> Floats:
        """A field of the recording, which spans the world, on this grid."""
        if values.ndim == 3:
            return np.stack([self.of_field(values[..., n]) for n in range(values.shape[2])], axis=2)
        camera, size = self.scene.camera, np.array(self.scene.recording.world.size[:2])
        near, far = self.to_grid(((np.array([[0, 0], size]) - camera.centre[:2]) * camera.scale).astype(f32))
        step = values.shape / (far - near)[::-1]
        rows, columns = ((np.arange(self.shape[n]) - near[1 - n]) * step[n] - 0.5 for n in range(2))
        return bilinear(values.astype(f32).astype(float), rows[:, None], columns, self.wraps).astype(f32)

    def blur(self, grid: Floats, radius: float) -> Floats:
        """Nearly a Gaussian blur, whose deviation is `radius` in canvas units."""
        deviation = radius * self.per_unit
        if deviation < 3:
            return gaussian_blur(grid, deviation, "wrap" if self.wraps else "edge", 3, precise=True)
        return box_blur(grid, round(deviation - 0.5), self.wraps)

    def slopes(self, heights: Floats) -> list[Floats]:
        """The rise for each canvas unit, downward and across."""
        down, across = np.empty((2, *heights.shape), f32)
        _differences(np.ascontiguousarray(heights, f32), self.per_unit / 2, self.wraps, down, across)
        return [down, across]

    def beyond(self, values: Floats, level: Floats | np.float32) -> Floats:
        """The share of each cell in which `values` are above `level`."""
        down, across = self.slopes(values)
        above = np.subtract(values, level, dtype=f32, order="C")
        _to_shares(above.reshape(-1), down.reshape(-1), across.reshape(-1), f32(self.per_unit))
        return above

    def whole(self, values: Floats) -> Floats:
        """The whole part of positive `values`, with steps that are one cell wide."""
        nearest = np.rint(values)
        return np.maximum(nearest - 1 + self.beyond(values, nearest), 0)

    def resampled(self, grid: Floats) -> Floats:
        """A finer or coarser grid's values, on this one."""
        return resampled(
            Field(self.rect, grid[..., None]), self.rect, self.shape[0], self.shape[1], self.wraps
        )[..., 0]

    def noise(self, name: str, radius: float) -> Floats:
        """Smooth noise of deviation 1, with features about `radius` across."""
        knots = [np.arange(max(round(side / radius), 2)) for side in (self.rect.height, self.rect.width)]
        values = (
            uniform(self.scene.recording.recipe.seed, name, knots[0][:, None], knots[1]).astype(f32) - 0.5
        )
        for axis, count in enumerate(self.shape):
            nearest = (np.arange(count) + 0.5) * (values.shape[axis] / count)
            values = values.take(nearest.astype(np.intp), axis)
        smooth = self.blur(values, radius / 2)
        return smooth / max(float(smooth.std()), 1e-9)

    def octaves(self, name: str, sizes: tuple[tuple[float, float], ...]) -> Floats:
        """The sum of noises, each of a radius and a deviation."""
        return np.sum(
            [f32(swing) * self.noise(f"{name}.{radius}", radius) for radius, swing in sizes], axis=0
        )

    @cached_property
    def depth(self) -> Floats:
        """How far inside the world's walls each cell lies, in canvas units. With no walls, far."""
        world, camera = self.scene.recording.world, self.scene.camera
        x, y = self.axes
        if not self.walled:
            edge = np.minimum(self.rect.right - np.abs(x), self.rect.bottom - np.abs(y))
            return np.ones(self.shape, f32) if self.wraps else (edge - f32(0.01)).astype(f32)
        across, down = (np.array(world.size) * camera.scale / 2).tolist()
        if world.boundary == "dish":
            return (min(across, down) - np.hypot(x, y)).astype(f32)
        return np.minimum(across - np.abs(x), down - np.abs(y)).astype(f32)

    def isolines(self, heights: Floats, within: Floats | None = None, shortest: int = _SPECK) -> Isolines:
        """Where `heights` is whole, on the canvas: inside the walls, or wherever `within` is above 0."""
        within = self.depth if within is None else within
        drawn = greatest_near(within > 0, 1, wraps=True)
        lines = trace(np.where(drawn, heights, f32(np.nan)), self.wraps, shortest)
        lines = lines._replace(points=self.to_canvas(lines.points))
        return lines.cut(np.where(self.at_points(within, lines.points) > 0, 0, -1))[0]

    def wash(self, density: Reals, colours: Floats) -> Wash:
        inside = np.clip(self.depth * f32(self.per_unit) + f32(0.5), 0, 1)[..., None]
        return Wash(Field(self.rect, np.ascontiguousarray(density * inside, f32)), colours)


def usual(values: Reals, quantile: float) -> float:
    """A quantile of the values above zero."""
    sample = values.reshape(-1)[:: 1 + 6 * (values.size // 300_000)]
    sample = sample[sample > 0]
    return float(np.quantile(sample, quantile)) if len(sample) else max(float(values.max(initial=0)), 1e-9)


@kernel
def _differences(heights: Floats, scale: float, wraps: bool, down: Floats, across: Floats) -> None:
    """Between the two neighbours of each cell, each way."""
    rows, columns = heights.shape
    for y in range(rows):
        above = heights[(y - 1) % rows if wraps else max(y - 1, 0)]
        below, line = heights[(y + 1) % rows if wraps else min(y + 1, rows - 1)], heights[y]
        for x in range(columns):
            down[y, x] = (np.float64(below[x]) - above[x]) * scale
        for x in range(columns - 2):
            across[y, x + 1] = (np.float64(line[x + 2]) - line[x]) * scale
        across[y, 0] = (np.float64(line[1]) - line[-1 if wraps else 0]) * scale
        across[y, -1] = (np.float64(line[0 if wraps else -1]) - line[-2]) * scale


@kernel
def _to_shares(above: Floats, down: Floats, across: Floats, per_unit: np.float32) -> None:
    for i in range(len(above)):
        rise = np.sqrt(down[i] * down[i] + across[i] * across[i]) / per_unit + f32(1e-6)
        above[i] = min(max(above[i] / rise + f32(0.5), f32(0)), f32(1))


@kernel
def _deposit(grid: Floats, points: Floats, channel: Ints, weights: Floats, wraps: bool) -> None:
    rows, columns, _ = grid.shape
    for i in range(len(points)):
        left, top = np.floor(points[i, 0]), np.floor(points[i, 1])
        if -1 <= left < columns and -1 <= top < rows:
            for y in range(int(top), int(top) + 2):
                for x in range(int(left), int(left) + 2):
                    if wraps or (0 <= x < columns and 0 <= y < rows):
                        share = (1 - abs(points[i, 0] - x)) * (1 - abs(points[i, 1] - y))
                        row, column = y if y < rows else 0, x if x < columns else 0  # And -1 is the last.
                        grid[row, column, channel[i]] += weights[i] * share


@kernel
def _keep_least(grid: Floats, points: Floats, values: Reals) -> None:
    for i in range(len(points)):
        x, y = np.floor(points[i, 0] + 0.5), np.floor(points[i, 1] + 0.5)
        if 0 <= x < grid.shape[1] and 0 <= y < grid.shape[0]:
            grid[int(y), int(x)] = min(grid[int(y), int(x)], values[i])
