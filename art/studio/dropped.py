"""Opening a file that is dropped on the page: an output, a recipe or a piece."""

import hashlib
import shutil
from pathlib import Path

from ..errors import PetriError
from ..export.provenance import read_provenance
from ..files import atomic
from ..plain_yaml import YAML_SUFFIXES, read_yaml
from ..products.destination import slug
from .editor import Editor
from .work import Work


def work_in(editor: Editor, path: Path, name: str, folder: Path) -> Work:
    """`path` is a passing copy of the file called `name`. A piece is kept, for its other seeds."""
    kept = None
    try:
        if not (name.lower().endswith(YAML_SUFFIXES) and "format" not in read_yaml(path)):
            return editor.opened(read_provenance(path))
        mark = hashlib.sha256(path.read_bytes()).hexdigest()[:8]
        kept = folder.absolute() / "pieces" / mark / f"{slug(name.rpartition('.')[0])}.yaml"
        kept.parent.mkdir(parents=True, exist_ok=True)
        with atomic(kept) as draft:
            shutil.copyfile(path, draft)
        return editor.drawn({"piece": str(kept)})
    except PetriError as error:
        if kept:
            kept.unlink()
        raise PetriError(str(error).replace(str(kept or path), name)) from None
