"""What a style draws with, ours or yours. docs/plugins.md shows how."""

from ..arrays import Bytes, Doubles, Flags, Floats, Integers, Ints, Longs, Numbers, Places, Reals
from ..colour import decode, encode, from_hex, from_oklab, strongest, to_oklab
from ..errors import PetriError, suggest
from ..jit import helper, kernel
from ..marks import Dots, Field, Layer, Mark, Mesh, Paths, Rect, Wash
from ..params import Colour, Params, param
from ..recording import NOBODY, Recording
from ..render.cost import Cost, cost_of_dots
from ..seeds import uniform
from .camera import Camera, Share
from .canvas_grid import CanvasGrid
from .easing import eased, eased_in_kernel
from .encodings import Appearance, EncodedStyle
from .fields import resampled
from .figures.mark import drawn
from .individuals import Individual, individuals
from .isolines import Isolines, trace
from .lens import Lens
from .meter import blur, metered
from .named import PerSpecies, per_species
from .neighbours import nearest
from .own_style import cairo_style
from .palette import SHADES, Ground, Palette
from .paper_texture import PaperTexture
from .path_builder import PathBuilder
from .randomness import SeededRandom
from .style import BreathingStyle, GroundedStyle, Scene, Style
from .tracks import Tracks, follow, is_symmetric, lot

__all__ = [
    "NOBODY",
    "SHADES",
    "Appearance",
    "BreathingStyle",
    "Bytes",
    "Camera",
    "CanvasGrid",
    "Colour",
    "Cost",
    "Dots",
    "Doubles",
    "EncodedStyle",
    "Field",
    "Flags",
    "Floats",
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
    "Mesh",
    "Numbers",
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
    "Style",
    "Tracks",
    "Wash",
    "blur",
    "cairo_style",
    "cost_of_dots",
    "decode",
    "drawn",
    "eased",
    "eased_in_kernel",
    "encode",
    "follow",
    "from_hex",
    "from_oklab",
    "helper",
    "individuals",
    "is_symmetric",
    "kernel",
    "lot",
    "metered",
    "nearest",
    "param",
    "per_species",
    "resampled",
    "strongest",
    "suggest",
    "to_oklab",
    "trace",
    "uniform",
]
