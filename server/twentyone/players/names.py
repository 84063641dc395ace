"""Names: what is allowed, when two are the same, and who holds each."""

import random
import unicodedata
from collections.abc import Iterable, Iterator

from twentyone.clock import MINUTE
from twentyone.engine.state import Frozen
from twentyone.players.player import load_player
from twentyone.refusal import Refused
from twentyone.store.base import Store, Write, deletion, stamp_after
from twentyone.store.codec import Codec
from twentyone.store.ids import id_from

MAX_LENGTH = 30
MAX_MARKS_IN_A_ROW = 4
CLAIM_LIFE = 10 * MINUTE

# Persian, Indic scripts and emoji need the joiners. Other format characters reorder or hide text.
_JOINERS = "\u200c\u200d"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_UNSEEN_MARKS = [0x34F, 0x17B4, 0x17B5, *range(0x180B, 0x1810), *range(0xFE00, 0xFE10)]
_UNSEEN = dict.fromkeys([*map(ord, _JOINERS), *_UNSEEN_MARKS, *range(0xE0100, 0xE01F0)])

_MOODS = (
    "Amber Bold Brave Breezy Bright Calm Clever Cosy Dapper Daring Eager Fair Gentle Golden Happy "
    "Jolly Keen Kind Lively Lucky Mellow Merry Nimble Plucky Quick Quiet Silver Steady Sunny Swift "
    "Velvet Witty"
)
_ANIMALS = (
    "Badger Beaver Bison Crane Dolphin Falcon Finch Fox Gecko Hare Heron Ibis Koala Lark Lemur "
    "Lynx Magpie Marten Moose Otter Owl Panda Puffin Quail Raven Robin Seal Stoat Swan Tiger "
    "Walrus Wren"
)


class Claim(Frozen, frozen=True):
    player: str


CLAIM = Codec(Claim, 1)


def tidy(text: str) -> str:
    """The name as it will be shown. Raises `Refused` if it cannot be one."""
    name = " ".join(part for part in unicodedata.normalize("NFC", text).split(" ") if part)
    marks = 0
    for character in name:
        category = unicodedata.category(character)
        hidden = category in ("Cc", "Cf", "Cs", "Co", "Zl", "Zp") or character in _BLANK_LETTERS
        if hidden and character not in _JOINERS:
            raise _bad(f"A name cannot hold the invisible character U+{ord(character):04X}.")
        marks = marks + 1 if category.startswith("M") else 0
        if marks > MAX_MARKS_IN_A_ROW:
            raise _bad("That name piles too many accents on one letter.")
    name = " ".join(name.split())
    if len(name) > MAX_LENGTH:
        raise _bad(f"A name has at most {MAX_LENGTH} characters.")
    if not any(unicodedata.category(character)[0] in "LNSP" for character in name):
        raise _bad("A name needs at least one visible character.")
    return name


def _bad(message: str) -> Refused:
    return Refused("bad_name", message)


def name_key(name: str) -> str:
    """The same for names that differ only in case, Unicode form or unseen characters."""
    plain = unicodedata.normalize("NFKD", name.translate(_UNSEEN))
    folded = unicodedata.normalize("NFKC", plain.casefold())
    return f"name:{id_from(' '.join(folded.split()))}"


def friendly_names() -> Iterator[str]:
    """Plain ones first, then with ever longer numbers."""
    for digits in (0, 0, 2, 2, 3, 4, 5, 6, 7, 8):
        name = f"{random.choice(_MOODS.split())} {random.choice(_ANIMALS.split())}"
        yield f"{name} {random.randrange(10 ** (digits - 1), 10**digits)}" if digits else name


def is_friendly(name: str) -> bool:
    """Whether `friendly_names` could have made it."""
    mood, _, animal = name.rstrip("0123456789 ").partition(" ")
    return mood in _MOODS.split() and animal in _ANIMALS.split()


async def holder(store: Store, name: str) -> str | None:
    stamp, body = await store.load(name_key(name))
    return CLAIM.decode(body).player if stamp else None


async def claim(store: Store, name: str, player_id: str) -> Write | None:
    """Hold a name until `confirm` looks at it. None if someone else holds it.

    A name and its player are in different shards, so no commit covers both.
    """
    key = name_key(name)
    while True:
        stamp, body = await store.load(key)
        if stamp and CLAIM.decode(body).player != player_id:
            return None
        body, until = CLAIM.encode(Claim(player_id)), store.now() + CLAIM_LIFE
        write = Write(key, stamp, stamp_after(stamp), body, [("expiry", until)])
        if await store.commit(write):
            return write


async def claim_first(store: Store, choices: Iterable[str], player_id: str) -> str:
    for name in choices:
        if await claim(store, name, player_id):
            return name
    raise Refused("name_taken", "Someone already has that name.")


async def release(store: Store, claimed: Write | None) -> None:
    """Does nothing if the name has been claimed again since."""
    if claimed:
        await store.commit(deletion(claimed.key, claimed.new))


async def confirm(store: Store, key: str, marked: int) -> None:
    """When a claim runs out: keep the name if its player goes by it, and otherwise free it."""
    stamp, body = await store.load(key)
    loaded = await load_player(store, CLAIM.decode(body).player) if stamp else None
    if not stamp or (loaded and name_key(loaded.player.name) == key):
        await store.unmark("expiry", key, marked)
    else:
        await store.commit(deletion(key, stamp))
