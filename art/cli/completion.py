"""`--shell-completion`: verbs, keys and names for bash, zsh and fish, asked for as Hydra's is."""

import contextlib
import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import PetriError
from .manual import all_verbs
from .options import COMMON, take_paths

if TYPE_CHECKING:
    from ..compose.catalogue import Catalogue

_INSTALL = {
    "bash": r"""_petri() {
    local line=${COMP_LINE:0:COMP_POINT} IFS=$'\n'
    COMPREPLY=($(COMP_LINE=$line "${1/#\~/$HOME}" --shell-completion query=bash 2>/dev/null))
    if [[ ${line##* } == *=* && $COMP_WORDBREAKS == *=* ]]; then COMPREPLY=("${COMPREPLY[@]#*=}"); fi
}
complete -o nospace -o default -F _petri petri""",
    "zsh": r"""_petri() {
    local line="${words[1,CURRENT-1]} $PREFIX"
    local -a found=(${(f)"$(COMP_LINE=$line ${~words[1]} --shell-completion query=zsh 2>/dev/null)"})
    if (( $#found )); then compadd -Q -S '' -- $found; else compset -P '*='; _files; fi
}
compdef _petri petri""",
    "fish": "complete -c petri -a '(COMP_LINE=(commandline -cp) petri -sc query=fish 2>/dev/null)'",
}
_UNINSTALL = {"bash": "complete -r petri", "zsh": "compdef -d petri", "fish": "complete -e -c petri"}
_NOT_PRINTS = ("loop", "simulate", "export", "census", "import", "piece", "verify")


def answer(request: str) -> str:
    action, _, shell = request.partition("=")
    if shell not in _INSTALL or action not in ("install", "uninstall", "query"):
        raise PetriError('Name bash, zsh or fish, as in: eval "$(petri --shell-completion install=bash)"')
    if action != "query":
        return (_INSTALL if action == "install" else _UNINSTALL)[shell]
    found = completions(os.environ.get("COMP_LINE", ""))
    # The shell adds no space, since a key goes on after its = or dot.
    return "\n".join(word if shell == "fish" or word[-1] in "=." else f"{word} " for word in found)


def completions(line: str) -> list[str]:
    """Whole words that begin with the line's last. No plugin is run, and no input is read."""
    *before, typed = [*line.split(), *[""] * line.endswith(" ")][1:] or [""]
    with contextlib.suppress(PetriError, OSError):
        before, folders = take_paths(before, ("--config-dir", "-cd"), "a folder")
        before, _ = take_paths(before, ("--plugin",), "a file")
        bare = typed.lstrip("+~")
        lead = typed[: len(typed) - len(bare)]
        return sorted({lead + word for word in _words(before, bare, folders) if word.startswith(bare)})
    return []


def _words(before: list[str], typed: str, folders: list[Path]) -> Iterable[str]:
    verbs = all_verbs()
    verb = before[0] if before else None
    if typed.startswith("-"):
        return [*COMMON, *(verbs[verb].flags if verb in verbs else ())]
    if verb not in verbs:
        return verbs if verb in (None, "help") else ()
    if before[-1] in ("--cfg", "-c"):
        return ["job"]
    from ..compose.catalogue import GROUPS, LISTED, Catalogue

    catalogue = Catalogue(folders)
    if verb == "list":
        return [group.removesuffix("s") + "s" for group in LISTED]
    if verb == "keys":
        return [*catalogue.names("style"), *catalogue.names("system")]
    if not verbs[verb].takes_keys or (verbs[verb].operand.isalpha() and not before[1:]):
        return ()  # The shell then completes a file's name.
    key, equals, value = typed.partition("=")
    if equals and key in GROUPS:
        earlier = value[: max(value.rfind(","), value.rfind("[")) + 1]
        names = catalogue.names(key) + catalogue.names("preset") * (key == "piece")
        return [f"{key}={earlier}{name}" for name in names]
    above, dot, last = key.rpartition(".")
    section = _section(above, before, catalogue) if dot else _top_keys(verb)
    if equals:
        is_switch = str(section.get(last)).lower() in ("true", "false")
        return [f"{key}=true", f"{key}=false"] if is_switch else ()
    words = [f"{above}{dot}{name}{'.' if isinstance(held, dict) else '='}" for name, held in section.items()]
    return (
        words
        if dot
        else [*words, *(f"{group}=" for group in GROUPS), *(f"{group}." for group in GROUPS[1:-1])]
    )


def _top_keys(verb: str) -> dict[str, object]:
    from ..compose.catalogue import BUILT_IN
    from ..compose.inputs import INPUT_KEYS
    from ..plain_yaml import read_yaml

    names = {verb, *["still"] * (verb not in _NOT_PRINTS), *["edition"] * (verb in ("sweep", "search"))}
    files = [BUILT_IN / "config.yaml", *(BUILT_IN / f"settings/{name}.yaml" for name in names)]
    keys = {key: value for file in files if file.exists() for key, value in read_yaml(file).items()}
    return {
        key: keys.get(key)
        for key in (*keys, *INPUT_KEYS, "recipe")
        if key not in ("defaults", "profile_data")
    }


def _section(key: str, before: list[str], catalogue: "Catalogue") -> dict[str, object]:
    """Its keys under the piece and options that are typed so far."""
    from ..compose.catalogue import GROUPS
    from ..compose.overrides import read_overrides
    from ..compose.plan import config_of
    from ..dotted_keys import value_at

    chosen = read_overrides(word for word in before if word.partition("=")[0] in (*GROUPS[:-1], "seed"))
    section = value_at(config_of(chosen, catalogue), key)
    if isinstance(section, list):
        return (
            {one["name"]: 0 for one in section}
            if key == "species"
            else {str(k): one for k, one in enumerate(section)}
        )
    return section if isinstance(section, dict) else {}
