import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from conftest import ROOT

PARTS = ("envs", "agents", "experiments", "analysis")


@pytest.mark.slow
def test_the_wheel_holds_every_file_and_runs_from_elsewhere(tmp_path):
    source = tmp_path / "source"
    for part in (*PARTS, "mootcourt"):
        shutil.copytree(ROOT / part, source / part, ignore=shutil.ignore_patterns("__pycache__", ".*", *PARTS))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    files = [path.relative_to(source) for path in source.glob("*/**/*") if path.is_file()]
    subprocess.run([sys.executable, "-m", "build", "-wn", "-o", "dist", source], check=True, capture_output=True)
    with zipfile.ZipFile(next(Path("dist").glob("*.whl"))) as wheel:
        packed = {name for name in wheel.namelist() if ".dist-info" not in name}
        wheel.extractall("site")
    assert packed == {"mootcourt/" + path.as_posix().removeprefix("mootcourt/") for path in files}
    code = "import mootcourt.experiments as e; print(e.__file__, e.run(model='sim', experiment='demo').complete)"
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    printed = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True).stdout
    assert printed.split() == [str(tmp_path / "site/mootcourt/experiments/__init__.py"), "10"]
