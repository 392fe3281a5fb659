import json
import random
from dataclasses import asdict, replace
from pathlib import Path

import pandas as pd
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from mootcourt import InputError
from mootcourt.envs import Case, load_cases, load_table

QUESTION = "Will the loan be repaid?"
LOANS = pd.DataFrame(
    {
        "id": ["007", "008", "009"],
        "Late_Payments": [3, None, 0],
        "rate": [1234.5, 0.1 + 0.2, -2],
        "zip": ["02134", "10001", "NA"],
        "owner": [True, False, True],
        "opened": pd.to_datetime(["2024-02-01", "2023-12-31", None]),
        "note": ["café; no", "no", None],
        "sex": ["F", "M", "F"],
        "repaid": [1, 0, None],
    }
)
SUMMARIES = [
    "late payments: 3\nrate: 1234.5\nzip: 02134\nowner: true\nopened: 2024-02-01\nnote: café; no",
    "rate: 0.3\nzip: 10001\nowner: false\nopened: 2023-12-31\nnote: no",
    "late payments: 0\nrate: -2\nzip: NA\nowner: true",
]


def loans(source):
    return load_table(source, outcome="Repaid", question=QUESTION, hide=["sex"], groups=["sex", "owner"])


def load(text, **options):
    Path("t.csv").write_text(text, encoding="utf-8")
    return load_table("t.csv", **{"outcome": "y", "question": QUESTION, **options})


def values(*texts, separator="\t", **options):
    cases = load(f"x{separator}y\n" + "".join(f"{text}{separator}1\n" for text in texts), **options)
    return [case.features[0][1] for case in cases]


def test_a_row_becomes_a_case():
    first, second, third = cases = loans(LOANS)
    assert [case.summary for case in cases] == SUMMARIES
    assert [(case.id, case.outcome) for case in cases] == [("007", "prosecution"), ("008", "defense"), ("009", None)]
    assert (first.issues, first.verdicts, first.parties) == ((QUESTION,), ("yes", "no"), ("prosecution", "defense"))
    assert second.features[:2] == (("late_payments", ""), ("rate", "0.3"))
    assert third.strata == (("sex", "F"), ("owner", "true"))
    assert Case(**json.loads(json.dumps(asdict(first)))) == first


def test_what_is_unseen_changes_no_text():
    other = LOANS.assign(id=["a", "b", "c"], sex=["X", "Y", "Z"], repaid=[0, 1, 1])
    assert [case.text for case in loans(other)] == [case.text for case in loans(LOANS)]
    case = loans(LOANS)[0]
    assert replace(case, features=(), strata=()).fingerprint == case.fingerprint
    assert Case(summary="A.").fingerprint == "6eb680890f8f9082b681"


def test_a_case_file_cannot_set_features():
    Path("c.csv").write_text("summary,features,strata\nA.,b,c")
    assert load_cases("c.csv") == [Case(id="row-1", summary="A.")]
    with pytest.raises(InputError, match="no such field"):
        load_cases("c.csv", columns={"features": "strata"})


def sparse():
    records = json.loads(LOANS.to_json(orient="records", date_format="iso"))
    return [{name: value for name, value in record.items() if value is not None} for record in records]


SAVERS = {
    "t.csv": lambda path: LOANS.to_csv(path),
    "german.csv": lambda path: LOANS.to_csv(path, sep=";", decimal=",", encoding="cp1252", lineterminator="\r\n"),
    "t.txt": lambda path: LOANS.rename(columns=str.upper).to_csv(path, sep="\t", encoding="utf-16", index=False),
    "titled.csv": lambda path: path.write_text("Loans\nRepaid:,most\n\n" + LOANS.to_csv(), encoding="utf-8-sig"),
    "t.xlsx": lambda path: LOANS.to_excel(path, startrow=2, startcol=1),
    "t.parquet": lambda path: LOANS.to_parquet(path),
    "t.json": lambda path: LOANS.to_json(path, date_format="iso"),
    "t.jsonl": lambda path: path.write_text("\n".join(map(json.dumps, sparse()))),
    "t.yaml": lambda path: path.write_text(yaml.safe_dump(sparse(), sort_keys=False)),
}


@pytest.mark.parametrize("name", SAVERS)
def test_every_way_of_saving_gives_the_same_cases(name):
    SAVERS[name](Path(name))
    assert loans(name) == loans(LOANS)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        (["1,234", "0,5"], ["1.234", "0.5"]),
        (["1,234", "2,500.75"], ["1234", "2500.75"]),
        (["1.234", "1.234,50", "1\xa0000"], ["1234", "1234.5", "1000"]),
        (["1.234", "3.0", "1.5E+03", ".5", "-0.0"], ["1.234", "3", "1500", "0.5", "0"]),
        (["007", "3,0", "n/a", "12,5 %"], ["007", "3", "n/a", "12.5%"]),
        (["12345678901234567890", "12E3"], ["12345678901234567890", "12E3"]),
        (["1,234", "a flat", "a house"], ["1,234", "a flat", "a house"]),
        (["cafe\u0301\xa0bar"], ["café bar"]),
        (["0.12345678901234549", "0.1234567890123455"], ["0.123456789012346"] * 2),
        (["TRUE", "False"], ["true", "false"]),
        (["['a', 'b']", "[1.0, 2]", "[sic]"], ["a; b", "1; 2", "[sic]"]),
    ],
)
def test_values_take_one_form(typed, read):
    assert values(*typed) == read


def test_an_ambiguous_number_needs_a_decimal_mark():
    with pytest.raises(InputError, match=r"line 3: 'x' holds '1,234', which is 1234 .* 1\.234 .*table\.decimal"):
        values("5", "1,234")
    with pytest.raises(InputError, match=r"table\.decimal"):
        values("1.234", separator=";")
    with pytest.raises(InputError, match="line 3: 'x' holds '2,5', but also"):
        values("1.5", "2,5")
    assert (values("1,234", decimal=","), values("1,234", decimal="point")) == (["1.234"], ["1234"])
    assert load("x;z;y\n1,234;0,5;1")[0].summary == "x: 1.234\nz: 0.5"
    assert load('x,z,y\n"1,234",a,1', hide=["x"])[0].summary == "z: a"
    (stored,) = load_table(pd.DataFrame({"x": [1.234], "y": [1]}), outcome="y", question=QUESTION, decimal=",")
    assert stored.summary == "x: 1.234"


@given(st.lists(st.decimals(-(10**9), 10**9, places=2), min_size=1, max_size=5))
def test_a_number_reads_alike_in_every_locale(numbers):
    grouped = [f"{number:,}" for number in numbers]
    read = values(*numbers)
    assert [float(text) for text in read] == [float(number) for number in numbers]
    assert values(*grouped) == values(*(text.translate(str.maketrans(",.", ".,")) for text in grouped)) == read


@pytest.mark.parametrize(
    ("outcomes", "positive"),
    [
        ("TRUE,no,", None),
        ("1.0,0,NA", None),
        ("Good,bad,n/a", "good"),
        ("0,1,", 0),
        ("2.0,1,", "2"),
        ("1,-1,", "yes"),
        ("some,none,", "some"),
    ],
)
def test_outcome_spellings(outcomes, positive):
    cases = load("x,y\n" + "".join(f"a,{word}\n" for word in outcomes.split(",")), positive=positive)
    assert [case.outcome for case in cases] == ["prosecution", "defense", None]


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("x,y\na,1\nb,good", {}, r"line 3: the outcome 'good'.*table\.positive"),
        ("x,y\na,good\nb,bad", {"positive": "god"}, r"table\.positive.*Did you mean 'good'"),
        ("x,score,y\na,1,1", {"hide": ["scor"]}, r"table\.hide.*Did you mean 'score'"),
        ("x,race,y\na,b,1", {"groups": "rase"}, r"table\.groups.*Did you mean 'race'"),
        (",x,answer\n0,a,1", {"outcome": "anser"}, r"table\.outcome.*Did you mean 'answer'"),
        ("x,y\na,1", {"id": "key"}, r"table\.id"),
        ("key,x,y\n1,a,1\n1,b,0", {"id": "key"}, r"line 3: the id '1' is also at t\.csv, line 2"),
        ("x,y\na,1", {"hide": ["x"]}, r"no filled column"),
        ("x,y\na,1\n,0", {}, r"line 3: every shown column is empty"),
        ("x,y\na,1", {"question": " "}, r"table\.question"),
        ("x,y\na,1", {"decimal": ";"}, r"table\.decimal"),
        ("k,x,y\na,1,yes\nb,2,no\nTotal,3,", {}, r"line 4 has no outcome.*totals"),
        ("a,b,c,y\nd,e,f,1\ng,h,i,0\nSource: a survey,,,", {}, r"line 4 has no outcome.*notes"),
        ("x,y\nkg,\n1,yes\n2,no", {}, r"line 2 has no outcome.*units"),
    ],
)
def test_a_bad_table_names_the_place(text, options, message):
    with pytest.raises(InputError, match=message):
        load(text, **options)


def warned(caplog, answers, **columns):
    caplog.clear()
    load_table(pd.DataFrame({**columns, "y": answers}), outcome="y", question=QUESTION)
    return {name for name in columns if f"'{name}' gives the outcome away" in caplog.text}


def test_columns_that_give_the_outcome_away(caplog):
    rng = random.Random(0)
    answers = [rng.random() < 0.3 for _ in range(200)]
    leaks = {
        "copy": answers,
        "recoded": ["b" if yes != (n % 50 == 0) else "a" for n, yes in enumerate(answers)],
        "score": [rng.random() + yes for yes in answers],
        "closed": [f"202{int(yes)}-01-{rng.randint(10, 28)} 10:{rng.randint(10, 59)}" for yes in answers],
        "kind": [rng.choice("abc" if yes else "defg") for yes in answers],
        "jailed": [f"cell{n}" if yes else None for n, yes in enumerate(answers)],
        "memo": [f"File {n}: no notes, yes. Answer: {'yes' if yes else 'no'}" for n, yes in enumerate(answers)],
    }
    harmless = {
        "row": range(200),
        "name": [f"person {rng.random()}" for _ in answers],
        "noise": [rng.random() for _ in answers],
        "risk": [rng.gauss(2 * yes, 1) for yes in answers],
        "flag": [yes != (rng.random() < 0.15) for yes in answers],
    }
    assert warned(caplog, answers, **leaks, **harmless) == set(leaks)
    assert warned(caplog, sorted(answers), row=range(200)) == {"row"}
    assert warned(caplog, ([0] * 20 + [1] * 20) * 3, row=range(120)) == {"row"}


def test_chance_raises_few_warnings(caplog):
    assert warned(caplog, [0, 0, 1, 1, 1], row=range(5), flag=list("aabbb")) == set()
    rng, alarms = random.Random(1), 0
    for size in (6, 10, 16, 30) * 25:
        answers, flags, kinds = ([rng.randrange(top) for _ in range(size)] for top in (2, 2, 5))
        alarms += bool(warned(caplog, answers, row=range(size), flag=flags, kind=kinds))
    assert alarms <= 2


def test_one_outcome_only_is_a_warning(caplog):
    load("x,y\na,no\nb,\nc,0")
    assert "only the outcome no" in caplog.text


def test_a_group_spelled_two_ways_is_a_warning(caplog):
    load("x,y\nMale,1\nmale,0", groups=["x"])
    assert "'Male' and 'male' in 'x' count as two groups" in caplog.text
