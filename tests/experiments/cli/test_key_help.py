import re
import subprocess
import sys

import pytest

from mootcourt import experiments
from mootcourt.experiments.cli import main
from mootcourt.experiments.cli.key_help import keys_of
from mootcourt.experiments.config.commands import COMMANDS
from mootcourt.experiments.config.keys import ModelKeys
from mootcourt.experiments.config.validation import all_keys


def listed(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    return re.findall(r"^  ([a-z_.]+) ", capsys.readouterr().out, re.M)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_key_has_a_description_of_one_line(command):
    assert [key.name for key in keys_of(command) if not key.meaning or "\n" in key.meaning or not key.topic] == []


@pytest.mark.parametrize("command", COMMANDS)
def test_help_lists_every_key_that_the_command_uses(command, capsys):
    seated = ("seats.prosecution.", "seats.defense.", "seats.judge.", "rival.", "learner.")
    said_once = {prefix + key for prefix in seated for key in all_keys(ModelKeys)}
    keys = [key for key in all_keys(COMMANDS[command].config) if key not in said_once]
    assert sorted(listed(command, capsys)) == sorted(key for key in keys if not key.startswith("sim."))


@pytest.mark.parametrize("command", COMMANDS)
def test_help_starts_with_the_main_keys_which_are_twenty_where_there_are_many(command, capsys):
    keys, first = listed(command, capsys), COMMANDS[command].main_keys.split()
    assert keys[: len(first)] == first
    assert len(first) == 20 or (len(first) < 20 and len(keys) < 50)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_is_a_public_function_too(command):
    assert getattr(experiments, command).__doc__


def test_the_list_of_commands_loads_no_config():
    code = (
        "import sys; from mootcourt.experiments.cli import _parsers; _parsers()[0].format_help(); "
        "sys.exit('mootcourt.experiments.config.schema' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)


def test_help_gives_a_keys_meaning_and_default(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    with pytest.raises(SystemExit):
        main(["selfplay", "--help"])
    assert re.search(r"^  attempts +The solver's attempts at each task. Default: 8$", capsys.readouterr().out, re.M)


def test_a_run_reads_no_descriptions():
    code = (
        "import sys; from mootcourt.experiments.cli import main; main(['run', 'model=sim', 'dry_run=true']); "
        "sys.exit('mootcourt.experiments.cli.key_help' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)


@pytest.mark.parametrize(("command", "cases"), [("run", "builtin"), ("train", "generated"), ("tournament", "close")])
def test_help_gives_each_commands_own_default_cases(command, cases, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    with pytest.raises(SystemExit):
        main([command, "--help"])
    assert re.search(rf"^  cases .* Default: {cases}$", capsys.readouterr().out, re.M)
