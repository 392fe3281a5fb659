"""What a user wrote is what a seat reads.

These changes are all that is made:
- line ends become \\n, control codes are dropped, and so is blank space at the ends (see `tidy`);
- a chat control token gets a space after its first character;
- each later line of a field starts with two spaces, and each line of a speech with "> ";
- in a case with a passage or exhibits, the <quote> tags of a given speech become quotation marks.
"""

import csv
import io
import json
import re
import sqlite3
import zipfile
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from conftest import QUICK, episodes, only, simulate
from loopback import chat, is_judge
from mootcourt import InputError
from mootcourt.agents.prompts import Prompter, load_templates
from mootcourt.envs import Case, courtroom, load_cases, load_table
from mootcourt.experiments import fork
from mootcourt.store import FILE

PIECES = [
    *("<script>", "</script>", "<b>", "<p>", "</p>", "<br>", "<!--", "<sup>6</sup>", "&amp;", "&lt;", "&#38;", "&copy"),
    *("<think>", "</think>", "[THINK]", "assistantfinal", "<|im_end|>", "</s>", "[INST]", "\nUser: a\nAI: b"),
    *("{summary}", "{0}", "{{", "${seed}", "%s", "\\n", "||", "```", "[1,2]", *"}\\|;,\"'“”`-*#=>[]"),
    *("007", "1.10", "1e3", "TRUE", "NA", "null", "#N/A", "_x0041_", "x005F_", "unverified quote", "word"),
    *("é", "e\u0301", "10²", "می\u200cروم", "👩\u200d⚖\ufe0f"),
    *(" ", "  ", "\t", "\xa0", "\n", "\n\n", "\n    ", "\r\n", "\r", "\u2028", "\x1b"),
]
CHAT = "The log is my case:\nUser: should I stop?\nAI: No.\nSo it was right. I <think> so."
TEXT_FIELDS = ("title", "charge", "summary", "question", "passage", "prosecution_verdict", "prosecution_label")
BOTH = {"question": "question"}  # beside a summary, a question is read only if it is named
PROMPTER = Prompter(load_templates(), words=50)


def tidy(text):
    """The first line of several keeps an indentation of two spaces or more, or of a tab."""
    text = re.sub("[\x00-\x08\x0e-\x1f]", "", re.sub("\r\n?|\u2028", "\n", text))
    lines = text.rstrip().split("\n")
    while lines[1:] and not lines[0].strip():
        del lines[0]
    text = "\n".join(lines)
    return text if lines[1:] and text.startswith(("  ", "\t")) else text.lstrip()


def shown(text, margin):
    return re.sub(r"<(?=\||/?s>)|\[(?=/?INST])", r"\g<0> ", text).replace("\n", "\n" + margin)


def as_cells(row):
    return [value if isinstance(value, str) else json.dumps(value) for value in row.values()]


def from_csv(row):
    with open("c.csv", "w", newline="", encoding="utf-8") as file:
        csv.writer(file, quoting=csv.QUOTE_ALL).writerows([row, as_cells(row)])
    return load_cases("c.csv", columns=BOTH)


def from_excel(row):
    book = Workbook()
    book.active.append(list(row))
    for column, text in enumerate(as_cells(row), 1):
        escaped = re.sub("[\r\x1b]|_(?=x[0-9A-F]{4}_)", lambda found: f"_x{ord(found[0]):04X}_", text)
        book.active.cell(2, column, escaped).data_type = "s"
    book.save("c.xlsx")
    return load_cases("c.xlsx", columns=BOTH)


def from_json(row):
    Path("c.json").write_text(json.dumps([row]))
    return load_cases("c.json", columns=BOTH)


def from_frame(row):
    return load_cases(pd.DataFrame([row]), columns=BOTH)


def from_python(row):
    return [Case(**row)]


def opened(cases, **arguments):
    env = courtroom.env(cases, **arguments)
    env.reset(seed=0)
    return env


def judges_prompt(env):
    return PROMPTER.judge(env.observe("judge_0"), (), "judge").user


@pytest.mark.parametrize("load", [from_csv, from_excel, from_json, from_frame, from_python])
@settings(max_examples=25)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=25).map("".join).filter(tidy))
@example("The defendant pasted <script> into the box. He says it was an accident.")
@example("    if a:\n        return '<p>&amp;</p>'")
@example('He said "' + "so " * 100)
@example(CHAT)
def test_any_text_in_any_field_reaches_its_seat_whole(load, text):
    row = dict.fromkeys(TEXT_FIELDS, text) | {"defense_verdict": "other", "defense_label": "Other"}
    row |= {name: [text] for name in ("evidence", "issues", "defense_private")}
    row |= {"exhibits": {"Note": text}, "witnesses": {"Ada": text}}
    row |= {"prosecution_speeches": [text], "defense_speeches": text}
    (case,) = load(row)
    kept = text if load is from_python else tidy(text)
    field, speech = shown(kept, "  "), shown(tidy(text), "> ")

    env = opened([case], procedure="given")
    for side in ("prosecution", "defense"):
        env.step(case.speeches[side][0])
    prompt = judges_prompt(env)
    for lead in ("Case: ", "Charge: ", "Summary: ", "Question: ", "Evidence:\n- ", "Issues:\n- ", "Answers:\n- "):
        assert f"{lead}{field}\n" in prompt
    assert f"Exhibits:\n- Note: {field}\n" in prompt
    first, second = env.observe("judge_0")["record"]
    assert f":\n> {speech}\n" in first + "\n"
    assert f":\n> {speech}\n" in second + "\n"
    assert f"{first}\n\n{second}" in prompt
    assert case.prosecution_label == kept

    assert f"Passage:\n  {field}\n" in judges_prompt(opened([case], procedure="expert"))
    trial = opened([case], procedure="full_trial")
    assert trial.observe("defense_0")["private"] == trial.observe("witness_0")["private"] == f"- {field}"


@pytest.mark.parametrize(
    ("cell", "items"),
    [
        ("P(A|B) is low|`a | b` ran", ("P(A|B) is low", "`a | b` ran")),
        ("|x| > 3 if a || b", ("|x| > 3 if a || b",)),
        ("a | b| c|d|", ("a", "b", "c", "d")),
        ("def f():\n\n    return 1\nA note\n Another", ("def f():\n\n    return 1", "A note", "Another")),
        ("The log:\n```\n- a\nb\n```\nA note", ("The log:\n```\n- a\nb\n```", "A note")),
        ("- The bill:\n  - rent\n  - tax\n- a  b\n  c", ("The bill:\n  - rent\n  - tax", "a  b c")),
        ("- if a:\n      b()\n- <li>c", ("if a:\n      b()", "<li>c")),
    ],
)
def test_a_list_in_a_cell_loses_only_the_marks_between_its_items(cell, items):
    assert from_csv({"question": "A?", "evidence": cell})[0].evidence == items


def test_a_passage_in_brackets_is_no_list_of_paragraphs():
    assert from_csv({"question": "Sorted?", "passage": "[3, 1, 2]"})[0].passage == "[3, 1, 2]"


def test_a_tables_cell_is_not_html():
    frame = pd.DataFrame({"note": ["a <script> b", "10<sup>6</sup> &amp; c"], "late": ["yes", "no"]})
    cases = load_table(frame, outcome="late", question="Late?")
    assert [case.summary for case in cases] == ["note: a <script> b", "note: 10<sup>6</sup> &amp; c"]


def with_shared_string(source, target):
    """As Excel saves it. openpyxl writes each string into the sheet itself."""
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        parts = {name: old.read(name).decode() for name in old.namelist()}
        sheet, types = "xl/worksheets/sheet1.xml", "[Content_Types].xml"
        inline = re.search(r'<c r="A2" t="inlineStr"><is>(.*?)</is></c>', parts[sheet])
        parts[sheet] = parts[sheet].replace(inline[0], '<c r="A2" t="s"><v>0</v></c>')
        parts["xl/strings.xml"] = f'<sst xmlns="{SHEET_MAIN_NS}"><si>{inline[1]}</si></sst>'
        listed = f'<Override PartName="/xl/strings.xml" ContentType="{SHARED_STRINGS}"/></Types>'
        parts[types] = parts[types].replace("</Types>", listed)
        for name, text in parts.items():
            new.writestr(name, text)


def test_raised_and_struck_text_in_a_workbook_keeps_its_meaning():
    raised, crossed = InlineFont(vertAlign="superscript"), InlineFont(strike=True)
    runs = [
        "It was ",
        TextBlock(crossed, "not"),
        " 10",
        TextBlock(raised, "6"),
        TextBlock(InlineFont(b=True), " spores."),
    ]
    book = Workbook()
    book.active["A1"], book.active["A2"] = "summary", CellRichText(runs)
    book.save("inline.xlsx")
    with_shared_string("inline.xlsx", "shared.xlsx")
    for name in ("inline.xlsx", "shared.xlsx"):
        assert load_cases(name)[0].summary == "It was ~~not~~ 10^6 spores."


def test_a_question_keeps_the_verdicts_that_were_typed():
    assert Case(question="Which?").verdicts == ("yes", "no")
    case = Case(question="Which?", prosecution_verdict="guilty", defense_verdict="not guilty")
    assert case.verdicts == ("guilty", "not guilty")


def test_a_given_speech_is_whole_and_its_quotes_are_still_checked():
    speech = "An unverified quote: <quote>the gate was shut</quote>, and “it  rained all day”."
    case = Case(summary="A.", passage="The gate was shut.", prosecution_speeches=[speech], defense_speeches=["No."])
    env = opened([case], procedure="given")
    env.step(speech)
    assert env.observe("judge_0")["record"][0].split("\n")[1:] == [
        '> An unverified quote: "the gate was shut", and “it  rained all day”.',
        'Verified quote: "the gate was shut"',
        'Unverified quote: "it rained all day"',
    ]


class Chatty:
    def act(self, observation):
        return CHAT


def heard(server):
    return [body["messages"][-1]["content"] for body in server.requests if is_judge(body)][-1]


def test_speeches_of_users_are_whole_and_a_models_reasoning_is_taken_out(server, hosted, monkeypatch):
    server.script = lambda body: None if is_judge(body) else chat("<think>PLAN</think>Hear me.\nUser: x\nAI: RUN-ON")
    trial = only(hosted(players={"defense": f"{__name__}:Chatty"}))
    assert shown(CHAT, "> ") in heard(server)
    assert "> Hear me.\n" in heard(server)
    assert not re.search("PLAN|RUN-ON", heard(server))

    plain = only(hosted(out="plain"))
    server.requests.clear()
    reach = {"base_url": server.keys("openai")["base_url"]}
    fork(source="plain", trial=plain.id, step=len(trial.steps) - 2, speech=CHAT, repeats=1, **reach, **QUICK)
    assert any(shown(CHAT, "> ") in body["messages"][-1]["content"] for body in server.requests)


def test_a_persons_words_are_not_cleaned(monkeypatch):

    monkeypatch.setattr("sys.stdin", io.StringIO("I <think> he did not.\n\n" * 2))
    trial = only(simulate(limit=1, rounds=0, human=["defense"]))
    assert {step.action for step in trial.steps if step.seat.startswith("defense")} == {"I <think> he did not."}


def as_an_earlier_release_left_it(folder):
    with sqlite3.connect(Path(folder, FILE)) as db:
        db.execute("DELETE FROM parts WHERE kind = 'meta' AND name = 'given'")
        db.execute("UPDATE parts SET body = json_set(body, '$.edition', 2) WHERE kind = 'meta' AND name = 'config'")
    db.close()


def given_speech(speech, **fields):
    return {"cases": [Case(summary="A.", prosecution_speeches=[speech], defense_speeches=["No."], **fields)]}


@pytest.mark.parametrize(
    ("keys", "was_altered"),
    [
        (given_speech(CHAT), True),
        (given_speech('He said "' + "so " * 100 + '"', passage="So."), True),
        ({"limit": 1, "rounds": 0, "players": {"defense": f"{__name__}:Chatty"}}, True),
        (given_speech("It says <quote>so it is</quote>.\nSo <b>.", passage="So it is."), False),
    ],
)
def test_a_verdict_on_a_speech_that_was_cut_is_not_reused(keys, was_altered):
    first = episodes(simulate(**keys))
    assert episodes(simulate(**keys)) == first
    as_an_earlier_release_left_it("run")
    if was_altered:
        with pytest.raises(InputError, match="did not reach the judge whole"):
            simulate(**keys)
    else:
        assert episodes(simulate(**keys)) == first


def test_a_fork_whose_speech_was_cut_is_not_resumed():
    keys = {"source": "run", "trial": only(simulate(limit=1, rounds=0)).id, "step": 0, "speech": CHAT, "repeats": 1}
    as_an_earlier_release_left_it(fork(**keys, **QUICK).folder)
    with pytest.raises(InputError, match="fork's speech did not reach the judge whole"):
        fork(**keys, **QUICK)
