import numpy as np
import pytest

import art
from art.errors import PetriError
from art.export.video.seam import Seam
from art.film.resampling import ResampledRecording
from art.film.sampler import lifespans_of
from art.film.tide import _shares
from tests.helpers import HERD, PLAIN, SMALL, pixels_of

STEADY = (*PLAIN, "system.boundary=periodic", "start=uniform", "warmup=60", "steps=60")
WORKS = {
    "unfolding": ("flow", (*SMALL, "style=glow")),
    "pen": ("flow", (*SMALL, "style=lines", "style.pen=0.003")),
    "deep": ("flow", (*PLAIN, "steps=40", "system.size=[1,1,1]", "move=orbit")),
    "steady": ("tide", (*STEADY, "style=ink", "move=drift", "film=tide")),
    "dots": ("tide", (*STEADY, "style=dots", "film=tide")),
    "births": ("flow", HERD),
    "population": ("tide", (*HERD, "style=ink", "tempo=2", "warmup=200", "film=tide")),
    "map": ("growth", (*SMALL, "style=ink", "film=growth")),
}


def ink_in(frame, ground):
    return np.abs(frame - np.asarray(ground, float)).mean()


def ground_of(reel):
    return list(bytes.fromhex(getattr(reel.look.palette, reel.look.style.on)[1:]))


@pytest.mark.parametrize("name", WORKS)
def test_a_loop_closes_with_no_jump_repeat_or_pulse(reel_of, name):
    design, overrides = WORKS[name]
    reel = reel_of(*overrides, count=40)
    frames = [reel.frame(index) for index in range(41)]
    assert reel.design_name == design
    assert np.abs(frames.pop().astype(int) - frames[0]).mean() < 0.002
    seam = Seam.of(frames)
    assert 0.7 < seam.ratio < 1.3
    assert seam.spike < 1.7 and seam.changes.min() > 0.4 * seam.usual
    ink = np.array([ink_in(frame, ground_of(reel)) for frame in frames])
    assert ink.min() > 0.6 * ink.max() > 0


@pytest.mark.parametrize("film", ["flow", "tide"])
def test_motion_runs_forward_across_the_seam(reel_of, film):
    """In a swirl everyone turns one way, so the picture must keep matching itself turned that way."""
    swirl = ("system.force=0", "system.pace=0", "system.swirl=0.01", "start=ring", "steps=100")
    reel = reel_of(*PLAIN, *swirl, "style=dots", f"film={film}", count=100)

    def places(index):
        layers = reel.layers(index / 100, reel.camera).values()
        return np.concatenate([mark.centres for layer in layers for mark in layer.marks]) @ (1, 1j)

    for index in (98, 99, 100, 50):
        before, after = places(index), places(index + 0.1)
        turns = np.angle(after[np.abs(before[:, None] - after).argmin(axis=1)] / before)
        assert (turns > 0).mean() > 0.9


def test_slow_motion_follows_the_steps_that_were_not_recorded():
    overrides = (*PLAIN, "system.boundary=periodic", "start=uniform", "warmup=30", "steps=40")
    every_step, sparse = art.simulate(*overrides), art.simulate(*overrides, every=2)
    resampled = ResampledRecording(sparse, lifespans_of(sparse, range(len(sparse)), 1), np.arange(2, 39) / 2)
    truth, guess = (
        np.array([frame.positions + frame.wraps for frame in frames])
        for frames in (list(every_step)[2:39], resampled)
    )
    assert np.ptp([frame.wraps for frame in resampled], axis=0).any()
    assert np.allclose(guess[::2], truth[::2], atol=1e-6)
    assert np.abs(guess - truth)[1::2].mean() < 0.1 * np.abs(np.diff(truth, axis=0)).mean()


def test_a_resampling_at_whole_frames_is_the_ragged_recording():
    recording = art.simulate(*HERD, "warmup=300")
    resampled = ResampledRecording(
        recording, lifespans_of(recording, range(len(recording)), 1), np.arange(len(recording), dtype=float)
    )
    assert len({len(frame.ids) for frame in recording}) > 1
    for ours, theirs in zip(resampled, recording, strict=True):
        assert np.array_equal(ours.ids, theirs.ids) and np.array_equal(ours.positions, theirs.positions)
        assert np.array_equal(ours.channels["heading"], theirs.channels["heading"])
        assert np.array_equal(ours.fields["morsels"], theirs.fields["morsels"])


@pytest.mark.parametrize("phase", [0, 0.05, 0.5, 0.99])
def test_the_stretches_of_a_tide_add_up_to_one_everywhere(phase):
    random = np.random.default_rng(1)
    arrival, points = random.random((8, 8), np.float32), random.uniform(-2, 2, (500, 2)).astype(np.float32)
    shares = [_shares(arrival, (-0.5, -0.5, 0.5, 0.5), True, phase + take, points) for take in range(3)]
    assert np.allclose(np.sum(shares, axis=0), 1, atol=1e-6)
    assert (np.max(shares, axis=0) == 1).mean() > 0.6


def test_trails_fade_to_the_very_ground(reel_of):
    reel = reel_of(*SMALL, "style=ink", "film=run", "tail=1")
    earlier, last = ((reel.frame(index) != ground_of(reel)).any(axis=2) for index in (20, 59))
    assert (earlier & ~last).sum() > 0.2 * earlier.sum()


def test_a_build_up_grows_and_ends_on_the_still(reel_of, monkeypatch):
    monkeypatch.setattr("art.film.reel._FINEST", 700)
    reel = reel_of(*SMALL, "style=ink", "film=buildup")
    ink = [ink_in(reel.frame(index), ground_of(reel)) for index in (0, 8, 20, 59)]
    assert ink == sorted(ink) and ink[0] < 0.3 * ink[-1]
    assert np.array_equal(reel.frame(59), pixels_of(*SMALL, "style=ink", "size=128"))


def test_the_shutter_blurs_fast_bodies_and_keeps_their_ink(reel_of):
    sharp, blurred = (
        reel_of(
            *PLAIN, "steps=40", "style=dots", "style.dot=0.02", "size=256", f"shutter={shutter}", count=12
        )
        for shutter in (0, 1)
    )
    blurred.opening = sharp.opening
    frames = [reel.frame(3).astype(float) for reel in (sharp, blurred)]
    assert np.square(np.diff(frames[1], axis=1)).sum() < 0.8 * np.square(np.diff(frames[0], axis=1)).sum()
    assert ink_in(frames[1], ground_of(sharp)) == pytest.approx(ink_in(frames[0], ground_of(sharp)), rel=0.15)


@pytest.mark.parametrize(
    "film", ["flow", "tide", "growth", "run", "buildup", "cycle", "morph", "handover", "becoming"]
)
@pytest.mark.parametrize("edge", ["steps=0", "species={a:1}", "view.zoom=100", "view.crop=[0,0,0.02,0.02]"])
def test_degenerate_works_can_be_filmed(reel_of, film, edge):
    reel = reel_of(*PLAIN, "steps=8", "size=33", "seconds=1", edge, f"film={film}", count=2)
    assert [reel.frame(index).shape for index in (0, 1)] == [(33, 33, 3)] * 2


def test_a_film_of_the_first_release_is_chosen_by_style(reel_of):
    walled = (*PLAIN, "steps=20", "system.boundary=bounce", "design=by_style")
    assert [reel_of(*walled, f"style={style}").design_name for style in ("dots", "ink")] == ["tide", "flow"]


def test_a_crowd_too_large_for_one_take_is_sampled(reel_of, monkeypatch):
    monkeypatch.setattr("art.film.sampler.MOST_ROWS", 2000)
    assert 50 < reel_of(*PLAIN, "steps=44").designs[0].sampler.timing.crowd < 150


@pytest.mark.parametrize(("keys", "cause"), [(["move=orbit"], "3D"), (["film=run", "tempo=3"], "tempo")])
def test_settings_that_cannot_apply_are_refused(reel_of, keys, cause):
    with pytest.raises(PetriError, match=cause):
        reel_of(*SMALL, *keys)
