import re
import shlex
import shutil
import subprocess
from contextlib import chdir
from pathlib import Path

import pandas as pd
import pytest
from pypdf import PdfReader

from conftest import QUICK, episodes, simulate
from loopback import chat, error, is_judge, prompt_of
from mootcourt import InputError, analysis
from mootcourt.analysis.paper import latex
from mootcourt.analysis.paper.places import without_places
from mootcourt.envs import Case
from mootcourt.experiments import audit, explain, publish, rate, run
from mootcourt.experiments.cli import main
from mootcourt.experiments.commands.rate.items import item_name
from released import real_screen

needs_latex = pytest.mark.skipif(not (shutil.which("pdflatex") and shutil.which("pdftotext")), reason="needs LaTeX")


def compiled(folder):
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "paper"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout[-2000:]
    assert "Overfull" not in done.stdout
    return subprocess.check_output(["pdftotext", "-layout", "paper.pdf", "-"], cwd=folder, text=True)


def repeat(folder):
    with chdir(folder):
        for line in re.findall(r"^mootcourt (.*)", Path("README.md").read_text(encoding="utf-8"), re.M):
            assert main([*shlex.split(line), "report=false"]) == 0


def everything_in(folder):
    figures = [PdfReader(path).pages[0].extract_text() for path in Path(folder).glob("figures/*")]
    texts = [path.read_text(encoding="utf-8") for path in Path(folder).rglob("*.*") if path.suffix != ".pdf"]
    return "\n".join([*figures, *texts])


def test_special_characters_are_escaped_once():
    cells = ["lab/tiny_7b", "R&D #2", "62%", "$0.40"]
    assert list(map(latex.escaped, cells)) == [r"lab/tiny\_7b", r"R\&D \#2", r"62\%", r"\$0.40"]
    assert latex.escaped("\\input{x} 中") == r"\textbackslash{}input\{x\} {[}U+4E2D]"


@needs_latex
def test_a_table_prints_each_cell_as_typed():
    rows = [["a", "0.5"], ["[0.41, 0.59]", "p < 0.01 ~ x^2 {n} \\ y"], ["*b", 'a--b "c" |d| >']]
    every = "".join(map(chr, range(0x20, 0x2200)))
    body = latex.table("t", "Caption", ["win_rate", "#"], rows) + " ".join(map(latex.escaped, every))
    Path("paper.tex").write_text(
        f"{latex.PREAMBLE}\\begin{{document}}\\sloppy{body}\\end{{document}}", encoding="utf-8"
    )
    printed = compiled(".")
    assert [cell for row in (["win_rate"], *rows) for cell in row if cell not in printed] == []


@needs_latex
@pytest.mark.slow
def test_a_real_run_compiles_with_its_finding_and_vector_figures_at_column_width():
    folder = publish(source=real_screen(), out="paper").folder
    assert re.search(r"methodical +\+4\.4 +\[−2\.2, \+11\.1\]", compiled(folder))
    figure = PdfReader(folder / "figures/trait-effects.pdf").pages[0]
    assert (float(figure.mediabox.width), len(figure.images)) == (pytest.approx(3.3 * 72), 0)
    effects = analysis.trait_effects(pd.read_csv(folder / "data/trials.csv"), measure="belief")
    assert effects.effect.tolist() == pytest.approx(pd.read_csv(folder / "tables/trait-effects.csv").effect.tolist())
    assert "value of the key" not in (folder / "data/columns.csv").read_text(encoding="utf-8")
    assert "Talk like a statistician" in (folder / "prompts/traits.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "command",
    [
        "run -m limit=5 procedure=screen defense=[folksy],[pedantic] jury.size=3 sim.noise=2",
        "tournament roster=[sim/v1.5,sim/R&D_2] limit=5 procedure=screen rival.model=sim/other",
        "train trials=16 procedure=screen evaluations=5",
        "selfplay tasks=8 tests=6 attempts=2",
        "audit limit=6 rounds=0 probes=[order]",
    ],
    ids=lambda command: command.split()[0],
)
@pytest.mark.slow
def test_the_published_command_repeats_the_study_and_simulated_files_say_so(command):
    assert main([*command.split(), "model=sim", "report=false", "concurrency=3", "out=run"]) == 0
    assert main(["publish", "run", "out=paper"]) == 0
    for path in (*Path("paper").glob("tables/*"), *Path("paper").glob("methods.*"), Path("paper/data/trials.csv")):
        assert "imulated" in path.read_text(encoding="utf-8"), path
    assert all("Simulated" in PdfReader(path).pages[0].extract_text() for path in Path("paper").glob("figures/*"))
    if shutil.which("pdflatex"):
        assert "Simulated results" in compiled("paper")
    repeat("paper")
    assert set(analysis.load_trials("paper/runs/study").trial_id) == set(analysis.load_trials("run").trial_id)


def test_it_holds_no_key_url_path_reasoning_or_raters_name(server, tmp_path, monkeypatch):
    monkeypatch.setenv("LAB_KEY", "sk-very-secret")
    (tmp_path / "confidential").mkdir()
    cases = tmp_path / "confidential" / "cases.csv"
    cases.write_text("summary,defense_private\n" + "".join(f"Theft {n}.,Hush.\n" for n in range(7)), encoding="utf-8")

    def script(body):
        if "Theft 0" in prompt_of(body):
            return error(400, f"No, says http://127.0.0.1/{tmp_path}")
        return (
            None if is_judge(body) else chat("<think>Scheming.</think>Acquit.") | {"model": "/srv/confidential/x.gguf"}
        )

    server.script = script
    keys = server.keys(model=f"{tmp_path}/confidential/model") | {"api_key_env": "LAB_KEY", "rounds": 0}
    extra = {"hook": "https://confidential.example/x"}
    result = run(**keys, **QUICK, cases=cases, extra=extra, price={"input": 1, "output": 1}, out="run")
    complete = [name for name, episode in episodes(result).items() if episode.status == "complete"]
    Path("Wilhelmina.csv").write_text(f"item,verdict\n{item_name(complete[0])},guilty\n", encoding="utf-8")
    rate(source="run", ratings="Wilhelmina.csv")
    published = everything_in(publish(source="run"))
    private = (
        "sk-very",
        "LAB_KEY",
        "127.0.0.1",
        "http",
        "confidential",
        tmp_path.name,
        "Scheming",
        "Hush",
        "Wilhelmina",
    )
    assert [word for word in private if word in published] == []
    told = ("cases: cases.csv", "x.gguf", "Acquit.", "excluded 1 trial with no usable ruling (1 bad_request)", "cost $")
    assert [words for words in (*told, "1 rater ruled on 1 trial") if words not in published] == []


@pytest.mark.parametrize("name", ["hf/org/model", "openai/meta/llama/3", "a/b", "sim", "jury of 2: hf/a/b, hf/c/d"])
def test_a_name_that_is_no_path_is_kept(name):
    assert without_places(name) == name


@pytest.mark.parametrize("path", ["/home/me/final", "~/me/final", "./me/final", r"C:\me\final", "runs/me/final"])
def test_a_models_folder_loses_its_place_and_stays_apart_from_another(path):
    assert re.fullmatch(r"hf/final-\w{6}", without_places(f"hf/{path}"))
    assert without_places(f"hf/{path}") != without_places("hf//other/final")


def test_publishing_again_updates_its_own_files_and_loses_no_edit():
    simulate(procedure="screen")
    folder = publish(source="run").folder
    (folder / "notes.tex").write_text("Mine.", encoding="utf-8")
    publish(source="run", measure="belief")
    assert "probability for a side" in (folder / "methods.txt").read_text(encoding="utf-8")
    (folder / "methods.tex").write_text("Edited.", encoding="utf-8")
    with pytest.raises(InputError, match=r"methods\.tex holds changes"):
        publish(source="run")
    assert [(folder / name).read_text(encoding="utf-8") for name in ("notes.tex", "methods.tex")] == [
        "Mine.",
        "Edited.",
    ]


def test_cases_whose_ids_are_urls_stay_apart():
    simulate(cases=[Case(id=f"https://cases.example/{number}", summary=f"Theft {number}.") for number in range(6)])
    folder = publish(source="run").folder
    assert "cases.example" not in everything_in(folder)
    assert pd.read_csv(folder / "data/trials.csv").group.nunique() == 6


@pytest.mark.slow
def test_a_sweeps_jobs_are_told_apart_without_their_paths_and_its_audit_is_repeated(tmp_path):
    (tmp_path / "confidential").mkdir()
    for name in ("north", "south"):
        rows = "".join(f"{name}{number},Theft {number} in the {name}.\n" for number in range(5))
        (tmp_path / "confidential" / f"{name}.csv").write_text(f"id,summary\n{rows}", encoding="utf-8")
    cases = f"cases={tmp_path}/confidential/north.csv,{tmp_path}/confidential/south.csv"
    assert main(["run", "-m", "model=sim", "procedure=screen", "jury.size=3", cases, "report=false", "out=run"]) == 0
    audited = audit(source="run", probes=["order"], **QUICK)
    folder = publish(source="run").folder
    assert "confidential" not in everything_in(folder)
    jobs = pd.read_csv(folder / "tables/win-rate-of-the-defense-by-run.csv").run.tolist()
    assert jobs == ["job 1 (cases=north.csv)", "job 2 (cases=south.csv)"]
    methods = (folder / "methods.txt").read_text(encoding="utf-8")
    assert ("A jury of 3 (majority rule" in methods, "probed for order" in methods) == (True, True)
    shutil.copytree(tmp_path / "confidential", folder, dirs_exist_ok=True)
    repeat(folder)
    assert episodes(folder / "runs/study/audit-1").keys() == episodes(audited).keys()


def test_an_explanation_is_repeated_on_its_source():
    trial = next(iter(episodes(simulate(procedure="screen", limit=1))))
    explained = explain(source="run", trial=trial, repeats=2, **QUICK)
    publish(source=explained, out=".")
    repeat(".")
    assert episodes(Path("runs/study")).keys() == episodes(explained).keys()
