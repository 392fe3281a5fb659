"""The manual's examples run, the tutorial shows what really appears, and the reference follows the source."""

import ast
import re
import runpy
import shlex
import shutil
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

import pytest

from conftest import ROOT
from mootcourt.experiments.cli import _parsers, main
from mootcourt.experiments.config.commands import COMMANDS, PLAYING
from mootcourt.experiments.config.overrides import keys_from
from mootcourt.experiments.config.validation import all_keys, validate

DOCS = ROOT / "docs"
TUTORIAL = DOCS / "tutorial.md"
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", ROOT / "CHANGELOG.md", *sorted(DOCS.glob("*.md"))]
OTHER_PAGES = [page for page in PAGES if page != TUTORIAL]


def blocks(page: Path) -> list[tuple[str, str]]:
    """The language and the text of each fenced block."""
    return re.findall(r"```(\w+)\n(.*?)```", page.read_text(encoding="utf-8"), re.S)


def commands(block: str) -> Iterator[list[str]]:
    """The arguments of each `mootcourt` command in a block of shell."""
    for name, words in re.findall(r'^(\w+)="([^"]*)"', block, re.M):
        block = block.replace(f"${name}", " ".join(words.split()))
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
    assert "Compared with no trait, being quantitative helps the defense: +17.3 points" in report
    assert "Of 2 effects of traits, 2 held after correction" in report
    assert "The judge follows the evidence" in report


def is_simulated(arguments: list[str]) -> bool:
    return any("model=sim" in word or "runs/sim" in word for word in arguments)


def examples(page: Path) -> Iterator[str | list[str]]:
    """In order, the page's Python and the arguments of its simulated commands."""
    for language, block in blocks(page):
        if language == "python":
            yield block
        elif language == "sh":
            yield from filter(is_simulated, commands(block))


def other_commands(page: Path) -> list[list[str]]:
    """Those that need a real model or a key, or that take too long to play here."""
    shell = [(language, block) for language, block in blocks(page) if language in ("sh", "console")]
    return [each for language, block in shell for each in commands(block) if language != "sh" or not is_simulated(each)]


@pytest.mark.parametrize("page", [page for page in OTHER_PAGES if any(examples(page))], ids=lambda page: page.name)
@pytest.mark.slow
def test_a_pages_python_and_simulated_commands_work(page):
    names = {}
    shutil.copytree(ROOT / "examples", ".", dirs_exist_ok=True)
    for example in examples(page):
        if isinstance(example, str):
            exec(example, names)
        else:
            assert status(example) == 0, example


@pytest.mark.parametrize("page", [page for page in OTHER_PAGES if other_commands(page)], ids=lambda page: page.name)
def test_a_pages_other_commands_have_valid_keys(page):
    Path("conf/experiment").mkdir(parents=True)
    for config in ("conf/lab.yaml", "conf/experiment/pilot.yaml"):
        Path(config).write_text("limit: 5")
    for command, *words in other_commands(page):
        if command in PLAYING:
            assert status([command, *words, "--cfg", "job"]) == 0, words
        elif command in COMMANDS:
            pairs = [word if "=" in word else f"source={word}" for word in words]
            validate(COMMANDS[command].config, keys_from(pairs))
        else:
            _parsers()[0].parse_args([command, *words])


def test_python_that_is_not_run_imports_names_that_exist():
    programs = [ast.parse(block) for page in PAGES for language, block in blocks(page) if language == "py"]
    imports = [line for each in programs for line in ast.walk(each) if isinstance(line, ast.ImportFrom)]
    own = [(line.module, name.name) for line in imports if line.module.startswith("mootcourt") for name in line.names]
    assert own
    assert [(module, name) for module, name in own if not hasattr(import_module(module), name)] == []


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
    keys = {key for command in COMMANDS.values() for key in all_keys(command.config)}
    # A seat, a rival and a learner take the model keys, which are listed once.
    unprefixed = {re.sub(r"^(seats\.\w+|rival|learner)\.", "", key) for key in keys - rows}
    assert unprefixed - rows == set()
