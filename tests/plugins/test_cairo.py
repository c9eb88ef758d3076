import cairo
import numpy as np
import pypdf
import pytest
from PIL import Image

import art
from art.draw import individuals
from art.products.drawing import Drawing
from tests.plugins.files import FEW, RINGS, write

WHITE = ("palette.paper=#ffffff", "system.boundary=bounce")


def strokes(context):
    context.set_source_rgba(0.8, 0.1, 0.2, 0.7)
    context.rotate(0.4)
    fine = 1000 if type(context) is cairo.Context else 1  # By itself, cairo rounds dashes in a coarse unit.
    context.scale(1 / fine, 0.5 / fine)
    context.set_line_width(0.03 * fine)
    context.set_dash([0.1 * fine, 0.05 * fine], 0.02 * fine)
    context.arc(0, 0, 0.4 * fine, 0, 5)
    context.stroke()


def gradient_in_a_clip(context):
    context.set_fill_rule(cairo.FILL_RULE_EVEN_ODD)
    context.rectangle(-0.4, -0.4, 0.8, 0.7)
    context.rectangle(-0.1, -0.1, 0.2, 0.3)
    context.clip()
    gradient = cairo.RadialGradient(0, 0, 0, 0.1, 0, 0.5)
    gradient.add_color_stop_rgb(0, 1, 0.5, 0)
    gradient.add_color_stop_rgba(1, 0, 0, 1, 0.3)
    context.set_source(gradient)
    context.translate(0.2, 0)
    context.paint()


def erasing_in_a_group(context):
    context.translate(0.1, 0)
    context.push_group()
    for operator, radius in ((cairo.OPERATOR_OVER, 0.35), (cairo.OPERATOR_CLEAR, 0.2)):
        context.set_operator(operator)
        context.set_source_rgb(0, 0.4, 0.3)
        context.arc(0, 0, radius, 0, 7)
        context.fill()
    context.pop_group_to_source()
    context.paint_with_alpha(0.6)


def bitmap(context):
    surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, 8, 8)
    small = cairo.Context(surface)
    small.set_source_rgb(0.1, 0.2, 0.9)
    small.rectangle(1, 2, 4, 5)
    small.fill()
    context.scale(0.08, 0.08)
    context.set_source_surface(surface, -4, -4)
    context.paint()


def text(context):
    context.set_source_rgb(0, 0, 0)
    context.set_font_size(0.3)
    context.move_to(-0.4, 0.1)
    context.show_text("Life")


@pytest.mark.parametrize("draw", [strokes, gradient_in_a_clip, erasing_in_a_group, bitmap, text])
def test_tiles_give_what_cairo_draws_directly(draw):
    side = 1500
    surface = cairo.ImageSurface(cairo.FORMAT_RGB24, side, side)
    context, options = cairo.Context(surface), cairo.FontOptions()
    options.set_hint_style(cairo.HINT_STYLE_NONE), options.set_hint_metrics(cairo.HINT_METRICS_OFF)
    context.set_font_options(options), context.set_line_cap(cairo.LINE_CAP_ROUND)
    context.set_source_rgb(1, 1, 1), context.paint()
    context.translate(side / 2, side / 2), context.scale(side, side)
    draw(context)
    direct = Image.frombuffer("RGB", (side, side), bytes(surface.get_data()), "raw", "BGRX", 0, 1)
    ours = art.still(*FEW, *WHITE, style=lambda context, scene: draw(context), size=side).image()
    direct, ours = (np.asarray(one.reduce(10), int) for one in (direct, ours))
    assert np.ptp(direct) > 100 and np.abs(ours - direct).max() <= 10


def test_it_is_called_once_for_all_tiles(capsys):
    art.still(*FEW, style=lambda context, scene: print("called") or strokes(context), size=900, out="a.png")
    assert capsys.readouterr().out == "called\n"


def test_it_stays_vector_in_a_pdf_and_is_plotted_and_separated():
    picture = art.still(*FEW, style="rings", plugin=write("rings.py", RINGS), paper="a7", dpi=50)
    page = pypdf.PdfReader(picture.save("a.pdf")).pages[0]
    operators = [operator for _, operator in page.get_contents().operations]
    assert not page.images and operators.count(b"S") == 20
    assert picture.save("a.svg").read_text().count("<g ") >= 2
    plates = [file for file in picture.separations("plates") if file.suffix in (".png", ".tif")]
    assert sum(np.ptp(np.asarray(Image.open(file).convert("L"))) > 100 for file in plates) >= 2


def test_individuals_are_where_the_recording_has_them():
    seen = []

    class Seen(art.draw.GroundedStyle):
        def layers(self, scene):
            seen.extend([scene, individuals(scene, "b")])
            return []

    work = ("system.boundary=periodic", "start=uniform", "start.speed=0.02", "palette.colours.b=#ff0000")
    assert not Drawing(art.recipe_for(*FEW, *work, style=Seen)).marks.layers
    scene, found = seen
    last = scene.recording.frame(-1)
    assert [one.id for one in found] == last.ids[last.species == 1].tolist()
    places = [(one.x, one.y) for one in found]
    assert np.allclose(places, last.positions[last.species == 1] - 0.5, atol=1e-5)
    for one in found:
        assert one.colour == pytest.approx((1, 0, 0, 1), abs=1e-4) and len(one.trail) == 9
        x, y = one.trail[-1] - one.trail[-2]
        assert np.cos(one.heading - np.arctan2(y, x)) > 0.9
