"""Everything in a batch's folder that is about all its works."""

from ...files import remove
from ..batch.folder import MANIFEST, Folder
from ..picks import picks_text
from .contact_sheet import contact_sheets
from .exhibition import Exhibition
from .listings import csv_text, manifest_text, metadata_text
from .page import assets, page_text


def publish(exhibition: Exhibition, folder: Folder) -> None:
    folder.write(MANIFEST, manifest_text(exhibition))
    folder.write("works.csv", csv_text(exhibition))
    for work in exhibition.works:
        folder.write(f"metadata/{work.order.name}.json", metadata_text(exhibition, work))
    if exhibition.show.keep:
        folder.write("proposal.json", picks_text([work.record for work in exhibition.works if work.proposed]))
    else:
        remove(folder.path / "proposal.json")
    stale = {path.name for path in folder.path.glob("contact-sheet*.jpg")}
    for page, sheet in enumerate(contact_sheets(exhibition, folder.path), 1):
        name = f"contact-sheet-{page}.jpg" if page > 1 else "contact-sheet.jpg"
        folder.write(name, sheet)
        stale.discard(name)
    for name in stale:
        if name.removeprefix("contact-sheet-").removesuffix(".jpg").isdecimal():
            remove(folder.path / name)
    for name, content in assets():
        folder.write(f"gallery/{name}", content)
    folder.write("index.html", page_text(exhibition))
