"""cairo's own functions, for kernels. Through Python, each segment of a path costs more than painting it."""

import ctypes

import cairo
from llvmlite import binding
from numba import types

# These are the functions of whichever cairo pycairo was built against.
_LIBRARY = ctypes.CDLL(cairo._cairo.__file__)  # type: ignore[attr-defined]


def _function(name: str, *arguments: types.Type) -> types.ExternalFunction:
    binding.add_symbol(name, ctypes.cast(getattr(_LIBRARY, name), ctypes.c_void_p).value)
    return types.ExternalFunction(name, types.void(types.intp, *arguments))


arc = _function("cairo_arc", *[types.double] * 5)
curve_to = _function("cairo_curve_to", *[types.double] * 6)
fill = _function("cairo_fill")
line_to = _function("cairo_line_to", types.double, types.double)
move_to = _function("cairo_move_to", types.double, types.double)
set_line_cap = _function("cairo_set_line_cap", types.intc)
set_line_width = _function("cairo_set_line_width", types.double)
set_source_rgba = _function("cairo_set_source_rgba", *[types.double] * 4)
stroke = _function("cairo_stroke")


def address_of(context: cairo.Context) -> int:
    """Of its `cairo_t`, which each of these takes first. pycairo's C header puts it after Python's own."""
    return ctypes.c_ssize_t.from_address(id(context) + object.__basicsize__).value
