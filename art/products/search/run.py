"""A search from end to end: explore, then make the map's works as a batch."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from ... import progress
from ...errors import PetriError, suggest
from ...export.provenance import Provenance
from ...recipe import Recipe, canonical
from ...sim.device import use_device
from ...sim.system import system_of
from ..batch.folder import Folder
from ..batch.job import Job, Order
from ..batch.notes import some_of
from ..batch.pools import OwnProcess
from ..batch.progress_bar import ProgressBar
from ..batch.resuming import foreign_works, outdated_works, refuse_foreign
from ..batch.run import Batch, Outcome, complete, folder_for
from ..breeding import Genes, genes_across, genes_around
from ..destination import OR_OVERWRITE, Machine
from ..gallery.exhibition import GalleryOptions
from .breeders import Breeder, FromFavourites, FromMap
from .map_elites import explore
from .settings import SearchSettings
from .trial import Trial, try_each
from .trial_log import TrialLog, key_of

_LARGEST_TRIAL = 2e9
"""Bytes of recording, which each worker holds in memory."""


@dataclass(frozen=True)
class Search:
    sources: list[Recipe]
    """The favourites, or seeds of the piece."""
    seed: str
    settings: SearchSettings
    compose: Callable[[Order], Job]

    @property
    def genes(self) -> Genes:
        genes = genes_around(*self.sources) if self.settings.like else genes_across(self.sources)
        for held in self.settings.hold:
            free = {key: gene for key, gene in genes.items() if not f"{key}.".startswith(f"{held}.")}
            if len(free) == len(genes):
                known = {".".join(key.split(".")[:2]) for key in genes}
                raise PetriError(
                    f"hold={held} is not among the keys that are searched. {suggest(held, known)}"
                )
            genes = free
        if not genes:
            raise PetriError(
                "There is nothing to search: no matrix, and no range. Use ${between:a,b} in the piece."
            )
        return {key: gene if gene.lead in genes else gene._replace(lead=key) for key, gene in genes.items()}

    def breeder(self) -> Breeder:
        if self.settings.like:
            return FromFavourites(self.sources, self.genes, self.seed, self.settings.variation)
        return FromMap(self.sources, self.settings.founders, self.genes, self.seed, self.settings.variation)

    @property
    def digest(self) -> str:
        keys = self.settings.model_dump(
            include={"map", "bins", "bar", "founders", "brood", "variation", "hold"}
        )
        facts = [self.seed, bool(self.settings.like), keys, list(map(key_of, self.sources))]
        return hashlib.sha256(canonical(facts).encode()).hexdigest()


def run_search(search: Search) -> Outcome:
    settings, first, breeder = search.settings, search.sources[0], search.breeder()
    if system_of(first).frame_bytes() * first.frame_count > _LARGEST_TRIAL:
        raise PetriError(
            f"A search holds each recording in memory, up to {_LARGEST_TRIAL / 1e9:.0f} GB, and this one is "
            "larger. Raise every=, or use fewer individuals."
        )
    if not settings.scheduler:
        use_device(settings.device)  # A missing GPU is the command's fault, not each trial's.
    folder = folder_for(settings, "search", first.piece, search.digest)
    with closing(settings.pool(settings.brood)) as pool, folder.held("search", settings.overwrite):
        log = TrialLog(folder, search.digest, settings.overwrite)
        if not settings.overwrite:
            _check_carries_on(search, folder, len(log.trials))
        try:
            with ProgressBar("trials", settings.budget) as bar:
                machine = Machine(threads=settings.threads_per_task, device=settings.device)
                try_all = partial(
                    _try_all, partial(try_each, axes=settings.map, pool=pool, machine=machine), log, bar
                )
                search_map = explore(breeder, settings, try_all)
        except KeyboardInterrupt:
            progress.note(f"\r{len(log.trials):,} trials are kept. Run the same command to go on.")
            raise
        # Favourites are the artist's own bar.
        elites = search_map.elites if settings.like else search_map.best
        if not elites:
            raise PetriError(f"Every trial had a fault, listed in {log.path}. Try another piece or budget=.")
        good = len(search_map.good)
        rest = f", and {len(elites) - good:,} that score less are shown too" if len(elites) > good else ""
        progress.note(f"Cells of the map with a good work: {good:,}{rest}.")
        orders = [
            Order(
                f"trial-{elite.number:05}",
                f"trial {elite.number}",
                elite.recipe.seed,
                source=Provenance(elite.recipe, elite.trial.fingerprint),
                place=search_map.place_of(elite),
            )
            for elite in elites
        ]
        axes = {name: axis.labels(settings.bins) for name, axis in search_map.axes.items()}
        batch = Batch(
            orders, search.compose, settings, GalleryOptions("search", settings.title, settings.keep, axes)
        )
        outcome = complete(batch, folder, pool, OwnProcess())
        log.move_home()
        if outdone := sorted(folder.records().keys() - {order.name for order in orders}):
            progress.note(
                f"No longer on the map, but still in {folder.path / 'works'} and under Outdone in the "
                f"gallery, with their stars: {some_of(outdone)}."
            )
        return outcome


def _check_carries_on(search: Search, folder: Folder, tried: int) -> None:
    """Refuse before the trials what would otherwise be refused after them."""
    records = folder.records()
    numbers = [int(number) for name in records if (number := name.removeprefix("trial-")).isdecimal()]
    if (last := max(numbers, default=0)) > search.settings.budget:
        raise PetriError(
            f"{folder.path} holds works up to trial {last:,}, beyond budget={search.settings.budget}. "
            f"To carry the search on, raise budget=. {OR_OVERWRITE}"
        )
    for name, record in list(records.items())[-1:]:  # They were all made alike.
        with progress.collected():
            job = search.compose(Order(name, name, None, source=Provenance(record.recipe, None)))
        refuse_foreign(foreign_works({name: record}, {name: job}), folder, "search")
    if tried < search.settings.budget and not search.settings.redraw:
        outdated_works(folder, records, {source.style_name for source in search.sources}, search.settings)


def _try_all(
    try_fresh: Callable[[list[Recipe]], Iterator[tuple[Recipe, Trial]]],
    log: TrialLog,
    bar: ProgressBar,
    brood: Sequence[Recipe],
    good: int,
) -> list[Trial]:
    fresh = list({key: recipe for recipe in brood if (key := key_of(recipe)) not in log.trials}.values())
    bar.skip(len(brood) - len(fresh))
    for recipe, trial in try_fresh(fresh):
        log.enter(recipe, trial)
        bar.advance(f"{good:,} good cells")
    return [log.trials[key_of(recipe)] for recipe in brood]
