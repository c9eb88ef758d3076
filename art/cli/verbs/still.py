from ..batches import sweep
from ..manual import LOOK_KEYS, SHEET_KEYS, WORK_KEYS, Command, Verb

VERB = Verb(
    10,
    "",
    "Render one picture, and print its path.",
    f"{WORK_KEYS}\n{LOOK_KEYS}\n{SHEET_KEYS}\n"
    "A quick look:\n"
    "  draft=true        a rough picture, 400 pixels unless told and labelled as a draft;\n"
    "                    petri reprint turns it into the work\n\n"
    "With --multirun, values may be swept as in petri sweep, out= is a folder, and each path is printed.\n\n"
    "Example:\n  petri still seed=42 style=ink palette=cajal paper=a2 out=a.tif",
    "art.products.still:StillSettings",
    ("--multirun", "-m"),
)


def run(command: Command) -> int:
    if {"--multirun", "-m"} & {*command.arguments}:
        outcome = sweep(command)
        print(*outcome.works, sep="\n")
        return 1 if outcome.failed else 0

    from ...compose.unused_settings import warn_of_unused
    from ...products.panels import make_prints
    from ...products.still import StillSettings

    job = command.plan(StillSettings)
    warn_of_unused(command.overrides, job.settings)
    print(*make_prints(job.drawing, job.settings), sep="\n")
    return 0
