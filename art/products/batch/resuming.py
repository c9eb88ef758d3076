"""Whether the works in a folder belong with those that are asked for."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from ... import progress
from ...errors import PetriError
from ...jit import limit_threads
from ..destination import OR_OVERWRITE
from ..redrawing import require_same_drawing
from .folder import Folder
from .job import Job
from .notes import some_of
from .record import RECORDS, Record
from .settings import BatchSettings


def foreign_works(records: Mapping[str, Record], jobs: Mapping[str, Job]) -> dict[str, str]:
    """How each work that is not wanted differs from the one that is."""
    clues = {name: _difference(record, jobs.get(name)) for name, record in records.items()}
    return {name: clue for name, clue in clues.items() if clue}


def refuse_foreign(foreign: Mapping[str, str], folder: Folder, kind: str) -> None:
    for name, clue in foreign.items():
        raise PetriError(f"{folder.path} holds a different {kind}: its work {name} {clue} {OR_OVERWRITE}")


def outdated_works(
    folder: Folder, records: Mapping[str, Record], styles: Collection[str], settings: BatchSettings
) -> list[str]:
    """Raise if works in these styles would now be drawn in another way than those in the folder.

    `redraw` accepts that. With `overwrite` too, the works that must be drawn again are returned.
    """
    groups = defaultdict(list)
    for name, record in records.items():
        if record.recipe.style_name in styles:
            groups[record.recipe.style_name, record.release].append(name)
    if groups:
        limit_threads(settings.threads)
    outdated = []
    for names in groups.values():
        # One stands for all. A work that was retouched or taken away still has its record's signature.
        works = (records[name] for name in names)
        intact = next((one.work for one in works if folder.checksum(one.work) == one.files[one.work]), None)
        try:
            require_same_drawing(folder.path / (intact or f"{RECORDS}/{names[0]}.json"))
        except PetriError:
            if not settings.redraw:
                raise
            outdated += names
    if outdated and not settings.overwrite:
        progress.note(
            f"The new works are drawn in another way than {some_of(outdated)}. "
            "To draw them all alike, add overwrite=true as well."
        )
    return outdated if settings.overwrite else []


def in_stored_fit(jobs: Mapping[str, Job], records: Mapping[str, Record]) -> dict[str, Job]:
    """Works that join those of 0.1.0 are placed on their sheets as those were."""
    loose = any(_fit_of(record) == "loose" for record in records.values())
    return {
        name: job.with_fit("loose") if loose and job.work_format.settings.fit == "auto" else job
        for name, job in jobs.items()
    }


def _fit_of(record: Record) -> object:
    return record.output.get("fit", "loose")


def whole_works(folder: Folder, records: Mapping[str, Record], jobs: Mapping[str, Job]) -> dict[str, Record]:
    """Those of `records` that are wanted and lack nothing."""
    return {
        name: record
        for name, record in records.items()
        if name in jobs
        and (record.certified or not jobs[name].certificate)
        and folder.intact(record) == record.files
    }


def _difference(record: Record, job: Job | None) -> str | None:
    if job is None:
        return "is not in this one, which grows only at the end of its seeds or values."
    lettered = record.output.get("number"), job.work_format.facts().get("number")
    certified = record.certified or [None], job.certified or [None]
    before, now = record.recipe.artwork(), job.recipe.artwork()
    for key in now:
        if before[key] != now[key]:
            return f"differs in {key}."
    for old, new in (lettered, (certified[0][0], certified[1][0])):
        if old and new and old != new:
            return f"bears the number {old}, not {new}. Give of= from the start."
    if (_fit_of(record), job.work_format.settings.fit) == ("auto", "loose"):  # Their keys are the same.
        return "differs in fit."
    if record.key == job.key and record.certified and job.certified and certified[0][3:] != certified[1][3:]:
        return "has other traits on its certificate."
    if record.key != job.key or (record.certified and job.certificate and certified[0] != certified[1]):
        return "differs in size, format or lettering."
    return None
