"""What the verbs that make many works share."""

from typing import TYPE_CHECKING

from .manual import Command

if TYPE_CHECKING:
    from ..products.batch.run import Outcome

BATCH_KEYS = """\
The batch (petri still --help has the keys for each work):
  out=DIR           under outputs/ unless told; the same command resumes it
  format=png        png, jpg, tif, pdf or svg; mp4, webm, mov, gif or webp makes loops
  title=TEXT keep=N the gallery's title; have the curator propose N good, varied works
  workers=N         processes; one for each core unless told
  scheduler=tcp://HOST:PORT
                    run on Dask distributed
  overwrite=true    replace a different batch in the folder
  redraw=true       grow a batch whose works this installation would draw in another way

It prints the path of the gallery, and exits with 1 if any work failed.
"""


def sweep(command: Command) -> "Outcome":
    from ..compose.batches import plan_sweep
    from ..compose.launcher import take_launcher
    from ..products.batch.run import run_batch

    launcher, arguments = take_launcher(command.arguments)
    return run_batch(plan_sweep(arguments, command.catalogue), launcher)


def report(outcome: "Outcome") -> int:
    print(outcome.page)
    return 1 if outcome.failed else 0
