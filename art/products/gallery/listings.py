"""The manifest, the spreadsheet and each work's metadata."""

import csv
import io
import json
import shlex
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ...recipe import FORMAT
from ...text_files import as_cell
from ...traits import Traits
from ..batch.job import sweep_label
from ..batch.record import RECORDS, Record
from .exhibition import CuratedWork, Exhibition, trial_label
from .tokens import media_of, opensea_metadata


def command_for(work: CuratedWork) -> str:
    """One that is run in the folder, unless the work needs nothing from it."""
    ending = Path(work.record.work).suffix
    out = [] if ending in (".png", ".mp4") else [f"out={work.order.name}{ending}"]
    every_panel = ["panel=null"] * (len(work.record.prints) > 1)
    return work.order.command or shlex.join(["petri", "reprint", work.record.work, *every_panel, *out])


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
        **({"require": show.rule, "passed_over": list(show.passed_over)} if show.rule else {}),
        **({"published": asdict(show.publication)} if show.publication else {}),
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
        rows.append(
            entry
            | {
                f"trait {name}" if name in entry else name: it
                for name, it in traits.items()
                if name != "seed"
            }
        )
    text, columns = io.StringIO(), dict.fromkeys(name for row in rows for name in row)
    writer = csv.DictWriter(text, list(columns))
    writer.writerow({name: as_cell(name) for name in columns})
    for row in rows:
        writer.writerow(
            {name: as_cell(cell) if isinstance(cell, str) else cell for name, cell in row.items()}
        )
    return "\ufeff" + text.getvalue()  # Without the mark, Excel does not read UTF-8.


def metadata_text(title: str, label: str, record: Record, traits: Traits) -> str:
    """With addresses in the folder. Nothing in it changes as an edition grows."""
    image, film = media_of(record)
    metadata = opensea_metadata(title, label, record, traits, f"../{image}", film and f"../{film}")
    return json.dumps(metadata | {"format": record.format}, indent=1, ensure_ascii=False) + "\n"


def listed_metadata(manifest: Mapping[str, Any], records: Mapping[str, Record]) -> dict[str, bytes]:
    """The metadata files that were written together with a stored manifest."""
    files = {}
    for entry in manifest["works"]:
        name, axes = entry["name"], zip(manifest["axes"].items(), entry["place"], strict=False)
        label = entry["number"] or sweep_label({key: labels[index] for (key, labels), index in axes})
        if manifest["kind"] == "search":
            label = trial_label(name)
        if name in records:
            text = metadata_text(manifest["title"], label, records[name], entry["traits"])
            files[f"metadata/{name}.json"] = text.encode()
    return files
