"""The curator's view of many works together: which repeat each other, and which to keep."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .anatomy import ANATOMY
from .appearance import LIKENESS
from .curator import GOOD, Assessment

_SAME_FORM = 0.96
"""The correlation above which two likenesses show one work."""
_VARIED = ("coverage", "structure", "symmetry", "fold", "persistence", "spread", "survival")


class Verdict(NamedTuple):
    word: str
    """good, weak, dead, collapsed, clipped, duplicate, accepted or rejected."""
    reason: str = ""

    @property
    def passed(self) -> bool:
        return self.word in ("good", "accepted")


def judge(works: Sequence[Assessment], labels: Sequence[str], find_duplicates: bool) -> list[Verdict]:
    """Of two near-duplicates the earlier stands, so later works never unseat it."""
    if not works:
        return []
    # A sparse style scores low throughout; its best works still deserve to pass.
    bar = min(GOOD, 0.8 * float(np.quantile([work.score for work in works], 0.9)))
    forms = _forms(works)
    standing = np.zeros(len(works), bool)
    verdicts = []
    rows = (row for start in range(0, len(works), 256) for row in forms[start : start + 256] @ forms.T)
    for index, (work, row) in enumerate(zip(works, rows, strict=True)):
        alike = row * standing
        if work.fault:
            verdict = Verdict(work.fault, work.reason or "")
        elif work.score < bar:
            verdict = Verdict("weak", "It is sparse, plain or out of balance.")
        elif find_duplicates and alike.max() > _SAME_FORM:
            verdict = Verdict("duplicate", f"It has nearly the form of {labels[int(alike.argmax())]}.")
        else:
            verdict, standing[index] = Verdict("good"), True
        verdicts.append(verdict)
    return verdicts


def most_varied(
    works: Sequence[Assessment], candidates: Sequence[int], count: int, certain: Collection[int] = ()
) -> list[int]:
    """The `certain` works, then again and again the candidate that is both good and far from those kept."""
    if not candidates:
        return []
    points = _points(works)
    merit = np.array([work.score for work in works]) ** 2 + 1e-6
    nearest = np.full(len(works), 1e3)
    kept: list[int] = []
    waiting, left = sorted(certain), np.isin(np.arange(len(works)), candidates)
    while waiting or (len(kept) < count and left.any()):
        choice = waiting.pop(0) if waiting else int(np.where(left, merit * nearest, -1).argmax())
        kept.append(choice)
        left[choice] = False
        nearest = np.minimum(nearest, np.linalg.norm(points - points[choice], axis=1))
    return sorted(kept)


def _forms(works: Sequence[Assessment]) -> NDArray[np.float32]:
    """Likenesses as unit vectors, without the broad disc that nearly all colonies share."""
    from scipy import ndimage

    tiny = np.array([np.frombuffer(bytes.fromhex(work.likeness), np.uint8) for work in works], np.float32)
    tiny = tiny.reshape(-1, LIKENESS, LIKENESS)
    forms = (tiny - ndimage.gaussian_filter(tiny, (0, 2, 2))).reshape(len(works), -1)
    return forms / np.maximum(np.linalg.norm(forms, axis=1, keepdims=True), 1e-6)


def _points(works: Sequence[Assessment]) -> NDArray[np.float64]:
    """A place for each work, in which behaviour, colour and form count about equally."""
    measures = [
        [
            *(work.measures[name] for name in _VARIED),
            np.log1p(work.measures["organisms"]),
            np.log(0.01 + work.measures["motion"]),
        ]
        for work in works
    ]
    if all(work.is_of_animal for work in works):
        measures = [[np.log(0.05 + work.measures[name]) for name in ANATOMY] for work in works]
    parts = []
    for values in (np.array(measures), np.array([work.colour for work in works])):
        parts.append(values / np.maximum(values.std(axis=0), 0.05) / np.sqrt(values.shape[1]))
    return np.hstack([*parts, _forms(works)])
