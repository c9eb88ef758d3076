from pathlib import Path

from ..manual import LOOK_KEYS, SHEET_KEYS, Command, Verb

VERB = Verb(
    72,
    "FILE",
    "Make a work again from the file alone, at any size.",
    f"{SHEET_KEYS}\n{LOOK_KEYS}\n"
    "A film comes back as a film, and takes the keys of petri loop, unless out= names a picture.\n"
    "A picture becomes a loop if out= ends in .mp4, .mov, .webm, .gif or .webp.\n\n"
    "Example:\n  petri reprint a.png size=4000x4000 out=b.tif",
)


def run(command: Command) -> None:
    from ...compose.plan import plan_reprint
    from ...export.provenance import read_provenance
    from ...products.loop import LoopSettings, make_loop
    from ...products.loop.reprint import film_source
    from ...products.still import StillSettings, make_still

    source, overrides = read_provenance(Path(command.operand)), command.overrides
    out = overrides.get("out")
    if filmed := film_source(source, Path(out).expanduser() if out else None):
        film = plan_reprint(filmed, overrides, LoopSettings, command.catalogue)
        print(make_loop(film.recipe, film.settings, source.fingerprint))
    else:
        job = plan_reprint(source, overrides, StillSettings, command.catalogue)
        print(make_still(job.recipe, job.settings, source.fingerprint))
