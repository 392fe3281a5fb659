"""The `mootcourt` command. Exit status: 0 done, 1 unfinished, 2 bad input."""

import argparse
import atexit
import gc
import logging
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from mootcourt import __version__
from mootcourt.errors import InputError
from mootcourt.experiments.config.commands import COMMANDS, PLAYING
from mootcourt.text import printable


class _Parser(argparse.ArgumentParser):
    def format_help(self) -> str:
        """A command's keys are looked up only now, since that loads the whole config."""
        command = self.prog.split()[-1]
        if command not in COMMANDS:
            return super().format_help()
        from mootcourt.experiments.cli.key_help import key_help

        return super().format_help() + key_help(command)


def _parsers() -> tuple[argparse.ArgumentParser, dict[str, argparse.ArgumentParser]]:
    parser = _Parser("mootcourt", description="Courtroom experiments on how LLM agents persuade.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def add(name: str, what: str, epilog: str = "") -> argparse.ArgumentParser:
        plain = argparse.RawDescriptionHelpFormatter
        return commands.add_parser(name, help=what, description=what, epilog=epilog, formatter_class=plain)

    for name, row in COMMANDS.items():
        command = add(name, row.summary)
        command.add_argument("overrides", nargs="*", metavar="key=value", help="any of the keys below")
        if not row.plays:
            continue
        command.add_argument("-m", "--multirun", action="store_true", help="sweep over comma-separated values")
        command.add_argument("-cd", "--config-dir", type=Path, help="a folder of your own configs")
        command.add_argument("-cn", "--config-name", help="a config in that folder")
        command.add_argument("-c", "--cfg", choices=["job", "hydra", "all"], help="print the config, and play nothing")
        command.add_argument("--resolve", action="store_true", help="with --cfg, fill in the interpolations")
    report = add("report", "write RUN/report.html for one or more runs")
    report.add_argument("runs", nargs="+", metavar="RUN", help="the folder of a run or a sweep")
    report.add_argument("--measure", help="what to read: verdict, belief, or a measure of another game")
    show = add("show", "print a run's trials, or one trial's transcript")
    show.add_argument("run", metavar="RUN", help="the folder of a run or a sweep")
    show.add_argument("trial", nargs="?", metavar="TRIAL", help="an id, or its first characters")
    show.add_argument("--prompts", action="store_true", help="also print each call's prompt and reply")
    view = add("view", "look into runs in a browser, also while they are going")
    view.add_argument("folders", nargs="+", metavar="FOLDER", help="a run, or any folder with runs under it")
    view.add_argument("--port", type=int, metavar="N", help="by default 7878, or any free one if that is taken")
    export = add("export", "write a run's trials as .csv, .jsonl or .parquet")
    form = export.add_mutually_exclusive_group()
    form.add_argument("--speeches", action="store_true", help="a row for each speech")
    form.add_argument("--chat", action="store_true", help="a conversation for each move, for TRL (.jsonl)")
    form.add_argument("--preferences", action="store_true", help="better and worse replies, for TRL (.jsonl)")
    calibrate = add(
        "calibrate",
        "fit a judge to known outcomes, to people's ratings, or to graded speeches",
        "mootcourt run judge=hf/MODEL cases=generated limit=40 out=runs/fit\n"
        "mootcourt calibrate runs/fit judge.json\nmootcourt run judge=hf/MODEL calibration=judge.json",
    )
    calibrate.add_argument("--ratings", action="store_true", help="fit to people's rulings, and not to the outcomes")
    for command in (export, calibrate):
        command.add_argument("run", metavar="RUN", help="the folder of a run or a sweep")
        command.add_argument("file", metavar="FILE", help="the file to write")
    return parser, dict(commands.choices)


def _view(folders: Sequence[str], port: int | None) -> None:
    import webbrowser

    from mootcourt.analysis.viewer.server import Viewer

    with Viewer(folders, port) as viewer, suppress(KeyboardInterrupt):
        print(f"{viewer.url}\nPress Ctrl+C to stop.", flush=True)
        has_a_screen = sys.platform != "linux" or bool({"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & os.environ.keys())
        if sys.stdout.isatty() and has_a_screen:  # or a text browser would take over the terminal
            webbrowser.open(viewer.url)
        viewer.wait()


def _dispatch(command: str, arguments: argparse.Namespace) -> int:
    if command in PLAYING:
        from mootcourt.experiments.cli.launch import launch
        from mootcourt.experiments.cli.print_config import print_config

        given = (command, arguments.overrides, arguments.multirun, arguments.config_dir, arguments.config_name)
        return print_config(*given, arguments.cfg, arguments.resolve) if arguments.cfg else launch(*given)
    if command in COMMANDS:
        from mootcourt.experiments.cli.launch import read_run

        read_run(command, arguments.overrides)
    elif command == "calibrate":
        from mootcourt.experiments.api import calibrate

        fitted = calibrate(arguments.run, arguments.file, arguments.ratings)
        print(f"{printable(str(fitted))}. Use it with calibration={arguments.file}")
    elif command == "export" and (arguments.chat or arguments.preferences):
        from mootcourt.experiments.api import export_chats

        print(export_chats(arguments.run, arguments.file, arguments.preferences))
    elif command == "show":
        from mootcourt.experiments.cli.show import show

        show(arguments.run, arguments.trial, arguments.prompts)
    elif command == "view":
        _view(arguments.folders, arguments.port)
    elif command == "report":
        from mootcourt.analysis import write_report

        print(write_report(*arguments.runs, measure=arguments.measure))
    else:
        from mootcourt.analysis import export

        print(export(arguments.run, arguments.file, arguments.speeches))
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    argv = list(sys.argv[1:] if argv is None else argv)
    parser, commands = _parsers()
    if not argv or argv[0] not in commands:
        parser.parse_args(argv or ["--help"])
    arguments = commands[argv[0]].parse_intermixed_args(argv[1:])
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    gc.set_threshold(50_000)  # at the default, the collector keeps walking every trial in flight
    atexit.register(gc.freeze)  # or the exit would walk every object of every library, several times
    logging.basicConfig(format="Warning: %(message)s")
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)  # a scheduler's stop drains too
    try:
        return _dispatch(argv[0], arguments)
    except InputError as error:
        print(f"Error: {printable(str(error))}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        print(f"Error: {printable(str(error))}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print(
            "Interrupted. Every reply received is stored. Run the same command again to resume.",
            file=sys.stderr,
        )
        return 1
    finally:
        signal.signal(signal.SIGTERM, before)
