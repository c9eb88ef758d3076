"""How many consecutive seeds of each living piece give a whole subject that is no near copy; and knock-out.

yield.py                                 20 seeds of each living piece
yield.py islands --count 100             that many of one piece, or of a piece's file
yield.py pond --set rules.radius=0.1     with an override

Nothing is painted. A subject is:

particles, followed   one body of 3 organs or more; whole if it holds 90% of the particles, within the frame
particles, a sheet    5 bodies of several organs, and under half dust; whole if they reach 8 of its 9 parts
microbes              2 islands and 2 mutant sectors on a fifth of the dish; whole if under 2% is at the wall
creatures             20 born there, of 4 body plans, a tenth with mutated arms; whole if no limb is cut

Two works are near copies if their subjects overlap by 80%, like for like: by species, by age of
ground, or by eat arms. Knock-out must leave no subject: particles get a zero matrix, and the others no
mutation. Particles must also change with another matrix.
"""

import argparse
import warnings
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from scipy.ndimage import gaussian_filter

import art
from art.arrays import Doubles, Integers, Reals
from art.draw.look import Look
from art.marks import Paths, Rect
from art.recording import NOBODY, Recording
from art.styles.sectors.descent import sectors_of, share_until

LIVING = ("cambrian", "diatom", "pond", "islands", "grazers")
NEAR_COPY = 0.8
CELLS, KINDS = 24, 5


class Subject(NamedTuple):
    found: bool
    whole: bool
    form: Doubles
    """Where on the sheet each kind of its matter lies. It adds up to 1."""
    measures: dict[str, float]


def form_of(points: Reals, kinds: Integers, frame: Rect) -> Doubles:
    bounds = [(frame.left, frame.right), (frame.top, frame.bottom), (0, KINDS)]
    counts = np.histogramdd(np.column_stack([points[:, :2], kinds]), (CELLS, CELLS, KINDS), bounds)[0]
    return gaussian_filter(counts, (0.6, 0.6, 0)) / max(counts.sum(), 1)


def overlap(one: Subject, other: Subject) -> float:
    return float(np.minimum(one.form, other.form).sum())


def share_inside(points: Reals, frame: Rect) -> float:
    return float(((points[:, :2] >= frame[:2]) & (points[:, :2] <= frame[2:])).all(axis=1).mean())


def of_particles(recording: Recording, look: Look) -> Subject:
    staged, frames, camera = look.framed(recording)
    bodies, last = art.organisms(recording, frames), staged.frame(frames[-1])
    frame, points = look.view.cut(camera.frame), camera.project(last.positions)
    kinds = last.species.astype(int) * KINDS // len(recording.world.species)
    form = form_of(points, kinds, frame)
    if look.view.follow is None:
        several = [one for one in bodies if len(one.organs) > 1]
        centres = np.array([one.centre[:2] for one in several]).reshape(-1, 2) / recording.world.size[:2]
        parts = len(np.unique((centres % 1 * 3).astype(int), axis=0))
        measures = {"bodies": len(several), "kinds": len(bodies.kinds), "dust": bodies.dust, "parts": parts}
        return Subject(len(several) >= 5 and bodies.dust < 0.5, parts >= 8, form, measures)
    one = bodies[0]
    held = one.count / len(recording.frame(frames[-1]).ids)
    # A staged world that wraps holds copies under new ids, and marks those of the one that is followed.
    inside = share_inside(points[staged.individuals["followed"][last.ids]], frame)
    measures = {"organs": len(one.organs), "segregation": one.segregation, "held": held, "inside": inside}
    found = len(one.organs) >= 3 and one.segregation > 0.3
    return Subject(found, one.whole and held >= 0.9 and inside >= 0.99, form, measures)


def of_microbes(recording: Recording, look: Look) -> Subject:
    style, size = dict(look.style), np.array(recording.world.size)
    rows = recording.rows(0, round(share_until(recording, style.get("cover", 1)) * (len(recording) - 1)))
    born = int(recording.columns["ids"][rows].max()) + 1
    sectors = sectors_of(recording, born, style.get("least", 0.007))
    plots = (recording.columns["positions"][rows] / size * 128).astype(int)
    settled, first = np.unique(plots[:, 0] * 128 + plots[:, 1], return_index=True)
    across, down = np.divmod(settled, 128)
    places = (np.column_stack([across, down]) + 0.5) / 128 - 0.5
    founders = sectors.offspring[sectors.host < 0]
    measures = {
        "islands": (founders >= 0.01 * born).sum(),
        "sectors": (sectors.host >= 0).sum(),
        "failed founders": (founders < 40).mean(),
        "cover": len(places) / (np.pi * 64**2),
        "at the wall": (np.hypot(*places.T) > 0.48).mean(),
    }
    camera = look.framed(recording)[2]
    frame, points = look.view.cut(camera.frame), camera.project((places + 0.5) * size)
    found = measures["islands"] >= 2 and measures["sectors"] >= 2 and measures["cover"] >= 0.2
    whole = measures["at the wall"] <= 0.02 and share_inside(points, frame) == 1
    arrival = np.argsort(np.argsort(first)) * KINDS // len(first)
    return Subject(found, whole, form_of(points, arrival, frame), measures)


def of_creatures(recording: Recording, look: Look) -> Subject:
    _, frames, camera = look.framed(recording)
    last, everyone = recording.frame(frames[-1]), recording.individuals
    parent, native = everyone["parents"][:, 0], last.ids[everyone["generation"][last.ids] > 0]
    founder = native
    while (parent[founder] != NOBODY).any():
        founder = np.where(parent[founder] == NOBODY, founder, parent[founder])
    marks = look.draw(recording)
    limbs = [mark for mark in marks.layers[-1].marks if isinstance(mark, Paths)]
    measures = {
        "born there": len(native),
        "body plans": len(np.unique(everyone["species"][native])),
        "mutated": (everyone["arms"][native] != everyone["arms"][founder]).any(axis=1).sum()
        / max(len(native), 1),
        "courting": last.channels["courting"].sum(),
        "hunted": last.channels["hunted"].sum(),
    }
    found = len(native) >= 20 and measures["body plans"] >= 4 and measures["mutated"] >= 0.1
    whole = all(share_inside(mark.points, marks.frame) == 1 for mark in limbs)
    eat_arms = (everyone["arms"][last.ids] == 1).sum(axis=1)
    return Subject(found, whole, form_of(camera.project(last.positions), eat_arms, marks.frame), measures)


JUDGES: dict[str, Callable[[Recording, Look], Subject]] = {"microbes": of_microbes, "creatures": of_creatures}


def judged(words: Sequence[str], seed: int) -> Subject:
    recipe = art.recipe_for(*words, seed=seed)
    try:
        return JUDGES.get(str(recipe.system["name"]), of_particles)(
            art.simulate(recipe=recipe), Look.of(recipe)
        )
    except art.PetriError:  # Nothing is alive, or there is no organism to follow.
        return Subject(False, False, np.zeros((CELLS, CELLS, KINDS)), {})


def summary(subjects: Sequence[Subject]) -> str:
    """Each measure's least, median and greatest."""
    measured = [one.measures for one in subjects if one.measures]
    spans = {
        name: np.quantile([one[name] for one in measured], [0, 0.5, 1]) for name in (measured or [{}])[0]
    }
    return "; ".join(f"{name} {low:.3g} / {mid:.3g} / {high:.3g}" for name, (low, mid, high) in spans.items())


def report_yield(words: Sequence[str], seeds: range) -> list[Subject]:
    subjects, failed, nearest = list[Subject](), 0, 0.0
    for seed in seeds:
        one = judged(words, seed)
        likeness = max((overlap(one, other) for other in subjects), default=0)
        faults = {
            "no subject": not one.found,
            "not whole": not one.whole,
            "a near copy": likeness >= NEAR_COPY,
        }
        if any(faults.values()):
            measures = ", ".join(f"{name} {value:.3g}" for name, value in one.measures.items())
            print(
                f"  seed {seed}: {', '.join(name for name in faults if faults[name])} ({measures})",
                flush=True,
            )
        subjects.append(one)
        failed, nearest = failed + any(faults.values()), max(nearest, likeness)
    found, whole = (sum(getattr(one, key) for one in subjects) for key in ("found", "whole"))
    print(f"  {len(seeds) - failed} of {len(seeds)} pass: {found} found, {whole} whole, likest {nearest:.0%}")
    print(f"  least / median / most: {summary(subjects)}", flush=True)
    return subjects


def report_knock_out(words: Sequence[str], seeds: range, subjects: Sequence[Subject]) -> None:
    recipe = art.recipe_for(*words, seed=seeds[0])
    if recipe.system["name"] in JUDGES:
        off = ["system.mutation=0"]
    else:
        off = [f"rules.matrix={np.zeros_like(recipe.rules['matrix']).tolist()}"]
        off += ["rules.rhythm.depth=0"] if recipe.rules.get("rhythm") else []
        others = {seed: art.recipe_for(*words, seed=seed + 1).rules["matrix"] for seed in seeds}
        swapped = [judged([*words, f"rules.matrix={others[seed]}"], seed) for seed in seeds]
        most = max(map(overlap, swapped, subjects))
        print(f"  with the next seed's matrix, at most {most:.0%} of a subject stays")
    knocked = [judged([*words, *off], seed) for seed in seeds]
    left = sum(one.found for one in knocked)
    print(f"  knock-out leaves a subject in {left} of {len(seeds)}: {summary(knocked)}")


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("pieces", nargs="*", default=[one for one in LIVING if one in art.options("piece")])
    parser.add_argument("--first", type=int, default=70_001)
    parser.add_argument("--count", type=int, default=20)
    parser.add_argument("--knock-outs", type=int, default=5)
    parser.add_argument("--set", nargs="*", default=[], metavar="KEY=VALUE")
    options = parser.parse_args()
    warnings.simplefilter("ignore", UserWarning)
    seeds = range(options.first, options.first + options.count)
    for piece in options.pieces:
        print(f"{piece}, seeds {seeds[0]} to {seeds[-1]}", flush=True)
        words = [f"piece={piece}", *options.set]
        subjects = report_yield(words, seeds)
        if options.knock_outs:
            report_knock_out(words, seeds[: options.knock_outs], subjects)


if __name__ == "__main__":
    main()
