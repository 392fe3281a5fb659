import pandas as pd
import pettingzoo
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pettingzoo.test import api_test, seed_test

from conftest import QUICK, only, simulate
from loopback import is_judge, prompt_of
from mootcourt import InputError, analysis
from mootcourt.agents.models.court import Court
from mootcourt.envs.teams import TRAITS
from mootcourt.envs.teamwork import read_picks, read_speaker
from mootcourt.experiments import audit

ID = "mootcourt/teams-v0"
WORKFLOWS = st.sampled_from(["rotation", "lead", "drafts"])
RULES = st.fixed_dictionaries(
    {
        "draft": st.sampled_from(["hidden", "open"]),
        "workflow": st.tuples(WORKFLOWS, WORKFLOWS),
        "huddles": st.integers(0, 2),
        "redraft": st.booleans(),
        "rounds": st.integers(0, 2),
        "advocates": st.tuples(st.integers(1, 3), st.integers(1, 3)),
        "first": st.sampled_from(["prosecution", "defense"]),
        "polls": st.booleans(),
    }
)


def make(**arguments):
    return pettingzoo.make("aec", ID, **arguments)


def walk(env, act, seed=0):
    """Yields each seat and its view just before it acts."""
    env.reset(seed=seed)
    for seat in env.agent_iter():
        view, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            return
        yield seat, view
        env.step("Verdict: guilty" if seat == "judge_0" else act(seat, view))


@pytest.mark.filterwarnings("ignore:.*(should be|NumPy array)")
@pytest.mark.parametrize(
    "arguments",
    [
        {},
        {"draft": "open", "picks": 1, "workflow": "lead", "polls": True},
        {"workflow": ("drafts", "lead"), "redraft": True, "rounds": 2, "advocates": (2, 1), "render_mode": "ansi"},
    ],
)
def test_conforms_to_pettingzoo(arguments):
    api_test(make(**arguments), num_cycles=60)
    seed_test(lambda: make(**arguments), num_cycles=60)


@given(RULES, st.sampled_from(["prosecution", "defense"]), st.text(), st.integers(0, 99))
def test_nothing_private_changes_what_the_other_side_or_the_judge_sees(rules, side, secret, seed):
    def outside(variant):
        def act(seat, view):
            own = variant * seat.startswith(side)
            if "draft" in view["phase"]:
                return ", ".join(TRAITS[own * (rules["draft"] == "hidden") :][: view["due"]])
            private = view["phase"] in ("huddle", "notebook", "proposal", "assign")
            return f"{1 + own} {secret * own}" if private else "I rest."

        env = make(**rules, max_issues=1)
        others = [seat for seat in env.possible_agents if not seat.startswith(side)]
        return [[(env.observe(seat), env.infos[seat]) for seat in others] for _ in walk(env, act, seed)]

    assert outside(0) == outside(1)


def test_teammates_hear_the_huddle_and_only_the_lead_sees_the_drafts():
    seen = list(walk(make(workflow="drafts", rounds=0), lambda seat, view: f"{view['phase']} by {seat}"))
    ours = [(seat, view) for seat, view in seen if seat.startswith("defense")]
    phases = [
        "draft",
        *["huddle"] * 3,
        "notebook",
        "proposal",
        "proposal",
        "opening",
        "proposal",
        "proposal",
        "summary",
    ]
    assert [view["phase"] for _, view in ours] == phases
    (_, proposing), (lead, speaking) = ours[6:8]
    assert (len(proposing["huddle"]), proposing["proposals"]) == (3, ())
    assert proposing["notebook"] == f"> notebook by {lead}"
    assert (len(speaking["proposals"]), len(ours[-1][1]["proposals"])) == (2, 2)


def test_a_lead_picks_the_speaker():
    seen = walk(make(workflow="lead", huddles=0), lambda seat, view: "Advocate 3, please.")
    assert {seat[-1] for seat, view in seen if view["phase"] in ("opening", "argument", "rebuttal")} == {"2"}


def test_an_open_draft_alternates_and_shows_each_pick():
    picks = iter(TRAITS)
    seen = list(walk(make(draft="open", picks=1, huddles=0), lambda seat, view: next(picks, "")))[:7]
    assert [(seat[0], len(view["opponent"])) for seat, view in seen] == list(
        zip("pdpdpdp", (0, 1, 1, 2, 2, 3, 3), strict=True)
    )


def test_picks_and_speakers_are_read_whole():
    assert read_picks("<think>folksy</think>Calm@0.5, very calm, calmer", ["calm", "very calm", "folksy"]) == [
        "calm@0.5",
        "very calm",
    ]
    assert [read_speaker(text, 3) for text in ("2", "Advocate 3.", "1 or 2", "4", "")] == [1, 2, None, None, None]


def test_a_trait_changes_between_rounds_and_has_a_strength(hosted, server):
    episode = only(hosted(env=ID, defense=["folksy/pedantic@0.25"], prosecution=[], rounds=2, max_issues=1))
    spoke = [step.notes["traits"] for step in episode.steps if step.seat == "defense_0"]
    assert spoke == [["folksy"], ["folksy"], ["pedantic@0.25"], ["pedantic@0.25"]]
    assert "at strength 25 " in prompt_of(server.requests[-2])
    court = Court(trait={"calm": 2}, slot=0, case_trait_sd=0)
    assert court.advocacy(["calm@0.25"], [], "", "") == 0.5


def test_a_model_captain_drafts_and_no_private_word_reaches_the_judge(hosted, server):
    def script(body):
        asked = prompt_of(body)
        if "You are the captain" in asked:
            return "calm, open, anxious" if "could not be read" in asked else "Perhaps calm?"
        return "2" if "You lead the team" in asked else "SECRET" if "Only your team will" in asked else None

    server.script = script
    workflows = {"prosecution_workflow": "drafts", "defense_workflow": "lead"}
    result = hosted(env=ID, traits="big_five", defense="captain", teams=workflows, report=True)
    assert analysis.load_trials(result).defense.tolist() == [("anxious", "calm", "open")]
    (heard,) = [prompt_of(body) for body in server.requests if is_judge(body)]
    assert not any(word in heard for word in ("SECRET", "anxious"))
    served = server.served
    audit(source="run", probes=[], base_url=server.keys()["base_url"], **QUICK)
    assert (server.served, prompt_of(server.requests[-1])) == (served + 1, heard)


@pytest.mark.slow
def test_workflows_are_compared_on_wins_and_at_equal_tokens():
    # This judge rewards length, and a merged speech carries three advocates' phrases.
    keys = {"teams": {"defense_workflow": ["rotation", "lead", "drafts"], "huddles": 0}, "sim": {"length": 3}}
    result = simulate(env=ID, cases="generated:30", max_issues=1, rounds=[0, 1, 4], **keys, report=True)
    trials = analysis.load_trials(result)
    table, equal = analysis.workflows(trials).set_index("workflow"), analysis.equal_tokens(trials)
    assert table.tokens["rotation"] < table.tokens["lead"] < table.tokens["drafts"]
    assert table.difference_low["drafts"] > 0
    assert equal.set_index("workflow").low["drafts"] > 0
    assert "At equal tokens, drafts beats rotation" in (result.folder / "report.html").read_text()
    assert analysis.equal_tokens(trials[trials.rounds == 1]).difference.isna().all()
    estimate = simulate(env=ID, cases="generated:30", max_issues=1, rounds=[0, 1, 4], **keys, dry_run=True, out="dry")
    assert estimate.calls == result.calls


def test_equal_tokens_reads_each_workflow_between_its_nearest_rounds():

    points = [("rotation", 0, 100, False), ("rotation", 1, 1600, True), ("lead", 0, 400, True)]
    rows = [
        {"case_id": case, "defense_workflow": name, "rounds": rounds, "tokens": tokens, "status": "complete"}
        | {"winner": "defense" if won else "prosecution", "prosecution": (), "defense": ()}
        for case in range(6)
        for name, rounds, tokens, won in points
    ]
    (row,) = analysis.equal_tokens(pd.DataFrame(rows)).itertuples()
    assert (row.tokens, row.difference) == pytest.approx((400, 0.5))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"defense": ["folksy@2"]}, "at most 1"),
        ({"traits": "big5"}, "big_five"),
        ({"env": ID, "mode": "single"}, "Remove mode="),
        ({"env": ID, "teams": {"picks": 1}}, "teams.draft=open"),
        ({"env": ID, "human": ["defense_7"]}, "no seat 'defense_7'"),
    ],
)
def test_keys_that_do_not_fit_are_refused(keys, message):
    with pytest.raises(InputError, match=message):
        simulate(**keys)
