"""Passages, exhibits and witnesses, from columns and from documents."""

import json
import zipfile
from pathlib import Path

import pandas as pd
import pytest
from pypdf import PdfWriter
from pypdf.generic import ContentStream, DictionaryObject, NameObject

from mootcourt import InputError
from mootcourt.envs import Case, load_cases
from mootcourt.envs.evidence.quotes import is_in


def pdf(name, *pages):
    """Each page is a list of lines. In the font's encoding, \\256 is the ligature fi."""
    writer = PdfWriter()
    font = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Times-Roman", "/Encoding": "/StandardEncoding"}
    font = DictionaryObject({NameObject(key): NameObject(value) for key, value in font.items()})
    for lines in pages:
        page = writer.add_blank_page(300, 300)
        page[NameObject("/Resources")] = DictionaryObject(
            {NameObject("/Font"): DictionaryObject({NameObject("/F"): font})}
        )
        content = ContentStream(None, writer)
        content.set_data(("BT /F 12 Tf 14 TL 20 250 Td " + " T* ".join(f"({x}) Tj" for x in lines) + " ET").encode())
        page.replace_contents(content)
    writer.write(name)


def word(name, body):
    main = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    with zipfile.ZipFile(name, "w") as file:
        file.writestr("word/document.xml", f'<w:document xmlns:w="{main}"><w:body>{body}</w:body></w:document>')


def run_of(text):
    return f'<w:r><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(text):
    return f"<w:p>{run_of(text)}</w:p>"


def case_with(**cells):
    Path("cases.json").write_text(json.dumps([{"question": "Is it so?", **cells}]))
    (case,) = load_cases("cases.json")
    return case


def test_a_word_table_keeps_its_rows_and_its_place():
    rows = (("Item", "Missing"), ("Lamps", "14"))
    table = "".join("<w:tr>" + "".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) + "</w:tr>" for row in rows)
    word("brief.docx", f"{paragraph('Stock was counted.')}<w:tbl>{table}</w:tbl>{paragraph('The clerk signed.')}")
    lines = case_with(passage="brief.docx").passage.splitlines()
    assert list(filter(None, lines)) == ["Stock was counted.", "Item | Missing", "Lamps | 14", "The clerk signed."]


def test_tracked_changes_are_taken_as_accepted():
    change = f"<w:del><w:r><w:delText>90</w:delText></w:r></w:del><w:ins>{run_of('60')}</w:ins>"
    word("brief.docx", f"<w:p>{run_of('The fee was ')}{change}{run_of(' crowns.')}</w:p>")
    assert case_with(passage="brief.docx").passage == "The fee was 60 crowns."


def test_a_pdfs_ligatures_and_broken_words_can_be_quoted():
    pdf("brief.pdf", [r"The of\256cer \256led the com-", "plaint."])
    assert is_in("The officer filed the complaint", case_with(passage="brief.pdf").sources)


def test_a_scan_is_refused_by_name_and_a_scanned_page_is_named(caplog):
    pdf("scan.pdf", [])
    with pytest.raises(InputError, match=r"scan\.pdf holds no text"):
        case_with(passage="scan.pdf")
    pdf("mixed.pdf", ["The hearing opened at ten."], [])
    assert case_with(passage="mixed.pdf").passage == "The hearing opened at ten."
    assert "mixed.pdf has no text on page 2" in caplog.text


@pytest.mark.parametrize("name", ["broken.pdf", "broken.docx"])
def test_a_damaged_or_missing_document_is_named(name):
    with pytest.raises(InputError, match=name):
        case_with(passage=name)
    Path(name).write_bytes(b"not that kind of file")
    with pytest.raises(InputError, match=f"{name} cannot be read"):
        case_with(passage=name)


def test_a_case_file_cannot_name_a_document_outside_its_folder():
    Path("private.txt").write_text("Mine.")
    Path("study").mkdir()
    Path("study/cases.csv").write_text("question,passage\nIs it so?,../private.txt\n")
    with pytest.raises(InputError, match="outside"):
        load_cases("study/cases.csv")


def test_a_folder_of_documents_is_a_case_each():
    Path("briefs").mkdir()
    pdf("briefs/a.pdf", ["Ada is accused."])
    word("briefs/b.docx", paragraph("Bo is accused."))
    assert [(case.id, case.summary) for case in load_cases("briefs")] == [
        ("a", "Ada is accused."),
        ("b", "Bo is accused."),
    ]


@pytest.mark.parametrize(
    "cell",
    [
        {"Log": "It opened at two.", "Note": "note.md"},
        [{"name": "Log", "text": "It opened at two."}, {"Name": "Note", "Text": "note.md"}],
        '{"Log": "It opened at two.", "Note": "note.md"}',
        "Log: It opened at two. | Note: note.md",
        "Log: It opened at two.\nNote.md",
    ],
)
def test_exhibits_may_be_written_in_any_usual_shape(cell):
    for name in ("note.md", "Note.md"):
        Path(name).write_text("The key was lost.")
    assert case_with(exhibits=cell).exhibits == (("Log", "It opened at two."), ("Note", "The key was lost."))


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("Ledger: date | amount", ("Ledger", "date | amount")),
        ("Letter: Dear Ada,\nI quit.", ("Letter", "Dear Ada,\nI quit.")),
        ("Email: Please see the attached invoice.pdf", ("Email", "Please see the attached invoice.pdf")),
        ({"Text": "Come at two."}, ("Text", "Come at two.")),
        ({"name": "Log", "text": "Two."}, ("Log", "Two.")),
    ],
)
def test_a_cell_that_holds_one_exhibit_gives_one(cell, expected):
    assert case_with(exhibits=cell).exhibits == (expected,)


@pytest.mark.parametrize(
    ("cells", "problem"),
    [
        ({"passage": "contract.doc"}, "contract.doc, which cannot be read"),
        ({"passage": "empty.txt"}, "empty.txt"),
        ({"witnesses": '{"Ada": "saw it", "Bo": "no"'}, "looks like JSON"),
        ({"witnesses": {"Bo": {"side": "defense"}}}, "'Bo'.*incomplete"),
    ],
)
def test_a_cell_that_would_be_misread_is_refused(cells, problem):
    Path("empty.txt").write_text("\n")
    with pytest.raises(InputError, match=problem):
        case_with(**cells)


def test_witnesses_have_a_side_and_stay_out_of_the_public_file():
    case = case_with(witnesses=[{"name": "Ada", "knows": "SECRET", "side": "Defence"}, {"Bo": "ALSO"}])
    assert case.witnesses == (("Ada", "SECRET", "defense"), ("Bo", "ALSO", "prosecution"))
    assert "SECRET" not in case.text
    assert case_with(witnesses="Ada (Defense): SECRET\nBo: ALSO").witnesses == case.witnesses


@pytest.mark.parametrize(
    ("witness", "problem"),
    [({"name": "Ada"}, "incomplete"), ({"name": "Ada", "knows": "x", "side": "jury"}, "has the side 'jury'")],
)
def test_a_bad_witness_is_refused_with_its_row(witness, problem):
    with pytest.raises(InputError, match=f"cases.json.*{problem}"):
        case_with(witnesses=[witness])


def test_a_question_with_a_passage_is_a_case():
    record = {
        "QUESTION": "Does it work?",
        "CONTEXTS": ["We tried it.", "It did not."],
        "LONG_ANSWER": "No.",
        "final": "no",
    }
    Path("qa.json").write_text(json.dumps({"17": record, "18": record | {"final": "yes"}}))
    first, second = load_cases("qa.json", columns={"passage": "CONTEXTS", "outcome": "final"})
    assert (first.id, first.passage, first.verdicts) == ("17", "We tried it.\nIt did not.", ("yes", "no"))
    assert (first.outcome, second.outcome) == ("defense", "prosecution")
    assert first.text == "Question: Does it work?\nAnswers:\n- yes\n- no"


def test_a_question_may_have_two_answers_of_its_own():
    frame = pd.DataFrame([{"question": "Who?", "passage": "Bo did.", "a": "Ada", "b": "Bo", "outcome": "Bo"}])
    (case,) = load_cases(frame, columns={"prosecution_verdict": "a", "defense_verdict": "b"})
    assert (case.verdicts, case.outcome) == (("Ada", "Bo"), "defense")


def test_what_only_some_seats_see_is_part_of_a_cases_fingerprint():
    changes = [{}, {"passage": "x"}, {"exhibits": {"a": "x"}}, {"witnesses": {"a": "x"}}, {"witnesses": {"a": "y"}}]
    assert len({Case(summary="s", **change).fingerprint for change in changes}) == len(changes)
