"""The text of a plugin, read once. What is hashed is what runs, here and on any worker."""

import ast
import functools
import hashlib
import sys
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from importlib.util import decode_source
from pathlib import Path

from ..errors import PetriError

OURS = Path(__file__).parents[1]
_LARGEST = 20_000_000


@dataclass(frozen=True)
class Source:
    path: Path
    files: Mapping[str, str]
    """Its text, then that of each module beside it that it imports, by path within its folder."""

    @classmethod
    def read(cls, path: Path) -> "Source":
        folder, queue, files = path.parent, [path], {}
        for file in queue:
            text = files[file.relative_to(folder).as_posix()] = _text_of(file)
            for other in _imported(file, text, folder):
                queue += [] if other in queue else [other]
        return cls(path, files)

    @functools.cached_property
    def hash(self) -> str:
        """Of a lone file with Unix line ends, it is what `sha256sum` prints. The file's name has no part."""
        (_, first), *others = self.files.items()
        return _hash_of([first, *(part for pair in sorted(others) for part in pair)])


def hash_on_disk(file: Path) -> str:
    """The hash of an importable module: of all its package's Python, or if it has none, of its `Source`."""
    root = file
    while (root.parent / "__init__.py").is_file():
        root = root.parent
    if root == file:
        return Source.read(file).hash
    files = {one.relative_to(root).as_posix(): one for one in root.rglob("*.py")}
    return _hash_of([part for name in sorted(files) for part in (name, _text_of(files[name]))])


@functools.cache
def our_hash() -> str:
    """All of our code, since a plugin may reach any of it, in ways that its imports do not show."""
    return hashlib.sha256(b"\0".join(file.read_bytes() for file in sorted(OURS.rglob("*.py")))).hexdigest()


def kernel_key(function: Callable[..., object]) -> str | None:
    """What a plugin's compiled function is cached under. No text vouches for a closure or a notebook's."""
    file, around = function.__code__.co_filename, function.__globals__
    if function.__closure__ or around.get("__file__") != file or not Path(file).is_file():
        return None
    source = getattr(around.get("__loader__"), "source", None)
    own = source.hash if isinstance(source, Source) else hash_on_disk(Path(file))
    return _hash_of([our_hash(), own, function.__module__])[:20]


def _hash_of(texts: list[str]) -> str:
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()


def _text_of(file: Path) -> str:
    """As Python reads it, so a byte order mark and Windows' line ends change nothing."""
    if file.stat().st_size > _LARGEST:
        raise PetriError(f"{file} is over {_LARGEST // 10**6} MB, the limit for a plugin's Python.")
    try:
        return decode_source(file.read_bytes())
    except (SyntaxError, UnicodeError):
        raise PetriError(f"{file} is not Python in UTF-8. Save it as UTF-8.") from None


def _imported(file: Path, text: str, folder: Path) -> Iterator[Path]:
    try:
        tree = ast.parse(text, file.name)
    except (SyntaxError, ValueError) as error:
        line, reason = getattr(error, "lineno", None) or 1, getattr(error, "msg", error)
        raise PetriError(f"{file}, line {line}: {type(error).__name__}: {reason}") from None
    package = file.parent.relative_to(folder).parts
    for node in ast.walk(tree):
        names: list[list[str]] = []
        if isinstance(node, ast.Import):
            names = [alias.name.split(".") for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            above = package[: max(len(package) + 1 - node.level, 0)] if node.level else ()
            names = [[*above, *filter(None, (node.module or "").split(".")), one.name] for one in node.names]
        for parts in names:
            if parts[0] in (OURS.name, *sys.stdlib_module_names):  # A neighbour called art.py hides nothing.
                continue
            for module in (folder.joinpath(*parts[: depth + 1]) for depth in range(len(parts))):
                yield from filter(Path.is_file, (module / "__init__.py", module.with_suffix(".py")))
