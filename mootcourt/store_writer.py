"""The one writer of a run's SQLite file, which commits every reply as it arrives."""

import asyncio
import json
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from mootcourt.call_rows import CallRow, call_row
from mootcourt.errors import StoreError
from mootcourt.prompt_blocks import BlockWriter, Sent
from mootcourt.records import Bill, Completion, Cost, Episode, Usage
from mootcourt.store import FILE, Reader

MIN_FREE_BYTES = 32 * 2**20
COMMIT_SPACING = 0.01
"""Replies that arrive within this many seconds of the last commit share the next one."""
UNAWAITED_SPACING = 0.25
"""The same for writes that nobody waits for, since they would cost nothing to make again."""
CLOSING_PATIENCE = 0.5
"""For so many seconds, a writer that is done waits for readers to let go of the file."""
_ADD_CALL = f"INSERT OR IGNORE INTO calls VALUES ({', '.join('?' * len(CallRow._fields))})"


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
