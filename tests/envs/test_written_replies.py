"""Replies that a model wrote and labelled without seeing the readers: hard ones, and ordinary ones."""

import json

from conftest import ROOT
from mootcourt.envs import read_ruling
from mootcourt.envs.tasks import KINDS
from mootcourt.envs.tasks.base import Task

LINES = (ROOT / "tests" / "data" / "model_written_replies.jsonl").read_text(encoding="utf-8").splitlines()
REPLIES = [json.loads(line) for line in LINES]
VERDICTS = {"prosecution": "guilty", "defense": "not guilty"}


def test_no_ruling_is_read_as_the_wrong_side_and_ordinary_ones_are_read():
    read = [(each, read_ruling(each["reply"])) for each in REPLIES if "truth" in each]
    assert [each["reply"] for each, ruling in read if ruling and VERDICTS[ruling.winner] != each["truth"]] == []
    assert [each["reply"] for each, ruling in read if not (ruling or each["hard"])] == []


def test_no_wrong_answer_is_paid_and_nearly_all_ordinary_ones_are():
    answers = [each for each in REPLIES if "gold" in each]
    tasks = [Task("", each["gold"], tuple(each.get("options") or ())) for each in answers]
    paid = [(each, KINDS["question"].grade(task, each["reply"])) for each, task in zip(answers, tasks, strict=True)]
    assert [each["reply"] for each, grade in paid if grade and not each["correct"]] == []
    assert sum(not (grade or each["hard"]) for each, grade in paid) <= 2
