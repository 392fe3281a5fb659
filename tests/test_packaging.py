import os
import re
import shlex
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from conftest import ROOT
from mootcourt.experiments.cli import main
from mootcourt.experiments.config.schema import AuditConfig, SearchConfig, SelfplayConfig, TrainConfig, all_keys

PARTS = ("envs", "agents", "experiments", "analysis")
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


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
    assert printed.split() == [str(tmp_path / "site/mootcourt/experiments/__init__.py"), "5"]


def test_every_key_is_documented():
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    keys = {key for kind in (AuditConfig, SearchConfig, SelfplayConfig, TrainConfig) for key in all_keys(kind)}
    keys = {key for key in keys if not key.startswith(("seats.", "rival.", "learner."))}
    keys |= {f"learner.{key}" for key in ("model", "rate", "explore", "kl", "rank")}
    assert [key for key in keys if not re.search(rf"`{re.escape(key)}[`=.]", manual)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_manuals_links_python_and_simulated_commands_work(page):
    text, names = page.read_text(encoding="utf-8"), {}
    shutil.copytree(ROOT / "examples", ".", dirs_exist_ok=True)
    assert [link for link in re.findall(r"\]\(([^)#:]+)[)#]", text) if not (page.parent / link).exists()] == []
    for language, block in re.findall(r"```(\w+)\n(.*?)```", text, re.S):
        if language == "python":
            exec(block, names)
        for line in block.replace("\\\n", "").splitlines() if language == "sh" else ():
            if line.startswith("mootcourt ") and ("model=sim" in line or "runs/sim" in line):
                assert main(shlex.split(line, comments=True)[1:]) == 0, line
