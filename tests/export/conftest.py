import struct
from pathlib import Path

import numpy as np
import pytest

from art.export.raster import srgb_profile

D50 = np.array([0.9642, 1.0, 0.8249])
RGB_TO_XYZ = np.array([[0.4361, 0.3851, 0.1431], [0.2225, 0.7169, 0.0606], [0.0139, 0.0971, 0.7141]])
MUTING = 0.55
"""The press reaches only this share of the way from grey to any colour of sRGB."""


def fixed(values):
    return np.rint(np.array(values) * 65536).astype(">i4").tobytes()


def lut16(table):
    inputs, outputs = table.ndim - 1, table.shape[-1]
    head = b"mft2" + bytes(4) + bytes([inputs, outputs, len(table), 0]) + fixed(np.eye(3)) + b"\0\2\0\2"
    grid = np.rint(table.clip(0, 1) * 65535).astype(">u2").tobytes()
    return head + b"\0\0\xff\xff" * inputs + grid + b"\0\0\xff\xff" * outputs


def nodes(count, axes):
    return np.moveaxis(np.indices((count,) * axes), 0, -1) / (count - 1)


def press_profile():
    """A CMYK profile of a press with muted inks, which never uses its black."""
    cmyk = nodes(9, 4)
    rgb = (1 - cmyk[..., :3]) * (1 - cmyk[..., 3:])
    rgb = rgb.mean(-1, keepdims=True) * (1 - MUTING) + rgb * MUTING
    x, y, z = np.moveaxis(np.cbrt((0.01 + 0.99 * rgb**2.2) @ RGB_TO_XYZ.T / D50), -1, 0)
    lab = np.stack([(116 * y - 16) * 652.8, (500 * (x - y) + 128) * 256, (200 * (y - z) + 128) * 256], -1)
    lightness, a, b = np.moveaxis(nodes(33, 3) * 65535, -1, 0)
    y = (lightness / 652.8 + 16) / 116
    xyz = np.stack([y + (a / 256 - 128) / 500, y, y - (b / 256 - 128) / 200], -1) ** 3 * D50
    rgb = ((xyz @ np.linalg.inv(RGB_TO_XYZ).T - 0.01) / 0.99).clip(0, 1) ** (1 / 2.2)
    cmy = 1 - (rgb - rgb.mean(-1, keepdims=True) * (1 - MUTING)) / MUTING
    to_lab, to_inks = lut16(lab / 65535), lut16(np.concatenate([cmy, 0 * cmy[..., :1]], -1))
    tags = {b"wtpt": b"XYZ " + bytes(4) + fixed(D50)}
    tags |= {b"A2B0": to_lab, b"A2B1": to_lab, b"B2A0": to_inks, b"B2A1": to_inks}
    index, body, start = struct.pack(">I", len(tags)), b"", 132 + 12 * len(tags)
    for name, data in tags.items():
        index += name + struct.pack(">II", start + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    head = struct.pack(">I4xI", start + len(body), 0x02100000) + b"prtrCMYKLab " + bytes(12) + b"acsp"
    return (head.ljust(68, b"\0") + fixed(D50)).ljust(128, b"\0") + index + body


@pytest.fixture
def cmyk_icc():
    path = Path("secret-folder/press.icc")
    path.parent.mkdir()
    path.write_bytes(press_profile())
    return path.absolute()


@pytest.fixture
def bgr_icc():
    """sRGB with its red and blue primaries exchanged, so the right conversion is known exactly."""
    path = Path("bgr.icc")
    path.write_bytes(
        srgb_profile().replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    )
    return path
