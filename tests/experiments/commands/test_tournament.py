from collections import Counter
from pathlib import Path

import pytest

from conftest import QUICK, episodes, slow_but_the_first
from loopback import Server, prompt_of
from mootcourt import InputError
from mootcourt.analysis import load_trials, model_ratings, win_rates, write_report
from mootcourt.experiments import audit, explain, tournament, train
from mootcourt.experiments.cli import main


def entries(**skills):
    return {name: {"model": f"sim/{name}", "sim": {"skill": {"any": {"any": skill}}}} for name, skill in skills.items()}


def play(roster, **keys):
    return tournament(
        **{"model": "sim", "procedure": "screen", "checks": [], "out": "run", **QUICK, **keys}, roster=roster
    )


def test_planted_skills_are_found_apart_from_a_judge_who_leans():
    result = play(entries(a=0, b=0.6, c=1.2, d=1.8), sim={"last_word": 1}, repeats=2)
    trials = load_trials(result)
    table = model_ratings(trials).set_index("model")
    assert list(table.index) == ["d", "c", "b", "a"]
    for name, elo in {"a": 1344, "b": 1448, "c": 1552, "d": 1656}.items():
        assert table.low[name] < elo < table.high[name]
    _, low, high = table.attrs["side_edge"]
    assert low < -174 < high
    assert set(trials.value_counts(["prosecution_entry", "defense_entry", "case_id"])) == {2}
    assert result.planned == result.complete == 12 * 40 * 2


@pytest.mark.usefixtures("no_findings")
@pytest.mark.slow
def test_a_new_entry_plays_only_its_own_trials_in_the_same_default_folder():
    first = play(["sim/a", "sim/b"], limit=5, out=None, checks=None)
    roster = {"sim/a": "sim/a", "sim/b": "sim/b", "drafter": {"model": "sim/a", "best_of": 2}}
    dry = play(roster, limit=5, out=None, checks=None, dry_run=True)
    grown = play(roster, limit=5, out=None, checks=None)
    assert (grown.folder, grown.complete) == (first.folder, 3 * first.complete)
    assert grown.calls == dry.calls == 20 * (1 + 4 + 1 + 1)
    with pytest.raises(InputError, match=r"roster\.drafter\.best_of was 2 and is now 3"):
        play(roster | {"drafter": {"model": "sim/a", "best_of": 3}}, limit=5, out=None, checks=None)


def test_an_entrys_traits_prompts_and_price_are_its_own(server):
    Path("terse.yaml").write_text("advocate: Be terse for {party}.", encoding="utf-8")
    own = {"model": "openai/terse", "prompts": "terse.yaml", "traits": ["folksy"], "price": {"input": 10, "output": 10}}
    plain = {"model": "openai/plain", "price": {"input": 1, "output": 1}}
    trials = load_trials(play({"own": own, "plain": plain}, **server.keys(), limit=1))
    told = Counter(
        (body["model"], "Be terse" in prompt_of(body), "folksy" in prompt_of(body)) for body in server.requests
    )
    assert told == {("terse", True, True): 2, ("plain", False, False): 2, ("gpt-4o-mini", False, False): 2}
    table = model_ratings(trials).set_index("model")
    assert (1e6 * table.cost / table.tokens).round().to_dict() == {"own": 10, "plain": 1}
    assert explain(
        source="run", trial=trials.trial_id[0], repeats=1, base_url=server.keys()["base_url"], **QUICK
    ).finished


def test_a_key_goes_to_no_entry_on_another_server(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-the-users-own")
    with Server() as other:
        url = other.keys()["base_url"].replace("127.0.0.1", "localhost")
        roster = {"home": "openai/gpt-4o-mini", "away": {"model": "openai/x", "base_url": url}, "sim": "sim/a"}
        assert play(roster, **server.keys(), judge="sim", limit=1).finished
        assert other.requests
        assert "sk-the-users-own" not in str(other.headers)
    assert "sk-the-users-own" in str(server.headers)


@pytest.mark.slow
def test_a_lead_that_is_only_length_goes_at_equal_length():
    roster = {"long": {"model": "sim/a", "traits": ["folksy", "pedantic", "tenacious"]}, "short": "sim/a"}
    court = {"length": 2, "strength": 0, "slot": 0, "case_trait_sd": 0}
    result = play(
        roster, mode="single", sim=court, checks=None, rival={"model": "sim/fair", "sim": court | {"length": 0}}
    )
    trials = load_trials(result)
    argued, cut, fair = (
        model_ratings(trials, check=check).set_index("model") for check in (None, "equal length", "second judge")
    )
    assert (argued.low["long"] > 1600, cut.elo["long"] < 1500, fair.tied_with["long"]) == (True, True, ("short",))
    assert cut.words["long"] == cut.words["short"] < argued.words["long"]
    assert sum("0 of 1 clear lead hold, and 1 is overturned" in note for note in result.notes) == 2
    assert win_rates(trials).trials[0] == 80
    page = write_report(result).read_text(encoding="utf-8")
    assert all(heading in page for heading in ("Leaderboard", "Head to head", "Rating against cost", "Second judge"))
    assert audit(source="run", limit=4, probes=["order"], **QUICK).complete == 8


def test_it_says_when_the_judge_competes():
    assert "The judge’s model also plays sim," in " ".join(play(["sim", "sim/b"], limit=2).notes)


@pytest.mark.usefixtures("no_findings")
@pytest.mark.slow
def test_with_a_cap_the_close_pair_meets_most():
    trials = load_trials(play(entries(a=0, b=3, c=3.1, d=6), trials=400))
    pairs = Counter(frozenset(pair) for pair in zip(trials.prosecution_entry, trials.defense_entry, strict=True))
    assert (len(trials), pairs.most_common(1)[0][0]) == (400, {"b", "c"})
    assert pairs[frozenset("bc")] > 200


@pytest.mark.parametrize("keys", slow_but_the_first([{"trials": 120}, {"limit": 6}]))
@pytest.mark.usefixtures("no_findings")
def test_a_stopped_tournament_ends_as_an_undisturbed_one_with_nothing_paid_twice(keys):
    roster = entries(a=0, b=1, c=2, d=2)
    whole = play(roster, **keys, checks=None, out="whole")
    parts = [play(roster, **keys, checks=None, budget={"tokens": share * whole.tokens}) for share in (0.3, 0.6, 2)]
    assert [part.finished for part in parts] == [False, False, True]
    assert episodes(parts[-1]).keys() == episodes(whole).keys()
    assert (sum(part.calls for part in parts), parts[-1].complete, parts[-1].planned) == (
        whole.calls,
        *[whole.planned] * 2,
    )


@pytest.mark.usefixtures("no_findings")
@pytest.mark.slow
def test_a_late_entry_gets_the_new_trials_of_a_raised_cap():
    before = set(episodes(play(entries(a=0, b=1, c=2), trials=120)))
    after = episodes(play(entries(a=0, b=1, c=2, d=1), trials=160))
    new = [episode.spec for name, episode in after.items() if name not in before]
    assert len(new) == 40
    assert sum("d" in (spec["prosecution_entry"], spec["defense_entry"]) for spec in new) >= 30


@pytest.mark.slow
@pytest.mark.usefixtures("no_findings")
def test_workers_play_the_same_trials():
    Path("terse.yaml").write_text("advocate: Be terse.", encoding="utf-8")
    roster = {"a": {"model": "sim/a", "prompts": "terse.yaml"}, "b": "sim/b"}
    here, there = (play(roster, trials=20, checks=None, workers=count, out=f"run{count}") for count in (0, 2))
    assert episodes(here) == episodes(there)


@pytest.mark.parametrize(
    ("keys", "problem"),
    [
        ("+roster.3B.model=sim", "starts with a letter"),
        ("roster=[sim/a]", "two entries or more"),
        ("roster=[sim/a,sim/b] defense=all", "the entries play the defense"),
        ("roster=[sim/a,sim/b] seats.defense.temperature=1", "under roster.NAME"),
        ("roster=[sim/a,sim/b] procedure=consultancy", "do not meet"),
        ("roster=[sim/a,sim/b] procedure=naive", "do not meet"),
        ("roster=[sim/a,sim/b] trials=20 repeats=2", "repeats= has no use"),
        ("+roster.a.model=sim +roster.b.model=sim +roster.b.traits=[folsky]", "roster.b.traits: "),
        ("+roster.a.model=sim +roster.b.model=sim +roster.b.trait=folksy", "Did you mean 'roster.b.traits'"),
    ],
)
def test_bad_keys_are_refused_before_any_call(keys, problem, capsys):
    assert main(["tournament", "model=sim", *keys.split()]) == 2
    assert problem in capsys.readouterr().err
    assert not Path("runs").exists()


def test_routing_refuses_an_entrys_traits():
    with pytest.raises(InputError, match=r"roster\.a\.traits= has no use in routing"):
        train(model="sim", target="routing", roster={"a": {"model": "sim/a", "traits": ["folksy"]}, "b": "sim/b"})


def test_a_resume_does_not_give_the_judge_the_price_of_an_entry_with_its_model():
    roster = {"priced": {"model": "sim", "price": {"input": 1, "output": 1}}, "free": "sim/b"}
    first = play(roster, limit=2)
    assert play(roster, limit=2).usd == first.usd > 0
