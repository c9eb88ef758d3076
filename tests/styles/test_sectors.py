"""The style sectors, and the piece islands."""

import numpy as np
import pytest

import art
from art.styles.sectors.descent import sectors_of, share_until
from tests.helpers import PLAIN, pixels_of

DISH = (
    "piece=islands",
    "system.size=[150,150]",
    "system.founders.count=24",
    "steps=160",
    "system.mutation=0.5",
)
INKS = {"colours": ["#000000", "#00a000", "#e00000"], "paper": "#ffffff"}


def test_sectors_agree_with_a_walk_up_each_line_of_descent():
    recording = art.simulate(*DISH)
    parent, genome = recording.individuals["parents"][:, 0].tolist(), recording.individuals["genome"]
    sectors = sectors_of(recording, len(parent), 0.01)
    firsts, offspring = set(sectors.first.tolist()), np.zeros(len(parent), int)
    for one in range(len(parent)):
        line = [one]
        while parent[line[-1]] >= 0:
            line.append(parent[line[-1]])
        offspring[line] += 1
        assert sectors.first[sectors.of[one]] == next(other for other in line if other in firsts)
        assert sectors.first[sectors.colony[sectors.of[one]]] == line[-1]
    mutants = sectors.first[sectors.host >= 0]
    assert len(mutants) > 2 and (genome[mutants] != genome[np.array(parent)[mutants]]).all()
    assert np.array_equal(sectors.offspring, offspring[sectors.first])
    assert offspring[mutants].min() >= 0.01 * len(parent)


@pytest.mark.slow
def test_without_mutation_all_the_land_has_the_founders_ink():
    def red_and_green(mutation):
        words = (*DISH, f"system.mutation={mutation}", "style.medium=0")
        red, green, _ = pixels_of(*words, palette=INKS, size=200).astype(int).transpose(2, 0, 1)
        return np.mean(red - green > 90), np.mean(green - red > 30)

    (with_mutants, _), (without, stock) = red_and_green(0.5), red_and_green(0)
    assert with_mutants > 0.005 and without == 0 and stock > 0.03


def test_the_picture_is_taken_when_so_much_is_settled():
    recording = art.simulate(*DISH)
    shares = [share_until(recording, cover) for cover in (0.05, 0.15, 1)]
    assert 0 < shares[0] < shares[1] < shares[2] == 1
    places = recording.columns["positions"][recording.rows(0, round(shares[1] * (len(recording) - 1)))]
    settled = len(np.unique((places / 150 * 128).astype(int), axis=0)) / (np.pi * 64**2)
    assert 0.15 < settled < 0.18


@pytest.mark.slow
@pytest.mark.parametrize(
    "case",
    [
        ("steps=0", "style.ground=night"),
        ("system.boundary=periodic", "style.veins=0", "style.rings=0", "palette.colours=[#a03]"),
        ("system.medium.richness=0", "steps=40", "system.boundary=bounce", "system.size=[150,90]"),
    ],
)
def test_odd_cultures_still_show_something(case):
    assert np.ptp(pixels_of(*DISH, *case, size=200)) > 30


def test_other_systems_are_refused():
    with pytest.raises(art.PetriError, match="draws microbes"):
        pixels_of(*PLAIN, "steps=1", "style=sectors", size=32)
