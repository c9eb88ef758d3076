"""Search against random sampling: cells of the map that hold a good work, after as many simulations.

Random sampling is what an artist does without a search: trying seed after seed of the piece.
    search.py                                  one short pair
    search.py --seeds 5 --budget 160           the proof
    search.py --sheets DIR                     also a sheet of each map's works, to compare by eye
"""

import argparse
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from PIL import Image, ImageOps

from art.compose.catalogue import Catalogue
from art.compose.searches import plan_search
from art.products.batch.pools import Failure, Pool
from art.products.curation.curator import assess
from art.products.search.atlas import Atlas
from art.products.search.explorer import explore
from art.products.search.ledger import key_of
from art.products.search.trial import HeldRecording, Trial, try_out
from art.recipe import Recipe
from art.render.style import Look

PLATE = [
    f"piece={Path(__file__).parent / 'plates/rough.yaml'}",
    "species={a:200,b:200,c:200,d:200}",
    "every=2",
]


def compare(arguments: list[str], budget: int, pool: Pool) -> tuple[Atlas, Atlas]:
    """The maps of a search and of random sampling. They begin with the same founders."""
    known: dict[str, Trial] = {}

    def try_all(brood: Sequence[Recipe], _: Atlas) -> list[Trial]:
        fresh = [recipe for recipe in brood if key_of(recipe) not in known]
        for recipe, trial in pool.run(partial(try_out, None), fresh):
            known[key_of(recipe)] = Trial(None, 0, trial.cause, {}) if isinstance(trial, Failure) else trial
        return [known[key_of(recipe)] for recipe in brood]

    searches = (plan_search([*arguments, *more], Catalogue()) for more in ([], [f"founders={budget}"]))
    found, sampled = (explore(one.founders, one.genes, one.seed, one.settings, try_all) for one in searches)
    return found, sampled


def sheet(atlas: Atlas, path: Path) -> None:
    """Up to 40 of the good works, evenly through the map."""
    good = atlas.good
    page = Image.new("RGB", (8 * 220, 5 * 220), "white")
    for index in range(shown := min(len(good), 40)):
        recipe = good[index * len(good) // shown].recipe
        _, proof = assess(HeldRecording(recipe), Look.of(recipe))
        page.paste(
            ImageOps.pad(proof, (220, 220), Image.Resampling.LANCZOS), (index % 8 * 220, index // 8 * 220)
        )
    page.save(path)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--seeds", type=int, default=1)
    parser.add_argument("--budget", type=int, default=128)
    parser.add_argument("--sheets", type=Path)
    parser.add_argument("overrides", nargs="*", help="in place of the rough plate")
    options = parser.parse_args()
    common = [*(options.overrides or PLATE), f"budget={options.budget}"]
    totals = [0, 0]
    with closing(plan_search([*common, "founders=1"], Catalogue()).settings.pool(options.budget)) as pool:
        for seed in range(21, 21 + options.seeds):
            maps = compare([*common, f"seed={seed}"], options.budget, pool)
            found, sampled = (len(atlas.good) for atlas in maps)
            totals = [totals[0] + found, totals[1] + sampled]
            print(f"seed {seed}: good cells by search {found}, at random {sampled}", flush=True)
            if options.sheets and seed == 21:
                for name, atlas in zip(("search", "random"), maps, strict=True):
                    sheet(atlas, options.sheets / f"{name}.png")
    print(f"{options.budget} simulations each: search fills {totals[0] / totals[1]:.2f} times as many cells")


if __name__ == "__main__":
    main()
