"""The bodies that live in a recording. The package can be called: `art.organisms(recording)` is `find`."""

import sys
from types import ModuleType

from .bodies import Bodies, bodies_in
from .clumps import DUST
from .finding import find
from .organism import Organ, Organism, Organisms
from .scales import Scales, pulls_at, scales_of

__all__ = [
    "DUST",
    "Bodies",
    "Organ",
    "Organism",
    "Organisms",
    "Scales",
    "bodies_in",
    "find",
    "pulls_at",
    "scales_of",
]


class _CallablePackage(ModuleType):
    __call__ = staticmethod(find)


sys.modules[__name__].__class__ = _CallablePackage
