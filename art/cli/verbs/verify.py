from pathlib import Path

from ..manual import Command, Verb

VERB = Verb(
    71,
    "FILE",
    "Simulate a file's recipe afresh and compare fingerprints.",
    "Exits with 0 if they agree, 1 if they differ, and 2 if the file cannot be checked.\n"
    "The fingerprint is the simulation's: retouched pixels are not noticed.",
)


def run(command: Command) -> int:
    from ...compose.plan import settings_alone
    from ...products.destination import Machine
    from ...products.recordings import check

    settings_alone(Machine, command.overrides).use_machine()
    agrees, verdict = check(Path(command.operand))
    print(verdict)
    return 0 if agrees else 1
