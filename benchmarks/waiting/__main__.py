"""Everything that a user waits for, against a checkout of 0.1.0, as Markdown tables.

./run bench waiting                  every section: about 30 minutes on two cores
./run bench waiting stills lotus     only these sections and pieces
./run bench waiting CHECKOUT         against that checkout; without one, git makes one in the cache
./run bench waiting --full           more turns, and every piece in every section

The sections are stills, first, editions, events, peers, loops, memory, prints, verbs, api and studio.
The row for Blend2D needs: .venv/bin/python -m pip install -e '.[bench]'

The two releases take turns on the same seeds, which come from the clock, and a figure is the median of
the turns. Times are on the wall clock, so leave the machine idle. Each release has a new cache, emptied of
recordings before each run unless the row says that they are cached. Only the kernels are those of your own
cache, and a run that had to compile is made again.
"""

import argparse
import sys
import tempfile
import time
from pathlib import Path

from art.errors import suggest
from benchmarks.waiting.checkout import HERE, Checkout, released
from benchmarks.waiting.sections import SECTIONS, Choice
from benchmarks.waiting.table import Table


def main() -> int:
    parser = argparse.ArgumentParser(prog="./run bench waiting")
    parser.add_argument("words", nargs="*")
    parser.add_argument("--full", action="store_true")
    options = parser.parse_intermixed_args()
    with tempfile.TemporaryDirectory(prefix="petri-bench-") as scratch:
        most_seconds = 3600 if options.full else 240
        new = Checkout(HERE, Path(scratch, "new"), most_seconds)
        known = [*SECTIONS, *new.pieces]
        folders = [word for word in options.words if word not in known]
        for word in folders:
            if not Path(word, ".venv/bin/python").exists():
                parser.error(
                    f"{word} is no section, no piece, and no checkout whose ./run has been run. "
                    + suggest(word, known)
                )
        root = Path(folders[-1]).absolute() if folders else released()
        old = Checkout(root, Path(scratch, "old"), most_seconds)
        choice = Choice([word for word in options.words if word in new.pieces], options.full)
        table = Table(old, new, first_seed=int(time.time()))
        print(f"Seeds from {table.seed}, against {old.root}")
        for name in [name for name in SECTIONS if name in options.words] or SECTIONS:
            began = time.perf_counter()
            table.begin(name, SECTIONS[name].__doc__ or "")
            SECTIONS[name](table, choice)
            print(f"\n({time.perf_counter() - began:.0f} s)", flush=True)
    return 1 if table.failed else 0


if __name__ == "__main__":
    sys.exit(main())
