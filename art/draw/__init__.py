"""What a style draws with, ours or yours. docs/plugins.md shows how."""

from ..arrays import (
    Amounts,
    Bytes,
    Doubles,
    Flags,
    Floats,
    Integers,
    Ints,
    Longs,
    Numbers,
    Places,
    Reals,
    Spots,
    Value,
)
from ..colour import decode, encode, from_hex, from_oklab, strongest, to_oklab
from ..errors import PetriError, suggest
from ..jit import helper, kernel
from ..marks import Dots, Field, Layer, Mark, Medium, Mesh, Paths, Rect, Wash
from ..parallel import in_threads, together
from ..params import Colour, Params, param
from ..prefetch import prefetch
from ..printing.inks import nearest_ink
from ..printing.lettering import Font
from ..recording import NOBODY, Recording
from ..render.cost import Cost, cost_of_dots
from ..render.line_stamp import pixels_between
from ..sampling import bilinear, spline_at
from ..seeds import stream_key, uniform
from .camera import Camera
from .canvas_grid import CanvasGrid
from .distances import distance_to, nearest_marked, signed_distance
from .easing import eased, eased_in_kernel
from .encodings import Encoded, EncodedStyle
from .fields import resampled
from .figures.mark import drawn
from .filters import blur, blur_floats, box_blur, gaussian_blur, running_mean
from .individuals import Individual, individuals
from .isolines import Isolines, trace
from .lens import Lens
from .meter import metered
from .mount import OVERLAP, corners, mount_around, surround
from .named import PerSpecies, per_species, with_named_colours
from .neighbours import nearest, pairs_within
from .opaque_paths import OpaquePaths, mix, shaded
from .own_style import cairo_style
from .palette import SHADES, Ground, Palette, blends
from .paper_texture import PaperTexture
from .path_builder import PathBuilder, paths_through, points_of, strokes
from .ramps import STEPS, heart_to_rim
from .randomness import SeededRandom, uniform_in_kernel
from .specks import strewn_specks, tint_layer
from .style import BreathingStyle, GroundedStyle, Scene, Style
from .tables import rows_of
from .tracks import Tracks, follow, is_symmetric, lot
from .view import Share

__all__ = [
    "NOBODY",
    "OVERLAP",
    "SHADES",
    "STEPS",
    "Amounts",
    "BreathingStyle",
    "Bytes",
    "Camera",
    "CanvasGrid",
    "Colour",
    "Cost",
    "Dots",
    "Doubles",
    "Encoded",
    "EncodedStyle",
    "Field",
    "Flags",
    "Floats",
    "Font",
    "Ground",
    "GroundedStyle",
    "Individual",
    "Integers",
    "Ints",
    "Isolines",
    "Layer",
    "Lens",
    "Longs",
    "Mark",
    "Medium",
    "Mesh",
    "Numbers",
    "OpaquePaths",
    "Palette",
    "PaperTexture",
    "Params",
    "PathBuilder",
    "Paths",
    "PerSpecies",
    "PetriError",
    "Places",
    "Reals",
    "Recording",
    "Rect",
    "Scene",
    "SeededRandom",
    "Share",
    "Spots",
    "Style",
    "Tracks",
    "Value",
    "Wash",
    "bilinear",
    "blends",
    "blur",
    "blur_floats",
    "box_blur",
    "cairo_style",
    "corners",
    "cost_of_dots",
    "decode",
    "distance_to",
    "drawn",
    "eased",
    "eased_in_kernel",
    "encode",
    "follow",
    "from_hex",
    "from_oklab",
    "gaussian_blur",
    "heart_to_rim",
    "helper",
    "in_threads",
    "individuals",
    "is_symmetric",
    "kernel",
    "lot",
    "metered",
    "mix",
    "mount_around",
    "nearest",
    "nearest_ink",
    "nearest_marked",
    "pairs_within",
    "param",
    "paths_through",
    "per_species",
    "pixels_between",
    "points_of",
    "prefetch",
    "resampled",
    "rows_of",
    "running_mean",
    "shaded",
    "signed_distance",
    "spline_at",
    "stream_key",
    "strewn_specks",
    "strokes",
    "strongest",
    "suggest",
    "surround",
    "tint_layer",
    "to_oklab",
    "together",
    "trace",
    "uniform",
    "uniform_in_kernel",
    "with_named_colours",
]
