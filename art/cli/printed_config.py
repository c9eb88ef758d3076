"""`--cfg job`: what a command would make, with nothing made."""

import pkgutil

import yaml

from ..compose.batches import plan_edition, plan_sweep
from ..compose.launcher import take_launcher
from ..compose.searches import plan_search
from ..compose.specimens import plan_specimens
from ..dotted_keys import MISSING, value_at
from ..errors import PetriError, suggest
from ..params import Params
from ..products.destination import Destination
from ..products.later_keys import whole_recipe
from ..recipe import Recipe
from .manual import Command, all_verbs

_OF_ONE_WORK = ("still", "loop", "simulate", "census", "export", "studio")


def config_text(verb: str, command: Command, kind: str, package: str | None) -> str:
    if kind != "job":
        raise PetriError(f"--cfg {kind} is not supported: a work has no settings of Hydra's. Use --cfg job.")
    remark, recipe, settings = _composed(verb, command)
    config = whole_recipe(recipe)
    del config["format"]
    for model in settings:
        config |= model.plain()
    shown = config if package is None else value_at(config, package)
    if shown is MISSING:
        raise PetriError(f"--package {package} is not in the config. {suggest(str(package), config)}")
    text = yaml.safe_dump(shown, sort_keys=False, default_flow_style=None, allow_unicode=True, width=110)
    return remark + text.removesuffix("...\n").rstrip()


def _composed(verb: str, command: Command) -> tuple[str, Recipe, list[Params]]:
    if verb in ("edition", "sweep") or {"--multirun", "-m"} & {*command.arguments}:
        if verb == "edition":
            batch = plan_edition(command.arguments, command.catalogue)
        else:
            batch = plan_sweep(take_launcher(command.arguments)[1], command.catalogue)
        first = batch.compose(batch.orders[0])
        remark = f"# The first of {len(batch.orders):,} works.\n"
        return remark, first.recipe, [first.work_format.settings, batch.settings]
    if verb == "search":
        search = plan_search(command.arguments, command.catalogue)
        return "# The first of the works that the search starts from.\n", search.sources[0], [search.settings]
    if verb in _OF_ONE_WORK:
        model = all_verbs()[verb].settings
        job = command.plan(pkgutil.resolve_name(model) if model else Destination)
        return "", job.recipe, [job.settings]
    if verb == "specimens" and not command.operand:
        plate = plan_specimens(command.overrides, command.catalogue)
        return "", plate.recipe, [plate.settings]
    instead = (
        "petri inspect FILE prints a file's." if command.operand else "Give a work's keys to petri still."
    )
    if verb == "import":
        instead = "That writes every key to its YAML file."
    raise PetriError(f"--cfg job prints the config of a new work, and not of petri {verb}. {instead}")
