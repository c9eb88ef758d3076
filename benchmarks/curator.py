"""The curator against model-labelled contact sheets, on seeds that it was not tuned on (it saw 1 to 48).

A model labelled each work good or dud from an unscored sheet of thumbnails.
"""

import tempfile
from pathlib import Path

from art.compose.batches import plan_edition
from art.compose.catalogue import BUILT_IN, Catalogue
from art.products.batch.run import run_batch

SMALL = "species={a:300,b:300,c:300,d:300,e:300}"
SHEETS = {
    "rough": (
        [f"piece={Path(__file__).parent / 'plates/rough.yaml'}", "seeds=103..148"],
        "103 106 108 112 113 118 121 123 125 128 133 135 136 138 139 140 145 146 148",
    ),
    "bare": (
        [f"piece={BUILT_IN / 'piece/_bare.yaml'}", SMALL, "steps=200", "seeds=101..124"],
        "101 103 104 106 107 108 110 112 113 118 120 121",
    ),
    "unbridled": (["rules=random", "start.symmetry=break", SMALL, "seeds=101..124"], ""),
}
"""The arguments of each edition, and the seeds that were labelled duds."""


def report(name: str, works: list[tuple[bool, bool, float]]) -> None:
    """From whether each work was labelled good, whether it passed, and its score."""
    good, duds = ([work for work in works if work[0] == label] for label in (True, False))
    passed, caught = sum(work[1] for work in good), sum(not work[1] for work in duds)
    line = f"{name:<10} agrees on {passed + caught}/{len(works)}: passes {passed}/{len(good)} good"
    if duds:
        ranked = sum(one[2] > other[2] for one in good for other in duds) / (len(good) * len(duds))
        line += f", rejects {caught}/{len(duds)} duds; a good work outscores a dud in {ranked:.0%} of pairs"
    print(line, flush=True)


def main() -> None:
    everything = []
    for name, (arguments, duds) in SHEETS.items():
        with tempfile.TemporaryDirectory() as folder:
            made = run_batch(plan_edition([*arguments, "size=100", f"out={folder}"], Catalogue()))
        works = [
            (work.order.seed not in duds.split(), work.verdict.passed, work.record.assessment.score)
            for work in made.exhibition.works
        ]
        report(name, works)
        everything += works
    report("all", everything)


if __name__ == "__main__":
    main()
