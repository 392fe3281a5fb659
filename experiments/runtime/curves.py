"""A training's curves. They are always stored, and are written for TensorBoard if that is asked for."""

from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from statistics import fmean
from typing import Any

from mootcourt.errors import InputError
from mootcourt.store_writer import Store

FOLDER = "tensorboard"


def check_tensorboard() -> None:
    if not find_spec("tensorboard"):
        raise InputError("tensorboard=true needs that package. Install it with `pip install tensorboard`.")


class Curves:
    """Each start writes its file anew from the store, so a resume neither repeats a point nor lacks one."""

    def __init__(self, store: Store, for_tensorboard: bool, simulated: bool) -> None:
        self._store, self._prefix = store, "simulated " if simulated else ""
        self._writer: Any = None
        if for_tensorboard:
            from tensorboard.summary import Writer

            for earlier in (store.folder / FOLDER).glob("events.out.tfevents.*"):
                earlier.unlink()
            self._writer = Writer(str(store.folder / FOLDER))
            for point in store.parts("curve").values():
                self._write(*point)

    def add(self, step: int, figures: Mapping[str, Sequence[float]]) -> None:
        """Each curve gains the mean of its figures, if it has any."""
        for name, values in figures.items():
            if values and self._store.part("curve", key := f"{name} {step}") is None:
                point = (name, step, fmean(values))
                self._store.put("curve", key, point)
                self._write(*point)

    def _write(self, name: str, step: int, value: float) -> None:
        if self._writer:
            self._writer.add_scalar(self._prefix + name, value, step)
            self._writer.flush()

    def close(self) -> None:
        if self._writer:
            self._writer.close()
