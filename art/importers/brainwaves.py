"""From an EEG's signals to the whole numbers that a recipe keeps. The FFT is used here, once."""

import numpy as np
from numpy.typing import NDArray

from .. import progress
from ..arrays import Doubles
from ..errors import PetriError
from ..sim.systems.microbes.culture import MOST_ELECTRODES, Brainwaves, Electrode
from ..sim.systems.microbes.genome import FRAGMENT, GENES
from .eeg_files import Channel
from .scalp import evenly_placed, place_of

_BAND_EDGES = np.array([1, 4, 8, 13, 30, 45])
"""In Hz: delta, theta, alpha, beta, gamma."""
_GENE_EDGES = np.array([1, 3, 5, 8, 11, 14, 19, 25, 32])
"""The bands whose powers are the genes of one fragment."""
_WINDOW = 2
"""In seconds."""
_LEAST_RATE = 64
_FRAGMENTS = 256


def brainwaves_of(channels: list[Channel]) -> Brainwaves:
    usable = [
        one
        for one in channels
        if one.rate >= _LEAST_RATE and len(one.samples) >= 2 * _WINDOW * one.rate and np.ptp(one.samples) > 0
    ][:MOST_ELECTRODES]
    if not usable:
        raise PetriError(
            f"The EEG has no channel to use. One must last {2 * _WINDOW} seconds, "
            f"at {_LEAST_RATE} Hz or more, and not be flat."
        )
    usable.sort(key=lambda one: place_of(one.label) or (0, 0))  # So that the order of columns is no matter.
    places = [place for one in usable if (place := place_of(one.label))]
    if not places:
        progress.note("No channel has a 10-20 name, such as Cz, so they are spread evenly over the medium.")
    electrodes = [
        Electrode(at=np.round(np.clip(place, 0, 1), 3).tolist(), bands=levels.tolist())
        for place, levels in zip(places or evenly_placed(len(usable)), _levels(usable), strict=True)
    ]
    return Brainwaves(genes=_genes(usable).ravel().tolist(), electrodes=electrodes)


def _log_shares(channel: Channel, moments: Doubles, edges: NDArray[np.int64]) -> Doubles:
    """For a window at each moment, from 0 to 1 through the recording, each band's share of the power."""
    length = round(_WINDOW * channel.rate)
    starts = (moments * (len(channel.samples) - length)).astype(int)
    windows = channel.samples[starts[:, None] + np.arange(length)] / np.ptp(channel.samples)
    spectra = np.fft.rfft((windows - windows.mean(axis=1, keepdims=True)) * np.hanning(length))
    band = np.searchsorted(edges * _WINDOW, np.arange(spectra.shape[1]), side="right") - 1
    powers = np.stack([(np.abs(spectra[:, band == n]) ** 2).sum(axis=1) for n in range(len(edges) - 1)], 1)
    return np.log(powers / (powers.sum(axis=1, keepdims=True) + 1e-30) + 1e-6)


def _levels(channels: list[Channel]) -> NDArray[np.int64]:
    """From -100 to 100: how much of each band an electrode has, against the others. Medians shed blinks."""
    moments = np.linspace(0, 1, 128)
    shares = np.array([np.median(_log_shares(one, moments, _BAND_EDGES), axis=0) for one in channels])
    spread = np.maximum(shares.std(axis=0), 0.1)
    return np.rint(100 * np.tanh((shares - shares.mean(axis=0)) / spread / 1.5)).astype(np.int64)


def _genes(channels: list[Channel]) -> NDArray[np.int64]:
    """Fragments from each channel in turn, through the recording. A gene ranks one band among them all."""
    moments, shares = np.linspace(0, 1, _FRAGMENTS), np.empty((_FRAGMENTS, FRAGMENT))
    for index, channel in enumerate(channels[:_FRAGMENTS]):
        turns = slice(index, None, len(channels))
        shares[turns] = _log_shares(channel, moments[turns], _GENE_EDGES)
    ranks = shares.argsort(axis=0, kind="stable").argsort(axis=0, kind="stable")
    return 1 + ranks * GENES // _FRAGMENTS
