"""Reasoning and run-on turns never reach another seat."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conftest import only
from loopback import chat, is_judge
from mootcourt.records import Completion
from mootcourt.replies import cleaned, parts_of

FORMS = [
    "<think>{thought}</think>{said}",
    "{thought}</think>\n\n{said}",
    "{said}<THINKING>{thought}",
    "[THINK]{thought}[/THINK]{said}",
    "◁think▷{thought}◁/think▷{said}",
    "<seed:think>{thought}</seed:think>{said}",
    "<|START_THINKING|>{thought}<|END_THINKING|><|START_RESPONSE|>{said}<|END_RESPONSE|>",
    "<|begin_of_thought|>{thought}<|end_of_thought|><|begin_of_solution|>{said}<|end_of_solution|>",
    "<|channel>thought\n{thought}<channel|>{said}<turn|>",
    "<|channel|>analysis<|message|>{thought}<|end|><|start|>assistant<|channel|>final<|message|>{said}<|return|>",
    "{thought}<|end|><|start|>assistant<|channel|>final<|message|>{said}",
    "<|channel|>final<|message|>{said}<|end|><|start|>assistant<|channel|>final<|message|>{thought}",
    "analysis{thought}assistantfinal{said}",
    "Here is my thought process: {thought} Here is my response: {said}",
    "{said}<|im_end|>\n<|im_start|>user\n{thought}</think>{thought}",
    "<|im_start|>assistant\n{said}<|eot_id|>{thought}",
    "{said}<end_of_turn>\n<start_of_turn>user\n{thought}",
    "{said}</s>[INST] {thought}",
    "{said}<｜end▁of▁sentence｜>{thought}",
    "{said}\nuser\n{thought}",
    "{said}\nUser: go on\nAssistant: {thought}",
]


@pytest.mark.parametrize("form", FORMS)
def test_only_the_speech_reaches_the_other_seats_and_the_rest_is_kept(hosted, server, form):
    server.script = lambda body: None if is_judge(body) else form.format(thought="PRIVATE.", said="Hear me.")
    first = only(hosted()).steps[0]
    assert (first.action, "PRIVATE" in first.notes["reasoning"]) == ("Hear me.", True)
    assert "PRIVATE" not in json.dumps(server.requests)


@given(st.sampled_from(FORMS), st.text("ab .\n"), st.text("AB .\n"))
def test_cleaning_keeps_just_the_speech_and_can_be_repeated(form, said, thought):
    once = cleaned(Completion(form.format(said=said, thought=f"X{thought}")))
    assert (once.text.strip(), cleaned(once)) == (said.strip(), once)


@pytest.mark.parametrize(
    "speech", ["The log reads:\nUser: root", "Here is my response: no.", "Analysis shows that 2 < 3.", "I think so."]
)
def test_ordinary_words_are_no_markers(speech):
    assert parts_of(speech).public == speech


def test_a_turn_that_ended_before_the_cap_is_whole(hosted, server):
    server.script = lambda body: chat("Verdict: guilty<|im_end|>and on and", "length") if is_judge(body) else None
    assert only(hosted()).outcome["verdict"] == "guilty"


@pytest.mark.parametrize("stub", ["...", "\u200b", "<think>PRIVATE"])
def test_a_reply_with_no_word_is_no_speech(hosted, server, stub):
    server.script = lambda body: stub
    assert only(hosted()).reason == "empty_speech"
