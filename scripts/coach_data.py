"""Work out the coach's stored results again: `python scripts/coach_data.py [chances] [books]`."""

import json
import sys
from itertools import product

from twentyone.coach import derive
from twentyone.coach.stored import DATA, rules_key
from twentyone.engine.rules import (
    CLASSIC,
    CRAZY,
    DECK_CHOICES,
    HARD,
    NORMAL,
    OPTIONS,
    Rules,
    changes_from,
    rules_for,
)

RACES = (NORMAL, HARD, CRAZY)


def casinos() -> list[Rules]:
    return [
        rules_for("casino", changes_from("casino", dict(zip(OPTIONS, values, strict=True))))
        for values in product(DECK_CHOICES, *[(False, True)] * 3)
    ]


def write_chances() -> None:
    tables = []
    for rules in RACES:
        rows = ",\n".join(f"    {row}" for row in derive.chances(rules))
        tables.append(f'  "{rules_key(rules)}": [\n{rows}\n  ]')
    (DATA / "chances.json").write_text("{\n" + ",\n".join(tables) + "\n}\n")


def write_books() -> None:
    books, values = {}, {}
    for rules in (*RACES, CLASSIC, *casinos()):
        books[rules_key(rules)] = derive.book(rules)
        if not rules.race:
            values[rules_key(rules)] = derive.round_value(rules)
    (DATA / "books.json").write_text(json.dumps(books, indent=2) + "\n")
    (DATA / "values.json").write_text(json.dumps(values, indent=2) + "\n")


if __name__ == "__main__":
    for part in sys.argv[1:] or ("chances", "books"):
        {"chances": write_chances, "books": write_books}[part]()
