from ..manual import LOOK_KEYS, SHEET_KEYS, WORK_KEYS, Command, Verb

VERB = Verb(
    62,
    "",
    "Write one A4 sheet of 1:1 crops and exposure brackets of a print.",
    "It takes the keys of the print itself, and paints only the crops. With profile= it adds a soft proof\n"
    f"and a gamut warning.\n\n{WORK_KEYS}\n{LOOK_KEYS}\n{SHEET_KEYS}\n"
    "Example:\n  petri proof seed=42 paper=a0 dpi=300 out=proof.pdf",
)


def run(command: Command) -> None:
    from ...compose.plan import plan
    from ...products.proof import make_proof
    from ...products.still import StillSettings

    job = plan(command.overrides, StillSettings, command.catalogue)
    print(make_proof(job.recipe, job.settings))
