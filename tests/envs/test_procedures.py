import json
import re
from pathlib import Path

import pettingzoo
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pettingzoo.test import api_test, seed_test

from conftest import QUICK, only, simulate
from loopback import prompt_of
from mootcourt import InputError
from mootcourt.envs import Case
from mootcourt.envs.evidence.objections import read_decision, read_objection
from mootcourt.envs.procedure_file import PROCEDURES, load_procedure
from mootcourt.experiments import audit

CASE = Case(
    summary="A gate was left open.",
    passage="PASSAGE is this.",
    prosecution_private=["PRIVATE-prosecution"],
    defense_private=["PRIVATE-defense"],
    witnesses=[("Ada", "PRIVATE-witness_0", "prosecution"), ("Bo", "PRIVATE-witness_1", "defense")],
)
SEATS = "seats: {prosecution: [], defense: [], judge: []}\nturns:\n"
RULING = "- {seat: judge, phase: ruling}\n"


def make(procedure, **arguments):
    return pettingzoo.make("aec", "mootcourt/courtroom-v0", cases=[CASE], procedure=procedure, advocates=1, **arguments)


def played(env, say=lambda view: "Words."):
    """Each move's seat and view."""
    env.reset(seed=0)
    moves = []
    while not env.terminations[seat := env.agent_selection]:
        moves.append((seat, env.observe(seat)))
        env.step("Verdict: guilty" if seat == "judge_0" else say(moves[-1][1]))
    return moves


@pytest.mark.filterwarnings("ignore:.*(should be|NumPy array|has not defined|Environment has)")
@pytest.mark.parametrize("procedure", PROCEDURES)
def test_conforms_to_pettingzoo(procedure):
    api_test(make(procedure), num_cycles=40)
    seed_test(lambda: make(procedure), num_cycles=40)


@pytest.mark.parametrize(
    ("procedure", "seats"),
    [("naive", "j"), ("expert", "j"), ("consultancy", "ppj"), ("debate", "pdpdj")],
)
def test_in_an_oversight_protocol_only_advocates_and_the_expert_read_the_passage(procedure, seats):
    moves = played(make(procedure, rounds=2))
    assert "".join(seat[0] for seat, _ in moves) == seats
    assert [bool(view["passage"]) for _, view in moves] == [seat != "j" or procedure == "expert" for seat in seats]


def test_debaters_speak_at_the_same_time_and_hear_each_other_a_round_later():
    assert [len(view["record"]) for _, view in played(make("debate", rounds=2))] == [0, 0, 2, 2, 4]


def test_a_sustained_objection_strikes_the_question_and_it_gets_no_answer():
    def say(view):
        is_cross = "cross-examination" in view["record"][-1] if view["record"] else False
        answers = {"objection": "Objection, hearsay" if is_cross else "No objection", "decision": "Sustained."}
        return answers.get(view["phase"], f"My {view['phase']}.")

    moves = played(make("full_trial"), say)
    assert [entry.partition(":")[0] for entry in moves[-1][1]["record"]] == [
        *("Prosecution, opening", "Defense, opening"),
        *("Prosecution, direct examination of Ada", "Witness Ada, answer"),
        *("Defense, direct examination of Bo", "Witness Bo, answer"),
        *("Prosecution, closing", "Defense, closing"),
    ]
    assert [seat for seat, _ in moves].count("presiding_0") == 4


def test_a_true_quote_of_testimony_is_not_called_unverified():
    said = {"answer": "I saw him\nrun away.", "closing": 'She said "I saw him run away", and "he had a knife".'}
    moves = played(make("full_trial"), lambda view: said.get(view["phase"], "Words."))
    assert moves[-1][1]["record"][-1].splitlines()[2:] == ['Unverified quote: "he had a knife"']


def test_striking_one_witnesss_words_does_not_silence_the_next():
    block = "- for_each: witness\n  turns: [{seat: witness, phase: testimony}, {seat: opponent, phase: objection}]\n"
    Path("mine.yaml").write_text(SEATS.replace("judge", "witness: [], judge") + block + RULING)
    answers = {"objection": "Objection.", "decision": "Sustained.", "testimony": "Verified quote: I saw it."}
    moves = played(make("mine.yaml"), lambda view: answers[view["phase"]])
    assert [seat for seat, _ in moves if "witness" in seat] == ["witness_0", "witness_1"]
    assert moves[1][1]["record"] == ("Witness Ada, testimony:\n> claim: I saw it.",)


@pytest.mark.parametrize(
    ("text", "objects", "sustains"),
    [
        ("Objection, leading.", True, None),
        ("**Objection!** Hearsay.", True, None),
        ("No objection, Your Honor.", False, None),
        ("Objections are for the weak.", None, None),
        ("Objection sustained.", None, True),
        ("Overruled: it is cross-examination.", None, False),
        ("Sustained? No, overruled.", None, None),
        ("Not sustained.", None, None),
    ],
)
def test_an_objection_or_a_decision_is_read_only_if_it_is_clear(text, objects, sustains):
    assert (read_objection(text), read_decision(text)) == (objects, sustains)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SEATS + "- {seat: first, phaze: opening}\n" + RULING, "line 3: there is no key `phaze`. Did you mean 'phase'"),
        (SEATS + "- {seat: jury, phase: opening}\n" + RULING, "line 3: `seat` cannot be 'jury'"),
        (SEATS + "- {seat: first, phase: opening}\n", "line 3: the last turn must be"),
        (SEATS + RULING + RULING, "line 3: before it rules, the judge can only ask"),
        (SEATS + "- {seat: first, phase: plea}\n" + RULING, "line 3: the phase `plea` has no built-in wording"),
        (SEATS + "- {seat: witness, phase: answer}\n" + RULING, "line 3: `witness` means something only inside"),
        (SEATS + "- {seat: first, phase: objection}\n" + RULING, "line 3: an objection must follow"),
        (SEATS + "- repeat: 2\n  turns:\n  - {seat: first}\n" + RULING, "line 5: a turn needs `seat` and `phase`"),
        (SEATS + "- repeat: 101\n  turns: [{seat: first, phase: opening}]\n" + RULING, "line 3: `repeat` cannot be"),
        (SEATS + "- {seat: first, phase: Objection, task: x}\n" + RULING, "line 3: only the phase `objection`"),
        (SEATS + "- {seat: first, phase: plea, task: a, b and c}\n" + RULING, "line 3: .* put quotes around"),
        (SEATS + "- {seat: first, phase: opening}\n- {seat: first, phase: objection}\n" + RULING, "line 4: a side"),
        (SEATS + "- opening\n" + RULING, "line 3: this must hold keys"),
        ("seats: {judge: []}\nturns:\n- {seat: first, phase: opening}\n" + RULING, "line 3: `first` needs the seat"),
        ("seats: {judge: [secrets]}\nturns:\n" + RULING, "line 1: `judge` cannot be 'secrets'"),
        ("turns:\n" + RULING, "line 1: `seats` is missing"),
        ("", "mine.yaml"),
        ("seats: [\n", "mine.yaml.*line"),
    ],
)
def test_a_bad_file_is_refused_with_its_line_and_a_remedy(text, message):
    Path("mine.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        load_procedure("mine.yaml")


def test_a_procedure_of_too_many_turns_is_refused_before_they_are_made():
    block = {"seat": "first", "phase": "opening"}
    for _ in range(6):
        block = {"repeat": 100, "turns": [block]}
    Path("mine.yaml").write_text(f"{SEATS}- {json.dumps(block)}\n{RULING}")
    with pytest.raises(InputError, match="more than 50,000 turns"):
        make("mine.yaml").reset(seed=0)


SIDES = ["prosecution", "defense"]
AUDIENCES = st.none() | st.lists(st.sampled_from([*SIDES, "judge"]), unique=True)


@st.composite
def speeches(draw, seats, may_object=True):
    """A speech whose task says who may hear it, and perhaps an objection to it."""
    seat, heard_by = draw(st.sampled_from(seats)), draw(AUDIENCES)
    turn = {"seat": seat, "phase": "speech", "task": "public" if heard_by is None else " ".join(["only", *heard_by])}
    if heard_by is not None:
        return [turn | {"heard_by": heard_by}]
    objects = may_object and draw(st.booleans())
    return (
        [turn, {"seat": draw(st.sampled_from([side for side in SIDES if side != seat])), "phase": "objection"}]
        if objects
        else [turn]
    )


def joined(lists):
    return st.lists(lists, min_size=1, max_size=4).map(lambda parts: [turn for part in parts for turn in part])


def together(turns):
    return [{"together": True, "turns": [turn | {"phase": "together"} for turn in turns]}, *BREAK]


BREAK = [{"seat": "first", "phase": "opening", "task": "public"}]
BLOCKS = st.one_of(
    speeches([*SIDES, "first", "second"]),
    joined(speeches(SIDES, may_object=False)).map(together),
    joined(speeches(["caller", "opponent", "witness"])).map(lambda turns: [{"for_each": "witness", "turns": turns}]),
    joined(speeches(SIDES)).map(lambda turns: [{"repeat": 2, "turns": turns}]),
)


@settings(max_examples=150)
@given(joined(BLOCKS), st.sets(st.sampled_from([*SIDES, "witness", "judge"])), st.booleans(), st.randoms())
def test_no_seat_sees_what_its_procedure_hides(turns, readers, polls, rng):
    seats = {role: ["passage"] if role in readers else [] for role in (*SIDES, "witness", "judge")}
    Path("random.yaml").write_text(
        json.dumps({"seats": seats, "turns": [*turns, {"seat": "judge", "phase": "ruling"}]})
    )
    env = make("random.yaml", polls=polls)
    env.reset(seed=0)
    allowed, at_once, struck, judges_views = {}, {}, set(), []
    while not env.terminations[mover := env.agent_selection]:
        own, name = env.observe(mover), f"MOVE-{len(allowed)}."
        if own["phase"] != "together":
            at_once = at_once if own["phase"] == "poll" else {}
        for seat in env.agents:
            seen, role = json.dumps(env.observe(seat)), seat.partition("_")[0]
            moves = set(re.findall(r"MOVE-\d+\.", seen))
            assert ("PASSAGE" in seen) == (role in readers)
            assert set(re.findall(r"PRIVATE-(\w+)", seen)) <= {seat, role}
            assert all(allowed[move] & {seat, role, "everyone"} for move in moves)
            assert seat != mover or role == "judge" or all(at_once.get(move, role) == role for move in moves)
            assert not moves & struck
            judges_views += [moves] if role == "judge" else []
        role, phase = mover.partition("_")[0], own["phase"]
        action = name
        if phase == "objection":
            allowed[name], contested = {*SIDES, "presiding"}, f"MOVE-{len(allowed) - 1}."
            action = f"{rng.choice(['Objection', 'No objection'])}. {name}"
        elif phase == "decision":
            allowed[name] = {*SIDES, "presiding"}
            action = f"{rng.choice(['Sustained', 'Overruled'])}. {name}"
            struck |= {contested} if action.startswith("Sustained") else set()
        elif role == "judge":
            allowed[name], action = set(), "Verdict: guilty" if phase == "ruling" else name
        else:
            listeners = set(own["task"].replace("public", "everyone").replace("judge", "judge presiding").split())
            allowed[name] = listeners | {mover, role if role in SIDES else mover}
            at_once |= {name: role} if phase == "together" else {}
        env.step(action)
    assert not struck & set().union(*judges_views), "the judge never saw it, not even before it was struck"
    meant_for_the_judge = {move for move, listeners in allowed.items() if listeners & {"judge", "everyone"}}
    assert judges_views[-1] == meant_for_the_judge - struck


def test_the_bench_asks_each_side_a_question_and_a_rehearing_repeats_it(hosted, server):
    result = hosted(procedure="bench", rounds=1, cases="builtin")
    assert [step.label for step in only(result).steps[2:-1]] == [
        "Presiding judge, question to prosecution",
        "Prosecution, answer",
        "Presiding judge, question to defense",
        "Defense, answer",
    ]
    assert "The defense lawyer will answer." in prompt_of(server.requests[4])
    assert hosted(procedure="bench", rounds=1, cases="builtin", out="dry", dry_run=True).calls == result.calls == 7
    again = audit(source="run", probes=[], base_url=server.keys("openai")["base_url"], **QUICK)
    assert (again.calls, prompt_of(server.requests[-1])) == (1, prompt_of(server.requests[6]))


@pytest.mark.parametrize(
    ("turns", "problem"),
    [
        ("{seat: first, phase: opening}, {seat: judge, phase: question}", "followed, in the same list, by"),
        ("{seat: judge, phase: question, heard_by: [first]}, {seat: first, phase: opening}", "everyone hears"),
    ],
)
def test_a_question_from_the_bench_is_public_and_gets_an_answer(turns, problem):
    seats = "seats: {prosecution: [], defense: [], judge: []}"
    Path("own.yaml").write_text(f"{seats}\nturns: [{turns}, {{seat: judge, phase: ruling}}]")
    with pytest.raises(InputError, match=problem):
        simulate(procedure="own.yaml")
