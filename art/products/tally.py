"""The numbers of a census, for any system: what it recorded, and what can be counted from its frames."""

import csv
import io
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..recording import NOBODY, Recording
from ..text_files import as_cell

_COUNTED = ("population", "commonest_genome", "commonest_share")


@dataclass(frozen=True)
class Tally:
    """Each column has an entry for each frame."""

    steps: NDArray[np.int64]
    species: dict[str, NDArray[np.int64]]
    population: NDArray[np.int64]
    measures: dict[str, NDArray[np.float64]]
    """Whatever else the system records, such as food or energy."""
    genome: list[str]
    """The commonest; empty when nothing is alive."""
    share: NDArray[np.float64]
    died_out: int | None
    """The step at which the last individual died, if none is alive at the end."""

    def csv(self) -> str:
        columns: dict[str, Any] = {
            "step": self.steps,
            "population": self.population,
            **{name: [f"{value:.12g}" for value in values] for name, values in self.measures.items()},
            "commonest_genome": map(as_cell, self.genome),
            "commonest_share": [f"{share:.6g}" for share in self.share],
            **{f"species {name}": counts for name, counts in self.species.items()},
        }
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows([columns, *zip(*columns.values(), strict=True)])
        return text.getvalue()


def tally(recording: Recording) -> Tally:
    names, census, traits = recording.world.species, recording.census, recording.individuals
    counts = np.zeros((len(recording), len(names)), np.int64)
    for index, row in enumerate(counts):
        ids = recording.columns["ids"][recording.rows(index, index)]
        row[:] = np.bincount(traits["species"][ids], minlength=len(names))
    population = census.get("population", counts.sum(axis=1)).astype(np.int64)
    commonest = [names[index] for index in counts.argmax(axis=1)]
    if "commonest_genome" in census:
        codes = census["commonest_genome"].astype(np.int64).tolist()
        if "hashcode" in traits:  # A creature's nine bits, and the body plan that they spell.
            commonest = [f"{code:09b} {name}" for code, name in zip(codes, commonest, strict=True)]
        else:
            commonest = [str(code) for code in codes]
    return Tally(
        recording.steps,
        dict(zip(names, counts.T, strict=True)),
        population,
        {name: values for name, values in census.items() if name not in _COUNTED},
        [name if alive else "" for name, alive in zip(commonest, population, strict=True)],
        census.get("commonest_share", counts.max(axis=1) / np.maximum(population, 1)),
        None if population[-1] else max(int(traits["death"].max(initial=NOBODY)), 0),
    )
