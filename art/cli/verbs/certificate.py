from pathlib import Path

from ..manual import Command, Verb

VERB = Verb(
    66,
    "FILE",
    "Write a certificate for the work in a file, and print its path.",
    "One A4 page with the picture, number, seed and fingerprint, and a line to sign.\n\n"
    "  title=TEXT artist=TEXT number=7/50\n"
    "                    those of the file's caption unless told\n"
    "  out=FILE.pdf      under outputs/ unless told\n\n"
    "Example:\n  petri certificate a.tif number=7/50 out=a-certificate.pdf",
)


def run(command: Command) -> None:
    from ...compose.plan import plan_reprint
    from ...export.provenance import read_provenance
    from ...products.certificate import make_certificate
    from ...products.destination import OUTPUTS, name_for
    from ...products.still import StillSettings

    source = read_provenance(Path(command.operand))
    job = plan_reprint(source, command.overrides, StillSettings, command.catalogue)
    settings = job.settings
    settings.use_machine()
    path = (settings.out or OUTPUTS / f"{name_for(job.recipe)}-certificate.pdf").expanduser()
    print(make_certificate(job.recipe, path, None, settings, source.fingerprint, settings.overwrite))
