"""The entry point: finds the verb, runs it, and turns every expected failure into one line."""

import atexit
import gc
import importlib
import keyword
import os
import re
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ..collector import collector_paused
from ..errors import PetriError, explain, suggest
from .manual import Command, Verb, all_verbs, help_text
from .options import refusal, take_paths, take_values

_OVERRIDE = re.compile(r"~[\w.\[\]]+$|[+~\w.\[\]]+=|hydra/")
_OPTION = re.compile(r"--?[A-Za-z]")


def main() -> int:
    atexit.register(gc.freeze)  # Collecting numba's objects on the way out takes a fifth of a short command.
    # A worker starts as `python -m`, and would run any file here that has the name of a module.
    os.environ["PYTHONSAFEPATH"] = "1"
    # Our matrices are too small to share out, and OpenBLAS's idle threads spin while we start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    interrupted = _catch_interrupts()
    try:
        return _run(sys.argv[1:])
    except BaseException as error:
        if interrupted.is_set():  # Libraries sometimes wrap the KeyboardInterrupt in an error of their own.
            print("\rpetri: Interrupted. Nothing unfinished was kept.", file=sys.stderr)
            return 130
        if isinstance(error, BrokenPipeError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 141
        if (line := explain(error)) is None:
            raise
        print(f"petri: {line}", file=sys.stderr)
        return 2


def _run(words: list[str]) -> int:
    if requests := take_values(words, ("--shell-completion", "-sc"), "install=bash")[1]:
        from .completion import answer

        print(answer(requests[-1]))
        return 0
    words, folders = take_paths(words, ("--config-dir", "-cd"), "a folder")
    words, plugins = take_paths(words, ("--plugin",), "a Python file")
    words, shown = take_values(words, ("--cfg", "-c"), "the word job")
    words, packages = take_values(words, ("--package", "-p"), "a key") if shown else (words, [])
    words = [word for word in words if not shown or word != "--resolve"]
    verbs = all_verbs()
    if words[:1] in (["--version"], ["version"], ["-V"], ["-v"]):
        from importlib.metadata import version

        print(f"petri {version('petri-press')}")
        return 0
    if shown and not words:
        raise PetriError("Put a verb first, as in: petri still --cfg job")
    if not words or words[0] == "help" or {"-h", "--help"} & {*words}:
        print(help_text(next((word for word in words if word in verbs), None)))
        return 0
    name, *arguments = words
    if name not in verbs:
        if _OPTION.match(name) and name not in verbs["still"].flags:
            raise refusal(name)
        hint = (
            f"Put a verb first, as in: petri still {name}"
            if re.search("[=~]|^-", name)
            else suggest(name, verbs)
        )
        raise PetriError(f"Unknown verb {name!r}. {hint}")
    for word in arguments:
        if word.startswith(("plugin=", "plugins=")):
            raise PetriError(f"A plugin is named with an option: --plugin {word.partition('=')[2]}")
        if _OPTION.match(word) and word not in verbs[name].flags and not os.path.lexists(word):
            raise refusal(word)
    operand = _take_operand(name, verbs[name], arguments)

    from .. import progress

    command = Command(operand, arguments, folders)
    module = importlib.import_module(f".verbs.{name}{'_' if keyword.iskeyword(name) else ''}", __package__)
    _import_for(verbs[name])
    with progress.shown(), _using(plugins):
        if not shown:
            return module.run(command) or 0
        from .printed_config import config_text

        print(config_text(name, command, shown[-1], packages[-1] if packages else None))
        return 0


def _import_for(verb: Verb) -> None:
    """What these imports make lasts until the end, so the collector need never look at it."""
    if verb.takes_keys and "art.compose.plan" not in sys.modules:
        with collector_paused():
            for module in filter(None, ("art.compose.plan", verb.settings.partition(":")[0])):
                importlib.import_module(module)
            gc.freeze()


def _take_operand(name: str, verb: Verb, arguments: list[str]) -> str:
    """The word that is not an override. A file that exists is one, whatever its name."""
    if not verb.operand:
        return ""
    found = [word for word in arguments if not _OVERRIDE.match(word) or os.path.lexists(word)]
    if not found and not verb.operand.startswith("["):
        raise PetriError(f"{verb.operand} is missing. {verb.summary} Usage: petri {name} {verb.operand}")
    for extra in found[1:] if verb.takes_keys else arguments[1:]:
        raise PetriError(f"petri {name} takes one {verb.operand.strip('[]')}. Leave out {extra}.")
    for operand in found:
        arguments.remove(operand)
    return found[0] if found else ""


@contextmanager
def _using(plugins: list[Path]) -> Iterator[None]:
    if not plugins:
        yield
        return
    from ..compose.own_code import use_files
    from ..plugins.registry import forgetting

    with forgetting():
        use_files(plugins)
        yield


def _catch_interrupts() -> threading.Event:
    interrupted = threading.Event()

    def interrupt(*_: Any) -> None:
        interrupted.set()
        raise KeyboardInterrupt

    def retry_if_swallowed(lost: Any) -> None:
        # An interrupt that lands in a destructor or in one of LLVM's callbacks cannot leave it.
        if isinstance(lost.exc_value, KeyboardInterrupt):
            threading.Timer(0.05, signal.raise_signal, [signal.SIGINT]).start()
        elif not interrupted.is_set():
            sys.__unraisablehook__(lost)

    signal.signal(signal.SIGINT, interrupt)
    signal.signal(signal.SIGTERM, interrupt)
    sys.unraisablehook = retry_if_swallowed
    return interrupted
