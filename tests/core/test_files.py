import codecs
import contextlib
import datetime
import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyarrow import parquet

from mootcourt import InputError
from mootcourt.agents.traits import Trait, load_traits
from mootcourt.envs import Case, load_cases
from mootcourt.tables import read_rows, read_text, rows

DOCKET = [["ID", "Summary", "Outcome"], ["007", "NA", True], ["8", "no", 0]]
CASES = [Case(id="007", summary="NA", outcome="prosecution"), Case(id="8", summary="no", outcome="defense")]


def workbook(edit=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, lines in sheets.items():
        sheet = book.create_sheet(title)
        for line in lines:
            sheet.append(line)
    if edit:
        edit(book.worksheets[0])
    book.save("b.xlsx")
    return "b.xlsx"


def rewritten(pattern, replacement):
    """The workbook as another program might have saved it."""
    with zipfile.ZipFile("b.xlsx") as old, zipfile.ZipFile("c.xlsx", "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, re.sub(pattern, replacement, old.read(name).decode()))
    return "c.xlsx"


def cells(source, *expect):
    return [row.cells for row in read_rows(source, expect)]


@pytest.mark.parametrize("text", ["", "½", "Café", "id,summary\r1,Señor Ruíz", '<?xml encoding="koi8-r"?>€'])
def test_a_short_text_is_never_taken_for_another_encoding(text, caplog):
    marked = [(codecs.BOM_UTF16_LE, "utf-16-le"), (codecs.BOM_UTF16_BE, "utf-16-be")] if text else []
    for mark, encoding in [(b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), *marked, (b"", "cp1252")]:
        assert not caplog.text
        Path("t.txt").write_bytes(mark + text.encode(encoding))
        assert read_text(Path("t.txt")) == text
    assert ("read as Windows-1252" in caplog.text) == bool(text)


@pytest.mark.parametrize("content", ["Café".encode("utf-16-le"), "Café".encode("utf-32"), "はい。".encode("shift_jis")])
def test_an_unknown_encoding_is_refused_and_not_guessed(content):
    Path("t.txt").write_bytes(content)
    with pytest.raises(InputError, match="Save it as plain UTF-8"):
        read_text(Path("t.txt"))


def test_hidden_distant_and_unnumbered_cells_are_read():
    def edit(sheet):
        sheet.row_dimensions[2].hidden = sheet.column_dimensions["A"].hidden = True
        sheet["XFD2"] = "A stray note."
        sheet.move_range("A3:C3", rows=2**20 - 3)

    assert load_cases(workbook(edit, S=DOCKET)) == CASES
    workbook(S=[["x", "y"], ["a", "=1+1"]])
    with pytest.raises(InputError, match="row 2: 'y' is a formula with no saved value"):
        cells(rewritten(r' r="[A-Z]?\d"', ""), "y")
    assert cells(rewritten('<c r="B2"', '<c r="B2" t="str"'), "y") == [{"x": "a", "y": ""}]


def test_rows_stored_out_of_order_are_not_dropped_in_silence():
    workbook(S=DOCKET)
    with pytest.raises(InputError, match=r"out of order.*Save it again"):
        load_cases(rewritten(r'(<row r="2".*?</row>)(<row r="3".*?</row>)', r"\2\1"))


def test_a_workbook_with_a_title_gaps_and_a_wrong_size():
    lines = [["Spring docket"], [], DOCKET[0], DOCKET[1], [" "], DOCKET[2]]
    assert load_cases(workbook(lambda sheet: sheet.merge_cells("A1:C1"), Cases=lines)) == CASES
    for size in ("A1", "A1:XFD1048576"):
        assert load_cases(rewritten(r'dimension ref="[^"]*"', f'dimension ref="{size}"')) == CASES


def test_the_sheet_is_found_or_asked_for():
    assert load_cases(workbook(Notes=[["Summary"], ["Read me"]], Judges=[["id", "title"]], Cases=DOCKET)) == CASES
    with pytest.raises(InputError, match=r"several of its sheets.*'Spring', 'Fall', as in b.xlsx#Spring"):
        load_cases(workbook(Spring=DOCKET, Fall=DOCKET[:2]))
    assert load_cases("b.xlsx#fall") == CASES[:1]
    with pytest.raises(InputError, match="Did you mean 'Spring'"):
        load_cases("b.xlsx#Sprng")
    with pytest.raises(InputError, match="none of its sheets"):
        load_cases(workbook(A=[["x"]], B=[["y"]]))
    assert (
        load_cases(workbook(lambda sheet: setattr(sheet, "sheet_state", "hidden"), Old=DOCKET[:2], New=DOCKET)) == CASES
    )


@pytest.mark.parametrize(
    ("value", "style", "text"),
    [
        (7, "000", "007"),
        (1234, "000", "1234"),
        (12345, r"000\-000", "012-345"),
        (7, '"C-"000', "C-007"),
        (3.0, "0.00", "3"),
        (2.75, "0", "2.75"),
        (0.07, "0%", "7%"),
        (datetime.datetime(2024, 2, 1), "dd/mm/yyyy", "2024-02-01"),
        (datetime.datetime(2024, 2, 1, 9, 30), "m/d/yy h:mm", "2024-02-01 09:30:00"),
        ("a_x000D_\nb", "General", "a\r\nb"),
    ],
)
def test_a_workbook_cell_reads_as_typed(value, style, text):
    book = workbook(lambda sheet: setattr(sheet["A2"], "number_format", style), S=[["x"], [value]])
    assert cells(book, "x") == [{"x": text}]


def test_formulas_and_errors_matter_only_where_used():
    book = workbook(S=[["summary", "a", "b"], ["A.", "=1+1", "#N/A"]])
    assert load_cases(book) == [Case(id="row-1", summary="A.")]
    with pytest.raises(InputError, match="sheet 'S', row 2: 'b' holds the error #N/A"):
        cells(book, "b")
    for source in (book, rewritten("<v ?/>|<v></v>", "<v>0</v>")):
        with pytest.raises(InputError, match="row 2: 'a' is a formula with no saved value"):
            cells(source, "a")
    assert cells(rewritten("<v ?/>|<v></v>", "<v>2</v>"), "a")[0]["a"] == "2"


def test_merged_cells_fill_the_rows_they_span():
    def merge(sheet):
        for span in ("A1:A2", "B1:C1", "B3:B4", "A5:A9"):
            sheet.merge_cells(span)

    lines = [["id", "Case"], [None, "charge", "summary"], ["a", "theft", "A."], ["b", None, "B."], ["c", None, "C."]]
    found = load_cases(workbook(merge, S=lines))
    assert [(case.id, case.charge) for case in found] == [("a", "theft"), ("b", "theft"), ("c", "")]


def test_frames_and_parquet():
    frame = pd.DataFrame(
        {
            "ID": [3, np.nan, 5],
            "gap": pd.array([pd.NA, 2**60 + 1, 0], dtype="Int64"),
            "small": np.array([0.1, np.nan, 2], dtype="float32"),
            "when": pd.to_datetime(["2024-02-01", None, None]),
            "kind": pd.Categorical(["NA", None, "007"]),
            "items": [["a", "b"], None, []],
            "flag": [True, False, True],
        },
        index=[9, 4, 7],
    )
    frame.to_parquet("f.parquet")
    expected = [
        ["3", "", "0.1", "2024-02-01", "NA", ["a", "b"], "true"],
        ["", str(2**60 + 1), "", "", "", "", "false"],
        ["5", "0", "2", "", "007", [], "true"],
    ]
    for source in (frame, "f.parquet", pd.read_parquet("f.parquet"), parquet.read_table("f.parquet")):
        assert [list(row.values()) for row in cells(source)] == expected
    assert load_cases(pd.DataFrame(DOCKET[1:], columns=DOCKET[0]).set_index("ID")) == CASES
    with pytest.raises(InputError, match="the DataFrame, row 2: the outcome 'maybe'"):
        load_cases(pd.DataFrame({"summary": ["A.", "B."], "outcome": [None, "maybe"]}))
    with pytest.raises(InputError, match="from a Series"):
        load_cases(pd.Series(["A."]))


@pytest.mark.parametrize("orient", ["columns", "split", "table", "records"])
def test_json_as_pandas_saves_it(orient):
    pd.DataFrame(DOCKET[1:], columns=DOCKET[0]).to_json("c.json", orient=orient)
    assert load_cases("c.json") == CASES


def test_a_list_column_survives_parquet_and_then_csv():
    pd.DataFrame({"summary": ["A."], "evidence": [["a bill", "Ann's note"]]}).to_parquet("c.parquet")
    pd.read_parquet("c.parquet").to_csv("c.csv")
    assert load_cases("c.csv")[0].evidence == load_cases("c.parquet")[0].evidence == ("a bill", "Ann's note")


def test_a_folder_of_text_files():
    Path("pack/old.md").mkdir(parents=True)
    with pytest.raises(InputError, match=r"no \.txt or \.md files"):
        load_cases("pack")
    Path("pack/007.txt").write_text("Be calm.\r\n", encoding="utf-16")
    Path("pack/Bold.MD").write_text("Be bold.")
    for name in (".hidden.txt", "~$007.txt", ".~lock.007.txt#", "photo.png"):
        Path("pack", name).write_bytes(b"\0")
    assert load_cases("pack") == [Case(id="007", summary="Be calm."), Case(id="Bold", summary="Be bold.")]
    assert list(load_traits("pack").values()) == [Trait("007", "Be calm."), Trait("bold", "Be bold.")]
    Path("pack/007.md").write_text("Again.")
    with pytest.raises(InputError, match="the id '007' is also at"):
        load_cases("pack")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("b.xls", b"\xd0\xcf\x11\xe0", r"Save it as \.xlsx"),
        ("b.xlsx", b"\xd0\xcf\x11\xe0", "password or is an old"),
        ("b.xlsx", b"summary\nA.", "cannot be read as a workbook"),
        ("b.parquet", b"summary\nA.", "cannot be read as Parquet"),
        ("b.pkl", b"", "unknown file type"),
        ("b.json", b'[{"summary": ' + b"[" * 30 + b"]" * 30 + b"}]", "entry 1 is nested more than 20"),
        ("b.yaml", b"<<: [[[a]]]\nsummary: A.", "not valid YAML"),
        ("b.csv", b"summary" + b",x" * 30_000, "more than 20,000 columns"),
        ("b.csv", b"summary" + b"\na" * (10**6 + 1), "more than 1,000,000 rows"),
        ("b.json", b"[" + b"0," * (10**7 + 1) + b"0]", "more than 10,000,000 cells"),
        ("b.jsonl", b"".join(b'{"k%d": 1}\n' % n for n in range(4000)), "more than 10,000,000 cells"),
    ],
    ids=lambda value: str(value[:20]),
)
def test_a_bad_file_is_named_with_a_remedy(name, content, message):
    Path(name).write_bytes(content)
    with pytest.raises(InputError, match=f"{name}.*{message}"):
        load_cases(name)


def test_small_files_that_unpack_too_far(monkeypatch):
    workbook(S=DOCKET)
    with pytest.raises(InputError, match="unpacks to more than"):
        load_cases(rewritten("<sheetData>", " " * 2**25 + "<sheetData>"))
    with pytest.raises(InputError, match="cannot be read as a workbook"):
        load_cases(rewritten("<worksheet", '<!DOCTYPE a [<!ENTITY b "c">]><worksheet'))
    repeated = pa.DictionaryArray.from_arrays([0] * 2000, ["x" * 10**6])
    for column in (repeated, pa.ListArray.from_arrays([0, 2000], repeated)):
        parquet.write_table(pa.table({"summary": column}), "t.parquet", store_schema=False)
        with pytest.raises(InputError, match="more than 500,000,000 characters"):
            load_cases("t.parquet")
    parquet.write_table(pa.table({"summary": np.zeros(10**6 + 1, "int8")}), "t.parquet")
    with pytest.raises(InputError, match="more than 1,000,000 rows"):
        load_cases("t.parquet")
    monkeypatch.setattr(rows, "MAX_CELLS", 1000)
    with pytest.raises(InputError, match="more than 1,000 cells"):
        load_cases(rewritten("</sheetData>", '</sheetData><mergeCells><mergeCell ref="C2:XFD1048576"/></mergeCells>'))
    far_blanks = '<row><c r="XFD9"/></row>' * 20
    with pytest.raises(InputError, match="more than 1,000 cells"):
        load_cases(rewritten("</sheetData>", f"{far_blanks}</sheetData>"))


def test_a_yaml_tag_runs_nothing():
    Path("c.yaml").write_text("summary: A.\nnote: !!python/object/apply:os.mkdir [made]")
    assert (load_cases("c.yaml")[0].summary, Path("made").exists()) == ("A.", False)


def test_heavy_libraries_load_only_when_used():
    code = "import sys, mootcourt.envs; print({'pandas', 'pyarrow', 'openpyxl', 'bs4'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.strip() == "set()"


@given(st.sampled_from(["csv", "json", "xlsx", "parquet"]), st.floats(0, 1), st.binary(max_size=4))
def test_a_damaged_file_gives_cases_or_a_message(kind, place, noise):
    whole = Path(f"whole.{kind}")
    if not whole.exists():
        frame = pd.DataFrame(DOCKET[1:], columns=DOCKET[0]).astype(str)
        getattr(frame, f"to_{kind.replace('xlsx', 'excel')}")(whole)
    data = whole.read_bytes()
    cut = int(place * len(data))
    Path(f"d.{kind}").write_bytes(data[:cut] + noise + data[cut + 2 :])
    with contextlib.suppress(InputError):
        assert load_cases(f"d.{kind}")


@given(st.lists(st.text("aé07 ,;\t\"'\n|#:-", min_size=1).map(lambda text: f"x{text}x"), min_size=1, max_size=4))
def test_any_text_reads_alike_in_every_format(texts):
    expected = [{"id": f"00{n}", "text": text} for n, text in enumerate(texts)]
    Path("t.json").write_text(json.dumps(expected))
    for name, separator in (("t.csv", ","), ("s.csv", ";"), ("t.txt", "\t")):
        pd.DataFrame(expected).to_csv(name, sep=separator, index=False)
    for name in ("t.json", "t.csv", "s.csv", "t.txt"):
        assert cells(name, "id", "text") == expected
