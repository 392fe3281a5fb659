"""Finds users' own code, named as `MODULE:NAME`, in the installed packages or the working folder."""

import inspect
import os
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType
from typing import Any

from mootcourt.errors import InputError, suggest
from mootcourt.text import digest


def is_reference(text: str) -> bool:
    return bool(re.fullmatch(r"\w+(\.\w+)*:\w+", text))


def load_module(name: str, key: str) -> ModuleType:
    if name in sys.modules:
        return sys.modules[name]
    # A console script, unlike `python`, leaves the working folder off the path. Last, it shadows nothing.
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        return import_module(name)
    except Exception as error:
        raise InputError(
            f"{key}: importing {name} failed ({type(error).__name__}: {error}). It must be a module that is "
            "installed or in the working folder, named without .py."
        ) from None


def load_reference(reference: str, key: str, needs: Sequence[str] = (), may_import: bool = True) -> Any:
    """`needs` are the methods that a class must have."""
    name, _, attribute = reference.partition(":")
    if not may_import and name not in sys.modules:
        raise InputError(f"This {key} is the class {reference}. If you trust that code, add imports=[{name}].")
    module = load_module(name, key)
    if not callable(found := getattr(module, attribute, None)):
        kind = "class" if needs else "class or function"
        public = [each for each in vars(module) if not each.startswith("_")]
        raise InputError(f"{key}: {name} has no {kind} {attribute!r}. {suggest(attribute, public)}")
    if missing := [method for method in needs if not hasattr(found, method)]:
        raise InputError(f"{key}: {reference} has no method {missing[0]!r}. It needs {', '.join(needs)}.")
    return found


def source_digest(reference: str) -> str:
    """Names the code of a reference's module, so that a run is not resumed with other code under the same name."""
    try:
        return digest(inspect.getsource(load_module(reference.partition(":")[0], "imports")))[:8]
    except (OSError, TypeError):  # defined in a notebook
        return ""
