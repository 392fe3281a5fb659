"""The viewer's server. Runs hold private notes, so it answers only this machine, and no page of another site."""

import asyncio
import os
import socket
import threading
import time
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Self

from aiohttp import web

from mootcourt.analysis.frames import RunPath
from mootcourt.analysis.viewer.pages import Pages
from mootcourt.analysis.viewer.query import Address
from mootcourt.analysis.viewer.runs import Runs
from mootcourt.errors import InputError

LOOPBACK = "127.0.0.1"
PORT = 7878
_OWN_HOSTS = (LOOPBACK, "localhost", "[::1]")
_HEADERS = {
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "private, no-cache",
}
Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


@web.middleware
async def _from_this_machine(request: web.Request, handler: Handler) -> web.StreamResponse:
    """A site can point its own name at this machine, and `Host` then has that name. A tunnel may change the port."""
    host = request.headers.get("Host", "")
    name, _, port = host.rpartition(":")
    is_own = host in _OWN_HOSTS or (name in _OWN_HOSTS and port.isdigit())
    is_foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    is_fetched = is_foreign and request.headers.get("Sec-Fetch-Mode") != "navigate"  # a link from elsewhere is welcome
    if not is_own or is_fetched or request.headers.get("Origin", f"http://{host}") != f"http://{host}":
        raise web.HTTPForbidden(text=f"This viewer answers only its own pages, at {LOOPBACK} or localhost.")
    return await handler(request)


def _listening(port: int | None) -> socket.socket:
    if port is not None and not 0 <= port < 2**16:
        raise InputError(f"There is no port {port}. Give one from 1 to 65535, or 0 for any free one.")
    try:
        return socket.create_server((LOOPBACK, PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listening(0)
        raise InputError(f"Cannot listen on port {port}: {os.strerror(error.errno or 0)}. Choose another.") from None


class Viewer:
    """Serves from a thread of its own until it is closed. `url` is the address of its first page."""

    def __init__(self, folders: Sequence[RunPath], port: int | None = None) -> None:
        runs = Runs(folders)
        listener = _listening(port)
        self.url = f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
        self._pages, self._reader = Pages(runs), ThreadPoolExecutor(1)
        self._loop, self._closing = asyncio.new_event_loop(), asyncio.Event()
        self._thread = threading.Thread(target=self._loop.run_until_complete, args=[self._serve(listener)], daemon=True)
        self._thread.start()

    async def _serve(self, listener: socket.socket) -> None:
        app, pages = web.Application(middlewares=[_from_this_machine]), self._pages
        paths = {"/": pages.runs, "/trials": pages.trials, "/trial": pages.trial, "/findings": pages.findings}
        app.add_routes(web.get(path, self._handler(page)) for path, page in paths.items())
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        await web.SockSite(runner, listener).start()
        await self._closing.wait()
        await runner.cleanup()

    def _handler(self, page: Callable[[Address], str]) -> Handler:
        def made(address: Address) -> tuple[int, str]:
            try:
                return 200, page(address)
            except InputError as error:
                return 404, self._pages.problem(address, str(error))

        async def handle(request: web.Request) -> web.Response:
            status, html = await self._loop.run_in_executor(self._reader, made, Address(list(request.query.items())))
            body = html.encode(errors="backslashreplace")
            return web.Response(status=status, body=body, content_type="text/html", charset="utf-8", headers=_HEADERS)

        return handle

    def wait(self) -> None:
        """Until it is closed, or the user interrupts."""
        while self._thread.is_alive():
            time.sleep(0.5)  # a `join` that is interrupted can mark the thread as ended

    def close(self) -> None:
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._closing.set)
            self._thread.join()
            self._reader.shutdown(cancel_futures=True)
            self._pages.close()
            self._loop.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *problem: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"Viewer at {self.url}"
