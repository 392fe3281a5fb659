"""Runs notebooks and saves them with their outputs. By default, it runs those that ship in the package.

python docs/tools/notebooks.py [NOTEBOOK ...]
"""

import base64
import io
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient
from PIL import Image

PACKAGED = Path(__file__).resolve().parents[2] / "analysis" / "notebooks"
COLORS = 32
"""A chart has few, and a palette makes its file a quarter of the size."""


def with_a_palette(png: str) -> str:
    image = Image.open(io.BytesIO(base64.b64decode(png))).convert("RGB")
    smaller = io.BytesIO()
    image.quantize(COLORS, Image.Quantize.FASTOCTREE).save(smaller, "PNG", optimize=True)
    return base64.b64encode(smaller.getvalue()).decode()


def refresh(path: Path) -> None:
    """It runs in an empty folder, so it makes its own runs and leaves none behind."""
    notebook = nbformat.read(path, 4)
    with TemporaryDirectory() as folder:
        NotebookClient(notebook, record_timing=False).execute(cwd=folder)
    notebook.metadata.language_info = {"name": "python"}
    for cell in notebook.cells:
        for data in (output.get("data", {}) for output in cell.get("outputs", ())):
            if "image/png" in data:
                data["image/png"] = with_a_palette(data["image/png"])
    nbformat.write(notebook, path)


if __name__ == "__main__":
    os.environ.pop("MOOTCOURT_RUN", None)
    for path in map(Path, sys.argv[1:] or sorted(PACKAGED.glob("*.ipynb"))):
        refresh(path)
        print(f"{path.name}: {path.stat().st_size // 1000} kB")
