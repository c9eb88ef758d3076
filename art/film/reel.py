"""A reel: every frame of one film, under one framing and one exposure."""

import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, lru_cache, partial

import numpy as np

from .. import progress
from ..arrays import Floats, Integers
from ..draw.camera import Camera, aim
from ..draw.easing import eased
from ..draw.look import Look, StyleLayer
from ..draw.meter import CELLS, Unmetered, reading
from ..draw.staging import staging
from ..errors import PetriError
from ..marks import Layer, Rect
from ..recording import Recording
from ..render.cost import Budget
from ..render.grid import Grid
from ..render.painter import Painter
from ..render.placement import Fitting, Room
from ..render.tone import quantise
from ..render.underlay import GroundPainter
from .breath import Breath
from .choice import designs_for
from .flow import Flow
from .frame_painter import FramePainter, Slot
from .growth import Growth
from .motion import FilmDesign, FilmPlan, Motion, Move
from .moves import CameraMove
from .straight import BUILT, BuildUp, PlainRun
from .tide import Tide

Sizer = Callable[[float], tuple[int, int]]
Longer = Callable[[int], Recording]
_DESIGNS: dict[str, type[Flow | PlainRun]] = {"flow": Flow, "run": PlainRun, "buildup": BuildUp}
_GROWING = ("growth", "ripple")
_STANDING = (*_GROWING, "breath")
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
        self.style_layers = look.drawn_layers
        frames, styles = look.view.frames_of(recording), [layer.style for layer in self.style_layers]
        names = designs_for(styles, recording, frames, motion)
        stage = staging(recording, frames, look.view)
        self.design_name = " and ".join(dict.fromkeys(names))
        trails = any(
            one.draws_history for one, name in zip(styles, names, strict=True) if name not in _STANDING
        )
        self.shutter = motion.shutter / count
        plan = FilmPlan(stage(recording), frames, motion, trails, self.shutter * motion.seconds)
        self.move, camera = self._framing(plan, names)
        self.designs, camera = self._designs(
            plan, names, camera, lru_cache(1)(lambda count: stage(longer(count)))
        )
        self.camera = camera
        frame = look.view.cut(camera.frame)
        size = pixels_for(frame.width / frame.height)
        screen = Room(Rect(0, 0, *size), Rect(0, 0, *size), 2)  # A side that is worked out is made even.
        placement = Fitting(motion.fit, look.view.is_cropped).placed(camera.fit(look.view), screen)
        self.grid, self.shown = placement.grid(*size), placement.window

        kept = {*names} <= {*_GROWING} and self.move.move == "none"
        finest = _FINEST_KEPT if kept else _FINEST
        factor = min(math.ceil(finest / self.grid.scale), max(2048 // max(self.grid.whole), 1))
        ground = GroundPainter(look.ground_colour, look.underlay(recording, camera), self.grid)
        self.painter = FramePainter(
            look.ground_colour,
            lru_cache(2)(lambda grid: ground.paint(grid, grid.whole)),
            camera.period,
            {} if {*names} <= {*_STANDING} else self._readings(),
            factor,
            self._cell(self.grid.scale * factor),
            {} if kept else None,
        )
        self.samples = 1
        timings = [
            design.sampler.timing for design in self.designs if isinstance(design, Flow | Tide | PlainRun)
        ]
        if timings and not trails:  # Trails are their own blur.
            smear = timings[0].pace * camera.scale * self.grid.scale * timings[0].shutter
            self.samples = min(max(math.ceil(smear / _STEP), 1), _MOST_SAMPLES)
        self.opening = 0.0

    @property
    def loops(self) -> bool:
        return self.design_name not in ("run", "buildup")

    def frame(self, index: int, bits: int = 8) -> Integers:
        """The sRGB levels of a frame: (rows, columns, 3). In a loop, frame `count` is frame 0."""
        phase = self.opening + index / self.count if self.loops else index / (self.count - 1)
        if self.design_name == "buildup" and phase >= BUILT:
            picture = self._settling(phase)
        else:
            picture = self._picture(phase, self.painter, self.grid)
            for sample in range(1, self.samples):
                picture += self._picture(
                    phase - self.shutter * sample / self.samples, self.painter, self.grid
                )
            if self.samples > 1:
                picture /= self.samples
        if self.shown != self.grid.whole:
            inside, shown = self.shown.within(self.grid.whole), picture
            picture = self.bare()
            picture[inside] = shown[inside]
        return quantise(picture, self.grid.whole, bits)

    def bare(self) -> Floats:
        """A frame with no marks."""
        return self.painter.paint({}, self.grid)

    def layers(self, phase: float, camera: Camera) -> dict[Slot, Layer]:
        """The marks at this share of the film, from the lowest up."""
        slots: dict[Slot, Layer] = {}
        budget = Budget(self.look.view.cut(camera.frame), camera.period)
        for layer, design in zip(self.style_layers, self.designs, strict=True):
            drawn = design.layers(phase, camera)
            budget.spend(drawn.values(), layer.called)
            slots.update(
                zip([(layer.number, role) for role in drawn], layer.faded(drawn.values()), strict=True)
            )
        return slots

    def _framing(self, plan: FilmPlan, names: list[str]) -> tuple[CameraMove, Camera]:
        recording, frames, motion, view = plan.recording, plan.frames, plan.motion, self.look.view
        camera = aim(recording, frames, view)
        # A layer that is drawn once cannot turn with the rest.
        fixed = any(name in _GROWING for name in names) or (
            "breath" in names and self.design_name != "breath"
        )
        if motion.move in ("sway", "orbit") and (not camera.lens or fixed):
            mend = "Add film=flow, or" if camera.lens else "It needs a 3D piece. For this one"
            raise PetriError(f"move={motion.move} cannot turn this film. {mend} use move=drift or move=zoom.")
        ends_on_still = fixed or self.design_name == "buildup"
        usual: Move = "sway" if camera.lens and not ends_on_still else "none"
        move = CameraMove(usual if motion.move == "auto" else motion.move, motion.travel)
        if ends_on_still and "flow" not in names:
            camera = aim(recording, self.look.shown(frames), view)
        elif camera.lens:
            camera = aim(recording, frames, view, move.turns)
        return move, camera

    def _designs(
        self, plan: FilmPlan, names: list[str], camera: Camera, longer: Longer
    ) -> tuple[list[FilmDesign], Camera]:
        """A tide plays a longer stretch than the window, and frames that for all layers."""
        both = list(zip(self.style_layers, names, strict=True))
        aim_at = partial(aim, view=self.look.view, turns=self.move.turns)
        tides = {one.number: Tide(plan, one, camera, longer, aim_at) for one, name in both if name == "tide"}
        camera = next((tide.camera for tide in tides.values()), camera)
        return [tides.get(one.number) or _design(name, plan, one, camera) for one, name in both], camera

    def _cell(self, scale: float) -> int:
        return max(round(scale * max(self.camera.frame.width, self.camera.frame.height) / CELLS), 1)

    def _picture(self, phase: float, painter: FramePainter, grid: Grid) -> Floats:
        # In a build-up, the camera comes home as the picture is finished.
        moment = float(eased(phase / BUILT)) if self.design_name == "buildup" else phase
        layers = self.layers(phase, self.move.camera(self.camera, moment))
        return painter.paint(layers, self.move.grid(grid, moment))

    def _settling(self, phase: float) -> Floats:
        """The last stretch of a build-up, in which the film's quicker painting gives way to the still's."""
        quick, still = self._built
        return still + (quick - still) * np.float32(min(2 * (1 - phase) / (1 - BUILT), 1))

    @cached_property
    def _built(self) -> tuple[Floats, Floats]:
        still = Painter(self.look.draw(self.recording), self.grid).paint()
        return self._picture(BUILT, self.painter, self.grid), still.astype(np.float32) / 255

    def _readings(self) -> dict[Slot, float]:
        """The exposure of each layer, from moments spread through the film, or from a build-up's end."""
        phases = (
            [1.0] if self.design_name == "buildup" else ((np.arange(_READINGS) + 0.5) / _READINGS).tolist()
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
        scale = _TRIAL_PIXELS / max(frame.width, frame.height)
        grid = Grid.over(frame, math.ceil(frame.width * scale), math.ceil(frame.height * scale))
        plates = None if self.painter.plates is None else dict[Slot, Floats]()
        return replace(self.painter, factor=1, cell=self._cell(grid.scale), plates=plates), grid

    def _change(self, phase: float) -> float:
        """How much the picture has changed since the frame before."""
        now, before = (self._picture(at, *self._trial_painter) for at in (phase, phase - 1 / self.count))
        return float(np.abs(now - before).mean())

    def choose_opening(self) -> None:
        """Start the loop at a moment that is neither busier nor calmer than most."""
        phases = np.arange(_TRIALS) / _TRIALS
        changes = [self._change(phase) for phase in progress.track(phases, "rehearsing", _TRIALS)]
        self.opening = float(phases[np.argsort(changes, kind="stable")[_TRIALS // 2]])


def _design(name: str, plan: FilmPlan, layer: StyleLayer, camera: Camera) -> FilmDesign:
    if name in _GROWING:
        return Growth(plan, layer, camera, traced=name == "growth")
    return Breath(plan, layer, camera) if name == "breath" else _DESIGNS[name](plan, layer)


def reel_for(
    recording: Recording, look: Look, motion: Motion, count: int, pixels_for: Sizer, longer: Longer
) -> Reel:
    """`pixels_for` sizes a shape of frame. `longer` gives the run with at least so many frames."""
    reel = Reel(recording, look, motion, count, pixels_for, longer)
    if reel.loops:
        reel.choose_opening()
    return reel
