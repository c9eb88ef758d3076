"""A reel: every frame of one film in pixels, under one exposure."""

import math
from collections import defaultdict
from dataclasses import replace
from functools import cached_property, lru_cache

import numpy as np

from .. import progress
from ..arrays import Floats, Integers
from ..draw.easing import eased
from ..draw.look import Look
from ..draw.meter import CELLS, Unmetered, reading
from ..recording import Recording
from ..render.grid import Grid
from ..render.painter import Painter
from ..render.tone import quantise
from ..render.underlay import GroundPainter
from .film_marks import ENDING_ON_STILL, GROWING, STANDING, FilmMarks
from .flow import Flow
from .frame_painter import FramePainter, Slot
from .motion import Motion, Simulate
from .opening import pulsing_opening, steady_opening
from .screen import Sizer
from .straight import BUILT, PlainRun
from .takes import Playback
from .tide import Tide

_FINEST, _FINEST_KEPT = 700, 1000
"""Films with fewer pixels to the canvas unit are painted finer and averaged; more so if plates are kept."""
_READINGS = 5
_TRIAL_PIXELS = 360
_OPENING = 1.0
"""Seconds."""
_STEP, _MOST_SAMPLES = 1.5, 6
"""Motion blur takes a sample for each so many pixels that a body crosses, up to a limit."""


class Reel(FilmMarks):
    def __post_init__(self) -> None:
        super().__post_init__()
        look, motion, names, camera = self.look, self.motion, self.design_names, self.camera
        kept = {*names} <= {*GROWING} and self.move.move == "none"
        finest = _FINEST_KEPT if kept else _FINEST
        factor = min(math.ceil(finest / self.grid.scale), max(2048 // max(self.grid.whole), 1))
        ground = GroundPainter(
            look.ground_colour,
            None if motion.transparent else look.underlay(self.recording, camera),
            self.grid,
        )
        self.painter = FramePainter(
            look.ground_colour,
            lru_cache(2)(lambda grid: ground.paint(grid, grid.whole)),
            camera.period,
            {} if {*names} <= {*STANDING} else self._readings(),
            factor,
            self._cell(self.grid.scale * factor),
            motion.transparent,
        )
        self.samples = 1
        timings = [
            design.sampler.timing
            for design in self.designs
            if isinstance(design, Flow | Tide | PlainRun | Playback)
        ]
        if timings and not self.trails:  # Trails are their own blur.
            smear = timings[0].pace * camera.scale * self.grid.scale * timings[0].shutter
            self.samples = min(max(math.ceil(smear / _STEP), 1), _MOST_SAMPLES)
        self.opening = 0.0

    def frame(self, index: int, bits: int = 8) -> Integers:
        """The sRGB levels of a frame: (rows, columns, 3), or 4 with alpha. In a loop, frame `count` is 0."""
        phase = self.opening + index % self.period / self.count if self.loops else index / (self.count - 1)
        if self.design_name in ENDING_ON_STILL and phase >= BUILT:
            picture = self._settling(phase)
        else:
            picture = self._picture(phase, self.painter, self.grid)
            for sample in range(1, self.samples):
                picture += self._picture(
                    phase - self.shutter * sample / self.samples, self.painter, self.grid
                )
            if self.samples > 1:
                picture /= self.samples
            picture = self.painter.finished(picture)
        if self.shown != self.grid.whole:
            inside, shown = self.shown.within(self.grid.whole), picture
            picture = self.bare()
            picture[inside] = shown[inside]
        return quantise(picture, self.grid.whole, bits)

    def bare(self) -> Floats:
        """A frame with no marks."""
        return self.painter.finished(self.painter.paint({}, self.grid))

    def _cell(self, scale: float) -> int:
        return max(round(scale * max(self.camera.frame.width, self.camera.frame.height) / CELLS), 1)

    def _picture(self, phase: float, painter: FramePainter, grid: Grid) -> Floats:
        # In a build-up, the camera comes home as the picture is finished.
        moment = float(eased(phase / BUILT)) if self.design_name in ENDING_ON_STILL else phase
        layers = self.layers(phase, self.move.camera(self.camera, moment))
        if self.take and self.pans is not None:
            across, down = self.take.between(self.pans, phase).tolist()
            grid = Grid(grid.left + across, grid.top + down, grid.scale, grid.width, grid.height)
        return painter.paint(layers, self.move.grid(grid, moment))

    def _settling(self, phase: float) -> Floats:
        """The last stretch of a build-up, in which the film's quicker painting gives way to the still's."""
        quick, still = self._built
        return still + (quick - still) * np.float32(min(2 * (1 - phase) / (1 - BUILT), 1))

    @cached_property
    def _built(self) -> tuple[Floats, Floats]:
        still = Painter(self.look.draw(self.recording), self.grid, self.motion.transparent).paint()
        quick = self.painter.finished(self._picture(BUILT, self.painter, self.grid))
        return quick, (still / 255).astype(np.float32)

    def _readings(self) -> dict[Slot, float]:
        """The exposure of each layer, from moments spread through the film, or from a build-up's end."""
        phases = (
            [1.0]
            if self.design_name in ENDING_ON_STILL
            else ((np.arange(_READINGS) + 0.5) / _READINGS).tolist()
        )
        found = defaultdict(list)
        for phase in progress.track(phases, "metering", len(phases)):
            camera = self.move.camera(self.camera, phase)
            for slot, layer in self.layers(phase, camera).items():
                if isinstance(layer, Unmetered) and (density := reading(layer, camera)):
                    found[slot].append(density)
        return {slot: float(np.median(densities)) for slot, densities in found.items()}

    @cached_property
    def _trial_painter(self) -> tuple[FramePainter, Grid]:
        """Small pictures, the same whatever the size of the film."""
        frame = self.look.view.cut(self.camera.frame)
        if self.pans is not None:
            frame = self.grid.rect_of(self.grid.whole)
        scale = _TRIAL_PIXELS / max(frame.width, frame.height)
        grid = Grid.over(frame, math.ceil(frame.width * scale), math.ceil(frame.height * scale))
        return replace(self.painter, factor=1, cell=self._cell(grid.scale)), grid

    def _change(self, phase: float) -> float:
        """How much the picture has changed since the frame before."""
        now, before = (self._picture(at, *self._trial_painter) for at in (phase, phase - 1 / self.count))
        return float(np.abs(now - before)[..., :3].mean())

    def choose_opening(self) -> None:
        """Start the loop at a moment that is neither busier nor calmer than most."""
        if self.design_name == "metamorphosis":  # It opens on the first being.
            self.opening = steady_opening(self._change, _OPENING / self.motion.seconds)
        elif self.take:
            self.opening = pulsing_opening(self._change, 1 / self.take.laps)
        else:
            self.opening = steady_opening(self._change, 1)


def reel_for(
    recording: Recording, look: Look, motion: Motion, count: int, pixels_for: Sizer, simulate: Simulate
) -> Reel:
    """`pixels_for` sizes a shape of frame. `simulate` is for designs that need more of the run."""
    reel = Reel(recording, look, motion, count, pixels_for, simulate)
    if reel.loops:
        reel.choose_opening()
    return reel
