"""A new seed of each piece at 1600 px, by the real command, against a checkout of 0.1.0.

pieces.py CHECKOUT                 the living pieces and the default; run CHECKOUT/run once first
pieces.py CHECKOUT lotus agar      those pieces
pieces.py CHECKOUT --a0            also an A0 print of each

The two releases take turns, on seeds made from the clock. A piece that 0.1.0 lacks is set against its
default still.
"""

import argparse
import time
from pathlib import Path
from statistics import median

from benchmarks.prints import measure

USUAL = ("cambrian", "diatom", "pond", "islands", "grazers", "radiolaria")


def new_seed(piece: str, *keys: str) -> tuple[str, ...]:
    return "still", f"piece={piece}", f"seed={time.time_ns()}", *keys


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("checkout", type=Path, nargs="?")
    parser.add_argument("pieces", nargs="*", default=USUAL)
    parser.add_argument("--turns", type=int, default=5)
    parser.add_argument("--a0", action="store_true")
    options = parser.parse_args()
    if options.checkout is None:
        return print("Name a checkout of 0.1.0 to compare with: ./run bench pieces CHECKOUT")
    released = str(options.checkout.absolute() / ".venv/bin/python")
    for piece in options.pieces:
        rival = piece if (options.checkout / f"conf/piece/{piece}.yaml").exists() else "radiolaria"
        turns = [
            (measure(new_seed(piece))[0], measure(new_seed(rival), released)[0])
            for _ in range(options.turns + 1)
        ]
        now, then = map(median, zip(*turns[1:], strict=True))  # The first turn compiles.
        print(f"{piece:<14}{now:5.1f} s, {now / then:.2f} times 0.1.0's {rival} ({then:.1f} s)", flush=True)
        if options.a0:
            seconds, _, memory, _ = measure(new_seed(piece, "paper=a0", "dpi=300", "out=a.tif"))
            print(f"{'':<14}{seconds:5.1f} s and {memory:.0f} MB at A0, 300 dpi", flush=True)


if __name__ == "__main__":
    main()
