"""How the cost that marks are given compares with the time that they take to paint.

.venv/bin/python benchmarks/cost.py
"""

import time

import art
from art.draw.look import Look
from art.render.cost import cost_of
from art.render.grid import Grid
from art.render.painter import Painter

WORLD = ("piece=_bare", "species={a:300,b:900,c:600}", "steps=200", "warmup=200", "seed=3")
LOOKS = (
    "style=ink style.width=0.02",
    "style=sand",
    "style=sand style.grains=300000 style.grain=0.01",
    "style=threads style.span=0.5 style.thread=0.003",
    "style=lines",
    "style=lines style.pen=0.02",
    "style=stipple style.pitch=0.0005",
)


def main() -> None:
    print(f"{'look':<50}{'marks':>11}{'coats':>7}{'estimate / CPU time':>21}")
    for keys in LOOKS:
        recipe = art.recipe_for(*WORLD, *keys.split())
        marks = Look.of(recipe).draw(art.simulate(recipe=recipe))
        cost = cost_of(marks.layers, marks.frame, marks.period)
        Painter(marks, Grid.over(marks.frame, 16, 16), draft=True).paint()  # Compiles.
        began = time.process_time()
        Painter(marks, Grid.over(marks.frame, 2000, 2000)).paint()
        ratio = cost.seconds / (time.process_time() - began)
        print(f"{keys:<50}{cost.marks:>11,}{cost.coats:>7.0f}{ratio:>21.1f}")


if __name__ == "__main__":
    main()
