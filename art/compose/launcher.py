"""Hydra's own multirun and launchers, as a pool. Each of Hydra's jobs is one of our tasks."""

import contextlib
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from hydra.core.config_store import ConfigStore
from hydra.errors import HydraException
from hydra.types import RunMode
from omegaconf.errors import OmegaConfBaseException

from .. import progress
from ..errors import PetriError, suggest
from ..plugins.workers import with_plugins
from ..products.batch.pools import Failure, attempt
from .hints import for_hydra_key
from .hydra_session import own_hydra

T = TypeVar("T")
R = TypeVar("R")
_FLAGS = ("--multirun", "-m")
_CONFIG = "petri_multirun"
_UNUSED = ("hydra.sweep.subdir", "hydra.output_subdir", "hydra.job.chdir")
"""Keys about the folders of Hydra's jobs, which are temporary here."""
_LOGS = (".err", ".out", ".log", ".sh")
_QUIET = ("hydra/hydra_logging=disabled", "hydra/job_logging=disabled", "hydra.output_subdir=null")


def take_launcher(arguments: Sequence[str]) -> tuple["HydraLauncher | None", list[str]]:
    """A launcher, if the arguments ask for one, and the rest of them."""
    own, rest = [], []
    for word in arguments:
        key, _, value = word.lstrip("+~").partition("=")
        if key == "hydra.sweep.dir":
            if any(other.startswith("out=") for other in arguments):
                raise PetriError("hydra.sweep.dir= and out= both name the folder. Give one.")
            rest.append(f"out={value}")
        elif key in _UNUSED or key.startswith("hydra.run."):
            raise PetriError(
                f"{key} would have no effect: all the works go into one folder. Name that with out=DIR."
            )
        elif key.startswith(("hydra.sweeper.params", "hydra.searchpath")) or (
            key == "hydra/sweeper" and value != "basic"
        ):
            raise PetriError(for_hydra_key(key))
        elif key.startswith(("hydra/", "hydra.")):
            own.append(word)
        elif word not in _FLAGS:
            rest.append(word)
    if not own and not {*_FLAGS} & {*arguments}:
        return None, rest
    if any(word.startswith("scheduler=") for word in rest):
        raise PetriError("scheduler= and Hydra's launcher both say where to run. Give one.")
    if any(word.startswith("workers=") for word in rest):
        progress.note("Hydra's launcher decides how many works are made at once, and workers= does not.")
    return HydraLauncher(own), rest


class HydraLauncher:
    shares_disk, size = True, 1

    def __init__(self, overrides: list[str]) -> None:
        self.overrides = [*_QUIET, *overrides]
        with self._hydra() as hydra:
            known = hydra.config_loader.get_group_options("hydra/launcher")
            for key, _, name in (word.partition("=") for word in overrides):
                if key == "hydra/launcher" and name not in known:
                    raise PetriError(f"Hydra has no launcher {name!r} installed. {suggest(name, known)}")
            hydra.compose_config(_CONFIG, self.overrides, RunMode.MULTIRUN)

    def run(self, task: Callable[[T], R], items: Sequence[T]) -> Iterator[tuple[T, R | Failure]]:
        if not items:
            return iter(())
        task = with_plugins(task)
        # Launchers on other machines read Hydra's job folders, so these go where the user is working.
        jobs, failed = Path(tempfile.mkdtemp(".jobs", ".hydra-", Path.cwd())), True
        sweep = [f"hydra.sweep.dir={jobs.name}", f"task=range({len(items)})"]
        try:
            with self._hydra() as hydra, contextlib.redirect_stdout(sys.stderr):
                batches = hydra.multirun(
                    _CONFIG, lambda config: attempt(task, items[config.task]), [*self.overrides, *sweep]
                )
            results = [(items[job.cfg.task], job.return_value) for batch in batches for job in batch]
            failed = any(isinstance(result, Failure) for _, result in results)
            return iter(results)
        except (
            RuntimeError,
            subprocess.SubprocessError,
        ) as error:  # A job was killed, or the cluster refused it.
            reason = " ".join(str(error).strip().splitlines()[:2])
            raise PetriError(
                f"Hydra's launcher failed ({reason}). Mend that, and run the sweep again."
            ) from None
        finally:
            if failed and any(file.suffix in _LOGS for file in jobs.rglob("*")):
                progress.note(f"The launcher's logs are kept in {jobs.name}.")
            else:
                shutil.rmtree(jobs, ignore_errors=True)

    def close(self) -> None:
        pass

    @contextlib.contextmanager
    def _hydra(self) -> Iterator[Any]:
        ConfigStore.instance().store(_CONFIG, {"task": 0})
        try:
            with own_hydra() as session:
                yield session.hydra  # The one public way to a multirun, @hydra.main, exits on any error.
        except (HydraException, OmegaConfBaseException) as error:
            raise PetriError(f"Hydra: {str(error).strip().splitlines()[0]}") from None
