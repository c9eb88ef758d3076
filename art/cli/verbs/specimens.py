from pathlib import Path

from ..manual import WORK_KEYS, Command, Verb

VERB = Verb(
    12,
    "[FILE]",
    "Find what lives in a work; write a plate, portraits and measures, and print the folder.",
    f"""\
FILE is any recipe, output or recording. Without one, say what to make.

{WORK_KEYS}  grow=4            the same rules with 4 times the particles, for finer organs

The plate:
  kinds=13          the most kinds on it
  style.finish=lithograph palette=NAME style=NAME
                    it is drawn as tissue unless told
  format=pdf        or png, jpg, tif, svg
  paper=a2 orientation=landscape title=TEXT artist=TEXT
                    and the other keys of a sheet, as in petri still
  portrait_size=1200
  out=FOLDER        under outputs/ unless told; overwrite=true replaces other specimens

The plate and each portrait reprint from their own files, at any size.

Examples:
  petri specimens piece=hunar_web seed=7
  petri specimens my-recipe.yaml grow=4 paper=a2 format=pdf""",
    "art.products.specimens.folder:SpecimenSettings",
)


def run(command: Command) -> None:
    from ...compose.specimens import plan_specimens
    from ...export.provenance import read_provenance
    from ...products.specimens.folder import make_specimens
    from ...recording import MANIFEST, Recording

    file = Path(command.operand).expanduser()
    job = plan_specimens(
        command.overrides, command.catalogue, read_provenance(file) if command.operand else None
    )
    drawing = job.drawing
    if job.fingerprint and (file / MANIFEST).is_file():
        drawing.recording = Recording(file)
    print(make_specimens(drawing, job.settings).folder)
