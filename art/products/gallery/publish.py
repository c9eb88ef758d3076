"""Everything in a batch's folder that is about all its works."""

import contextlib
from collections.abc import Iterator, Mapping

from ...errors import PetriError
from ..batch.folder import MANIFEST, Folder, empty_manifest
from ..batch.record import RECORDS, Record
from ..picks import picks_text, read_picks
from .contact_sheet import contact_sheets
from .exhibition import Exhibition
from .listings import csv_text, listed_metadata, manifest_text, metadata_text
from .page import assets, page_text
from .written import Checksums, checksums_of, read_written, write_listings

PROPOSAL = "proposal.json"


def publish(exhibition: Exhibition, folder: Folder, written: Checksums) -> None:
    texts = {MANIFEST: manifest_text(exhibition), "works.csv": csv_text(exhibition)}
    for work in exhibition.works:
        mark = work.order.number or work.order.label
        texts[f"metadata/{work.order.name}.json"] = metadata_text(
            exhibition.title, mark, work.record, work.traits
        )
    if exhibition.show.keep:
        texts[PROPOSAL] = picks_text([work.record for work in exhibition.works if work.proposed])
    contents = {file: text.encode() for file, text in texts.items()}
    for page, sheet in enumerate(contact_sheets(exhibition, folder.path), 1):
        contents[f"contact-sheet-{page}.jpg" if page > 1 else "contact-sheet.jpg"] = sheet
    contents |= {f"gallery/{name}": content for name, content in assets()}
    contents["index.html"] = page_text(exhibition).encode()
    write_listings(folder, written, contents, _outdated(folder))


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
