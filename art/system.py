"""What a system of your own is written with. docs/plugins.md shows how.

The maths and the random numbers here give the same bits on every machine. NumPy's sines do not.
"""

from .arrays import Doubles, Floats, Integers
from .errors import PetriError
from .jit import helper, kernel
from .params import Params, param
from .recording import NOBODY, World
from .seeds import stream_key, uniform
from .sim.frame_system import FrameSystem, State
from .sim.portable import TAU, chance, cos_turns, cube_root, log, normal, sin_turns

__all__ = [
    "NOBODY",
    "TAU",
    "Doubles",
    "Floats",
    "FrameSystem",
    "Integers",
    "Params",
    "PetriError",
    "State",
    "World",
    "chance",
    "cos_turns",
    "cube_root",
    "helper",
    "kernel",
    "log",
    "normal",
    "param",
    "sin_turns",
    "stream_key",
    "uniform",
]
