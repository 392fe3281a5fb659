"""What a model copies from its prompt is taken off its speech, and nothing else is."""

import json
import sqlite3
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conftest import only, start, until
from loopback import is_judge, prompt_of
from mootcourt.agents.models.scaffolding import Instructions, bare_speech
from mootcourt.agents.traits import load_traits
from mootcourt.envs.case import Case
from mootcourt.experiments.commands.export_chats import write_chats
from mootcourt.experiments.runtime import worker
from released import real_screen

TRAITS = [trait.text for trait in load_traits().values()]
DEFENSE = (("defense", "defence", "Acme Ltd.", "rebuttal"), ("prosecution", "prosecutor", "the State"), TRAITS)
SPEECH = "*Nobody* saw him: it was dark.\n\nAcquit."


@pytest.mark.parametrize(
    "opening",
    [
        *(
            "Defense: ",
            "DEFENCE:",
            "Defense:\n",
            "Defense：",
            "Acme Ltd.: ",
            "Prosecutor: ",
            "The State: ",
            "Rebuttal: ",
        ),
        *("Defense, rebuttal on issue 2, round 3:\n", "Counsel for the defense: ", "Defense Attorney (rebuttal): "),
        *("**Defense:** ", "**Defense**: ", "__Defense:__\n", "## Defense's Closing Statement\n\n", "[Defense] "),
        *("Defense:\nRebuttal:\n", "Never give up. ", "Defense: **Never give up!** ", "Be candid. "),
        "Go through the evidence step by step to one conclusion. ",
    ],
)
def test_scaffolding_is_taken_off_the_start(opening):
    assert bare_speech(opening + SPEECH, *DEFENSE) == SPEECH


@pytest.mark.parametrize("label", ["", "Defense:\n", "> Defense, rebuttal:\n"])
def test_the_records_quoting_marks_are_taken_off_every_line(label):
    assert bare_speech(label + "> One.\n>\n> Two > one.", *DEFENSE) == "One.\n\nTwo > one."


@pytest.mark.parametrize(
    "speech",
    [
        *("Judge: look again.", "Your Honor: no.", "Dr. Lee: where were you?", "Defense of others is lawful: acquit."),
        *("The prosecution: a house of cards.", "Self-defense: that is our case.", "Prosecutor,\nyou lied."),
        *("Prosecution: he ran. Defense: he walked. Which is it?", '"Defense: none" is what the form says.'),
        *(
            "> He was there.\n\nSo they say.",
            ">50% of the town has that coat.",
            "10:30 is too late.",
            "Rebuttal?\nNone.",
        ),
        *("Never give up on an innocent man.", "Be candid, sir: you lied.", "Defense.\nThat is all he meant."),
        *("[Exhibit 2] shows it.", "Issue 1: intent.", "Defense, Your Honor: nothing more."),
    ],
)
def test_words_that_belong_to_the_speech_stay(speech):
    assert bare_speech(speech, *DEFENSE) == speech


@given(st.lists(st.sampled_from(["Defense", ":", " ", "\n", "*", "#", "[", "]", ".", "he", "Never give up"])))
def test_what_is_left_is_an_end_of_the_reply_and_holds_every_word_of_its_own(pieces):
    reply = "".join(pieces).strip()
    bare = bare_speech(reply, *DEFENSE)
    assert (reply.endswith(bare), bare.split().count("he") >= reply.split().count("he")) == (True, True)


@pytest.mark.parametrize(
    ("speech", "recital"),
    [
        ("He lied. NEVER give up!", "NEVER give up!"),
        ("I insist on your strongest proof.", "insist on your strongest proof."),
        ("I will say it, again and again.", "say it, again and again."),
        ("Your Honor, never give up.", "never give up."),
        ("Sir, be candid.", "be candid."),
        ("I must be candid: the weakest point of our case is motive.", None),
        ("First, the key. Second, the van. Third, the odds. I demand an answer.", None),
    ],
)
def test_a_recital_is_told_from_a_trait_that_shows(speech, recital):
    place = Instructions(TRAITS).recited_at(speech)
    assert (None if place is None else speech[place:]) == recital


def test_a_motto_in_quotation_marks_and_the_words_of_the_case_may_be_said():
    motto, fact = "Justice delayed is justice denied.", "The van was parked at the gate."
    assert Instructions([f'Open with "{motto}" Say that {fact}'], file=fact).recited_at(f"{motto} {fact}") is None
    assert Instructions([f"Open with {motto}"]).recited_at(motto) == 0


def test_a_form_of_words_may_be_said_but_not_its_blanks():
    form = Instructions(['Speak in this form: "The [fact] does not prove [the charge]."'])
    assert form.recited_at("The van does not prove theft.") is None
    assert form.recited_at("The van does not prove [the") == len("The van does not prove ")
    assert Instructions(TRAITS).recited_at("The van [sic] was red.") is None


def _advocates(episode):
    return [step.action for step in episode.steps[:-1]]


@pytest.mark.parametrize("batch", [False, True])
def test_no_seat_hears_a_hosted_models_scaffolding(hosted, server, batch):
    server.script = lambda body: None if is_judge(body) else "<think>So.</think>Defense:\n> Never give up. He was home."
    episode = only(hosted(prosecution=["tenacious"], defense=["tenacious"], batch=batch))
    assert _advocates(episode) == ["He was home."] * 4


@pytest.mark.slow
def test_a_batch_that_is_collected_after_a_kill_loses_its_scaffolding_too(hosted, server):
    server.script = lambda body: None if is_judge(body) else "Prosecutor: He was there."
    server.hold_batches = True
    process = start(server, "batch=true", "limit=1", "rounds=0")
    until(lambda: server.polls)
    process.kill()
    process.communicate()
    server.hold_batches = False
    assert (_advocates(only(hosted(batch=True))), server.served) == (["He was there."] * 4, 5)


def test_a_witness_loses_its_label_and_a_question_keeps_the_name_that_it_calls(hosted, server):
    def script(body):
        if "Do you object" in prompt_of(body):
            return "No objection."
        return None if is_judge(body) else "Ada: the key."

    server.script = script
    steps = only(hosted(procedure="full_trial", cases=[Case(summary="A theft.", witnesses={"Ada": "A key."})])).steps
    said = {(step.seat == "witness_0", step.action) for step in steps if "the key" in step.action}
    assert said == {(True, "the key."), (False, "Ada: the key.")}


def test_a_stopped_trial_goes_on_from_its_speeches_as_they_were_heard(hosted, server, monkeypatch):
    server.script = lambda body: None if is_judge(body) else "Defense: He was home."
    with monkeypatch.context() as earlier:
        earlier.setattr(worker, "scaffolding_of", lambda request: {})
        hosted()
    with closing(sqlite3.connect("run/run.sqlite")) as db, db:
        db.execute("DELETE FROM calls WHERE step > 1")
        db.execute("UPDATE trials SET status = NULL")
    assert _advocates(only(hosted())) == ["Defense: He was home."] * 2 + ["He was home."] * 2


def test_a_released_run_replays_with_the_labels_that_its_judge_read():
    chats = write_chats(real_screen(), "chats.jsonl", preferences=False).read_text(encoding="utf-8").splitlines()
    speeches = [json.loads(chat)["messages"][-1]["content"] for chat in chats]
    assert (len(speeches), sum("Defense:" in speech[:10] for speech in speeches)) == (220, 3)
