#!/usr/bin/env python3
"""Usage: balance.py RINGSIDE [seats] [levels] [styles] [tournament]

Plays the matches behind the manual's balance figures. They are the same on any machine.
"""

from __future__ import annotations

import json
import subprocess
import sys
from typing import Any

# Nothing was tuned on this seed. Choose another after tuning on it.
SEED = "--seed=8675001"
TOURNAMENT = ["--all", "--rules=tournament"]
STYLES = ["rushdown", "footsies", "counter", "random", "blocker", "runner"]
STYLES += [f"mash-a{button}" for button in range(1, 5)]


def sim(*options: str) -> str:
    return subprocess.check_output([sys.argv[1], "sim", SEED, *options], text=True)


def report(*options: str) -> Any:
    return json.loads(sim("--format=json", *options))


def show_first_seat(label: str, *options: str) -> None:
    seat = report(*options)["seats"][0]
    rate, low, high = (100 * seat[key] for key in ("win_rate", "low", "high"))
    print(f"{label:<24}{rate:5.1f}%  ({low:.1f} to {high:.1f}) of {seat['matches']}", flush=True)


def seats() -> None:
    for fighter in ("dragon", "sapper"):
        mirror = [f"--p1={fighter}", f"--p2={fighter}", "--matches=20000"]
        show_first_seat(f"seat 1, {fighter} mirror", *mirror)


def levels() -> None:
    for tenths in range(1, 11):
        upper, lower = tenths / 10, (tenths - 1) / 10
        players = [f"--cpu=1:{upper}", f"--cpu=2:{lower}"]
        show_first_seat(f"level {upper} against {lower}", "--all", "--matches=30", *players)


def styles() -> None:
    for style in STYLES:
        show_first_seat(style, *TOURNAMENT, "--matches=10", f"--cpu=1:{style}")
    show_first_seat("search", *TOURNAMENT, "--matches=2", "--cpu=1:search")


def tournament() -> None:
    table = sim(*TOURNAMENT, "--matches=1000")
    print(table.split("\n\n", 1)[1], end="")


def main() -> None:
    parts = {part.__name__: part for part in (seats, levels, styles, tournament)}
    for name in sys.argv[2:] or parts:
        parts[name]()


if __name__ == "__main__":
    main()
