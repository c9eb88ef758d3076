from pathlib import Path

from ..manual import LOOK_KEYS, SHEET_KEYS, Command, Verb

VERB = Verb(
    72,
    "FILE",
    "Make a work again from the file alone, at any size.",
    f"{SHEET_KEYS}\n{LOOK_KEYS}\nExample:\n  petri reprint a.png size=4000x4000 out=b.tif",
)


def run(command: Command) -> None:
    from ...compose.plan import plan_reprint
    from ...export.provenance import read_provenance
    from ...products.still import StillSettings, make_still

    source = read_provenance(Path(command.operand))
    job = plan_reprint(source, command.overrides, StillSettings, command.catalogue)
    print(make_still(job.recipe, job.settings, source.fingerprint))
