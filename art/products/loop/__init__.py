"""A loop: one film of one recipe."""

from .film import Film, make_film, make_loop
from .settings import LoopSettings

__all__ = ["Film", "LoopSettings", "make_film", "make_loop"]
