from pathlib import Path

from ..manual import LOOK_KEYS, SHEET_KEYS, Command, Verb

VERB = Verb(
    72,
    "FILE",
    "Make a work again from the file alone, at any size.",
    f"{SHEET_KEYS}\n{LOOK_KEYS}\n"
    "A film comes back as a film, and takes the keys of petri loop, unless out= names a picture.\n"
    "A picture becomes a loop if out= ends in .mp4, .mov, .webm, .gif or .webp.\n"
    "It refuses to draw another picture than the file's; redraw=true accepts that.\n\n"
    "Example:\n  petri reprint a.png size=4000x4000 out=b.tif",
)


def run(command: Command) -> None:
    from ...compose.reprints import plan_any_reprint
    from ...compose.unused_settings import warn_of_unused
    from ...products.loop import LoopSettings, make_loop
    from ...products.panels import make_prints

    job = plan_any_reprint(Path(command.operand), command.overrides, command.catalogue)
    warn_of_unused(command.overrides, job.settings)
    if isinstance(job.settings, LoopSettings):
        print(make_loop(job.drawing, job.settings))
    else:
        print(*make_prints(job.drawing, job.settings), sep="\n")
