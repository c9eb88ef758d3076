"""Which of a file's signals are brain waves, going by their names or by what the user says."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from ...arrays import Doubles
from ...errors import PetriError, suggest
from .biosemi import cap_of
from .scalp import Place, place_of

MOST_SAMPLES = 131_072
"""Of each channel. The rest of a longer recording is not used."""
LEAST_RATE = 64
ASK = "Name the brain's, as in eeg_channels=[Fp1,Fp2] or, counting columns from 1, eeg_channels=2..9."
_NOT_BRAIN = re.compile(
    r"status|marker|trigger|event|index|sample|counter|epoch|time|accel|gyro|battery|other|analog|digital"
    r"|e[ckom]g|resp|delta|theta|alpha|beta|gamma|hsi|quality|contact|imped|resist|interpol|not used|^$"
    r"|buffer|saturat|highbit|(?<![a-z])(q[0-3]|(acc|mag)[xyz])$"
    r"|(?<![a-z])(cq|eq|rawcq|pow|mot|pm|aux|ppg|acc|imp|gsr|erg|plet|temp|optics|elements)(?![a-z])",
    re.IGNORECASE,
)
_NUMBERED = re.compile(r"\W*(eeg|exg[ _]chan|ch(an(nel)?)?[ _.-]?\d|electrode)", re.IGNORECASE)
_IN_A_BANK = re.compile(r"(?:EEG |\d-)?([A-Z])\d{1,3}")
_LEAST_BANK = 16
"""No row of the 10-10 system has so many, so C1 among C1 to C32 is only a socket's number."""
_MOST_LISTED = 20


@dataclass(frozen=True)
class Channel:
    label: str
    place: Place | None
    rate: float
    samples: Doubles
    """Voltages or, from an app that keeps only those, a row of five bands' powers in bels."""

    @property
    def is_bands(self) -> bool:
        return self.samples.ndim == 2


class Pick(NamedTuple):
    column: int
    label: str
    place: Place | None


def candidates(labels: list[str]) -> list[Pick]:
    """Those whose names do not say that they are something else."""
    return [Pick(k, label, None) for k, label in enumerate(labels) if not _NOT_BRAIN.search(label)]


def recognised(labels: list[str]) -> list[Pick]:
    """Those whose names say that they are brain waves."""
    if banked := _banked(labels):
        return _on_a_cap(banked)
    possible = candidates(labels)
    placed = [pick._replace(place=place) for pick in possible if (place := place_of(pick.label))]
    numbered = [pick for pick in possible if _NUMBERED.match(pick.label) and not place_of(pick.label)]
    if 0 < len(placed) < len(numbered):
        raise PetriError(f"{listed(placed)} can be placed on the scalp, but not {listed(numbered)}. {ASK}")
    return placed or numbered


def named(labels: list[str], wanted: str) -> list[Pick]:
    """From a list of names, numbers and ranges. `2:Fp1` also says where that electrode was."""
    picks = []
    for item in filter(None, (item.strip(" '\"") for item in wanted.strip("[](){} ").split(","))):
        name, _, site = (part.strip(" '\"") for part in item.partition(":"))
        if site and not place_of(site):
            raise PetriError(
                f"in eeg_channels=, {site} is not a place of the 10-20 system, such as Fp1 or Cz."
            )
        picks += [(k, site) for k in _columns(labels, name)]
    columns, sites = [k for k, _ in picks], [site for _, site in picks]
    if not picks or len(set(columns)) < len(columns):
        raise PetriError(f"eeg_channels= must give each channel once. {ASK}")
    sockets = _banked(labels)
    # A smaller cap uses an amplifier's first sockets, and the rest may be saved too.
    chosen = [pick for pick in _on_a_cap([pick for pick in sockets if pick.column in columns]) if pick.place]
    banked = {pick.column: pick.place for pick in chosen or _on_a_cap(sockets)}
    shown = [site or labels[k] for k, site in picks]
    places = [place_of(site) if site else banked.get(k, place_of(labels[k])) for k, site in picks]
    if any(sites) and not all(places):
        raise PetriError("eeg_channels= places some channels and not others. Place all, as in [2:Fp1,3:Fp2].")
    return [
        Pick(k, label, place if all(places) else None)
        for k, label, place in zip(columns, shown, places, strict=True)
    ]


def _banked(labels: list[str]) -> list[Pick]:
    banks = {pick: found[1] for pick in candidates(labels) if (found := _IN_A_BANK.fullmatch(pick.label))}
    return list(banks) if max(Counter(banks.values()).values(), default=0) >= _LEAST_BANK else []


def _on_a_cap(sockets: list[Pick]) -> list[Pick]:
    names = [re.split("[ -]", pick.label)[-1] for pick in sockets]
    cap = cap_of(names)
    return [pick._replace(place=cap.get(name)) for pick, name in zip(sockets, names, strict=True)]


def _columns(labels: list[str], name: str) -> range | list[int]:
    if span := re.fullmatch(r"(\d{1,6})(?:(?:\.\.|-)(\d{1,6}))?", name):
        first, last = int(span[1]), int(span[2] or span[1])
        if not 1 <= first <= last <= len(labels):
            raise PetriError(f"eeg_channels={name} is not among its columns, which are 1 to {len(labels)}.")
        return range(first - 1, last)
    found = [k for k, label in enumerate(labels) if label.casefold() == name.casefold()] or [
        pick.column
        for pick in candidates(labels)
        if name.casefold() in re.split(r"[\W_]+", pick.label.casefold())
    ]
    if len(found) > 1:
        raise PetriError(f"{name} could be column {found[0] + 1} or {found[1] + 1}. Give its number instead.")
    if not found:
        raise PetriError(f"it has no channel {name}. {suggest(name, filter(None, labels))}")
    return found


def listed(channels: list[Pick] | list[Channel]) -> str:
    labels = [one.label for one in channels]
    return ", ".join(labels if len(labels) <= _MOST_LISTED else [*labels[:8], "...", labels[-1]])
