"""The marks of a film at any moment: a design for each layer of its look, under one camera."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import cast

from ..arrays import Doubles
from ..draw.camera import Camera, aim
from ..draw.look import Look, StyleLayer
from ..draw.staging import staging
from ..errors import PetriError
from ..marks import Layer
from ..recipe import MOST_STEPS
from ..recording import Recording
from ..render.cost import Budget
from .becoming import Becoming, from_the_start
from .breath import Breath
from .choice import designs_for
from .dust import Dust
from .flow import Flow
from .frame_painter import Slot
from .growth import Growth
from .jitter import steadied
from .living import LIVING, Means, beat_of, living_take
from .metamorphosis import metamorphosis
from .motion import Design, FilmDesign, FilmPlan, Motion, Move, Simulate
from .moves import CameraMove
from .screen import Screen, Sizer
from .straight import BuildUp, PlainRun
from .takes import Playback, Take
from .tide import Tide
from .tracking import pans

_DESIGNS: dict[str, type[Flow | PlainRun]] = {"flow": Flow, "run": PlainRun, "buildup": BuildUp}
_DUST: Slot = (-1, ("paint", 0))
GROWING = ("growth", "ripple")
STANDING = (*GROWING, "breath")
ENDING_ON_STILL = ("buildup", "becoming")


@dataclass(eq=False)
class FilmMarks:
    recording: Recording
    look: Look
    motion: Motion
    count: int
    pixels_for: Sizer
    simulate: Simulate

    def __post_init__(self) -> None:
        recording, look, motion, simulate = self.recording, self.look, self.motion, self.simulate
        self.style_layers, screen = look.drawn_layers, Screen(self.pixels_for, look.view, motion.fit)
        frames, styles = look.view.frames_of(recording), [layer.style for layer in self.style_layers]
        names = designs_for(styles, recording, frames, motion, look.view.follow is not None)
        if motion.film == "becoming":
            recording, frames = from_the_start(recording, frames, simulate)
        elif {*names} <= {*LIVING} and not motion.tempo:
            recording, frames = steadied(recording, frames)
        stage = staging(recording, frames, look.view)
        self.design_names = names
        self.trails = any(
            one.draws_history for one, name in zip(styles, names, strict=True) if name not in STANDING
        )
        self.shutter = motion.shutter / self.count
        plan = FilmPlan(stage(recording), frames, motion, self.trails, self.shutter * motion.seconds)
        self.move, camera = self._framing(plan, names)
        means = Means(
            lru_cache(1)(lambda count: stage(_longer(recording, count, simulate))),
            lambda recipe: stage(simulate(recipe)),
            partial(aim, view=look.view, turns=self.move.turns),
            screen.shown,
        )
        self.take: Take | None = None
        if motion.film == "metamorphosis":
            self.take = metamorphosis(plan, look.view, means)
        elif design := next((name for name in names if name in LIVING), None):
            expected = motion.film == design or bool(camera.following or beat_of(recording))
            self.take = living_take(design, expected, plan, camera, means)
            self.design_names = names = [self.take.design if name == design else name for name in names]
        self.designs, camera = self._designs(plan, names, camera, means)
        self.camera = camera
        roams = bool(self.take) and recording.world.boundary == "bounce" and screen.is_too_narrow(camera)
        placement, size = screen.placed(camera, roams)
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

    @property
    def design_name(self) -> str:
        return " and ".join(dict.fromkeys(self.design_names))

    @property
    def loops(self) -> bool:
        return self.design_name not in ("run", *ENDING_ON_STILL)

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
        fixed = any(name in GROWING for name in names) or ("breath" in names and self.design_name != "breath")
        if motion.move in ("sway", "orbit") and (not camera.lens or fixed):
            mend = "Add film=flow, or" if camera.lens else "It needs a 3D piece. For this one"
            raise PetriError(f"move={motion.move} cannot turn this film. {mend} use move=drift or move=zoom.")
        ends_on_still = fixed or self.design_name in ENDING_ON_STILL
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


def _design(name: str, plan: FilmPlan, layer: StyleLayer, camera: Camera) -> FilmDesign:
    if name in GROWING:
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
