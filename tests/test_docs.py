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
README = ROOT / "README.md"
MANUAL = [README, *sorted(DOCS.glob("*.md"))]
WRITE_UPS = sorted(ROOT.glob("benchmarks/*.md"))
PAGES = [*MANUAL, *WRITE_UPS, ROOT / "CONTRIBUTING.md", ROOT / "CHANGELOG.md"]
MOST_WORDS, MOST_FIGURES = 28_000, 6
NOT_KEYS = {"actions", "by", "effect", "experiment", "joint", "opposed", "options", "shared_memory", "spread"}
"""Written as keys are, but they are arguments in Python or, like `experiment`, stand for several keys."""


def name_of(page: Path) -> str:
    return page.relative_to(ROOT).as_posix()


def prose(page: Path) -> str:
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.S)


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


PLAYED = [page for page in MANUAL if page != TUTORIAL and any(examples(page))]


def other_commands(page: Path) -> list[list[str]]:
    """Those that need a real model or a key, or that take too long to play here."""
    played = list(examples(page)) if page in PLAYED else []
    shell = [block for language, block in blocks(page) if language in ("sh", "console") and page != TUTORIAL]
    return [each for block in shell for each in commands(block) if each not in played]


@pytest.mark.parametrize("page", PLAYED, ids=name_of)
@pytest.mark.slow
def test_a_pages_python_and_simulated_commands_work(page):
    names = {}
    shutil.copytree(ROOT / "examples", ".", dirs_exist_ok=True)
    for example in examples(page):
        if isinstance(example, str):
            exec(example, names)
        else:
            assert status(example) == 0, example


@pytest.mark.parametrize("page", [page for page in PAGES if other_commands(page)], ids=name_of)
def test_a_pages_other_commands_have_valid_keys(page):
    shutil.copytree(ROOT / "benchmarks", "benchmarks")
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


def test_each_command_and_key_in_a_sentence_exists():
    spans = [span for page in MANUAL + WRITE_UPS for span in re.findall(r"`'?([^`]+)`", prose(page))]
    named = {span.split()[1] for span in spans if span.startswith("mootcourt ")}
    assert named - {"COMMAND"} <= set(_parsers()[1])
    keys = {key.split(".")[0] for command in COMMANDS.values() for key in all_keys(command.config)}
    given = {found[1] for span in spans if (found := re.match(r"\+?([a-z_]+)[\w.]*=", span))}
    assert given - keys - NOT_KEYS == set()


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_a_page_links_to_files_and_headings_that_exist(page):
    for file, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", prose(page)):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


def test_a_page_names_benchmarks_that_exist():
    named = {name for page in PAGES for name in re.findall(r"benchmarks/\w+\.py", page.read_text(encoding="utf-8"))}
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []


def test_the_readme_lists_every_page_and_the_index_every_write_up():
    for index, pages in ((README, DOCS.rglob("*.md")), (ROOT / "benchmarks/README.md", WRITE_UPS)):
        linked = {(index.parent / link).resolve() for link in re.findall(r"\]\(([^)#]+)", prose(index))}
        assert {page.resolve() for page in pages if page != index} - linked == set()


def test_the_manual_is_short():
    assert sum(len(page.read_text(encoding="utf-8").split()) for page in MANUAL) <= MOST_WORDS


def test_the_readmes_few_figures_are_bold_and_stand_in_the_results():
    sentences = " ".join(re.sub(r"^>.*", "", prose(README), flags=re.M).split())  # a quoted trial is an example
    figures = re.findall(r"\*\*(.*?)\*\*", sentences)
    assert 0 < len(figures) <= MOST_FIGURES
    results = " ".join(prose(DOCS / "results.md").split())
    assert [figure for figure in figures if figure not in results] == []
    others = re.sub(r"\*\*.*?\*\*|95% interval", "", sentences)
    assert re.findall(r"[\d.]+(?:%| points?| ms| times)", others) == []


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
