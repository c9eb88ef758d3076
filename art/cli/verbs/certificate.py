from pathlib import Path

from ..manual import Command, Verb

VERB = Verb(
    63,
    "FILE",
    "Write a certificate for the work in a file, and print its path.",
    "One A4 page with the picture, number, seed and fingerprint, and a line to sign.\n\n"
    "  title=TEXT artist=TEXT number=7/50\n"
    "                    those of the file's caption unless told\n"
    "  out=FILE.pdf      under outputs/ unless told\n\n"
    "Example:\n  petri certificate a.tif number=7/50 out=a-certificate.pdf",
)


def run(command: Command) -> None:
    from ...compose.reprints import plan_certificate
    from ...compose.unused_settings import warn_of_unused
    from ...products.certificate import make_certificate

    job = plan_certificate(Path(command.operand), command.overrides, command.catalogue)
    warn_of_unused(command.overrides, job.settings, "certificate")
    print(make_certificate(job.drawing, job.settings))
