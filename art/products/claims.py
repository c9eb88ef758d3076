"""Whether a product may take a place. Unless told to overwrite, nothing that is there is ever replaced.

A claim is made before the work and again after it. If the place holds what was just made, that is kept.
"""

import filecmp
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock

from .. import progress
from ..errors import PetriError
from ..export.formats import format_held_by
from ..export.provenance import read_provenance
from ..files import atomic, cache_root
from ..recipe import Recipe, digest
from .destination import OR_OVERWRITE, PURPOSE, check_writable
from .lab import CONVERTED_TO

Difference = Callable[[Path, Path], str | None]
"""Words for how what is stored differs from a draft, or None."""


class _AlreadyThereError(Exception):
    pass


def picture_difference(stored: Path, draft: Path) -> str | None:
    from ..export.comparison import file_difference, is_as_written, lab_profile_in

    if lab_profile_in(stored) != lab_profile_in(draft):
        return "it has another colour profile"
    if is_as_written(stored) != is_as_written(draft):
        return "another program has saved it since"
    words = file_difference(stored, draft)
    if not words and read_provenance(stored).output.get("margin") != read_provenance(draft).output.get(
        "margin"
    ):
        return "it has another margin"
    return words


def folder_difference(stored: Path, draft: Path) -> str | None:
    held, made = ({path.name for path in folder.iterdir()} - {".DS_Store"} for folder in (stored, draft))
    for name in sorted(held | made):
        if name not in held & made:
            return f"it {'has' if name in held else 'lacks'} {name}"
        if not filecmp.cmp(stored / name, draft / name, shallow=False):
            is_picture = format_held_by(draft / name)
            if words := picture_difference(stored / name, draft / name) if is_picture else "the text differs":
                return f"in {name}, {words}"
    return None


@dataclass(frozen=True)
class Claim:
    """It is checked when it is made."""

    path: Path
    is_held: Callable[[], bool]
    """Whether something is there that must be kept. It refuses at once if that is plainly something else."""

    def __post_init__(self) -> None:
        self.is_held()

    @contextmanager
    def draft(self, difference: Difference = picture_difference) -> Iterator[Path]:
        """Like `atomic`. Another run may have taken the place meanwhile, so it is claimed under a lock."""
        path = self.path
        lock = FileLock(cache_root() / "locks" / f"out-{digest(str(path.resolve()))[:2]}")
        target = path.resolve() if path.is_dir() else path
        with suppress(_AlreadyThereError), ExitStack() as held, atomic(target) as draft:
            yield draft
            with suppress(OSError):  # The cache may be read-only.
                held.enter_context(lock)
            if self.is_held():
                self._require_same(draft, difference)
                raise _AlreadyThereError

    def _require_same(self, draft: Path, difference: Difference) -> None:
        if draft.is_file() and filecmp.cmp(self.path, draft, shallow=False):
            return
        if words := difference(self.path, draft):
            raise PetriError(f"{self.path} is not what this would make: {words}. {OR_OVERWRITE}")
        progress.note(f"{self.path} already holds this, and is left as it is.")


def claim_file(
    path: Path, recipe: Recipe, overwrite: bool, output: dict[str, Any], purpose: str | None = None
) -> Claim:
    """For a file that carries `recipe`, and `output` as its settings."""

    def is_held() -> bool:
        if held := _at_risk(path, overwrite):
            require_same_label(path, recipe, output, purpose)
        return held

    return Claim(path, is_held)


def require_same_label(
    path: Path, recipe: Recipe, output: dict[str, Any], purpose: str | None = None
) -> None:
    try:
        found = read_provenance(path)
    except PetriError:
        raise _taken(path) from None
    if found.recipe.artwork() != recipe.artwork():
        raise _taken(path)
    if (held := found.output.get(PURPOSE)) != purpose:
        fault = f"this work, but not its {purpose}" if purpose else f"this work's {held}"
        raise PetriError(f"{path} holds {fault}. {OR_OVERWRITE}")
    if found.output.get(CONVERTED_TO) not in (None, output.get(CONVERTED_TO)):
        raise PetriError(f"{path} holds this work with a profile that this lacks. {OR_OVERWRITE}")
    # The margin waits for the work's shape, and a profile is told from the file.
    compared = output.keys() & found.output.keys() - {"margin", CONVERTED_TO}
    if others := [f"{key}=" for key in sorted(compared) if found.output[key] != output[key]]:
        raise PetriError(f"{path} holds this work with another {', '.join(others)}. {OR_OVERWRITE}")


def claim_text(path: Path, text: str, overwrite: bool) -> Claim:
    """For a file that carries no recipe."""
    data = text.encode()

    def is_held() -> bool:
        held = _at_risk(path, overwrite)
        if held and (path.stat().st_size != len(data) or path.read_bytes() != data):
            raise _taken(path)
        return held

    return Claim(path, is_held)


def write_text(path: Path, text: str, overwrite: bool) -> Path:
    with claim_text(path, text, overwrite).draft() as draft:
        draft.write_bytes(text.encode())
    return path


def holds_own_files(folder: Path, what: str, own_files: Callable[[Path], Iterable[Path]]) -> bool:
    """A folder is replaced whole, so it may hold nothing but the `own_files` of such a product."""
    check_writable(folder)
    if not folder.exists():
        return False
    if not folder.is_dir() or folder.resolve() == Path.cwd():
        raise PetriError(f"A {what} cannot take the place of {folder}. Give out= a new folder.")
    files = {*folder.iterdir()} - {folder / ".DS_Store"}
    if files - {*own_files(folder)}:
        raise PetriError(f"{folder} holds files that are not a {what}'s. Give out= a new folder.")
    return bool(files)


def _at_risk(path: Path, overwrite: bool) -> bool:
    check_writable(path)
    if path.exists() and not path.is_file():
        raise PetriError(f"{path} is a folder or a device. Give out= the name of a file.")
    return not overwrite and path.exists() and path.stat().st_size > 0


def _taken(path: Path) -> PetriError:
    return PetriError(f"{path} already holds something else. {OR_OVERWRITE}")
