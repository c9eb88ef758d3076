"""One work across several sheets, as in a triptych. Each panel is a still, and can be made again alone."""

from pathlib import Path

from .. import progress
from .drawing import Drawing
from .still import StillSettings, default_name, make_still


def panels_of(settings: StillSettings) -> list[StillSettings]:
    """From the left."""
    if settings.panels == 1 or settings.panel:
        return [settings]
    return [settings.model_copy(update={"panel": number}) for number in range(1, settings.panels + 1)]


def make_prints(drawing: Drawing, settings: StillSettings) -> list[Path]:
    """One file or, for panels, `a-1.png`, `a-2.png` and so on."""
    if len(panels := panels_of(settings)) == 1:
        return [make_still(drawing, settings)]
    whole = settings.path(default_name(drawing.recipe, settings))
    paths = [
        make_still(drawing, one.model_copy(update={"out": whole.with_stem(f"{whole.stem}-{one.panel}")}))
        for one in panels
    ]
    area = settings.layout(drawing.aspect).area
    shapes = area.width / area.height, drawing.aspect
    if settings.fit == "auto" and (shown := min(shapes) / max(shapes)) < 0.9:
        progress.note(
            f"The work fills the panels, which show {shown:.0%} of it. For all of it, add fit=whole, "
            "or choose a paper= of another shape."
        )
    return paths
