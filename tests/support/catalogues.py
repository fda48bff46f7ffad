"""The catalogue tool, which is a script outside the package."""

import runpy
from pathlib import Path

TOOL = runpy.run_path(str(Path(__file__).parents[2] / "tools" / "catalogues.py"))
