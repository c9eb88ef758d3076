import numpy as np
import pytest

from art.errors import PetriError
from art.sim.events import read_events

STROKE = {"step": 1, "steps": 1, "radius": 0.05, "strength": 0.3}
COMB = STROKE | {"kind": "comb", "path": [[1, 1], [1.3, 1.4]], "gap": 0.1, "weave": 0}
FAN = STROKE | {"kind": "fan", "path": [[1, 1], [1, 2]], "tines": 7}
WAY = 0.6 + 0.8j


def kicks(event, places):
    return read_events([event])[0].kick(1, np.stack([places.real, places.imag], axis=1)) @ [1, 1j]


def test_a_comb_draws_its_tines_ahead_and_as_much_flows_back():
    moved = kicks(COMB, 1 + 1j + 1j * WAY * np.arange(400) / 1000) / WAY
    assert np.abs(moved.imag).max() < 1e-12 and abs(moved.real.mean()) < 1e-6
    assert moved.real[::100] - moved.real[50::100] == pytest.approx(0.3)
    assert moved.real.max() == pytest.approx(moved.real[0])


@pytest.mark.parametrize("weave", [-1, 0.5, 1])
def test_weaving_lanes_never_cross(weave):
    places = 1 + 1j + 1j * WAY * np.arange(400) / 1000
    across = ((places + kicks(COMB | {"weave": weave, "strength": 0}, places)) / WAY).imag
    assert 0 < np.diff(across).min() < 0.0005


@pytest.mark.parametrize(("strength", "on", "between"), [(0.3, 0.3, 0), (-0.3, 0, 0.3)])
def test_a_fan_draws_outward_along_or_between_its_tines(strength, on, between):
    offsets = 0.4j * np.exp(2j * np.pi * np.arange(14) / 14)
    shares = kicks(FAN | {"strength": strength}, 1 + 1j + offsets) / offsets
    assert shares == pytest.approx(np.tile([on, between], 7), abs=1e-9)


@pytest.mark.parametrize("event", [COMB, FAN])
def test_tines_need_a_direction(event):
    with pytest.raises(PetriError, match="two points of its path are the same"):
        read_events([event | {"path": [[1, 1], [1, 1]]}])
