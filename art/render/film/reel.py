"""A reel: every frame of one film, under one framing and one exposure."""

import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ... import progress
from ...errors import PetriError
from ...recording import Recording
from ..camera import aim
from ..grid import Grid
from ..meter import CELLS, Unmetered, reading
from ..painter import Painter
from ..style import Look
from ..tone import quantise
from .darkroom import Darkroom
from .flow import Flow
from .motion import Motion, unfolds
from .moves import Dolly
from .straight import BUILT, BuildUp, Run
from .takes import Role
from .tide import Tide

_DESIGNS: dict[str, type[Flow | Run]] = {"flow": Flow, "run": Run, "buildup": BuildUp}
_FINEST = 700
"""Films with fewer pixels to the canvas unit are painted finer and averaged."""
_READINGS = 5
_STEP, _MOST_SAMPLES = 1.5, 6
"""Motion blur takes a sample for each so many pixels that a body crosses, up to a limit."""


class Reel:
    def __init__(
        self,
        recording: Recording,
        look: Look,
        motion: Motion,
        count: int,
        pixels_for: Callable[[float], tuple[int, int]],
        longer: Callable[[int], Recording],
    ) -> None:
        """`pixels_for` sizes a shape of frame. `longer` gives the run with at least so many frames."""
        frames = look.view.frames_of(recording)
        trails = len(look.style.shown(range(9))) > 1
        self.recording, self.look, self.count = recording, look, count
        self.form = motion.film
        if self.form == "loop":
            self.form = "flow" if unfolds(recording, frames) and motion.tempo is None else "tide"
        camera = aim(recording, look.style.shown(frames) if self.form == "buildup" else frames, look.view)
        if motion.move in ("sway", "orbit") and not camera.lens:
            raise PetriError(
                f"move={motion.move} needs a 3D piece. For this one use move=drift or move=zoom."
            )
        self.design: Flow | Tide | Run
        if self.form == "tide":
            self.design = tide = Tide(recording, frames, look, motion, trails, camera, longer)
            camera = aim(tide.recording, tide.frames, look.view)
            tide.chart(camera)
        else:
            design = _DESIGNS[self.form]
            self.design = design(recording, frames, look, motion, trails)
        self.shutter = motion.shutter / count
        self.camera = replace(camera, shutter=self.shutter * motion.seconds * self.design.tempo)
        sways = camera.lens and self.form != "buildup"
        self.dolly = Dolly(
            ("sway" if sways else "none") if motion.move == "auto" else motion.move, motion.travel
        )

        frame = look.view.cut(camera.frame)
        self.grid = Grid.over(frame, *pixels_for(frame.width / frame.height), camera.period is not None)
        factor = min(math.ceil(_FINEST / self.grid.scale), max(2048 // max(self.grid.whole), 1))
        cell = round(self.grid.scale * factor * max(camera.frame.width, camera.frame.height) / CELLS)
        ground = look.palette.ground(look.style.on)
        self.darkroom = Darkroom(ground, camera.period, self._readings(), factor, max(cell, 1))
        smear = self.design.stage.pace * camera.scale * self.grid.scale * (self.camera.shutter or 0)
        self.samples = 1 if trails else min(max(math.ceil(smear / _STEP), 1), _MOST_SAMPLES)

    @property
    def loops(self) -> bool:
        return self.form in ("flow", "tide")

    def frame(self, index: int, bits: int = 8) -> NDArray[Any]:
        """The sRGB levels of a frame: (rows, columns, 3). In a loop, frame `count` is frame 0."""
        phase = index % self.count / self.count if self.loops else index / max(self.count - 1, 1)
        if self.form == "buildup" and (phase >= BUILT or self.count == 1):
            picture = self._settling(1 if self.count == 1 else (phase - BUILT) / (1 - BUILT))
        else:
            picture = self._picture(phase)
            for sample in range(1, self.samples):
                picture += self._picture(phase - self.shutter * sample / self.samples)
            if self.samples > 1:
                picture /= self.samples
        return quantise(picture, self.grid.whole, bits)

    def _picture(self, phase: float) -> NDArray[np.float32]:
        layers = self.design.layers(phase, self.dolly.camera(self.camera, phase))
        return self.darkroom.paint(layers, self.dolly.grid(self.grid, phase))

    def _settling(self, share: float) -> NDArray[np.float32]:
        """The last stretch of a build-up, in which the film's quicker painting gives way to the still's."""
        quick, still = self._built
        return quick + (still - quick) * np.float32(min(2 * share, 1))

    @cached_property
    def _built(self) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        still = Painter(self.look.draw(self.recording), self.grid).paint()
        return self._picture(BUILT), still / np.float32(255)

    def _readings(self) -> dict[Role, float]:
        """The exposure of each layer, from moments spread through the film, or from a build-up's end."""
        phases = [1.0] if self.form == "buildup" else ((np.arange(_READINGS) + 0.5) / _READINGS).tolist()
        found = defaultdict(list)
        for phase in progress.track(phases, "metering", len(phases)):
            camera = self.dolly.camera(self.camera, phase)
            for role, layer in self.design.layers(phase, camera).items():
                if isinstance(layer, Unmetered) and (density := reading(layer, camera)):
                    found[role].append(density)
        return {role: float(np.median(densities)) for role, densities in found.items()}
