"""Time and peak memory of large prints, each made by the real command.

Each row includes start-up; kernels and the recording are cached first. --all adds the other formats.
"""

import sys
import tempfile
from pathlib import Path

from benchmarks import _measure

A0 = ("seed=28", "paper=a0", "dpi=300")
USUAL = {
    "A0, 300 dpi, 16-bit TIFF, ink": ("still", *A0, "style=ink", "out=a.tif"),
    "A0, 300 dpi, 16-bit TIFF, glow": ("still", *A0, "style=glow", "out=a.tif"),
    "Proof of the first": ("proof", *A0, "style=ink", "out=a.png"),
}
OTHERS = {
    "A0, 300 dpi, 16-bit PNG, ink": ("still", *A0, "style=ink", "bits=16", "out=a.png"),
    "A0, 300 dpi, PDF, ink": ("still", *A0, "style=ink", "out=a.pdf"),
    "A0, vector PDF, lines": ("still", *A0, "style=lines", "out=a.pdf"),
    "40,000 x 4,000, 16-bit TIFF": ("still", "seed=28", "size=40000x4000", "view.zoom=10", "out=a.tif"),
}


def measure(arguments: tuple[str, ...]) -> tuple[float, float, float, float]:
    """Seconds on the clock and on the CPU, and megabytes of memory and of file."""
    with tempfile.TemporaryDirectory() as folder:
        cost = _measure.measure([sys.executable, "-m", "art", *arguments, "threads=2"], folder)
        written = sum(file.stat().st_size for file in Path(folder).iterdir())
    return cost.seconds, cost.cpu_seconds, cost.megabytes, written / 1e6


def checks() -> None:
    """What it costs to compare a master with its recipe, against making it."""
    with tempfile.TemporaryDirectory() as folder:
        master = Path(folder, "master.tif")
        made = measure(("still", *A0, "style=ink", f"out={master}"))[1]
        small = ("reprint", str(master), "size=600")
        for name, arguments in (
            ("verify", ("verify", str(master))),
            ("a small reprint", small),
            ("the same with redraw=true", (*small, "redraw=true")),
        ):
            _, cpu, memory, _ = measure(arguments)
            print(f"{name:<34}{cpu / made:5.2f} times the CPU of making the A0, {memory:.0f} MB", flush=True)


def main() -> None:
    for style in ("ink", "glow"):
        measure(("still", "seed=28", f"style={style}", "size=200", "out=a.tif"))
    print(f"{'On two threads':<34}{'wall s':>8}{'CPU s':>8}{'peak MB':>9}{'file MB':>9}")
    for name, arguments in (USUAL | OTHERS if "--all" in sys.argv else USUAL).items():
        seconds, cpu, memory, written = measure(arguments)
        print(f"{name:<34}{seconds:8.1f}{cpu:8.1f}{memory:9.0f}{written:9.0f}", flush=True)
    checks()


if __name__ == "__main__":
    main()
