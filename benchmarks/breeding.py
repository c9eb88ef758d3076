"""How much the child of two animals resembles its mother, its father and a stranger.

An animal's body plan is the mean distance between each two of its species. Resemblance is the correlation
of two plans, after the plan that all the piece's seeds share is taken off.
    breeding.py                    ten pairs of cambrian's seeds
    breeding.py species=20x40 system.force=0.00022
"""

import argparse
from collections.abc import Sequence

import numpy as np
from scipy.spatial.distance import cdist

import art
from art.arrays import Doubles
from art.organisms import scales_of
from art.products.breeding import breed
from art.products.search.trial import HeldRecording
from art.recipe import Recipe

FIRST_SEED = 101
"""Breeding was tuned on other seeds."""


def body_plan(recipe: Recipe) -> Doubles:
    recording = HeldRecording(recipe)
    last, count = recording.frame(-1), len(recording.world.species)
    apart = cdist(last.positions, last.positions).clip(max=scales_of(recording).reach)  # Strays count little.
    weights = np.eye(count)[last.species] / np.bincount(last.species)
    return (weights.T @ apart @ weights)[np.triu_indices(count, 1)]


def resemblances(animals: Sequence[Recipe], variation: float) -> Doubles:
    """A row for the child of each two animals: to its mother, to its father, and on average to the rest."""
    plans, rows = np.array([body_plan(one) for one in animals]), []
    for first in range(0, len(animals), 2):
        child = body_plan(breed(animals[first], animals[first + 1], str(first), variation))
        alike = np.corrcoef(np.r_[[child], plans] - plans.mean(axis=0))[0, 1:]
        rows.append([*alike[first : first + 2], np.delete(alike, [first, first + 1]).mean()])
    return np.array(rows)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--pairs", type=int, default=10)
    parser.add_argument("--variation", type=float, default=0.14)
    parser.add_argument("overrides", nargs="*", help="keys of petri still")
    options = parser.parse_args()
    seeds = range(FIRST_SEED, FIRST_SEED + 2 * options.pairs)
    animals = [art.recipe_for("piece=cambrian", *options.overrides, seed=seed) for seed in seeds]
    found = resemblances(animals, options.variation)
    print("mother {:.2f}, father {:.2f}, strangers {:.2f}".format(*found.mean(axis=0)))
    print(
        f"{(found[:, :2].min(axis=1) > found[:, 2]).sum()} of {len(found)} resemble both more than strangers"
    )


if __name__ == "__main__":
    main()
