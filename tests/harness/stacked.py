"""`twentyone` with a dealer who cheats on request: python -m tests.harness.stacked FILE serve …"""

import sys
from pathlib import Path

from twentyone.cli import main
from twentyone.engine.cards import INDEX
from twentyone.engine.shuffle import Shuffler


class StackedShuffler(Shuffler):
    """Puts the cards named in a file on top of each shuffle. With none, it shuffles honestly."""

    def __init__(self, path):
        self.path = Path(path)

    def shuffle(self, number, cards, server_seed, seeds):
        top = bytearray()
        for card in self.path.read_text().split():
            if INDEX[card] in cards:
                cards.remove(INDEX[card])
                top.append(INDEX[card])
        return bytes(top) + super().shuffle(number, cards, server_seed, seeds)


if __name__ == "__main__":
    main(sys.argv[2:], obj=StackedShuffler(sys.argv[1]))
