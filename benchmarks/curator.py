"""The curator against model-labelled works, and on the pieces that ship.

curator.py                  the held-out labels, on which nothing was tuned
curator.py --part tuning    the labels that its constants were chosen on
curator.py --pieces 6       instead, its verdicts on that many seeds of every piece
"""

import argparse
import tempfile
from pathlib import Path

import yaml

import art
from art.products.gallery.exhibition import CuratedWork

PLATES = Path(__file__).parent / "plates"


def judged(piece: str | Path, seeds: list[int]) -> list[CuratedWork]:
    with tempfile.TemporaryDirectory() as folder:
        listed = ",".join(map(str, seeds))
        return art.edition(f"piece={piece}", f"seeds={listed}", "size=100", f"out={folder}").exhibition.works


def score(work: CuratedWork) -> float:
    return work.record.assessment.score


def report(name: str, good: list[CuratedWork], duds: list[CuratedWork]) -> None:
    passed, caught = sum(work.verdict.passed for work in good), sum(not work.verdict.passed for work in duds)
    ranked = sum(score(one) > score(other) for one in good for other in duds) / (len(good) * len(duds))
    print(
        f"{name:<10} passes {passed}/{len(good)} good, rejects {caught}/{len(duds)} duds; "
        f"a good work outscores a dud in {ranked:.0%} of pairs",
        flush=True,
    )


def against_labels(part: str) -> None:
    all_good, all_duds = [], []
    for name, labels in yaml.safe_load((PLATES / "labels.yaml").read_text())[part].items():
        works = judged(PLATES / f"{name}.yaml", sorted(labels["good"] + labels["dud"]))
        good, duds = (
            [work for work in works if int(work.record.recipe.seed) in labels[label]]
            for label in ("good", "dud")
        )
        report(name, good, duds)
        all_good += good
        all_duds += duds
    report("all", all_good, all_duds)


def on_pieces(count: int) -> None:
    for piece in art.options("piece"):
        works = judged(piece, list(range(1, count + 1)))
        rejected = {work.order.seed: work.verdict.word for work in works if not work.verdict.passed}
        scores = f"{min(map(score, works)):.2f} to {max(map(score, works)):.2f}"
        print(f"{piece:<12} scores {scores}; rejects {rejected or 'none'}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--part", choices=["held-out", "tuning"], default="held-out")
    parser.add_argument("--pieces", type=int)
    options = parser.parse_args()
    if options.pieces:
        on_pieces(options.pieces)
    else:
        against_labels(options.part)


if __name__ == "__main__":
    main()
