from ..manual import LOOK_KEYS, SHEET_KEYS, WORK_KEYS, Command, Verb

VERB = Verb(
    62,
    "[FILE]",
    "Write one A4 sheet of 1:1 crops and exposure brackets of a print.",
    "It takes a print's FILE or its keys, and paints only the crops. With profile= it adds a soft proof\n"
    f"and a gamut warning.\n\n{WORK_KEYS}\n{LOOK_KEYS}\n{SHEET_KEYS}\n"
    "Example:\n  petri proof seed=42 paper=a0 dpi=300 out=proof.pdf",
)


def run(command: Command) -> None:
    from ...compose.unused_settings import warn_of_unused
    from ...products.proof import make_proof

    job = command.plan_print()
    warn_of_unused(command.overrides, job.settings, "proof")
    print(make_proof(job.drawing, job.settings))
