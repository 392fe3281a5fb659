"""A real run that ships with the package, so that the statistics can be tried before any model is downloaded."""

import lzma
from pathlib import Path

from mootcourt.analysis.frames import RunPath
from mootcourt.errors import InputError
from mootcourt.store import FILE, sweep_jobs
from mootcourt.tables import user_path
from mootcourt.writing import write_file

PACKAGED = Path(__file__).parent / "data" / "example_run.sqlite.xz"


def example_run(folder: RunPath) -> Path:
    """Copy the packaged run into `folder`, and return its path.

    It is a planned test of the paper's first three claims on the default model: 420 trials on 20 model-written cases,
    each of which a second judge heard too.
    """
    run = lzma.decompress(PACKAGED.read_bytes())
    folder = user_path(folder)
    store = folder / FILE
    try:
        if store.exists() and store.read_bytes() == run:
            return folder
        if store.exists() or sweep_jobs(folder):
            raise InputError(f"{folder} holds another run. Choose another folder.")
    except OSError as error:
        raise InputError(f"Cannot write to {folder}: {error.strerror}. Choose another folder.") from None
    write_file(store, run)
    return folder
