"""For styles that compose a whole picture: a film of one must keep to the composition that it ends on."""

from ..recording import Recording
from .excerpt import Excerpt
from .style import Scene


def finale(scene: Scene) -> tuple[Recording, range]:
    """The recording and the frames of the still, or of the whole film that this scene is a moment of."""
    if isinstance(excerpt := scene.recording, Excerpt):
        return excerpt.source, range(int(excerpt.cast.enters.min()), int(excerpt.cast.leaves.max()) + 1)
    return scene.recording, scene.frames
