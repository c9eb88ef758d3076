import pytest

from tests.permanence import pictures


def case(name):
    slow = [pytest.mark.slow] * name.startswith(("piece-", "film-", "system-"))
    return pytest.param(name, marks=slow + [pytest.mark.exhaustive] * pictures.is_exhaustive(name))


@pytest.mark.parametrize("name", [case(name) for name in pictures.cases()])
def test_a_released_look_keeps_its_pixels(name, tmp_path):
    off = pictures.levels_off(name, pictures.draw(name, tmp_path))
    assert off.max() <= pictures.MOST_OFF and off.mean() <= pictures.MEAN_OFF
