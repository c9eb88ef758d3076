"""The creatures' proofs: they last, their arms follow the food, and a step's cost grows gently.

Run: .venv/bin/python benchmarks/creatures.py
"""

import time
from typing import Any

import numpy as np

import art
from art.sim.simulation import Simulation
from art.sim.systems.creatures.sight import claim_nearest
from art.sim.systems.creatures.state import NONE

SEEDS = range(1, 21)
STEPS = 20_000
RATES = (2, 4, 16)


def herd_after(steps: int, *overrides: str) -> Any:
    simulation: Any = Simulation(art.recipe_for("system=creatures", *overrides))
    for _ in range(steps):
        simulation.advance()
    return simulation.run.herd


def lasting() -> None:
    herds = [herd_after(STEPS, f"seed={seed}") for seed in SEEDS]
    least = [int(herd["generation"].min()) if len(herd) else 0 for herd in herds]
    sizes = [len(herd) for herd in herds]
    print(f"After {STEPS:,} steps at the defaults, seeds {SEEDS[0]} to {SEEDS[-1]}:")
    print(f"  alive, with everyone of generation 20 or later: {sum(n >= 20 for n in least)} of {len(SEEDS)}")
    print(
        f"  earliest living generation {min(least)} to {max(least)}; population {min(sizes)} to {max(sizes)}"
    )


def arms_and_food() -> None:
    print("Shares of arms after 6,000 steps, mean and standard error over the surviving runs of 10:")
    for rate in RATES:
        herds = [herd_after(6000, f"seed={seed}", f"system.food.rate={rate}") for seed in SEEDS[:10]]
        shares = np.array(
            [np.bincount(h["arms"].ravel(), minlength=3) * 25 / len(h) for h in herds if len(h)]
        )
        errors = shares.std(axis=0, ddof=1) / np.sqrt(len(shares))
        columns = zip(("damage", "eat", "reproduce"), shares.mean(axis=0), errors, strict=True)
        listed = ", ".join(f"{name} {mean:.1f}% ±{error:.1f}" for name, mean, error in columns)
        print(f"  food.rate={rate:<3} {len(shares):2} runs: {listed}")


def speed() -> None:
    print("Steps 201 to 400 on one core, in worlds of equal density:")
    for side in (1, 4, 16):
        area = side * side
        food = f"system.food={{start:{1500 * area},rate:{4 * area},most:{3000 * area},meadows:[]}}"
        world = (f"system.size=[{1400 * side},{800 * side}]", f"system.founders={600 * area}")
        simulation: Any = Simulation(art.recipe_for("system=creatures", "system.most=2000000", food, *world))
        for _ in range(200):
            simulation.advance()
        began, lives = time.process_time(), 0
        for _ in range(200):
            simulation.advance()
            lives += len(simulation.run.herd)
        spent = time.process_time() - began
        print(
            f"  {lives // 200:7,} creatures: {200 / spent:7,.0f} steps/s, {spent / lives * 1e9:.0f} ns each"
        )


def grid_against_every_pair() -> None:
    count = 20_000
    seekers, things = np.random.default_rng(1).uniform(0, 6000, (2, count, 2))
    began = time.process_time()
    quick = claim_nearest(seekers, np.full(count, 126.0), np.full(count, NONE), things, False)
    middle, slow, (x, y) = time.process_time(), [], things.T.copy()
    for seeker in seekers:
        squared = (x - seeker[0]) ** 2 + (y - seeker[1]) ** 2
        slow.append(int(squared.argmin()) if squared.min() < 126**2 else NONE)
        if slow[-1] != NONE:
            x[slow[-1]] = np.inf
    ratio = (time.process_time() - middle) / (middle - began)
    print(f"{count:,} seekers: the grid is {ratio:.0f} times as fast as NumPy over every pair;", end=" ")
    print("same claims" if quick.tolist() == slow else "DIFFERENT CLAIMS")


if __name__ == "__main__":
    lasting()
    arms_and_food()
    speed()
    grid_against_every_pair()
