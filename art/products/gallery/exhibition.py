"""The finished works of a batch, with all that depends on their company: verdicts, rarity, the proposal."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ...traits import Traits
from ..batch.job import Order
from ..batch.pools import Failure
from ..batch.record import Record
from ..curation.selection import Verdict, judge, most_varied
from ..curation.traits import Histogram, histograms, incidental_traits, naming_trait, rarities, traits_of


@dataclass(frozen=True)
class Publication:
    base_uri: str | None
    """It may be known only once the media are uploaded."""


@dataclass(frozen=True)
class GalleryOptions:
    kind: str
    """edition, sweep or search."""
    title: str | None
    keep: int | None
    axes: dict[str, list[str]] = field(default_factory=dict)
    """The labels along each axis of a sweep or a map."""
    accepted: Sequence[str] = ()
    rejected: Sequence[str] = ()
    """Seeds on which the artist overrules the curator."""
    repeated: Sequence[str] = ()
    """Seeds that were listed more than once."""
    size: int = 0
    """How many works an edition will have, less its proofs."""
    picked: bool = False
    """Whether the artist chose the works, so that the curator rejects none."""
    rule: str | None = None
    passed_over: Sequence[str] = ()
    """Seeds that did not meet it."""
    publication: Publication | None = None


@dataclass(frozen=True)
class CuratedWork:
    order: Order
    record: Record
    traits: Traits
    verdict: Verdict
    rarity: float
    rarity_rank: int
    proposed: bool

    @property
    def animal(self) -> str | None:
        """Its name, if the piece gives it one."""
        trait = naming_trait(self.record.recipe)
        return trait and str(self.traits[trait])


@dataclass(frozen=True)
class Exhibition:
    show: GalleryOptions
    title: str
    works: list[CuratedWork]
    histograms: dict[str, Histogram]
    failed: list[tuple[Order, Failure]]
    unfinished: list[Order]
    outdone: list[CuratedWork]
    """Works of a search that have lost their cell. They may be starred, so they stay in the gallery."""


def exhibit(
    show: GalleryOptions,
    orders: Sequence[Order],
    records: Mapping[str, Record],
    failures: Mapping[str, Failure],
    outdone: Mapping[str, Record],
) -> Exhibition:
    made = [(order, records[order.name]) for order in orders if order.name in records]
    assessments = [record.assessment for _, record in made]
    # A sweep repeats a form on purpose, and so may the artist.
    verdicts = judge(
        assessments, [order.label for order, _ in made], show.kind != "sweep" and not show.picked
    )
    for index, (_, record) in enumerate(made):
        if record.recipe.seed in show.accepted:
            verdicts[index] = Verdict("accepted", "The artist's choice.")
        elif record.recipe.seed in show.rejected:
            verdicts[index] = Verdict("rejected", "The artist's choice.")
        elif show.picked and not verdicts[index].passed:
            verdicts[index] = Verdict("accepted", f"The artist's choice. {verdicts[index].reason}")
    passed = [index for index, verdict in enumerate(verdicts) if verdict.passed]
    accepted = [index for index in passed if made[index][1].recipe.seed in show.accepted]
    proposed = set(most_varied(assessments, passed, show.keep, accepted) if show.keep else ())

    traits = [_swept(show, order) | _traits(record) for order, record in made]
    declared = made[0][1].recipe.traits if made else []
    names = {naming_trait(record.recipe) for _, record in made}
    found = {name: one for name, one in histograms(traits, declared).items() if name not in names}
    incidental = {name for _, record in made for name in incidental_traits(record.recipe)}
    rarity = rarities(found, len(made), incidental)
    ranks = {value: rank for rank, value in reversed(list(enumerate(sorted(rarity, reverse=True), 1)))}
    works = [
        CuratedWork(order, record, traits[i], verdicts[i], rarity[i].total, ranks[rarity[i]], i in proposed)
        for i, (order, record) in enumerate(made)
    ]
    pieces = dict.fromkeys(record.recipe.piece.replace("_", " ").strip().title() for _, record in made)
    return Exhibition(
        show,
        show.title or ", ".join(list(pieces)[:3]) or "Untitled",
        works,
        found,
        [(order, failures[order.name]) for order in orders if order.name in failures],
        [order for order in orders if order.name not in records and order.name not in failures],
        [_outdone(name, record) for name, record in outdone.items()],
    )


def _traits(record: Record) -> Traits:
    return traits_of(record.recipe, record.assessment, record.measures)


def _outdone(name: str, record: Record) -> CuratedWork:
    order = Order(name, trial_label(name), record.recipe.seed)
    verdict = Verdict("outdone", "A later trial took its place on the map.")
    return CuratedWork(order, record, _traits(record), verdict, 0, 0, False)


def trial_label(name: str) -> str:
    return re.sub("-0*", " ", name)


def _swept(show: GalleryOptions, order: Order) -> Traits:
    axes = show.axes if show.kind == "sweep" else {}
    return {key: labels[index] for (key, labels), index in zip(axes.items(), order.place, strict=False)}
