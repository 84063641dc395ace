"""Players for the benchmarks. They are ranked people to the server, so nothing is spared."""

import asyncio
import random
import time
from dataclasses import dataclass, field

from tests.bench.sockets import Http, Socket, decode, encode
from twentyone.background import spawn
from twentyone.client import book_move
from twentyone.client.patch import patched


@dataclass
class Meter:
    count: int = 0
    bytes: int = 0
    latencies: list = field(default_factory=list)

    def reset(self):
        self.count, self.bytes, self.latencies = 0, 0, []


class Mover:
    """Has one move in flight, and once it is `playing`, thinks and makes the next."""

    def __init__(self, port, meter, think=0):
        self.port, self.meter, self.think = port, meter, think
        self.playing = False
        self.sent = self.socket = self.waiter = self.opening = None

    def play(self):
        self.playing = True
        self.carry_on()

    def carry_on(self):
        if self.waiter:
            self.waiter, waiter = None, self.waiter
            waiter.set_result(None)
        elif self.playing and self.think:
            asyncio.get_running_loop().call_later(random.uniform(0, 2 * self.think), self.move)
        elif self.playing:
            self.move()

    def wait(self):
        self.waiter = asyncio.get_running_loop().create_future()
        return self.waiter

    async def step(self, moves=1):
        for _ in range(moves):
            answered = self.wait()
            self.move()
            await answered

    def answered(self, payload):
        self.meter.count += 1
        self.meter.bytes += len(payload)
        self.meter.latencies.append(time.perf_counter() - self.sent)

    def stop(self):
        self.playing = False
        if self.opening:
            self.opening.cancel()
        self.socket.abort()


class Bot(Mover):
    """Plays the book. When a race ends it opens another, with a new socket."""

    def __init__(self, http: Http, meter, rules="normal", think=0):
        super().__init__(http.port, meter, think)
        self.http, self.rules = http, rules
        self.view, self.seeded, self.moves = None, "", 0

    async def start(self):
        self.token = (await self.http.call("POST", "/api/players"))["token"]
        viewed = self.wait()
        await self.open_table()
        await viewed
        return self

    async def open_table(self):
        made = await self.http.call("POST", "/api/tables", {"rules": self.rules}, self.token)
        self.path = f"/ws/tables/{made['id']}"
        self.socket = Socket(self.path, self.token, self.on_message)
        await self.socket.open(self.port)

    def race_over(self):
        self.socket.close()
        self.opening = spawn(self.open_table())

    def move(self):
        view, self.moves = self.view, self.moves + 1
        move = book_move(view)
        message = {"type": "move", "id": f"{self.moves:016x}", "turn": view["you"]["turn"]}
        if move == "bet":
            message["amount"] = 1
        if view["commitment"] != self.seeded:
            self.seeded, message["seed"] = view["commitment"], random.randbytes(16).hex()
        self.sent = time.perf_counter()
        if not self.socket.closing:
            self.socket.send(encode(message | {"move": move}))

    def on_message(self, payload):
        message = decode(payload)
        if message["type"] == "state":
            self.view = message["view"]
            self.carry_on()
        elif "ack" in message:
            self.view = patched(self.view, message["ops"])
            self.answered(payload)
            (self.race_over if self.view["phase"] == "over" else self.carry_on)()
        elif message["type"] != "presence":
            raise SystemExit(f"Unexpected: {message}")


class EchoBot(Mover):
    """The same rhythm, against the baselines' bare echo server."""

    async def start(self):
        self.socket = await Socket(f"/play/{id(self)}", None, self.on_message).open(self.port)
        await self.socket.opened
        return self

    def move(self):
        self.sent = time.perf_counter()
        if not self.socket.closing:
            self.socket.send(encode({"op": "hit", "n": 1000, "bet": 10}))

    def on_message(self, payload):
        self.answered(payload)
        self.carry_on()


async def crowd(count, make, moves=0):
    """Start `count` movers, 32 at a time, and have each make some moves."""
    movers = [make() for _ in range(count)]
    queue = iter(movers)

    async def usher():
        for mover in queue:
            await (await mover.start()).step(moves)

    await asyncio.gather(*(usher() for _ in range(32)))
    return movers
