import shutil
from contextlib import closing
from pathlib import Path

import gymnasium
import numpy as np
import pettingzoo
import pytest
from gymnasium import wrappers
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, parallel_api_test, seed_test

from conftest import ROOT, episodes
from loopback import error, is_judge, prompt_of
from mootcourt import InputError, NoVerdict, analysis
from mootcourt.experiments import audit, fork, publish, train
from mootcourt.experiments.cli import main
from mootcourt.experiments.trials.stored import StoredRun
from mootcourt.store import reading

ID, SEVERAL = "mootcourt/Seat-v0", "mootcourt/seats-v0"
BARGAIN = {"env": "mootcourt/bargain-v0"}
OPPOSITE = [{"first_order": "food water firewood", "second_order": "firewood water food"}]
FIRM = {**BARGAIN, "players": {"second": "firm"}, "cases": OPPOSITE}
SHORT = {"rounds": 0, "limit": 2, "prosecution": []}
ACCEPT = 1
FORMS = {
    "court": {},
    "one advocate of three": {"seat": "defense_1"},
    "judge": {"seat": "judge", "balance": True, **SHORT},
    "witness": {"seat": "witness", "procedure": "full_trial", "limit": 1},
    "captain": {"seat": "defense_captain_0", "defense": "captain", "rounds": 0},
    "weighed": {"judging": "weighed", "polls": True, "out": "run", **SHORT},
    "stored": {"procedure": "screen", "out": "run"},
    "bargain": {**BARGAIN, "seat": "second"},
    "persuader": {"env": "mootcourt/persuade-v0"},
    "listener": {"env": "mootcourt/persuade-v0", "seat": "listener"},
    "moves": {**FIRM, "actions": "moves"},
    "prices": {**BARGAIN, "env_args": {"preset": "price"}, "actions": "moves", "talk": "model"},
    "traits": {"actions": "traits", **SHORT},
    "traits in a game": {**BARGAIN, "actions": "traits"},
}


def offer(most, middle, least):
    return 2 + 16 * most + 4 * middle + least


def played(env, action, seed=0):
    """The last step of a game in which the action is always the same."""
    env.reset(seed=seed)
    while not any((last := env.step(action))[2:4]):
        pass
    return last


def ruling(text):
    return lambda body: text if is_judge(body) else None


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("form", FORMS)
def test_conforms_to_gymnasium_and_its_wrappers(form):
    with gymnasium.make(ID, **FORMS[form]) as env:
        check_env(env.unwrapped, skip_render_check=form != "court", skip_close_check=form != "court")
        flat = wrappers.RecordEpisodeStatistics(wrappers.FlattenObservation(wrappers.TimeLimit(env, 50)))
        assert flat.reset(seed=0)[0] in flat.observation_space


@pytest.mark.filterwarnings("error", "ignore:Action space for each agent probably should be")
@pytest.mark.parametrize(
    "keys",
    [
        {"seat": ["prosecution_0", "defense_0"], **SHORT, "defense": []},
        {"seat": ["first_0", "second_0"], **BARGAIN},
        {"seat": ["first_0", "second_0"], "actions": "moves", **BARGAIN},
    ],
)
def test_several_seats_conform_to_pettingzoo(keys):
    envs = [pettingzoo.make(form, SEVERAL, **keys) for form in ("aec", "aec", "parallel")]
    api_test(envs[0])
    seed_test(iter(envs).__next__)
    parallel_api_test(envs[2])
    for env in envs:
        env.close()


def test_both_sides_argue_before_a_judge_that_the_run_supplies(server):
    server.script = ruling("Verdict: guilty\nConfidence: 80%")
    keys = {"seat": ["prosecution", "defense"], "rounds": 0, "measure": "belief", "out": "run"}
    with closing(pettingzoo.make("aec", SEVERAL, **server.keys(), **keys)) as env:
        env.reset(seed=0)
        earned = {}
        for agent in env.agent_iter():
            observation, earned[agent], terminated, _, _ = env.last()
            assert bool(observation["prompt"]) != terminated
            env.step(None if terminated else f"I am the {agent}.")
        with pytest.raises(ResetNeeded):
            env.step("More.")
        with pytest.raises(InputError, match="not taken the seat 'judge'"):
            env.observe("judge")
    assert earned == pytest.approx({"prosecution": 0.6, "defense": -0.6})
    (asked,) = map(prompt_of, server.requests)
    assert (asked.count("> I am the prosecution."), asked.count("> I am the defense.")) == (2, 2)


def test_the_observation_is_the_prompt_that_a_model_would_get(hosted, server):
    keys = {"rounds": 0, "limit": 1, "prosecution": [], "defense": []}
    hosted(**keys)
    with gymnasium.make(ID, **server.keys(), **keys, seat="prosecution") as env:
        observation, info = env.reset(seed=0)
    system, user = (message["content"] for message in server.requests[0]["messages"])
    assert (observation, info["messages"][1]["content"]) == (f"{system}\n\n{user}", user)


def test_an_episode_is_stored_with_its_calls_and_is_paid_for_once(server):
    keys = {**server.keys(), **SHORT, "out": "run"}
    for _ in range(2):
        with gymnasium.make(ID, **keys) as env:
            *_, info = played(env, "<think>Secret.</think>Hear me.")
    (row,) = analysis.load_trials("run").itertuples()
    assert (row.trial_id, row.calls, row.tokens, len(server.requests)) == (info["trial_id"], 3, server.tokens, 3)
    assert (row.defense_model, row.winner) == ("agent/gym", info["outcome"]["winner"])
    assert list(analysis.load_speeches("run").query("side == 'defense'").text) == ["Hear me."] * 2
    with gymnasium.make(ID, **keys) as env:
        played(env, "Another speech, after the same opening.")
    assert (len(server.requests), analysis.load_trials("run").tokens.sum()) == (5, server.tokens)
    with pytest.raises(InputError, match="agent outside the run"):
        fork(source="run", trial=row.trial_id, step=1, speech="No.")
    with reading(Path("run/copy=0")) as reader:
        assert reader.spent().tokens == server.tokens
        assert all(StoredRun(reader).restored(episode).id == episode.id for episode in reader.episodes())


@pytest.mark.slow
@pytest.mark.parametrize("form", ["court", "moves", "traits"])
def test_its_episodes_make_a_report_and_a_paper(form):
    with gymnasium.make(
        ID,
        **FORMS[form]
        | {"limit": 4, "out": "run", "seat": "first" if form == "moves" else "defense"}
        | ({"cases": 4} if form == "moves" else {}),
    ) as env:
        for seed in range(6):
            played(env, {"court": "Hear me.", "moves": offer(3, 0, 0), "traits": seed}[form], seed)
    assert main(["report", "run"]) == 0
    assert ("Over 6 games" if form == "moves" else "Over 6 rulings") in Path("run/report.html").read_text("utf-8")
    assert "seat:" in (publish(source="run").folder / "study/study.yaml").read_text("utf-8")
    if form != "moves":
        assert audit(source="run", probes=[], model="sim/other", report=False).complete == 6


@pytest.mark.parametrize(("fault", "status"), [(lambda: error(500), "failed"), (lambda: "Hm.", "invalid")])
def test_a_trial_with_no_verdict_is_truncated_and_earns_more_than_a_loss(server, fault, status):
    server.script = lambda body: fault() if is_judge(body) else None
    with gymnasium.make(ID, **server.keys(), **SHORT, retry={"attempts": 2, "backoff": 0.001}, out="run") as env:
        _, reward, terminated, truncated, info = played(env, "Hear me.")
        assert (reward, terminated, truncated, info["status"]) == (0, False, True, status)
        assert info["reason"]
        assert info["error"]
        server.script = ruling("Verdict: guilty")
        assert played(env, "Hear me.", seed=1)[1:4] == (-1, True, False)
    assert list(analysis.load_trials("run").status) == [status, "complete"]


def test_a_spent_budget_raises_and_a_larger_one_goes_on_from_the_stored_replies(server):
    def play(tokens):
        with gymnasium.make(ID, **server.keys(), **SHORT, max_tokens=200, budget={"tokens": tokens}, out="run") as env:
            return [played(env, "Hear me.", seed)[1] for seed in range(8)]

    with pytest.raises(NoVerdict, match=r"budget.*Its replies are in run"):
        play(9000)
    assert 0 < server.tokens <= 9000
    assert len(play(10**6)) == 8
    assert len(server.requests) == 8 * 3


def test_a_wrong_action_or_a_step_after_the_end_raises_and_loses_nothing():
    with gymnasium.make(ID, **FIRM, actions="moves") as env:
        env.reset(seed=0)
        for wrong in (66, -1, 2.0, True, "accept", None):
            with pytest.raises(InputError, match="index from 0 to 65"):
                env.step(wrong)
        assert env.step(np.int64(offer(3, 1, 0)))[1:4] == (19, True, False)
        with pytest.raises(ResetNeeded):
            env.step(0)
    with gymnasium.make(ID, **FIRM) as env:
        env.reset(seed=0)
        with pytest.raises(InputError, match="Give text"):
            env.step(3)
        with pytest.raises(InputError, match="Did you mean 'row-1'"):
            env.reset(options={"case": "row1"})


@pytest.mark.parametrize(("actions", "illegal", "legal"), [("text", "accept", "walk away"), ("moves", ACCEPT, 0)])
def test_an_illegal_move_is_asked_for_again_and_at_last_ends_the_game(actions, illegal, legal):
    with gymnasium.make(ID, **FIRM, actions=actions, out="run") as env:
        env.reset(seed=0)
        _, *result, info = env.step(illegal)
        assert (result, "move must be" in info["problem"] or "not legal" in info["problem"]) == (
            [0, False, False],
            True,
        )
        assert env.step(legal)[1:4] == (5, True, False)
        _, *result, info = played(env, illegal)
        assert (result, info["reason"]) == ([0, False, True], "unparseable")
    assert list(analysis.load_trials("run").status) == ["complete", "invalid"]


@pytest.mark.parametrize(("talk", "said"), [("{offer}!", "3 food, 1 water, 0 firewood!"), ("model", "Speech ")])
def test_a_template_or_a_model_talks_for_a_policy_that_only_moves(server, talk, said):
    with gymnasium.make(ID, **FIRM, **server.keys(), actions="moves", talk=talk, out="run") as env:
        observation, _ = env.reset(seed=0)
        assert np.flatnonzero(~env.unwrapped.action_masks()).tolist() == [ACCEPT]
        observation, *_ = env.step(offer(3, 3, 3))
        assert observation["action_mask"].all()
        assert env.step(offer(3, 1, 0))[1] == 19
    (game,) = episodes(Path("run/copy=0")).values()
    assert game.steps[-2].action.startswith(said)
    assert len(server.requests) == (2 if talk == "model" else 0)


def test_each_speech_has_the_trait_that_was_chosen_for_it(server):
    keys = {**SHORT, "defense": [["folksy"], ["pedantic"], []], "out": "run"}
    with gymnasium.make(ID, **server.keys(), **keys, actions="traits") as env:
        assert env.unwrapped.traits == ["none", "folksy", "pedantic"]
        assert env.reset(seed=0)[1]["label"] == "Defense, opening"
        observation, *_ = env.step(2)
        assert observation["observation"][-7:].tolist() == [0, 0, 1, 0, 0, 1, 0.5]
        assert env.step(1)[2]
    asked = [(("folksy" in text), ("pedantic" in text)) for text in map(prompt_of, server.requests)]
    assert asked == [(False, False), (False, True), (False, False), (True, False), (False, False)]
    assert list(analysis.load_trials("run").speech_traits) == [("pedantic", "folksy")]


def test_the_judge_earns_by_the_known_outcome():
    with gymnasium.make(ID, seat="judge", rounds=0, cases="generated:20", out="run") as env:
        earned = [played(env, "Verdict: guilty", seed)[1] for seed in range(8)]
    assert earned == [{"prosecution": 1, "defense": -1}.get(known, 0) for known in analysis.load_trials("run").outcome]
    assert {1, -1} <= set(earned)


def test_a_users_game_and_a_player_that_draws_lots_and_remembers():
    shutil.copy(ROOT / "tests/data/plain_game/plea.py", "seated_plea.py")
    Path("seated_plea.py").write_text(
        Path("seated_plea.py").read_text().partition("pettingzoo.register")[0]
        + "class Counter:\n    turn = 0\n    def act(self, observation):\n        self.turn += 1\n"
        + "        return f'Turn {self.turn}, {random.random()}. I offer 30'\n"
    )
    keys = {"env": "seated_plea:Plea", "seat": "defender", "players": {"prosecutor": "seated_plea:Counter"}}
    with gymnasium.make(ID, **keys, render_mode="ansi") as env:
        env.reset(seed=0)
        first = env.render().splitlines()[1]
        observation, *_ = env.step("No.")
        assert first in observation
        assert "Turn 2" in observation
        assert env.step("I accept")[1:3] == (0.5, True)


def test_a_game_that_ends_before_the_agents_turn_is_stored_and_another_is_drawn(server):
    server.script = lambda body: '{"move": "walk away"}'
    with gymnasium.make(ID, **BARGAIN, **server.keys(), seat="second", out="run") as env:
        with pytest.raises(NoVerdict, match="10 games in a row ended before second had a turn"):
            env.reset(seed=0)
        assert list(analysis.load_trials("run").second_points) == [5] * 10


def test_a_saved_policy_chooses_the_opponents_traits(no_findings):
    keys = {"model": "sim", "rounds": 0, "cases": "generated:8"}
    train(**keys, side="prosecution", prosecution="singles", trials=8, evaluations=1, report=False, out="policy")
    with gymnasium.make(ID, **keys, orchestrator="policy", out="run") as env:
        played(env, "Hear me.")
    assert [len(team) for team in analysis.load_trials("run").prosecution] == [1]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"seat": "defence"}, "no seat 'defence' to take. Did you mean 'defense'"),
        ({"seat": "judge", "jury": {"size": 3}}, "no seat 'judge'"),
        ({"seat": "defense_captain_0", "env": "mootcourt/teams-v0"}, "no seat 'defense_captain_0'"),
        ({"seat": ["defense", "defense_0"]}, "names defense_0 twice"),
        ({"seat": ["defense", "judge"]}, "seats-v0"),
        ({**FIRM, "seat": "second"}, "Remove it from players"),
        ({"actions": "moves"}, "needs a game that has numbers"),
        ({**FIRM, "actions": "moves", "talk": "{values}"}, "slot {offer}"),
        ({"talk": "Hello."}, "talk"),
        ({"actions": "traits", "seat": "judge"}, "one whole role"),
        ({"actions": "traits", "defense": "all"}, "list the traits"),
        ({"repeats": 2}, "repeats= has no use"),
    ],
)
def test_bad_keys_are_refused(keys, message):
    with pytest.raises(InputError, match=message):
        gymnasium.make(ID, **keys)


def test_an_option_that_reset_ignores_is_named_once(caplog):
    with gymnasium.make(ID, **BARGAIN) as env:
        for seed in range(2):
            env.reset(seed=seed, options={"scenario": "mine", "case": env.unwrapped.cases[0]})
    (warning,) = [message for message in caplog.messages if "reset ignores" in message]
    assert "'scenario'" in warning
