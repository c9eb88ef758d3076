from dataclasses import replace

import numpy as np
import pytest

import art
from art.draw.look import Look
from art.draw.style import FilmMoment
from tests.helpers import PLAIN


def test_only_a_film_keeps_work_and_only_while_it_is_given_the_same():
    recipe = art.recipe_for(*PLAIN, "steps=2")
    look = Look.of(recipe)
    still = look.drawn_layers[0].scene(*look.framed(art.simulate(recipe=recipe)))
    frame, numbers = replace(still, film=FilmMoment(still.recording, still.frames, 1, 0, 0)), iter(range(9))
    assert [still.once("a", numbers.__next__) for _ in range(2)] == [0, 1]
    assert [frame.once("a", numbers.__next__, given) for given in (1, 1, 2, 2)] == [2, 2, 3, 3]


@pytest.mark.slow
@pytest.mark.parametrize("keys", [("style=foliage", "style.stems=8"), ("style=petals", "style.leaves=reeds")])
def test_a_frame_is_the_same_whichever_came_before_it(reel_of, keys):
    world = ("piece=_bare", "species={a:8,b:6}", "steps=20", "system.size=[1,1,1]", "move=orbit", "size=64")
    first, second = (reel_of(*world, *keys) for _ in range(2))
    first.frame(0)
    assert np.array_equal(first.frame(3), second.frame(3)) and (first.frame(3) != first.frame(0)).any()
