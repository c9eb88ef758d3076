"""The simulator against benchmarks/cell_list.c, on the same states and threads.

Both take whole steps: sort, forces, move and wrap. Each time is the best of several turns, taken
alternately. Arguments, if any, are the particle counts.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numba
import numpy as np

import art
from art.arrays import Doubles
from art.sim.simulation import Simulation

SPECIES, NEIGHBOURS, CLUSTERING = 6, 50, 500
DENSE, DENSE_COUNT = 1000, 11_460
"""The neighbours of a particle in an organism, and the count that gives them in a world 6 radii across."""
THREADS = sorted({1, numba.config.NUMBA_NUM_THREADS})


def simulation_of(
    count: int, dimensions: int = 2, neighbours: int = NEIGHBOURS, **physics: Any
) -> tuple[Simulation, int]:
    ball = np.pi if dimensions == 2 else 4 * np.pi / 3
    side = round((count * ball / neighbours) ** (1 / dimensions))
    system: dict[str, Any] = {"boundary": "periodic", "size": [side] * dimensions, "pace": None}
    system |= {"friction": 0.28, "force": 0.1, "dt": 0.02, **physics}
    species = {f"s{index}": (count + index) // SPECIES for index in range(SPECIES)}
    recipe = art.recipe_for("piece=_bare", "start=uniform", "rules.radius=1", species=species, system=system)
    return Simulation(recipe), side


def seconds_per_step(
    simulation: Simulation, steps: int, threads: int, clock: Callable[[], float] = time.perf_counter
) -> float:
    """Leaves the state as it found it."""
    run: Any = simulation.run
    saved = {name: value.copy() for name, value in vars(run).items() if isinstance(value, np.ndarray)}
    number = simulation.number
    numba.set_num_threads(threads)
    began = clock()
    for _ in range(steps):
        simulation.advance()
    elapsed = clock() - began
    vars(run).update(saved)
    simulation.number = number
    return elapsed / steps


@contextmanager
def compiled_baseline() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as name:
        folder, source = Path(name), Path(__file__).with_name("cell_list.c")
        flags = ["-O3", "-march=native", "-ffast-math", "-fopenmp"]
        subprocess.check_call(["cc", *flags, source, "-o", folder / "cell_list", "-lm"])
        yield folder


def baseline_for(simulation: Simulation, side: int, folder: Path) -> Callable[[int, int], float]:
    run: Any = simulation.run
    rows = np.column_stack([run.seen, run.velocities, run.species])
    np.concatenate([run.rules.matrix.ravel(), rows.ravel()]).astype(np.float32).tofile(folder / "state")

    def seconds(steps: int, threads: int) -> float:
        command = list(map(str, (folder / "cell_list", folder / "state", len(rows), SPECIES, side, steps)))
        return float(subprocess.check_output(command, env=os.environ | {"OMP_NUM_THREADS": str(threads)}))

    return seconds


def best_times(simulation: Simulation, side: int, folder: Path, steps: int, turns: int) -> Doubles:
    """Seconds a step: ours and then the baseline's, for each of THREADS."""
    baseline = baseline_for(simulation, side, folder)
    times = [
        [(seconds_per_step(simulation, steps, threads), baseline(steps, threads)) for threads in THREADS]
        for _ in range(turns)
    ]
    return np.min(times, axis=0).T


def print_row(count: int, state: str, ours: Doubles, theirs: Doubles) -> None:
    ratios = "".join(f"{ratio:>14.2f}" for ratio in theirs / ours)
    print(f"{count:>10,} {state:<10}{ratios}{ours[0] / ours[-1]:>10.2f}{ours[-1] / count * 1e9:>14.0f}")


def compare(count: int, folder: Path) -> None:
    simulation, side = simulation_of(count)
    steps, turns = max(480_000 // count, 2), 3 if count > 500_000 else 7
    simulation.advance()
    for state in ("uniform", "clustered"):
        print_row(count, state, *best_times(simulation, side, folder, steps, turns))
        while state == "uniform" and simulation.number < CLUSTERING:
            simulation.advance()


def dense_times(folder: Path) -> Doubles:
    simulation, side = simulation_of(DENSE_COUNT, neighbours=DENSE)
    simulation.advance()
    return best_times(simulation, side, folder, 1, 15)


def dense_against_c() -> float:
    """How many times as fast as the baseline a step with DENSE neighbours is, on one thread."""
    with compiled_baseline() as folder:
        ours, theirs = dense_times(folder)
    return float(theirs[0] / ours[0])


def passes_against_summed(count: int = 100_000) -> float:
    """How many times as long a step takes in passes, on every thread."""
    both = [simulation_of(count, order=order)[0] for order in ("passes", "summed")]
    for simulation in both:
        simulation.advance()
    passes, summed = np.min(
        [[seconds_per_step(one, 1, THREADS[-1]) for one in both] for _ in range(15)], axis=0
    )
    return float(passes / summed)


def variants(count: int = 100_000) -> None:
    cases: dict[str, dict[str, Any]] = {
        "summed, 2D": {},
        "summed, 3D": {"dimensions": 3},
        "passes, in place": {"order": "passes"},
        "sequential, in place": {"order": "sequential"},
    }
    times = {}
    for name, options in cases.items():
        simulation, _ = simulation_of(count, **options)
        simulation.advance()
        times[name] = min(seconds_per_step(simulation, 3, THREADS[-1]) for _ in range(3))
        print(f"{name:<22}{times[name] * 1e3:>7.1f} ms a step, x{times[name] / times['summed, 2D']:.1f}")
    for symmetry in ("keep", "break"):
        recipe = art.recipe_for(start={"symmetry": symmetry})
        seconds_per_step(Simulation(recipe), 1, THREADS[-1])
        step = seconds_per_step(Simulation(recipe), recipe.steps, THREADS[-1])
        print(f"{'radiolaria, ' + symmetry:<22}{step * 1e3:>7.1f} ms a step")


def curve_law(count: int = 100_000) -> None:
    """CPU time on one thread, from the same state. A curve's cost does not depend on its points."""
    points = [[0, -1], [0.3, 0], *([x, np.sin(9 * (x - 0.3))] for x in np.linspace(0.31, 1, 62).tolist())]
    for name, options in (("2D", {}), ("3D", {"dimensions": 3}), ("sequential", {"order": "sequential"})):
        tent, _ = simulation_of(count, **options)
        curve, _ = simulation_of(count, **options, law="curve", curve=points)
        turns = [[seconds_per_step(one, 2, 1, time.process_time) for one in (tent, curve)] for _ in range(7)]
        best = np.min(turns, axis=0)
        print(f"{'curve, ' + name:<22}{best[1] * 1e3:>7.1f} ms a step, x{best[1] / best[0]:.2f} of tent")


def peak_memory(count: int) -> float:
    """In megabytes, of a process that simulates and nothing else."""
    program = f"import simulation as s; run = s.simulation_of({count})[0]; [run.advance() for _ in range(3)]"
    program += "; run.run.frame(); print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    return int(subprocess.check_output([sys.executable, "-c", program], cwd=Path(__file__).parent)) / 1e3


def main() -> None:
    counts = [int(argument) for argument in sys.argv[1:]] or [10_000, 100_000, 1_000_000]
    columns = "".join(f"{f'x C, {threads} thr':>14}" for threads in THREADS)
    print(f"{'particles':>10} {'state':<10}{columns}{'scaling':>10}{'ns/particle':>14}")
    with compiled_baseline() as folder:
        for count in counts:
            compare(count, folder)
        print_row(DENSE_COUNT, "dense", *dense_times(folder))
    variants()
    curve_law()
    if sys.platform == "linux":
        print(f"peak memory at {max(counts):,} particles: {peak_memory(max(counts)):.0f} MB")


if __name__ == "__main__":
    main()
