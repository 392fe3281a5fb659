"""The manual's examples run, the tutorial shows what really appears, and the reference follows the source."""

import re
import runpy
import shlex
import shutil
from collections.abc import Iterator
from pathlib import Path

import pytest

from conftest import ROOT
from mootcourt.experiments.cli import main
from mootcourt.experiments.cli.key_help import CONFIGS
from mootcourt.experiments.config.schema import all_keys

DOCS = ROOT / "docs"
TUTORIAL = DOCS / "tutorial.md"
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(DOCS.glob("*.md"))]


def blocks(page: Path) -> list[tuple[str, str]]:
    """The language and the text of each fenced block."""
    return re.findall(r"```(\w+)\n(.*?)```", page.read_text(encoding="utf-8"), re.S)


def commands(block: str) -> Iterator[list[str]]:
    """The arguments of each `mootcourt` command in a block of shell."""
    for line in block.replace("\\\n", "").splitlines():
        if line.startswith("mootcourt "):
            yield shlex.split(line, comments=True)[1:]


def status(arguments: list[str]) -> int | str | None:
    try:
        return main(arguments)
    except SystemExit as stop:  # as after --help
        return stop.code


def shows(shown: str, printed: str) -> bool:
    """Whether `shown` is all that was printed, however it is wrapped. A line of three dots stands for any text."""
    parts = re.split(r"^\.\.\.$", shown, flags=re.M)
    pattern = ".*".join(re.escape("".join(part.split())) for part in parts)
    return bool(re.fullmatch(pattern, "".join(printed.split())))


@pytest.mark.slow
def test_the_tutorial_runs_in_an_empty_folder_and_prints_what_it_shows(capsys):
    assert list(Path().iterdir()) == []
    steps = blocks(TUTORIAL)
    for (language, block), (next_language, shown) in zip(steps[::2], steps[1::2], strict=True):
        assert language in ("python", "sh")
        assert next_language == "text"
        if language == "python":
            exec(block, {})  # each is a script of its own
        else:
            for arguments in commands(block):
                assert status(arguments) == 0, arguments
        printed = capsys.readouterr().out
        assert shows(shown, printed), f"{block}\nprinted\n\n{printed}"
    assert Path("win_rates.png").read_bytes().startswith(b"\x89PNG")
    report = Path("runs/study/report.html").read_text(encoding="utf-8")
    assert "In place of an average other trait, being quantitative helps the defense: +26.0 points" in report
    assert "2 held after correcting for 2 tests" in report
    assert "The judge follows the evidence" in report


@pytest.mark.parametrize("page", [page for page in PAGES if page != TUTORIAL], ids=lambda page: page.name)
@pytest.mark.slow
def test_a_pages_python_and_simulated_commands_work(page):
    names = {}
    shutil.copytree(ROOT / "examples", ".", dirs_exist_ok=True)
    for language, block in blocks(page):
        if language == "python":
            exec(block, names)
        elif language == "sh":
            for arguments in commands(block):
                if any("model=sim" in word or "runs/sim" in word for word in arguments):
                    assert status(arguments) == 0, arguments


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_links_to_files_that_exist(page):
    links = re.findall(r"\]\(([^)#:]+)[)#]", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_reference_is_what_the_source_generates():
    generated = runpy.run_path(str(DOCS / "tools/reference.py"))["pages"]()
    committed = {page: page.read_text(encoding="utf-8") for page in DOCS.glob("reference/*.md")}
    assert committed == generated, "Run `make reference`."


def test_every_key_has_a_row_of_its_own_in_the_reference():
    page = (DOCS / "reference/keys.md").read_text(encoding="utf-8")
    rows = set(re.findall(r"^\| `([\w.]+)` \|", page, re.M))
    keys = {key for kind in CONFIGS.values() for key in all_keys(kind)}
    # A seat, a rival and a learner take the model keys, which are listed once.
    unprefixed = {re.sub(r"^(seats\.\w+|rival|learner)\.", "", key) for key in keys - rows}
    assert unprefixed - rows == set()
