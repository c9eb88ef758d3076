"""A plate: portraits in their places, with numbers, a scale bar and a key. Its shorter side is 1."""

import math
from dataclasses import dataclass, replace
from decimal import Decimal

import cairo
import numpy as np

from ... import progress
from ...arrays import Doubles, Floats
from ...draw.camera import Camera
from ...draw.figures.mark import drawn
from ...draw.look import Look
from ...errors import PetriError
from ...marks import Marks, Rect
from ...organisms import Organisms, find
from ...printing.inks import is_ground
from ...printing.lettering import Font
from ...printing.shapes import Shape, fill_all, rule, surround
from ...recording import Recording
from ...sim.system import system_of
from ...sim.systems.particle_life import ParticleLife
from ..caption import type_colour
from .advice import why_nothing_lives
from .arrangement import arranged
from .choice import chosen_from
from .key import HAIRLINE, RuleKey
from .outline import DOWN, along, sides_of
from .placing import Placing
from .portrait import Portrait, portrait_of

_INSET, _FOOT = 0.03, 0.15
_AIR = 0.93
"""Figures are this share of the size at which they would touch."""
_NUMBER_ROOM = 0.07
"""Under each figure, as a share of the grandest one's size."""
_LESSER = (0.26, 0.5)
"""The least and the most that another figure's size is, as such a share."""
_LONGEST_BAR = 0.2


@dataclass(frozen=True)
class Plate:
    found: Organisms
    figures: list[Placing]
    """In the order of their numbers."""
    marks: Marks

    def magnification(self, figure: Placing) -> float:
        """Beside the first figure, for which the scale bar holds."""
        return _magnification(figure, self.figures[0])


def plate_of(look: Look, recording: Recording) -> Plate:
    view = look.view
    assert view.plate is not None
    frames = view.frames_of(recording)
    found = find(recording, frames)
    if not found:
        raise PetriError(why_nothing_lives(recording, frames[-1], found.scales))
    chosen = chosen_from(found, view.plate)
    groups = [
        [portrait_of(specimen, look, recording, found.scales) for specimen in group]
        for group in progress.track(chosen, "portraying", len(chosen))
    ]
    across, down = max(view.plate_aspect, 1) / 2, max(1 / view.plate_aspect, 1) / 2
    frame = Rect(-across, -down, across, down)
    inner = frame.grown(-_INSET)
    foot = inner._replace(top=inner.bottom - _FOOT)
    figures = _placed(groups, inner._replace(bottom=foot.top - _INSET / 2))
    figures.sort(key=lambda figure: (figure.portrait.specimen.number, figure.portrait.specimen.letter))

    inks, system = _inks_of(figures), system_of(recording.recipe)
    ink = inks[0] if len(inks) == 1 else type_colour(look.ground_colour)
    note, step = Font("It", 0.0105, ink, 0.02), int(recording.steps[frames[-1]])
    scene = look.layers[0].scene(recording, frames, Camera(np.zeros(2), 1, frame, None, math.inf))

    def letter(context: cairo.Context) -> None:
        border = frame.grown(-0.004)
        surround(border, border.grown(-HAIRLINE), ink).fill(context)
        for figure in figures:
            fill_all(_number(figure, _magnification(figure, figures[0]), note), context)
        fill_all(_legend(figures, found, step, foot, note), context)
        if isinstance(system, ParticleLife):
            species, examples = np.unique(recording.individuals["species"], return_index=True)
            table, rows = scene.colours(look.on, examples.astype(np.int32))
            colours = inks.repeat(len(rows), 0) if len(inks) == 1 else table[rows]
            RuleKey(system, step, species, colours, note).draw(context, foot)

    layers = [*(layer for figure in figures for layer in figure.layers()), *drawn(scene, letter)]
    return Plate(
        found,
        figures,
        replace(figures[0].portrait.marks, frame=view.cut(frame), layers=tuple(layers), fit=None),
    )


def _placed(groups: list[list[Portrait]], field: Rect) -> list[Placing]:
    """The two of a pair are drawn alike in size, and those with more members larger."""
    portraits, sizes, outlines = [one for group in groups for one in group], [], []
    for group in groups:
        members = sum(one.specimen.organism.count for one in group) / len(group)
        share = _LESSER[1] * math.sqrt(math.sqrt(members / portraits[0].specimen.organism.count))
        size = 1 if group is groups[0] else min(max(share, _LESSER[0]), _LESSER[1])
        factors = [size / _size_of(one.outline) for one in group]
        outlines.append(
            np.array([_with_number(one.outline * it) for one, it in zip(group, factors, strict=True)])
        )
        sizes += factors
    middle = np.array([0, (field.top + field.bottom) / 2])
    places = arranged(outlines, np.array([field.width, field.height]) / 2)
    figures = [
        Placing(one, place.centre + middle, place.scale * size * _AIR)
        for one, size, place in zip(portraits, sizes, places, strict=True)
    ]
    return [_at_round_magnification(figure, figures[0]) for figure in figures]


def _inks_of(figures: list[Placing]) -> Floats:
    """A plate in one ink is lettered in that ink too, so that one pen can plot it."""
    layers = [layer for figure in figures for layer in figure.portrait.marks.layers]
    tables = [mark.colours for layer in layers for mark in layer.marks]
    colours = np.unique(np.vstack([figures[0].portrait.marks.ground, *tables]), axis=0)
    return colours[~is_ground(colours, figures[0].portrait.marks.ground)]


def _size_of(outline: Doubles) -> float:
    """Between its length and its mean width, so that a worm looks as large as a cell."""
    width, height = sides_of(outline).tolist()
    return math.sqrt(math.sqrt(width * height) * max(width, height))


def _with_number(outline: Doubles) -> Doubles:
    return np.maximum(outline, along(np.array([0, outline[DOWN] + _NUMBER_ROOM])))


def _magnification(figure: Placing, first: Placing) -> float:
    return round(figure.scale * figure.portrait.scale / (first.scale * first.portrait.scale), 4)


def _at_round_magnification(figure: Placing, first: Placing) -> Placing:
    wanted = float(f"{_magnification(figure, first):.2g}")
    return replace(figure, scale=wanted * first.scale * first.portrait.scale / figure.portrait.scale)


def _number(figure: Placing, magnification: float, note: Font) -> list[Shape]:
    label, numerals = figure.portrait.specimen.label, replace(note, size=1.5 * note.size)
    times, small = f"  \u00d7{magnification:g}" * (magnification != 1), replace(note, size=0.85 * note.size)
    left = figure.centre[0] - (numerals.width(label) + small.width(times)) / 2
    baseline = figure.centre[1] + figure.portrait.outline[DOWN] * figure.scale + 1.3 * numerals.size
    return [numerals.set(label, left, baseline), small.set(times, left + numerals.width(label), baseline)]


def _legend(figures: list[Placing], found: Organisms, step: int, foot: Rect, note: Font) -> list[Shape]:
    """The scale bar, and what was found."""
    scale, level = figures[0].scale * figures[0].portrait.scale, foot.top + 0.5 * foot.height
    power = Decimal(10) ** Decimal(_LONGEST_BAR / scale).adjusted()
    length = max(power * digit for digit in (1, 2, 5) if power * digit <= _LONGEST_BAR / scale)
    ends = np.linspace(-0.5, 0.5, 11) * float(length) * scale
    ticks = [
        rule(x, level - (0.003 if nth % 5 else 0.006), x, level, HAIRLINE, note.colour)
        for nth, x in enumerate(ends)
    ]
    shown, kinds = figures[-1].portrait.specimen.number, len(found.kinds)
    census = f"{len(found):,} organism{'s' * (len(found) > 1)} at step {step:,}"
    some = f"{shown} of " * (shown < kinds)
    return [
        rule(ends[0], level, ends[-1], level, 2 * HAIRLINE, note.colour),
        *ticks,
        note.set(f"{length:f}", 0, level + 1.5 * note.size, 0.5),
        note.set(f"{some}{kinds} kinds among {census}" if kinds > 1 else census, 0, foot.bottom, 0.5),
    ]
