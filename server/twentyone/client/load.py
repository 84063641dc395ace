"""Loading a server with bots that play private races, and clearing them away afterwards."""

import asyncio
import contextlib
import random
import time
from array import array
from collections import Counter
from dataclasses import dataclass, field

from twentyone.client.book import book_move
from twentyone.client.session import Client
from twentyone.client.table import Table
from twentyone.refusal import Refused

PATIENCE = 5
ARRIVING_AT_ONCE = 20


@dataclass
class Load:
    url: str
    players: int
    seconds: float
    max_moves: int
    think: float
    latencies: "array[float]" = field(default_factory=lambda: array("d"))
    failures: Counter[str] = field(default_factory=Counter)
    matches: int = 0
    left_behind: int = 0
    elapsed: float = 0
    _sent: int = 0

    async def run(self) -> None:
        """Raises `Refused` or `ConnectionError` if there is no game at the address."""
        async with contextlib.AsyncExitStack() as stack:
            clients = [
                await stack.enter_async_context(Client(self.url, patience=PATIENCE))
                for _ in range(self.players)
            ]
            await clients[0].request("GET", "/api/rules")
            door, started = asyncio.Semaphore(ARRIVING_AT_ONCE), time.monotonic()
            arrivals = [
                asyncio.create_task(self._arrive(client, door, started)) for client in clients
            ]
            try:
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(self.seconds), asyncio.TaskGroup() as bots:
                        for client, arrival in zip(clients, arrivals, strict=True):
                            bots.create_task(self._play(client, arrival))
            finally:
                self.elapsed, self._sent = time.monotonic() - started, self.max_moves
                # A sign-up that was cut short would leave a bot whose token nobody has.
                await asyncio.wait(arrivals)
                await asyncio.gather(*(self._depart(client, door) for client in clients))

    async def _arrive(self, client: Client, door: asyncio.Semaphore, started: float) -> None:
        async with door:
            if self._sent < self.max_moves and time.monotonic() - started < self.seconds:
                try:
                    await client.sign_in()
                except (Refused, ConnectionError) as error:
                    self.failures[str(error)] += 1

    async def _play(self, client: Client, arrival: "asyncio.Task[None]") -> None:
        await asyncio.shield(arrival)
        try:
            while client.token and self._sent < self.max_moves:
                async with client.table(await client.open_table(private=True)) as table:
                    await self._race(table)
        except (Refused, ConnectionError) as error:
            self.failures[str(error)] += 1

    async def _race(self, table: Table) -> None:
        while await table.my_turn():
            await asyncio.sleep(random.uniform(0, 2 * self.think))
            if self._sent >= self.max_moves:
                return
            self._sent += 1
            sent = time.perf_counter()
            await table.play(book_move(table.view))
            self.latencies.append(time.perf_counter() - sent)
        self.matches += 1

    async def _depart(self, client: Client, door: asyncio.Semaphore) -> None:
        async with door:
            try:
                # A server that has gone is not asked once for every bot.
                if client.token and self.left_behind < ARRIVING_AT_ONCE:
                    await client.request("DELETE", "/api/me")
                elif client.token:
                    self.left_behind += 1
            except (Refused, ConnectionError):
                self.left_behind += 1


def percentile(ordered: list[float], share: float) -> float:
    return ordered[min(int(len(ordered) * share), len(ordered) - 1)]
