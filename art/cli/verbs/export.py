from ..manual import WORK_KEYS, Command, Verb

VERB = Verb(
    81,
    "[FILE]",
    "Write a work's recipe, its matrix, or a model for Hunar's program.",
    f"""FILE is any output or recipe. Without one, say what to make.

{WORK_KEYS}
  out=FILE          .yaml for the recipe, .csv for the matrix, .txt or no ending for the model

Example:
  petri export a.png out=recipe.yaml""",
)


def run(command: Command) -> None:
    from ...products.destination import Destination
    from ...products.recipes import write_export

    job = command.plan(Destination)
    print(write_export(job.recipe, job.settings))
