"""Usage: keeps.py FILE... Fails unless the JSON in FILE.new says all that FILE does, or more."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

# The shipped art's names may change, and a checksum covers the fields that were added.
FREE_TO_CHANGE = {"pose", "checksum"}


def values(path: str) -> object:
    text = Path(path).read_text(encoding="utf-8")
    if ".trace" in path:
        return [json.loads(line) for line in text.splitlines()]
    return json.loads(text)


def losses(old: object, new: object, where: str) -> Iterator[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old.keys() - FREE_TO_CHANGE:
            yield from losses(old[key], new.get(key, "missing"), f"{where}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, (before, after) in enumerate(zip(old, new)):
            yield from losses(before, after, f"{where}[{index}]")
    elif old != new:
        yield f"{where} was {old!r:.200}, and is {new!r:.200}"


for name in sys.argv[1:]:
    for loss in losses(values(name), values(f"{name}.new"), name):
        sys.exit(loss)
