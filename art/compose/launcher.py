"""Hydra's own multirun and launchers, as a pool. Each of Hydra's jobs is one of our tasks."""

import contextlib
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from hydra._internal.hydra import Hydra
from hydra._internal.utils import create_config_search_path
from hydra.core.config_store import ConfigStore
from hydra.core.global_hydra import GlobalHydra
from hydra.core.utils import setup_globals
from hydra.errors import HydraException
from hydra.types import RunMode
from hydra.version import setbase
from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException

from .. import progress
from ..errors import PetriError, suggest
from ..plugins.workers import with_plugins
from ..products.batch.pools import Failure, attempt
from .draws import DRAWS, register_draw

T = TypeVar("T")
R = TypeVar("R")
_FLAGS = ("--multirun", "-m")
_CONFIG = "petri_multirun"
_UNUSED = ("hydra.sweep.subdir", "hydra.output_subdir", "hydra.job.chdir")
"""Keys about the folders of Hydra's jobs, which are temporary here."""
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
        with tempfile.TemporaryDirectory(".jobs", ".hydra-", Path.cwd()) as jobs, self._hydra() as hydra:
            sweep = [f"hydra.sweep.dir={Path(jobs).name}", f"task=range({len(items)})"]
            with contextlib.redirect_stdout(sys.stderr):
                batches = hydra.multirun(
                    _CONFIG, lambda config: attempt(task, items[config.task]), [*self.overrides, *sweep]
                )
        return ((items[job.cfg.task], job.return_value) for batch in batches for job in batch)

    def close(self) -> None:
        pass

    @contextlib.contextmanager
    def _hydra(self) -> Iterator[Any]:
        setbase("1.3")
        setup_globals()
        ConfigStore.instance().store(_CONFIG, {"task": 0})
        for kind in DRAWS:  # Launchers pickle every resolver, and ours cannot be. No job needs them.
            OmegaConf.clear_resolver(kind)
        try:
            yield Hydra.create_main_hydra2("petri", create_config_search_path(None))
        except (HydraException, OmegaConfBaseException) as error:
            raise PetriError(f"Hydra: {str(error).strip().splitlines()[0]}") from None
        finally:
            GlobalHydra.instance().clear()
            for kind in DRAWS:
                register_draw(kind)
