from ..manual import LOOK_KEYS, WORK_KEYS, Command, Verb

VERB = Verb(
    64,
    "[FILE]",
    "Write a greyscale file for each ink, for risograph and screen printing.",
    f"FILE is any output or recipe. Without one, say what to make.\n\n{WORK_KEYS}\n{LOOK_KEYS}\n"
    "The files (with the paper, margin and caption keys of petri still):\n"
    "  inks=2 | inks=[#0078bf,#ff48b0]\n"
    "                    how many inks, or their colours; the work's own unless told\n"
    "  crop_marks=true   with register marks and the ink's name\n"
    "  out=DIR | out=DIR/NAME.pdf\n"
    "                    .png .tif .jpg or .pdf; each ink adds its number and colour to the name\n\n"
    "Example:\n  petri separations seed=42 style=ink inks=2 paper=a3 dpi=600 out=riso/a.pdf",
)


def run(command: Command) -> None:
    from ...compose.unused_settings import warn_of_unused
    from ...products.separations import make_separations

    job = command.plan_print()
    warn_of_unused(command.overrides, job.settings, "separations")
    print(*make_separations(job.drawing, job.settings), sep="\n")
