"""Simulates the golden recipes, or those whose names begin with an argument, and compares fingerprints.

It needs only the simulator's own dependencies, so that it runs where cairo cannot be built.
"""

import gzip
import json
import platform
import sys
from pathlib import Path

import numba
import numpy as np

from art.recipe import read_recipe
from art.sim.cache import record

GOLDEN = Path(__file__).with_name("golden.json.gz")


def golden():
    return json.loads(gzip.decompress(GOLDEN.read_bytes()))


if __name__ == "__main__":
    print(
        platform.machine(),
        "numpy",
        np.__version__,
        "numba",
        numba.__version__,
        "threads",
        numba.get_num_threads(),
    )
    wrong = 0
    for name, case in golden().items():
        if name.startswith(tuple(sys.argv[1:]) or ""):
            same = record(read_recipe(case["recipe"]), fresh=True).fingerprint == case["fingerprint"]
            print("same" if same else "DIFFERENT", name, flush=True)
            wrong += not same
    sys.exit(wrong > 0)
