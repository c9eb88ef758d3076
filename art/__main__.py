import sys
from pathlib import Path

from .cli.main import main

# `python -m` puts the working folder first on the import path. It may hold someone else's pieces, and
# Hydra runs every hydra_plugins/ that it finds there.
if not sys.flags.safe_path and Path(sys.path[0]) != Path(__file__).parents[1]:
    del sys.path[0]

sys.exit(main())
