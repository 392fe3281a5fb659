"""Fetches a model's weights from the Hugging Face Hub, after saying how large they are and checking the disk."""

import shutil
import sys
from pathlib import Path

from huggingface_hub import constants, hf_hub_download, snapshot_download
from huggingface_hub.utils import disable_progress_bars, enable_progress_bars

from mootcourt.agents.models.local.memory import SMALLER
from mootcourt.errors import InputError

WEIGHTS = ["model*.safetensors"]


def fetch(name: str) -> None:
    """Does nothing for a folder, or for a model that is here already."""
    if Path(name).is_dir():
        return
    try:
        disable_progress_bars()
        files = snapshot_download(name, allow_patterns=WEIGHTS, dry_run=True)
    except Exception:  # the Hub's client and its transport each have their own
        _check_reachable(name)
        return
    missing = sum(file.file_size or 0 for file in files if file.will_download)
    if not missing:
        return
    cache = Path(constants.HF_HUB_CACHE)
    _check_disk(name, missing, cache)
    print(f"Downloading {name}, {missing / 1e9:.1f} GB, to {cache}. This happens once.", file=sys.stderr)
    try:
        enable_progress_bars()
        snapshot_download(name, allow_patterns=WEIGHTS)
    except Exception as error:
        raise _unreachable(name, error) from None


def _check_reachable(name: str) -> None:
    """A model that cannot be listed may still load: from an earlier download, or from a mirror that lists no files."""
    try:
        hf_hub_download(name.strip("/"), "config.json")
    except Exception as error:
        raise _unreachable(name, error) from None


def _check_disk(name: str, needed: int, cache: Path) -> None:
    free = shutil.disk_usage(next(folder for folder in (cache, *cache.parents) if folder.exists())).free
    if needed > free:
        raise InputError(
            f"hf/{name} is a download of {needed / 1e9:.1f} GB, and {cache} has {free / 1e9:.1f} GB free. "
            f"Free some space, set HF_HOME to a folder on another disk, or use {SMALLER}."
        )


def _unreachable(name: str, error: Exception) -> InputError:
    said = str(error.__cause__ or error).strip().partition("\n")[0].rstrip(".")
    return InputError(
        f"Cannot download hf/{name} ({said}). Check its name and your connection. A gated model needs "
        "`hf auth login`. With no connection, use a folder (model=hf/./FOLDER) or model=sim."
    )
