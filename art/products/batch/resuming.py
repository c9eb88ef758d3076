"""Whether the works in a folder belong with those that are asked for."""

from collections.abc import Mapping

from ...errors import PetriError
from ..destination import OR_OVERWRITE
from .folder import Folder
from .job import Job
from .record import Record


def foreign_works(records: Mapping[str, Record], jobs: Mapping[str, Job]) -> dict[str, str]:
    """How each work that is not wanted differs from the one that is."""
    clues = {name: _difference(record, jobs.get(name)) for name, record in records.items()}
    return {name: clue for name, clue in clues.items() if clue}


def refuse_foreign(foreign: Mapping[str, str], folder: Folder, kind: str) -> None:
    for name, clue in foreign.items():
        raise PetriError(f"{folder.path} holds a different {kind}: its work {name} {clue} {OR_OVERWRITE}")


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
    if record.key != job.key or (record.certified and job.certificate and certified[0] != certified[1]):
        return "differs in size, format or lettering."
    return None
