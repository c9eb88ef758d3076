import os
import re
from dataclasses import replace
from pathlib import Path

from ..manual import WORK_KEYS, Command, Verb

VERB = Verb(
    65,
    "",
    "Plot a run's population, food and genomes, with a CSV; print both paths.",
    f"Give any output or recording, or say what to make.\n\n{WORK_KEYS}\nThe files:\n"
    "  out=FILE.png      the plot, with FILE.csv beside it; under outputs/ unless told\n"
    "  plot_width=1600 palette=NAME overwrite=true\n\n"
    "Examples:\n  petri census piece=descent seed=42 out=descent.png\n  petri census my-print.tif",
    "art.products.census:CensusSettings",
)


def run(command: Command) -> None:
    from ...compose.plan import plan, plan_reprint
    from ...errors import PetriError
    from ...export.provenance import read_provenance
    from ...products.census import CensusSettings, make_census

    files = [word for word in command.arguments if not re.match(r"[+\w.]+=", word) or os.path.lexists(word)]
    if len(files) > 1:
        raise PetriError(f"A census is of one run. Leave out {files[1]}.")
    overrides = replace(
        command, arguments=[word for word in command.arguments if word not in files]
    ).overrides
    if files:
        file = Path(files[0]).expanduser()
        source = replace(read_provenance(file), output={})
        job = plan_reprint(source, overrides, CensusSettings, command.catalogue)
        paths = make_census(job.recipe, job.settings, source.fingerprint, file if file.is_dir() else None)
    else:
        job = plan(overrides, CensusSettings, command.catalogue)
        paths = make_census(job.recipe, job.settings)
    print(*paths, sep="\n")
