#!/usr/bin/env python3
"""Usage: balance.py RINGSIDE [PART]...

Plays and solves what is behind the manual's balance figures. They are the same on any machine.
The parts are seats, levels, styles, and the rows of the tournament's table: wins, search, habits,
guesses, useless and combos. With none named it runs them all.
"""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import cache
from typing import Any

# Nothing was tuned on this seed. Choose another after tuning on it.
SEED = "--seed=8675002"
RULES = "--rules=tournament"
STYLES = ["rushdown", "footsies", "counter", "random", "blocker", "runner"]
STYLES += [f"mash-a{button}" for button in range(1, 5)]

# Where the defender stands. The wall is at 6.7.
PLACES = {"mid-ring": 0.7, "corner": 6.7}
CLOSE = 1.4
BAR = 100
LEAST_WEIGHT = 0.01  # of an option that counts as part of a mix


def run(command: str, *options: str) -> Any:
    words = [sys.argv[1], command, SEED, "--format=json", *options]
    return json.loads(subprocess.check_output(words, text=True))


def show_first_seat(label: str, *options: str) -> None:
    seat = run("sim", *options)["seats"][0]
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
        show_first_seat(style, "--all", RULES, "--matches=10", f"--cpu=1:{style}")
    show_first_seat("search", "--all", RULES, "--matches=2", "--cpu=1:search")


def show_row(measure: str, found: str, target: str, misses: list[str]) -> None:
    verdict = f"MISSED by {', '.join(misses)}" if misses else "met"
    print(f"{measure:<44}{found:<16}{target:<14}{verdict}", flush=True)


def show_range(measure: str, values: dict[str, float], low: int, high: int, unit: str) -> None:
    found = f"{min(values.values()):.1f} to {max(values.values()):.1f}{unit}"
    misses = [f"{name} {value:.1f}" for name, value in values.items() if not low <= value <= high]
    show_row(measure, found, f"{low} to {high}{unit}", misses)


def round_robin(cpu: str, matches: int, margin: int) -> Any:
    played = run("sim", "--all", RULES, f"--styles={cpu}", f"--matches={matches}")
    rates = {row["fighter"]: 100 * row["win_rate"] for row in played["fighters"]}
    show_range(f"wins, {cpu}, {matches} a pair", rates, 50 - margin, 50 + margin, "%")
    return played


def wins() -> None:
    pairs = {f"{row['p1']}-{row['p2']}": row for row in round_robin("balanced:1", 1000, 5)["pairs"]}
    rates = {name: 100 * row["p1_win_rate"] for name, row in pairs.items()}
    show_range("  each pair", rates, 35, 65, "%")
    seconds = {name: row["mean_round_ticks"] / 60 for name, row in pairs.items()}
    show_range("  each pair's mean round", seconds, 20, 45, " s")
    round_robin("footsies:1", 300, 10)
    round_robin("counter:1", 300, 10)
    round_robin("balanced:0.5", 300, 15)


def search() -> None:
    round_robin("search:1", 10, 20)


def habits() -> None:
    best: dict[str, float] = {}
    for policy in run("exploit", RULES)["policies"]:
        best.setdefault(policy["fighter"], 100 * policy["win_rate"])
    show_range("best habit against balanced:1", best, 0, 40, "%")


@cache
def roster() -> dict[str, list[str]]:
    """Each fighter's moves. The first is its jab, or the like."""
    played = run("sim", "--all", RULES, "--matches=1")
    return {row["fighter"]: [move["move"] for move in row["moves"]] for row in played["fighters"]}


@cache
def frames(fighter: str) -> dict[str, Any]:
    rows = run("frames", fighter, RULES)["moves"]
    return {row["move"]: row for row in reversed(rows)}


def solve(
    pair: tuple[str, str], x: float, gap: float, meter: int, ticks: int, *inputs: dict[str, Any]
) -> list[dict[str, float]]:
    """Each side's mix, with the second at x."""
    scenario = {
        "ticks": ticks,
        "fighters": [
            {"id": fighter, "x": round(place, 2), "meter": meter}
            for fighter, place in zip(pair, (x - gap, x))
        ],
        "inputs": [{"tick": 0, **entry} for entry in inputs],
    }
    with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
        json.dump(scenario, file)
        file.flush()
        sides = run("solve", RULES, file.name)["seats"]
    return [
        {row["name"]: row["weight"] for row in side["options"] if row["weight"] >= LEAST_WEIGHT}
        for side in sides
    ]


@cache
def after(
    pair: tuple[str, str], move: str, blocked: bool, x: float, gap: float = CLOSE, meter: int = 0
) -> list[dict[str, float]]:
    """The mixes once the first fighter's move has landed, or been blocked."""
    row = frames(pair[0])[move]
    ticks = row["table"]["startup"] + 1
    held = ["block", "down"] if row["table"]["guard"] == "low" else ["block"]
    guard = [{"seat": 2, "hold": button, "ticks": ticks} for button in held if blocked]
    return solve(pair, x, gap, meter, ticks, {"seat": 1, "press": move}, *guard)


def blocker(fighter: str) -> str:
    """Its mirror, but the blade cannot block."""
    return "dragon" if fighter == "blade" else fighter


def guesses() -> None:
    for label, blocked in (("a blocked jab", True), ("a knockdown", False)):
        for place, x in PLACES.items():
            likeliest = {}
            for fighter, moves in roster().items():
                pair = (fighter, blocker(fighter) if blocked else fighter)
                mixes = after(pair, moves[0] if blocked else "sweep", blocked, x)
                for side, mix in zip(("attacking", "defending"), mixes):
                    option = max(mix, key=mix.__getitem__)
                    likeliest[f"{fighter} {side} ({option})"] = 100 * mix[option]
            show_range(f"likeliest option, {label}, {place}", likeliest, 0, 70, "%")


@cache
def combo_search(fighter: str) -> Any:
    return run("combos", fighter, RULES, "--sequences")


def routes(fighter: str) -> list[Any]:
    """Best first."""
    return list(combo_search(fighter)["combos"])


def best_combos(fighter: str) -> Iterator[list[str]]:
    """The best with and without meter, and what best follows each opener."""
    seen = set()
    for route in routes(fighter):
        opener, *rest = route["moves"]
        for key, moves in ((route["cost"], route["moves"]), ((route["cost"], opener), rest)):
            if key not in seen:
                seen.add(key)
                yield moves


def mixes_of(fighter: str) -> Iterator[dict[str, float]]:
    """Its side of each situation, against its mirror and the dragon."""
    middle = PLACES["mid-ring"]
    for meter in (0, BAR):
        for other in dict.fromkeys((fighter, "dragon")):
            ahead, behind = (fighter, other), (other, fighter)
            for x in PLACES.values():
                yield after(ahead, "sweep", False, x, meter=meter)[0]
                yield after(behind, "sweep", False, x, meter=meter)[1]
            jab = roster()[fighter][0]
            yield after((fighter, blocker(other)), jab, True, middle, CLOSE, meter)[0]
            for gap in (CLOSE, 2.6):
                yield after(behind, "sweep", True, middle, gap, meter)[1]
            for gap in (CLOSE, 2.4, 3, 3.6, 5, 8):
                yield solve(ahead, gap / 2, gap, meter, 1)[0]
            for gap, ticks in ((3, 16), (3, 22), (4, 22)):
                leap = [{"seat": 2, "press": "up"}, {"seat": 2, "hold": "left", "ticks": ticks}]
                yield solve(ahead, gap / 2, gap, meter, ticks, *leap)[0]
        for gap in (3.6, 5, 8):
            yield solve((fighter, "dragon"), gap / 2, gap, meter, 4, {"seat": 2, "press": "a6"})[0]


def unused(fighter: str) -> set[str]:
    left = set(roster()[fighter]).difference(*best_combos(fighter))
    for mix in mixes_of(fighter):
        for move in (option.split("@")[0] for option in mix):
            left -= {move, f"{move}_answer"}  # a counter's answer goes with it
        if not left:
            break
    return left


def useless() -> None:
    misses = [f"{fighter} {move}" for fighter in roster() for move in sorted(unused(fighter))]
    total = sum(map(len, roster().values()))
    show_row("moves in no mix, punish or best combo", f"{len(misses)} of {total}", "none", misses)


def combos() -> None:
    loops = [fighter for fighter in roster() if any(route["infinite"] for route in routes(fighter))]
    depth = min(combo_search(fighter)["depth"] for fighter in roster())
    show_row(f"infinites, searched to {depth} moves or more", str(len(loops)), "none", loops)
    bar = min(health(fighter) for fighter in roster())
    for label, metered, cap in (("plain combo", False, 30), ("combo with meter", True, 50)):
        shares = {}
        for fighter in roster():
            best = next(route for route in routes(fighter) if metered or not route["cost"])
            shares[fighter] = 100 * best["damage"] / bar
        show_range(f"best {label}, of the least health", shares, 0, cap, "%")


def health(fighter: str) -> int:
    with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
        json.dump({"ticks": 1, "fighters": [{"id": fighter}]}, file)
        file.flush()
        trace = subprocess.check_output([sys.argv[1], "trace", RULES, file.name], text=True)
    return int(json.loads(trace.splitlines()[-1])["fighters"][0]["hp"])


def main() -> None:
    parts = (seats, levels, styles, wins, search, habits, guesses, useless, combos)
    by_name = {part.__name__: part for part in parts}
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(by_name):
        sys.exit(__doc__)
    for name in sys.argv[2:] or by_name:
        by_name[name]()


if __name__ == "__main__":
    main()
