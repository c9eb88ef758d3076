from pathlib import Path

from ..manual import WORK_KEYS, Command, Verb

VERB = Verb(
    65,
    "[FILE]",
    "Plot a run's population, food and genomes, with a CSV; print both paths.",
    f"FILE is any output or recording. Without one, say what to make.\n\n{WORK_KEYS}\nThe files:\n"
    "  out=FILE.png      the plot, with FILE.csv beside it; under outputs/ unless told\n"
    "  plot_width=1600 palette=NAME overwrite=true\n\n"
    "Examples:\n  petri census seed=42 out=census.png\n  petri census my-print.tif",
    "art.products.census:CensusSettings",
)


def run(command: Command) -> None:
    from ...products.census import CensusSettings, make_census
    from ...recording import MANIFEST, Recording

    job = command.plan(CensusSettings)
    drawing = job.drawing
    if command.operand and Path(command.operand, MANIFEST).is_file():
        drawing.recording = Recording(Path(command.operand))
    print(*make_census(drawing, job.settings), sep="\n")
