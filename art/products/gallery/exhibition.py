"""The finished works of a batch, with all that depends on their company: verdicts, rarity, the proposal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ..batch.job import Order
from ..batch.pools import Failure
from ..batch.record import Record
from ..curation.selection import Verdict, judge, most_varied
from ..curation.traits import Histogram, Traits, histograms, rarities, traits_of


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


@dataclass(frozen=True)
class CuratedWork:
    order: Order
    record: Record
    traits: Traits
    verdict: Verdict
    rarity: float
    rarity_rank: int
    proposed: bool


@dataclass(frozen=True)
class Exhibition:
    show: GalleryOptions
    title: str
    works: list[CuratedWork]
    histograms: dict[str, Histogram]
    failed: list[tuple[Order, Failure]]
    unfinished: list[Order]


def exhibit(
    show: GalleryOptions,
    orders: Sequence[Order],
    records: Mapping[str, Record],
    failures: Mapping[str, Failure],
) -> Exhibition:
    made = [(order, records[order.name]) for order in orders if order.name in records]
    assessments = [record.assessment for _, record in made]
    # A sweep repeats a form on purpose.
    verdicts = judge(assessments, [order.label for order, _ in made], show.kind != "sweep")
    for index, (_, record) in enumerate(made):
        if record.recipe.seed in show.accepted:
            verdicts[index] = Verdict("accepted", "The artist's choice.")
        elif record.recipe.seed in show.rejected:
            verdicts[index] = Verdict("rejected", "The artist's choice.")
    passed = [index for index, verdict in enumerate(verdicts) if verdict.passed]
    accepted = [index for index in passed if verdicts[index].word == "accepted"]
    proposed = set(most_varied(assessments, passed, show.keep, accepted) if show.keep else ())

    traits = [_swept(show, order) | traits_of(record.recipe, record.assessment) for order, record in made]
    found = histograms(traits)
    bits = rarities(found, len(made))
    ranks = {value: rank for rank, value in reversed(list(enumerate(sorted(bits, reverse=True), 1)))}
    works = [
        CuratedWork(order, record, traits[i], verdicts[i], bits[i], ranks[bits[i]], i in proposed)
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
    )


def _swept(show: GalleryOptions, order: Order) -> Traits:
    axes = show.axes if show.kind == "sweep" else {}
    return {key: labels[index] for (key, labels), index in zip(axes.items(), order.place, strict=False)}
