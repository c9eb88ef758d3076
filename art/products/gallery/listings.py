"""The manifest, the spreadsheet and each work's metadata."""

import csv
import io
import json
import re
import shlex
from collections.abc import Mapping
from typing import Any

from ...recipe import FORMAT
from ...text_files import as_cell
from ..batch.job import sweep_label
from ..batch.record import RECORDS, Record
from ..curation.traits import Traits
from .exhibition import CuratedWork, Exhibition


def command_for(work: CuratedWork) -> str:
    """One that is run in the folder, unless the work needs nothing from it."""
    return work.order.command or f"petri reprint {shlex.quote(work.record.work)}"


def _entry(work: CuratedWork) -> dict[str, Any]:
    record = work.record
    return {
        "name": work.order.name,
        "number": work.order.number,
        "seed": record.recipe.seed,
        "file": record.work,
        "score": record.assessment.score,
        "verdict": work.verdict.word,
        "reason": work.verdict.reason,
        "proposed": work.proposed,
        "rarity": work.rarity,
        "rarity_rank": work.rarity_rank,
        "traits": work.traits,
        "fingerprint": record.fingerprint,
        "sha256": record.files[record.work],
        "recipe": f"{RECORDS}/{work.order.name}.json",
        "command": command_for(work),
    }


def manifest_text(exhibition: Exhibition) -> str:
    show = exhibition.show
    manifest = {
        "format": FORMAT,
        "kind": show.kind,
        "title": exhibition.title,
        "axes": show.axes,
        "works": [_entry(work) | {"place": work.order.place} for work in exhibition.works],
        "failed": [
            {"name": order.name, "number": order.number, "seed": order.seed, "cause": failure.public}
            for order, failure in exhibition.failed
        ],
        "unfinished": [order.name for order in exhibition.unfinished],
        "repeated_seeds": list(show.repeated),
        "traits": {
            name: {label: found.places.count(bar) for bar, label in enumerate(found.labels)}
            for name, found in exhibition.histograms.items()
        },
    }
    return json.dumps(manifest, indent=1, ensure_ascii=False) + "\n"


def csv_text(exhibition: Exhibition) -> str:
    rows = []
    for work in exhibition.works:
        entry = _entry(work)
        # A spreadsheet would read 7/50 as a date.
        entry["number"] = entry["number"] and entry["number"].replace("/", " of ")
        traits = entry.pop("traits")
        rows.append(entry | {name: value for name, value in traits.items() if name not in entry})
    text = io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(name for row in rows for name in row)))
    writer.writeheader()
    for row in rows:
        writer.writerow(
            {name: as_cell(cell) if isinstance(cell, str) else cell for name, cell in row.items()}
        )
    return "\ufeff" + text.getvalue()  # Without the mark, Excel does not read UTF-8.


def metadata_text(title: str, label: str, record: Record, traits: Traits) -> str:
    """In the form that marketplaces read. Nothing in it changes as an edition grows."""
    mark = re.sub(r"^((AP )?\d+)/\d+$", r"\1", label)
    moving = record.work.endswith((".mp4", ".webm", ".mov"))
    metadata = {
        "name": f"{title} {'#' if mark.isdecimal() else ''}{mark}",
        "description": f"Grown from the seed {record.recipe.seed} of the piece {record.recipe.piece}.",
        "image": f"../{record.thumbnail if moving else record.work}",
        **({"animation_url": f"../{record.work}"} if moving else {}),
        "attributes": [{"trait_type": name, "value": value} for name, value in traits.items()],
        "seed": record.recipe.seed,
        "fingerprint": record.fingerprint,
        "format": record.format,
    }
    return json.dumps(metadata, indent=1, ensure_ascii=False) + "\n"


def listed_metadata(manifest: Mapping[str, Any], records: Mapping[str, Record]) -> dict[str, bytes]:
    """The metadata files that were written together with a stored manifest."""
    files = {}
    for entry in manifest["works"]:
        name, axes = entry["name"], zip(manifest["axes"].items(), entry["place"], strict=False)
        label = entry["number"] or sweep_label({key: labels[index] for (key, labels), index in axes})
        if manifest["kind"] == "search":
            label = re.sub("-0*", " ", name)
        if name in records:
            text = metadata_text(manifest["title"], label, records[name], entry["traits"])
            files[f"metadata/{name}.json"] = text.encode()
    return files
