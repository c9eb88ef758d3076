"""From an EEG's signals to the whole numbers that a recipe keeps. The FFT is used here, once."""

import numpy as np
from numpy.typing import NDArray

from ... import progress
from ...arrays import Doubles
from ...errors import PetriError
from ...sim.systems.microbes.culture import MOST_ELECTRODES, Brainwaves, Electrode
from ...sim.systems.microbes.genome import FRAGMENT, GENES
from .biosemi import cap_of
from .channels import LEAST_RATE, Channel, listed
from .scalp import evenly_placed

_BAND_EDGES = np.array([1, 4, 8, 13, 30, 45])
"""In Hz: delta, theta, alpha, beta, gamma."""
_GENE_EDGES = np.array([1, 3, 5, 8, 11, 14, 19, 25, 32])
"""The bands whose powers are the genes of one fragment."""
_WINDOW = 2
"""In seconds."""
_LEAST_ROWS = 4
_FRAGMENTS = 256


def brainwaves_of(channels: list[Channel]) -> Brainwaves:
    usable = [one for one in channels if not _fault(one)][:MOST_ELECTRODES]
    if not usable:
        raise PetriError(f"The EEG has no channel to use: {channels[0].label} {_fault(channels[0])}.")
    progress.note(_account(usable, [one for one in channels if _fault(one)]))
    usable.sort(key=lambda one: one.place or (0, 0))  # So that the order of columns is no matter.
    places = [one.place for one in usable if one.place]
    electrodes = [
        Electrode(at=np.round(np.clip(place, 0, 1), 3).tolist(), bands=levels.tolist())
        for place, levels in zip(places or evenly_placed(len(usable)), _levels(usable), strict=True)
    ]
    return Brainwaves(genes=_genes(usable).ravel().tolist(), electrodes=electrodes)


def _fault(channel: Channel) -> str | None:
    """Why it cannot be used."""
    if channel.is_bands:
        if len(channel.samples) < _LEAST_ROWS:
            return f"has {len(channel.samples)} rows of band powers, and must have {_LEAST_ROWS}"
        return None if np.ptp(channel.samples) else "must not be flat"
    if channel.rate < LEAST_RATE:
        return f"is at {channel.rate:g} Hz, and needs {LEAST_RATE}. If that rate is wrong, give eeg_rate=N"
    if len(channel.samples) < 2 * _WINDOW * channel.rate:
        return f"lasts {len(channel.samples) / channel.rate:.1f} seconds, and must last {2 * _WINDOW} seconds"
    # An electrode that is not connected rests at the amplifier's limit, after a first row of zeros.
    return "must not be flat" if np.mean(np.diff(channel.samples) == 0) > 0.95 else None


def _account(used: list[Channel], faulty: list[Channel]) -> str:
    rates = " and ".join(f"{rate:g}" for rate in sorted({one.rate for one in used}))
    source = "the app's band powers" if used[0].is_bands else f"{rates} Hz"
    text = f"EEG: {len(used)} channel{'s' * (len(used) > 1)}, {source}: {listed(used)}."
    if faulty:
        text += f" Left out as flat, short or slow: {listed(faulty)}."
    if used[0].place and cap_of([one.label for one in used]):
        text += f" They are placed as on BioSemi's cap of {len(used)}."
    if not used[0].place:
        text += " They are spread evenly over the medium; eeg_channels=[2:Fp1,3:Fp2] would place them."
    return text


def _log_shares(channel: Channel, moments: Doubles, edges: NDArray[np.int64]) -> Doubles:
    """At each moment, from 0 to 1 through the recording, each band's share of the power.

    It is rounded, so that a last bit which differs between machines decides no rank.
    """
    powers = (_stated_powers if channel.is_bands else _powers)(channel, moments, edges)
    return np.log(powers / (powers.sum(axis=1, keepdims=True) + 1e-30) + 1e-6).round(9)


def _powers(channel: Channel, moments: Doubles, edges: NDArray[np.int64]) -> Doubles:
    length = round(_WINDOW * channel.rate)
    starts = (moments * (len(channel.samples) - length)).astype(int)
    windows = channel.samples[starts[:, None] + np.arange(length)] / np.ptp(channel.samples)
    spectra = np.fft.rfft((windows - windows.mean(axis=1, keepdims=True)) * np.hanning(length))
    band = np.searchsorted(edges * _WINDOW, np.arange(spectra.shape[1]), side="right") - 1
    return np.stack([(np.abs(spectra[:, band == n]) ** 2).sum(axis=1) for n in range(len(edges) - 1)], 1)


def _stated_powers(channel: Channel, moments: Doubles, edges: NDArray[np.int64]) -> Doubles:
    """Other bands than the five that are stated are read off the line between those."""
    rows = channel.samples[(moments * (len(channel.samples) - 1)).astype(int)]
    densities = rows - rows.max(axis=1, keepdims=True) - np.log10(np.diff(_BAND_EDGES))
    middles, stated = ((one[1:] + one[:-1]) / 2 for one in (edges, _BAND_EDGES))
    return 10 ** np.array([np.interp(middles, stated, row) for row in densities]) * np.diff(edges)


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
