import tarfile
from pathlib import Path

import pytest

from mootcourt import InputError
from mootcourt.experiments.config.commands import COMMANDS, PLAYING
from mootcourt.experiments.config.groups import DesignKeys
from mootcourt.experiments.config.schema import RunConfig, SearchConfig, StudyConfig, StudyKeys
from mootcourt.experiments.config.validation import validate
from mootcourt.store import FILE, reading
from released import STORES

NEEDED = {"source": "run", "trial": "ab", "step": 0, "speech": "Words."}
GAME = {"env": "some:game"}


def checked(command, **keys):
    kind = COMMANDS[command].config
    needed = {name: NEEDED[name] for name, field in kind.model_fields.items() if field.is_required()}
    return validate(kind, needed | keys)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_key_of_another_command_is_refused_with_the_commands_that_take_it(command):
    others = {key for each in COMMANDS.values() for key in each.config.model_fields}
    for key in others - COMMANDS[command].config.model_fields.keys():
        with pytest.raises(InputError, match=rf"^{key}= has no use in {command}\. It is a key of \w+"):
            checked(command, **{key: 1})


def test_the_message_names_each_of_those_commands():
    with pytest.raises(InputError) as refusal:
        checked("search", opponents=2)
    assert str(refusal.value) == "opponents= has no use in search. It is a key of run and audit. Remove it."


def test_a_key_of_no_command_is_taken_for_a_slip():
    with pytest.raises(InputError, match=r"There is no key 'trails'\. Did you mean 'trials'"):
        checked("search", trails=40)


@pytest.mark.parametrize("command", PLAYING)
def test_a_config_that_spells_out_every_key_of_a_study_loads_as_if_none_were_given(command):
    spelled_out = StudyKeys().model_dump(mode="json") | checked(command).model_dump(mode="json")
    assert checked(command, **spelled_out).model_fields_set <= {*NEEDED, "cases"}


def test_such_a_config_is_still_refused_a_key_that_is_on():
    with pytest.raises(InputError, match="repeats= has no use in search"):
        checked("search", **StudyKeys(repeats=2).model_dump(mode="json"))


def test_a_config_that_the_last_release_published_loads_with_a_warning(caplog):
    assert checked("run", edition=2, limit=3).model_fields_set == {"limit"}
    assert "edition= is no longer a key" in caplog.text


def test_a_part_has_the_defaults_of_keys_that_the_command_lacks_and_knows_which_were_given():
    design = validate(SearchConfig, {"rounds": 2, "trials": 40}).part(DesignKeys, seed=3)
    assert (design.rounds, design.repeats, design.seed, design.model_fields_set) == (2, 1, 3, {"rounds", "seed"})


def test_the_courts_lineup_is_the_same_study_in_either_form():
    long, short = checked("run", lineup={"defense": ["folksy"]}), checked("run", defense=["folksy"])
    assert long.model_dump(exclude_unset=True) == short.model_dump(exclude_unset=True) == {"defense": ["folksy"]}


def test_another_game_has_its_own_roles_and_none_of_the_courts_defaults():
    config = checked("search", **GAME, lineup={"buyer": "all", "defense": "none"})
    assert (config.lineups, config.side, config.measure) == ({"buyer": "all", "defense": "none"}, "", "")
    assert config.part(RunConfig).measure == ""
    assert validate(StudyConfig, GAME | {"measure": "points", "cases": 40}).measure == "points"


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"lineup": {"buyer": "all"}}, "the court has no role 'buyer'"),
        ({"lineup": {"defense": "all"}, "defense": "none"}, "^defense= is the short form of lineup.defense="),
        ({"measure": "points"}, "^measure cannot be 'points': in the court it is verdict or belief"),
        ({"hypotheses": [{"treatment": {}, "control": {}, "side": "buyer"}]}, "^hypotheses.side cannot be 'buyer'"),
    ],
)
def test_the_court_refuses_the_roles_and_measures_of_other_games(keys, message):
    with pytest.raises(InputError, match=message):
        checked("run", **keys)


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
def test_every_config_that_a_release_stored_loads_for_its_command(release):
    with tarfile.open(STORES / f"runs-{release}.tar.xz") as files:
        files.extractall(filter="data")
    loaded = set()
    for file in Path().glob(f"*/{FILE}"):
        with reading(file.parent) as reader:
            meta = reader.parts("meta")
        assert validate(COMMANDS[meta["kind"]].config, meta["config"]).model == "sim"
        loaded.add(meta["kind"])
    assert loaded >= {"run", "audit", "search", "train", "selfplay"}


@pytest.mark.parametrize(
    ("keys", "remedy"),
    [
        ({"linup": {"trustee": "singles"}}, "Did you mean 'lineup.trustee'?"),
        ({"env_arg": {"turns": 2}}, "Did you mean 'env_args.turns'?"),
        ({"player": {"second": "firm"}}, "Did you mean 'players.second'?"),
        ({"budgte": {"usd": 1}}, "Did you mean 'budget.usd'?"),
        ({"seats": {"judge": {"modle": "sim"}}}, "Did you mean 'seats.judge.model'?"),
        ({"xyzzy": 1}, "A command's --help lists its keys."),
    ],
)
def test_a_slip_in_any_part_of_a_key_is_mended(keys, remedy):
    with pytest.raises(InputError) as refusal:
        checked("run", **keys)
    assert str(refusal.value).endswith(remedy)
