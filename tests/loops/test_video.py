import json
import re
import subprocess
from fractions import Fraction
from pathlib import Path

import imageio_ffmpeg
import numpy as np
import pytest
from PIL import Image

from art.errors import PetriError
from art.export.comparison import Frames, frame_difference
from art.export.video.codecs import CODECS, GIF, H264, H265, rate_of
from art.export.video.encode import write_film
from art.export.video.footage import Footage
from art.export.video.labels import container_of
from art.export.video.levels import limits_for
from art.export.video.packets import bits_by_frame
from art.export.video.seam import Seam, decoded
from art.render.grid import Window
from art.render.tone import quantise

FFMPEG = imageio_ffmpeg.get_ffmpeg_exe()
KINDS = [
    ("h264", ".mp4"),
    ("h264", ".mov"),
    ("h265", ".mp4"),
    ("prores", ".mov"),
    ("vp9", ".webm"),
    ("gif", ".gif"),
    ("webp", ".webp"),
]
COLOURS = np.array(
    [(30, 200, 90), (245, 238, 225), (5, 12, 18), (220, 40, 30), (20, 60, 210), (128, 128, 128)], np.uint8
)


def encode(name, suffix, frames, provenance="{}", bitrate=None):
    codec, path = CODECS[name], Path(f"film{suffix}")
    given = [
        np.ascontiguousarray(frame if codec.bits == 8 else frame.astype(np.uint16) * 257) for frame in frames
    ]
    size = frames[0].shape[1::-1]
    footage = Footage(size, len(frames), rate_of(codec, None), iter(given), given.__getitem__, provenance)
    write_film(path, suffix, codec, footage, 80, bitrate)
    return path, list(decoded(path, codec, size))


@pytest.mark.parametrize(("name", "suffix"), KINDS)
def test_colours_frames_and_a_long_awkward_recipe_survive(name, suffix):
    bars = np.broadcast_to(COLOURS.repeat(32, axis=0), (32, 192, 3))
    provenance = json.dumps({"seed": "a=b;c#d\\e\n<&>海 </dc:source>", "mask": "0123456789" * 12_000})
    path, frames = encode(name, suffix, [bars] * 7, provenance)
    assert len(frames) == 7
    assert np.abs(np.array(frames)[:, 16, 16::32].astype(int) - COLOURS).max() <= 3
    assert container_of(path.read_bytes()[:64]).read_provenance(path) == provenance
    if CODECS[name].pixel_format:
        said = subprocess.run([FFMPEG, "-i", path], capture_output=True, text=True).stderr
        assert "bt709/iec61966-2-1" in said and "unknown" not in said and "30 fps" in said
    else:
        with Image.open(path) as image:
            assert image.info["loop"] == 0 and image.n_frames == 7


@pytest.mark.parametrize(("name", "suffix"), [("h264", ".mp4"), ("h265", ".mp4"), ("vp9", ".webm")])
def test_the_keyframe_does_not_show_in_a_calm_detailed_loop(name, suffix):
    random = np.random.default_rng(2)
    detail, phases = (
        random.uniform(60, 200, (64, 64, 1)),
        random.uniform(0, 7, (8, 8, 1)).repeat(8, 0).repeat(8, 1),
    )
    frames = [
        (detail + 20 * np.sin(phases + turn * np.pi / 30)).round().astype(np.uint8).repeat(3, 2)
        for turn in range(60)
    ]
    seam = Seam.of(encode(name, suffix, frames)[1])
    assert 0.7 < seam.ratio < 1.3 and seam.spike < 1.4


@pytest.mark.parametrize(("name", "suffix"), [("h264", ".mp4"), ("h265", ".mp4"), ("vp9", ".webm")])
def test_a_dark_gradient_has_no_bands(name, suffix):
    ramp = np.linspace(8, 20, 512, dtype=np.float32)
    picture = np.ascontiguousarray(np.broadcast_to(ramp[:, None] / 255, (64, 512, 3)))
    frames = encode(name, suffix, [quantise(picture, Window(0, 0, 512, 64), 8)] * 40)[1]
    profile = np.convolve(frames[20].mean(axis=(0, 2)), np.ones(4) / 4, "valid")
    # A band's edge is a whole level at once; the ramp itself rises a tenth of one in four pixels.
    assert np.abs(profile[4:] - profile[:-4]).max() < 0.7


def test_vivid_hairlines_on_a_dark_ground_are_recognised_and_a_tint_is_not():
    picture = np.full((64, 64, 3), 4, np.uint8)
    picture[:, ::4] = (0, 250, 170)
    path = encode("h264", ".mp4", [picture] * 2)[0]

    def difference(ours):
        return frame_difference(path, H264, 80, Frames((64, 64), 2, iter([ours] * 2), False))

    assert difference(picture) is None and "off by" in difference(np.maximum(picture, 40))


def test_the_seam_is_the_last_step_over_the_median():
    seam = Seam.of(np.full((2, 2, 3), level, np.uint8) for level in (10, 12, 14, 20, 18))
    assert (seam.ratio, seam.spike) == (4, 3)
    assert "not measured" in str(Seam.of([np.zeros((2, 2, 3), np.uint8)] * 3))


def test_rates_are_exact():
    assert rate_of(H264, 29.97) == Fraction(30000, 1001) and rate_of(H264, 24) == 24
    assert rate_of(GIF, 33.33) == Fraction(100, 3) and rate_of(GIF, 12.5) == 12.5
    for fps in (30, 24, 100):
        with pytest.raises(PetriError, match="GIF cannot hold"):
            rate_of(GIF, fps)


@pytest.mark.parametrize(
    ("name", "suffix", "level"), [("h264", ".mp4", 40), ("h265", ".mp4", 123), ("vp9", ".webm", None)]
)
def test_no_second_passes_the_bitrate_even_across_the_seam(name, suffix, level):
    noise = np.random.default_rng(4).integers(0, 256, (45, 16, 16, 3), np.uint8).repeat(4, 1).repeat(4, 2)

    def peak_and_header(bitrate):
        path, frames = encode(name, suffix, list(noise), '{"kept": 1}', bitrate)
        assert len(frames) == 45 and container_of(path.read_bytes()[:64]).read_provenance(path)
        tracing = ["-bsf:v", "trace_headers"] * bool(level)
        command = [FFMPEG, "-i", path, "-c", "copy", *tracing, "-f", "framehash", "-"]
        said = subprocess.run(command, capture_output=True, text=True)
        path.unlink()
        sizes = [int(line.split(",")[4]) for line in said.stdout.splitlines() if line[0] != "#"] * 2
        return max(8 * sum(sizes[start : start + 30]) for start in range(45)) / 1e6, said.stderr

    free = peak_and_header(None)[0]
    held, header = peak_and_header(free / 3)
    assert free / 6 < held <= free / 3
    assert not level or {*re.findall(r"level_idc +[01]+ = (\d+)", header)} == {str(level)}


def test_a_trial_of_a_few_frames_saves_coding_the_film_twice(monkeypatch):
    noise = np.random.default_rng(5).integers(0, 256, (60, 16, 16, 3), np.uint8).repeat(4, 1).repeat(4, 2)
    free = 8 * encode("h264", ".mov", list(noise))[0].stat().st_size / 2e6
    monkeypatch.setattr("art.export.video.encode.film_input", lambda *_: pytest.fail("It was coded again."))
    held = 8 * encode("h264", ".mp4", list(noise), bitrate=free / 2)[0].stat().st_size / 2e6
    assert free / 4 < held <= free / 2


def test_a_film_that_is_busiest_at_its_seam_is_coded_once(monkeypatch):
    noise = np.random.default_rng(6).normal(0, 1, (120, 16, 16, 3)).repeat(4, 1).repeat(4, 2)
    stir = 3 + 40 * np.cos(np.linspace(0, np.pi, 120)) ** 16
    frames = list((128 + noise * stir[:, None, None, None]).clip(0, 255).astype(np.uint8))
    monkeypatch.setattr("art.export.video.encode.film_input", lambda *_: pytest.fail("It was coded again."))
    bits = bits_by_frame(encode("h264", ".mp4", frames, bitrate=0.3)[0])
    assert 0.1e6 < bits[-15:].sum() + bits[:15].sum() <= 0.3e6


@pytest.mark.parametrize(
    ("codec", "size", "fps", "bitrate", "level", "most"),
    [
        (H264, (1920, 1080), 30, None, "4.0", 25),
        (H264, (1080, 1920), 60, None, "4.2", 25),
        (H264, (1920, 1080), 30, 40, "4.1", 40),
        (H264, (1600, 1600), 30, None, "5.0", 25),
        (H264, (4200, 400), 30, None, "4.2", 25),
        (H264, (3840, 2160), 30, None, "5.1", 56.25),
        (H265, (1920, 1080), 30, None, "4.1", 20),
        (H265, (3840, 2160), 60, None, "5.1", 40),
    ],
)
def test_the_level_is_the_lowest_that_holds_the_film(codec, size, fps, bitrate, level, most):
    limits = limits_for(codec, size, Fraction(fps), bitrate)
    assert (limits.level, limits.second) == (level, most * 1e6)
