"""A run's SQLite file: where it lies, its tables, and how any number of readers read it."""

import json
import math
import re
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from mootcourt import migrations
from mootcourt.call_rows import CallRow, read_numbers
from mootcourt.errors import Busy, InputError
from mootcourt.prompt_blocks import BlockReader, Sent
from mootcourt.records import ERRAND, Completion, Cost, Episode, Spent, Step, Usage, total_cost
from mootcourt.tables import user_path

FILE = "run.sqlite"
UNFINISHED = "unfinished"
APPLICATION_ID = 0x6D6F6F74
Among = Collection[int] | None
"""The numbers of some trials, or None for all."""

_SCHEMA = f"""
BEGIN;
CREATE TABLE parts (kind TEXT, name TEXT, body TEXT NOT NULL, PRIMARY KEY (kind, name));
CREATE TABLE trials (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, spec TEXT NOT NULL,
    status TEXT, reason TEXT, error TEXT, outcome TEXT, rewards TEXT);
CREATE TABLE transcripts (trial INTEGER PRIMARY KEY, steps TEXT NOT NULL);
CREATE TABLE calls (
    trial INTEGER, step INTEGER, attempt INTEGER, model TEXT,
    input INTEGER, output INTEGER, cached INTEGER, written INTEGER, estimated INTEGER, usd REAL,
    finish TEXT, text TEXT, reasoning TEXT, scores TEXT,
    served TEXT, fingerprint TEXT, factor REAL, reported INTEGER, UNIQUE (trial, step, attempt));
CREATE TABLE holds (call TEXT, usd REAL, tokens INTEGER);
{" ".join(f"CREATE TABLE {table};" for table in migrations.TABLES_SINCE_VERSION_3)}
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {migrations.STORE_VERSION};
COMMIT;
"""


def sweep_jobs(folder: Path) -> list[Path]:
    """A sweep's job folders, which are named like `rounds=1`. An audit beside them is not one."""
    return sorted(path.parent for path in folder.glob(f"*=*/{FILE}"))


def run_folder(path: Path) -> Path:
    """A run may also be named by its store's file."""
    return path.parent if path.name == FILE else path


def find_stores(path: str | Path) -> list[Path]:
    """The folders that make up a run: itself, or a sweep's jobs."""
    path = user_path(path)
    folder = run_folder(path)
    found = [folder] if (folder / FILE).is_file() else sweep_jobs(folder)
    if not found:
        raise InputError(f"{path} holds no run. Give the folder that the command printed (its out=).")
    return found


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keeps other processes out. The system releases the lock when its holder dies."""
    lock = FileLock(folder / ".lock", timeout=0, thread_local=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise Busy(f"Another process is writing to {folder}. Wait for it, or choose another out=.") from None
    except OSError as error:
        raise InputError(f"Cannot write to {folder}: {error.strerror}. Choose another out=.") from None
    try:
        yield
    finally:
        lock.release()


def _connect(path: Path, mode: str) -> sqlite3.Connection:
    db = None
    try:
        db = sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", uri=True, timeout=30, check_same_thread=False)
        kind, version = (db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("application_id", "user_version"))
        if kind == APPLICATION_ID and version <= migrations.STORE_VERSION:
            migrations.bring_up_to_date(db, version, in_place=mode != "ro")
            return db
        if not db.execute("SELECT 1 FROM sqlite_master").fetchone():
            if mode == "ro":  # its writer has not got as far as the schema
                db.close()
                db = sqlite3.connect(":memory:")
            db.executescript(_SCHEMA)
            return db
        problem = "is from a newer mootcourt. Upgrade" if kind == APPLICATION_ID else "is not a run. Move it"
    except sqlite3.Error as error:
        problem = f"cannot be opened ({error}). Check the disk, or restore the file from a copy"
    if db:
        db.close()
    raise InputError(f"{path} {problem}.")


def _is_among(among: Among, column: str = "number") -> str:
    return "1" if among is None else f"{column} IN ({', '.join(str(int(number)) for number in among)})"


def _like(text: str) -> str:
    return "%" + re.sub(r"[%_!]", r"!\g<0>", text) + "%"


class Reader:
    """Reads a run, also while it is going."""

    def __init__(self, folder: Path, mode: str = "ro") -> None:
        self.folder = folder
        self.db = _connect(folder / FILE, mode)
        self._blocks = BlockReader(self.db)

    def close(self) -> None:
        self.db.close()

    def parts(self, kind: str) -> dict[str, Any]:
        """What the trials were made from, by name. Kinds include `meta`, `case`, `trait`, `setup` and `choice`."""
        rows = self.db.execute("SELECT name, body FROM parts WHERE kind = ? ORDER BY rowid", (kind,))
        parts = {name: json.loads(body) for name, body in rows}
        return migrations.current_meta(parts) if kind == "meta" else parts

    def part(self, kind: str, name: str) -> Any:
        if kind == "meta" and name in migrations.MIGRATED_META:
            return self.parts(kind).get(name)
        row = self.db.execute("SELECT body FROM parts WHERE kind = ? AND name = ?", (kind, name)).fetchone()
        return json.loads(row[0]) if row else None

    def episodes(
        self, prefix: str = "", steps: bool = True, unfinished: bool = False, among: Among = None
    ) -> Iterator[Episode]:
        """The trials whose id starts with `prefix`, in the order in which they were started.

        Those that have not ended are given only if asked for, with the status `unfinished` and no steps.
        """
        column = "(SELECT steps FROM transcripts WHERE trial = number)" if steps else "'[]'"
        rows = self.db.execute(
            f"SELECT id, spec, coalesce(status, '{UNFINISHED}'), {column}, outcome, rewards, reason, error FROM trials "
            f"WHERE (status IS NOT NULL OR ?) AND id >= ? AND id < ? AND {_is_among(among)} ORDER BY number",
            (unfinished, prefix, prefix + ERRAND),
        )
        for name, spec, status, moves, outcome, rewards, reason, error in rows:
            made = tuple(Step(*move) for move in json.loads(moves or "[]"))
            results = (json.loads(outcome or "{}"), json.loads(rewards or "null"))
            record = migrations.current_spec(json.loads(spec))
            yield migrations.current_episode(Episode(name, record, status, made, *results, reason, error))

    def statuses(self) -> dict[int, tuple[str, str]]:
        """By number, each started trial's id and status."""
        rows = self.db.execute("SELECT number, id, coalesce(status, ?) FROM trials WHERE +id < ?", (UNFINISHED, ERRAND))
        return {number: (name, status) for number, name, status in rows}

    def mentioning(self, text: str, among: Among = None) -> list[int]:
        """The trials whose transcripts hold this text. SQLite ignores the case of ASCII, so other cases are tried."""
        spellings = {text} if text.isascii() else {text, text.lower(), text.upper(), text.capitalize(), text.title()}
        patterns = [_like(json.dumps(spelling)[1:-1]) for spelling in spellings]
        is_found = " OR ".join(["steps LIKE ? ESCAPE '!'"] * len(patterns))
        names = "SELECT 1 FROM (SELECT steps FROM transcripts LIMIT 100), json_tree(steps) WHERE key LIKE ? ESCAPE '!'"
        if self.db.execute(f"{names} AND typeof(key) = 'text'", [_like(text)]).fetchone():  # a note's name is no match
            is_found = "EXISTS (SELECT 1 FROM json_tree(steps) WHERE atom LIKE ? ESCAPE '!')"
            patterns = [_like(text)]
        sql = f"SELECT trial FROM transcripts WHERE {_is_among(among, 'trial')} AND ({is_found})"
        return [number for (number,) in self.db.execute(sql, patterns)]

    def begun(self) -> Iterator[dict[str, Any]]:
        """The spec of every trial that was started, whether or not it has ended."""
        rows = self.db.execute("SELECT spec FROM trials WHERE id < ? ORDER BY number", (ERRAND,))
        return (migrations.current_spec(json.loads(spec)) for (spec,) in rows)

    def interrupted(self) -> Iterator[dict[str, Any]]:
        """The spec of every trial that has replies and has not ended."""
        sql = "SELECT spec FROM trials WHERE status IS NULL AND id < ? AND number IN (SELECT trial FROM calls)"
        return (migrations.current_spec(json.loads(spec)) for (spec,) in self.db.execute(sql, (ERRAND,)))

    def usage(self, among: Among = None) -> dict[str, tuple[int, int, int, int, float | None]]:
        """Calls, input, output and cached tokens, and dollars (None if any price is unknown) by trial."""
        rows = self.db.execute(
            "SELECT id, count(*), sum(input), sum(output), sum(cached), "
            "CASE WHEN count(usd) = count(*) THEN sum(usd) END FROM calls JOIN trials ON number = trial "
            f"WHERE {_is_among(among)} GROUP BY number"
        )
        return {row[0]: row[1:] for row in rows}

    def served(self) -> dict[str, list[str]]:
        """For each model that was asked for, those that answered."""
        return self._served("SELECT model, served FROM calls WHERE served NOT NULL GROUP BY 1, 2 ORDER BY min(rowid)")

    def served_by(self, steps: bool = False, among: Among = None) -> dict[Any, str]:
        """The models that answered in each trial, or at each step of each trial."""
        place = "id, step" if steps else "id"
        calls = "calls JOIN trials ON number = trial WHERE served NOT NULL"
        found = self._served(f"SELECT DISTINCT {place}, served FROM {calls} AND {_is_among(among)} ORDER BY served")
        return {where: ", ".join(names) for where, names in found.items()}

    def _served(self, sql: str) -> dict[Any, list[str]]:
        """A query's last column, grouped by the one or two before it."""
        found: dict[Any, list[str]] = {}
        for *columns, served in self.db.execute(sql):
            key = tuple(columns) if len(columns) > 1 else columns[0]
            found.setdefault(key, []).append(served)
        return found

    def has_earlier_rulings(self) -> bool:
        """Whether it was begun by the first release, whose reader of rulings was more lenient."""
        return any(start["store"] == 1 for start in self.part("meta", "starts") or ())

    def answers_by_people(self) -> int:
        return self.db.execute("SELECT count(*) FROM calls WHERE model = 'human' OR model GLOB 'human/*'").fetchone()[0]

    def check(self) -> None:
        """Find damage now, and not after more calls have been paid for."""
        if (found := self.db.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
            raise sqlite3.DatabaseError(" ".join(found.split())[:100])

    def lineage(self, trial: str) -> Iterator[tuple[int, float]]:
        """A trial's number, and those of the trials that it begins as. With each, the step before which it counts."""
        steps = math.inf
        while row := self.db.execute("SELECT number, spec FROM trials WHERE id = ?", (trial,)).fetchone():
            yield row[0], steps
            spec = json.loads(row[1])
            trial, steps = spec.get("begins_as", ""), min(steps, spec.get("shared_steps", 0))

    def usage_alone(self, trial: str) -> list[Spent]:
        """A trial's calls, with those of the beginning that it shares. That is what it would cost by itself."""
        sql = "SELECT step, model, usd, input, output, cached, written FROM calls WHERE trial = ? AND step < ?"
        calls = (call for own in self.lineage(trial) for call in self.db.execute(sql + " ORDER BY step, attempt", own))
        return [Spent(step, model, usd, Usage(*counts)) for step, model, usd, *counts in calls]

    def cost_alone(self, trial: str) -> Cost:
        return total_cost(self.usage_alone(trial))

    def finished(self) -> int:
        return self.db.execute("SELECT count(status) FROM trials WHERE id < ?", (ERRAND,)).fetchone()[0]

    def unfinished(self) -> int:
        return self.db.execute("SELECT count(*) FROM trials WHERE status IS NULL AND id < ?", (ERRAND,)).fetchone()[0]

    def spent(self) -> Cost:
        """A trial that was reused from another job of the sweep was paid for there."""
        reused = "SELECT number FROM parts JOIN trials ON id = name WHERE kind = 'reused'"
        sql = f"SELECT total(usd), total(input + output) FROM calls WHERE trial NOT IN ({reused})"
        return Cost(*self.db.execute(sql).fetchone())

    def is_priced(self) -> bool:
        """Whether `spent` has the dollars of every call."""
        return not self.db.execute("SELECT 1 FROM calls WHERE usd IS NULL LIMIT 1").fetchone()

    def calls_of(self, number: int) -> dict[tuple[int, int], CallRow]:
        """A trial's own replies as they are stored, by step and attempt."""
        rows = self.db.execute(f"SELECT {', '.join(CallRow._fields)} FROM calls WHERE trial = ?", (number,))
        return {(row.step, row.attempt): row for row in map(CallRow._make, rows)}

    def prompts_of(self, number: int) -> dict[tuple[int, int], Sent]:
        """What those calls asked, and any that got no reply."""
        sql = "SELECT step, attempt, block, at_ms / 1e3, took_ms / 1e3, is_copy FROM prompts WHERE trial = ?"
        return {
            (step, attempt): Sent((number, step, attempt), self._blocks.asked(block), at, seconds, bool(is_copy))
            for step, attempt, block, at, seconds, is_copy in self.db.execute(sql, (number,)).fetchall()
        }

    def has_replies(self) -> bool:
        return bool(self.db.execute("SELECT 1 FROM calls LIMIT 1").fetchone() or self.parts("batch"))

    def unconfirmed(self) -> Cost:
        """The most that calls whose replies never arrived can have cost."""
        return Cost(*self.db.execute("SELECT total(usd), total(tokens) FROM holds").fetchone())

    def lookup(self, trial: str) -> tuple[int, str | None] | None:
        """A started trial's number and status."""
        return self.db.execute("SELECT number, status FROM trials WHERE id = ?", (trial,)).fetchone()

    def replies(self, number: int) -> dict[tuple[int, int], Completion]:
        """The journal of one trial, by step and attempt. That of a shared beginning is stored with its first trial."""
        rows = self.db.execute(
            "SELECT step, attempt, text, finish, reasoning, scores, input, output, cached, written, estimated "
            "FROM calls WHERE trial = ?",
            (number,),
        )
        journal = {
            (step, attempt): Completion(text, Usage(*usage), finish, reasoning, **read_numbers(scores))
            for step, attempt, text, finish, reasoning, scores, *usage in rows
        }
        spec = json.loads(self.db.execute("SELECT spec FROM trials WHERE number = ?", (number,)).fetchone()[0])
        if "begins_as" in spec and (first := self.lookup(spec["begins_as"])):
            shared = self.replies(first[0])
            journal |= {call: reply for call, reply in shared.items() if call[0] < spec["shared_steps"]}
        return journal


@contextmanager
def reading(folder: Path) -> Iterator[Reader]:
    """A reader that sees the run as it stood at one moment."""
    with closing(Reader(folder)) as reader:
        try:
            reader.db.execute("BEGIN")
            yield reader
        except sqlite3.DatabaseError as error:
            raise InputError(f"{folder / FILE} cannot be read ({error}). Restore it from a copy.") from None
