"""Options that begin with a dash, and true advice about those of Hydra's that we lack."""

from pathlib import Path

from ..errors import PetriError, nearest

COMMON = ("--config-dir", "--plugin", "--cfg", "--help", "--version")
_INSTEAD = {
    "--info -i": "--cfg job prints the composed config, and petri list GROUP the options.",
    "--hydra-help": "petri --help names the options that there are.",
    "--config-name -cn": "A primary config is a piece here: piece=NAME, or piece=FILE.yaml.",
    "--config-path -cp": "--config-dir DIR adds your own pieces and options to ours.",
    "--experimental-rerun": "Every output holds its recipe: petri reprint FILE.",
    "--run -r": "One run is the default, so leave it out.",
    "--multirun -m": "Only still and sweep take it. For loops: petri sweep format=mp4.",
    "--package -p --resolve": "It goes with --cfg job.",
}


def take_values(words: list[str], flags: tuple[str, ...], what: str) -> tuple[list[str], list[str]]:
    """The other words, and what follows each of these flags."""
    rest, values, queue = [], [], iter(words)
    for word in queue:
        flag, equals, value = word.partition("=")
        if flag not in flags:
            rest.append(word)
        elif value := value if equals else next(queue, ""):
            values.append(value)
        else:
            raise PetriError(f"{flags[0]} needs {what} after it.")
    return rest, values


def take_paths(words: list[str], flags: tuple[str, ...], what: str) -> tuple[list[str], list[Path]]:
    rest, values = take_values(words, flags, what)
    return rest, [Path(value).expanduser() for value in values]


def refusal(word: str) -> PetriError:
    flag = word.partition("=")[0]
    for flags, instead in _INSTEAD.items():
        if flag in flags.split():
            return PetriError(f"Hydra's {flag} is not supported here. {instead}")
    from ..compose.catalogue import GROUPS
    from ..compose.inputs import INPUT_KEYS
    from ..compose.root_config import root_config

    key = flag.lstrip("-").replace("-", "_")
    if key.partition(".")[0] in (*root_config(), *GROUPS, *INPUT_KEYS, "recipe"):
        return PetriError(f"Unknown option {word}. Write settings as {key}=VALUE.")
    guess = f"Did you mean {near}? " if (near := nearest(flag, (*COMMON, "--multirun"))) else ""
    return PetriError(
        f"Unknown option {word}. {guess}The options are {', '.join(COMMON)}; the rest is written key=value."
    )
