"""The microbes' proofs: survival, the energy ledger, evolution, speed and memory.

Usage: python benchmarks/microbes.py [survival] [evolution] [speed] [--steps N]
"""

import argparse
import resource
import sys
import time
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

import art
from art.jit import thread_count
from art.sim.events import Spawn
from art.sim.simulation import Simulation
from art.sim.systems.microbes.run import MicrobeRun

SEEDS = range(1, 21)
FULL = 0.5
"""A world is full when this share of its cells is occupied."""
CROWD, TIMED = 200_000, 60
CROWDED = (
    "system=microbes",
    "system.boundary=periodic",
    "system.size=[1160,1160]",
    "system.founders={count:40000,spread:1}",
    "system.medium={regrowth:0.01,richness:30}",
)


class Pedigree:
    """A simulation that knows which founder or newcomer each organism descends from."""

    def __init__(self, *overrides: str) -> None:
        self.recipe = art.recipe_for(*overrides)
        self.simulation = Simulation(self.recipe)
        self.run = cast(MicrobeRun, self.simulation.run)
        self.founder_genes = self.run.living["genes"].copy()
        self.root = np.arange(2_000_000)

    def advance(self) -> None:
        first = self.run.named
        births: Any = self.simulation.advance().births
        if self.run.named > len(self.root):
            self.root = np.concatenate([self.root, np.arange(len(self.root), 2 * self.run.named)])
        children = np.flatnonzero(births.parents[:, 0] >= 0)
        self.root[first + children] = self.root[births.parents[children, 0]]

    def imbalance(self) -> int:
        held = self.run.living["energy"].sum(dtype=np.int64) + self.run.medium.nutrient.sum(dtype=np.int64)
        return abs(int(held) - (self.run.supplied - self.run.spent))


def survival(piece: str) -> None:
    rows = []
    for seed in SEEDS:
        culture = Pedigree(f"piece={piece}", f"seed={seed}")
        run = culture.run
        visited, peak, imbalance = np.zeros(run.taken.size, bool), 0, 0
        for step in range(1, culture.recipe.last_step + 1):
            culture.advance()
            if step % 10 == 0:
                visited[run.living["cell"]] = True
                peak, imbalance = max(peak, run.count), max(imbalance, culture.imbalance())
        families = np.bincount(culture.root[: run.named])
        failed = 1 - (families >= 100).sum() / len(culture.founder_genes)
        rows.append(
            (run.count, peak / visited.size, failed, (families >= 100).sum(), visited.mean(), imbalance)
        )
    living, occupancy, failed, islands, spread, imbalance = np.array(rows).T
    print(f"{piece}, seeds {SEEDS[0]} to {SEEDS[-1]}")
    print(f"  neither died out nor filled the world: {((living > 0) & (occupancy < FULL)).sum()}")
    print(f"  alive at the end: {living.min():,.0f} to {living.max():,.0f}")
    print(f"  most cells occupied at once: {occupancy.max():.1%}")
    print(f"  founders with under 100 descendants: {failed.min():.0%} to {failed.max():.0%}")
    print(f"  islands: {islands.min():.0f} to {islands.max():.0f}")
    print(f"  cells visited: {spread.min():.0%} to {spread.max():.0%}")
    print(f"  energy unaccounted for: {imbalance.max():.0f} quanta")


def late_share(seed: int, late: NDArray[np.uint8], early: NDArray[np.uint8]) -> float:
    """Sow as many of each on fresh medium, with no mutation. Returns the late genomes' share of births."""
    arena = Pedigree("system=microbes", f"seed=replay {seed}", "system.founders.count=0", "system.mutation=0")
    picks = np.random.default_rng(seed)
    for side in [late, early] * 40:  # A disc of radius 100 seldom puts two of the 80 in one cell.
        design: Any = {"genome": picks.choice(side).tolist(), "energy": 30}
        arena.simulation.schedule(
            Spawn(kind="spawn", step=1, at=[160, 160], radius=100, count=1, design=design)
        )
    arena.advance()
    known = {genes.tobytes() for genes in early}
    is_late = np.array([genes.tobytes() not in known for genes in arena.run.living["genes"]])
    for _ in range(300):
        arena.advance()
    return float(is_late[arena.root[len(is_late) : arena.run.named]].mean())


def evolution() -> None:
    against_all, against_ancestors = [], []
    for seed in SEEDS[:10]:
        culture = Pedigree("system=microbes", f"seed={seed}", "system.medium.regrowth=0.004")
        for _ in range(1500):
            culture.advance()
        living = culture.run.living
        ancestors = culture.founder_genes[culture.root[living["id"]]]
        against_all.append(late_share(seed, living["genes"], culture.founder_genes))
        against_ancestors.append(late_share(seed, living["genes"], ancestors))
    print("genomes from step 1,500, replayed on fresh medium")
    for rivals, shares in (("all founders", against_all), ("their own founders", against_ancestors)):
        wins = sum(share > 0.5 for share in shares)
        print(f"  against {rivals}: won {wins} of {len(shares)}; median {np.median(shares):.0%} of births")


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def speed(steps: int) -> None:
    simulation = Simulation(art.recipe_for(*CROWDED))
    run = cast(MicrobeRun, simulation.run)
    for _ in range(150):
        simulation.advance()
    populations, began, cpu = [], time.perf_counter(), time.process_time()
    for _ in range(TIMED):
        simulation.advance()
        populations.append(run.count)
    rate, cpu_rate = TIMED / (time.perf_counter() - began), TIMED / (time.process_time() - cpu)
    print(f"{min(populations):,} to {max(populations):,} alive, {thread_count()} threads")
    print(f"  {rate:.0f} steps a second ({cpu_rate:.0f} a CPU second)")
    print(f"  {rate * np.mean(populations) / (30 * CROWD):.1f} times the work of {CROWD:,} at 30 a second")
    for stretch in (0, steps // 2, steps // 2):
        for _ in range(stretch):
            simulation.advance()
        print(f"  peak memory {peak_megabytes():.0f} MB with {run.count:,} alive, after {run.named:,} births")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("proofs", nargs="*", default=["speed", "survival", "evolution"])
    parser.add_argument("--steps", type=int, default=200, help="further steps in which memory is watched")
    arguments = parser.parse_args()
    if "speed" in arguments.proofs:
        speed(arguments.steps)
    if "survival" in arguments.proofs:
        survival("agar")
        survival("archipelago")
    if "evolution" in arguments.proofs:
        evolution()


if __name__ == "__main__":
    main()
