"""The loops in which organisms stay whole: the cycle, the morph and the handover.

A cycle is a true stretch of the run that closes on itself. A morph is one that will not, and is steered
home at its end. In a handover, each body shows for one loop, and then gives way to its earlier self.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from .. import progress
from ..arrays import Integers
from ..draw.camera import Camera
from ..marks import Rect
from ..organisms import scales_of
from ..organisms.lattice import lengths
from ..recipe import Recipe
from ..recording import Recording
from .accents import accented, accents_to_try, rhythm_of
from .closing import ClosedPaths, Match, alive_through, closed, match_of, places_of
from .motion import FilmPlan, easy_tempo
from .recurrence import best_match
from .renewal import renewal
from .takes import Take, spliced_take

LIVING = ("cycle", "morph", "handover")
_GLIDE = 0.25
"""The share of a morph in which it is steered home."""
STROKE = 2.5
"""Seconds."""
_WELL_CLOSED, _CLOSED = 0.02, 0.08
"""The share of correction above which a later stretch is tried, and above which it is no cycle."""
_NEAR, _SAME = 0.3, 0.02
"""In cores: the mean gap above which it is no cycle, and below which it is one however little it moves."""
_BODY = 1.3
"""A member has left a body if it is further from the middle than so many times the farthest was."""
_PASSAGE = 1.16
"""In loops: how long a generation takes to come. It is more than 1, or there would be a lull."""
_SETTLING = 4
"""Beats."""
_HEADWAY = 8
"""The frames over which the pace is measured, so that quivering counts for little."""
_SHORTEST = 4
"""Frames."""
_MOST_ROWS = 12_000_000
"""A film that would need a longer stretch plays a shorter one several times."""


@dataclass(frozen=True)
class Means:
    """What a design may ask of its reel."""

    longer: Callable[[int], Recording]
    """The same run, staged, with at least so many frames."""
    staged_run: Callable[[Recipe], Recording]
    """Another run, staged as this one is."""
    aim_at: Callable[[Recording, range], Camera]
    shown: Callable[[Camera], Rect]
    """The part of the canvas that may be filmed."""


def beat_of(recording: Recording) -> float | None:
    """The frames in one beat of the rules' rhythm, if they have one that the frames can show."""
    rhythm = rhythm_of(recording.recipe)
    beat = rhythm.period / recording.recipe.every if rhythm else 0
    return beat if beat >= _SHORTEST else None


def living_take(design: str, expected: bool, plan: FilmPlan, camera: Camera, means: Means) -> Take:
    """A cycle that will not close falls back, with a note if it was `expected` to."""
    beat, seconds, followed = beat_of(plan.recording), plan.motion.seconds, camera.following is not None
    tempo = plan.motion.tempo or (
        beat / STROKE if beat else easy_tempo(plan, camera, (1 + _PASSAGE) * seconds, _HEADWAY)
    )
    crowd = max(len(plan.recording.columns["ids"]) / len(plan.recording), 1)
    seconds /= max(math.ceil(tempo * seconds * crowd / _MOST_ROWS), 1)
    length = max(round(tempo * seconds), _SHORTEST)
    if beat and (rhythm := rhythm_of(plan.recording.recipe)):
        phrase = beat * max(len(rhythm.accents), 1)
        beats = max(round(length / beat), followed and not plan.motion.tempo)
        length = round(round(length / phrase) * phrase or beats * beat) or length
    if design == "handover":
        return _handover(plan, means, length, seconds)
    varied = _varied(plan, means, length) if design == "cycle" and followed else None
    if not (found := varied or _closest(plan, camera, means, length)):
        return _handover(plan, means, length, seconds)
    recording, paths = found
    if design == "cycle" and not _is_cycle(recording, paths):
        design = "morph" if followed else "handover"
        if expected:
            mend = "Try another seed." if beat else "A rhythm may help: rules.rhythm.depth=0.13."
            progress.note(
                f"This run does not close on itself ({_share(paths)}), so the loop is a {design}. {mend}"
            )
        if not followed:
            return _handover(plan, means, length, seconds)
    if design == "morph":
        paths = closed(recording, paths.match, _GLIDE)
    camera = means.aim_at(recording, paths.match.stretch)
    take = closing_take(design, plan, means, recording, camera, paths, seconds)
    if not (
        beat and (beats := round(len(take.frames) / beat)) > 1 and (rhythm := rhythm_of(recording.recipe))
    ):
        return take
    strength = "changing" if rhythm.accents else "even"
    return replace(take, remark=f"{take.remark}, in {beats} strokes of {strength} strength")


def _share(paths: ClosedPaths) -> str:
    return f"{paths.correction:.1%} of the motion is correction"


def _gap(recording: Recording, match: Match) -> float:
    """In cores."""
    return round(match.gap / scales_of(recording).core, 3)


def _is_cycle(recording: Recording, paths: ClosedPaths) -> bool:
    gap = _gap(recording, paths.match)
    return gap <= _SAME or (gap <= _NEAR and round(paths.correction, 4) <= _CLOSED)


def _varied(plan: FilmPlan, means: Means, length: int) -> tuple[Recording, ClosedPaths] | None:
    """A stretch whose strokes differ, if the body closes well under them and stays the being of the still."""
    recipe, beat, still = plan.recording.recipe, beat_of(plan.recording), plan.frames[-1]
    rhythm = rhythm_of(recipe)
    if not (beat and rhythm and plan.motion.variety) or rhythm.accents or round(length / beat) < 2:
        return None
    starts = range(still, still + round(_SETTLING * beat / 2))
    for accents in accents_to_try(recipe.seed, round(length / beat), plan.motion.variety):
        steps = (starts.stop + length) * recipe.every
        recording = means.staged_run(accented(recipe, int(plan.recording.steps[still]), accents, steps))
        first, among = range(still, still + length), partial(_members, recording)
        if not (len(ids := among(first)) and _gap(recording, match_of(recording, first, ids)) <= _NEAR):
            continue
        if match := best_match(recording, starts, [length], among):
            paths = closed(recording, match)
            if round(paths.correction, 4) <= _WELL_CLOSED:
                return recording, paths
    return None


def _closest(
    plan: FilmPlan, camera: Camera, means: Means, length: int
) -> tuple[Recording, ClosedPaths] | None:
    """The best stretch of about this length. A body that is still settling into its beat is given longer."""
    beat, still, tried = beat_of(plan.recording), plan.frames[-1], []
    if beat and length >= beat - 1:
        spans = [length]
    else:
        spans = [*range(max(length * 4 // 5, _SHORTEST), length * 5 // 4 + 1)]
    searches = [range(max(still - length, plan.frames[0]), still + 1)]
    if not camera.following:  # It looks where a handover would play, so that one run serves both.
        played = _handed_over(plan, length)
        searches = [range(played.start, max(played.stop - spans[-1], played.start + 1))]
    elif beat:
        searches.append(range(still + 1, still + round(_SETTLING * beat)))
    for starts in searches:
        recording = means.longer(max(starts.stop, _SHORTEST + 1) + spans[-1])
        among = partial(_members if camera.following else alive_through, recording)
        if match := best_match(recording, starts, spans, among):
            tried.append((recording, closed(recording, match)))
            if round(tried[-1][1].correction, 4) <= _WELL_CLOSED:
                break
    return min(tried, key=lambda pair: round(pair[1].correction, 4), default=None)


def _members(recording: Recording, stretch: range) -> Integers:
    """Of the body that is followed, those who are with it at both ends."""
    ids = alive_through(recording, stretch)
    ids = ids[recording.individuals["followed"][ids]]
    if not len(ids):
        return ids
    middle = np.array(recording.world.size) / 2
    far = np.array(
        [lengths(places_of(recording, end, ids) - middle) for end in (stretch.start, stretch.stop)]
    )
    radius = np.sort(far, axis=1)[:, len(ids) * 49 // 50].min()
    return ids[(far / max(radius, 1e-30)).max(axis=0).round(2) <= _BODY]


def closing_take(
    design: str,
    plan: FilmPlan,
    means: Means,
    recording: Recording,
    camera: Camera,
    paths: ClosedPaths,
    seconds: float,
) -> Take:
    """All that is not on these paths is handed over."""
    stretch, rest = paths.match.stretch, np.ones(len(recording.individuals["species"]), bool)
    rest[paths.match.ids] = False
    # The run is carried on no further for the sake of what only passes.
    last = len(recording) - 1 - len(stretch)
    first = min(max(last - round(_PASSAGE * len(stretch)), plan.frames[0]), last - _SHORTEST)
    others, exchange = renewal(
        recording, rest, stretch, range(first, last + 1), seconds, camera, means.shown(camera)
    )
    take = spliced_take(design, plan, recording, camera, stretch, seconds, [paths, *others], exchange)
    return replace(take, remark=_share(paths))


def _handed_over(plan: FilmPlan, length: int) -> range:
    """The frames that a handover plays. They end at the still, if there are so many before it."""
    needed = round(_PASSAGE * length) + length
    recording, still = plan.recording, plan.frames[-1]
    # Bodies are still forming in the first half of a run. Events, though, belong to their own stretch.
    formed = (
        0 if recording.recipe.events else int(np.searchsorted(recording.steps, recording.steps[still] // 2))
    )
    first = max(plan.frames[0], formed, still - needed)
    return range(first, first + needed + 1)


def _handover(plan: FilmPlan, means: Means, length: int, seconds: float) -> Take:
    played = _handed_over(plan, length)
    recording, passage = means.longer(played.stop), played[:-length]
    camera, middle = means.aim_at(recording, played), passage[len(passage) // 2]
    stretch, everyone = range(middle, middle + length), np.ones(len(recording.individuals["species"]), bool)
    paths, exchange = renewal(recording, everyone, stretch, passage, seconds, camera, means.shown(camera))
    return spliced_take("handover", plan, recording, camera, stretch, seconds, paths, exchange)
