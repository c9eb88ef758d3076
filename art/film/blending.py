"""A frame's layers by their roles, and several versions of them blended into one picture."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

import cairo
import numpy as np

from ..arrays import Floats
from ..draw.fields import centres
from ..draw.meter import Unmetered
from ..marks import CairoMark, Dots, Field, Layer, Mark, Mesh, Paths, Rect, Wash

Weight = Callable[[Floats], Floats]
"""How much of a version shows at each of these points on the canvas. They may have a depth too."""
Role = tuple[str, int]
"""A layer's medium, and its number among the layers of that medium."""
Layers = dict[Role, Layer]
_SMALL_PART = 0.04
"""In canvas units. A smaller part fades evenly, and a larger one place by place."""
_MASK_CELLS = 96


def by_role(layers: list[Layer]) -> Layers:
    roles, seen = dict[Role, Layer](), Counter[str]()
    for layer in layers:
        roles[layer.medium, seen[layer.medium]] = layer
        seen[layer.medium] += 1
    return roles


def joined(versions: Iterable[tuple[Layers, Weight]]) -> Layers:
    """One set of layers with each version's share of marks, so that all are exposed and toned together."""
    layers: Layers = {}
    for number, (version, weight) in enumerate(versions):
        for role, layer in version.items():
            marks = tuple(weighted(mark, weight) for mark in layer.marks)
            if layer.gain and not isinstance(layer, Unmetered):  # A gain of its own suits no other version.
                role = (f"{role[0]} {number}", role[1])
            if (earlier := layers.get(role)) is not None:
                marks = (*earlier.marks, *(m for m in marks if not (isinstance(m, CairoMark) and m.scenery)))
                if earlier.gain and layer.gain and earlier.gain.values is not layer.gain.values:
                    layer = replace(layer, gain=_blended(earlier.gain, layer.gain, weight))
            layers[role] = replace(layer, marks=marks)
    return layers


def _blended(earlier: Field, later: Field, weight: Weight) -> Field:
    return Field(later.rect, earlier.values + (later.values - earlier.values) * _on_cells(later, weight))


def _on_cells(field: Field, weight: Weight) -> Floats:
    rows, columns, _ = field.values.shape
    return weight(centres(field.rect, rows, columns)).reshape(rows, columns, 1)


def weighted(mark: Mark, weight: Weight) -> Mark:
    """Lines thin out and dots shrink. Neither turns into a ghost, as a mesh must."""
    if isinstance(mark, Mesh):
        if not len(mark.sketch.points):  # Scenery, such as cloth.
            return mark
        return replace(mark, opacity=mark.opacity * weight(mark.points))
    if isinstance(mark, Wash):
        density = mark.density
        return replace(mark, density=Field(density.rect, density.values * _on_cells(density, weight)))
    if isinstance(mark, CairoMark):
        if mark.scenery:
            return mark
        return _Faded(mark.colours, mark, weight, weight((mark.boxes[:, :2] + mark.boxes[:, 2:]) / 2))
    if isinstance(mark, Dots):
        shares = weight(mark.centres)
        kept = shares > 0
        radius = (mark.radius * np.sqrt(shares))[kept]
        return Dots(mark.centres[kept], radius, mark.opacity[kept], mark.shade[kept], mark.colours)
    if not len(mark.points):
        return mark
    shares, lengths = weight(mark.points), np.diff(mark.starts)
    scenery = np.zeros(len(shares), bool) if mark.filled is None else mark.width == 0
    whole = np.maximum.reduceat(shares + scenery, mark.starts[:-1].clip(max=len(shares) - 1)) > 0
    kept, starts = whole.repeat(lengths), np.concatenate([[0], np.cumsum(lengths[whole])])
    width = (mark.width * shares)[kept]
    points, filled = mark.points, None
    if mark.filled is not None:
        opposite = (mark.starts[:-1] + mark.starts[1:] - 1).repeat(lengths) - np.arange(len(points))
        inward = ((mark.filled.repeat(lengths) & ~scenery) * (1 - shares) / 2).astype(np.float32)
        points, filled = points + (points[opposite] - points) * inward[:, None], mark.filled[whole]
    opacity, shade = mark.opacity[kept], mark.shade[kept]
    return Paths(points[kept], starts, width, opacity, shade, mark.colours, filled, mark.spliced)


@dataclass(frozen=True)
class _Faded(CairoMark):
    """A mark that cannot be thinned, and so fades."""

    whole: CairoMark
    weight: Weight
    shares: Floats
    """The weight at the middle of each part."""

    @property
    def boxes(self) -> Floats:
        return self.whole.boxes

    @property
    def sketch(self) -> Paths:
        return self.whole.sketch

    def draw(self, context: cairo.Context, part: int) -> None:
        box, share = Rect(*self.whole.boxes[part].tolist()), float(self.shares[part])
        small = max(box.width, box.height) < _SMALL_PART
        if small and share in (0, 1):
            return self.whole.draw(context, part) if share else None
        box = box.grown(abs(context.device_to_user_distance(2, 0)[0]))
        context.rectangle(box.left, box.top, box.width, box.height)
        context.clip()
        context.push_group()
        self.whole.draw(context, part)
        context.pop_group_to_source()
        return (
            context.paint_with_alpha(share)
            if small
            else context.mask(self._mask(Rect(*context.clip_extents())))
        )

    def _mask(self, box: Rect) -> cairo.Pattern:
        cells = _MASK_CELLS
        levels = np.rint(255 * self.weight(centres(box, cells, cells)).clip(0, 1)).astype(np.uint8)
        mask = cairo.SurfacePattern(
            cairo.ImageSurface.create_for_data(levels.data, cairo.FORMAT_A8, cells, cells)
        )
        across, down = cells / max(box.width, 1e-9), cells / max(box.height, 1e-9)
        mask.set_matrix(cairo.Matrix(across, 0, 0, down, -box.left * across, -box.top * down))
        mask.set_extend(cairo.EXTEND_PAD)
        return mask
