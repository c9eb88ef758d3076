"""Crop marks to cut a sheet by, and register marks to align its inks by."""

from ..export.sheet import Layout
from ..printing.lettering import Font
from ..printing.shapes import BLACK, Shape, ring, rule

_HAIRLINE = 0.1


def crop_lines(layout: Layout) -> list[tuple[float, float, float, float]]:
    """In line with the trim, and clear of the bleed so that none can show on the print."""
    if not layout.slug:
        return []
    trim, near, far = layout.trim, layout.bled.grown(2), layout.bled.grown(layout.slug - 2)
    level = [(near[side], y, far[side], y) for side in (0, 2) for y in (trim.top, trim.bottom)]
    return level + [(x, near[side], x, far[side]) for side in (1, 3) for x in (trim.left, trim.right)]


def crop_marks(layout: Layout) -> list[Shape]:
    return [rule(*line, _weight(layout), BLACK) for line in crop_lines(layout)]


def register_marks(layout: Layout, name: str) -> list[Shape]:
    """A target on each side to align the inks by, and the name of this one."""
    if not layout.slug:
        return []
    left, top, right, bottom = layout.bled.grown(layout.slug / 2)
    across, down, weight = (left + right) / 2, (top + bottom) / 2, _weight(layout)
    font = Font("", 2.6, BLACK, 0.04).within(name, max(layout.trim.width / 2 - 10, 1))
    shapes = [font.set(name, layout.trim.left + 4, bottom + 1)]
    for x, y in ((across, top), (across, bottom), (left, down), (right, down)):
        shapes += [rule(x - 3, y, x + 3, y, weight, BLACK), rule(x, y - 3, x, y + 3, weight, BLACK)]
        shapes.append(ring(x, y, 1.8, weight, BLACK))
    return shapes


def _weight(layout: Layout) -> float:
    return min(max(_HAIRLINE, 1 / layout.scale[0]), 1)
