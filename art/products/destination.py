"""Where a product goes, and whether it may."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock

from ..errors import PetriError
from ..export.provenance import Provenance, read_provenance
from ..files import atomic, cache_root
from ..jit import limit_threads
from ..params import Params, param
from ..recipe import Recipe, digest
from ..sim.device import Device, use_device

OUTPUTS = Path("outputs")
PURPOSE = "purpose"
"""The key, among a file's output settings, that says what it is if it is not the work itself."""
OR_OVERWRITE = "Choose another out=, or add overwrite=true."


class Machine(Params):
    threads: int | None = param(
        "How many threads to use; all cores unless told. It never changes a result.", 1, 4096
    )
    device: Device = param("Where pair forces are summed. It never changes a result.")

    def use_machine(self) -> None:
        limit_threads(self.threads)
        use_device(self.device)


class Destination(Machine):
    out: Path | None = param("Where to write; under outputs/ unless told.")
    overwrite: bool = param("Whether a different work at `out` may be replaced.")

    def path(self, unless_told: str) -> Path:
        return (self.out or OUTPUTS / unless_told).expanduser()


def slug(text: str) -> str:
    """A harmless part of a file name. Different texts can share one."""
    return re.sub(r"[\W_]+", "-", text).encode()[:32].decode(errors="ignore").strip("-") or "x"


def name_for(recipe: Recipe, made_with: Any = None) -> str:
    """A file stem that no other work has, nor this work when `made_with` other settings."""
    return f"{slug(recipe.piece)}-{slug(recipe.seed)}-{digest([recipe.artwork(), made_with])[:8]}"


def check_writable(path: Path) -> None:
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if not folder.is_dir():
        raise PetriError(f"Cannot write {path}: {folder} is a file, not a folder. Choose another out=.")
    if not os.access(folder, os.W_OK):
        raise PetriError(f"Cannot write {path}: {folder} is read-only. Choose another out=.")


def claim_file(path: Path, recipe: Recipe, overwrite: bool, purpose: str | None = None) -> None:
    """Refuse unless `path` is free, may be overwritten, or holds this same work for this same purpose."""
    if _at_risk(path, overwrite):
        held = _holding(path, recipe).output.get(PURPOSE)
        if held != purpose:
            fault = f"this work, but not its {purpose}" if purpose else f"this work's {held}"
            raise PetriError(f"{path} holds {fault}. {OR_OVERWRITE}")


@contextmanager
def claimed(path: Path, claim: Callable[[], None]) -> Iterator[Path]:
    """Like `atomic`, but since another run may have taken the place, it claims it again under a lock."""
    lock = FileLock(cache_root() / "locks" / f"out-{digest(str(path.resolve()))[:2]}")
    with ExitStack() as held, atomic(path.resolve() if path.is_dir() else path) as draft:
        yield draft
        with suppress(OSError):  # The cache may be read-only.
            held.enter_context(lock)
        claim()


def claim_text(path: Path, text: str, overwrite: bool) -> None:
    """Like `claim_file`, for a file that carries no recipe."""
    data = text.encode()
    if _at_risk(path, overwrite) and (path.stat().st_size != len(data) or path.read_bytes() != data):
        raise _taken(path)


def write_text(path: Path, text: str) -> Path:
    with atomic(path) as draft:
        draft.write_bytes(text.encode())
    return path


def claim_folder(
    folder: Path, what: str, own_files: Callable[[Path], Iterable[Path]], replaceable: Callable[[], bool]
) -> None:
    """The whole folder is replaced, so it may hold nothing but the `own_files` of such a product."""
    check_writable(folder)
    if not folder.exists():
        return
    if not folder.is_dir() or folder.resolve() == Path.cwd():
        raise PetriError(f"A {what} cannot take the place of {folder}. Give out= a new folder.")
    files = {*folder.iterdir()} - {folder / ".DS_Store"}
    if files - {*own_files(folder)}:
        raise PetriError(f"{folder} holds files that are not a {what}'s. Give out= a new folder.")
    if files and not replaceable():
        raise PetriError(f"{folder} already holds another {what}. {OR_OVERWRITE}")


def _at_risk(path: Path, overwrite: bool) -> bool:
    check_writable(path)
    if path.exists() and not path.is_file():
        raise PetriError(f"{path} is a folder or a device. Give out= the name of a file.")
    return not overwrite and path.exists() and path.stat().st_size > 0


def _holding(path: Path, recipe: Recipe) -> Provenance:
    try:
        found = read_provenance(path)
    except PetriError:
        raise _taken(path) from None
    if found.recipe.artwork() != recipe.artwork():
        raise _taken(path)
    return found


def _taken(path: Path) -> PetriError:
    return PetriError(f"{path} already holds something else. {OR_OVERWRITE}")
