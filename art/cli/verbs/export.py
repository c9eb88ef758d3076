from ..manual import WORK_KEYS, Command, Verb

VERB = Verb(
    81,
    "",
    "Write a work's recipe, its matrix, or a model for Hunar's program.",
    f"""{WORK_KEYS}
  out=FILE          .yaml for the recipe, .csv for the matrix, .txt or no ending for the model

Example:
  petri export recipe=a.png out=recipe.yaml""",
)


def run(command: Command) -> None:
    from ...compose.plan import plan
    from ...products.destination import Destination
    from ...products.recipes import write_export

    job = plan(command.overrides, Destination, command.catalogue)
    print(write_export(job.recipe, job.settings))
