"""A reel: every frame of one film, under one framing and one exposure."""

import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from typing import cast

import numpy as np

from .. import progress
from ..arrays import Doubles, Floats, Integers
from ..draw.camera import Camera, aim
from ..draw.easing import eased
from ..draw.look import Look, StyleLayer
from ..draw.meter import CELLS, Unmetered, reading
from ..draw.staging import staging
from ..errors import PetriError
from ..marks import Layer, Rect
from ..recipe import MOST_STEPS
from ..recording import Recording
from ..render.cost import Budget
from ..render.grid import Grid
from ..render.painter import Painter
from ..render.placement import Fitting, Placement, Room
from ..render.tone import quantise
from ..render.underlay import GroundPainter
from .becoming import Becoming, from_the_start
from .breath import Breath
from .choice import designs_for
from .dust import Dust
from .flow import Flow
from .frame_painter import FramePainter, Slot
from .growth import Growth
from .jitter import steadied
from .living import LIVING, Means, beat_of, living_take
from .metamorphosis import metamorphosis
from .motion import Design, FilmDesign, FilmPlan, Motion, Move, Simulate
from .moves import CameraMove
from .opening import pulsing_opening, steady_opening
from .straight import BUILT, BuildUp, PlainRun
from .takes import Playback, Take
from .tide import Tide
from .tracking import pans

Sizer = Callable[[float], tuple[int, int]]
_DESIGNS: dict[str, type[Flow | PlainRun]] = {"flow": Flow, "run": PlainRun, "buildup": BuildUp}
_DUST: Slot = (-1, ("paint", 0))
_GROWING = ("growth", "ripple")
_STANDING = (*_GROWING, "breath")
_ENDING_ON_STILL = ("buildup", "becoming")
_NARROWER = 1.3
"""A screen that differs in shape from a walled world by more than this factor shows a part of it."""
_FINEST, _FINEST_KEPT = 700, 1000
"""Films with fewer pixels to the canvas unit are painted finer and averaged; more so if plates are kept."""
_READINGS = 5
_TRIAL_PIXELS = 360
_OPENING = 1.0
"""Seconds."""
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
        simulate: Simulate,
    ) -> None:
        self.recording, self.look, self.count, self.motion = recording, look, count, motion
        self.style_layers, self._pixels_for = look.drawn_layers, pixels_for
        frames, styles = look.view.frames_of(recording), [layer.style for layer in self.style_layers]
        names = designs_for(styles, recording, frames, motion, look.view.follow is not None)
        if motion.film == "becoming":
            recording, frames = from_the_start(recording, frames, simulate)
        elif {*names} <= {*LIVING} and not motion.tempo:
            recording, frames = steadied(recording, frames)
        stage = staging(recording, frames, look.view)
        self.design_name = " and ".join(dict.fromkeys(names))
        trails = any(
            one.draws_history for one, name in zip(styles, names, strict=True) if name not in _STANDING
        )
        self.shutter = motion.shutter / count
        plan = FilmPlan(stage(recording), frames, motion, trails, self.shutter * motion.seconds)
        self.move, camera = self._framing(plan, names)
        means = Means(
            lru_cache(1)(lambda count: stage(_longer(recording, count, simulate))),
            lambda recipe: stage(simulate(recipe)),
            partial(aim, view=look.view, turns=self.move.turns),
            self._filmed,
        )
        self.take: Take | None = None
        if motion.film == "metamorphosis":
            self.take = metamorphosis(plan, look.view, means)
        elif design := next((name for name in names if name in LIVING), None):
            expected = motion.film == design or bool(camera.following or beat_of(recording))
            self.take = living_take(design, expected, plan, camera, means)
            names = [self.take.design if name == design else name for name in names]
            self.design_name = " and ".join(dict.fromkeys(names))
        self.designs, camera = self._designs(plan, names, camera, means)
        self.camera = camera
        roams = self.take is not None and self._roams(camera)
        placement, size = self._placed(camera, roams)
        self.grid, self.shown = placement.grid(*size), placement.window
        self.pans: Doubles | None = None
        if self.take and roams:
            take, window = self.take, self.grid.rect_of(self.grid.whole)
            ease = 0.5 * len(take.frames) / take.seconds
            self.pans = pans(take.recording, take.frames, camera, placement.frame, window, ease)

        self.dust = None
        if self.take:
            shown = self.grid.rect_of(self.shown).grown(0.1 * (self.move.move != "none"))
            self.dust = Dust.of(self.take, shown, motion.dust, look)

        kept = {*names} <= {*_GROWING} and self.move.move == "none"
        finest = _FINEST_KEPT if kept else _FINEST
        factor = min(math.ceil(finest / self.grid.scale), max(2048 // max(self.grid.whole), 1))
        ground = GroundPainter(
            look.ground_colour, None if motion.transparent else look.underlay(recording, camera), self.grid
        )
        self.painter = FramePainter(
            look.ground_colour,
            lru_cache(2)(lambda grid: ground.paint(grid, grid.whole)),
            camera.period,
            {} if {*names} <= {*_STANDING} else self._readings(),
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
        if timings and not trails:  # Trails are their own blur.
            smear = timings[0].pace * camera.scale * self.grid.scale * timings[0].shutter
            self.samples = min(max(math.ceil(smear / _STEP), 1), _MOST_SAMPLES)
        self.opening = 0.0

    @property
    def loops(self) -> bool:
        return self.design_name not in ("run", *_ENDING_ON_STILL)

    @property
    def period(self) -> int:
        """After so many frames, the same ones come again."""
        cycles = (one.cycles if isinstance(one, Breath) else 1 for one in self.designs)
        return self.count // math.gcd(self.count, *cycles) if self.move.move == "none" else self.count

    @property
    def chosen(self) -> Design:
        """What a file keeps as `design`. Where no layer moved, the choice is still open."""
        if self.motion.film != "loop" or all(isinstance(one, Growth | Breath) for one in self.designs):
            return self.motion.design
        return cast(Design, self.take.design if self.take else "by_style")

    def frame(self, index: int, bits: int = 8) -> Integers:
        """The sRGB levels of a frame: (rows, columns, 3), or 4 with alpha. In a loop, frame `count` is 0."""
        phase = self.opening + index % self.period / self.count if self.loops else index / (self.count - 1)
        if self.design_name in _ENDING_ON_STILL and phase >= BUILT:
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

    def layers(self, phase: float, camera: Camera) -> dict[Slot, Layer]:
        """The marks at this share of the film, from the lowest up."""
        slots: dict[Slot, Layer] = {_DUST: self.dust.layer(phase, camera)} if self.dust else {}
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
        ends_on_still = fixed or self.design_name in _ENDING_ON_STILL
        usual: Move = "sway" if camera.lens and not ends_on_still else "none"
        move = CameraMove(usual if motion.move == "auto" else motion.move, motion.travel)
        if ends_on_still and "flow" not in names:
            camera = aim(recording, self.look.shown(frames), view)
        elif camera.lens:
            camera = aim(recording, frames, view, move.turns)
        return move, camera

    def _designs(
        self, plan: FilmPlan, names: list[str], camera: Camera, means: Means
    ) -> tuple[list[FilmDesign], Camera]:
        """A tide or a take plays another stretch than the window, and frames that for all layers."""
        both, take = list(zip(self.style_layers, names, strict=True)), self.take
        tides = {
            one.number: Tide(plan, one, camera, means.longer, means.aim_at)
            for one, name in both
            if name == "tide"
        }
        framing = take.camera if take else next((tide.camera for tide in tides.values()), camera)
        # A layer that stands still draws the window, so it follows by the window's poses.
        standing = replace(framing, following=camera.following) if take else framing

        def design(layer: StyleLayer, name: str) -> FilmDesign:
            if take and name == take.design:
                return Playback(take, plan, layer)
            if name == "becoming":
                return Becoming(plan, layer, framing, means.shown(framing).grown(-self.look.view.margin))
            return tides.get(layer.number) or _design(name, plan, layer, standing)

        return [design(*pair) for pair in both], framing

    def _placed(self, camera: Camera, roams: bool) -> tuple[Placement, tuple[int, int]]:
        view = self.look.view
        size = self._pixels_for(view.cut(camera.frame).width / view.cut(camera.frame).height)
        screen = Room(Rect(0, 0, *size), Rect(0, 0, *size), 2)  # A side that is worked out is made even.
        fitting = Fitting("fill" if roams else self.motion.fit, view.is_cropped)
        return fitting.placed(camera.fit(view), screen), size

    def _roams(self, camera: Camera) -> bool:
        """Whether the screen is filled with a part of a walled world, and moves over it with the life."""
        view, walled = self.look.view, self.recording.world.boundary == "bounce"
        if not walled or camera.following or camera.lens or view.is_cropped or self.motion.fit != "auto":
            return False
        shape = camera.frame.width / camera.frame.height
        width, height = self._pixels_for(shape)
        return shape > _NARROWER * width / height and width <= height

    def _filmed(self, camera: Camera) -> Rect:
        placement, size = self._placed(camera, False)
        grid = placement.grid(*size)
        return grid.rect_of(grid.whole)

    def _cell(self, scale: float) -> int:
        return max(round(scale * max(self.camera.frame.width, self.camera.frame.height) / CELLS), 1)

    def _picture(self, phase: float, painter: FramePainter, grid: Grid) -> Floats:
        # In a build-up, the camera comes home as the picture is finished.
        moment = float(eased(phase / BUILT)) if self.design_name in _ENDING_ON_STILL else phase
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
            if self.design_name in _ENDING_ON_STILL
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


def _design(name: str, plan: FilmPlan, layer: StyleLayer, camera: Camera) -> FilmDesign:
    if name in _GROWING:
        return Growth(plan, layer, camera, traced=name == "growth")
    return Breath(plan, layer, camera) if name == "breath" else _DESIGNS[name](plan, layer)


def _longer(recording: Recording, frames: int, simulate: Simulate) -> Recording:
    """The same run, carried on to at least so many frames."""
    if frames <= len(recording):
        return recording
    steps = (frames - 1) * recording.recipe.every
    if steps > MOST_STEPS:
        raise PetriError(
            f"This film needs {steps:,} steps; the limit is {MOST_STEPS:,}. Lower tempo= or seconds=."
        )
    return simulate(recording.recipe.model_copy(update={"steps": steps}))


def reel_for(
    recording: Recording, look: Look, motion: Motion, count: int, pixels_for: Sizer, simulate: Simulate
) -> Reel:
    """`pixels_for` sizes a shape of frame. `simulate` is for designs that need more of the run."""
    reel = Reel(recording, look, motion, count, pixels_for, simulate)
    if reel.loops:
        reel.choose_opening()
    return reel
