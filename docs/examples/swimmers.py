"""A style as one function: petri still --plugin swimmers.py piece=hunt.yaml style=swimmers"""

import cairo

from art.draw import Scene, cairo_style, individuals


@cairo_style
def swimmers(context: cairo.Context, scene: Scene, size: float = 0.006) -> None:
    """A fish for each individual, heading the way it goes."""
    for one in individuals(scene):
        context.save()
        context.translate(one.x, one.y)
        context.rotate(one.heading)
        context.scale(size * one.scale, size * one.scale)
        context.move_to(1.5, 0)
        context.curve_to(0.8, 1.1, -0.6, 0.6, -2, -0.6)
        context.line_to(-2, 0.6)
        context.curve_to(-0.6, -0.6, 0.8, -1.1, 1.5, 0)
        context.set_source_rgba(*one.colour)
        context.fill()
        context.restore()
