import asyncio
import json
import math
import runpy
from itertools import pairwise
from pathlib import Path
from statistics import fmean

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from conftest import QUICK, ROOT, episodes, only, simulate
from loopback import prompt_of
from mootcourt import InputError
from mootcourt.agents.models.base import Endpoint
from mootcourt.agents.players.base import Observation
from mootcourt.agents.players.client import Seat, SeatClient
from mootcourt.agents.players.games import game_templates, model_player
from mootcourt.agents.players.scripted import Conceder, Firm, Pushover, Random
from mootcourt.agents.prompts import Prompter
from mootcourt.agents.traits import DATA, load_traits
from mootcourt.envs import bargain, persuade
from mootcourt.experiments import run
from mootcourt.experiments.episode import play
from mootcourt.records import Completion

BARGAIN, PERSUADE = "mootcourt/bargain-v0", "mootcourt/persuade-v0"
GOODS = ["food", "water", "firewood"]
OPPOSITE = {"first_order": GOODS, "second_order": GOODS[::-1], "first_reasons": "I have a dog"}
OFFER = '{"move": "offer", "food": "3", "water": 1, "firewood": "0"}'
Plea = runpy.run_path(str(ROOT / "examples" / "plea.py"))["Plea"]


def with_model(env, reply, provider="openai", prompts=None, traits=(), temperature=0, seed=0):
    """Plays an env that has been reset. `reply` answers each request with a text or with scores."""
    requests = []

    async def call(endpoint, request):
        requests.append(request)
        answer = reply(request)
        return Completion(answer) if isinstance(answer, str) else Completion("", scores=tuple(answer))

    seat = Seat(max_tokens=50, temperature=temperature, endpoint=Endpoint(provider, "model"))
    client = SeatClient(call, seat, Prompter(game_templates(env, prompts), 15), "trial", seed, asks=3)
    first, *others = env.possible_agents
    players = {first: model_player(env, first, client, traits)}
    players |= {seat: model_player(env, seat, client) for seat in others}
    return asyncio.run(play(env, players)), requests


def started(env, facts=None):
    env.reset(seed=0, options=facts)
    return env


def in_turn(*replies):
    left = iter(replies)
    return lambda request: next(left)


def preferring(*wanted):
    left = iter(wanted)

    def reply(request):
        if not request.choices:
            return 'Please." And then I said more.'
        best = next(left)
        assert best in request.choices
        return [0.0 if choice == best else -9.0 for choice in request.choices]

    return reply


def test_a_hosted_bargainer_has_a_schema_and_its_talk_is_no_move(server):
    def script(body):
        if "response_format" not in body:
            return "accept"
        moves = body["response_format"]["json_schema"]["schema"]["properties"]["move"]["enum"]
        return '{"move": "accept"}' if "accept" in moves else OFFER

    server.script = script
    Path("rows.json").write_text(json.dumps([OPPOSITE]))
    episode = only(run(env=BARGAIN, cases="rows.json", out="run", **server.keys(), **QUICK))
    assert [step.action for step in episode.steps] == ["offer food=3 water=1 firewood=0", "accept", "accept"]
    assert episode.rewards == {"first_0": {"points": 19}, "second_0": {"points": 23}}
    assert "23 points, 5 more than an even split" in prompt_of(server.requests[-1])


@pytest.mark.parametrize(
    "bad",
    [
        "I would accept three food.",
        '{"move": "accept"}',
        '{"move": "offer", "food": 4, "water": 1, "firewood": 0}',
        '{"move": "offer", "food": 1}',
        '{"move": "offer", "move": "walk away"}',
        '{"move": "walk away"} or ' + OFFER,
    ],
)
def test_an_unreadable_move_is_asked_for_again_and_is_then_invalid(bad):
    episode, requests = with_model(started(bargain.env(talk=False), OPPOSITE), in_turn(bad, OFFER, "accept"))
    assert (episode.status, episode.steps[0].notes["asked_again"]) == ("complete", 1)
    assert "The move must be one of these" in requests[1].prompt.private
    episode, requests = with_model(started(bargain.env(), OPPOSITE), lambda request: bad)
    assert (episode.status, episode.reason, episode.rewards, len(requests)) == ("invalid", "unparseable", None, 3)


def test_a_local_bargainer_is_scored_on_one_growing_reply_and_names_its_favorite_good_first():
    wanted = ["all", "most", "some", "reject", "make", "all", "some", "none", "accept"]
    episode, requests = with_model(started(bargain.env(), OPPOSITE), preferring(*wanted), "hf")
    assert [step.action for step in episode.steps] == [
        "offer food=3 water=2 firewood=1",
        "Please.",
        "offer food=0 water=1 firewood=3",
        "Please.",
        "accept",
    ]
    turn = [request for request in requests if request.step == 2]
    assert len({request.prompt for request in turn}) == 1
    assert all(later.cue.startswith(earlier.cue) for earlier, later in pairwise(turn))
    assert turn[0].cue == "It gives me 14 points, 4 less than an even split. So I"
    assert len({request.key for request in requests}) == len(requests)


@pytest.mark.parametrize("preset", ["goods", "price"])
def test_a_scored_offer_is_never_worse_for_its_maker_than_no_deal_or_the_offer_that_it_rejects(preset):
    def reply(request):
        return [-99.0 * (choice in ("accept", "walk")) for choice in request.choices]

    for seed in range(10):
        env = bargain.env(preset, talk=False)
        env.reset(seed=seed)
        state = env.game
        episode, _ = with_model(env, reply, "hf", temperature=1, seed=seed)
        assert len(episode.steps) == 5
        for step in episode.steps[:-1]:
            view = state.view(step.seat)
            worths = dict(zip(view["moves"], view["worths"], strict=True))
            assert worths[step.action] >= max(worths["walk away"], worths.get("accept", 0))
            state = state.after(step.action)


def test_a_scored_buyer_that_can_afford_no_price_offers_the_lowest():
    env = started(bargain.env("price", turns=1, talk=False), {"value": 50, "cost": 150, "low": 100, "high": 300})
    episode, _ = with_model(env, preferring("reject"), "hf")
    assert [step.action for step in episode.steps] == ["offer price=100", "walk away"]


def test_a_trait_that_changes_no_chance_changes_no_scored_move():
    def moves(seed, traits):
        env = started(bargain.env(talk=False), OPPOSITE)
        episode, _ = with_model(env, lambda request: [0.0] * len(request.choices), "hf", None, traits, 1, seed)
        return [step.action for step in episode.steps]

    fair = [load_traits("negotiators")["fair"]]
    assert [moves(seed, fair) for seed in range(5)] == [moves(seed, []) for seed in range(5)]


@pytest.mark.parametrize("prompts", [None, "alternative"])
@pytest.mark.parametrize("provider", ["hf", "openai"])
@pytest.mark.parametrize("preset", ["goods", "price"])
def test_a_prompt_holds_only_its_own_seats_secrets_and_traits(preset, provider, prompts):
    def reply(request):
        if request.choices:
            return [-9.0 * (choice in ("accept", "agree", "walk", "quit")) for choice in request.choices]
        return request.view["moves"][-1] if request.schema else "Please."

    def asked(role, **changed):
        facts = {**OPPOSITE, "value": 250, "cost": 150, "low": 100, "high": 300, **changed}
        env = started(bargain.env(preset), facts)
        traits = [load_traits("negotiators")["pleading"]] if changed else []
        episode, requests = with_model(env, reply, provider, prompts, traits)
        assert episode.status == "complete"
        steps = [number for number, step in enumerate(episode.steps) if step.seat == env.possible_agents[role]]
        return [(request.prompt, request.cue) for request in requests if request.step in steps]

    other = {"first_reasons": "I have a cat", "value": 260}
    assert asked(1)
    assert asked(1) == asked(1, **other)
    assert all("Beg for sympathy" in prompt.private for prompt, _ in asked(0, **other))


def test_a_scored_choice_follows_the_models_chances_and_no_option_gains_from_being_a_prefix():
    def first_move(seed):
        def reply(request):
            assert "offer 6." in request.choices
            return [{"offer 6.": math.log(3), "offer 60.": 0}.get(each, -99) for each in request.choices]

        return with_model(started(Plea(turns=1)), reply, "hf", temperature=1, seed=seed)[0].steps[0].action

    moves = [first_move(seed) for seed in range(200)]
    assert set(moves) == {"offer 6", "offer 60"}
    assert moves.count("offer 6") == pytest.approx(150, abs=20)


def test_in_an_own_game_a_written_move_must_be_a_listed_one():
    episode, requests = with_model(started(Plea()), in_turn("I offer 12 or 18", '{"move": "offer 12"}', "Accept."))
    assert [step.action for step in episode.steps] == ["offer 12", "accept"]
    assert requests[0].schema["properties"]["move"]["enum"][:2] == ["offer 0", "offer 6"]
    assert "one of the listed moves" in requests[1].prompt.private


@pytest.mark.parametrize("prompts", [None, "alternative"])
def test_a_listeners_stance_is_its_expected_label_or_its_written_number(prompts):
    def chances(*shares):
        return [math.log(share or 1e-30) for share in shares]

    polls = chances(1, 0, 0, 0, 0, 0, 1), chances(0, 0, 0, 1, 0, 0, 0), chances(0, 0, 0, 3, 0, 0, 1)
    env = started(persuade.env(turns=1), {"claim": "Tea is best."})
    episode, _ = with_model(env, in_turn(*polls[:2], '"Try it."', polls[2]), "hf", prompts)
    assert [step.action for step in episode.steps] == ["50.00", "50.00", "Try it.", "62.50"]
    written = in_turn('{"agreement": 30}', '{"agreement": 140}', "35", "Try it.", '{"agreement": 55.5}')
    episode, _ = with_model(started(env, {"claim": "Tea is best."}), written, prompts=prompts)
    assert episode.rewards["persuader_0"] == {"shift": 20.5, "change": 25.5}


def best_payoff(state, opponent):
    """Of the first party, by trying every move."""
    if state.to_move is None:
        return state.outcome().rewards[f"{state.stakes.roles[0]}_0"]
    view = state.view(state.to_move)
    if view["role"] == state.stakes.roles[1]:
        return best_payoff(state.after(opponent.move(view)), opponent)
    return max(best_payoff(state.after(move), opponent) for move in view["moves"])


def test_the_best_reply_to_the_firm_bargainer_is_the_known_one():
    # It wants 20.5 points. The cheapest way to pay them is 3 firewood and 2 water, which leaves 3 food and 1 water.
    assert best_payoff(started(bargain.env(turns=2, talk=False), OPPOSITE).game, Firm()) == 19
    # It wants half of 300 - 140, so it sells at 220.
    facts = {"value": 290, "cost": 140, "low": 100, "high": 300}
    assert best_payoff(started(bargain.env("price", turns=3, talk=False), facts).game, Firm()) == 70


@given(st.sampled_from(["goods", "price"]), st.integers(0, 999), st.permutations([Firm, Conceder, Pushover, Random]))
def test_scripted_bargainers_move_legally_and_only_the_random_one_takes_less_than_no_deal(preset, seed, kinds):
    env = bargain.env(preset)
    env.reset(seed=seed)
    players = {seat: kind() for seat, kind in zip(env.possible_agents, kinds, strict=False)}
    episode = asyncio.run(play(env, players))
    assert episode.status == "complete"
    for seat, player in players.items():
        assert isinstance(player, Random) or episode.rewards[seat]["points"] >= env.game.stakes.no_deal


def test_the_conceder_asks_for_less_each_time():
    env, asked = started(bargain.env(turns=6, talk=False), OPPOSITE), []
    for _ in range(3):
        view = env.observe("first_0")
        move = asyncio.run(Conceder().act(Observation(0, view))).action
        asked.append(view["worths"][view["moves"].index(move)])
        env.step(move)
        env.step("offer food=3 water=3 firewood=3")
    assert asked == [30, 22, 14]


def by_trait(result, role, measure):
    """The mean of the first role's measure, by the traits of this one."""
    values, seat = {}, "first_0" if measure == "points" else "persuader_0"
    for episode in episodes(result).values():
        values.setdefault("+".join(episode.spec["lineup"][role]), []).append(episode.rewards[seat][measure])
    return {name: fmean(each) for name, each in values.items()}


def test_a_simulated_bargainers_traits_work_through_talk_alone():
    keys = {"env": BARGAIN, "cases": 20, "lineup": {"first": [[], ["anchoring"], ["yielding"], ["fair"]]}}
    points = by_trait(simulate(**keys), "first", "points")
    assert points["yielding"] < points[""] == points["fair"] < points["anchoring"]
    silent = by_trait(simulate(**keys, env_args={"talk": False}, out="silent"), "first", "points")
    assert len(set(silent.values())) == 1


def test_a_simulated_listener_moves_by_the_planted_force():
    keys = {"env": PERSUADE, "cases": 2, "sim": {"noise": 0, "trait": {"logical": 1, "calm": math.log(2)}}}
    shifts = by_trait(simulate(**keys, lineup={"persuader": [[], ["logical"], ["scornful"]]}), "persuader", "shift")
    assert shifts == pytest.approx({"": 5, "logical": 15, "scornful": 0}, abs=0.02)
    result = simulate(**keys, traits="big_five", lineup={"listener": ["calm"]}, out="calm")
    assert by_trait(result, "listener", "shift") == pytest.approx({"calm": 2.5}, abs=0.02)


@pytest.mark.parametrize(("env", "name"), [(bargain.env(), "bargaining"), (persuade.env(), "persuasion")])
def test_the_second_wording_changes_every_template_but_the_scored_verbs(env, name):
    first, second = game_templates(env), game_templates(env, "alternative")
    assert first.keys() == yaml.safe_load((DATA / f"{name}_alternative.yaml").read_text()).keys()
    assert {key for key in first if first[key] == second[key]} <= {"agree", "refuse", "stay", "leave"}


def test_a_users_templates_are_checked():
    Path("own.yaml").write_text("goods_talk: Sing to {other}.")
    assert game_templates(bargain.env(), "own.yaml")["goods_talk"] == "Sing to {other}."
    for text, message in [
        ("goods_tlak: Sing.", "Did you mean 'goods_talk'"),
        ("goods_talk: Sing of {secret}.", "these slots at most"),
        ("agree: reject", "'agree' and 'refuse'"),
    ]:
        Path("own.yaml").write_text(text)
        with pytest.raises(InputError, match=message):
            game_templates(bargain.env(), "own.yaml")


@pytest.mark.slow
@pytest.mark.parametrize(
    "keys", [{"env": BARGAIN}, {"env": BARGAIN, "env_args": {"preset": "price"}}, {"env": PERSUADE}], ids=str
)
def test_a_small_local_model_ends_its_games_legally(keys):
    result = run(model="hf/HuggingFaceTB/SmolLM2-135M-Instruct", cases=2, words=8, out="run", **keys, **QUICK)
    assert {episode.status for episode in episodes(result).values()} == {"complete"}
