"""A run's SQLite file: one writer, any number of readers, and every reply committed as it arrives."""

import asyncio
import json
import math
import re
import shutil
import sqlite3
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from mootcourt import migrations
from mootcourt.call_rows import CallRow, call_row, read_numbers
from mootcourt.errors import Busy, InputError, StoreError
from mootcourt.prompt_blocks import BlockReader, BlockWriter, Sent
from mootcourt.records import ERRAND, Bill, Completion, Cost, Episode, Spent, Step, Usage, total_cost
from mootcourt.tables import user_path

FILE = "run.sqlite"
UNFINISHED = "unfinished"
APPLICATION_ID = 0x6D6F6F74
MIN_FREE_BYTES = 32 * 2**20
COMMIT_SPACING = 0.01
"""Replies that arrive within this many seconds of the last commit share the next one."""
UNAWAITED_SPACING = 0.25
"""The same for writes that nobody waits for, since they would cost nothing to make again."""
CLOSING_PATIENCE = 0.5
"""For so many seconds, a writer that is done waits for readers to let go of the file."""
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
_ADD_CALL = f"INSERT OR IGNORE INTO calls VALUES ({', '.join('?' * len(CallRow._fields))})"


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


class Store(Reader):
    """The writer. Its caller holds the folder's lock. Writes are durable once `committed` returns."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder, "rwc")
        self._waiting: list[asyncio.Future[None]] = []
        """Those who wait for the next commit."""
        self._timer: asyncio.TimerHandle | None = None
        self._committed_at = self._checked_at = 0.0
        self._broken: StoreError | None = None
        self._new_blocks = BlockWriter(self._write)
        self._write("PRAGMA journal_mode = WAL")
        self._write("PRAGMA synchronous = FULL")  # a power cut must not lose a reply either

    def _write(self, sql: str, values: Sequence[Any] = (), many: bool = False) -> int:
        if self._broken is None:
            try:
                execute = self.db.executemany if many else self.db.execute
                return execute(sql, values).lastrowid or 0
            except sqlite3.DatabaseError as error:
                # SQLite may have rolled back, so nothing after this point can be trusted to follow.
                is_full = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
                remedy = "Free some space." if is_full else "Check the disk, and that the file can be written."
                self._broken = StoreError(f"Cannot write {self.folder / FILE}: {error}. {remedy}")
        raise self._broken

    def commit(self) -> None:
        if self.db.in_transaction or self._broken:
            self._write("COMMIT")

    async def committed(self) -> None:
        if not self._waiting:
            self._schedule_commit(COMMIT_SPACING)
        self._waiting.append(asyncio.get_running_loop().create_future())
        await self._waiting[-1]
        if self._broken:
            raise self._broken

    def commit_soon(self) -> None:
        if self._timer is None:
            self._schedule_commit(UNAWAITED_SPACING)

    def _schedule_commit(self, spacing: float) -> None:
        if self._timer:
            self._timer.cancel()
        wait = self._committed_at + spacing - time.monotonic()
        self._timer = asyncio.get_running_loop().call_later(wait, self._flush)

    def _flush(self) -> None:
        self._timer = None
        waiting, self._waiting = self._waiting, []
        self._committed_at = time.monotonic()
        with suppress(StoreError):  # `committed` and every later write raise it
            self.commit()
        for future in waiting:
            if not future.cancelled():
                future.set_result(None)

    def nearly_full(self) -> bool:
        """Stopping early leaves room for the replies still in flight. Looks at most once a second."""
        if time.monotonic() < self._checked_at + 1:
            return False
        self._checked_at = time.monotonic()
        return shutil.disk_usage(self.folder).free < MIN_FREE_BYTES

    def put(self, kind: str, name: str, body: Any) -> None:
        sql = "INSERT INTO parts VALUES (?, ?, ?) ON CONFLICT (kind, name) DO UPDATE SET body = excluded.body"
        self._write(sql, (kind, name, json.dumps(body)))

    def drop(self, kind: str, name: str) -> None:
        self._write("DELETE FROM parts WHERE kind = ? AND name = ?", (kind, name))

    def clear(self) -> None:
        """Forget a study that never got a reply."""
        for table in ("parts", "trials", "transcripts", "prompts", "blocks", "texts"):
            self._write(f"DELETE FROM {table}")
        self._new_blocks = BlockWriter(self._write)

    def begin(self, trial: str, spec: Mapping[str, Any]) -> int:
        return self._write("INSERT INTO trials (id, spec) VALUES (?, ?)", (trial, json.dumps(spec)))

    def add_reply(self, number: int, step: int, attempt: int, model: str, reply: Completion, bill: Bill) -> None:
        self.add_calls([call_row((number, step, attempt), model, reply, bill, reply.served)])

    def add_prompts(self, prompts: Iterable[Sent]) -> None:
        rows = []
        for place, asked, at, seconds, is_copy in prompts:
            times = (round(1000 * at), None if seconds is None else round(1000 * seconds))
            rows.append((*place, self._new_blocks.add(place[0], asked), *times, int(is_copy)))
        self._write("INSERT OR REPLACE INTO prompts VALUES (?, ?, ?, ?, ?, ?, ?)", rows, many=True)

    def add_calls(self, rows: Sequence[CallRow]) -> None:
        self._write(_ADD_CALL, rows, many=True)

    def price_calls(self, model: str, price: Callable[[Usage], float], again: bool) -> None:
        """Bill the calls that were made while the model had no known price and, if `again`, those made at another.

        What a server reported stands. Where no discount is recorded, half the price stands too, as that of a batch.
        """
        self.db.create_function("price", 4, lambda *counts: price(Usage(*counts)))
        full = "price(input, output, cached, written)"
        halved = f"factor IS NULL AND abs(usd - {full} / 2) < 1e-12"
        due = f"NOT coalesce(reported, 0) AND (usd IS NULL OR NOT ({halved}))" if again else "usd IS NULL"
        priced = f"{full} * coalesce(factor, 1)"
        self._write(f"UPDATE calls SET usd = {priced} WHERE model = ? AND {due} AND usd IS NOT {priced}", (model,))

    def hold(self, call: str, cost: Cost) -> int:
        """Note a call about to be sent. A hold that is never released counts against the budget."""
        return self._write("INSERT INTO holds VALUES (?, ?, ?)", (call, *cost))

    def change_hold(self, hold: int, cost: Cost) -> None:
        self._write("UPDATE holds SET usd = ?, tokens = ? WHERE rowid = ?", (*cost, hold))

    def release(self, hold: int) -> None:
        self._write("DELETE FROM holds WHERE rowid = ?", (hold,))

    def last_holds(self) -> dict[str, int]:
        return dict(self.db.execute("SELECT call, max(rowid) FROM holds GROUP BY call"))

    def finish(self, number: int, episode: Episode) -> None:
        outcome, rewards = json.dumps(episode.outcome), json.dumps(episode.rewards)
        sql = "UPDATE trials SET status = ?, reason = ?, error = ?, outcome = ?, rewards = ? WHERE number = ?"
        self._write(sql, (episode.status, episode.reason, episode.error, outcome, rewards, number))
        steps = [(step.seat, step.label, step.action, step.notes) for step in episode.steps]
        self._write("INSERT OR REPLACE INTO transcripts VALUES (?, ?)", (number, json.dumps(steps)))
        self._new_blocks.forget(number)

    def take_calls(self, number: int, errand: str) -> None:
        """Give a trial the calls of an errand, and of those that it begins as. They keep copies that cost nothing."""
        columns = ", ".join(CallRow._fields[1:])
        prompts = "step, attempt, block, at_ms, took_ms, is_copy"
        free = "input = 0, output = 0, cached = 0, written = 0, usd = 0"
        for giver, _ in self.lineage(errand):
            self._write(f"INSERT OR IGNORE INTO calls SELECT ?, {columns} FROM calls WHERE trial = ?", (number, giver))
            self._write(f"UPDATE calls SET {free} WHERE trial = ?", (giver,))
            self._write(
                f"INSERT OR IGNORE INTO prompts SELECT ?, {prompts} FROM prompts WHERE trial = ?", (number, giver)
            )
            self._write("UPDATE prompts SET is_copy = 1 WHERE trial = ?", (giver,))

    def refile(self, episode: Episode) -> None:
        if found := self.lookup(episode.id):
            self.finish(found[0], episode)

    def close(self) -> None:
        with suppress(sqlite3.Error, StoreError):
            self.commit()
            self.db.execute("PRAGMA busy_timeout = 0")
            self._leave_wal_mode()
        self.db.close()

    def _leave_wal_mode(self) -> None:
        """The run is then one file, which opens from a read-only or network disk as well. A reader prevents that."""
        end = time.monotonic() + CLOSING_PATIENCE
        while time.monotonic() < end:
            with suppress(sqlite3.OperationalError):
                self.db.execute("PRAGMA journal_mode = DELETE")
                return
            self.db.execute("PRAGMA wal_checkpoint")  # so that the file is whole by itself all the same
            time.sleep(0.01)
