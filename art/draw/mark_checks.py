"""A plugin's layers, in the types and shapes that the painters' kernels take on trust."""

from dataclasses import replace
from typing import Any, get_args

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from ..marks import CairoMark, Dots, Field, Layer, Mark, Medium, Mesh, Paths, Rect, Wash
from ..plugins.loader import PluginFault

_FARTHEST = 1000
_TAKES = {
    "paint": (Paths, Dots, CairoMark),
    "solid": (Mesh,),
    "light": (Paths, Dots, Wash),
    "ink": (Paths, Dots, Wash),
}


class _Unfit(Exception):
    pass


def checked(layers: object, who: str) -> list[Layer]:
    """Any number type will do, and one value may stand for all the rows of a mark."""
    try:
        if not isinstance(layers, list | tuple) or not all(isinstance(layer, Layer) for layer in layers):
            raise _Unfit('layers() must return a list of Layer, such as [Layer("paint", (dots,))]')
        return [_layer(layer) for layer in layers]
    except _Unfit as fault:
        raise PluginFault(f"{who}: {fault}.") from None


def _layer(layer: Layer) -> Layer:
    if layer.medium not in _TAKES:
        raise _Unfit(f"a layer's medium is one of {', '.join(get_args(Medium))}, not {layer.medium!r}")
    marks = layer.marks if isinstance(layer.marks, list | tuple) else (layer.marks,)
    for mark in marks:
        if not isinstance(mark, _TAKES[layer.medium]):
            raise _Unfit(f"a layer of {layer.medium} cannot hold a {type(mark).__name__}")
    gain = layer.gain and _field(layer.gain, "Layer.gain", 1)
    bloom = layer.bloom and _field(layer.bloom, "Layer.bloom", 3)
    return replace(layer, marks=tuple(map(_mark, marks)), gain=gain, bloom=bloom)


def _mark(mark: Mark) -> Mark:
    if isinstance(mark, CairoMark):
        return mark
    kind = type(mark).__name__
    colours = _array(mark.colours, f"{kind}.colours", np.float32, None, 3)
    if isinstance(mark, Wash):
        return replace(mark, density=_field(mark.density, "Wash.density", len(colours)), colours=colours)
    if isinstance(mark, Mesh):
        return _mesh(mark, colours)
    where, size = ("centres", "radius") if isinstance(mark, Dots) else ("points", "width")
    places = _places(getattr(mark, where), f"{kind}.{where}", 2)
    changes: dict[str, Any] = {where: places, "colours": colours}
    for name in (size, "opacity"):
        changes[name] = _array(getattr(mark, name), f"{kind}.{name}", np.float32, len(places))
        if changes[name].min(initial=0) < 0:
            raise _Unfit(f"{kind}.{name} cannot be negative")
    changes["shade"] = _indices(_array(mark.shade, f"{kind}.shade", np.int32, len(places)), "shade", colours)
    if isinstance(mark, Paths):
        starts = changes["starts"] = _array(mark.starts, "Paths.starts", np.int64, None)
        if starts[:1].tolist() != [0] or starts[-1] != len(places) or (np.diff(starts) < 1).any():
            raise _Unfit(f"Paths.starts must rise from 0 to {len(places)}, the number of points")
        if mark.filled is not None:
            changes["filled"] = _array(mark.filled, "Paths.filled", np.bool_, len(starts) - 1)
    return replace(mark, **changes)


def _mesh(mesh: Mesh, colours: NDArray[np.float32]) -> Mesh:
    points = _places(mesh.points, "Mesh.points", 3)
    finish = _array(mesh.finish, "Mesh.finish", np.float32, None, None, 6)
    if any(side & (side - 1) or not side for side in finish.shape[:2]):
        raise _Unfit("each side of Mesh.finish must be a power of two")
    sketch = _mark(mesh.sketch)
    assert isinstance(sketch, Paths)
    return Mesh(
        points,
        _indices(_array(mesh.triangles, "Mesh.triangles", np.int32, None, 3), "triangles", points),
        _array(colours, "Mesh.colours", np.float32, len(points), 3),
        _array(mesh.opacity, "Mesh.opacity", np.float32, len(points)),
        _array(mesh.gloss, "Mesh.gloss", np.float32, len(points)),
        _array(mesh.texels, "Mesh.texels", np.float32, len(points), 2),
        finish,
        sketch,
    )


def _field(field: Field, name: str, channels: int) -> Field:
    values, rect = _array(field.values, f"{name}.values", np.float32, None, None, channels), Rect(*field.rect)
    if not (values.size and rect.width > 0 and rect.height > 0):
        raise _Unfit(f"{name} has no cells, or covers no area")
    return Field(rect, values)


def _places(values: ArrayLike, name: str, axes: int) -> NDArray[np.float32]:
    places = _array(values, name, np.float32, None, axes)
    if np.abs(places[:, :2]).max(initial=0) > _FARTHEST:
        raise _Unfit(f"{name} lie far off the canvas, whose short side is 1. Use scene.camera.project")
    return places


def _indices(indices: NDArray[Any], name: str, table: NDArray[Any]) -> NDArray[Any]:
    if indices.size and not 0 <= indices.min() <= indices.max() < len(table):
        raise _Unfit(f"{name} must be from 0 to {len(table) - 1}, and has {indices.min()} to {indices.max()}")
    return indices


def _array(values: ArrayLike, name: str, dtype: DTypeLike, *shape: int | None) -> NDArray[Any]:
    """A side of None may have any length."""
    array = np.asarray(values)
    if not np.isfinite(array).all():
        raise _Unfit(f"{name} has a value that is infinite or not a number")
    if None not in shape and not array.ndim:
        array = np.full(shape, array)  # type: ignore[type-var]
    elif array.ndim == 1 < len(shape):  # No rows, or a single one.
        array = array.reshape(-1, array.size or shape[-1] or 1)
    if array.ndim != len(shape) or any(
        side not in (None, own) for side, own in zip(shape, array.shape, strict=True)
    ):
        wanted = ", ".join("n" if side is None else str(side) for side in shape)
        raise _Unfit(f"{name} must have the shape ({wanted}), not {array.shape}")
    return np.ascontiguousarray(array, dtype)
