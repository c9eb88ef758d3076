"""The verbs that make or examine one work. Each imports only what it needs, to start quickly."""

import json
from pathlib import Path

from .. import progress
from ..compose.catalogue import GROUPS, Catalogue
from ..errors import PetriError, suggest
from .main import Command


def still(command: Command) -> None:
    from ..compose.overrides import read_overrides
    from ..compose.plan import plan
    from ..products.still import StillSettings, make_still

    job = plan(read_overrides(command.arguments), StillSettings, Catalogue(command.config_folders))
    print(make_still(job.recipe, job.settings))


def simulate(command: Command) -> None:
    from ..compose.overrides import read_overrides
    from ..compose.plan import plan
    from ..products.destination import Destination
    from ..products.recordings import make_recording

    job = plan(read_overrides(command.arguments), Destination, Catalogue(command.config_folders))
    folder, recording = make_recording(job.recipe, job.settings)
    progress.note(f"Recorded {len(recording):,} frames in {folder}")
    print(recording.fingerprint)


def inspect(command: Command) -> None:
    from ..export.provenance import read_provenance

    _no_overrides(command)
    print(json.dumps(read_provenance(Path(command.operand)).describe(), indent=2))


def verify(command: Command) -> int:
    from ..compose.overrides import read_overrides
    from ..params import parse
    from ..products.destination import Machine
    from ..products.recordings import check

    parse(Machine, {"threads": None} | read_overrides(command.arguments)).use_threads()
    agrees, verdict = check(Path(command.operand))
    print(verdict)
    return 0 if agrees else 1


def reprint(command: Command) -> None:
    from ..compose.overrides import read_overrides
    from ..compose.plan import plan_reprint
    from ..export.provenance import read_provenance
    from ..products.still import StillSettings, make_still

    source = read_provenance(Path(command.operand))
    job = plan_reprint(
        source, read_overrides(command.arguments), StillSettings, Catalogue(command.config_folders)
    )
    print(make_still(job.recipe, job.settings, source.fingerprint))


def list_options(command: Command) -> None:
    _no_overrides(command)
    plurals = {group if group.endswith("s") else f"{group}s": group for group in GROUPS}
    group = plurals.get(command.operand, command.operand)
    if group not in GROUPS:
        raise PetriError(f"Cannot list {group!r}. {suggest(group, plurals)}")
    catalogue = Catalogue(command.config_folders)
    for name in catalogue.names(group):
        print(f"{name:<15} {catalogue.summary(group, name)}".rstrip())


def _no_overrides(command: Command) -> None:
    if command.arguments:
        raise PetriError(f"This verb takes one argument. Leave out {command.arguments[0]}.")
