import base64
import json
from pathlib import Path

import numpy as np
import pytest
import tifffile
from PIL import Image, ImageCms
from pypdf import PdfReader

import art
from art.printing.profile import WARNING, Profile
from tests.export.made_up import rendered
from tests.helpers import SMALL, pixels_of

WORK = (*SMALL, "size=100", "style=ink")


def test_an_rgb_profile_converts_and_keeps_16_bits(bgr_icc):
    plain = tifffile.imread(art.still(*WORK, out="a.tif").path).astype(int)
    with tifffile.TiffFile(art.still(*WORK, profile=bgr_icc, out="b.tif").path) as file:
        assert file.pages[0].tags["InterColorProfile"].value == bgr_icc.read_bytes()
        assert np.abs(file.asarray()[..., ::-1] - plain).max() <= 2


@pytest.mark.parametrize("keys", [{"out": "a.tif", "bits": 8}, {"out": "a.tif"}, {"out": "a.jpg"}])
def test_cmyk_agrees_with_little_cms_and_hides_the_path(keys, cmyk_icc):
    flags, srgb = ImageCms.Flags.BLACKPOINTCOMPENSATION, ImageCms.createProfile("sRGB")
    expected = ImageCms.profileToProfile(
        art.still(*WORK).image(), srgb, str(cmyk_icc), 1, "CMYK", flags=flags
    )
    path = art.still(*WORK, profile=cmyk_icc, **keys).path
    with Image.open(path) as image:
        assert image.mode == "CMYK" and image.info["icc_profile"] == cmyk_icc.read_bytes()
        assert np.abs(np.asarray(image, int) - np.asarray(expected)).mean() < 2
    assert b"secret-folder" not in path.read_bytes() and b"press.icc" not in path.read_bytes()
    assert art.reprint(path, profile=cmyk_icc, out=f"b{path.suffix}").path.read_bytes() == path.read_bytes()


@pytest.mark.parametrize("style", ["ink", "dots"])
def test_a_cmyk_pdf_has_no_rgb_in_it(style, cmyk_icc):
    picture = art.still(*SMALL, style=style, size=100, caption=True, profile=cmyk_icc, out="a.pdf")
    reader = PdfReader(picture.path)
    assert reader.root_object["/OutputIntents"][0]["/DestOutputProfile"].get_data() == cmyk_icc.read_bytes()
    operators = {operator for _, operator in reader.pages[0].get_contents().operations}
    assert (
        b"k" in operators and not operators & {b"rg", b"RG"} and b"DeviceRGB" not in picture.path.read_bytes()
    )
    assert rendered("a.pdf", 100).std() > 2


def test_the_warning_marks_only_what_the_press_cannot_reach(cmyk_icc):
    profile = Profile(cmyk_icc.read_bytes(), "relative")
    levels = np.array([[[128, 128, 128], [150, 125, 110], [255, 0, 0], [0, 60, 255]]], np.uint8)
    assert profile.out_of_gamut(levels).tolist() == [[False, False, True, True]]
    assert profile.out_of_gamut(levels.astype(np.uint16) * 257).tolist() == [[False, False, True, True]]
    proof = profile.soft_proof(levels).astype(int)[0]
    assert np.abs(proof[:2] - levels[0, :2]).max() < 8 and np.ptp(proof[2]) < 180
    keys = {"profile": cmyk_icc, "palette": {"colours": ["#ff0000"]}}
    assert (pixels_of(*WORK, gamut_warning=True, **keys) == WARNING).all(axis=2).any()
    assert np.ptp(pixels_of(*WORK, soft_proof=True, **keys), axis=2).max() < 180


def test_the_command_warns_and_a_soft_proof_spares_the_master(petri_here, cmyk_icc):
    keys = (*WORK, f"profile={cmyk_icc}", "palette.colours=[#ff0000]")
    done = petri_here("still", *keys)
    assert "outside the profile's gamut" in done.stderr and done.stdout.strip().endswith("-lab.tif")
    with pytest.raises(art.PetriError, match="not its soft proof"):
        art.still(*keys, soft_proof=True, out=done.stdout.strip())


@pytest.mark.parametrize("key", ["profile", "palette_from"])
def test_a_file_from_someone_else_names_nothing_to_read(key, cmyk_icc):
    found = art.inspect(art.still(*WORK, out="a.tif").path)
    for value in (str(cmyk_icc), {"icc": base64.b64encode(cmyk_icc.read_bytes()).decode()}):
        Path("theirs.json").write_text(json.dumps(found | {"output": found["output"] | {key: value}}))
        assert art.reprint("theirs.json", out="b.tif").path.read_bytes() == Path("a.tif").read_bytes()
    Path("theirs.yaml").write_text(f"{key}: {cmyk_icc}\n")
    with pytest.raises(art.PetriError, match=f"a piece cannot set {key}"):
        art.recipe_for(piece="theirs.yaml")


def test_bad_profiles_are_refused(cmyk_icc):
    Path("cut.icc").write_bytes(cmyk_icc.read_bytes()[:900])
    Path("lab.icc").write_bytes(ImageCms.ImageCmsProfile(ImageCms.createProfile("LAB")).tobytes())
    for keys, message in [
        ({"profile": "absent.icc"}, "no such file"),
        ({"profile": "cut.icc"}, "not an ICC profile"),
        ({"profile": "lab.icc"}, "RGB or CMYK"),
        ({"out": "a.png"}, "PNG cannot hold CMYK"),
        ({"out": "a.svg"}, "take no profile"),
        ({"transparent": True}, "no transparent ground"),
    ]:
        with pytest.raises(art.PetriError, match=message):
            art.still(*WORK, **{"profile": cmyk_icc, "out": "a.tif"} | keys)
