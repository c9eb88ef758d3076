"""A hash of a module of ours and of all that it imports, which names what is cached from its code."""

# Every command walks a hundred files, and pathlib would take several times as long.
# ruff: noqa: PTH113, PTH118, PTH123

import functools
import hashlib
import os
import re

_RELATIVE_IMPORT = re.compile(rb"^from (\.+)([\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)
"""Parsing whole files would take longer than importing them."""


@functools.cache
def source_hash(source: str | os.PathLike[str]) -> str:
    """It follows the relative imports at the top level of each file."""
    reached = [os.fspath(source)]
    for file in reached:
        reached += [other for other in _imported_files(file) if other not in reached]
    return hashlib.sha256(b"\0".join(map(_text, reached))).hexdigest()[:20]


@functools.cache
def _text(file: str) -> bytes:
    with open(file, "rb") as stream:
        return stream.read()


@functools.cache
def _imported_files(file: str) -> list[str]:
    return list(dict.fromkeys(home for base, name in _imported_names(file) for home in _homes(base, name)))


@functools.cache
def _imported_names(file: str) -> list[tuple[str, str]]:
    """Each `name` or `name as other` that a module imports, after where from, without a file's ending."""
    found = []
    for dots, module, names in _RELATIVE_IMPORT.findall(re.sub(rb"#.*", b"", _text(file))):
        base = os.path.normpath(os.path.join(file, *[".."] * len(dots), *module.decode().split(".")))
        found += [(base, name.strip()) for name in re.findall(r"\w[\w ]*", names.decode())]
    return found


@functools.cache
def _homes(base: str, name: str) -> list[str]:
    """The files that `from base import name` depends on. Not a package that only passes the name on."""
    name = name.partition(" ")[0]
    if os.path.isfile(package := os.path.join(base, "__init__.py")):
        for origin, passed_on in _imported_names(package):
            if passed_on in (name, f"{name} as {name}") and origin != base:
                return _homes(origin, name)
    modules = base, os.path.join(base, name)
    files = (file for one in modules for file in (f"{one}.py", os.path.join(one, "__init__.py")))
    return list(filter(os.path.isfile, files))
