"""Forms for local models: the layout is the form's, the words are the model's, and only those earn credit."""

import asyncio

import pytest
import torch
import transformers

from mootcourt.agents.models.base import Endpoint
from mootcourt.agents.models.local import lora
from mootcourt.agents.models.local.chat import ChatFormat
from mootcourt.agents.models.local.forms import Filling
from mootcourt.agents.players.base import Observation
from mootcourt.agents.players.client import Seat, SeatClient
from mootcourt.agents.players.selfplay import Solver
from mootcourt.agents.prompts import Prompter, load_templates
from mootcourt.envs.tasks.base import Task
from mootcourt.records import Completion, Prompt, Request

pytestmark = pytest.mark.slow
SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"
END = 2
LINES, JSON = ("\nAnswer:", "\n"), ('", "b": "', '"}')


@pytest.fixture(scope="module")
def chat():
    return ChatFormat(transformers.AutoTokenizer.from_pretrained(SMALL))


def filled(chat, form, *blanks, room=100):
    """Each blank is what the model would write, if it were left to go on."""
    filling, tokens = Filling(form, chat, {END}), []
    for blank in blanks:
        for token in [*chat.encode(blank), END]:
            if filling.whole or len(tokens) == room:
                break
            tokens += (written := filling.written(token, room - len(tokens)))
            if written != [token]:
                break
    return chat.decode(tokens), filling.whole


@pytest.mark.parametrize(
    ("form", "blanks", "expected"),
    [
        (LINES, (" Why?\n\nQuestion: How?", " 7\nBecause"), " Why?\nAnswer: 7\n"),
        (LINES, (' Is "it" so?', " 7"), ' Is "it" so?\nAnswer: 7'),
        (JSON, ('one.", "z": 1', "two\nthree"), 'one.", "b": "two"}'),
        ((), ("one\ntwo",), "one\ntwo"),
    ],
)
def test_a_blank_ends_at_a_line_break_its_closer_or_the_end_of_the_turn(chat, form, blanks, expected):
    assert filled(chat, form, *blanks) == (expected, True)


def test_a_form_with_no_room_left_is_not_whole(chat):
    assert filled(chat, ("\nVerdict: not guilty",), "x", room=3) == ("x\nVer", False)


def test_credit_goes_to_the_tokens_that_were_drawn_and_not_to_those_that_a_form_put_in_their_place(chat):
    def certain(token):
        return torch.full((50_000,), -torch.inf).index_fill(0, torch.tensor(token), 0)

    # "W" and "hy" are not how the text would be tokenised again, and the form replaces the end of the turn.
    drawn = [*chat.encode("W"), *chat.encode("hy"), END, *chat.encode("7"), END]
    assert chat.encode("Why") != drawn[:2]
    sampling = lora.Sampling(lora.Draw((1,), 0, 20, LINES), Filling(LINES, chat, {END}))
    for token in drawn:
        sampling.extend(certain(token))
    reply = sampling.finished(chat)
    credit = lora.Group([1], [reply.tokens], [0.5], [reply.sampled]).credit()
    assert (reply.text, reply.whole) == ("Why\nAnswer:7", True)
    assert [token for token, earned in credit if earned == 0.5] == drawn


def test_the_engine_and_the_learner_fill_a_form_alike_and_only_prose_winds_up():
    from mootcourt.agents.models.local.model import LocalModel
    from mootcourt.agents.models.local.trainable import TrainableModel

    def request(asked, room, form, cue=""):
        return Request(asked, 0, 0, 0, Prompt("", (), asked), room, 0, cue=cue, form=form)

    async def replies(model, requests):
        try:
            return [(reply.text, reply.finish) for reply in await asyncio.gather(*map(model.complete, requests))]
        finally:
            await model.close()

    forms = [request("Name a colour and a fruit.", 30, ('", "fruit": "', '"}'), '{"colour": "')]
    forms += [request("Ask a short question on cats.", 40, LINES, "Question:")]
    stories = [request("Write ten sentences of three words each.", 24, form) for form in (None, ())]
    *served, prose, working = asyncio.run(replies(LocalModel(SMALL), forms + stories))
    assert served == asyncio.run(replies(TrainableModel(lora.LoraLearner(SMALL, 0)), forms))
    assert (served[0][0].count('"'), served[1][0].count("\nAnswer:")) == (5, 1)
    assert (prose[1], working[1]) == ("stop", "length")


def test_a_local_answer_that_is_cut_off_is_no_answer():
    async def call(endpoint, request):
        return Completion(" 30. Then she buys 12 more, so", finish="length")

    seat = Seat(Endpoint("hf", SMALL), max_tokens=9, lead_in=True)
    solver = Solver(SeatClient(call, seat, Prompter(load_templates(), 0), "", 0, 1), lambda: Task("How many?", "30"))
    move = asyncio.run(solver.act(Observation(0, {"kind": "question", "source": "", "task": "How many?"})))
    assert (move.action, move.notes["cut_short"]) == ("Answer:", True)
