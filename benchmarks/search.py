"""Search against random sampling: cells of the map that hold a good work, after as many simulations.

There are two kinds of random sampling. `seeds` tries seed after seed of the piece, as an artist would.
`uniform` draws each gene evenly from the range that the search may use, and gives it the search's hosts.
    search.py                                  one short comparison
    search.py --seeds 5 --budget 400           the proof
    search.py --budget 400 piece=cambrian      the same for animals, on a map of their anatomy
    search.py --sheets DIR                     also a sheet of each first map, to compare by eye
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from art.compose.catalogue import Catalogue
from art.compose.searches import plan_search
from art.draw.look import Look
from art.products.batch.pools import Pool
from art.products.breeding import bred_whole, with_genome
from art.products.curation.curator import GOOD, assess
from art.products.destination import Machine
from art.products.search.map_elites import explore
from art.products.search.run import Search
from art.products.search.search_map import SearchMap
from art.products.search.trial import HeldRecording, Trial, try_each
from art.products.search.trial_log import key_of
from art.recipe import Recipe
from art.seeds import uniform

PLATE = f"piece={Path(__file__).parent / 'plates/rough.yaml'}"
FIRST_SEED = 101
"""The search was tuned on other seeds."""
COLUMNS, ROWS, SIDE = 8, 5, 220


@dataclass
class Sampler:
    """A breeder that learns nothing."""

    founders: Sequence[Recipe]
    samples: Sequence[Recipe]

    def brood(self, search_map: SearchMap, count: int) -> list[Recipe]:
        return list(self.samples[len(search_map.entries) :][:count])


def uniform_draws(search: Search) -> Iterator[Recipe]:
    genes, hosts = search.genes, search.sources
    leads = [list(genes).index(gene.lead) for gene in genes.values()]
    for number in range(search.settings.budget):
        seed = f"{number}:{search.seed}"
        host = hosts[number % len(hosts)].model_copy(update={"seed": seed})
        yield with_genome(host, genes, uniform(seed, "uniform", leads)) or host


def compare(arguments: list[str], budget: int, pool: Pool) -> dict[str, SearchMap]:
    """All three begin with the same founders, and so have the same cells."""
    known: dict[str, Trial] = {}

    def try_all(brood: Sequence[Recipe], _: int) -> list[Trial]:
        fresh = [recipe for recipe in brood if key_of(recipe) not in known]
        known.update(
            (key_of(recipe), trial)
            for recipe, trial in try_each(
                fresh, search.settings.map, pool, Machine(threads=None, device="cpu")
            )
        )
        return [known[key_of(recipe)] for recipe in brood]

    search, seeds = (plan_search([*arguments, *more], Catalogue()) for more in ([], [f"founders={budget}"]))
    run = partial(explore, settings=search.settings, try_all=try_all)
    breeder = search.breeder()
    maps = {"search": run(breeder), "seeds": run(Sampler(breeder.founders, seeds.sources))}
    if not bred_whole(search.genes):  # Entries drawn one by one make no animal.
        maps["uniform"] = run(Sampler(breeder.founders, list(uniform_draws(search))))
    return maps


def sheet(search_map: SearchMap, path: Path) -> None:
    """Good works, evenly through the map."""
    good = search_map.good
    page = Image.new("RGB", (COLUMNS * SIDE, ROWS * SIDE), "white")
    for index in range(shown := min(len(good), COLUMNS * ROWS)):
        recipe = good[index * len(good) // shown].recipe
        _, proof = assess(HeldRecording(recipe), Look.of(recipe))
        tile = ImageOps.pad(proof, (SIDE, SIDE), Image.Resampling.LANCZOS, proof.getpixel((0, 0)))  # type: ignore[arg-type]
        page.paste(tile, (index % COLUMNS * SIDE, index // COLUMNS * SIDE))
    path.parent.mkdir(parents=True, exist_ok=True)
    page.save(path)


def report(name: str, maps: Sequence[SearchMap], searched: Sequence[SearchMap]) -> None:
    for bar in (maps[0].bar, GOOD, 0.65, 0.75):
        own, found = (
            [sum(elite.trial.score >= bar for elite in search_map.elites) for search_map in group]
            for group in (maps, searched)
        )
        print(f"{name:<8} cells scoring {bar}: {own}; search has {sum(found) / max(sum(own), 1):.2f} times")
    good = [elite for search_map in maps for elite in search_map.good]
    folds = Counter(elite.trial.measures.get("fold", elite.recipe.start.get("fold")) for elite in good)
    styles = Counter(elite.recipe.style_name for elite in good)
    print(f"{'':<8} median score {np.median([elite.trial.score for elite in good] or [0]):.2f}", end="; ")
    print(f"folds {dict(sorted(folds.items()))}; styles {dict(styles)}")
    for index, axis in enumerate(maps[0].axes):
        steps = np.bincount([one.place_of(elite)[index] for one in maps for elite in one.good])
        print(f"{'':<8} good works in each step of {axis}: {steps.tolist()}")


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--seeds", type=int, default=1)
    parser.add_argument("--budget", type=int, default=128)
    parser.add_argument("--sheets", type=Path)
    parser.add_argument("overrides", nargs="*", help="keys of petri search")
    options = parser.parse_args()
    common, results = [PLATE, *options.overrides, f"budget={options.budget}"], []
    with closing(plan_search([*common, "founders=1"], Catalogue()).settings.pool(options.budget)) as pool:
        for seed in range(FIRST_SEED, FIRST_SEED + options.seeds):
            results.append(compare([*common, f"seed={seed}"], options.budget, pool))
            print(
                f"seed {seed}:",
                {name: len(search_map.good) for name, search_map in results[-1].items()},
                flush=True,
            )
    for name, first in results[0].items():
        report(name, [maps[name] for maps in results], [maps["search"] for maps in results])
        if options.sheets:
            sheet(first, options.sheets / f"{name}.png")


if __name__ == "__main__":
    main()
