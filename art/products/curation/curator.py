"""The curator's view of one work: its measures, its score and its fault, if it has one."""

import math
from dataclasses import asdict

from PIL import Image

from ...marks import Marks
from ...params import Params
from ...recording import Recording
from ...render.grid import Grid
from ...render.painter import FINEST, Painter
from ...render.style import Look
from .appearance import Appearance, appearance_of
from .behaviour import Behaviour, behaviour_of

GOOD = 0.5
"""The least score of a good work."""


class Assessment(Params):
    score: float
    fault: str | None
    reason: str | None
    measures: dict[str, int | float]
    colour: list[float]
    likeness: str

    @property
    def good(self) -> bool:
        return self.fault is None and self.score >= GOOD


def assess(recording: Recording, look: Look) -> tuple[Assessment, Image.Image]:
    """Judge a work from a proof of one fixed size, so that no print size changes its score."""
    marks = look.draw(recording)
    proof = _proof_of(marks)
    seen = appearance_of(proof, marks.ground)
    done = behaviour_of(recording, look.view.frames_of(recording))
    open_space = recording.world.boundary == "open"
    score = round(score_of(seen, open_space), 3)
    fault, reason = _fault(seen, done, score, open_space) or (None, None)
    measures = asdict(seen) | asdict(done)
    colour, likeness = measures.pop("colour"), measures.pop("likeness")
    assessment = Assessment(
        score=score,
        fault=fault,
        reason=reason,
        measures={name: round(value, 3) for name, value in measures.items()},
        colour=[round(value, 3) for value in colour],
        likeness=likeness,
    )
    return assessment, proof


def score_of(seen: Appearance, open_space: bool) -> float:
    """From 0 to 1: a frame well filled with contrast, in balance. Filling over half earns no more.

    In a world with edges the piece places its subject, perhaps to one side, so balance counts for little.
    """
    richness = math.sqrt(min(seen.coverage, 0.5) * seen.detail)
    return math.tanh(richness * math.exp(-(2 if open_space else 0.5) * seen.lopsided) / 0.36)


def _proof_of(marks: Marks) -> Image.Image:
    shrink = FINEST / max(marks.frame.width, marks.frame.height)
    width, height = (max(round(side * shrink), 1) for side in (marks.frame.width, marks.frame.height))
    grid = Grid.over(marks.frame, width, height, marks.period is not None)
    return Image.fromarray(Painter(marks, grid).paint())


def _fault(seen: Appearance, done: Behaviour, score: float, open_space: bool) -> tuple[str, str] | None:
    if done.survival < 0.01:
        return "dead", "The population died out."
    if done.motion < 0.003 and done.renewal < 0.05:
        return "dead", "Nothing moves or grows."
    if seen.coverage < 0.003:
        return "dead", "The picture is blank."
    # A world with edges is its own frame, and marks all round the edge are a field that bleeds off.
    if open_space and 0.03 < seen.edge < 0.6:
        return "clipped", f"The frame cuts the subject along {seen.edge:.0%} of its edge."
    if done.spread < 0.5 and score < GOOD:
        return "collapsed", f"The population ends in one clump, {done.spread:.0%} as wide as its widest."
    return None
