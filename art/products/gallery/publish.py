"""Everything in a batch's folder that is about all its works."""

import contextlib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from ... import progress
from ...errors import PetriError
from ..batch.folder import MANIFEST, Folder, empty_manifest
from ..batch.notes import some_of
from ..batch.record import RECORDS, Record
from ..destination import OR_OVERWRITE
from ..picks import picks_text, read_picks
from .contact_sheet import contact_sheets
from .exhibition import Exhibition, GalleryOptions, Publication
from .listings import csv_text, listed_metadata, manifest_text, metadata_text
from .page import PUBLIC, artists_gallery, collectors_gallery
from .tokens import TOKENS, token_files
from .written import Checksums, checksums_of, read_written, write_listings

PROPOSAL = "proposal.json"


def publish(exhibition: Exhibition, folder: Folder, written: Checksums) -> None:
    exhibition = _still_published(exhibition, folder)
    texts = {MANIFEST: manifest_text(exhibition), "works.csv": csv_text(exhibition)}
    for work in exhibition.works:
        mark = work.order.number or work.order.label
        texts[f"metadata/{work.order.name}.json"] = metadata_text(
            exhibition.title, mark, work.record, work.traits
        )
    if exhibition.show.keep:
        texts[PROPOSAL] = picks_text([(one.order, one.record) for one in exhibition.works if one.proposed])
    contents: dict[str, bytes | Path] = {file: text.encode() for file, text in texts.items()}
    for page, sheet in enumerate(contact_sheets(exhibition, folder.path), 1):
        contents[f"contact-sheet-{page}.jpg" if page > 1 else "contact-sheet.jpg"] = sheet
    contents |= artists_gallery(exhibition)
    if publication := exhibition.show.publication:
        contents |= collectors_gallery(exhibition, folder.path)
        contents |= token_files(exhibition, folder.path, publication.base_uri)
    published = [
        file for file in written if file.startswith((f"{PUBLIC}/", f"{TOKENS}/")) and ".." not in file
    ]
    write_listings(folder, written, contents, [*_outdated(folder), *published])
    if publication:
        _say_what_is_published(exhibition, folder, publication)


def require_same_tokens(show: GalleryOptions, folder: Folder) -> None:
    """The tokens of proofs follow the edition's last number, so once they are published its size is fixed."""
    manifest = folder.manifest()
    numbers = [str(work.get("number")) for work in manifest.get("works", ()) if "published" in manifest]
    size = numbers[0].rpartition("/")[2] if numbers and numbers[-1].startswith("AP") else None
    if size not in (None, str(show.size)):
        raise PetriError(
            f"{folder.path} is published with {size} works before its proofs, and another size would give "
            f"the proofs other tokens. Add of={size}. {OR_OVERWRITE}"
        )


def _still_published(exhibition: Exhibition, folder: Folder) -> Exhibition:
    """An edition that was published is kept up to date, at its last address unless it is given another."""
    show, last = exhibition.show, folder.manifest().get("published")
    if show.kind != "edition" or not isinstance(last, dict):
        return exhibition
    base_uri = (show.publication and show.publication.base_uri) or last.get("base_uri")
    return replace(exhibition, show=replace(show, publication=Publication(base_uri and str(base_uri))))


def _say_what_is_published(exhibition: Exhibition, folder: Folder, publication: Publication) -> None:
    tokens = folder.path / TOKENS
    progress.note(
        f"The collectors' gallery is {folder.path / PUBLIC}. "
        + (
            f"The metadata in {tokens} expects {tokens / 'media'} at {publication.base_uri}"
            if publication.base_uri
            else f"For metadata, upload {tokens / 'media'}, and run this again with its address as base_uri=."
        )
    )
    if hidden := [work.order.label for work in exhibition.works if not work.verdict.passed]:
        progress.note(
            f"Rejected works are not in the collectors' gallery, but have their tokens: {some_of(hidden)}. "
            "To show them, give accept=SEEDS. For an edition without them, use picks= or require=."
        )


def written_so_far(folder: Folder, records: Mapping[str, Record]) -> Checksums:
    """Where no list was kept, the manifest still tells what the metadata held. The rest cannot be known."""
    manifest, written = folder.manifest(), read_written(folder)
    if written is None:
        written = {}
        with contextlib.suppress(LookupError, TypeError, AttributeError):  # The manifest may be edited too.
            written = checksums_of(listed_metadata(manifest, records))
    if manifest and (folder.path / MANIFEST).read_bytes() == (empty := empty_manifest(manifest["kind"])):
        written |= checksums_of({MANIFEST: empty})
    return written


def _outdated(folder: Folder) -> Iterator[str]:
    yield from (path.name for path in folder.path.glob("contact-sheet*.jpg"))
    for path in folder.path.glob("metadata/*.json"):
        if not (folder.path / RECORDS / path.name).exists():
            yield f"metadata/{path.name}"
    with contextlib.suppress(PetriError):  # A proposal stands while all its works are here.
        picks = read_picks(folder.path / PROPOSAL)
        here = [record.recipe.artwork() for record in folder.records().values()]
        if any(pick.recipe.artwork() not in here for pick in picks):
            yield PROPOSAL
