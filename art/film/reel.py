"""A reel: every frame of one film, under one framing and one exposure."""

import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import progress
from ..draw.camera import Camera, aim
from ..draw.easing import eased
from ..draw.meter import CELLS, Unmetered, reading
from ..draw.style import Look
from ..errors import PetriError
from ..recording import Recording
from ..render.grid import Grid
from ..render.painter import Painter
from ..render.tone import quantise
from ..styles.shared.trails import TrailStyle
from .breath import Breath
from .choice import design_for
from .darkroom import Darkroom
from .flow import Flow
from .growth import Growth
from .motion import Motion, Move
from .moves import Dolly
from .straight import BUILT, BuildUp, Run
from .takes import Role
from .tide import Tide

Sizer = Callable[[float], tuple[int, int]]
Longer = Callable[[int], Recording]
_DESIGNS: dict[str, type[Flow | Run]] = {"flow": Flow, "run": Run, "buildup": BuildUp}
_FINEST, _FINEST_KEPT = 700, 1000
"""Films with fewer pixels to the canvas unit are painted finer and averaged; more so if plates are kept."""
_READINGS = 5
_TRIALS, _TRIAL_PIXELS = 9, 360
_STEP, _MOST_SAMPLES = 1.5, 6
"""Motion blur takes a sample for each so many pixels that a body crosses, up to a limit."""


class Reel:
    def __init__(
        self,
        recording: Recording,
        look: Look,
        motion: Motion,
        count: int,
        pixels_for: Sizer,
        longer: Longer,
    ) -> None:
        self.recording, self.look, self.count = recording, look, count
        self.trails = len(look.style.shown(range(9))) > 1 or not look.style.GROWS
        self.form, self.design, camera = self._planned(motion, longer)
        self.shutter = motion.shutter / count
        self.camera = replace(camera, shutter=self.shutter * motion.seconds * self.design.tempo)
        frame = look.view.cut(camera.frame)
        self.grid = Grid.over(frame, *pixels_for(frame.width / frame.height), camera.period is not None)

        kept = self.form == "growth" and self.dolly.move == "none"
        finest = _FINEST_KEPT if kept else _FINEST
        factor = min(math.ceil(finest / self.grid.scale), max(2048 // max(self.grid.whole), 1))
        self.darkroom = Darkroom(
            look.palette.ground(look.style.on),
            camera.period,
            {} if self.form in ("growth", "breath") else self._readings(),
            factor,
            self._cell(self.grid.scale * factor),
            {} if kept else None,
        )
        self.samples = 1
        if not (self.trails or isinstance(self.design, Growth | Breath)):  # Trails are their own blur.
            smear = self.design.stage.pace * camera.scale * self.grid.scale * (self.camera.shutter or 0)
            self.samples = min(max(math.ceil(smear / _STEP), 1), _MOST_SAMPLES)
        self.opening = 0.0

    @property
    def loops(self) -> bool:
        return self.form in ("flow", "tide", "growth", "breath")

    def frame(self, index: int, bits: int = 8) -> NDArray[Any]:
        """The sRGB levels of a frame: (rows, columns, 3). In a loop, frame `count` is frame 0."""
        phase = self.opening + index / self.count if self.loops else index / (self.count - 1)
        if self.form == "buildup" and phase >= BUILT:
            picture = self._settling(phase)
        else:
            picture = self._picture(phase, self.darkroom, self.grid)
            for sample in range(1, self.samples):
                picture += self._picture(
                    phase - self.shutter * sample / self.samples, self.darkroom, self.grid
                )
            if self.samples > 1:
                picture /= self.samples
        return quantise(picture, self.grid.whole, bits)

    def _planned(
        self, motion: Motion, longer: Longer
    ) -> tuple[str, Breath | Flow | Growth | Tide | Run, Camera]:
        recording, look = self.recording, self.look
        form: str = motion.film
        frames = look.view.frames_of(recording)
        camera = aim(recording, frames, look.view)
        if form == "loop":
            form = "tide" if motion.tempo else design_for(recording, frames, look, camera, self.trails)
        if motion.tempo and form != "tide":
            raise PetriError(
                f"film={form} fits view.window into seconds=, so it takes no tempo=. Leave it out."
            )
        if motion.move in ("sway", "orbit") and (not camera.lens or form == "growth"):
            mend = "Add film=flow, or" if camera.lens else "It needs a 3D piece. For this one"
            raise PetriError(f"move={motion.move} cannot turn this film. {mend} use move=drift or move=zoom.")
        ends_on_still = form in ("buildup", "growth")
        usual: Move = "sway" if camera.lens and not ends_on_still else "none"
        self.dolly = Dolly(usual if motion.move == "auto" else motion.move, motion.travel)
        if ends_on_still:
            camera = aim(recording, look.style.shown(frames), look.view)
        elif camera.lens:
            camera = aim(recording, frames, look.view, self.dolly.turns)
        if form == "growth":
            return form, Growth(recording, frames, look, motion, camera), camera
        if form == "breath":
            return form, Breath(recording, frames, look, motion, camera), camera
        if form == "tide":
            tide = Tide(recording, frames, look, motion, self.trails, camera, longer, self.dolly.turns)
            return form, tide, tide.camera
        return form, _DESIGNS[form](recording, frames, look, motion, self.trails), camera

    def _cell(self, scale: float) -> int:
        return max(round(scale * max(self.camera.frame.width, self.camera.frame.height) / CELLS), 1)

    def _picture(self, phase: float, darkroom: Darkroom, grid: Grid) -> NDArray[np.float32]:
        # In a build-up, the camera comes home as the picture is finished.
        moment = float(eased(phase / BUILT)) if self.form == "buildup" else phase
        layers = self.design.layers(phase, self.dolly.camera(self.camera, moment))
        return darkroom.paint(layers, self.dolly.grid(grid, moment))

    def _settling(self, phase: float) -> NDArray[np.float32]:
        """The last stretch of a build-up, in which the film's quicker painting gives way to the still's."""
        quick, still = self._built
        return still + (quick - still) * np.float32(min(2 * (1 - phase) / (1 - BUILT), 1))

    @cached_property
    def _built(self) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        still = Painter(self.look.draw(self.recording), self.grid).paint()
        return self._picture(BUILT, self.darkroom, self.grid), still / np.float32(255)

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

    @cached_property
    def _rehearsal(self) -> tuple[Darkroom, Grid]:
        """Small pictures, the same whatever the size of the film."""
        frame = self.look.view.cut(self.camera.frame)
        scale = _TRIAL_PIXELS / max(frame.width, frame.height)
        grid = Grid.over(frame, math.ceil(frame.width * scale), math.ceil(frame.height * scale))
        plates: Any = None if self.darkroom.plates is None else {}
        return replace(self.darkroom, factor=1, cell=self._cell(grid.scale), plates=plates), grid

    def _changes(self, phase: float, *steps: float) -> list[float]:
        """How much the picture has changed in each of these shares of the loop before `phase`."""
        now = self._picture(phase, *self._rehearsal)
        return [float(np.abs(now - self._picture(phase - step, *self._rehearsal)).mean()) for step in steps]

    def flickers(self) -> bool:
        """Whether the picture changes nearly as much in an instant as in a frame, as marks do that jump."""
        instant, frame = self._changes(0.5, 1 / 2400, 1 / 300)
        return instant > 0.55 * frame

    def cut_open(self) -> None:
        """Start the loop at a moment that is neither busier nor calmer than most."""
        phases = np.arange(_TRIALS) / _TRIALS
        changes = [
            self._changes(phase, 1 / self.count)[0] for phase in progress.track(phases, "rehearsing", _TRIALS)
        ]
        self.opening = float(phases[np.argsort(changes, kind="stable")[_TRIALS // 2]])


def reel_for(
    recording: Recording, look: Look, motion: Motion, count: int, pixels_for: Sizer, longer: Longer
) -> Reel:
    """`pixels_for` sizes a shape of frame. `longer` gives the run with at least so many frames."""
    reel = Reel(recording, look, motion, count, pixels_for, longer)
    free = motion.film == "loop" and not motion.tempo and motion.move not in ("sway", "orbit")
    if (
        free
        and reel.trails
        and reel.form not in ("growth", "breath")
        and not isinstance(look.style, TrailStyle)
        and reel.flickers()
    ):
        reel = Reel(recording, look, motion.model_copy(update={"film": "growth"}), count, pixels_for, longer)
    if reel.loops:
        reel.cut_open()
    return reel
