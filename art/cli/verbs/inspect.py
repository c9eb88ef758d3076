import json
from pathlib import Path

from ..manual import Command, Verb

VERB = Verb(
    70,
    "FILE",
    "Print a file's format, seed, fingerprint, recipe and traits as JSON.",
    "FILE is any output, recording or recipe, under any name.",
    takes_keys=False,
)


def run(command: Command) -> None:
    from ...compose.stored_work import read_work

    print(json.dumps(read_work(Path(command.operand)).describe(), indent=2))
