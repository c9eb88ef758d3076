"""An edition: numbered works from one plate, and artist's proofs."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator

from .. import progress
from ..errors import PetriError
from ..export.provenance import Provenance
from ..params import param
from ..recipe import canonical
from ..seeds import Seed
from .batch.job import Order
from .batch.screening import Screening
from .batch.settings import MOST_WORKS, BatchSettings
from .destination import slug
from .gallery.exhibition import GalleryOptions, Publication
from .gallery.tokens import as_base_uri
from .picks import read_picks
from .seed_lists import endless_seeds, read_seeds


class EditionSettings(BatchSettings):
    seeds: Any = param("Ranges and seeds, as in 1..50,77,moss, or a text or CSV file of them.")
    master: Seed | None = param("A seed from which `count` seeds are derived.")
    count: int | None = param(
        "How many seeds to derive from `master`, or to find for `require`.", 1, MOST_WORKS
    )
    picks: Path | None = param("Picks exported from a gallery, or a proposal.json.")
    of: int | None = param("The size of the edition, if more works are to come.", 1, 10**9)
    proofs: Any = param("How many artist's proofs to add, or their seeds in brackets.")
    certificates: bool = param("Whether to write a certificate for each work.")
    accept: Any = param("Seeds to pass and propose, whatever the curator says.")
    reject: Any = param("Seeds to reject, whatever the curator says.")
    require: str | None = param("A rule on traits and measures that each work must meet, like organs>=12.")
    tries: int | None = param(
        "Give up after this many seeds in a row fail `require`. Unless told, 100 that need a simulation, "
        "or 500 in all.",
        1,
        10**6,
    )
    publish: bool = param("Whether to write the collectors' gallery, and the pictures of the tokens.")
    base_uri: Annotated[str, AfterValidator(as_base_uri)] | None = param(
        "Where tokens/media/ will be found. It publishes, and writes the tokens' metadata."
    )


Source = str | Provenance
Sift = Callable[[Iterable[Source], int | None], list[Source]]
"""Of the candidates, that many which are fit to be works, or all that are."""


def _first(candidates: Iterable[Source], wanted: int | None) -> list[Source]:
    return list(islice(candidates, wanted))


def sifting(screening: Screening) -> Sift:
    def sift(candidates: Iterable[Source], wanted: int | None) -> list[Source]:
        orders = (_order(source, f"candidate-{index}", "") for index, source in enumerate(candidates))
        return [order.source or str(order.seed) for order in screening.passing(orders, wanted)]

    return sift


def orders_for(settings: EditionSettings, sift: Sift = _first) -> tuple[list[Order], GalleryOptions]:
    listed = _listed(settings)
    counts = Counter(map(_identity, listed))
    unique = list({_identity(one): one for one in listed}.values())
    repeated = [_seed(one) for one in unique if counts[_identity(one)] > 1]
    chosen = sift(unique if settings.master is None else endless_seeds(settings.master), settings.count)
    works, proofs = _set_proofs_apart(chosen, settings, sift)
    if settings.of is not None and settings.of < len(works):
        raise PetriError(
            f"of={settings.of} is fewer than the {len(works):,} works. Raise it, or leave it out."
        )
    if proofs and settings.of is None and (settings.publish or settings.base_uri):
        raise PetriError(
            f"The tokens of proofs follow the edition's last, so its size must be final. Add of={len(works)}."
        )
    size = settings.of or len(works)
    orders = [*_numbered(works, size, ""), *_numbered(proofs, len(proofs), "AP ")]
    accepted, rejected = (_overruled(key, getattr(settings, key), orders) for key in ("accept", "reject"))
    for seed in set(accepted) & set(rejected):
        raise PetriError(f"The seed {seed!r} is in both accept= and reject=. Take it out of one.")
    if repeated:
        more = f" and {len(repeated) - 5:,} more" if len(repeated) > 5 else ""
        progress.note(f"Repeated seeds are made once: {', '.join(map(repr, repeated[:5]))}{more}.")
    show = GalleryOptions("edition", settings.title, settings.keep, {}, accepted, rejected, repeated)
    published = Publication(settings.base_uri) if settings.publish or settings.base_uri else None
    return orders, replace(show, size=size, picked=not isinstance(chosen[0], str), publication=published)


def _seed(source: Source) -> str:
    return source if isinstance(source, str) else source.recipe.seed


def _identity(source: Source) -> str:
    """Picks from a sweep can share a seed and still differ."""
    return source if isinstance(source, str) else canonical([source.recipe.artwork(), source.output])


def _listed(settings: EditionSettings) -> list[Source]:
    """Nothing, if the seeds are derived."""
    given = [key for key in ("seeds", "master", "picks") if getattr(settings, key) is not None]
    if len(given) > 1:
        raise PetriError(f"{given[0]}= and {given[1]}= both say which works to make. Give one.")
    counted = (settings.master is None) == (settings.count is None) or (settings.require and settings.count)
    if not (given and counted):
        raise PetriError("Say which works to make: seeds=1..50, master=TEXT count=50, or picks=FILE.")
    if settings.master is not None:
        return []
    if settings.picks or str(settings.seeds).lower().endswith(".json"):
        return [*read_picks(Path(settings.picks or settings.seeds).expanduser())]
    if str(settings.seeds).isdecimal() and 1 < len(str(settings.seeds)) < 4:
        progress.note(f"seeds={settings.seeds} is one seed. For that many, write seeds=1..{settings.seeds}.")
    return [*read_seeds(settings.seeds, "seeds")]


def _set_proofs_apart(
    listed: list[Source], settings: EditionSettings, sift: Sift
) -> tuple[list[Source], list[Source]]:
    """Proofs of a list of seeds are further works. Proofs of picks are among the picks."""
    text, picked = str(settings.proofs or 0), not isinstance(listed[0], str)
    if text.isascii() and text.isdigit():
        if len(text) > 3:
            raise PetriError(f"proofs={text} is over 999, the limit. For that seed, write proofs=[{text}].")
        count = int(text)
        if picked or not count:
            proofs = listed[max(len(listed) - count, 0) :]
        else:
            proofs = sift(endless_seeds(settings.master or _seed(listed[0]), "proof"), count)
    elif isinstance(settings.proofs, list) or text.startswith("["):
        seeds = list(dict.fromkeys(read_seeds(settings.proofs, "proofs")))
        proofs = [one for one in listed if _seed(one) in seeds] if picked else list(seeds)
        for seed in sorted(set(seeds) - set(map(_seed, proofs))):
            raise PetriError(f"proofs= names the seed {seed!r}, which is not among the picks.")
    else:
        raise PetriError(f"Cannot read proofs={text}. Give a count, as in proofs=3, or seeds: proofs=[7,42].")
    works = [one for one in listed if one not in proofs]
    if not works:
        raise PetriError("Every work would be a proof. Lower proofs=.")
    return works, proofs


def _numbered(sources: list[Source], size: int, mark: str) -> list[Order]:
    orders = []
    for index, source in enumerate(sources, 1):
        stem, number = f"ap{index}" if mark else f"{index:04}", f"{mark}{index}/{size}"
        orders.append(_order(source, f"{stem}-{slug(_seed(source))}", number))
    return orders


def _order(source: Source, name: str, number: str) -> Order:
    if isinstance(source, str):
        return Order(name, number, source, {"seed": source}, number=number)
    return Order(name, number, _seed(source), source=source, number=number, kept_settings=(*source.output,))


def _overruled(key: str, given: Any, orders: list[Order]) -> list[str]:
    seeds = [] if given is None else read_seeds(given, key)
    for seed in sorted(set(seeds) - {order.seed for order in orders}):
        raise PetriError(f"{key}= names the seed {seed!r}, which is not in this edition.")
    return seeds
