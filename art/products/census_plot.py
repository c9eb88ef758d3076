"""The census as a picture: population by species, food and energy, and the commonest genome."""

from collections import Counter
from itertools import groupby
from typing import Any

import numpy as np
from PIL import Image

from ..draw.palette import Palette
from ..printing.chart import LEFT, RIGHT, Chart, Rgb, figure, mix, rgb, round_numbers
from ..recipe import Recipe
from .tally import Tally

_NAMED = 8
"""More species or genomes than this share one grey."""
_PLOTTED = ("food", "energy", "genomes")
"""Other measures, such as running totals, are left to the CSV."""
_MOST_POINTS = 3000
_HEAD, _TALL, _SHORT, _GENOMES, _GAP = 142, 200, 90, 150, 56


def plot(tally: Tally, recipe: Recipe, palette: Palette, pixels: int) -> Image.Image:
    rows = (
        np.linspace(0, len(tally.steps) - 1, np.clip(len(tally.steps), 2, _MOST_POINTS)).round().astype(int)
    )
    times = tally.steps[rows] + ((0, 1) if len(tally.steps) == 1 else 0)
    measures = {name: tally.measures[name] for name in _PLOTTED if name in tally.measures}
    height = _HEAD + _TALL + len(measures) * (_SHORT + _GAP) + _GAP + _GENOMES + 72
    chart = Chart(pixels, height, rgb(palette.ground("paper")), (times[0], times[-1]))
    inks = [rgb(colour) for colour in palette.on("paper", len(palette.colours))]
    colours = [mix(inks[n % len(inks)], chart.ground, 1 - 0.5 ** (n // len(inks))) for n in range(_NAMED)]
    chart.text(LEFT, 62, f"{recipe.piece}, seed {recipe.seed}", 27, strong=True)
    chart.text(LEFT, 86, _summary(tally, recipe), 13.5)

    colour_of = _population(chart, tally, rows, times, colours)
    for name, values in measures.items():
        top, ticks = chart.bottom + _GAP, round_numbers(min(values.min(), 0), max(values.max(), 0), 3)
        chart.panel(name.capitalize(), top, top + _SHORT, ticks)
        chart.band(times, 0, values[rows], mix(chart.ground, inks[0], 0.16))
        chart.line(chart.x(times), chart.y(values[rows]), inks[0], 1.2)
        chart.text(RIGHT + 20, chart.y(values[-1]), figure(values[-1]), 11.5, "lm")
    _genomes(chart, tally, rows, times, colours, colour_of)

    for tick in round_numbers(times[0], times[-1], 8):
        if times[0] <= tick <= times[-1] and tick == int(tick):
            chart.line([chart.x(tick)] * 2, [chart.bottom, chart.bottom + 5], chart.quiet, 0.7)
            chart.text(chart.x(tick), chart.bottom + 19, f"{tick:,.0f}", 10.5, "ms")
    chart.text(RIGHT + 36, chart.bottom + 19, "step", 10.5)
    if tally.died_out is not None and tally.died_out >= times[0]:
        x = chart.x(tally.died_out)
        for y in np.arange(_HEAD, chart.bottom - 3, 7):
            chart.line([x, x], [y, y + 3], chart.ink, 0.8)
        chart.text(x + 6, _HEAD + 14, "extinct", 11.5, strong=True)
    return chart.image()


def _summary(tally: Tally, recipe: Recipe) -> str:
    system = str(recipe.system["name"]).replace("_", " ")
    peak = f"{tally.population.max():,} at the most"
    if tally.died_out is not None:
        return f"A census of {system}: {peak}, and none after step {tally.died_out:,}."
    if not np.ptp(tally.population):
        return f"A census of {system}: {tally.population[0]:,} throughout."
    return f"A census of {system}: {peak}, and {tally.population[-1]:,} at step {tally.steps[-1]:,}."


def _population(chart: Chart, tally: Tally, rows: Any, times: Any, colours: list[Rgb]) -> dict[str, Rgb]:
    """Stack the species. Returns their colours."""
    chart.panel("Population", _HEAD, _HEAD + _TALL, round_numbers(0, max(tally.population.max(), 5), 5))
    present = [name for name, counts in tally.species.items() if counts.any()]
    ranked = present  # In their own order, a few species keep the colours that they have in a print.
    if len(present) > _NAMED:
        ranked = sorted(present, key=lambda name: -tally.species[name].sum())
    entries = list(zip(ranked, colours, strict=False))
    colour_of, below, total = dict(entries), np.zeros(len(rows)), tally.population[rows]
    if len(ranked) > _NAMED:
        entries.append((f"{len(ranked) - _NAMED} more", mix(chart.ground, chart.ink, 0.2)))
        chart.band(times, 0, total, entries[-1][1])
    for name, colour in colour_of.items():
        chart.band(times, below, below := below + tally.species[name][rows], colour)
    chart.line(chart.x(times), chart.y(total), chart.ink, 0.9)
    chart.key(entries[::-1])
    return colour_of


def _genomes(
    chart: Chart, tally: Tally, rows: Any, times: Any, colours: list[Rgb], species: dict[str, Rgb]
) -> None:
    """The leader's share, coloured by who leads. A genome that names a species takes its colour."""
    share, top = 100 * tally.share[rows], chart.bottom + _GAP
    ticks = round_numbers(0, share.max() or 100, 5)
    chart.panel("Commonest genome, and its share", top, top + _GENOMES, ticks, "%")
    leaders = [name for name, _ in Counter(filter(None, tally.genome)).most_common()]
    known = {name: species.get(name) or species.get(name.partition(" ")[2]) for name in leaders[:_NAMED]}
    spare = iter(sorted(colours, key=lambda colour: colour in known.values()))
    colour_of = {name: colour or next(spare) for name, colour in known.items()}
    grey, first = mix(chart.ground, chart.ink, 0.2), 0
    for name, reign in groupby(tally.genome[row] for row in rows):
        length = len(list(reign))
        span, first = slice(first, first + length + 1), first + length
        if name:
            chart.band(times[span], 0, share[span], colour_of.get(name, grey))
    chart.line(chart.x(times), chart.y(share), chart.ink, 0.9)
    more = [(f"{len(leaders) - _NAMED} more", grey)] if len(leaders) > _NAMED else []
    chart.key([*colour_of.items(), *more])
