"""The curator's view of one work: its measures, its score and its fault, if it has one."""

import math
from dataclasses import asdict

from PIL import Image

from ...draw.look import Look
from ...params import Params
from ...recording import Recording
from .anatomy import anatomy_of
from .appearance import Appearance, appearance_of
from .behaviour import Behaviour, behaviour_of
from .proof_painter import ProofPainter

GOOD = 0.5
"""The least score of a good work."""
_LEAST_COVERAGE, _BLANK = 0.003, ("dead", "The picture is blank.")


class Assessment(Params):
    score: float
    fault: str | None
    reason: str | None
    measures: dict[str, int | float]
    colour: list[float]
    likeness: str

    @property
    def is_of_animal(self) -> bool:
        return "organs" in self.measures


def assess(
    recording: Recording, look: Look, painter: ProofPainter | None = None
) -> tuple[Assessment, Image.Image]:
    """Judge a work from a proof of one fixed size, so that no print size changes its score."""
    painter = painter or ProofPainter(look.draw(recording))
    proof = painter.proof
    seen = appearance_of(proof, painter.marks.ground)
    done = behaviour_of(recording, look.view.frames_of(recording))
    # A world with edges is its own frame, marks all round the edge are a field that bleeds off,
    # and a letter, a mask or a stirred flock has the shape that the artist gave it.
    stirred = any(isinstance(event, dict) and "path" in event for event in recording.recipe.events)
    shaped = stirred or recording.recipe.start.get("shape") == "mask"
    colony = recording.world.boundary == "open" and seen.edge < 0.6 and not shaped
    measures = asdict(seen) | asdict(done)
    if look.view.follow is not None and (anatomy := anatomy_of(recording, look)):
        # A slender animal leaves its frame empty and is none the worse, so its picture is not scored.
        score, found = anatomy.score, _BLANK if seen.coverage < _LEAST_COVERAGE else anatomy.fault
        measures |= anatomy.measures
    else:
        score = round(score_of(seen, colony), 3)
        found = fault_of(seen, done, score, colony)
        if not found and seen.edge and (colony or recording.world.boundary != "open"):
            found = anatomy.fault if (anatomy := anatomy_of(recording, look)) else None
    fault, reason = found or (None, None)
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


def score_of(seen: Appearance, colony: bool) -> float:
    """From 0 to 1: a frame well filled with contrast and distinct forms. Filling over half earns no more.

    A colony with no order is nearly always one whose core slid off. In a world with edges the piece
    places its subject, perhaps to one side, so balance counts for little.
    """
    forms = min(seen.structure, 0.5) + 0.02
    richness = min(seen.coverage, 0.5) ** 0.3 * seen.detail**0.4 * forms**0.3
    disorder = (1 - seen.order) * (0.65 if colony else 0.5 * seen.lopsided)
    score = math.tanh(richness * math.exp(-disorder) / 0.33)
    if colony and score > GOOD:  # A ball of hair is rich enough to pass, but must not outrank a bold form.
        score = GOOD + (score - GOOD) * min(max((seen.clarity - 0.4) / 0.35, 0.15), 1.2)
    return min(score, 1)


def fault_of(seen: Appearance, done: Behaviour, score: float, colony: bool) -> tuple[str, str] | None:
    # A picture may be the history of a population that is gone, or show a tissue at rest.
    poor, disordered = score < GOOD, colony and seen.order < 0.8
    if poor and done.survival < 0.01:
        return "dead", "The population died out."
    if poor and done.motion < 0.003 and done.renewal < 0.05:
        return "dead", "Nothing moves or grows."
    if seen.coverage < _LEAST_COVERAGE:
        return _BLANK
    if colony and seen.edge > 0.03:
        return "clipped", f"The frame cuts the subject along {seen.edge:.0%} of its edge."
    if (poor or disordered) and done.spread < 0.5:
        return "collapsed", f"The population ends in one clump, {done.spread:.0%} as wide as its widest."
    if poor and disordered and seen.lopsided > 0.18 and seen.aspect < 1.3:  # A long subject may taper.
        return "weak", "Its weight lies to one side."
    return None
