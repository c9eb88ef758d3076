"""From the arguments of an edition or a sweep to a batch."""

import itertools
import math
import re
import shlex
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from .. import progress
from ..errors import PetriError, nearest
from ..export.video.codecs import FILM_FORMATS
from ..params import parse
from ..products.batch.folder import Folder
from ..products.batch.job import Job, Order, sweep_label
from ..products.batch.measuring import MeasureLog
from ..products.batch.pools import Pool
from ..products.batch.run import Batch, first_job
from ..products.batch.screening import Screening
from ..products.batch.settings import MOST_WORKS, BatchSettings
from ..products.batch.work_format import FORMATS, WorkFormat, settings_model
from ..products.curation.declared import keys_for, values_at
from ..products.curation.rule import read_rule
from ..products.destination import slug
from ..products.edition import EditionSettings, orders_for, sifting
from ..products.gallery.exhibition import GalleryOptions
from ..recipe import digest
from .catalogue import GROUPS, Catalogue
from .file_names import filled_in
from .inputs import INPUT_KEYS
from .overrides import Overrides, read_overrides, read_value
from .plan import plan, plan_reprint
from .root_config import root_config
from .sweeps import values_of
from .unused_settings import warn_of_unused

S = TypeVar("S", bound=BatchSettings)
_PATH = re.compile(r"[/\\]|\.[A-Za-z]\w{1,4}\W?$")
_AS_TYPED = ("seeds", "proofs", "accept", "reject", "like")
_ONE_FOLDER = "All the works go into one folder, so its name can use only keys that are typed with one value."
_COMPOSING = ("margin", "border", "caption", "fit", "panels", "gap")
"""Where a sweep compares sheets, a pick keeps these too, since they are part of what was chosen."""
_UNUSED_WITH = {
    "founders": ("like", "names the works to start from"),
    "workers": ("scheduler", "hands the works to Dask's workers"),
}


@dataclass(frozen=True)
class Composer:
    """Turns orders into jobs, under the overrides that they all share."""

    shared: Overrides
    settings: BatchSettings
    catalogue: Catalogue

    def __call__(self, order: Order) -> Job:
        model, overrides = settings_model(self.settings.format), self.shared | order.overrides
        if order.source:
            planned = plan_reprint(order.source, overrides, model, self.catalogue)
        else:
            planned = plan(overrides, model, self.catalogue)
        machine = {"threads": self.settings.threads_per_task, "device": self.settings.device}
        settings = planned.settings.model_copy(update=machine)
        recipe, title = planned.recipe, self.settings.title
        work_format = WorkFormat(self.settings.format, settings).lettered(title, order.number)
        work_format.check(recipe)
        certified = isinstance(self.settings, EditionSettings) and self.settings.certificates
        certificate = work_format.certificate(recipe, title, order.number) if certified else None
        on_certificate = {"artist"} if certified else set()
        warn_of_unused(overrides.keys() - on_certificate, settings, suffix=f".{self.settings.format}")
        for key, value in values_at(recipe, keys_for(recipe.traits)).items():
            if value is None:
                progress.warn(f"This work has no {key}, so it lacks the trait that refers to it.")
        return Job(order.name, recipe, work_format, planned.fingerprint, certificate)


def plan_edition(arguments: Iterable[str], catalogue: Catalogue, keys: Overrides | None = None) -> Batch:
    """`keys` are further overrides, already read."""
    typed, keys = list(arguments), dict(keys or {})
    if any(word.startswith("count=") for word in typed) or "count" in keys:  # Then a seed is the master.
        typed = [f"master={word[5:]}" if word.startswith("seed=") else word for word in typed]
        keys = {"master" if key == "seed" else key: value for key, value in keys.items()}
    settings, words, keys = take_settings(EditionSettings, typed, keys)
    if settings.count and settings.master is settings.seeds is settings.picks is None:
        settings = settings.model_copy(update={"master": root_config()["seed"]})
    shared = read_overrides(words) | keys
    if "seed" in shared:
        raise PetriError("An edition takes seeds=1..50, or a master seed with count=50.")
    if shared.get("number") is not None:
        raise PetriError(
            "An edition numbers its own works, so leave out number=. caption=true letters each with its "
            "number, and of=50 sets the size of the edition."
        )
    composer, portable = Composer(shared, settings, catalogue), not keys and _needs_no_files(words, catalogue)

    def batch_of(orders: list[Order], show: GalleryOptions) -> Batch:
        orders = [
            replace(order, command=_command(settings, order.name, [*words, _seed(order)]))
            if portable and not order.source
            else order
            for order in orders
        ]
        return Batch(orders, composer, settings, show)

    if settings.require is None:
        if settings.tries:
            progress.warn("tries= has no effect without require=.")
        return batch_of(*orders_for(settings))
    rule = read_rule(settings.require)

    def screened(folder: Folder, pool: Pool, composing: Pool) -> Batch:
        screening = Screening(rule, settings.tries, composer, MeasureLog(folder), pool, composing)
        orders, show = orders_for(settings, sifting(screening))
        progress.note(
            f"{len(orders):,} seeds meet the rule, and {len(screening.passed_over):,} were passed over."
        )
        return batch_of(orders, replace(show, rule=settings.require, passed_over=screening.passed_over))

    with progress.collected():  # Until the rule is applied, the first candidates stand for the works.
        unchecked = {"of": MOST_WORKS, "accept": None, "reject": None, "proofs": 0}
        candidates = batch_of(*orders_for(settings.model_copy(update=unchecked)))
        recipe = first_job(candidates).recipe
    for comparison in rule.comparisons():
        comparison.check(recipe)
    return replace(candidates, show=replace(candidates.show, rule=settings.require), screened=screened)


def plan_sweep(arguments: Iterable[str], catalogue: Catalogue, keys: Overrides | None = None) -> Batch:
    settings, words, keys = take_settings(BatchSettings, arguments, keys or {})
    axes: dict[str, list[str]] = {}
    fixed = {}
    for word in words:
        key, equals, text = word.lstrip("+").partition("=")
        values = values_of(key, text, catalogue) if equals and text else []
        if len(set(values)) < len(values):
            progress.note(f"Repeated values of {key} are made once.")
        axes.pop(key, None)
        if len(set(values)) > 1:
            axes[key] = list(dict.fromkeys(values))
        fixed[key] = f"{key}={values[0]}" if values else word
    if (count := math.prod(map(len, axes.values()))) > MOST_WORKS:
        raise PetriError(f"The sweep has {count:,} works, and the limit is {MOST_WORKS:,}. Split it.")
    words = [word for key, word in fixed.items() if key not in axes]
    labels = {key: [_label(key, text) for text in texts] for key, texts in axes.items()}
    own_settings = settings_model(settings.format).model_fields
    swept = [key for key in (axis.partition(".")[0] for axis in axes) if key in own_settings]
    kept = (*swept, *_COMPOSING) if swept else ()
    orders = []
    for place in itertools.product(*(range(len(texts)) for texts in axes.values())):
        own = [f"{key}={axes[key][index]}" for key, index in zip(axes, place, strict=True)]
        shown = {key: labels[key][index] for key, index in zip(axes, place, strict=True)}
        name = "_".join([*(slug(shown[key]) for key in sorted(shown)[:4]), digest(sorted(own))[:6]])
        portable = not keys and _needs_no_files([*words, *own], catalogue)
        command = _command(settings, name, [*words, *own]) if portable else None
        orders.append(
            Order(
                name,
                sweep_label(shown),
                shown.get("seed"),
                read_overrides(own),
                place=place,
                command=command,
                kept_settings=kept,
            )
        )
    show = GalleryOptions("sweep", settings.title, settings.keep, labels)
    return Batch(orders, Composer(read_overrides(words) | keys, settings, catalogue), settings, show)


def take_settings(
    model: type[S], arguments: Iterable[str], keys: Overrides
) -> tuple[S, list[str], Overrides]:
    """The batch's own settings, and the arguments and keys that are left for its works."""
    defaults = root_config()
    own: dict[str, Any] = {key: defaults[key] for key in model.model_fields}
    words = []
    for word in arguments:
        key, equals, text = word.lstrip("+").partition("=")
        if equals and key in own:
            own[key] = text if key in _AS_TYPED else read_value(key, text)
            continue
        words.append(word)
        known = (*defaults, *GROUPS, *INPUT_KEYS, "recipe")
        if key not in known and (near := nearest(key, own)):
            raise PetriError(f"Unknown key {key}. Did you mean {near}?")
    own |= {key: value for key, value in keys.items() if key in own}
    if "${" in str(own["out"]):
        own["out"] = filled_in(own["out"], own | _shared_values(words) | keys, _ONE_FOLDER)
    settings = parse(model, own)
    settings_model(settings.format)
    for key, (other, instead) in _UNUSED_WITH.items():
        if own.get(other) and key in own and own[key] != defaults[key]:
            progress.warn(f"{key}= has no effect, since {other}= {instead}.")
    if settings.out and settings.out.suffix.lower()[1:] in FORMATS and not settings.out.is_dir():
        raise PetriError(
            f"out= names a folder here. For that kind of file, add format={settings.out.suffix[1:]}."
        )
    return settings, words, {key: value for key, value in keys.items() if key not in own}


def _shared_values(words: list[str]) -> Overrides:
    """Those that are typed, and not swept."""
    pairs = (word.lstrip("+").partition("=") for word in words)
    single = {key: text for key, _, text in pairs if text and not re.search(r"[,(]|\.\.", text)}
    return {
        key: Path(text).stem if _PATH.search(text) and key != "seed" else text for key, text in single.items()
    }


def _label(key: str, text: str) -> str:
    value = read_value(key, text)
    if not isinstance(value, str):
        return text
    return Path(value).name if key in (*GROUPS, *INPUT_KEYS, "recipe") else value


def _needs_no_files(words: list[str], catalogue: Catalogue) -> bool:
    """Only such a command is written into the gallery: a path would tell of the user's machine.

    A caption has words that only the work's own file remembers.
    """
    for key, _, text in (word.lstrip("+").partition("=") for word in words):
        if key in ("recipe", "caption", "artist", "number") or (key != "seed" and _PATH.search(text)):
            return False
    return catalogue.options == catalogue.built_in


def _seed(order: Order) -> str:
    seed = str(order.seed)
    if read_value("seed", seed) != seed:  # It is in quotes itself, and a pair would be taken off.
        quote = "'" if seed[0] == '"' else '"'
        seed = f"{quote}{seed}{quote}"
    return f"seed={seed}"


def _command(settings: BatchSettings, name: str, words: list[str]) -> str:
    if settings.format not in ("png", "mp4"):  # Alone, a work takes its format from the name of its file.
        words = [*words, f"out={name}.{settings.format}"]
    return shlex.join(["petri", "loop" if settings.format in FILM_FORMATS else "still", *words])
