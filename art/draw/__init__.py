"""What a style draws with, ours or yours. docs/plugins.md shows how."""

from ..arrays import Doubles, Flags, Floats, Integers, Places, Reals
from ..colour import decode, encode, from_hex, from_oklab, strongest, to_oklab
from ..errors import PetriError, suggest
from ..jit import helper, kernel
from ..marks import Dots, Field, Layer, Mark, Mesh, Paths, Rect, Wash
from ..params import Colour, Params, param
from ..recording import NOBODY, Recording
from ..seeds import uniform
from .camera import Camera, Share
from .canvas_grid import CanvasGrid
from .easing import eased, eased_in_kernel
from .fields import resampled
from .isolines import Isolines, trace
from .lens import Lens
from .meter import blur, metered
from .neighbours import nearest
from .palette import SHADES, Ground, Palette
from .paper_texture import PaperTexture
from .path_builder import PathBuilder
from .randomness import SeededRandom
from .style import BreathingStyle, GroundedStyle, Scene, Style
from .tracks import Tracks, follow, is_symmetric, lot

__all__ = [
    "NOBODY",
    "SHADES",
    "BreathingStyle",
    "Camera",
    "CanvasGrid",
    "Colour",
    "Dots",
    "Doubles",
    "Field",
    "Flags",
    "Floats",
    "Ground",
    "GroundedStyle",
    "Integers",
    "Isolines",
    "Layer",
    "Lens",
    "Mark",
    "Mesh",
    "Palette",
    "PaperTexture",
    "Params",
    "PathBuilder",
    "Paths",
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
    "decode",
    "eased",
    "eased_in_kernel",
    "encode",
    "follow",
    "from_hex",
    "from_oklab",
    "helper",
    "is_symmetric",
    "kernel",
    "lot",
    "metered",
    "nearest",
    "param",
    "resampled",
    "strongest",
    "suggest",
    "to_oklab",
    "trace",
    "uniform",
]
