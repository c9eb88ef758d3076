from pathlib import Path

from ..manual import Command, Verb

VERB = Verb(
    71,
    "FILE",
    "Simulate and draw a file's recipe afresh, and compare both with the file.",
    "It reports the simulation and the picture separately, and says so if the picture cannot be checked.\n"
    "Exits with 0 if neither differs, 1 if either does, and 2 if the file cannot be read.",
)


def run(command: Command) -> int:
    from ...compose.plan import settings_alone
    from ...products.destination import Machine
    from ...products.verification import verdict_on

    settings_alone(Machine, command.overrides).use_machine()
    verdict = verdict_on(Path(command.operand))
    print(verdict)
    return 0 if verdict else 1
