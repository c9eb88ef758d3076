import hashlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from art.jit import kernel
from art.seeds import dealt, stream_key, uniform
from art.sim.portable import chance, cos_turns, log, normal, sin_turns


def splitmix(state, counter):
    state = (state + (counter + 1) * 0x9E3779B97F4A7C15) % 2**64
    state = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    state = (state ^ state >> 27) * 0x94D049BB133111EB % 2**64
    return state ^ state >> 31


@kernel
def chance_in_kernel(key, index, step):
    return chance(key, index, step)


@given(st.text(min_size=1), st.integers(0, 2**40), st.integers(0, 2**40))
def test_numpy_and_kernels_match_whole_number_arithmetic(seed, index, step):
    key = int.from_bytes(hashlib.sha256(f"4:name{seed}".encode()).digest()[:8], "little")
    expected = (splitmix(splitmix(key, index), step) >> 11) / 2**53
    assert uniform(seed, "name", index, step) == expected
    assert chance_in_kernel(stream_key(seed, "name"), index, step) == expected


def test_streams_are_uniform_and_unrelated():
    index = np.arange(50_000)
    streams = [uniform("7", "a", index), uniform("007", "a", index), uniform("7", "a", index, 1)]
    assert np.abs(np.corrcoef(streams) - np.eye(3)).max() < 0.02
    assert np.abs(np.histogram(streams[0], 10, (0, 1))[0] - 5000).max() < 300


def test_portable_functions_match_the_library():
    turns = np.linspace(-3, 3, 10_001)
    assert np.abs(sin_turns(turns) - np.sin(turns * 2 * np.pi)).max() < 1e-14
    assert cos_turns(np.arange(4) / 4).tolist() == [1, 0, -1, 0]
    values = np.geomspace(1e-16, 1e9, 1000)
    assert np.abs(log(values) - np.log(values)).max() < 1e-13
    drawn = normal("1", "n", np.arange(100_000))
    assert abs(drawn.mean()) < 0.02 and abs(drawn.std() - 1) < 0.02


@pytest.mark.parametrize("cards", [1, 2, 3, 7, 30])
def test_a_deck_is_used_up_and_no_card_soon_returns(cards):
    hand = [dealt(str(seed), "a", cards) for seed in range(1, 20 * cards + 1)]
    assert (np.sort(np.reshape(hand, (20, cards))) == np.arange(cards)).all()
    window = cards // 2
    assert all(len(set(hand[i : i + window])) >= 0.95 * window - 1 for i in range(len(hand) - window))


def test_decks_are_independent_and_other_seeds_draw_blind():
    assert len({(dealt(str(seed), "a", 4), dealt(str(seed), "b", 4)) for seed in range(1, 200)}) == 16
    assert len({(dealt(str(seed), "a", 20), dealt(str(seed), "b", 20)) for seed in range(1, 3000)}) > 350
    assert {dealt(f"0{seed}", "a", 4) for seed in range(50)} == {0, 1, 2, 3}
    assert dealt("9" * 1000, "a", 4) in range(4)
