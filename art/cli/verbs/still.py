from ..manual import LOOK_KEYS, SHEET_KEYS, WORK_KEYS, Command, Verb

VERB = Verb(
    10,
    "",
    "Render one picture, and print its path.",
    f"{WORK_KEYS}\n{LOOK_KEYS}\n{SHEET_KEYS}\n"
    "Example:\n  petri still seed=42 style=ink palette=cajal paper=a2 out=a.tif",
    "art.products.still:StillSettings",
)


def run(command: Command) -> None:
    from ...compose.plan import plan
    from ...products.still import StillSettings, make_still

    job = plan(command.overrides, StillSettings, command.catalogue)
    print(make_still(job.recipe, job.settings))
